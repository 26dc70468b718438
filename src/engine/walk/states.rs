//! Numbers the states of a maze's walks as they are found, and lists the moves between them.
//!
//! The states that carry the same things form a *layer*, which is one more copy of the board. There are far
//! fewer layers than states. So only the layers are kept in a hash table, each with an array of its states,
//! and the rules about directions are applied once for each layer.

use crate::engine::Budget;
use crate::engine::graph::{ROOT, Vertex};
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Carried, Cell, Ends, Length, Maze, Offset, Relevant};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::ops::Range;

/// A state's number. As in a graph, [`ROOT`] is an extra state whose moves lead to the starts.
pub type State = Vertex;
/// The states that some moves lead to, each with its move's length.
pub type MoveList = Vec<(State, Length)>;

const PURPOSE: &str = "keeping track of the states that a walk can be in";
/// Memory estimates. That of a state includes what a search keeps for it.
const BYTES_PER_STATE: u64 = 80;
const BYTES_PER_LAYER: u64 = 256;
/// A search that has this many layers is multiplying them, and seldom ends before it has grown so many times.
const MANY_LAYERS: usize = 10_000;
const GROWTH: u64 = 5;
const STATES_PER_REPORT: usize = 1 << 16;

pub struct States<'a> {
    pub maze: &'a Maze,
    /// Whether to leave out the moves that go back from a cell where nothing happened.
    pub skips_idle_returns: bool,
    pub relevant: Relevant,
    budget: Budget<'a>,
    /// The memory of everything below.
    bytes: u64,
    /// The cells are given *places* from 1 as they are reached, so that the array of a layer that stays near
    /// the start is short. This has the place of each cell in reading order, or 0.
    place_of: Vec<u32>,
    places: u32,
    /// The number of starts, which have the first places.
    starts: u32,
    /// What the states of each layer carry.
    carried: IndexSet<Carried, FxBuildHasher>,
    layers: Vec<Layer>,
    turns: Vec<Turn>,
    /// The cell and the layer of each state.
    states: Vec<(Cell, u32)>,
    next_report: usize,
    /// Room for the successors of one cell.
    successors: Vec<Cell>,
}

struct Layer {
    /// The state on each place, or the root if there is none yet.
    states: Vec<State>,
    /// Whether a walk that is on a goal may end.
    is_done: bool,
    /// Its part of `turns`, once they have been listed.
    turns: Option<Range<usize>>,
    /// The layer of [`Maze::unspent`], once that has been asked for.
    unspent: Option<u32>,
}

/// A direction in which a walk may leave a layer's states. If directions do not matter, one stands for all.
#[derive(Clone, Copy)]
struct Turn {
    by: Offset,
    /// The layer that it leads to, unless the cell that it lands on changes that.
    layer: u32,
    length: u64,
    goes_back: bool,
}

impl<'a> States<'a> {
    pub fn new(maze: &'a Maze, budget: Budget<'a>) -> Result<States<'a>> {
        let board = &maze.board;
        if !board.is_stored() {
            return Err(Refusal::not_stored(board));
        }
        let mut states = States {
            maze,
            skips_idle_returns: false,
            relevant: maze.relevant(),
            budget,
            bytes: board.area() * size_of::<u32>() as u64,
            place_of: vec![0; board.area() as usize],
            places: 0,
            starts: 0,
            carried: IndexSet::default(),
            layers: Vec::new(),
            turns: Vec::new(),
            states: vec![Default::default()],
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
        self.states[state as usize].0
    }

    pub fn carried(&self, state: State) -> Carried {
        self.carried[self.states[state as usize].1 as usize]
    }

    /// Whether a walk may end in this state.
    #[inline(always)]
    pub fn is_end(&self, state: State) -> bool {
        let (cell, layer) = self.states[state as usize];
        self.layers[layer as usize].is_done && self.maze.is_open_goal(cell) && state != ROOT
    }

    /// Whether a walk must end in this state, and not go on.
    #[inline]
    pub fn is_last(&self, state: State) -> bool {
        matches!(self.maze.goals, Ends::List(_)) && self.is_end(state)
    }

    /// The state on the same cell that carries [`Maze::unspent`].
    pub fn unspent(&mut self, state: State) -> State {
        let (cell, layer) = self.states[state as usize];
        let known = self.layers[layer as usize].unspent;
        let unspent = known.unwrap_or_else(|| self.layer(self.maze.unspent(self.carried(state))));
        self.layers[layer as usize].unspent = Some(unspent);
        self.state(cell, unspent)
    }

    /// What is left of the budget after the states found so far.
    #[inline]
    pub fn budget_left(&self) -> Result<Budget<'a>> {
        self.budget.spend(self.bytes, PURPOSE)
    }

    /// Refuses early if the states are multiplying too fast to fit, with `more` bytes kept beside them.
    pub fn check_growth(&self, more: u64) -> Result<()> {
        let factor = if self.layers.len() > MANY_LAYERS { GROWTH } else { 1 };
        self.budget.spend(factor * (self.bytes + more), PURPOSE).map(drop)
    }

    /// Fills `moves` with each state that is one move from this one, in order, with the move's length. It does
    /// so even if a walk must end here.
    #[inline]
    pub fn follow(&mut self, from: State, moves: &mut MoveList) -> Result<()> {
        let (maze, (cell, layer)) = (self.maze, self.states[from as usize]);
        moves.clear();
        if from == ROOT {
            self.list_starts(moves);
            return Ok(());
        }
        let known = self.layers[layer as usize].turns.clone();
        for turn in known.unwrap_or_else(|| self.list_turns(layer)) {
            let turn = self.turns[turn];
            if !maze.tracks_direction() {
                let mut successors = std::mem::take(&mut self.successors);
                maze.moves_from(cell, &mut successors);
                successors.iter().for_each(|&to| self.land(cell, turn, to, moves));
                self.successors = successors;
            } else if !(turn.goes_back && self.is_idle_on(cell))
                && let Some(to) = maze.successor_by_step(cell, turn.by)
            {
                self.land(cell, turn, to, moves);
            }
        }
        if self.len() > self.next_report {
            self.next_report += STATES_PER_REPORT;
            self.budget.open_ended().report(0.0);
        }
        self.budget_left().map(drop)
    }

    /// A walk may have to turn round on its start, since it can begin facing the wrong way.
    #[inline]
    fn is_idle_on(&self, cell: Cell) -> bool {
        self.skips_idle_returns
            && !self.maze.affects_walks(cell)
            && self.place_of[self.maze.board.index(cell)] > self.starts
    }

    fn list_starts(&mut self, moves: &mut MoveList) {
        for start in self.maze.open_starts() {
            let layer = self.layer(self.maze.carried_from(start));
            moves.push((self.state(start, layer), self.maze.length_of(&[start])));
        }
        self.starts = moves.len() as u32;
    }

    #[inline(never)]
    fn list_turns(&mut self, layer: u32) -> Range<usize> {
        let (maze, carried, first) = (self.maze, self.carried[layer as usize], self.turns.len());
        let all =
            if maze.tracks_direction() { maze.rules.moves.offsets() } else { &Offset::SIDES[..1] };
        for (at, &by) in all.iter().enumerate() {
            if let Ok(after) = maze.after_moving(carried, by)
                && !all[..at].contains(&by)
            {
                let (layer, length) =
                    (self.layer(after), maze.turn_length(carried.last, by).straight);
                self.turns.push(Turn {
                    by,
                    layer,
                    length,
                    goes_back: carried.last == Some(by.reversed()),
                });
            }
        }
        self.bytes += 2 * size_of_val(&self.turns[first..]) as u64;
        self.layers[layer as usize].turns.insert(first..self.turns.len()).clone()
    }

    /// Adds the move to `moves`, if the walk may land on `to`.
    #[inline(always)]
    fn land(&mut self, from: Cell, turn: Turn, to: Cell, moves: &mut MoveList) {
        let is_plain = !self.maze.affects_walks(to);
        if let Some(layer) = if is_plain { Some(turn.layer) } else { self.layer_on(to, turn.layer) }
        {
            let length = self.maze.move_length(from, to) + turn.length.into();
            moves.push((self.state(to, layer), length));
        }
    }

    #[inline(never)]
    fn layer_on(&mut self, cell: Cell, layer: u32) -> Option<u32> {
        let before = self.carried[layer as usize];
        let after = self.maze.after_landing(before, cell).ok()?;
        Some(if after == before { layer } else { self.layer(after) })
    }

    fn layer(&mut self, carried: Carried) -> u32 {
        let (layer, is_new) = self.carried.insert_full(self.relevant.part_of(carried));
        if is_new {
            let is_done = self.maze.left_to_do(carried).is_none();
            self.layers.push(Layer { states: Vec::new(), is_done, turns: None, unspent: None });
            self.bytes += BYTES_PER_LAYER;
        }
        layer as u32
    }

    #[inline(always)]
    fn state(&mut self, cell: Cell, layer: u32) -> State {
        let place = &mut self.place_of[self.maze.board.index(cell)];
        if *place == 0 {
            self.places += 1;
            *place = self.places;
        }
        let (place, table) = (*place as usize, &mut self.layers[layer as usize].states);
        if place >= table.len() {
            let length = (2 * place).min(self.place_of.len() + 1);
            self.bytes += ((length - table.len()) * size_of::<State>()) as u64;
            table.reserve_exact(length - table.len());
            table.resize(length, ROOT);
        }
        if table[place] == ROOT {
            table[place] = self.states.len() as State;
            self.states.push((cell, layer));
            self.bytes += BYTES_PER_STATE;
        }
        table[place]
    }
}
