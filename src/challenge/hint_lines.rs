//! Hints for someone who is joining pairs: which line to shorten or to extend, and why.

use super::completion::{Completer, Solution};
use super::deduce::{Reason, easiest_step, why_stuck};
use super::lines::{beginning_of, check_lines};
use crate::engine::{Budget, why_pathless};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze};
use crate::wording::counted;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LineHint {
    /// The line to draw in place of its pair's line. There is none if the puzzle is solved, or has no
    /// solution.
    pub line: Option<Vec<Cell>>,
    pub message: String,
    pub reason: Option<Reason>,
}

/// Shortens a line that has gone wrong, or else extends the one that is easiest to work out. The
/// lines must be legal.
pub fn hint_lines(maze: &Maze, lines: &[Vec<Cell>], budget: Budget) -> Result<LineHint> {
    let only_words = |message| Ok(LineHint { line: None, message, reason: None });
    let verdict = check_lines(maze, lines, budget)?;
    if !verdict.legal {
        return Err(bad_input!("the lines break the rules: {}", verdict.message));
    }
    if verdict.solved {
        return only_words("The puzzle is solved.".into());
    }
    let lines = Vec::from_iter(lines.iter().map(Vec::as_slice).filter(|line| line.len() > 1));
    let completer = Completer::new(maze, budget)?;
    if let Some(solution) = completer.complete(&lines)? {
        return Ok(extended(maze, &lines, &solution));
    }
    match completer.complete(&[])? {
        Some(solution) => shortened(maze, &lines, solution, &completer),
        None => only_words(why_pathless(maze, budget)?.sentence),
    }
}

/// Takes back as little as it can of the first line that does not go with those before it.
fn shortened(
    maze: &Maze,
    lines: &[&[Cell]],
    mut solution: Solution,
    completer: &Completer,
) -> Result<LineHint> {
    // All the lines together are known to fail, so if no other is wrong, the last one is.
    let mut wrong = 0;
    while wrong + 1 < lines.len() {
        if !solution.has(lines[wrong]) {
            let Some(found) = completer.complete(&lines[..=wrong])? else { break };
            solution = found;
        }
        wrong += 1;
    }
    // If a beginning cannot be completed, neither can a longer one, so binary search applies.
    let line = lines[wrong];
    let (mut good, mut bad) = (1, line.len());
    while bad - good > 1 {
        let tried = (good + bad) / 2;
        match completer.complete(&[&lines[..wrong], &[&line[..tried]]].concat())? {
            Some(found) => (good, solution) = (tried, found),
            None => bad = tried,
        }
    }

    let step = [line[good - 1], line[good]];
    let right = lines.iter().copied().filter(|&it| it != line && solution.has(it));
    let going = format!("Going {} from there", way_of(step));
    let mut reason = why_stuck(maze, &Vec::from_iter(right.chain([&line[..=good]])), &going)
        .unwrap_or_else(|| {
            Reason::plain(match completer.is_exact {
                true => format!("{going} leads to no solution."),
                false => "A search found a solution in which it goes another way.".into(),
            })
        });
    reason.barred.push(step);
    let (number, moves) = (number_of(maze, line), counted(&(line.len() - good), "move"));
    let message = match completer.is_exact {
        true => format!("Line {number} went wrong, so it is shortened by {moves}."),
        false => format!("Line {number} is shortened by {moves}."),
    };
    Ok(LineHint { line: Some(line[..good].to_vec()), message, reason: Some(reason) })
}

/// Extends one of the lines, or begins a new one, along a `solution` that has them all.
fn extended(maze: &Maze, lines: &[&[Cell]], solution: &Solution) -> LineHint {
    // The latest line comes first, so that among equally easy hints, one goes on where the player is.
    let mut open = Vec::from_iter(lines.iter().rev().copied());
    open.retain(|line| line.len() < solution.line_from(line[0]).len());
    for pair in maze.board.pairs() {
        if !lines.iter().any(|line| pair.contains(&line[0])) {
            open.extend(pair.chunks(1));
        }
    }
    let heads = Vec::from_iter(open.iter().map(|line| line[line.len() - 1]));
    let by_reasoning = || {
        let (head, reason) = easiest_step(maze, lines, &heads)?;
        Some((heads.iter().position(|&it| it == head)?, reason))
    };
    let plain = |text: &str| Reason::plain(text.into());
    let (chosen, reason) = (open.iter().position(|line| has_one_way(maze, lines, line)))
        .map(|chosen| (chosen, plain("It has no other way to go.")))
        .or_else(by_reasoning)
        .unwrap_or_else(|| (0, plain("A search shows that the puzzle can be finished that way.")));

    let mut line = solution.line_from(open[chosen][0]);
    let (drawn, whole) = (open[chosen].len(), line.len());
    let choice = (drawn + 1..whole).find(|&cells| !has_one_way(maze, lines, &line[..cells]));
    line.truncate(choice.unwrap_or(whole));
    let (number, way) = (number_of(maze, &line), way_of([line[drawn - 1], line[drawn]]));
    let then = match (line.len() - drawn, choice) {
        (1, Some(_)) => "",
        (1, None) => ", which joins its pair",
        (_, Some(_)) => ", and on until it has a choice",
        (_, None) => ", and on to its other end",
    };
    let message = format!("Line {number} goes {way}{then}.");
    LineHint { line: Some(line), message, reason: Some(reason) }
}

/// Whether the rules about moves leave `line` only one cell to go on to.
fn has_one_way(maze: &Maze, lines: &[&[Cell]], line: &[Cell]) -> bool {
    let Some((pair, end)) = beginning_of(maze, line) else { return false };
    let is_free = |cell: &&Cell| {
        maze.board.pair_end(**cell).is_none_or(|it| it.0 == pair)
            && !lines.iter().chain([&line]).any(|line| line.contains(cell))
    };
    let ways = maze.successors_ignoring_goals(line[line.len() - 1]);
    // A line from a pair's second cell runs backwards, so its ways may be other than these.
    (end == 0 || maze.has_reversible_steps()) && ways.iter().filter(is_free).count() == 1
}

fn number_of(maze: &Maze, line: &[Cell]) -> usize {
    beginning_of(maze, line).map_or(0, |(pair, _)| pair + 1)
}

/// `left`, or `to row 2, column 5` for a move that has no such name.
fn way_of([from, to]: [Cell; 2]) -> String {
    from.offset_to(to).in_words().map_or_else(|| format!("to {}", to.in_words()), String::from)
}
