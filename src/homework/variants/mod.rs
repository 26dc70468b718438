//! Makes mazes that are all different but about equally hard: their answers all lie in one range.
//! `shuffler` makes random mazes like the teacher's, and this file adjusts each by hill climbing.
//! `candidate` works out what each step of a climb does to the answer.
//!
//! Each maze begins as a shuffle of the teacher's, whose answer may be anything. Then one cell is
//! redrawn at a time, and the change is kept unless it takes the answer further from the range. For
//! 40 to 60 paths, a shuffle with 126 might go 126, 91, 91, 37, 52. The mazes are made in turn from
//! one seed, so a longer class list keeps the earlier ones. Any change to the order of the random
//! draws would give other variants to a teacher who runs the same command again.

mod candidate;
mod essentials;
mod range;
mod shuffler;
mod variant;

pub use range::AnswerRange;
pub use variant::{Variant, answer_to, check_board_size};

use crate::challenge::Asks;
use crate::engine::{Budget, count, find_path};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Interval, Maze, Paths, Stride};
use crate::wording::counted;
use candidate::Candidate;
use essentials::Essentials;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;
use shuffler::{Change, Shuffler, Square, has_path, maze_of};
use std::cmp::Ordering;
use std::iter::once;

/// A range is given up after this many climbs in a row that gave no new maze.
const MAX_MISSES: usize = 25;
/// A climb takes about as many steps as there are cells, up to this limit.
const MAX_STEPS: usize = 240;
/// The percentages by which a range that cannot be met is widened, each time from its first size.
const WIDENINGS: [u32; 6] = [10, 30, 100, 400, 10_000, u32::MAX / 2];

type MazesWithAnswers = Vec<(Maze, BigUint)>;

pub struct VariantSearch<'a> {
    model: &'a Maze,
    essentials: Essentials,
    cells: Vec<Cell>,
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
            let lack = if model.has_pairs() { "solution" } else { "path" };
            return Err(bad_input!("this maze has no {lack}, so there is nothing to ask about it"));
        }
        let essentials = Essentials::of(model, budget)?;
        let typical = typical_answer(model, essentials, asks, seed, budget.open_ended())?;
        let seen = AnswerRange(typical.clone(), typical);
        let cells = model.board.cells().collect();
        Ok(VariantSearch {
            model,
            essentials,
            cells,
            asks,
            number,
            seed,
            budget,
            seen,
            most_found: 0,
        })
    }

    /// A range around the model's answer, if called before any search. Lengths are small numbers,
    /// so they need more room to differ.
    pub fn default_range(&self) -> AnswerRange {
        self.seen.widened(if self.asks == Asks::Length { 50 } else { 20 })
    }

    /// The mazes for a range, if enough are found. Earlier searches make no difference to them.
    pub fn within(&mut self, range: &AnswerRange) -> Result<Option<MazesWithAnswers>> {
        let mut shuffler = Shuffler::new(self.model, self.essentials, self.seed);
        let (mut mazes, mut taken, mut misses) = (Vec::new(), FxHashSet::default(), 0);
        while mazes.len() < self.number && misses < MAX_MISSES {
            let done = mazes.len() as f64 / self.number as f64;
            self.budget.report(done);
            let found = self.climb(&mut shuffler, range, self.budget.stage(done, 0.0))?;
            misses += 1;
            if let Some((squares, answer)) =
                found.filter(|(squares, _)| taken.insert(squares.clone()))
            {
                mazes.push((maze_of(self.model, &squares)?, answer));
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
        let mut board = Candidate::new(
            self.model,
            self.essentials,
            self.asks,
            shuffler.shuffle(budget)?,
            budget,
        )?;
        let mut aim = range.clone();
        // Nearly every random maze has the length of a direct route, so each climb aims higher.
        if let (Asks::Length, Some(length)) = (self.asks, &board.answer) {
            aim = range.random_upper_part(length, &mut shuffler.random);
        }
        self.record(&board.answer);
        let (mut next, mut was_rejected) = (None, false);
        for _ in 0..(40 + self.cells.len()).min(MAX_STEPS) {
            if let Some(change) = next {
                // Rejections come in runs, so the changes after this one are likely to be needed.
                if was_rejected && board.can_share(change) {
                    let mut ahead = shuffler.clone();
                    let later = (0..MAX_STEPS)
                        .filter_map(|_| self.propose(&board, &aim, &mut ahead, budget).ok()?);
                    board.solve_in_parallel(board.batch_of(once(change).chain(later)), budget);
                }
                let answer = board.answer_after(change, budget)?;
                self.record(&answer);
                was_rejected = board.answer.as_ref().is_some_and(|old| {
                    answer.as_ref().is_none_or(|new| aim.missed_by(new) > aim.missed_by(old))
                });
                if !was_rejected {
                    board.apply(change, answer);
                }
            }
            if board.answer.as_ref().is_some_and(|answer| aim.contains(answer)) {
                break;
            }
            next = self.propose(&board, &aim, shuffler, budget)?;
        }
        Ok(board.answer.filter(|answer| range.contains(answer)).map(|it| (board.squares, it)))
    }

    /// A random change that may bring the board's answer nearer to the aim.
    fn propose(
        &self,
        Candidate { squares, answer, .. }: &Candidate,
        aim: &AnswerRange,
        shuffler: &mut Shuffler,
        budget: Budget,
    ) -> Result<Option<Change>> {
        let Some(answer) = answer else { return Ok(shuffler.mutate(squares, &self.cells, None)) };
        // Only an obstacle on a shortest path can make the shortest path longer.
        if self.asks == Asks::Length && *answer < aim.0 && shuffler.random.chance(0.5) {
            let path = find_path(&maze_of(self.model, squares)?, budget)?.expect("it has one");
            return Ok(shuffler.mutate(squares, &path.cells, Some(Ordering::Greater)));
        }
        // Under plain rules an obstacle can only lower the count, so half the changes need no trying.
        let rules = &self.model.rules;
        let is_monotone = rules.paths == Paths::All
            && rules.stride == Stride::Step
            && rules.climb == Interval::ANY;
        Ok(shuffler.mutate(squares, &self.cells, is_monotone.then(|| answer.cmp(&aim.0))))
    }

    fn record(&mut self, answer: &Option<BigUint>) {
        if let Some(answer) = answer {
            self.seen = self.seen.extended_to(answer);
        }
    }
}

/// The model's own answer. A blank board's variants have walls, so for it this is their median count.
fn typical_answer(
    model: &Maze,
    essentials: Essentials,
    asks: Asks,
    seed: u64,
    budget: Budget,
) -> Result<BigUint> {
    const SAMPLES: usize = 9;
    let (mut shuffler, mut sorted) = (Shuffler::new(model, essentials, seed), Vec::new());
    while shuffler.is_blank && asks == Asks::Count && sorted.len() < SAMPLES {
        let squares = shuffler.shuffle(budget)?;
        let answer = count(&maze_of(model, &squares)?, budget)?;
        sorted.insert(sorted.partition_point(|other| *other < answer), answer);
    }
    sorted.into_iter().nth(SAMPLES / 2).map_or_else(|| answer_to(model, asks, budget), Ok)
}
