//! Runs a sweep that keeps only its latest layer, and splits a large layer into parts for speed.
//!
//! A node's *condition* (no edge taken, done, or a loose end) changes only when one of its own
//! edges is decided. Take a *batch* of consecutive steps that do not touch certain nodes. States
//! whose conditions differ at those nodes cannot merge during the batch. So the layer is split by
//! those conditions, and each part goes through the whole batch by itself, in a hash table small
//! enough for the cache, and on any thread.

use super::counts::RowTransfer;
use super::forecast::GrowthForecast;
use super::layers::{FINISHED, FIRST, FIRST_STATE, Layer, PURPOSE, UniqueTable, for_spec};
use super::schedule::Schedule;
use super::spec::{Spec, SweepStep};
use super::ways::Ways;
use crate::engine::Budget;
use crate::engine::refusal::Result;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A layer with fewer states than this is not split.
const WIDE: usize = 1 << 15;
/// How many nodes to split by. It is one more for each time that the layer is four times as large.
const FEWEST_FIXED: u32 = 5;
const MOST_FIXED: u32 = 8;
/// The forecast is not updated during a batch, so a batch must be short and its layers must grow
/// little.
const LONGEST_BATCH: usize = 32;
const MOST_GROWTH: f64 = 6.0;

/// Computes the ways after a step, from the ways before it, its layer and its index.
pub type Evaluator<'a> = dyn Fn(&Ways, &Layer, usize, Budget) -> Result<Ways> + Sync + 'a;

/// The parts of a layer. Each numbers its own rows, and has its own row of finished paths.
struct Parts<S> {
    states: Vec<Vec<S>>,
    ways: Vec<Ways>,
}

/// A part after a batch: its states, their ways, and how many rows it had after each step.
type Swept<S> = (Vec<S>, Ways, Vec<usize>);

/// A part's index, and a row in that part.
type PartRow = (u32, u32);

struct Batch<'a> {
    all_steps: &'a [SweepStep],
    steps: Range<usize>,
    pass: &'a Evaluator<'a>,
}

/// Runs the whole sweep, and returns the ways after its last step.
pub fn evaluate(schedule: &Schedule, seed: Ways, pass: &Evaluator, budget: Budget) -> Result<Ways> {
    for_spec!(schedule, evaluate_with)(schedule, seed, pass, budget)
}

fn evaluate_with<S: Spec>(
    schedule: &Schedule,
    seed: Ways,
    pass: &Evaluator,
    budget: Budget,
) -> Result<Ways> {
    let (all_steps, mut forecast) =
        (&schedule.steps[..], GrowthForecast::new(schedule, size_of::<S>()));
    let mut parts = Parts { states: vec![vec![S::ROOT; FIRST + 1]], ways: vec![seed] };
    let (mut table, mut done) = (UniqueTable::new(), 0);
    while done < all_steps.len() || parts.ways.len() > 1 {
        let rows: usize = parts.states.iter().map(Vec::len).sum();
        let is_wide = rows >= WIDE;
        let mut batch = Batch { all_steps, steps: done..done + 1, pass };
        let sizes = if let (false, [states], [ways]) =
            (is_wide, &mut parts.states[..], &mut parts.ways[..])
        {
            batch.run(states, ways, &mut table, budget)?
        } else {
            let (steps, fixed) =
                if is_wide { batch_from(schedule, done, rows) } else { (0, Vec::new()) };
            batch.steps.end = done + steps;
            parts.regroup(&fixed, &batch, budget.stage(forecast.done, 0.0))?
        };
        if let [Ways::Graded(_), ..] = parts.ways[..] {
            let rows: usize = parts.states.iter().map(Vec::len).sum();
            forecast.bytes_of_terms =
                parts.ways.iter().map(Ways::bytes).sum::<u64>() as f64 / rows as f64;
        }
        sizes.into_iter().try_for_each(|states| forecast.record(states, budget))?;
        done = batch.steps.end;
    }
    Ok(parts.ways.remove(0))
}

/// The number of steps in the longest batch that begins at step `first`, and the slots that it does
/// not touch.
fn batch_from(schedule: &Schedule, first: usize, rows: usize) -> (usize, Vec<u8>) {
    let wanted = (FEWEST_FIXED + (rows / WIDE).ilog2() / 2).min(MOST_FIXED);
    let Schedule { steps, states, .. } = schedule;
    let touched = |step: &SweepStep| 1 << step.ends[0].slot | 1 << step.ends[1].slot;
    let (mut fixed, mut length) = (steps[first].held & !touched(&steps[first]), 1);
    for (step, &predicted) in steps.iter().zip(states).skip(first + 1).take(LONGEST_BATCH - 1) {
        let is_spent = (fixed & !touched(step)).count_ones() < wanted;
        if is_spent || predicted > MOST_GROWTH * states[first] {
            break;
        }
        (fixed, length) = (fixed & !touched(step), length + 1);
    }
    (length, (0..64).filter(|slot| fixed >> slot & 1 == 1).take(wanted as usize).collect())
}

impl<S: Spec> Parts<S> {
    /// Splits the layer afresh by the conditions of the `fixed` slots, and takes each new part
    /// through the batch. Returns the total number of states after each step.
    fn regroup(&mut self, fixed: &[u8], batch: &Batch, budget: Budget) -> Result<Vec<usize>> {
        let rows: usize = self.states.iter().map(Vec::len).sum();
        let bytes = rows as u64 * (size_of::<S>() + size_of::<PartRow>()) as u64;
        let budget = budget
            .spend(with_gaps(bytes + self.ways.iter().map(Ways::bytes).sum::<u64>()), PURPOSE)?;
        let (groups, bits) = (self.groups(fixed), Ways::bits_for_sums(&self.ways));
        let on_threads = |threads: usize| {
            let next = AtomicUsize::new(0);
            budget.in_parallel(0..threads, |_, budget| {
                let taken = std::iter::from_fn(|| groups.get(next.fetch_add(1, Relaxed)));
                let swept = self.sweep_groups(taken, bits, batch, budget);
                swept.inspect_err(|_| next.store(groups.len(), Relaxed))
            })
        };
        // Each thread gets an equal share of the memory. If a large part outgrows that, retry on
        // one thread.
        let swept = match on_threads(budget.threads.min(groups.len())) {
            Err(_) if budget.threads > 1 => on_threads(1),
            swept => swept,
        }?;
        let mut sizes = vec![0; batch.steps.len()];
        *self = Parts { states: Vec::new(), ways: Vec::new() };
        for (states, ways, its_sizes) in swept.into_iter().flatten() {
            self.states.push(states);
            self.ways.push(ways);
            sizes.iter_mut().zip(its_sizes).for_each(|(sum, size)| *sum += size - FIRST);
        }
        Ok(sizes.into_iter().map(|states| states + FIRST).collect())
    }

    /// The rows that make up each new part, the largest part first. One part gets all the finished
    /// paths.
    #[inline(never)]
    fn groups(&self, fixed: &[u8]) -> Vec<Vec<PartRow>> {
        let mut groups = vec![Vec::new(); 3_usize.pow(fixed.len() as u32)];
        for (part, states) in (0..).zip(&self.states) {
            groups[0].push((part, FINISHED));
            for (row, state) in (FIRST_STATE..).zip(&states[FIRST..]) {
                let digit = |key, &slot: &u8| 3 * key + usize::from(state.condition(slot));
                groups[fixed.iter().fold(0, digit)].push((part, row));
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_cached_key(|group| !(group.len() as u64));
        groups
    }

    fn sweep_groups<'g>(
        &self,
        groups: impl Iterator<Item = &'g Vec<PartRow>>,
        bits: u64,
        batch: &Batch,
        mut budget: Budget,
    ) -> Result<Vec<Swept<S>>> {
        let (mut table, mut states, mut swept) = (UniqueTable::new(), Vec::new(), Vec::new());
        for group in groups {
            let open = group.iter().filter(|&&(_, row)| row != FINISHED);
            states.clear();
            states.extend([S::ROOT; FIRST]);
            open.for_each(|&(part, row)| states.push(self.states[part as usize][row as usize]));
            let mut ways =
                Ways::gathered(&self.ways, transfers(group), states.len(), bits, budget)?;
            let sizes = batch.run(&mut states, &mut ways, &mut table, budget)?;
            budget =
                budget.spend(with_gaps(size_of_val(&states[..]) as u64 + ways.bytes()), PURPOSE)?;
            swept.push((states.clone(), ways, sizes));
            budget.report(0.0);
        }
        Ok(swept)
    }
}

/// Adds an allowance for fragmentation, since parts of many sizes are allocated and freed.
fn with_gaps(bytes: u64) -> u64 {
    bytes + bytes / 2
}

/// Where each row of a group goes in the new part.
fn transfers(group: &[PartRow]) -> impl Iterator<Item = RowTransfer> + Clone {
    group.iter().scan(FINISHED, |last, &(part, from)| {
        *last += u32::from(from != FINISHED);
        let to = if from == FINISHED { from } else { *last };
        Some(RowTransfer { table: part as usize, from, to })
    })
}

impl Batch<'_> {
    /// Takes one part through the batch, and returns its number of rows after each step.
    fn run<S: Spec>(
        &self,
        states: &mut Vec<S>,
        ways: &mut Ways,
        table: &mut UniqueTable<S>,
        budget: Budget,
    ) -> Result<Vec<usize>> {
        let mut sizes = Vec::new();
        for index in self.steps.clone() {
            let spare = budget.spend(table.bytes_for(states.len()), PURPOSE)?;
            let layer = table.advance(states, &self.all_steps[index])?;
            *ways = (self.pass)(ways, &layer, index, spare)?;
            sizes.push(states.len());
        }
        Ok(sizes)
    }
}
