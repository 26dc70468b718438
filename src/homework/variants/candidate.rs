//! The board that a climb has reached, and the answer that it would have after a change to one cell.
//!
//! Most changes are rejected or make no difference, so solving each changed board in turn would be
//! a waste. There are three shortcuts, and none of them affects an answer:
//!
//! - Answers are remembered until the board changes.
//! - One heat map serves for every new wall, which takes away the paths that land on its cell.
//! - Spare threads solve the changes that will come next if the present one is rejected.

use super::essentials::Essentials;
use super::shuffler::{Change, Square, maze_of};
use crate::challenge::Asks;
use crate::engine::{Budget, count, heatmap, shortest_length};
use crate::error::Result;
use crate::puzzle::{Maze, Paths};
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::{FxHashMap, FxHashSet};
use std::time::Instant;

/// A heat map takes about as long as this many counts.
const COUNTS_PER_HEAT_MAP: usize = 3;
/// A thread is worth starting for each of this many microseconds that a board takes to solve.
const MICROSECONDS_PER_THREAD: u128 = 250;

pub struct Candidate<'a> {
    model: &'a Maze,
    essentials: Essentials,
    asks: Asks,
    pub squares: Vec<Square>,
    /// `None` if the maze would make a poor question: it has no path, it lacks one of the essentials, or its
    /// length is not whole.
    pub answer: Option<BigUint>,
    /// The answers after the changes that have been solved.
    solved: FxHashMap<Change, Option<BigUint>>,
    heat: Option<Vec<BigUint>>,
    /// How many of the walls tried were idle, minus how many were not. A wall is *idle* if its cell is
    /// on no path or on every path, so that trying it gets the climb nowhere.
    idle_walls: isize,
    /// How many changes are worth solving at once.
    threads: usize,
}

impl<'a> Candidate<'a> {
    pub fn new(
        model: &'a Maze,
        essentials: Essentials,
        asks: Asks,
        squares: Vec<Square>,
        budget: Budget,
    ) -> Result<Self> {
        // Wasm has no clock, but it also has only one thread.
        let began = (budget.threads > 1).then(Instant::now);
        let answer = solve(&maze_of(model, &squares)?, essentials, asks, budget)?;
        let worth = began.map_or(1, |it| it.elapsed().as_micros() / MICROSECONDS_PER_THREAD);
        Ok(Candidate {
            model,
            essentials,
            asks,
            squares,
            answer,
            solved: FxHashMap::default(),
            heat: None,
            idle_walls: 0,
            threads: (worth as usize).clamp(1, budget.threads),
        })
    }

    pub fn answer_after(&mut self, change: Change, budget: Budget) -> Result<Option<BigUint>> {
        if let Some(answer) = self.solved.get(&change) {
            return Ok(answer.clone());
        }
        if self.uses_heat_for(change) && self.heat.is_none() {
            self.heat = heatmap(&maze_of(self.model, &self.squares)?, budget).ok();
        }
        let answer = match (&self.answer, &self.heat) {
            (Some(count), Some(heat)) if self.is_plain_wall(change) => {
                Some(count - &heat[change.0]).filter(|left| !left.is_zero())
            }
            _ => self.solve_after(change, budget)?,
        };
        self.remember(change, answer.clone());
        Ok(answer)
    }

    /// Makes a change, whose [`answer_after`](Self::answer_after) is `answer`.
    pub fn apply(&mut self, change: Change, answer: Option<BigUint>) {
        // A wall that is on no path leaves the heat map as it is.
        if !self.is_plain_wall(change) || answer != self.answer {
            self.heat = None;
        }
        self.solved.clear();
        (self.squares[change.0], self.answer) = (change.1, answer);
    }

    /// Whether the change has to be solved, and there are spare threads to solve others meanwhile.
    pub fn can_share(&self, change: Change) -> bool {
        self.threads > 1 && !self.uses_heat_for(change) && !self.solved.contains_key(&change)
    }

    /// The first of these changes that have to be solved, with one for each thread.
    pub fn batch_of(&self, changes: impl Iterator<Item = Change>) -> Vec<Change> {
        let mut taken = FxHashSet::default();
        changes.filter(|&it| self.can_share(it) && taken.insert(it)).take(self.threads).collect()
    }

    /// Solves changes in advance. A failure is ignored, since that change may never be asked
    /// about, or may succeed when it has all the memory.
    pub fn solve_in_parallel(&mut self, changes: Vec<Change>, budget: Budget) {
        let solved = budget.in_parallel(changes, |change, budget| {
            Ok(self.solve_after(change, budget).ok().map(|answer| (change, answer)))
        });
        for (change, answer) in solved.into_iter().flatten().flatten() {
            self.remember(change, answer);
        }
    }

    fn remember(&mut self, change: Change, answer: Option<BigUint>) {
        if self.is_plain_wall(change) {
            self.idle_walls += if answer.is_none() || answer == self.answer { 1 } else { -1 };
        }
        self.solved.insert(change, answer);
    }

    fn solve_after(&self, (index, square): Change, budget: Budget) -> Result<Option<BigUint>> {
        let mut squares = self.squares.clone();
        squares[index] = square;
        solve(&maze_of(self.model, &squares)?, self.essentials, self.asks, budget)
    }

    /// A heat map pays if it will serve for many walls. That is likely if most walls are idle, as in
    /// a maze of corridors, or if counts for this board have already taken as long as it would.
    fn uses_heat_for(&self, change: Change) -> bool {
        let pays = self.idle_walls > 0 || self.solved.len() >= COUNTS_PER_HEAT_MAP * self.threads;
        self.is_plain_wall(change) && self.answer.is_some() && (pays || self.heat.is_some())
    }

    /// Whether the change adds a wall that only takes away the paths through its cell. A wall also
    /// replaces its cell's fences, which may let a diagonal step past. And the heat of a walk counts
    /// its landings.
    fn is_plain_wall(&self, (index, square): Change) -> bool {
        let rules = &self.model.rules;
        let opens_a_corner = self.squares[index].has_fence()
            && rules.moves.offsets().iter().any(|by| by.is_diagonal_step());
        square == Square::WALL
            && (self.asks, rules.paths) == (Asks::Count, Paths::All)
            && self.model.has_local_walls()
            && !opens_a_corner
            && !self.model.is_walk()
            && self.essentials == Essentials::default()
    }
}

fn solve(
    maze: &Maze,
    essentials: Essentials,
    asks: Asks,
    budget: Budget,
) -> Result<Option<BigUint>> {
    if !essentials.hold_in(maze, budget)? {
        return Ok(None);
    }
    Ok(match asks {
        Asks::Count => Some(count(maze, budget)?).filter(|count| !count.is_zero()),
        Asks::Length => {
            let whole = shortest_length(maze, budget)?.filter(|length| length.diagonal == 0);
            whole.map(|length| length.straight.into())
        }
    })
}
