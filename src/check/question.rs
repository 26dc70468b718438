//! What is asked about a maze, and which printed answers are right.

use crate::challenge::{Asks, Route, replay};
use crate::engine::{self, Budget};
use crate::error::Result;
use crate::judges::{Answer, Judge, Wording};
use crate::number::Numeral;
use crate::puzzle::{Cell, Maze, Prefix};
use num_bigint::BigUint;

/// With nothing set, the question is the number of paths.
#[derive(Clone, Default)]
pub struct Question {
    /// The judge sets the form of the answer, in place of `asks`. The maze must already have its rules.
    pub judge: Option<&'static Judge>,
    /// The modulus for a count. It replaces the judge's own.
    pub modulus: Option<BigUint>,
    pub asks: Option<Asks>,
    /// Which of the judge's languages the answer must be in. If this is not set, any is accepted.
    pub wording: Option<&'static Wording>,
}

impl Question {
    /// The question that a judge asks.
    pub fn of(judge: &'static Judge) -> Question {
        Question { judge: Some(judge), ..Question::default() }
    }

    /// The question in the judge's language that is closest to this answer, unless one is set already.
    pub fn in_language_of(&self, printed: &str) -> Question {
        let printed = printed.trim().to_lowercase();
        let likeness = |Wording { label, none, .. }: &&Wording| {
            let is_known =
                |word: &&str| label.split(' ').chain(none.split(' ')).any(|it| it == *word);
            let same_start = label.chars().zip(printed.chars()).take_while(|(a, b)| a == b);
            (printed.split_whitespace().filter(is_known).count(), same_start.count())
        };
        // `max_by_key` takes the last of equals, and a tie should go to the judge's first language.
        let wording = self.form().wordings().iter().rev().max_by_key(likeness);
        Question { wording, ..self.clone() }
    }

    /// The form in which the answer is printed.
    pub fn form(&self) -> Answer {
        match (self.judge, self.asks) {
            (Some(judge), _) => self.wording.map_or(judge.answer, |it| judge.answer.worded(it)),
            (None, Some(Asks::Length)) => Answer::Shortest(0),
            (None, _) => Answer::Count,
        }
    }

    pub fn is_count(&self) -> bool {
        matches!(self.form(), Answer::Count | Answer::CountModulo(_) | Answer::CountBelow(..))
    }

    pub fn modulus(&self) -> Option<BigUint> {
        match self.form() {
            Answer::Count => self.modulus.clone(),
            Answer::CountModulo(own) => self.modulus.clone().or(Some(own.into())),
            _ => None,
        }
    }

    /// A right answer, with no line break at its end.
    pub fn expected(&self, maze: &Maze, budget: Budget) -> Result<String> {
        Ok(match self.modulus() {
            Some(modulus) => engine::count_modulo(maze, &modulus, budget)?.to_string(),
            None => self.form().print(maze, budget)?.trim_end().into(),
        })
    }

    /// Whether the printed answer is right. It may differ from `expected` in its spacing, and in
    /// whatever the problem leaves open, such as which shortest path to give.
    pub fn accepts(&self, maze: &Maze, expected: &str, printed: &str, budget: Budget) -> bool {
        let (ours, theirs) = (expected.split_whitespace(), printed.split_whitespace());
        let is_right_path = || self.check_path(maze, printed, budget) == Some(Ok(()));
        match self.form() {
            _ if ours.clone().eq(theirs.clone()) => true,
            Answer::LengthAndMoves => ours.take(2).eq(theirs.take(2)) && is_right_path(),
            Answer::AnyMatrix => is_right_path(),
            Answer::AllCells => has_same_paths(expected, printed, "MID "),
            Answer::Shortest(0) if self.judge.is_none() => {
                let length = engine::shortest_length(maze, budget).ok().flatten();
                length.zip(Numeral::read(printed.trim())).is_some_and(|(a, b)| a.is_written_as(&b))
            }
            _ => false,
        }
    }

    /// For a judge that accepts any path: whether the printed path is right, or else why it is not.
    /// `None` for other judges, and if the output is not a path at all.
    pub fn check_path(
        &self,
        maze: &Maze,
        printed: &str,
        budget: Budget,
    ) -> Option<Result<(), String>> {
        match (self.form(), &Vec::from_iter(printed.split_whitespace())[..]) {
            (Answer::LengthAndMoves, [_yes, _length, moves]) => check_moves(maze, moves, budget),
            (Answer::AnyMatrix, marks) => check_matrix(maze, marks),
            _ => None,
        }
    }
}

/// Whether two outputs list the same paths in any order. Each path ends with `terminator`.
pub fn has_same_paths(one: &str, other: &str, terminator: &str) -> bool {
    let sorted = |output: &str| {
        let words = String::from_iter(output.split_whitespace().flat_map(|word| [word, " "]));
        let mut paths = Vec::from_iter(words.split_inclusive(terminator).map(String::from));
        paths.sort_unstable();
        paths
    };
    sorted(one) == sorted(other)
}

fn check_moves(maze: &Maze, moves: &str, budget: Budget) -> Option<Result<(), String>> {
    if !moves.bytes().all(|letter| b"DLRU".contains(&letter)) {
        return Some(Err("A path is written in the capitals D, L, R and U alone.".into()));
    }
    let replay = replay(maze, &Route::parse(moves, maze).ok()?, budget).ok()?;
    Some(if replay.solved { Ok(()) } else { Err(replay.message) })
}

/// The marks are a 0 or a 1 for each cell. The path leads only right and down, so it passes the 1s
/// in reading order.
fn check_matrix(maze: &Maze, marks: &[&str]) -> Option<Result<(), String>> {
    if marks.len() as u64 != maze.board.area() || marks.iter().any(|&it| it != "0" && it != "1") {
        return None;
    }
    let mut prefix = Prefix::new(maze);
    for (cell, _) in maze.board.cells().zip(marks).filter(|&(_, &mark)| mark == "1") {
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
