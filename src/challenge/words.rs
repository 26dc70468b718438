//! Pieces of sentences.

use crate::puzzle::{Cell, MAX_SIDE, Maze, Offset};
use std::fmt::Display;

/// `1 path`, `2 paths`.
pub fn counted(number: &dyn Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
    }
}

/// One of the maze's offsets as it stands in a path's moves.
pub fn letters(maze: &Maze, Offset(down, right): Offset) -> String {
    let [from, to] = [(0, 0), (down, right)].map(|(down, right)| {
        Cell::new(MAX_SIDE.wrapping_add_signed(down), MAX_SIDE.wrapping_add_signed(right))
    });
    maze.path(vec![from, to]).moves
}
