//! A maze's moves as plain lists, one for each cell, and the shortest ways along them.

use super::settings::Direction;
use crate::engine::Dijkstra;
use crate::puzzle::{Cell, Length, Maze};

/// The successors of each cell, in reading order. A wall has none.
pub fn successors_by_cell(maze: &Maze) -> Vec<Vec<Cell>> {
    let successors_of =
        |cell| if maze.board.is_open(cell) { maze.successors(cell) } else { Vec::new() };
    maze.board.cells().map(successors_of).collect()
}

/// For each cell, the cells that lead to it.
pub fn predecessors(maze: &Maze, successors: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut predecessors = vec![Vec::new(); successors.len()];
    for (from, successors) in maze.board.cells().zip(successors) {
        successors.iter().for_each(|&to| predecessors[maze.board.index(to)].push(from));
    }
    predecessors
}

/// A cell's distance, which includes its own cost, and the cell before it on a shortest way.
pub type Reached = Option<(Length, Option<Cell>)>;

/// Dijkstra's algorithm from `seeds`, along the moves or against them. Unlike the search in
/// `engine`, it covers the whole board and records each cell's parent.
pub fn shortest_path_tree(
    maze: &Maze,
    successors: &[Vec<Cell>],
    direction: Direction,
    seeds: &[Cell],
) -> Vec<Reached> {
    let board = &maze.board;
    let links =
        if direction == Direction::ToGoal { &predecessors(maze, successors) } else { successors };
    let (mut search, mut before) = (Dijkstra::new(links.len()), vec![None; links.len()]);
    for &seed in seeds {
        search.offer(board.index(seed) as u32, maze.length_of(&[seed]));
    }
    while let Some((index, so_far)) = search.take() {
        let near = board.cell_at(index);
        for &far in &links[index as usize] {
            if search.offer(board.index(far) as u32, so_far + maze.move_length(near, far)) {
                before[board.index(far)] = Some(near);
            }
        }
    }
    (0..).zip(before).map(|(index, before)| Some((search.distance(index)?, before))).collect()
}
