//! What the algorithms share.

use super::settings::Direction;
use crate::engine::Dijkstra;
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Cell, Length, Maze, Measure, Paths};
use num_bigint::BigUint;

/// Every picture holds a value for each cell.
pub const MAX_TRACED_CELLS: u64 = 10_000;

/// What the pictures of all the algorithms have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub number: u64,
    /// The number of the last step, once that is known.
    pub last: Option<u64>,
    /// The pseudocode, and which of its lines this step carries out.
    pub code: &'static [&'static str],
    pub line: usize,
    pub sentence: String,
    /// The cell being worked on.
    pub cell: Option<Cell>,
    /// The number of paths, on the last step of an algorithm that counts them.
    pub answer: Option<BigUint>,
}

pub fn check_size(maze: &Maze) -> Result<()> {
    if maze.board.area() > MAX_TRACED_CELLS {
        return Err(too_large!("steps are shown on boards of up to {MAX_TRACED_CELLS} cells"));
    }
    Ok(())
}

/// Refuses the rules that need more of an algorithm than one number for each cell.
pub fn check_memoryless(maze: &Maze, algorithm: &str) -> Result<()> {
    check_has_ends(maze, algorithm)?;
    if maze.has_demands() {
        return Err(bad_input!(
            "{algorithm} keeps one number for each cell, so it cannot heed visits, checkpoints or a \
             bound on the moves; try backtracking over all paths"
        ));
    }
    Ok(())
}

/// Refuses the rules under which the best way to a cell tells nothing of the best path.
pub fn check_searchable(maze: &Maze, algorithm: &str) -> Result<()> {
    check_size(maze)?;
    check_memoryless(maze, algorithm)?;
    if maze.rules.paths.covers() {
        return Err(bad_input!(
            "{algorithm} looks for a way to a goal, not one that must cover the board; try backtracking"
        ));
    }
    Ok(())
}

/// The plainest search that finds the shortest paths.
pub fn search_for(maze: &Maze) -> &'static str {
    if maze.rules.length == Measure::Moves { "breadth-first search" } else { "Dijkstra" }
}

/// Refuses the rules that no algorithm here follows.
pub fn check_has_ends(maze: &Maze, algorithm: &str) -> Result<()> {
    if maze.is_loop() {
        return Err(bad_input!("{algorithm} goes from a start to a goal, and a loop has neither"));
    }
    if maze.rules.paths == Paths::Longest {
        return Err(bad_input!("{algorithm} does not pick out the longest paths; try all paths"));
    }
    Ok(())
}

/// The cells one move from each cell, in reading order. None leave a wall.
pub fn successors_by_cell(maze: &Maze) -> Vec<Vec<Cell>> {
    let landings_from =
        |cell| if maze.board.is_open(cell) { maze.successors(cell) } else { Vec::new() };
    maze.board.cells().map(landings_from).collect()
}

/// For each cell, the cells that lead to it.
pub fn predecessors(maze: &Maze, successors: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let mut predecessors = vec![Vec::new(); successors.len()];
    for (from, successors) in maze.board.cells().zip(successors) {
        successors.iter().for_each(|&to| predecessors[maze.board.index(to)].push(from));
    }
    predecessors
}

/// A cell's distance with its own cost, and the cell before it on a shortest way.
pub type Reached = Option<(Length, Option<Cell>)>;

/// Every cell's distance, where the engines stop at the nearest goal and search only forwards.
pub fn shortest_path_counts(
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
