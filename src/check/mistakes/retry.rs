//! Solves a misread maze, to see whether that gives the printed answer.
//!
//! A check may try twenty misreadings, and each may be harder than the real maze. One that fits in
//! a little memory is quick to solve, but finding out that one does not fit can take a second. So a
//! maze is not solved if bounds on its count rule out the answer, or if one of its size was refused.

use super::bounds::{CountBounds, by_random_walks};
use super::response::Response;
use crate::engine::{Budget, Engine, Estimate, Solver};
use crate::error::{Error, Result, bad_input, too_large};
use crate::judges::Answer;
use crate::puzzle::{Interval, Maze};

/// The memory for solving a maze again under one mistake. A small limit also keeps that quick.
const BYTES: u64 = 16 << 20;
const BYTES_PER_CELL: u64 = 160;
/// Solving again may count at most 10^5 paths one by one.
const MAX_LISTED_LOG10: f64 = 5.0;
/// The engine does not try to list more than about 10^12 paths.
const NEVER_LISTED_LOG10: f64 = 12.0;
/// A count that is held as a logarithm is out by far less than this fraction.
const ROUNDING: f64 = 1e-9;
/// On a larger board, the bounds take longer than most counts that are possible there.
const MAX_BOUNDED_CELLS: u64 = 2500;
/// A maze's size is the logarithm of the upper bound on its count. Leaving out one of eight
/// directions keeps over this fraction of it, and makes a count no easier. One of four keeps less.
const SIMILAR_SIZE: f64 = 0.85;

impl<'a> Response<'a> {
    /// Whether the printed answer is right for another maze. Fails if that is too much work to find
    /// out, or if the other count is one that the judge promises never to ask for.
    pub fn is_right_for(&self, maze: &Maze) -> Result<bool> {
        let may_be_hard = self.needs_every_path() || maze.has_demands() || maze.is_loop();
        if !may_be_hard || maze.board.area() > MAX_BOUNDED_CELLS {
            return self.solve_and_compare(maze, None);
        }
        let bounds = CountBounds::of(maze, self.budget_for(maze))?;
        let is_number = self.printed.bytes().all(|it| it.is_ascii_digit());
        if self.asks_for_any_count() && !(is_number && bounds.allow_digits(self.printed.len())) {
            return Ok(false);
        }
        if bounds.upper >= SIMILAR_SIZE * self.refused_size.get() {
            return Err(too_large!("a maze of this size was too much work"));
        }
        let is_right = self.solve_and_compare(maze, Some(&bounds));
        if let Err(Error::TooLarge(_)) = is_right {
            self.refused_size.set(bounds.upper);
        }
        is_right
    }

    /// A solver with a small budget. Fails if it plans to count many paths one by one.
    pub fn solver_for<'m>(&self, maze: &'m Maze) -> Result<Solver<'m>>
    where
        'a: 'm,
    {
        let budget = self.budget_for(maze);
        let solver = Solver::new(maze, budget)?;
        if self.needs_every_path()
            && solver.planned_engine().engine == Engine::Backtracking
            && (maze.board.area() > 100
                || by_random_walks(maze, 1000, budget)?.is_none_or(|it| it > MAX_LISTED_LOG10))
        {
            return Err(too_large!("too many paths to list"));
        }
        Ok(solver)
    }

    fn solve_and_compare(&self, maze: &Maze, bounds: Option<&CountBounds>) -> Result<bool> {
        let (question, budget) = (self.question, self.budget_for(maze));
        if self.needs_every_path() && maze.board.is_stored() {
            let solver = self.solver_for(maze)?;
            if bounds.is_some_and(|it| it.estimate < NEVER_LISTED_LOG10)
                && let Some(count) = count_by_sweep_alone(maze, &solver)?
                && self.asks_for_any_count()
                && self.printed.parse().is_ok_and(|it: f64| (it - count).abs() > ROUNDING * count)
            {
                return Ok(false);
            }
            // The solver has its plan already, which is often most of the work.
            if self.asks_for_any_count() {
                return Ok(solver.count()?.to_string() == self.printed);
            }
        }
        let expected = question.expected(maze, budget)?;
        let is_right = question.accepts(maze, &expected, self.printed, budget);
        if !is_right && self.is_promised_small() && expected.parse::<i32>().is_err() {
            return Err(bad_input!("a program need not hold so large a count"));
        }
        Ok(is_right)
    }

    fn budget_for(&self, maze: &Maze) -> Budget<'a> {
        let cells = if maze.board.is_stored() { maze.board.area() } else { 1 << 20 };
        self.budget.at_most(BYTES + BYTES_PER_CELL * cells)
    }

    fn needs_every_path(&self) -> bool {
        self.question.is_count() || matches!(self.question.form(), Answer::Longest(..))
    }

    /// Whether the answer is the count in full, however large it is.
    fn asks_for_any_count(&self) -> bool {
        let is_in_full = matches!(self.question.form(), Answer::Count);
        is_in_full && self.question.modulus.is_none() && !self.is_promised_small()
    }

    fn is_promised_small(&self) -> bool {
        self.question.judge.is_some_and(|judge| judge.bounds.has_small_count)
    }
}

/// Whether random paths take about as long as a count within the solver's small budget.
pub fn is_quick_to_sample(maze: &Maze, solver: &Solver) -> bool {
    solver.planned_engine().engine != Engine::Frontier
        || matches!(count_by_sweep_alone(maze, solver), Ok(Some(_)))
}

/// The count as a float, if it is planned as a sweep. Fails if that sweep is too large, whereas
/// [`Solver::count`] would go on to list the paths, which can take minutes. An estimate never does
/// so, and is exact if it needs no trials. It cannot keep track of lengths.
fn count_by_sweep_alone(maze: &Maze, solver: &Solver) -> Result<Option<f64>> {
    let needs_lengths =
        maze.rules.paths.preference().is_some() || maze.rules.within != Interval::ANY;
    if needs_lengths || solver.planned_engine().engine != Engine::Frontier {
        return Ok(None);
    }
    match solver.estimate(1, None)? {
        Estimate { walks: 0, log10, .. } => Ok(Some(10_f64.powf(log10))),
        _ => Err(too_large!("too many paths to list")),
    }
}
