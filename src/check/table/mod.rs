//! Finds the first wrong cell in a student's table of ways or of distances.
//!
//! `pasted` cuts the text into cells, and gives each way to lay them over the board. `ways` and
//! `distances` measure how well each of those fits the right table, and this file reports the best.

mod distances;
mod pasted;
mod ways;

use crate::challenge::Asks;
use crate::check::Question;
use crate::check::mistakes::forgetful::has_states;
use crate::error::{Result, bad_input, too_large};
use crate::formats::{check_text_length, quoted};
use crate::judges::Answer;
use crate::puzzle::{Cell, Ends, Maze, Paths, Puzzle};
use crate::trace::{Direction, MAX_TRACED_CELLS};
use crate::wording::{counted, grouped};
use pasted::{Fit, alignments, without_digit_groups};

/// The verdict on a table.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TableCheck {
    pub correct: bool,
    /// The first wrong cell, in the order in which the table is filled.
    pub cell: Option<Cell>,
    /// The student's value for that cell, and the right value.
    pub theirs: Option<String>,
    pub ours: Option<String>,
    pub message: String,
}

/// A table may be filled from either end and may have padding, so it is read in whichever way
/// leaves the fewest wrong cells. If a `direction` is given, the other is used only if it makes the
/// whole table right. The same goes for the other kind of table (ways or distances), unless the
/// question states the kind.
pub fn check_table(
    maze: &Maze,
    question: &Question,
    direction: Option<Direction>,
    text: &str,
) -> Result<TableCheck> {
    if maze.board.area() > MAX_TRACED_CELLS {
        return Err(too_large!("tables are checked on boards of up to {MAX_TRACED_CELLS} cells"));
    }
    if question.form().is_about_regions() {
        return Err(bad_input!("a table of regions cannot be checked; check an answer"));
    }
    if has_states(maze, question) {
        return Err(bad_input!(
            "a walk can be on one cell in several states, so one number for each cell is not enough \
             and there is no table to check; check an answer or a path"
        ));
    }
    if maze.is_loop() || maze.has_demands() || maze.rules.paths == Paths::Longest {
        return Err(bad_input!(
            "one number for each cell cannot answer these rules, so there is no table to check; \
             check an answer or a path"
        ));
    }
    check_text_length(text.len())?;
    // A search that must find every goal does not stop at the nearest, so its goals are removed.
    let maze = match question.form() {
        Answer::GoalsInReach | Answer::FarthestGoal => {
            &Maze::new(&Puzzle { goals: Some(Ends::List(Vec::new())), ..maze.to_puzzle() })?
        }
        _ => maze,
    };
    // `1,716` is one number, unless the table only fits the board with commas as separators.
    let plain = without_digit_groups(text);
    let alignments = alignments(plain.as_deref().unwrap_or(text), &maze.board)
        .or_else(|error| alignments(text, &maze.board).or(Err(error)))?;

    let holds_distances = match (&question.judge, question.asks) {
        (None, Some(asks)) => asks == Asks::Length,
        _ if question.form().is_flood_fill() || question.asks_for_shortest() => true,
        _ => maze.rules.paths == Paths::Shortest || maze.rules.stride.rolls(),
    };
    let check = |holds_distances| check_as(holds_distances, maze, question, direction, &alignments);
    let checked = check(holds_distances);
    let is_kind_stated = question.judge.is_some() || question.asks.is_some();
    if is_kind_stated || checked.as_ref().is_ok_and(|it| it.correct) {
        return checked;
    }
    check(!holds_distances).ok().filter(|it| it.correct).map_or(checked, Ok)
}

fn check_as(
    holds_distances: bool,
    maze: &Maze,
    question: &Question,
    stated: Option<Direction>,
    alignments: &[Vec<&str>],
) -> Result<TableCheck> {
    let has_goals = maze.goals != Ends::List(Vec::new());
    let mut readings = Vec::new();
    for direction in [Direction::FromStart, Direction::ToGoal] {
        let fits = match holds_distances {
            true if direction == Direction::ToGoal && !has_goals => continue,
            true => distances::compare(maze, direction, alignments),
            false => ways::compare(maze, question, direction, alignments)?,
        };
        let is_allowed = !has_goals || stated.is_none_or(|it| it == direction);
        let all = fits.into_iter().zip(alignments).map(|(fit, words)| (fit, words, direction));
        readings.extend(all.filter(|(fit, ..)| is_allowed || fit.wrong_cells == 0));
    }
    let best = readings.into_iter().min_by_key(|(fit, ..)| fit.wrong_cells);
    let (Fit { wrong_cells, first_wrong }, words, direction) =
        best.expect("a direction is allowed");
    let kind = if holds_distances { "distances" } else { "ways" };
    let way = if direction == Direction::FromStart { "from the start" } else { "to the goal" };
    let Some((cell, ours, reason)) = first_wrong else {
        let reach = if holds_distances { ", as far as the search had to go" } else { "" };
        let message = format!("The table of {kind} {way} is right{reach}.");
        return Ok(TableCheck { correct: true, message, ..TableCheck::default() });
    };
    let theirs = words[maze.board.index(cell)];
    let message = format!(
        "Read as {kind} {way}, the table is wrong in {}, first at {}: it has {} for {}. {reason}",
        counted(&wrong_cells, "cell"),
        cell.in_words(),
        quoted(theirs),
        grouped(&ours),
    );
    let (cell, theirs, ours) = (Some(cell), Some(theirs.into()), Some(ours));
    Ok(TableCheck { correct: false, cell, theirs, ours, message })
}
