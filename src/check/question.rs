//! What is asked about a maze, and which printed answers are right.

use crate::challenge::{Asks, Route, replay};
use crate::engine::{self, Budget};
use crate::error::Result;
use crate::judges::{Answer, Judge, Wording};
use crate::number::Numeral;
use crate::puzzle::{Cell, Maze, Prefix};
use num_bigint::BigUint;

#[derive(Clone, Default)]
pub struct Question {
    /// It sets the form of the answer, in place of `asks`. The maze already has its rules.
    pub judge: Option<&'static Judge>,
    /// For a count, in place of the judge's own.
    pub modulus: Option<BigUint>,
    pub asks: Option<Asks>,
    /// Which of the judge's languages the answer must be in. Without it, any will do.
    pub wording: Option<&'static Wording>,
}

impl Question {
    /// What a judge asks.
    pub fn of(judge: &'static Judge) -> Question {
        Question { judge: Some(judge), ..Question::default() }
    }

    /// The question in the language that this answer is closest to, unless it already has one.
    pub(super) fn worded_like(&self, printed: &str) -> Question {
        let printed = printed.trim().to_lowercase();
        let likeness = |Wording { label, none, .. }: &&Wording| {
            let is_known =
                |word: &&str| label.split(' ').chain(none.split(' ')).any(|it| it == *word);
            let same_start = label.chars().zip(printed.chars()).take_while(|(a, b)| a == b);
            (printed.split_whitespace().filter(is_known).count(), same_start.count())
        };
        // Of equals the last is taken, and that is to be the judge's first.
        let wording = self.form().wordings().iter().rev().max_by_key(likeness);
        Question { wording, ..self.clone() }
    }

    pub(super) fn form(&self) -> Answer {
        match (self.judge, self.asks) {
            (Some(judge), _) => self.wording.map_or(judge.answer, |it| judge.answer.worded(it)),
            (None, Some(Asks::Length)) => Answer::Shortest(0),
            (None, _) => Answer::Count,
        }
    }

    pub(super) fn counts(&self) -> bool {
        matches!(self.form(), Answer::Count | Answer::CountModulo(_) | Answer::CountBelow(..))
    }

    pub(super) fn modulus(&self) -> Option<BigUint> {
        match self.form() {
            Answer::Count => self.modulus.clone(),
            Answer::CountModulo(own) => self.modulus.clone().or(Some(own.into())),
            _ => None,
        }
    }

    /// A right answer, with no line end after it.
    pub fn expected(&self, maze: &Maze, budget: Budget) -> Result<String> {
        Ok(match self.modulus() {
            Some(modulus) => engine::count_modulo(maze, &modulus, budget)?.to_string(),
            None => self.form().print(maze, budget)?.trim_end().into(),
        })
    }

    /// Whether a judge that expects one answer would take another. Spacing never matters.
    pub fn accepts(&self, maze: &Maze, expected: &str, printed: &str, budget: Budget) -> bool {
        if expected.split_whitespace().eq(printed.split_whitespace()) {
            return true;
        }
        match self.form() {
            Answer::LengthAndMoves => {
                let is_headed =
                    expected.split_whitespace().take(2).eq(printed.split_whitespace().take(2));
                is_headed && matches!(path_in(printed, maze, budget), Some(Ok(())))
            }
            Answer::AnyMatrix => matches!(path_in_matrix(printed, maze), Some(Ok(()))),
            // The problem sets no order.
            Answer::AllCells => has_same_paths(expected, printed, "MID "),
            Answer::Shortest(0) if self.judge.is_none() => {
                let span = engine::shortest_length(maze, budget).ok().flatten();
                span.zip(Numeral::read(printed.trim()))
                    .is_some_and(|(span, it)| span.is_written_as(&it))
            }
            _ => false,
        }
    }
}

/// Whether two outputs list the same paths in whatever order, where each ends with `last`.
pub fn has_same_paths(one: &str, other: &str, last: &str) -> bool {
    let sorted = |output: &str| {
        let words = String::from_iter(output.split_whitespace().flat_map(|word| [word, " "]));
        let mut paths = Vec::from_iter(words.split_inclusive(last).map(String::from));
        paths.sort_unstable();
        paths
    };
    sorted(one) == sorted(other)
}

/// If the output is two words and then moves, whether they are a right path, or else why not.
pub fn path_in(printed: &str, maze: &Maze, budget: Budget) -> Option<Result<(), String>> {
    let mut words = printed.split_whitespace().skip(2);
    let (Some(moves), None) = (words.next(), words.next()) else { return None };
    if !moves.bytes().all(|letter| b"DLRU".contains(&letter)) {
        return Some(Err("A path is written in the capitals D, L, R and U alone.".into()));
    }
    let replay = replay(maze, &Route::parse(moves, maze).ok()?, budget).ok()?;
    Some(if replay.solved { Ok(()) } else { Err(replay.message) })
}

/// If the output is a 0 or a 1 for each cell, whether the 1s are a path, or else why not. A path that
/// leads only right and down has its cells in reading order.
pub fn path_in_matrix(printed: &str, maze: &Maze) -> Option<Result<(), String>> {
    let marks = || printed.split_whitespace();
    if marks().count() as u64 != maze.board.area() || marks().any(|it| it != "0" && it != "1") {
        return None;
    }
    let mut prefix = Prefix::new(maze);
    for (cell, _) in maze.board.cells().zip(marks()).filter(|&(_, mark)| mark == "1") {
        if let Err(fault) = prefix.push(Some(cell)) {
            let (at, reason) = (cell.in_words(), fault.reason(maze, Cell::in_words));
            return Some(Err(match prefix.cells() {
                [] => format!("The first 1, at {at}, {reason}."),
                _ => format!("The path cannot go on to the 1 at {at}: {reason}."),
            }));
        }
    }
    Some(prefix.shortfall().map_or(Ok(()), |_| Err("The 1s do not reach the goal.".into())))
}
