//! A breadth-first search that marks a cell only when it takes it from the queue. Its distances are right,
//! but a cell joins the queue once for each shortest way to it. So it is very slow on an open board, and
//! it counts too many cells.

use crate::check::Question;
use crate::judges::Answer;
use crate::puzzle::{Maze, Measure};
use crate::trace::MAX_TRACED_CELLS;
use std::collections::VecDeque;

/// A search with this many entries, on a board of far fewer cells, has clearly gone wrong.
const MAX_ENTRIES: usize = 300_000;

/// The search that is tried here marks cells, so it says nothing about one that marks the states of a walk.
pub fn applies(maze: &Maze) -> bool {
    maze.board.area() <= MAX_TRACED_CELLS && !maze.is_walk()
}

/// Whether this mistake would make a program very slow on the maze.
pub fn is_slowed(maze: &Maze, question: &Question) -> bool {
    let form = question.form();
    let is_searched =
        question.asks_for_shortest() || form == Answer::Reachable || form.is_flood_fill();
    is_searched
        && maze.rules.length == Measure::Moves
        && applies(maze)
        && most_entries(maze, form).is_none()
}

/// The entries in the queue of the one search from the starts, or the most in any region's search.
/// Returns `None` if there are too many to count.
pub fn most_entries(maze: &Maze, form: Answer) -> Option<usize> {
    let board = &maze.board;
    let searches = match form.is_about_regions() {
        true => board.open_cells().map(|cell| vec![cell]).collect(),
        false => vec![maze.open_starts()],
    };
    let (mut is_marked, mut most, mut successors) =
        (vec![false; board.area() as usize], 0, Vec::new());
    for starts in searches {
        let (mut queue, mut entries) = (VecDeque::from(starts), 0);
        queue.retain(|&cell| !is_marked[board.index(cell)]);
        while let Some(cell) = queue.pop_front() {
            (is_marked[board.index(cell)], entries) = (true, entries + 1);
            if entries > MAX_ENTRIES {
                return None;
            }
            maze.moves_ignoring_goals(cell, &mut successors);
            queue.extend(successors.iter().filter(|&&next| !is_marked[board.index(next)]));
        }
        most = most.max(entries);
    }
    Some(most)
}
