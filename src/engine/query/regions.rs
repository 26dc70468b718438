//! Divides the open cells into *regions*: the groups that moves connect, in either direction.

use crate::Result;
use crate::engine::Budget;
use crate::puzzle::Maze;

const PURPOSE: &str = "the regions";
const BYTES_PER_CELL: u64 = 16;

pub struct Regions {
    /// For each cell in reading order, the number of its region, or `None` for a wall. The regions
    /// are numbered from 0, in the order of their first cells.
    pub of_cells: Vec<Option<u32>>,
    /// The number of cells in each region.
    pub sizes: Vec<u32>,
}

/// Only the rules about single moves apply, and goals do not stop a move.
pub fn regions(maze: &Maze, budget: Budget) -> Result<Regions> {
    let board = &maze.board;
    board.check_stored()?;
    budget.spend(board.area() * BYTES_PER_CELL, PURPOSE)?;
    // This is union-find, in which the root of each set is its first cell.
    let (mut parents, mut successors) = (Vec::from_iter(0..board.area() as u32), Vec::new());
    for cell in board.open_cells() {
        maze.moves_ignoring_goals(cell, &mut successors);
        for &next in &successors {
            let [a, b] = [cell, next].map(|it| root_of(&mut parents, board.index(it) as u32));
            parents[a.max(b) as usize] = a.min(b);
        }
    }
    let (mut of_cells, mut sizes) = (Vec::new(), Vec::new());
    for (index, cell) in board.cells().enumerate() {
        let region = match root_of(&mut parents, index as u32) as usize {
            _ if !board.is_open(cell) => None,
            root if root < index => of_cells[root],
            _ => {
                sizes.push(0);
                Some(sizes.len() as u32 - 1)
            }
        };
        region.into_iter().for_each(|it| sizes[it as usize] += 1);
        of_cells.push(region);
    }
    Ok(Regions { of_cells, sizes })
}

/// The root of an item's set in a union-find forest. It halves the way there for the next call.
pub(super) fn root_of(parents: &mut [u32], mut at: u32) -> u32 {
    while parents[at as usize] != at {
        parents[at as usize] = parents[parents[at as usize] as usize];
        at = parents[at as usize];
    }
    at
}
