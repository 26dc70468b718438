//! Checking the output for a file of several cases.

use super::{AnswerCheck, check_answer};
use crate::check::Question;
use crate::check::returned::items;
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::formats::{CLOSING, OPENING};
use crate::formats::{check_text_length, without_bom};
use crate::judges::Answer;
use crate::puzzle::Maze;
use crate::wording::{counted, grouped};

/// Checks the answers to all the cases, and explains the first wrong one. A lone answer is for the
/// case `shown`, and where there is none, that is the error which tells how to choose one.
pub fn check_output(
    cases: &[Maze],
    shown: Result<usize>,
    question: &Question,
    printed: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    check_text_length(printed.len())?;
    let place = *shown.as_ref().unwrap_or(&0);
    let maze = cases.get(place).ok_or_else(|| {
        bad_input!("there is no case at index {place} among {}", counted(&cases.len(), "case"))
    })?;
    if cases.len() == 1 {
        return check_answer(maze, question, printed, budget);
    }
    let printed = without_bom(printed).trim();
    // All the answers must be in one language.
    let question = &question.worded_like(printed.lines().next().unwrap_or_default());
    let is_lone = first_answer(printed, maze, question, budget)?.1.is_empty();
    if shown.is_ok() {
        let alone = check_case(cases, place, question, printed, budget)?;
        if alone.correct || is_lone {
            return Ok(alone);
        }
    }
    let all = check_all(cases, question, printed, budget)?;
    if is_lone && !all.correct { shown.map(|_| all) } else { Ok(all) }
}

fn check_case(
    cases: &[Maze],
    case: usize,
    question: &Question,
    answer: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    let number = grouped(case + 1);
    let checked = check_answer(&cases[case], question, answer, budget)
        .map_err(|error| error.at(&format!("case {number}")))?;
    let message = format!("Case {number}: {}", checked.message);
    Ok(AnswerCheck { case: Some(case), message, ..checked })
}

fn check_all(
    cases: &[Maze],
    question: &Question,
    printed: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    let (mut rest, mut expected) = (printed, Vec::new());
    for (case, maze) in cases.iter().enumerate() {
        if rest.is_empty() && !matches!(question.form(), Answer::AllCells) {
            let message = format!("The output ends before case {}.", grouped(case + 1));
            return Ok(verdict(false, Some(case), question.expected(maze, budget)?, message));
        }
        let answer;
        (answer, rest) = first_answer(rest, maze, question, budget)?;
        match check_case(cases, case, question, answer, budget)? {
            AnswerCheck { correct: true, expected: right, .. } => expected.push(right),
            wrong => return Ok(wrong),
        }
    }
    let more = if rest.is_empty() { "" } else { ", but the output goes on after them" };
    let message = format!("All {} are right{more}.", counted(&cases.len(), "case"));
    Ok(verdict(rest.is_empty(), None, expected.join("\n"), message))
}

fn verdict(correct: bool, case: Option<usize>, expected: String, message: String) -> AnswerCheck {
    AnswerCheck { correct, case, expected, mistakes: Vec::new(), message, evidence: None }
}

/// The answer to this case, with which the text begins, and the rest. It runs until its brackets
/// close and it has the words that its form needs, or says that there is no path.
fn first_answer<'a>(
    text: &'a str,
    maze: &Maze,
    question: &Question,
    budget: Budget,
) -> Result<(&'a str, &'a str)> {
    let (fewest_words, runs_to_line_end) = match question.form() {
        Answer::FirstMatrix | Answer::AnyMatrix => (maze.board.area() as usize, true),
        Answer::LengthAndMoves => (3, true),
        // Nothing parts one case's paths from the next one's, and a case may have none.
        Answer::AllCells => (items(&question.expected(maze, budget)?).count(), true),
        Answer::AllMoves | Answer::NearestTreasure(_) | Answer::FarthestTreasure(_) => (1, true),
        // A person may put spaces in a number, but a judge's one word ends at a space.
        _ => (1, question.judge.is_none()),
    };
    let is_break = |it: char| it == '\n' || (it.is_whitespace() && !runs_to_line_end);
    let (mut end, mut words, mut depth, mut says_none) = (0, 0, 0, false);
    for piece in text.split_inclusive(is_break) {
        if fewest_words == 0 && items(piece).next().is_some() {
            break;
        }
        end += piece.len();
        words += items(piece).count();
        depth += piece.matches(OPENING).count() as isize - piece.matches(CLOSING).count() as isize;
        says_none |= items(piece).any(|word| word == "-1" || word.eq_ignore_ascii_case("NO"));
        // With no words, it is an empty list.
        if depth <= 0 && (words >= fewest_words || words == 0 || says_none) {
            break;
        }
    }
    Ok((&text[..end], text[end..].trim_start()))
}
