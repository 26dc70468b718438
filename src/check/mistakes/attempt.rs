//! One answer to one maze, beside the right one.

use super::arithmetic;
use super::catalog::Mistake;
use crate::check::Question;
use crate::engine::{self, Budget, Engine};
use crate::error::{Result, bad_input, too_large};
use crate::judges::Answer;
use crate::number::Numeral;
use crate::puzzle::Maze;
use num_bigint::BigUint;
use std::cell::OnceCell;

/// What one recomputation may take, besides a share for each cell. Small tables are quick ones.
const BYTES: u64 = 16 << 20;
const BYTES_PER_CELL: u64 = 160;
/// As a power of ten, the most paths that a recomputation may count one by one.
const MOST_LISTED: f64 = 5.0;

pub struct Attempt<'a> {
    pub maze: &'a Maze,
    pub question: &'a Question,
    pub expected: &'a str,
    pub printed: &'a str,
    pub is_right: bool,
    pub budget: Budget<'a>,
    counted: OnceCell<Option<(BigUint, Vec<Mistake>)>>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        maze: &'a Maze,
        question: &'a Question,
        [expected, printed]: [&'a str; 2],
        budget: Budget<'a>,
    ) -> Attempt<'a> {
        let (printed, counted) = (printed.trim(), OnceCell::new());
        let is_right = question.accepts(maze, expected, printed, budget);
        Attempt { maze, question, expected, printed, is_right, budget, counted }
    }

    /// The exact count, and the mistakes in holding it that give what was printed.
    pub fn counted(&self) -> Result<&(BigUint, Vec<Mistake>)> {
        let Attempt { maze, question, expected, printed, budget, .. } = *self;
        let counted = self.counted.get_or_init(|| {
            let is_exact = matches!(question.form(), Answer::Count) && question.modulus.is_none();
            let known = Numeral::read(expected).and_then(|it| it.whole()).filter(|_| is_exact);
            let exact = known.or_else(|| engine::count(maze, budget).ok())?;
            let mistakes = arithmetic::mistakes(maze, question, &exact, printed);
            Some((exact, mistakes))
        });
        counted.as_ref().ok_or_else(|| too_large!("too many paths to count"))
    }

    /// Whether what was printed is right for another maze, unless that is too much work or
    /// cannot be told.
    pub fn fits(&self, maze: &Maze) -> Result<bool> {
        let (question, budget) = (self.question, self.budget_for(maze)?);
        let expected = question.expected(maze, budget)?;
        let fits = question.accepts(maze, &expected, self.printed, budget);
        let is_promised_small = question.judge.is_some_and(|judge| judge.bounds.has_small_count);
        if !fits && is_promised_small && expected.parse::<i32>().is_err() {
            return Err(bad_input!("a program need not hold so large a count"));
        }
        Ok(fits)
    }

    /// A small budget for working on a maze, unless its paths would have to be listed at length.
    pub fn budget_for(&self, maze: &Maze) -> Result<Budget<'a>> {
        let cells = if maze.board.is_stored() { maze.board.area() } else { 1 << 20 };
        let budget = self.budget.at_most(BYTES + BYTES_PER_CELL * cells);
        if (self.question.counts() || matches!(self.question.form(), Answer::Longest(..)))
            && engine::planned_engine(maze, budget)?.engine == Engine::Backtracking
            && (cells > 100 || engine::estimate(maze, 1, Some(1000), budget)?.log10 > MOST_LISTED)
        {
            return Err(too_large!("too many paths to list"));
        }
        Ok(budget)
    }
}
