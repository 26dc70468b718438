//! Theories of what a program does wrong. Each is exact enough to predict its answer to any maze.

use super::arithmetic;
use super::attempt::Attempt;
use super::catalog::*;
use super::misreadings::{self, Misreading};
use super::searches::{self, Search};
use crate::check::Question;
use crate::check::question::has_same_paths;
use crate::check::returned::as_printed;
use crate::error::Result;
use crate::judges::Answer;
use crate::puzzle::{Maze, Measure, Paths};
use crate::trace::{CountTable, Direction};
use num_bigint::BigUint;

pub struct Theory {
    pub mistake: Mistake,
    pub cause: Cause,
}

pub enum Cause {
    Formatting,
    Chatter,
    Ordering,
    Language,
    /// The count is held in a way that spoils it from this number up.
    Holding(BigUint),
    /// It gives up at the first cell of the table that reaches the cap.
    Capping(u32, Direction),
    /// It answers in this form.
    Miscounting(Answer),
    Misreading(Misreading),
    Searching(Search),
}

impl Theory {
    /// Those that could bear on this maze. One mistake may have several, as it can be made in
    /// several ways.
    pub fn all(maze: &Maze, question: &Question) -> Vec<Theory> {
        let mut all = Vec::new();
        let mut add = |mistake, cause| all.push(Theory { mistake, cause });
        add(FORMATTING, Cause::Formatting);
        add(EXTRA_OUTPUT, Cause::Chatter);
        if let Answer::AllMoves = question.form() {
            add(UNSORTED, Cause::Ordering);
        }
        if question.wording.is_some() {
            add(MIXED_LANGUAGES, Cause::Language);
        }
        if question.counts() {
            for (mistake, limit) in arithmetic::limits(question) {
                add(mistake, Cause::Holding(limit));
            }
        }
        if let Answer::CountBelow(cap, _) = question.form() {
            add(EARLY_CAP, Cause::Capping(cap, Direction::FromStart));
            add(EARLY_CAP, Cause::Capping(cap, Direction::ToGoal));
        }
        if let Some((mistake, form)) = miscounting(maze, question.form()) {
            add(mistake, Cause::Miscounting(form));
        }
        misreadings::for_each(maze, question, &mut |it, how| add(it, Cause::Misreading(how)));
        searches::for_each(maze, question, &mut |it, how| add(it, Cause::Searching(how)));
        all
    }

    /// Whether the program's answer to another maze speaks against it. Most programs deal with a
    /// wall on an end before anything else, so that says nothing of their method.
    pub fn is_refuted_by(&self, other: &Attempt) -> bool {
        let maze = other.maze;
        let mut ends = maze.ends().into_iter().flatten();
        let is_telling = ends.all(|&end| maze.board.is_open(end))
            || [BLOCKED_START, BLOCKED_GOAL, WALLS_SWAPPED].contains(&self.mistake);
        is_telling && self.explains(other).is_ok_and(|explains| !explains)
    }

    /// Whether it predicts what was printed, be that right or wrong. An error is no verdict.
    pub fn explains(&self, attempt: &Attempt) -> Result<bool> {
        let Attempt { maze, question, expected, printed, is_right, budget, .. } = *attempt;
        Ok(match &self.cause {
            Cause::Formatting => {
                let is_returned = as_printed(question.form(), printed)
                    .is_some_and(|it| question.accepts(maze, expected, &it, budget));
                is_right || is_returned || essence(expected) == essence(printed)
            }
            Cause::Chatter => {
                let before = printed.strip_suffix(expected).filter(|_| !expected.is_empty());
                // More of the answer's own kind, such as another path, is no label.
                let is_list = matches!(question.form(), Answer::AllMoves | Answer::AllCells);
                is_right || !is_list && before.is_some_and(|it| it.ends_with([' ', '\n', ':', '=']))
            }
            Cause::Ordering => has_same_paths(expected, printed, " "),
            Cause::Language => {
                let own = Question { wording: None, ..question.clone() }.worded_like(printed);
                own.accepts(maze, &own.expected(maze, budget)?, printed, budget)
            }
            // Rounding may happen to lose nothing.
            Cause::Holding(_) if is_right && self.mistake == FLOATING_POINT => true,
            // A spoilt count still gives the right answer if it too is past the judge's cap.
            Cause::Holding(limit) if is_right => {
                let (exact, mistakes) = attempt.counted()?;
                exact < limit || mistakes.contains(&self.mistake)
            }
            Cause::Holding(limit) => {
                self.mistake == MISSING_MODULUS
                    && arithmetic::is_unreduced(limit, expected, printed)
                    || attempt.counted()?.1.contains(&self.mistake)
            }
            Cause::Capping(cap, direction) => {
                let ways = CountTable::new(maze, *direction)?.picture(u64::MAX).ways;
                match ways.iter().flatten().any(|ways| *ways >= (*cap).into()) {
                    true => matches!(question.form(), Answer::CountBelow(_, it) if it == printed),
                    false => is_right,
                }
            }
            Cause::Miscounting(form) => match form.print(maze, budget)?.trim_end() {
                "-1" => is_right,
                length => {
                    let place = usize::from(expected.starts_with("YES"));
                    printed.split_whitespace().nth(place) == Some(length)
                }
            },
            Cause::Misreading(misreading) => match misreading.of(maze, question)? {
                misread if misread == *maze => is_right,
                misread => attempt.fits(&misread)?,
            },
            Cause::Searching(search) => search.explains(attempt),
        })
    }
}

/// The form that is most often given in place of this one.
fn miscounting(maze: &Maze, form: Answer) -> Option<(Mistake, Answer)> {
    let is_cost = maze.rules.length == Measure::Cost;
    Some(match form {
        Answer::Count if maze.rules.paths == Paths::Shortest => {
            (LENGTH_FOR_COUNT, Answer::Shortest(0))
        }
        Answer::CountBelow(..) => (MISSING_CAP, Answer::Count),
        Answer::CostAfterStart => (START_COST, Answer::Shortest(0)),
        Answer::Shortest(_) if is_cost && maze.starts.listed().len() == 1 && !maze.is_loop() => {
            (START_COST, Answer::CostAfterStart)
        }
        // A cost is no number of cells, and a loop has as many cells as moves.
        _ if is_cost || maze.is_loop() => return None,
        Answer::Shortest(0) | Answer::LengthAndMoves => (CELLS_FOR_MOVES, Answer::Shortest(1)),
        Answer::Shortest(_) => (MOVES_FOR_CELLS, Answer::Shortest(0)),
        Answer::Longest(0, _) => (CELLS_FOR_MOVES, Answer::Longest(1, "-1")),
        Answer::Longest(..) => (MOVES_FOR_CELLS, Answer::Longest(0, "-1")),
        _ => return None,
    })
}

/// An answer without its letter case, its accents, its punctuation, its spacing and a last `.0`.
fn essence(answer: &str) -> String {
    let answer = if answer.contains('.') { answer.trim_end_matches('0') } else { answer };
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '!' | '.');
    let letters = answer.trim_end_matches('.').chars().filter(is_kept);
    letters.flat_map(char::to_lowercase).map(unaccented).collect()
}

/// For the vowels of Catalan, the only language of a judge's answers that has accents.
fn unaccented(letter: char) -> char {
    match letter {
        'à' | 'á' => 'a',
        'è' | 'é' => 'e',
        'ì' | 'í' => 'i',
        'ò' | 'ó' => 'o',
        'ù' | 'ú' => 'u',
        other => other,
    }
}
