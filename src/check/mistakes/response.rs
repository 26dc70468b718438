//! A program's answer to one maze, together with the right answer.

use super::{arithmetic, catalog::Mistake};
use crate::check::Question;
use crate::engine::{self, Budget};
use crate::error::{Result, too_large};
use crate::judges::Answer;
use crate::number::{Numeral, is_infinity};
use crate::puzzle::{Cell, Length, Maze};
use num_bigint::BigUint;
use std::cell::OnceCell;

pub struct Response<'a> {
    pub maze: &'a Maze,
    pub question: &'a Question,
    pub expected: &'a str,
    pub printed: &'a str,
    pub is_right: bool,
    pub budget: Budget<'a>,
    arithmetic: OnceCell<Option<(BigUint, Vec<Mistake>)>>,
    moves: OnceCell<Vec<Vec<Option<Cell>>>>,
}

impl<'a> Response<'a> {
    pub fn new(
        maze: &'a Maze,
        question: &'a Question,
        expected: &'a str,
        printed: &'a str,
        budget: Budget<'a>,
    ) -> Self {
        let printed = printed.trim();
        Response {
            maze,
            question,
            expected,
            printed,
            is_right: question.accepts(maze, expected, printed, budget),
            budget,
            arithmetic: OnceCell::new(),
            moves: OnceCell::new(),
        }
    }

    /// What was printed, without the judge's words round it.
    pub fn value(&self) -> &'a str {
        self.question.wording().value_in(self.printed)
    }

    /// Whether this is what a program would print after finding a best path of this length, or no path.
    pub fn states(&self, found: Option<Length>) -> bool {
        let Response { maze, question, expected, printed, is_right, .. } = *self;
        let (form, wording) = (question.form(), question.wording());
        let number_in = |text| wording.value_in(text).split_whitespace().find_map(Numeral::read);
        let says_none = |text: &str| match &wording.none {
            Some(none) => text == none,
            // Where a statement promises a path, programs print all sorts of things if they find none.
            None => {
                [form.without_path(), "None", "null", "undefined"].contains(&wording.value_in(text))
                    || is_infinity(text)
            }
        };
        let Some(mut length) = found else { return says_none(printed) };
        match form {
            Answer::Reachable => return is_right,
            Answer::Cells => length.straight += 1,
            Answer::CostAfterStart => {
                length.straight -=
                    maze.starts.listed().first().map_or(0, |&it| maze.cost(it).into());
            }
            _ => {}
        }
        let states_length = |text| number_in(text).is_some_and(|it| length.is_written_as(&it));
        // A search that finds the right length cannot explain a wrong answer. Nor can it explain
        // one that has other words around the number than the judge wants.
        let words = |text: &str| text.split_whitespace().count();
        let has_form = question.judge.is_none() || words(printed) == words(expected);
        (is_right || !states_length(expected)) && has_form && states_length(printed)
    }

    /// For each cell and each of the maze's offsets, where a move in that direction lands.
    /// Thousands of faulty searches need these, so they are worked out only once.
    pub fn moves_by_direction(&self) -> &[Vec<Option<Cell>>] {
        let (maze, offsets) = (self.maze, self.maze.rules.moves.offsets());
        // No move leaves a goal, or a search that never marks goals could run for ever.
        let along = |from, by| maze.successor_along(from, by).filter(|&to| maze.is_move(from, to));
        let moves = |from| offsets.iter().map(|&by| along(from, by)).collect();
        self.moves.get_or_init(|| maze.board.cells().map(moves).collect())
    }

    /// The exact count, and the arithmetic mistakes that would turn it into what was printed.
    /// Several theories need these, so they are worked out only once.
    pub fn arithmetic(&self) -> Result<&(BigUint, Vec<Mistake>)> {
        let Response { maze, question, expected, budget, .. } = *self;
        let cached = self.arithmetic.get_or_init(|| {
            let known = Numeral::read(question.wording().value_in(expected));
            let known = known.and_then(|it| it.whole()).filter(|_| question.is_whole_count());
            let exact = known.or_else(|| engine::count(maze, budget).ok())?;
            let mistakes = arithmetic::mistakes(maze, question, &exact, self.value());
            Some((exact, mistakes))
        });
        cached.as_ref().ok_or_else(|| too_large!("too many paths to count"))
    }
}
