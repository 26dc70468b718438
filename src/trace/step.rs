//! What the teaching algorithms share: the [`StepBase`] in every picture, the checks of which rules an
//! algorithm can follow, and the maze's moves as plain lists.

use super::settings::Direction;
use crate::engine::Dijkstra;
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Cell, Length, MAX_SIDE, Maze, Measure, Offset, Paths};
use num_bigint::BigUint;

/// The largest board that has steps. Every picture holds a value for each cell.
pub const MAX_TRACED_CELLS: u64 = 10_000;

/// The part of a picture that is the same for every algorithm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct StepBase {
    /// The number of this step, counted from 0.
    #[cfg_attr(feature = "wasm", serde(rename = "step"))]
    pub number: u64,
    /// The number of the last step, once that is known.
    pub last: Option<u64>,
    /// The pseudocode.
    pub code: Vec<&'static str>,
    /// The index of the line that this step carries out.
    pub line: usize,
    pub sentence: String,
    /// The cell being worked on.
    pub cell: Option<Cell>,
    /// The number of paths, on the last step of an algorithm that counts them.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub answer: Option<BigUint>,
}

/// Arranges one value for each cell, given in reading order, into a matrix indexed `[row][column]`.
pub fn in_rows<T: Clone>(maze: &Maze, values: Vec<T>) -> Vec<Vec<T>> {
    values.chunks(maze.board.columns() as usize).map(<[T]>::to_vec).collect()
}

pub fn check_size(maze: &Maze) -> Result<()> {
    if maze.board.area() > MAX_TRACED_CELLS {
        return Err(too_large!("steps are shown on boards of up to {MAX_TRACED_CELLS} cells"));
    }
    Ok(())
}

/// Refuses the rules for which one number per cell is not enough.
pub fn check_memoryless(maze: &Maze, algorithm: &str) -> Result<()> {
    check_has_ends(maze, algorithm)?;
    if maze.has_pairs() {
        return Err(bad_input!(
            "{algorithm} keeps one number for each cell, so it cannot keep the paths of pairs apart; \
             try backtracking over all paths"
        ));
    } else if maze.has_demands() {
        return Err(bad_input!(
            "{algorithm} keeps one number for each cell, so it cannot obey visits, checkpoints or a \
             bound on the moves; try backtracking over all paths"
        ));
    }
    Ok(())
}

/// Refuses the rules under which the best way to a state says nothing about the best path.
pub fn check_searchable(maze: &Maze, algorithm: &str) -> Result<()> {
    check_size(maze)?;
    // A walk's state holds all that its rules need.
    if maze.is_walk() {
        return Ok(());
    }
    check_memoryless(maze, algorithm)?;
    if maze.rules.paths.covers() {
        return Err(bad_input!(
            "{algorithm} looks for a way to a goal, not one that must cover the board; try backtracking"
        ));
    }
    Ok(())
}

/// The name of the simplest search that finds this maze's shortest paths.
pub fn search_for(maze: &Maze) -> &'static str {
    let has_equal_moves = maze.rules.length == Measure::Moves && maze.rules.turn == 0;
    if has_equal_moves { "breadth-first search" } else { "Dijkstra" }
}

/// Refuses walks, for an algorithm that knows only cells. `habit` says why it cannot follow them.
pub fn check_not_walk(maze: &Maze, habit: &str) -> Result<()> {
    if maze.is_walk() {
        return Err(bad_input!(
            "{habit}, but a walk may come back to a cell in another state; try {}",
            search_for(maze)
        ));
    }
    Ok(())
}

/// Refuses loops and longest paths, which no teaching algorithm handles.
pub fn check_has_ends(maze: &Maze, algorithm: &str) -> Result<()> {
    if maze.is_loop() {
        return Err(bad_input!("{algorithm} goes from a start to a goal, and a loop has neither"));
    }
    if maze.rules.paths == Paths::Longest {
        return Err(bad_input!("{algorithm} does not pick out the longest paths; try all paths"));
    }
    Ok(())
}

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

/// How a move by this offset is written in a path, such as `R` or `D2L`.
pub fn letters(maze: &Maze, Offset(down, right): Offset) -> String {
    // Write a path of one move, far enough from row 0 and column 0 that any offset stays positive.
    let [from, to] = [(0, 0), (down, right)].map(|(down, right)| {
        Cell::new(MAX_SIDE.wrapping_add_signed(down), MAX_SIDE.wrapping_add_signed(right))
    });
    maze.path(vec![from, to]).moves
}
