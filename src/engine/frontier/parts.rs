//! A sweep that keeps only its latest layer, and takes a wide one in parts.
//!
//! A step may give any loose end a new mate, but whether a node is untouched, done or loose changes
//! only at its own edges. So over a *leg* of steps that leave some nodes alone, states that differ
//! at those nodes never merge. They make many parts, each of which can go through the whole leg
//! by itself: in a table that is small enough for the cache, and on any thread.

use super::counts::Move;
use super::forecast::Forecast;
use super::layers::{FINISHED, FIRST_STATE, Layer, UniqueTable, WHAT, for_spec};
use super::schedule::Schedule;
use super::spec::{Spec, Step};
use super::ways::Ways;
use crate::engine::Budget;
use crate::engine::refusal::Result;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A layer of fewer states is swept whole.
const WIDE: usize = 1 << 15;
/// One more node is left alone each time that the layer is four times as wide.
const FEWEST_LEFT_ALONE: u32 = 5;
const MOST_LEFT_ALONE: u32 = 8;
/// The forecast hears nothing during a leg, so a leg is short and its layers grow little.
const LONGEST_LEG: usize = 32;
const MOST_GROWTH: f64 = 6.0;
const FIRST: usize = FIRST_STATE as usize;

/// Gives the ways after the step with this index, from those before it.
pub type Evaluator<'a> = dyn Fn(&Ways, &Layer, usize, Budget) -> Result<Ways> + Sync + 'a;

/// The parts of a layer. Each has its own rows, with one for the paths that it has finished.
struct Parts<S> {
    states: Vec<Vec<S>>,
    ways: Vec<Ways>,
}

/// A part after a leg: its states, their ways, and its rows after each step.
type Swept<S> = (Vec<S>, Ways, Vec<usize>);

/// A part, and a row of it.
type Place = (u32, u32);

struct Leg<'a> {
    all_steps: &'a [Step],
    steps: Range<usize>,
    pass: &'a Evaluator<'a>,
}

/// The ways after the last step.
pub fn evaluate(schedule: &Schedule, seed: Ways, pass: &Evaluator, budget: Budget) -> Result<Ways> {
    for_spec!(schedule, evaluate_with)(schedule, seed, pass, budget)
}

fn evaluate_with<S: Spec>(
    schedule: &Schedule,
    seed: Ways,
    pass: &Evaluator,
    budget: Budget,
) -> Result<Ways> {
    let (all_steps, mut forecast) = (&schedule.steps[..], Forecast::new(schedule, size_of::<S>()));
    let mut parts = Parts { states: vec![vec![S::ROOT; FIRST + 1]], ways: vec![seed] };
    let (mut table, mut done) = (UniqueTable::new(), 0);
    while done < all_steps.len() || parts.ways.len() > 1 {
        let rows: usize = parts.states.iter().map(Vec::len).sum();
        let is_wide = rows >= WIDE;
        let mut leg = Leg { all_steps, steps: done..done + 1, pass };
        let sizes = if let (false, [states], [ways]) =
            (is_wide, &mut parts.states[..], &mut parts.ways[..])
        {
            leg.run(states, ways, &mut table, budget)?
        } else {
            let (steps, alone) =
                if is_wide { leg_from(schedule, done, rows) } else { (0, Vec::new()) };
            leg.steps.end = done + steps;
            parts.regroup(&alone, &leg, budget.stage(forecast.done, 0.0))?
        };
        sizes.into_iter().try_for_each(|states| forecast.record(states, budget))?;
        done = leg.steps.end;
    }
    Ok(parts.ways.remove(0))
}

/// The length of the longest leg from a step on, and the slots that it leaves alone.
fn leg_from(schedule: &Schedule, first: usize, rows: usize) -> (usize, Vec<u8>) {
    let wanted = (FEWEST_LEFT_ALONE + (rows / WIDE).ilog2() / 2).min(MOST_LEFT_ALONE);
    let Schedule { steps, states, .. } = schedule;
    let touched = |step: &Step| 1 << step.ends[0].slot | 1 << step.ends[1].slot;
    let (mut alone, mut length) = (steps[first].held & !touched(&steps[first]), 1);
    for (step, &predicted) in steps.iter().zip(states).skip(first + 1).take(LONGEST_LEG - 1) {
        let is_spent = (alone & !touched(step)).count_ones() < wanted;
        if is_spent || predicted > MOST_GROWTH * states[first] {
            break;
        }
        (alone, length) = (alone & !touched(step), length + 1);
    }
    (length, (0..64).filter(|slot| alone >> slot & 1 == 1).take(wanted as usize).collect())
}

impl<S: Spec> Parts<S> {
    /// Makes new parts by the condition of the slots that a leg leaves `alone`, and takes each through
    /// that leg. Gives the states after each step.
    fn regroup(&mut self, alone: &[u8], leg: &Leg, budget: Budget) -> Result<Vec<usize>> {
        let rows: usize = self.states.iter().map(Vec::len).sum();
        let bytes = rows as u64 * (size_of::<S>() + size_of::<Place>()) as u64;
        let budget = budget
            .spend(with_gaps(bytes + self.ways.iter().map(Ways::bytes).sum::<u64>()), WHAT)?;
        let (groups, bits) = (self.groups(alone), Ways::bits_for_sums(&self.ways));
        let on_threads = |threads: usize| {
            let next = AtomicUsize::new(0);
            budget.in_parallel(0..threads, |_, budget| {
                let taken = std::iter::from_fn(|| groups.get(next.fetch_add(1, Relaxed)));
                let swept = self.sweep_groups(taken, bits, leg, budget);
                swept.inspect_err(|_| next.store(groups.len(), Relaxed))
            })
        };
        // A thread has only its own share of the room, which one large part may outgrow.
        let swept = match on_threads(budget.threads.min(groups.len())) {
            Err(_) if budget.threads > 1 => on_threads(1),
            swept => swept,
        }?;
        let mut sizes = vec![0; leg.steps.len()];
        *self = Parts { states: Vec::new(), ways: Vec::new() };
        for (states, ways, its_sizes) in swept.into_iter().flatten() {
            self.states.push(states);
            self.ways.push(ways);
            sizes.iter_mut().zip(its_sizes).for_each(|(sum, size)| *sum += size - FIRST);
        }
        Ok(sizes.into_iter().map(|states| states + FIRST).collect())
    }

    /// The rows of each new part, the largest first. One of them has all the finished paths.
    #[inline(never)]
    fn groups(&self, alone: &[u8]) -> Vec<Vec<Place>> {
        let mut groups = vec![Vec::new(); 3_usize.pow(alone.len() as u32)];
        for (part, states) in (0..).zip(&self.states) {
            groups[0].push((part, FINISHED));
            for (row, state) in (FIRST_STATE..).zip(&states[FIRST..]) {
                let digit = |key, &slot: &u8| 3 * key + usize::from(state.condition(slot));
                groups[alone.iter().fold(0, digit)].push((part, row));
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_cached_key(|group| Reverse(group.len() as u32));
        groups
    }

    fn sweep_groups<'g>(
        &self,
        groups: impl Iterator<Item = &'g Vec<Place>>,
        bits: u64,
        leg: &Leg,
        mut budget: Budget,
    ) -> Result<Vec<Swept<S>>> {
        let (mut table, mut states, mut swept) = (UniqueTable::new(), Vec::new(), Vec::new());
        for group in groups {
            let open = group.iter().filter(|&&(_, row)| row != FINISHED);
            states.clear();
            states.extend([S::ROOT; FIRST]);
            open.for_each(|&(part, row)| states.push(self.states[part as usize][row as usize]));
            let mut ways = Ways::gathered(&self.ways, moves(group), states.len(), bits, budget)?;
            let sizes = leg.run(&mut states, &mut ways, &mut table, budget)?;
            budget =
                budget.spend(with_gaps(size_of_val(&states[..]) as u64 + ways.bytes()), WHAT)?;
            swept.push((states.clone(), ways, sizes));
            budget.report(0.0);
        }
        Ok(swept)
    }
}

/// Parts of many sizes come and go, which leaves gaps between them that the allocator cannot fill.
fn with_gaps(bytes: u64) -> u64 {
    bytes + bytes / 2
}

fn moves(group: &[Place]) -> impl Iterator<Item = Move> + Clone {
    group.iter().scan(FINISHED, |last, &(part, from)| {
        *last += u32::from(from != FINISHED);
        Some(Move { table: part as usize, from, to: if from == FINISHED { from } else { *last } })
    })
}

impl Leg<'_> {
    /// Takes one part through it, and gives its rows after each step.
    fn run<S: Spec>(
        &self,
        states: &mut Vec<S>,
        ways: &mut Ways,
        table: &mut UniqueTable<S>,
        budget: Budget,
    ) -> Result<Vec<usize>> {
        let mut sizes = Vec::new();
        for index in self.steps.clone() {
            let spare = budget.spend(table.bytes_for(states.len()), WHAT)?;
            let layer = table.advance(states, &self.all_steps[index])?;
            *ways = (self.pass)(ways, &layer, index, spare)?;
            sizes.push(states.len());
        }
        Ok(sizes)
    }
}
