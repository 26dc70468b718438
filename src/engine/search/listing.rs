//! Visiting every path: the last resort, tried only while it looks like coming to an end.

use super::backtrack::{Backtracker, Outcome};
use super::knuth::{self, Forecast};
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
/// Where a forecast is unsure, some seconds' work.
const MOST_STEPS_UNFORESEEN: f64 = 1e8;
/// A search is cut into about so many branches, however many threads there are to take them.
const BRANCHES: usize = 1024;
/// In moves of the graph, which is gone over for each branch.
const EFFORT_TO_BRANCH: usize = 20_000_000;

/// How far a listing has come, on all its threads.
struct Watch<'a> {
    graph: &'a Graph,
    obstacle: Refusal,
    paths: f64,
    steps: f64,
    forecast: Option<Forecast>,
}

/// Calls `visit` with every path and its length. Under a ranking whose best length is not known, that
/// is every path as good as all before it. `obstacle` says why nothing better than listing will do.
pub fn for_each_path(
    graph: &Graph,
    obstacle: Refusal,
    budget: Budget,
    mut visit: impl FnMut(&[Vertex], Length),
) -> Result<()> {
    let mut search = Backtracker::new(graph);
    search.trail.best = graph.best().or_else(|| length_of_a_short_loop(graph));
    list(graph, search, &Watch::new(graph, obstacle), budget, &mut visit)
}

/// The paths that count. Under a ranking, each path narrows the search for the next, so that has
/// one thread.
pub fn tally(graph: &Graph, obstacle: Refusal, budget: Budget) -> Result<Tally> {
    if graph.ranking.is_some() {
        let mut tally = Tally::default();
        let add = |_: &[Vertex], length| tally.add(BigUint::one(), length, graph.ranking.as_ref());
        for_each_path(graph, obstacle, budget, add)?;
        return Ok(tally);
    }
    let (branches, shorter) = branches(graph);
    let (branches, watch) = (Mutex::new(branches), Watch::new(graph, obstacle));
    let next = || branches.lock().expect("no thread panics").pop();
    let most_threads = budget.room() / Backtracker::bytes_for(graph);
    let threads = most_threads.clamp(1, budget.threads as u64);
    let counts = budget.in_parallel(0..threads, |_, budget| {
        let mut paths = 0_u64;
        while let Some(prefix) = next() {
            list(graph, Backtracker::below(graph, &prefix), &watch, budget, &mut |_, _| {
                paths += 1
            })?;
        }
        Ok(paths)
    })?;
    Ok(BigUint::from(shorter + counts.iter().sum::<u64>()).into())
}

/// Beginnings of one length, and how many paths are too short to have one.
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

fn list(
    graph: &Graph,
    mut search: Backtracker,
    watch: &Mutex<Watch>,
    budget: Budget,
    visit: &mut impl FnMut(&[Vertex], Length),
) -> Result<()> {
    loop {
        let (mut steps, mut paths, best_before) = (STEPS_PER_REPORT, 0, search.trail.best);
        let outcome = loop {
            match search.advance(graph, &mut steps) {
                Outcome::Path => paths += 1,
                outcome => break outcome,
            }
            let length = search.trail.whole_length(graph);
            search.trail.best = Some(length);
            visit(search.trail.path(), length);
        };
        let mut watch = watch.lock().expect("no thread panics");
        watch.paths += f64::from(paths);
        watch.steps += (STEPS_PER_REPORT - steps) as f64;
        // A better path cuts the search down, so it is too soon to tell how long that will take.
        let is_improving = graph.ranking.is_some() && search.trail.best != best_before;
        if outcome == Outcome::Finished
            && (graph.ranking.is_some() || watch.steps < STEPS_PER_REPORT as f64)
        {
            return Ok(());
        } else if is_improving && watch.steps < MOST_STEPS_UNFORESEEN {
            watch.forecast = None;
            continue;
        }
        watch.check(search.trail.best, budget)?;
        if outcome == Outcome::Finished {
            return Ok(());
        }
    }
}

impl Watch<'_> {
    fn new(graph: &Graph, obstacle: Refusal) -> Mutex<Watch<'_>> {
        Mutex::new(Watch { graph, obstacle, paths: 0.0, steps: 0.0, forecast: None })
    }

    /// Tells of the progress, or gives up.
    fn check(&mut self, best: Option<Length>, budget: Budget) -> Result<()> {
        let all = *self.forecast.get_or_insert_with(|| knuth::forecast(self.graph, best));
        if all.steps > MOST_STEPS
            || self.steps > (20.0 * all.steps).clamp(MOST_STEPS_UNFORESEEN, MOST_STEPS)
        {
            return Err(Refusal::TooManyToList(self.obstacle.clone().into()));
        }
        let budget = if self.paths < all.paths { budget } else { budget.open_ended() };
        budget.report(self.paths / all.paths);
        Ok(())
    }
}

/// The first loops in order wander all over the board, so a search for the shortest needs a start.
fn length_of_a_short_loop(graph: &Graph) -> Option<Length> {
    if !graph.is_loop || !graph.prefers(Ordering::Less) {
        return None;
    }
    let mut short = graph.clone();
    [4, 8, 16].into_iter().find_map(|most| {
        short.demands.most = Some(graph.demands.most.map_or(most, |bound| bound.min(most)));
        let mut search = Backtracker::new(&short);
        let outcome = search.advance(&short, &mut { STEPS_PER_REPORT });
        (outcome == Outcome::Path).then(|| search.trail.whole_length(&short))
    })
}
