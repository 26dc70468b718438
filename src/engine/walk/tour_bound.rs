//! A lower bound on the length that a walk still needs for its visits and its goal, which turns the search for the
//! shortest walks into A*.
//!
//! Each visit doubles the states, but most of them belong to bad orders of the visits. The bound is the
//! length of the best order if the walk needed no keys and had no other rule of its own, by the dynamic
//! programming of Held and Karp. It never falls by more than a move's length, as A* requires.

use super::states::{MoveList, State, States};
use crate::engine::Budget;
use crate::engine::graph::{Adjacency, Dijkstra, ROOT};
use crate::engine::refusal::Result;
use crate::puzzle::{Cell, Interval, Length, Maze};

/// With fewer visits, and no straight runs or breaks, the plain search is quicker.
const FEWEST_VISITS: usize = 3;
/// The table doubles with each visit. Any further ones are left out, which only lowers the bound.
const MOST_VISITS: usize = 14;
/// This is far above any length, and a few times as much does not overflow.
const NEVER: u64 = 1 << 60;
/// For each cell, the memory of its moves and of one search.
const BYTES_PER_CELL: u64 = 128;

pub struct TourBound {
    /// The visits that it covers, as indices of cells.
    visits: Vec<usize>,
    /// For each visit and then for the goals, the least length to there from each cell.
    distances: Vec<Vec<u64>>,
    /// For each set of visits that are left, and each of them, the least length from that one on.
    tours: Vec<u64>,
    /// The bound for each state so far.
    of_states: Vec<u64>,
}

impl TourBound {
    /// Returns `None` if the bound is not worth its time or its memory, which it takes from `budget`.
    pub fn new(maze: &Maze, budget: &mut Budget) -> Option<TourBound> {
        let (board, mut visits) = (&maze.board, maze.board.visits());
        visits.truncate(MOST_VISITS);
        let numbers = (board.area() + (1 << visits.len())) * (visits.len() as u64 + 1);
        let bytes = numbers * size_of::<u64>() as u64 + board.area() * BYTES_PER_CELL;
        let has_many_layers = visits.len() >= FEWEST_VISITS
            || maze.rules.straight != Interval::ANY
            || maze.rules.breaks > 0;
        if !has_many_layers || bytes > budget.room() / 4 {
            return None;
        }
        *budget = budget.spend(bytes, "the distances to the visits").ok()?;
        let predecessors = predecessors(maze, *budget).ok()?;
        let targets = visits.iter().map(|&visit| vec![visit]).chain([maze.open_goals()]);
        let mut bound = TourBound {
            distances: targets.map(|cells| distances_to(maze, &predecessors, &cells)).collect(),
            tours: vec![NEVER; visits.len() << visits.len()],
            visits: visits.iter().map(|&visit| board.index(visit)).collect(),
            of_states: Vec::new(),
        };
        for left in 0..1 << visits.len() {
            for first in members(left) {
                let rest = bound.on_cell(bound.visits[first], left ^ 1 << first);
                bound.tours[left * visits.len() + first] = rest;
            }
        }
        Some(bound)
    }

    /// Adds the change in the bound to the length of each move from a state, and removes the moves after
    /// which no walk can finish. The bound is 0 where a walk ends, so its whole length stays the same.
    pub fn adjust(&mut self, states: &States, from: State, moves: &mut MoveList) {
        for state in self.of_states.len() as State..states.len() as State {
            let left = !states.carried(state).visits as usize & ((1 << self.visits.len()) - 1);
            let cell = states.maze.board.index(states.cell(state));
            self.of_states.push(if state == ROOT { 0 } else { self.on_cell(cell, left) });
        }
        moves.retain(|&(to, _)| self.of_states[to as usize] < NEVER);
        for (to, Length { straight, .. }) in moves {
            *straight = *straight + self.of_states[*to as usize] - self.of_states[from as usize];
        }
    }

    fn on_cell(&self, cell: usize, left: usize) -> u64 {
        let count = self.visits.len();
        let through = |next: usize| self.distances[next][cell] + self.tours[left * count + next];
        members(left).map(through).min().unwrap_or(self.distances[count][cell]).min(NEVER)
    }
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..MOST_VISITS).filter(move |member| set >> member & 1 == 1)
}

/// For the index of each cell, those of the cells that have a move to it.
fn predecessors(maze: &Maze, budget: Budget) -> Result<Adjacency<u32>> {
    let (board, mut moves, mut successors) = (&maze.board, Adjacency::new(), Vec::new());
    for cell in board.cells() {
        maze.moves_from(cell, &mut successors);
        moves.push(successors.iter().map(|&to| board.index(to) as u32));
        budget
            .spend(2 * (moves.total() * size_of::<u32>()) as u64, "the list of possible moves")?;
    }
    Ok(moves.reversed())
}

/// Only the whole part of each length is counted, so that the bound is a whole number.
fn distances_to(maze: &Maze, predecessors: &Adjacency<u32>, targets: &[Cell]) -> Vec<u64> {
    let (board, mut search) = (&maze.board, Dijkstra::new(predecessors.len()));
    targets.iter().for_each(|&cell| _ = search.offer(board.index(cell) as u32, Length::default()));
    while let Some((to, rest)) = search.take() {
        for &from in &predecessors[to] {
            let length = maze.move_length(board.cell_at(from), board.cell_at(to));
            search.offer(from, rest + length.straight.into());
        }
    }
    (0..predecessors.len() as u32)
        .map(|it| search.distance(it).map_or(NEVER, |it| it.straight))
        .collect()
}
