//! The heuristics of greedy search and A*, and the true distances that show whether one overestimates.

use super::amount::Amount;
use super::settings::{Heuristic, Weight};
use super::state_graph::{State, StateGraph};
use crate::engine::Dijkstra;
use crate::puzzle::{Cell, Length, Maze, Measure, Offset, Stride};

/// The heuristics that suit the maze's moves. The first never overestimates, unless a cell costs
/// nothing or a portal is a short cut.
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

/// Each state's h: the estimate of the distance from its cell to the nearest goal.
pub fn heuristic_values(graph: &StateGraph, heuristic: Heuristic) -> Vec<Amount> {
    let maze = &graph.maze;
    let gaps = graph.moves().map(|(from, to)| gap(graph.cell(from), graph.cell(to)));
    let longest = gaps.map(|(rows, columns)| rows + columns).fold(1, u64::max);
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
    let needs_guess =
        |cell| if maze.board.is_open(cell) { !maze.is_goal(cell) } else { maze.rules.breaks > 0 };
    let nearest = |cell| match needs_guess(cell) {
        true => goals.iter().map(|&goal| guess(cell, goal)).min(),
        false => None,
    };
    let layer = Vec::from_iter(maze.board.cells().map(|cell| nearest(cell).unwrap_or_default()));
    layer.repeat(graph.layers.len())
}

fn gap(from: Cell, to: Cell) -> (u64, u64) {
    (from.row.abs_diff(to.row).into(), from.column.abs_diff(to.column).into())
}

/// The least length from each state to an end, without its own cell's cost. This is what h estimates.
pub struct TrueDistances(Vec<Option<Amount>>);

impl TrueDistances {
    pub fn new(graph: &StateGraph) -> TrueDistances {
        let mut predecessors = vec![Vec::new(); graph.states()];
        graph.moves().for_each(|(from, to)| predecessors[to].push(from));
        let mut search = Dijkstra::new(graph.states());
        for end in (0..graph.states()).filter(|&state| graph.is_end[state]) {
            search.offer(end as u32, Length::default());
        }
        while let Some((to, rest)) = search.take() {
            for &from in &predecessors[to as usize] {
                search.offer(from as u32, rest + graph.move_length(from, to as State));
            }
        }
        let distance = |state| search.distance(state as u32).map(Amount::from);
        TrueDistances((0..graph.states()).map(distance).collect())
    }

    /// The length of a shortest path.
    pub fn least(&self, graph: &StateGraph) -> Option<Amount> {
        let from = |&start| Some(Amount::cost_of(&graph.maze, graph.cell(start)) + self.0[start]?);
        graph.starts.iter().filter_map(from).min()
    }

    /// The first state whose weighted h is too high, that h, and its true distance.
    pub fn overestimate(&self, h: &[Amount], weight: Weight) -> Option<(State, Amount, Amount)> {
        let states = (0..).zip(h).zip(&self.0);
        states
            .filter_map(|((state, h), &truth)| Some((state, h.times(weight), truth?)))
            .find(|(_, guess, truth)| guess > truth)
    }
}
