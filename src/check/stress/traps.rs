//! Finds boards on which a faulty search for the best path gives a wrong answer. Those can be rare: for
//! a rolling ball, the first way to reach the goal is also the best on nearly every small board.

use super::generator::Generator;
use super::random_boards::{dense_board, random_board};
use super::test::{as_judges_maze, test_budget};
use crate::check::Question;
use crate::check::mistakes::{Response, Theory};
use crate::judges::Judge;
use crate::puzzle::Puzzle;
use std::sync::Arc;

/// Enough for each kind of search with every order of four directions. With more, some are sampled.
const MAX_SEARCHES: usize = 144;
/// A trap is the best of this many random boards, whose sides are at most `SIDE`.
const CANDIDATES: usize = 300;
const SIDE: u32 = 10;
/// On a board with more open cells, the longest path is too slow to find for every candidate.
const MAX_CELLS_FOR_LONGEST: u64 = 25;

pub struct Traps {
    /// The faulty searches that have been right on every trap so far.
    uncaught: Vec<Theory>,
}

impl Traps {
    pub fn new(judge: &Arc<Judge>) -> Traps {
        // A count needs no traps, since a faulty search gets it wrong on any board with a few paths.
        let maze = judge.maze_of(&Puzzle { size: Some((SIDE, SIDE)), ..Puzzle::default() }).ok();
        let question = Question::of(judge);
        let maze = maze.filter(|it| question.form().is_length() || it.is_walk());
        let theories = maze.iter().flat_map(|maze| Theory::all(maze, &question));
        let all = Vec::from_iter(theories.filter(Theory::is_faulty_search));
        let spacing = all.len().div_ceil(MAX_SEARCHES).max(1);
        Traps { uncaught: all.into_iter().step_by(spacing).collect() }
    }

    /// The random board that catches the most searches, if any board catches one.
    pub fn next(&mut self, generator: &mut Generator) -> Option<Puzzle> {
        let (judge, count) =
            (&generator.judge.clone(), if self.uncaught.is_empty() { 0 } else { CANDIDATES });
        let is_longest = Question::of(judge).asks_for_longest();
        let candidates = (0..count).map(|_| match is_longest {
            true => dense_board(generator),
            false => random_board(generator, SIDE, false),
        });
        let tried = candidates.filter_map(|case| Some((self.are_caught(judge, &case)?, case)));
        let (caught, trap) =
            tried.max_by_key(|(caught, _)| caught.iter().filter(|&&it| it).count())?;
        let mut each = caught.iter();
        self.uncaught.retain(|_| each.next() == Some(&false));
        caught.contains(&true).then_some(trap)
    }

    /// Whether each uncaught search gets this board wrong, or `None` if it cannot be a trap.
    fn are_caught(&self, judge: &Arc<Judge>, case: &Puzzle) -> Option<Vec<bool>> {
        let (question, budget) = (Question::of(judge), test_budget());
        let maze = as_judges_maze(judge, case).ok()?;
        if question.asks_for_longest() && maze.board.open_area() > MAX_CELLS_FOR_LONGEST {
            return None;
        }
        let expected = question.expected(&maze, budget).ok()?;
        let right = Response::new(&maze, &question, &expected, &expected, budget);
        Some(self.uncaught.iter().map(|theory| theory.explains(&right) == Ok(false)).collect())
    }
}
