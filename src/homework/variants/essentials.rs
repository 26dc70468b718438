//! Keeps the point of a maze with keys, breaks or portals. Among walls that are placed at random, a walk
//! can nearly always go round a door, and the variant would be an ordinary maze.

use crate::engine::{Budget, shortest_length};
use crate::error::Result;
use crate::puzzle::{Maze, Puzzle};

/// Each takes away something that a maze may be about.
const REMOVALS: [fn(&mut Puzzle); 4] = [
    |puzzle| puzzle.keys = None,
    |puzzle| puzzle.doors = None,
    |puzzle| puzzle.portals = None,
    |puzzle| puzzle.breaks = puzzle.breaks.map(|breaks| breaks - 1),
];

/// Which of the [`REMOVALS`] change the shortest length of the teacher's maze, and so must change that of
/// every variant.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Essentials([bool; REMOVALS.len()]);

impl Essentials {
    pub fn of(model: &Maze, budget: Budget) -> Result<Essentials> {
        let mut essentials = Essentials::default();
        if model.has_quick_shortest() {
            for (is_essential, remove) in essentials.0.iter_mut().zip(REMOVALS) {
                *is_essential = matters(model, remove, budget)?;
            }
        }
        Ok(essentials)
    }

    pub fn hold_in(self, maze: &Maze, budget: Budget) -> Result<bool> {
        for (is_essential, remove) in self.0.into_iter().zip(REMOVALS) {
            if is_essential && !matters(maze, remove, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn matters(maze: &Maze, remove: fn(&mut Puzzle), budget: Budget) -> Result<bool> {
    let mut puzzle = maze.to_puzzle();
    remove(&mut puzzle);
    let lesser = Maze::new(&puzzle)?;
    Ok(lesser != *maze && shortest_length(&lesser, budget)? != shortest_length(maze, budget)?)
}
