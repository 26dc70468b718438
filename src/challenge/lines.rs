//! A player's lines on a maze with pairs: drawing one over the others, and judging them all.
//!
//! There is at most one line for each pair. They come in any order, and each begins on either cell
//! of its pair.

use super::{Route, replay};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Fault, Maze};
use crate::wording::{counted, grouped};
use rustc_hash::FxHashSet;

const NO_BEGINNING: &str = "Begin on a numbered cell.";

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LinesVerdict {
    /// Whether every line obeys the rules about moves, and no two share a cell.
    pub legal: bool,
    /// How many lines join their pairs.
    pub joined: usize,
    /// How many cells are on the lines that have made a move.
    pub filled: usize,
    /// Whether the lines are one of the puzzle's solutions.
    pub solved: bool,
    pub message: String,
}

/// The lines after `line` is drawn, with it last. It replaces its pair's line, and any other line
/// ends before the first cell that `line` takes. One that is left without a move is dropped.
pub fn draw_line(maze: &Maze, lines: &[Vec<Cell>], line: &[Cell]) -> Result<Vec<Vec<Cell>>> {
    let pair_of = |line: &[Cell]| Some(beginning_of(maze, line)?.0);
    let pair = pair_of(line).ok_or_else(|| bad_input!("the line must begin on a pair's cell"))?;
    let taken: FxHashSet<_> = line.iter().collect();
    let others = lines.iter().filter(|other| pair_of(other) != Some(pair));
    let cut =
        others.map(|it| Vec::from_iter(it.iter().take_while(|at| !taken.contains(at)).copied()));
    Ok(cut.filter(|other| other.len() > 1).chain([line.to_vec()]).collect())
}

/// Judges the lines. The message says why they are illegal, or what is still missing.
pub fn check_lines(maze: &Maze, lines: &[Vec<Cell>], budget: Budget) -> Result<LinesVerdict> {
    if !maze.has_pairs() {
        return Err(bad_input!("the puzzle has no `pairs` to draw lines between"));
    }
    let mut joining: Vec<_> = lines.iter().filter_map(|line| as_joined(maze, line)).collect();
    let (joined, pairs) = (joining.len(), maze.board.pairs().len());
    let filled = lines.iter().map(Vec::len).filter(|&cells| cells > 1).sum();
    let verdict = |legal, solved, message| LinesVerdict { legal, joined, filled, solved, message };
    if let Err(message) = check_moves(maze, lines) {
        return Ok(verdict(false, false, message));
    }
    if joined < pairs {
        let message = format!("{} still to join.", counted(&(pairs - joined), "pair"));
        return Ok(verdict(true, false, message));
    }
    joining.sort_by_key(|&(pair, _)| pair);
    let solution = joining.into_iter().flat_map(|(_, cells)| cells).collect();
    let whole = replay(maze, &Route::Drawn(solution), budget)?;
    Ok(verdict(true, whole.solved, whole.message))
}

/// The pair that a line begins on, and which of its two cells that is.
pub(super) fn beginning_of(maze: &Maze, line: &[Cell]) -> Option<(usize, usize)> {
    maze.board.pair_end(*line.first()?)
}

/// If the line joins its pair, that pair's index, and the line from its first cell to its second.
fn as_joined(maze: &Maze, line: &[Cell]) -> Option<(usize, Vec<Cell>)> {
    let (pair, end) = beginning_of(maze, line)?;
    (maze.board.pair_end(*line.last()?)? == (pair, 1 - end)).then(|| match end {
        0 => (pair, line.to_vec()),
        _ => (pair, line.iter().rev().copied().collect()),
    })
}

/// Fails with the reason for the first cell that may not be where it is.
fn check_moves(maze: &Maze, lines: &[Vec<Cell>]) -> Result<(), String> {
    let (mut begun, mut taken) = (FxHashSet::default(), FxHashSet::default());
    for line in lines {
        let (pair, end) = beginning_of(maze, line).ok_or(NO_BEGINNING)?;
        let number = grouped(pair + 1);
        if !begun.insert(pair) {
            return Err(format!("Pair {number} has two lines."));
        }
        if !maze.board.is_open(line[0]) {
            return Err(Fault::OnWall.for_player(maze));
        }
        taken.insert(line[0]);
        for (&from, &to) in line.iter().zip(&line[1..]) {
            if maze.board.pair_end(from) == Some((pair, 1 - end)) {
                return Err(format!("Pair {number} is already joined."));
            }
            check_move(maze, from, to, end == 1)?;
            if let Some((other, _)) = maze.board.pair_end(to).filter(|it| it.0 != pair) {
                return Err(format!(
                    "Line {number} cannot pass through number {}.",
                    grouped(other + 1)
                ));
            }
            if !taken.insert(to) {
                return Err("A cell can be used only once.".into());
            }
        }
    }
    Ok(())
}

/// A line that is drawn from its pair's second cell runs `backwards`, which matters if moves are one-way.
fn check_move(maze: &Maze, from: Cell, to: Cell, backwards: bool) -> Result<(), String> {
    if !maze.board.contains(to) {
        return Err(Fault::OffBoard.for_player(maze));
    }
    let is_move =
        |from, to| maze.board.is_open(from) && maze.successors_ignoring_goals(from).contains(&to);
    let is_allowed = if backwards { is_move(to, from) } else { is_move(from, to) };
    if is_allowed {
        Ok(())
    } else if is_move(from, to) {
        Err("That move is one-way, and this line runs the other way. Begin at its other end."
            .into())
    } else {
        Err(Fault::NoMove(from, to).for_player(maze))
    }
}
