//! The graph that the searches run on. Its vertices are *states*: a cell, and what a walk carries there.
//!
//! The states that carry the same things form a *layer*, which is a copy of the board. A maze of
//! paths carries nothing, so it has one layer, and its states are its cells.

use super::cell_graph::successors_by_cell;
use super::settings::Marks;
use crate::error::{Result, too_large};
use crate::puzzle::{Carried, Cell, Length, Maze};
use crate::wording::grouped;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Every picture holds a value for each cell of each layer, and the page has a board for each layer.
const MOST_STATES: usize = 100_000;
const MOST_LAYERS: usize = 1024;

/// A state's number. They are numbered layer by layer, and in reading order within a layer.
pub type State = usize;

pub struct StateGraph {
    pub maze: Maze,
    pub starts: Vec<State>,
    /// The states one move on from each state, in the order in which paths try them.
    pub successors: Vec<Vec<State>>,
    /// Whether a path may end in each state. In a walk, only states that can be reached have moves or ends.
    pub is_end: Vec<bool>,
    /// What is carried in each layer.
    pub layers: Vec<Carried>,
}

impl StateGraph {
    pub fn new(maze: &Maze) -> Result<StateGraph> {
        if maze.is_walk() { Self::of_walks(maze) } else { Ok(Self::of_paths(maze)) }
    }

    fn of_paths(maze: &Maze) -> StateGraph {
        let board = &maze.board;
        let states = |cells: Vec<Cell>| cells.iter().map(|&cell| board.index(cell)).collect();
        StateGraph {
            maze: maze.clone(),
            starts: states(maze.open_starts()),
            successors: successors_by_cell(maze).into_iter().map(states).collect(),
            is_end: board.cells().map(|cell| maze.is_open_goal(cell)).collect(),
            layers: vec![Carried::default()],
        }
    }

    fn of_walks(maze: &Maze) -> Result<StateGraph> {
        let (starts, successors, is_end, layers) = Default::default();
        let mut graph = StateGraph { maze: maze.clone(), starts, successors, is_end, layers };
        let mut numbers = FxHashMap::default();
        for start in maze.open_starts() {
            let state = graph.state_of(start, maze.carried_from(start), &mut numbers)?;
            graph.starts.push(state);
        }
        // With every start on a wall, there is still a board to show.
        if graph.starts.is_empty() {
            graph.state_of(Cell::default(), Carried::default(), &mut numbers)?;
        }
        let (mut waiting, mut is_done) = (graph.starts.clone(), vec![false; MOST_STATES]);
        while let Some(state) = waiting.pop() {
            if std::mem::replace(&mut is_done[state], true) {
                continue;
            }
            let (cell, carried) = (graph.cell(state), graph.carried(state));
            graph.is_end[state] = maze.walk_shortfall(cell, carried).is_none();
            for (cell, carried, _) in maze.walk_moves(cell, carried) {
                let next = graph.state_of(cell, carried, &mut numbers)?;
                graph.successors[state].push(next);
                waiting.push(next);
            }
        }
        Ok(graph)
    }

    /// Finds a state's number, and adds its layer if that is new. `numbers` has the layers so far.
    fn state_of(
        &mut self,
        cell: Cell,
        carried: Carried,
        numbers: &mut FxHashMap<Carried, usize>,
    ) -> Result<State> {
        let layer = *numbers.entry(carried).or_insert(self.layers.len());
        if layer == self.layers.len() {
            let most = MOST_LAYERS.min(MOST_STATES / self.area());
            if layer == most {
                return Err(too_large!(
                    "there are too many states to step through: on this board, steps can show {} \
                     layers of them; try a smaller board, or fewer keys, stars, breaks or moves",
                    grouped(most)
                ));
            }
            self.layers.push(carried);
            self.successors.resize(self.states_of(layer).end, Vec::new());
            self.is_end.resize(self.successors.len(), false);
        }
        Ok(self.states_of(layer).start + self.maze.board.index(cell))
    }

    /// How many states there are, whether or not they can be reached.
    pub fn states(&self) -> usize {
        self.successors.len()
    }

    fn area(&self) -> usize {
        self.maze.board.area() as usize
    }

    pub fn states_of(&self, layer: usize) -> Range<State> {
        layer * self.area()..(layer + 1) * self.area()
    }

    pub fn layer(&self, state: State) -> usize {
        state / self.area()
    }

    /// The index of a state's cell, in reading order.
    fn cell_index(&self, state: State) -> usize {
        state % self.area()
    }

    /// What a search marks when it reaches a state: the state itself, or only its cell.
    pub fn mark(&self, state: State, marks: Marks) -> usize {
        if marks == Marks::Cells { self.cell_index(state) } else { state }
    }

    pub fn cell(&self, state: State) -> Cell {
        self.maze.board.cell_at(self.cell_index(state) as u32)
    }

    pub fn cells(&self, states: &[State]) -> Vec<Cell> {
        states.iter().map(|&state| self.cell(state)).collect()
    }

    pub fn carried(&self, state: State) -> Carried {
        self.layers[self.layer(state)]
    }

    /// Every move, as the states before and after it.
    pub fn moves(&self) -> impl Iterator<Item = (State, State)> {
        let from_each = self.successors.iter().enumerate();
        from_each.flat_map(|(from, all)| all.iter().map(move |&to| (from, to)))
    }

    /// The length of a move, with any turn and the cost of the cell that it lands on.
    pub fn move_length(&self, from: State, to: State) -> Length {
        let (maze, cell, next) = (&self.maze, self.cell(from), self.cell(to));
        if !maze.is_walk() {
            return maze.move_length(cell, next);
        }
        maze.carry(self.carried(from), cell, next).expect("the graph has only legal moves").1
    }
}
