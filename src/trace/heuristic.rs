//! Guesses at the length still to go, and the truth that they are held against.

use super::amount::Amount;
use super::settings::{Direction, Heuristic, Weight};
use super::step::{Reached, shortest_path_counts};
use crate::puzzle::{Cell, Length, Maze, Measure, Offset, Stride};

/// The heuristics that suit the moves. The first overestimates only where a cell costs nothing.
pub fn suited(maze: &Maze) -> &'static [Heuristic] {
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

/// Each cell's h, in reading order.
pub fn guesses(maze: &Maze, successors: &[Vec<Cell>], heuristic: Heuristic) -> Vec<Amount> {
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
            Heuristic::Octile => return Measure::Distance.between(from, to).into(),
            Heuristic::Chebyshev => 100 * rows.max(columns),
            Heuristic::Euclidean => (10_000 * (rows * rows + columns * columns)).isqrt(),
            Heuristic::Leaps => 100 * (rows + columns).div_ceil(longest),
            Heuristic::Zero => 0,
        })
    };
    let goals = maze.open_goals();
    // Where every cell is a goal, trying them all would take long.
    let nearest = |cell| match maze.is_goal(cell) || !maze.board.is_open(cell) {
        true => None,
        false => goals.iter().map(|&goal| guess(cell, goal)).min(),
    };
    maze.board.cells().map(|cell| nearest(cell).unwrap_or_default()).collect()
}

fn gap(from: Cell, to: Cell) -> (u64, u64) {
    (from.row.abs_diff(to.row).into(), from.column.abs_diff(to.column).into())
}

/// The least length from each cell to a goal, without the cell's own cost. It is what h guesses.
pub struct Truth(Vec<Option<Amount>>);

impl Truth {
    pub fn new(maze: &Maze, successors: &[Vec<Cell>]) -> Truth {
        let reached = shortest_path_counts(maze, successors, Direction::ToGoal, &maze.open_goals());
        let rest = |(cell, reached): (Cell, Reached)| {
            let (span, _) = reached?;
            Some(Length { straight: span.straight - u64::from(maze.cost(cell)), ..span }.into())
        };
        Truth(maze.board.cells().zip(reached).map(rest).collect())
    }

    /// The length of the best path.
    pub fn least(&self, maze: &Maze) -> Option<Amount> {
        let from = |start| Some(Amount::cost_of(maze, start) + self.0[maze.board.index(start)]?);
        maze.open_starts().into_iter().filter_map(from).min()
    }

    /// The index of the first cell whose weighted guess is too high, that guess, and the truth.
    pub fn overestimate(&self, h: &[Amount], weight: Weight) -> Option<(u32, Amount, Amount)> {
        let cells = (0..).zip(h).zip(&self.0);
        cells
            .filter_map(|((index, h), &truth)| Some((index, h.times(weight), truth?)))
            .find(|(_, guess, truth)| guess > truth)
    }
}
