//! Checking what a program printed, by working the answer out again under each mistake.

use crate::check::Question;
use crate::check::mistakes::{Attempt, Evidence, Mistake, Theory};
use crate::check::question::{path_in, path_in_matrix};
use crate::check::returned::as_printed;
use crate::engine::Budget;
use crate::error::{Error, Result, bad_input};
use crate::formats::{check_text_length, without_bom};
use crate::judges::Answer;
use crate::number::{Numeral, ungrouped};
use crate::puzzle::Maze;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AnswerCheck {
    pub correct: bool,
    /// Which of several cases this is about, counted from 0, unless it is about them all.
    pub case: Option<usize>,
    pub expected: String,
    /// All that would give this answer.
    pub mistakes: Vec<Mistake>,
    pub message: String,
    /// Where on the board the first of them shows.
    pub evidence: Option<Evidence>,
}

/// Checks an answer as a person gives it: as it is printed, or as a function returns it.
pub fn check_answer(
    maze: &Maze,
    question: &Question,
    answer: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    check_text_length(answer.len())?;
    let answer = without_bom(answer).trim();
    if answer.is_empty() && !matches!(question.form(), Answer::AllCells) {
        return Err(bad_input!("the answer is empty: give what the program printed"));
    }
    let Some(judge) = question.judge else { return check_typed(maze, question, answer, budget) };
    let printed = as_printed(judge.answer, answer);
    check_printed(maze, question, printed.as_deref().unwrap_or(answer), budget)
}

/// With no judge to set its form, a number is right if any of its readings is, as `8.512` for 8512.
fn check_typed(
    maze: &Maze,
    question: &Question,
    typed: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    let expected = question.expected(maze, budget)?;
    let readings = Numeral::readings(typed);
    let mut wholes = readings.iter().filter_map(|it| Some(it.whole()?.to_string()));
    let plain = wholes.find(|whole| whole == expected.trim()).or_else(|| ungrouped(typed, '.'));
    let printed = plain.as_deref().unwrap_or(typed);
    Ok(diagnose(&Attempt::new(maze, question, [&expected, printed], budget), &[]))
}

/// Checks an output as a judge does, for which only the spacing may differ.
pub fn check_printed(
    maze: &Maze,
    question: &Question,
    printed: &str,
    budget: Budget,
) -> Result<AnswerCheck> {
    let question = &question.worded_like(printed);
    let expected = question.expected(maze, budget)?;
    Ok(diagnose(&Attempt::new(maze, question, [&expected, printed], budget), &[]))
}

/// Names each mistake that explains an attempt, and all the `others` of the same program too.
pub fn diagnose(attempt: &Attempt, others: &[Attempt]) -> AnswerCheck {
    let mut checked = AnswerCheck {
        correct: attempt.is_right,
        case: None,
        expected: attempt.expected.into(),
        mistakes: Vec::new(),
        message: "That is right.".into(),
        evidence: None,
    };
    if checked.correct {
        return checked;
    }
    let (found, mut skipped) = (&mut checked.mistakes, Vec::new());
    for theory in Theory::all(attempt.maze, attempt.question) {
        let mistake = theory.mistake;
        if found.contains(&mistake) {
            continue;
        }
        match theory.explains(attempt) {
            Ok(true) if !others.iter().any(|other| theory.is_refuted_by(other)) => {
                found.push(mistake);
                checked.evidence = checked.evidence.or_else(|| Evidence::of(&theory, attempt));
            }
            Err(Error::TooLarge(_)) if !skipped.contains(&mistake) => skipped.push(mistake),
            _ => {}
        }
    }
    skipped.retain(|mistake| !found.contains(mistake));
    checked.message = explain(attempt, found, &skipped, others.is_empty());
    checked
}

fn explain(attempt: &Attempt, found: &[Mistake], skipped: &[Mistake], is_alone: bool) -> String {
    let mut message = String::from("That is not the answer. ");
    let replayed = match attempt.question.form() {
        Answer::LengthAndMoves => path_in(attempt.printed, attempt.maze, attempt.budget),
        Answer::AnyMatrix => path_in_matrix(attempt.printed, attempt.maze),
        _ => None,
    };
    if let Some(Err(fault)) = replayed {
        message += &(fault + " ");
    }
    let (it, they) = match is_alone {
        true => ("it", "It is"),
        false => ("it and your other answers", "It and your other answers are"),
    };
    message += &match found {
        [] => format!("None of the usual mistakes that were tried gives {it}."),
        [only] => format!("{they} consistent with {}.", only.label),
        _ => format!("{they} consistent with each of: {}.", labels(found)),
    };
    if !skipped.is_empty() {
        message += &format!(" Skipped as too large to work out: {}.", labels(skipped));
    }
    message
}

fn labels(mistakes: &[Mistake]) -> String {
    let labels: Vec<String> = mistakes.iter().map(|mistake| mistake.label.into()).collect();
    labels.join("; ")
}
