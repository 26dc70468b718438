//! A theory is one exact way of making a mistake. It predicts a program's answer to any maze, so it
//! can be tested against the answers that the program really gave.

use super::catalog::*;
use super::forgetful::ForgetfulSearch;
use super::misreadings::Misreading;
use super::response::Response;
use super::searches::FaultySearch;
use super::{arithmetic, late_marking, two_searches};
use crate::check::accents::fold_case_and_accents;
use crate::check::filled_table::FilledTable;
use crate::check::question::{Question, has_same_paths};
use crate::check::returned::as_printed;
use crate::error::Result;
use crate::judges::{Answer, Place};
use crate::puzzle::{Maze, Measure, Paths};
use crate::trace::Direction;
use num_bigint::BigUint;

pub struct Theory {
    pub mistake: Mistake,
    pub behaviour: Behaviour,
}

/// What the faulty program does.
pub enum Behaviour {
    FormatsWrongly,
    PrintsExtraText,
    DoesNotSort,
    MixesLanguages,
    PrintsBackwards,
    LeavesByEntrance,
    /// It counts the cells that it takes from the queue, some of them several times.
    MarksLate,
    SearchesTwice,
    /// It stores the count in a way that goes wrong from this number up.
    Overflows(BigUint),
    /// It gives up at the first cell of its table that reaches this cap.
    StopsAtCap(BigUint, Direction),
    /// It answers a similar question, such as the number of moves in place of cells.
    AnswersAs(Answer),
    Misreads(Misreading),
    Searches(FaultySearch),
    Forgets(ForgetfulSearch),
}
use Behaviour::*;

impl Theory {
    /// Every theory that could apply to this maze and question.
    pub fn all(maze: &Maze, question: &Question) -> impl Iterator<Item = Theory> {
        let mut all = vec![(FORMATTING, FormatsWrongly), (EXTRA_OUTPUT, PrintsExtraText)];
        all.extend(matches!(question.form(), Answer::AllMoves).then_some((UNSORTED, DoesNotSort)));
        all.extend(question.language.map(|_| (MIXED_LANGUAGES, MixesLanguages)));
        match question.form() {
            Answer::LengthAndMoves | Answer::FirstMoves => {
                all.push((PATH_BACKWARDS, PrintsBackwards))
            }
            Answer::Reach | Answer::LargestRegion if late_marking::applies(maze) => {
                all.push((LATE_MARKING, MarksLate));
            }
            Answer::Length
                if question.judge.iter().any(|it| it.setup.goals == Some(Place::Border)) =>
            {
                all.push((ENTRANCE_AS_EXIT, LeavesByEntrance));
            }
            _ => {}
        }
        all.extend(two_searches::applies(maze, question).then_some((TWO_SEARCHES, SearchesTwice)));
        if question.is_count() {
            all.extend(arithmetic::limits(question).into_iter().map(|it| (it.0, Overflows(it.1))));
        }
        if let Some((cap, _)) = question.cap() {
            let directions = [Direction::FromStart, Direction::ToGoal];
            all.extend(directions.map(|direction| (EARLY_CAP, StopsAtCap(cap.clone(), direction))));
        }
        all.extend(similar_question(maze, question).map(|it| (it.0, AnswersAs(it.1))));
        // This comes before the misreadings, since it is the likeliest and the first gives the evidence.
        all.extend(
            ForgetfulSearch::all(maze, question).into_iter().map(|it| (STATE_IGNORED, Forgets(it))),
        );
        all.extend(Misreading::all(maze, question).into_iter().map(|it| (it.0, Misreads(it.1))));
        all.extend(FaultySearch::all(maze, question).into_iter().map(|it| (it.0, Searches(it.1))));
        all.into_iter().map(|(mistake, behaviour)| Theory { mistake, behaviour })
    }

    /// Whether the program searches in a faulty way, as opposed to misreading, miscounting or misprinting.
    pub fn is_faulty_search(&self) -> bool {
        matches!(self.behaviour, Searches(_) | Forgets(_) | SearchesTwice)
    }

    /// Whether the program's answer to another maze contradicts this theory. Most programs handle a
    /// wall on the start or the goal as a special case, so such a maze says nothing about the rest.
    pub fn is_refuted_by(&self, other: &Response) -> bool {
        let mut ends = other.maze.ends().into_iter().flatten();
        let is_relevant = ends.all(|&end| other.maze.board.is_open(end))
            || [BLOCKED_START, BLOCKED_GOAL, WALLS_SWAPPED].contains(&self.mistake);
        match self.behaviour {
            _ if !is_relevant => false,
            Forgets(search) => search.cannot_give(other),
            _ => self.explains(other) == Ok(false),
        }
    }

    /// Whether this theory predicts what was printed, which may be the right answer: most mistakes
    /// do no harm on some mazes. An error means that the prediction could not be worked out.
    pub fn explains(&self, response: &Response) -> Result<bool> {
        let Response { maze, question, expected, printed, is_right, budget, .. } = *response;
        Ok(match &self.behaviour {
            FormatsWrongly => {
                let is_return_value = as_printed(question, printed)
                    .is_some_and(|it| question.accepts(maze, expected, &it, budget));
                is_right || is_return_value || unformatted(expected) == unformatted(printed)
            }
            PrintsExtraText => {
                let before = printed.strip_suffix(expected).filter(|_| !expected.is_empty());
                // Before a list of paths, the extra text would be another path and not a label.
                let is_list = matches!(question.form(), Answer::AllMoves | Answer::AllCells);
                is_right || !is_list && before.is_some_and(|it| it.ends_with([' ', '\n', ':', '=']))
            }
            DoesNotSort => has_same_paths(expected, printed, " "),
            MixesLanguages => {
                let own = Question { language: None, ..question.clone() }.in_language_of(printed);
                own.accepts(maze, &own.expected(maze, budget)?, printed, budget)
            }
            PrintsBackwards => {
                let moves = response.value().split_whitespace().next_back().unwrap_or_default();
                let is_right_with = |moves_instead: String| {
                    let value = response.value().strip_suffix(moves).unwrap_or_default().to_owned()
                        + &moves_instead;
                    question.accepts(maze, expected, &question.wording().around(&value), budget)
                };
                let backwards = || moves.chars().rev();
                match question.wording().none.as_deref() == Some(expected) {
                    true => is_right,
                    false => {
                        is_right_with(backwards().collect())
                            || is_right_with(backwards().map(opposite).collect())
                    }
                }
            }
            LeavesByEntrance => {
                match maze.open_starts().iter().any(|it| it.is_on_border(maze.size())) {
                    true => response.value() == "0",
                    false => is_right,
                }
            }
            MarksLate => {
                let entries = late_marking::most_entries(maze, question.form());
                entries.is_some_and(|entries| response.value() == entries.to_string())
            }
            SearchesTwice => {
                let lengths = two_searches::lengths(maze, budget)?;
                lengths.iter().any(|length| response.value() == length.to_string())
            }
            // Rounding may happen to lose nothing.
            Overflows(_) if is_right && self.mistake == FLOATING_POINT => true,
            // A count that has overflowed still gives the right answer if it is past the judge's cap.
            Overflows(limit) if is_right => {
                let (exact, mistakes) = response.arithmetic()?;
                exact < limit || mistakes.contains(&self.mistake)
            }
            Overflows(limit) => {
                self.mistake == MISSING_MODULUS
                    && arithmetic::is_unreduced(
                        limit,
                        question.wording().value_in(expected),
                        response.value(),
                    )
                    || response.arithmetic()?.1.contains(&self.mistake)
            }
            StopsAtCap(cap, direction) => {
                match FilledTable::new(maze, *direction)?.ways.iter().any(|ways| ways >= cap) {
                    true => question.cap().is_some_and(|(_, text)| text == printed),
                    false => is_right,
                }
            }
            AnswersAs(form) => match question.value_as(*form, maze, None, budget)? {
                None => is_right,
                Some(number) => response.value().split_whitespace().next() == Some(&number),
            },
            Misreads(misreading) => match misreading.apply(maze, question)? {
                misread if misread == *maze => is_right,
                misread => response.is_right_for(&misread)?,
            },
            Searches(search) => search.explains(response),
            Forgets(search) => search.explanation(response).is_some(),
        })
    }
}

/// The form of answer that students most often give in place of this one.
fn similar_question(maze: &Maze, question: &Question) -> Option<(Mistake, Answer)> {
    use Answer::*;
    let is_cost = maze.rules.length == Measure::Cost;
    Some(match question.form() {
        Count if question.cap().is_some() => (MISSING_CAP, Count),
        Count if maze.rules.paths == Paths::Shortest => (LENGTH_FOR_COUNT, Length),
        CostAfterStart => (START_COST, Length),
        // A loop has no start, and as many cells as moves.
        _ if maze.is_loop() => return None,
        // Pairs have a start each, and these mistakes are about a single one.
        _ if maze.has_pairs() => return None,
        Length if is_cost && maze.starts.listed().len() == 1 => (START_COST, CostAfterStart),
        _ if is_cost => return None,
        Length | LengthAndMoves => (CELLS_FOR_MOVES, Cells),
        Cells => (MOVES_FOR_CELLS, Length),
        _ => return None,
    })
}

/// The letter of the move in the opposite direction.
fn opposite(letter: char) -> char {
    "DULRdulr".find(letter).map_or(letter, |at| char::from(b"UDRLudrl"[at]))
}

/// An answer without its letter case, accents, punctuation, spacing and any final `.0`.
fn unformatted(answer: &str) -> String {
    let answer = if answer.contains('.') { answer.trim_end_matches('0') } else { answer };
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, '-' | '!' | '.');
    fold_case_and_accents(answer.trim_end_matches('.')).chars().filter(is_kept).collect()
}
