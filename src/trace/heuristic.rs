//! The heuristics of greedy search and A*, and the true distances that show whether one overestimates.

use super::amount::Amount;
use super::settings::{Direction, Heuristic, Weight};
use super::step::{Reached, shortest_path_tree};
use crate::puzzle::{Cell, Length, Maze, Measure, Offset, Stride};

/// The heuristics that suit the maze's moves. The first never overestimates, unless a cell costs
/// nothing.
pub fn suitable_heuristics(maze: &Maze) -> &'static [Heuristic] {
    use Heuristic::*;
    let all = |holds: fn(Offset) -> bool| maze.rules.moves.offsets().iter().all(|&by| holds(by));
    let steps = maze.rules.stride == Stride::Step;
    let by_distance = maze.rules.length == Measure::Distance;
    if (steps || by_distance) && all(Offset::is_side_step) {
        &[Manhattan, Euclidean, Chebyshev, Zero]
    } else if by_distance {
        &[Octile, Euclidean, Chebyshev, Manhattan, Zero]
    } else if steps && all(|by| by.is_side_step() || by.is_diagonal_step()) {
        &[Chebyshev, Euclidean, Manhattan, Zero]
    } else {
        &[Leaps, Manhattan, Zero]
    }
}

/// Each cell's h, in reading order: the estimate of its distance to the nearest goal.
pub fn heuristic_values(
    maze: &Maze,
    successors: &[Vec<Cell>],
    heuristic: Heuristic,
) -> Vec<Amount> {
    let mut longest = 1;
    for (from, successors) in maze.board.cells().zip(successors) {
        for &to in successors {
            let (rows, columns) = gap(from, to);
            longest = longest.max(rows + columns);
        }
    }
    let guess = |from, to| {
        let (rows, columns) = gap(from, to);
        Amount::hundredths(match heuristic {
            Heuristic::Manhattan => 100 * (rows + columns),
            Heuristic::Octile => return Measure::Distance.between(from, to, false).into(),
            Heuristic::Chebyshev => 100 * rows.max(columns),
            Heuristic::Euclidean => (10_000 * (rows * rows + columns * columns)).isqrt(),
            Heuristic::Leaps => 100 * (rows + columns).div_ceil(longest),
            Heuristic::Zero => 0,
        })
    };
    let goals = maze.open_goals();
    // A goal's h is 0. Skipping goals also saves quadratic time when every cell is one.
    let nearest = |cell| match maze.is_goal(cell) || !maze.board.is_open(cell) {
        true => None,
        false => goals.iter().map(|&goal| guess(cell, goal)).min(),
    };
    maze.board.cells().map(|cell| nearest(cell).unwrap_or_default()).collect()
}

fn gap(from: Cell, to: Cell) -> (u64, u64) {
    (from.row.abs_diff(to.row).into(), from.column.abs_diff(to.column).into())
}

/// The least length from each cell to a goal, without the cell's own cost. This is what h estimates.
pub struct TrueDistances(Vec<Option<Amount>>);

impl TrueDistances {
    pub fn new(maze: &Maze, successors: &[Vec<Cell>]) -> TrueDistances {
        let reached = shortest_path_tree(maze, successors, Direction::ToGoal, &maze.open_goals());
        let rest = |(cell, reached): (Cell, Reached)| {
            let (length, _) = reached?;
            Some(Length { straight: length.straight - u64::from(maze.cost(cell)), ..length }.into())
        };
        TrueDistances(maze.board.cells().zip(reached).map(rest).collect())
    }

    /// The length of a shortest path.
    pub fn least(&self, maze: &Maze) -> Option<Amount> {
        let from = |start| Some(Amount::cost_of(maze, start) + self.0[maze.board.index(start)]?);
        maze.open_starts().into_iter().filter_map(from).min()
    }

    /// The first cell whose weighted h is too high: its index, that h, and its true distance.
    pub fn overestimate(&self, h: &[Amount], weight: Weight) -> Option<(u32, Amount, Amount)> {
        let cells = (0..).zip(h).zip(&self.0);
        cells
            .filter_map(|((index, h), &truth)| Some((index, h.times(weight), truth?)))
            .find(|(_, guess, truth)| guess > truth)
    }
}
