//! Finding the first cell at which a student's table goes wrong.

use super::comparison::Comparison;
use super::grouping::ungrouped_table;
use super::{distances, pasted, ways};
use crate::challenge::Asks;
use crate::check::Question;
use crate::error::{Result, bad_input, too_large};
use crate::formats::{check_text_length, quoted};
use crate::judges::Answer;
use crate::puzzle::{Cell, Ends, Maze, Paths, Puzzle};
use crate::trace::{Direction, MAX_TRACED_CELLS};
use crate::wording::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCheck {
    /// `None` if the table is right.
    pub difference: Option<Difference>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub cell: Cell,
    pub theirs: String,
    pub ours: String,
}

/// Their table may run either way and have padding, so it is read in the way that suits it best.
/// If a direction is given, the other is taken only where it makes the table right. So is the
/// other kind of table, ways or distances, unless the question says which it is.
pub fn check_table(
    maze: &Maze,
    question: &Question,
    direction: Option<Direction>,
    text: &str,
) -> Result<TableCheck> {
    if maze.board.area() > MAX_TRACED_CELLS {
        return Err(too_large!("tables are checked on boards of up to {MAX_TRACED_CELLS} cells"));
    }
    if maze.is_loop() || maze.has_demands() || maze.rules.paths == Paths::Longest {
        return Err(bad_input!(
            "one number for each cell cannot answer these rules, so there is no table to check; \
             check an answer or a path"
        ));
    }
    check_text_length(text.len())?;
    // A search for every goal does not stop at the nearest.
    let goalless;
    let maze = match question.form() {
        Answer::GoalsInReach | Answer::FarthestTreasure(_) => {
            let goals = Some(Ends::List(Vec::new()));
            goalless = Maze::new(&Puzzle { goals, ..maze.to_puzzle() })?;
            &goalless
        }
        _ => maze,
    };
    // Commas may group digits or part cells, and the board's size tells which.
    let plain = ungrouped_table(text);
    let alignments = pasted::alignments(plain.as_deref().unwrap_or(text), &maze.board)
        .or_else(|error| pasted::alignments(text, &maze.board).or(Err(error)))?;

    let holds_distances = match (question.judge, question.asks) {
        (None, Some(asks)) => asks == Asks::Length,
        _ => maze.rules.paths == Paths::Shortest || maze.rules.stride.rolls(),
    };
    let check = |holds_distances| check_as(holds_distances, maze, question, direction, &alignments);
    let is_right = |checked: &TableCheck| checked.difference.is_none();
    let checked = check(holds_distances);
    if question.judge.is_some() || question.asks.is_some() || checked.as_ref().is_ok_and(is_right) {
        return checked;
    }
    check(!holds_distances).ok().filter(is_right).map_or(checked, Ok)
}

fn check_as(
    holds_distances: bool,
    maze: &Maze,
    question: &Question,
    direction: Option<Direction>,
    alignments: &[Vec<&str>],
) -> Result<TableCheck> {
    let has_goals = maze.goals != Ends::List(Vec::new());
    let direction = direction.filter(|_| has_goals);
    let mut best: Option<(Comparison, &[&str], &str)> = None;
    for (way, name) in
        [(Direction::FromStart, "from the start"), (Direction::ToGoal, "to the goal")]
    {
        let comparisons = match holds_distances {
            true if way == Direction::ToGoal && !has_goals => continue,
            true => distances::compare(maze, way, alignments),
            false => ways::compare(maze, question, way, alignments)?,
        };
        for (it, theirs) in comparisons.into_iter().zip(alignments) {
            let is_allowed = it.wrong == 0 || direction.is_none_or(|given| given == way);
            if is_allowed && best.as_ref().is_none_or(|(best, ..)| it.wrong < best.wrong) {
                best = Some((it, theirs, name));
            }
        }
    }
    let (Comparison { wrong, first }, theirs, way) = best.expect("one direction is allowed");
    let kind = if holds_distances { "distances" } else { "ways" };
    let Some((cell, ours, reason)) = first else {
        let reach = if holds_distances { ", as far as the search had to go" } else { "" };
        let message = format!("The table of {kind} {way} is right{reach}.");
        return Ok(TableCheck { difference: None, message });
    };
    let theirs = theirs[maze.board.index(cell)];
    let message = format!(
        "Read as {kind} {way}, the table is wrong in {}, first at {}: it has {} for {}. {reason}",
        counted(&wrong, "cell"),
        cell.in_words(),
        quoted(theirs),
        grouped(&ours),
    );
    Ok(TableCheck { difference: Some(Difference { cell, theirs: theirs.into(), ours }), message })
}
