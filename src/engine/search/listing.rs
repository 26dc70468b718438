//! Counts by visiting every path. This is the last resort, so it watches its own progress, and
//! gives up as soon as a forecast says that it would take too long.
//!
//! Throughout, `obstacle` is the reason that no better engine applies. It becomes part of the refusal.

use super::backtrack::{Backtracker, NANOSECONDS_PER_STEP, SearchOutcome};
use super::knuth::{self, ListingForecast};
use crate::engine::Budget;
use crate::engine::graph::{Graph, Tally, Vertex};
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::Length;
use num_bigint::BigUint;
use num_traits::One;
use std::cmp::Ordering;
use std::sync::Mutex;

const STEPS_PER_REPORT: u64 = 1 << 18;
/// A few minutes' work.
const MOST_STEPS: f64 = 2e10;
/// Some seconds' work, which is allowed even if the forecast was far lower.
const MOST_STEPS_UNFORESEEN: f64 = 1e8;
/// The search is cut into about this many branches, which the threads take one at a time.
const BRANCHES: usize = 1024;
/// A limit on the work of cutting it, in moves of the graph, which is read once for each branch.
const EFFORT_TO_BRANCH: usize = 20_000_000;

/// How far a listing has come, summed over its threads.
struct ListingProgress<'a> {
    graph: &'a Graph,
    obstacle: Refusal,
    paths: f64,
    steps: f64,
    forecast: Option<ListingForecast>,
}

/// Calls `visit` with every path and its length. Under a ranking whose best length is not yet
/// known, it visits every path that is as good as all before it.
pub fn for_each_path(
    graph: &Graph,
    obstacle: Refusal,
    budget: Budget,
    mut visit: impl FnMut(&[Vertex], Length),
) -> Result<()> {
    let mut search = Backtracker::new(graph);
    search.trail.best = graph.best().or_else(|| length_of_a_short_loop(graph));
    list(graph, search, &ListingProgress::new(graph, obstacle), budget, &mut visit)
}

/// Counts the paths. Under a ranking, each path narrows the search for the next, so only one thread
/// is used.
pub fn tally(graph: &Graph, obstacle: Refusal, budget: Budget) -> Result<Tally> {
    if graph.ranking.is_some() {
        let mut tally = Tally::default();
        let add = |_: &[Vertex], length| tally.add(BigUint::one(), length, graph.ranking.as_ref());
        for_each_path(graph, obstacle, budget, add)?;
        return Ok(tally);
    }
    let (branches, shorter) = branches(graph);
    let (branches, progress) = (Mutex::new(branches), ListingProgress::new(graph, obstacle));
    let next = || branches.lock().expect("no thread panics").pop();
    let most_threads = budget.room() / Backtracker::bytes_for(graph);
    let threads = most_threads.clamp(1, budget.threads as u64);
    let counts = budget.in_parallel(0..threads, |_, budget| {
        let mut paths = 0_u64;
        while let Some(prefix) = next() {
            list(graph, Backtracker::below(graph, &prefix), &progress, budget, &mut |_, _| {
                paths += 1
            })?;
        }
        Ok(paths)
    })?;
    Ok(BigUint::from(shorter + counts.iter().sum::<u64>()).into())
}

/// Prefixes of equal length that divide the search, and the number of paths that are shorter than them.
fn branches(graph: &Graph) -> (Vec<Vec<Vertex>>, u64) {
    let (mut prefixes, mut shorter, mut effort) = (vec![Vec::new()], 0, 0);
    while (1..BRANCHES).contains(&prefixes.len()) && effort < EFFORT_TO_BRANCH {
        for prefix in std::mem::take(&mut prefixes) {
            let mut search = Backtracker::below(graph, &prefix);
            shorter += u64::from(search.take_path(graph));
            prefixes.extend(search.untried(graph).map(|next| [&prefix[..], &[next]].concat()));
            effort += 8 * graph.moves.total();
        }
    }
    (prefixes, shorter)
}

/// Runs one search to its end, or until `progress` says to give up.
fn list(
    graph: &Graph,
    mut search: Backtracker,
    progress: &Mutex<ListingProgress>,
    budget: Budget,
    visit: &mut impl FnMut(&[Vertex], Length),
) -> Result<()> {
    loop {
        let (mut steps, mut paths, best_before) = (STEPS_PER_REPORT, 0, search.trail.best);
        let outcome = loop {
            match search.advance(graph, &mut steps) {
                SearchOutcome::Path => paths += 1,
                outcome => break outcome,
            }
            let length = search.trail.total_length(graph);
            search.trail.best = Some(length);
            visit(search.trail.path(), length);
        };
        let mut progress = progress.lock().expect("no thread panics");
        progress.paths += f64::from(paths);
        progress.steps += (STEPS_PER_REPORT - steps) as f64;
        // A better path prunes the search, so while paths improve it is too soon to forecast the time.
        let is_improving = graph.ranking.is_some() && search.trail.best != best_before;
        if outcome == SearchOutcome::Finished
            && (graph.ranking.is_some() || progress.steps < STEPS_PER_REPORT as f64)
        {
            return Ok(());
        } else if is_improving
            && progress.steps < MOST_STEPS_UNFORESEEN.min(budget.nanoseconds / NANOSECONDS_PER_STEP)
        {
            progress.forecast = None;
            continue;
        }
        progress.check(search.trail.best, budget)?;
        if outcome == SearchOutcome::Finished {
            return Ok(());
        }
    }
}

impl ListingProgress<'_> {
    fn new(graph: &Graph, obstacle: Refusal) -> Mutex<ListingProgress<'_>> {
        Mutex::new(ListingProgress { graph, obstacle, paths: 0.0, steps: 0.0, forecast: None })
    }

    /// Reports the progress, or refuses to go on.
    fn check(&mut self, best: Option<Length>, budget: Budget) -> Result<()> {
        let all = *self.forecast.get_or_insert_with(|| knuth::forecast(self.graph, best));
        let most = MOST_STEPS.min(budget.nanoseconds / NANOSECONDS_PER_STEP);
        if all.steps > most || self.steps > (20.0 * all.steps).max(MOST_STEPS_UNFORESEEN).min(most)
        {
            return Err(Refusal::TooManyToList(self.obstacle.clone().into()));
        }
        let budget = if self.paths < all.paths { budget } else { budget.open_ended() };
        budget.report(self.paths / all.paths);
        Ok(())
    }
}

/// A first bound for a search for the shortest loops. Without one, the first loops in order wander
/// all over the board and prune nothing.
fn length_of_a_short_loop(graph: &Graph) -> Option<Length> {
    if !graph.is_loop || !graph.prefers(Ordering::Less) {
        return None;
    }
    let mut short = graph.clone();
    [4, 8, 16].into_iter().find_map(|most| {
        short.demands.most = Some(graph.demands.most.map_or(most, |bound| bound.min(most)));
        let mut search = Backtracker::new(&short);
        let outcome = search.advance(&short, &mut { STEPS_PER_REPORT });
        (outcome == SearchOutcome::Path).then(|| search.trail.total_length(&short))
    })
}
