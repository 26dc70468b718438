//! Makes mazes that are all different but about equally hard: their answers all lie in one range.
//! `shuffler` makes random mazes like the teacher's, and this file adjusts each by hill climbing.
//!
//! Each maze begins as a shuffle of the teacher's, whose answer may be anything. Then one cell is
//! redrawn at a time, and the change is kept unless it takes the answer further from the range. For
//! 40 to 60 paths, a shuffle with 126 might go 126, 91, 91, 37, 52. The mazes are made in turn from
//! one seed, so a longer class list keeps the earlier ones.

mod range;
mod shuffler;
mod variant;

pub use range::AnswerRange;
pub use variant::{Variant, answer_to, check_board_size};

use crate::challenge::Asks;
use crate::engine::{Budget, count, find_path, shortest_length};
use crate::error::{Result, bad_input};
use crate::puzzle::{Interval, Maze, Paths, Stride};
use crate::wording::counted;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;
use shuffler::{Shuffler, Square, has_path};
use std::cmp::Ordering;

/// A range is given up after this many climbs in a row that gave no new maze.
const MAX_MISSES: usize = 25;
/// A climb takes about as many steps as there are cells, up to this limit.
const MAX_STEPS: usize = 240;
/// The percentages by which a range that cannot be met is widened, each time from its first size.
const WIDENINGS: [u32; 6] = [10, 30, 100, 400, 10_000, u32::MAX / 2];

type MazesWithAnswers = Vec<(Maze, BigUint)>;

pub struct VariantSearch<'a> {
    model: &'a Maze,
    asks: Asks,
    /// How many mazes are wanted.
    number: usize,
    seed: u64,
    budget: Budget<'a>,
    /// From the least answer seen so far to the greatest.
    seen: AnswerRange,
    /// The most mazes that have been found for any one range.
    pub most_found: usize,
}

impl<'a> VariantSearch<'a> {
    pub fn new(
        model: &'a Maze,
        asks: Asks,
        number: usize,
        seed: u64,
        budget: Budget<'a>,
    ) -> Result<Self> {
        if !has_path(model, budget)? {
            return Err(bad_input!("this maze has no path, so there is nothing to ask about it"));
        }
        let typical = typical_answer(model, asks, seed, budget.open_ended())?;
        let seen = AnswerRange(typical.clone(), typical);
        Ok(VariantSearch { model, asks, number, seed, budget, seen, most_found: 0 })
    }

    /// A range around the model's answer, if called before any search. Lengths are small numbers,
    /// so they need more room to differ.
    pub fn default_range(&self) -> AnswerRange {
        self.seen.widened(if self.asks == Asks::Length { 50 } else { 20 })
    }

    /// The mazes for a range, if enough are found. Earlier searches make no difference to them.
    pub fn within(&mut self, range: &AnswerRange) -> Result<Option<MazesWithAnswers>> {
        let mut shuffler = Shuffler::new(self.model, self.seed);
        let (mut mazes, mut taken, mut misses) = (Vec::new(), FxHashSet::default(), 0);
        while mazes.len() < self.number && misses < MAX_MISSES {
            let done = mazes.len() as f64 / self.number as f64;
            self.budget.report(done);
            let found = self.climb(&mut shuffler, range, self.budget.stage(done, 0.0))?;
            misses += 1;
            if let Some((squares, answer)) =
                found.filter(|(squares, _)| taken.insert(squares.clone()))
            {
                mazes.push((shuffler.maze_of(&squares)?, answer));
                misses = 0;
            }
        }
        self.most_found = self.most_found.max(mazes.len());
        Ok((mazes.len() == self.number).then_some(mazes))
    }

    /// Tries ever wider ranges around one that could not be met, and returns the first that can be.
    pub fn near(&mut self, unmet: &AnswerRange) -> Result<(AnswerRange, MazesWithAnswers)> {
        let (nearest, mut tried) = (unmet.clamped_to(&self.seen), unmet.clone());
        for percent in WIDENINGS {
            let range = nearest.widened(percent).clamped_to(&self.seen);
            if range != tried
                && let Some(mazes) = self.within(&range)?
            {
                return Ok((range, mazes));
            }
            tried = range;
        }
        let (found, wanted) = (self.most_found, counted(&self.number, "different maze"));
        Err(bad_input!(
            "only {found} of {wanted} were found, whatever their answers. Begin with a larger board"
        ))
    }

    /// Climbs from one new shuffle, and returns the board if its answer reaches the range.
    fn climb(
        &mut self,
        shuffler: &mut Shuffler,
        range: &AnswerRange,
        budget: Budget,
    ) -> Result<Option<(Vec<Square>, BigUint)>> {
        let (mut next, mut best) = (shuffler.shuffle(budget)?, None::<(Vec<Square>, BigUint)>);
        // Nearly every random maze has the length of a direct route, so each climb aims higher.
        let (is_length, mut aim) = (self.asks == Asks::Length, range.clone());
        if is_length && let Some(length) = self.answer(&shuffler.maze_of(&next)?, budget)? {
            aim = range.random_upper_part(&length, &mut shuffler.random);
        }
        // Under plain rules an obstacle can only lower the count, so half the changes need no trying.
        let rules = &self.model.rules;
        let is_monotone = rules.paths == Paths::All
            && rules.stride == Stride::Step
            && rules.climb == Interval::ANY;
        let cells = Vec::from_iter(self.model.board.cells());
        for _ in 0..(40 + cells.len()).min(MAX_STEPS) {
            if let Some(answer) = self.answer(&shuffler.maze_of(&next)?, budget)?
                && best.as_ref().is_none_or(|(_, it)| aim.missed_by(&answer) <= aim.missed_by(it))
            {
                best = Some((next.clone(), answer));
            }
            next = match &best {
                None => shuffler.mutate(&next, &cells, None),
                Some((_, answer)) if aim.contains(answer) => break,
                // Only an obstacle on a shortest path can make the shortest path longer.
                Some((squares, it)) if is_length && *it < aim.0 && shuffler.random.chance(0.5) => {
                    let path = find_path(&shuffler.maze_of(squares)?, budget)?.expect("it has one");
                    shuffler.mutate(squares, &path.cells, Some(Ordering::Greater))
                }
                Some((squares, answer)) => {
                    shuffler.mutate(squares, &cells, is_monotone.then(|| answer.cmp(&aim.0)))
                }
            };
        }
        Ok(best.filter(|(_, answer)| range.contains(answer)))
    }

    /// `None` if the maze would make a poor question: it has no path, or its length is not whole.
    fn answer(&mut self, maze: &Maze, budget: Budget) -> Result<Option<BigUint>> {
        let answer = match self.asks {
            Asks::Count => Some(count(maze, budget)?).filter(|count| *count != BigUint::ZERO),
            Asks::Length => {
                let whole = shortest_length(maze, budget)?.filter(|length| length.diagonal == 0);
                whole.map(|length| length.straight.into())
            }
        };
        Ok(answer.inspect(|answer| self.seen = self.seen.extended_to(answer)))
    }
}

/// The model's own answer. A blank board's variants have walls, so for it this is their median count.
fn typical_answer(model: &Maze, asks: Asks, seed: u64, budget: Budget) -> Result<BigUint> {
    const SAMPLES: usize = 9;
    let (mut shuffler, mut sorted) = (Shuffler::new(model, seed), Vec::new());
    while shuffler.is_blank && asks == Asks::Count && sorted.len() < SAMPLES {
        let squares = shuffler.shuffle(budget)?;
        let answer = count(&shuffler.maze_of(&squares)?, budget)?;
        sorted.insert(sorted.partition_point(|other| *other < answer), answer);
    }
    sorted.into_iter().nth(SAMPLES / 2).map_or_else(|| answer_to(model, asks, budget), Ok)
}
