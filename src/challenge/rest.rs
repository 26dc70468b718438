//! What is left of a maze once a path has begun.

use super::replay::length_of;
use crate::Result;
use crate::engine::{Budget, shortest_length};
use crate::puzzle::{Cell, Corners, Ends, Maze, Paths};

/// A maze whose paths are the ways to finish `begun`, a legal walk of one cell or more.
/// There is none where visited cells cannot stand in as walls, since walls would stop a ball or
/// close a corner.
pub fn rest_after(maze: &Maze, begun: &[Cell], budget: Budget) -> Result<Option<Maze>> {
    let (behind, last) = begun.split_at(begun.len() - 1);
    let shortest = maze.paths == Paths::Shortest;
    let has_corners =
        maze.corners != Corners::Cut && maze.moves.offsets().iter().any(|by| by.is_diagonal_step());
    if !shortest && (maze.stride.rolls() || has_corners) {
        return Ok(None);
    }
    // A shortest path never turns back, so it needs no walls behind it.
    let mut rest = with_walls(maze, if shortest { &[] } else { behind })?;
    rest.starts = Ends::List(last.to_vec());
    let possible = match maze.paths {
        Paths::All | Paths::Cover => true,
        Paths::Meet => {
            rest.paths = Paths::Cover;
            !maze.board.open_cells().is_multiple_of(2)
        }
        Paths::Shortest => {
            let whole = shortest_length(&rest, budget)?.map(|left| left + length_of(maze, begun));
            whole == shortest_length(maze, budget)?
        }
    };
    if !possible {
        rest.starts = Ends::List(Vec::new());
    }
    Ok(Some(rest))
}

pub fn with_walls(maze: &Maze, added: &[Cell]) -> Result<Maze> {
    let mut puzzle = maze.normalize();
    puzzle.walls.extend(added);
    Maze::new(&puzzle.into())
}
