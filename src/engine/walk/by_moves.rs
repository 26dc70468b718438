//! Counts all the walks of up to so many moves, one move at a time.
//!
//! The ways to each state after one more move follow from those after this many. So two tables are enough,
//! however many moves there are, and the states need not include the number of moves.

use super::states::{State, States};
use crate::engine::graph::ROOT;
use crate::engine::refusal::{MOST_NANOSECONDS, Refusal, Result};
use crate::engine::{Budget, dag, is_full};
use crate::puzzle::{Interval, Maze, Paths, Rules};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

const PURPOSE: &str = "the table of ways for each number of moves";
/// The time to add one state's ways to its successors, and the time for each byte of them.
const NANOSECONDS_PER_STATE: f64 = 30.0;
const NANOSECONDS_PER_BYTE: f64 = 0.3;

/// Whether the functions of this file apply to a maze.
pub fn is_counted_by_moves(maze: &Maze) -> bool {
    is_full() && maze.is_walk() && maze.rules.paths == Paths::All
}

pub fn count(maze: &Maze, budget: Budget) -> Result<BigUint> {
    let mut total = BigUint::ZERO;
    flow(maze, budget, Exact, &mut |_, ways| {
        total += ways;
        Ok(())
    })?;
    Ok(total)
}

pub fn count_modulo(maze: &Maze, modulus: &BigUint, budget: Budget) -> Result<BigUint> {
    let Some(modulus) = modulus.to_u64() else { return Ok(count(maze, budget)? % modulus) };
    let mut total = 0;
    flow(maze, budget, Modulo(modulus), &mut |_, ways| {
        Modulo(modulus).add(&mut total, ways);
        Ok(())
    })?;
    Ok(total.into())
}

/// The number of walks of each number of moves, up to the last that is not 0.
pub fn lengths(maze: &Maze, mut budget: Budget) -> Result<Vec<BigUint>> {
    let mut lengths = Vec::new();
    flow(maze, budget, Exact, &mut |moves, ways| {
        if let added @ 1.. = (moves + 1 - lengths.len()) as u64 {
            budget =
                budget.spend(added * size_of::<BigUint>() as u64 + dag::bytes_of(ways), PURPOSE)?;
            lengths.resize(moves + 1, BigUint::zero());
        }
        lengths[moves] += ways;
        Ok(())
    })?;
    Ok(lengths)
}

/// How numbers of ways are held and added.
trait Arithmetic {
    type Ways: Clone;

    fn one(&self) -> Self::Ways;
    fn add(&self, sum: &mut Self::Ways, more: &Self::Ways);
    /// The memory of a number on the heap.
    fn bytes_of(&self, ways: &Self::Ways) -> u64;
}

struct Exact;

impl Arithmetic for Exact {
    type Ways = BigUint;

    fn one(&self) -> BigUint {
        BigUint::one()
    }

    fn add(&self, sum: &mut BigUint, more: &BigUint) {
        *sum += more;
    }

    fn bytes_of(&self, ways: &BigUint) -> u64 {
        dag::bytes_of(ways)
    }
}

struct Modulo(u64);

impl Arithmetic for Modulo {
    type Ways = u64;

    fn one(&self) -> u64 {
        1 % self.0
    }

    #[inline]
    fn add(&self, sum: &mut u64, more: &u64) {
        *sum = dag::add_modulo(self.0, *sum, *more);
    }

    fn bytes_of(&self, _: &u64) -> u64 {
        0
    }
}

/// Calls `on_end` for each state in which walks end, with their number of moves and how many they are.
fn flow<A: Arithmetic>(
    maze: &Maze,
    budget: Budget,
    arithmetic: A,
    on_end: &mut dyn FnMut(usize, &A::Ways) -> Result<()>,
) -> Result<()> {
    let Interval(least, most) = maze.rules.within;
    let [least, most] = [least, most].map(|bound| bound.unwrap_or(0) as usize);
    let unbounded = maze.with_rules(Rules { within: Interval::ANY, ..maze.rules.clone() });
    let mut states = States::new(&unbounded, budget.open_ended())?;
    states.relevant = maze.relevant();
    // The states that walks are in, each with its ways, and the index of each state in the next such list.
    let (mut now, mut next) = (Vec::new(), Vec::<(State, A::Ways)>::new());
    let (mut index_of, mut successors) = (Vec::<u32>::new(), Vec::new());
    states.follow(ROOT, &mut successors)?;
    now.extend(successors.iter().map(|&(start, _)| (start, arithmetic.one())));
    for moves in 0..=most {
        let mut bytes = 0;
        for (from, ways) in now.drain(..) {
            if moves >= least && states.is_end(from) {
                on_end(moves, &ways)?;
            }
            if moves == most || moves >= least && states.is_last(from) {
                continue;
            }
            bytes += arithmetic.bytes_of(&ways);
            states.follow(from, &mut successors)?;
            index_of.resize(states.len(), 0);
            for &(to, _) in &successors {
                // An index that is left over from an earlier move leads to another state, or to none.
                let index = &mut index_of[to as usize];
                match next.get_mut(*index as usize).filter(|it| it.0 == to) {
                    Some((_, sum)) => arithmetic.add(sum, &ways),
                    None => {
                        *index = next.len() as u32;
                        next.push((to, ways.clone()));
                    }
                }
            }
        }
        if next.is_empty() {
            break;
        }
        // A walk with more moves than there are states has gone round a cycle, and can do so to the end.
        // The numbers then keep growing at the same rate.
        let growth = if moves > states.len() { most as f64 / moves as f64 } else { 0.0 };
        let last_bytes = bytes as f64 * growth.max(1.0);
        states.budget_left()?.spend((2.0 * last_bytes) as u64, PURPOSE)?;
        let each = next.len() as f64 * NANOSECONDS_PER_STATE + last_bytes * NANOSECONDS_PER_BYTE;
        if growth * moves as f64 * each > budget.nanoseconds.min(MOST_NANOSECONDS) {
            return Err(Refusal::TooSlow);
        }
        budget.report(moves as f64 / most as f64);
        std::mem::swap(&mut now, &mut next);
    }
    Ok(())
}
