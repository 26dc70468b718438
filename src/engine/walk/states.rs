//! Numbers the states of a maze's walks as they are found, and lists the moves between them.
//!
//! The states that carry the same things form a *layer*, which is one more copy of the board. There are far
//! fewer cells and layers than states. So the rules are applied once for each cell and once for each layer,
//! and most moves of a state only combine two results that are already known.

use crate::engine::Budget;
use crate::engine::graph::{ROOT, Vertex};
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Carried, Cell, Ends, Length, Maze, Offset};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::ops::Range;

/// A state's number. As in a graph, [`ROOT`] is an extra state whose moves lead to the starts.
pub type State = Vertex;

/// Memory estimates. That of a state includes what a search keeps for it.
const BYTES_PER_STATE: u64 = 80;
const BYTES_PER_LAYER: u64 = 256;
const STATES_PER_REPORT: usize = 1 << 16;

pub struct States<'a> {
    pub maze: &'a Maze,
    budget: Budget<'a>,
    /// The memory of everything below.
    bytes: u64,
    /// For each cell in reading order, its index in `places`, or 0 if it has not been reached.
    place_of: Vec<u32>,
    places: Vec<Place>,
    steps: Vec<Step>,
    /// What the states of each layer carry.
    carried: IndexSet<Carried, FxBuildHasher>,
    layers: Vec<Layer>,
    /// The offsets that lead to different layers. If directions do not matter, one stands for all.
    directions: &'a [Offset],
    /// For each layer and direction, the next layer and the cost of turning, if the walk may go that way.
    turns: Vec<Option<(u32, u64)>>,
    /// The place and the layer of each state.
    states: Vec<(u32, u32)>,
    next_report: usize,
    /// Room for the successors of one cell.
    successors: Vec<Cell>,
}

/// A cell that has been reached.
#[derive(Default)]
struct Place {
    cell: Cell,
    is_goal: bool,
    /// Its part of `steps`, once they have been listed.
    steps: Option<Range<u32>>,
}

/// A move between two cells.
#[derive(Clone, Copy)]
struct Step {
    to: u32,
    direction: u8,
    /// Whether the cell that it lands on may change the layer.
    affects_walks: bool,
    length: Length,
}

struct Layer {
    /// The state on each place so far, or the root if there is none.
    states: Vec<State>,
    /// Whether a walk that is on a goal may end.
    is_done: bool,
    /// Where its part of `turns` begins, once they have been listed.
    turns: Option<u32>,
    /// The layer of [`Maze::unspent`], once that has been asked for.
    unspent: Option<u32>,
}

impl<'a> States<'a> {
    pub fn new(maze: &'a Maze, budget: Budget<'a>) -> Result<States<'a>> {
        let (board, offsets) = (&maze.board, maze.rules.moves.offsets());
        if !board.is_stored() {
            return Err(Refusal::not_stored(board));
        }
        let mut states = States {
            maze,
            budget,
            bytes: board.area() * size_of::<u32>() as u64,
            place_of: vec![0; board.area() as usize],
            places: vec![Place::default()],
            steps: Vec::new(),
            carried: IndexSet::default(),
            layers: Vec::new(),
            directions: if maze.tracks_direction() { offsets } else { &Offset::SIDES[..1] },
            turns: Vec::new(),
            states: vec![(0, 0)],
            next_report: STATES_PER_REPORT,
            successors: Vec::new(),
        };
        states.layer(Carried::default());
        Ok(states)
    }

    /// The number of states found so far, with the root.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn cell(&self, state: State) -> Cell {
        self.places[self.states[state as usize].0 as usize].cell
    }

    pub fn carried(&self, state: State) -> Carried {
        self.carried[self.states[state as usize].1 as usize]
    }

    /// Whether a walk may end in this state.
    #[inline]
    pub fn is_end(&self, state: State) -> bool {
        let (place, layer) = self.states[state as usize];
        self.places[place as usize].is_goal && self.layers[layer as usize].is_done
    }

    /// Whether a walk must end in this state, and not go on.
    #[inline]
    pub fn is_last(&self, state: State) -> bool {
        self.is_end(state) && matches!(self.maze.goals, Ends::List(_))
    }

    /// The state on the same cell that carries [`Maze::unspent`].
    pub fn unspent(&mut self, state: State) -> State {
        let (place, layer) = self.states[state as usize];
        let known = self.layers[layer as usize].unspent;
        let unspent = known.unwrap_or_else(|| self.layer(self.maze.unspent(self.carried(state))));
        self.layers[layer as usize].unspent = Some(unspent);
        self.state(place, unspent)
    }

    /// What is left of the budget after the states found so far.
    #[inline]
    pub fn budget_left(&self) -> Result<Budget<'a>> {
        self.budget.spend(self.bytes, "keeping track of the states that a walk can be in")
    }

    /// Calls `visit` with each state that is one move from this one, in order, and with the move's length.
    /// It does so even if a walk must end here.
    #[inline]
    pub fn follow(&mut self, from: State, mut visit: impl FnMut(State, Length)) -> Result<()> {
        if from == ROOT {
            self.starts().into_iter().for_each(|(start, length)| visit(start, length));
            return Ok(());
        }
        let (place, layer) = self.states[from as usize];
        let known = self.places[place as usize].steps.clone();
        let steps = known.unwrap_or_else(|| self.list_steps(place));
        let turns = self.layers[layer as usize].turns.unwrap_or_else(|| self.list_turns(layer));
        for step in steps {
            let Step { to, direction, affects_walks, length } = self.steps[step as usize];
            if let Some((layer, turn)) = self.turns[turns as usize + usize::from(direction)]
                && let Some(layer) = if affects_walks { self.land(layer, to) } else { Some(layer) }
            {
                visit(self.state(to, layer), length + turn.into());
            }
        }
        if self.len() > self.next_report {
            self.next_report += STATES_PER_REPORT;
            self.budget.open_ended().report(0.0);
        }
        self.budget_left().map(drop)
    }

    fn starts(&mut self) -> Vec<(State, Length)> {
        let maze = self.maze;
        let start = |cell| {
            let (place, layer) = (self.place(cell), self.layer(maze.carried_from(cell)));
            (self.state(place, layer), maze.length_of(&[cell]))
        };
        maze.open_starts().into_iter().map(start).collect()
    }

    #[inline(never)]
    fn list_steps(&mut self, place: u32) -> Range<u32> {
        let (maze, from, first) = (self.maze, self.places[place as usize].cell, self.steps.len());
        let mut successors = std::mem::take(&mut self.successors);
        maze.moves_from(from, &mut successors);
        for &to in &successors {
            let direction = self.directions.iter().position(|&by| by == from.offset_to(to));
            let step = Step {
                to: self.place(to),
                direction: direction.unwrap_or(0) as u8,
                affects_walks: maze.affects_walks(to),
                length: maze.move_length(from, to),
            };
            self.steps.push(step);
        }
        self.bytes += 2 * (size_of::<Place>() + size_of_val(&self.steps[first..])) as u64;
        self.successors = successors;
        self.places[place as usize].steps.insert(first as u32..self.steps.len() as u32).clone()
    }

    #[inline(never)]
    fn list_turns(&mut self, layer: u32) -> u32 {
        let (maze, carried, first) = (self.maze, self.carried[layer as usize], self.turns.len());
        for &by in self.directions {
            let next = maze.after_moving(carried, by).ok().map(|after| self.layer(after));
            self.turns.push(next.map(|it| (it, maze.turn_length(carried.last, by).straight)));
        }
        self.bytes += 2 * size_of_val(&self.turns[first..]) as u64;
        *self.layers[layer as usize].turns.insert(first as u32)
    }

    /// The layer after landing on a place, if that is allowed.
    #[inline(never)]
    fn land(&mut self, layer: u32, place: u32) -> Option<u32> {
        let before = self.carried[layer as usize];
        let after = self.maze.after_landing(before, self.places[place as usize].cell).ok()?;
        Some(if after == before { layer } else { self.layer(after) })
    }

    fn place(&mut self, cell: Cell) -> u32 {
        let place = &mut self.place_of[self.maze.board.index(cell)];
        if *place == 0 {
            *place = self.places.len() as u32;
            self.places.push(Place { cell, is_goal: self.maze.is_open_goal(cell), steps: None });
        }
        *place
    }

    fn layer(&mut self, carried: Carried) -> u32 {
        let (layer, is_new) = self.carried.insert_full(carried);
        if is_new {
            let is_done = self.maze.left_to_do(carried).is_none();
            self.layers.push(Layer { states: Vec::new(), is_done, turns: None, unspent: None });
            self.bytes += BYTES_PER_LAYER;
        }
        layer as u32
    }

    #[inline(always)]
    fn state(&mut self, place: u32, layer: u32) -> State {
        let table = &mut self.layers[layer as usize].states;
        if place as usize >= table.len() {
            let before = table.capacity();
            table.resize(self.places.len(), ROOT);
            self.bytes += ((table.capacity() - before) * size_of::<State>()) as u64;
        }
        let state = &mut table[place as usize];
        if *state == ROOT {
            *state = self.states.len() as State;
            self.states.push((place, layer));
            self.bytes += BYTES_PER_STATE;
        }
        *state
    }
}
