//! A program's answer to one maze, together with the right answer.

use super::{arithmetic, catalog::Mistake};
use crate::check::Question;
use crate::engine::{self, Budget, Engine};
use crate::error::{Result, bad_input, too_large};
use crate::judges::Answer;
use crate::number::Numeral;
use crate::puzzle::Maze;
use num_bigint::BigUint;
use std::cell::OnceCell;

/// The memory for solving a maze again under one mistake. A small limit also keeps that quick.
const BYTES: u64 = 16 << 20;
const BYTES_PER_CELL: u64 = 160;
/// Solving again may count at most 10^5 paths one by one.
const MAX_LISTED_LOG10: f64 = 5.0;

pub struct Response<'a> {
    pub maze: &'a Maze,
    pub question: &'a Question,
    pub expected: &'a str,
    pub printed: &'a str,
    pub is_right: bool,
    pub budget: Budget<'a>,
    arithmetic: OnceCell<Option<(BigUint, Vec<Mistake>)>>,
}

impl<'a> Response<'a> {
    pub fn new(
        maze: &'a Maze,
        question: &'a Question,
        expected: &'a str,
        printed: &'a str,
        budget: Budget<'a>,
    ) -> Self {
        let (printed, arithmetic) = (printed.trim(), OnceCell::new());
        let is_right = question.accepts(maze, expected, printed, budget);
        Response { maze, question, expected, printed, is_right, budget, arithmetic }
    }

    /// The exact count, and the arithmetic mistakes that would turn it into what was printed.
    /// Several theories need these, so they are worked out only once.
    pub fn arithmetic(&self) -> Result<&(BigUint, Vec<Mistake>)> {
        let Response { maze, question, expected, printed, budget, .. } = *self;
        let cached = self.arithmetic.get_or_init(|| {
            let is_exact = matches!(question.form(), Answer::Count) && question.modulus.is_none();
            let known = Numeral::read(expected).and_then(|it| it.whole()).filter(|_| is_exact);
            let exact = known.or_else(|| engine::count(maze, budget).ok())?;
            let mistakes = arithmetic::mistakes(maze, question, &exact, printed);
            Some((exact, mistakes))
        });
        cached.as_ref().ok_or_else(|| too_large!("too many paths to count"))
    }

    /// Whether the printed answer is right for another maze. Fails if that is too much work to find
    /// out, or if the other count is one that the judge promises never to ask for.
    pub fn is_right_for(&self, maze: &Maze) -> Result<bool> {
        let (question, budget) = (self.question, self.budget_for(maze)?);
        let expected = question.expected(maze, budget)?;
        let is_right = question.accepts(maze, &expected, self.printed, budget);
        let is_promised_small = question.judge.is_some_and(|judge| judge.bounds.has_small_count);
        if !is_right && is_promised_small && expected.parse::<i32>().is_err() {
            return Err(bad_input!("a program need not hold so large a count"));
        }
        Ok(is_right)
    }

    /// A small budget for solving a maze. Fails if many paths would have to be counted one by one.
    pub fn budget_for(&self, maze: &Maze) -> Result<Budget<'a>> {
        let cells = if maze.board.is_stored() { maze.board.area() } else { 1 << 20 };
        let budget = self.budget.at_most(BYTES + BYTES_PER_CELL * cells);
        if (self.question.is_count() || matches!(self.question.form(), Answer::Longest(..)))
            && engine::planned_engine(maze, budget)?.engine == Engine::Backtracking
            && (cells > 100
                || engine::estimate(maze, 1, Some(1000), budget)?.log10 > MAX_LISTED_LOG10)
        {
            return Err(too_large!("too many paths to list"));
        }
        Ok(budget)
    }
}
