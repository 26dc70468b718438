//! How the layers of a walk's states are named, and how they appear in a search's pictures.

use super::best_first::SearchEvent;
use super::state_graph::{State, StateGraph};
use super::step::letters;
use crate::puzzle::{Carried, Cell, Fixture, Interval, Maze, Offset};
use crate::wording::{counted, listed};
use std::ops::Range;

/// One layer in a picture: its name, and a search's numbers on its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Layer<Numbers> {
    /// What its states carry, such as `keys a and b`.
    pub label: String,
    /// The letters of the keys that they hold.
    pub keys: String,
    pub numbers: Numbers,
}

/// The layer of each cell that a picture names, as an index into its `layers`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct LayerOf {
    pub cell: Option<usize>,
    pub reached: Option<usize>,
    /// One for each cell of the frontier or the queue.
    pub frontier: Vec<usize>,
    pub path: Vec<usize>,
}

/// The layers that a search reaches before it ends, in that order. Every picture has them all, so
/// that a viewer can keep each in its place.
pub struct ShownLayers {
    order: Vec<usize>,
    /// For each of the graph's layers, its index in `order`.
    places: Vec<Option<usize>>,
}

impl ShownLayers {
    pub fn new(graph: &StateGraph, events: &[SearchEvent]) -> ShownLayers {
        let (mut order, mut places) = (Vec::new(), vec![None; graph.layers.len()]);
        let reached = events.iter().filter_map(|event| event.states().1);
        let states = graph.starts.iter().copied().chain(reached);
        for layer in [0].into_iter().chain(states.map(|state| graph.layer(state))) {
            if places[layer].is_none() {
                places[layer] = Some(order.len());
                order.push(layer);
            }
        }
        ShownLayers { order, places }
    }

    /// `numbers` is given the states of each layer in turn.
    pub fn layers<Numbers>(
        &self,
        graph: &StateGraph,
        numbers: impl Fn(Range<State>) -> Numbers,
    ) -> Vec<Layer<Numbers>> {
        let layer = |&layer: &usize| {
            let [held, motion] = phrases(&graph.maze, graph.layers[layer]);
            let label = [held, motion].concat().join(", ");
            Layer {
                label: if label.is_empty() { "nothing carried".into() } else { label },
                keys: key_letters(graph.layers[layer]).concat(),
                numbers: numbers(graph.states_of(layer)),
            }
        };
        self.order.iter().map(layer).collect()
    }

    pub fn layer_of(
        &self,
        graph: &StateGraph,
        event: SearchEvent,
        frontier: &[State],
        path: &[State],
    ) -> LayerOf {
        let place = |state| self.places[graph.layer(state)];
        let places = |states: &[State]| states.iter().copied().filter_map(place).collect();
        let (state, reached) = event.states();
        let (cell, reached) = (state.and_then(place), reached.and_then(place));
        LayerOf { cell, reached, frontier: places(frontier), path: places(path) }
    }
}

impl StateGraph {
    /// A state as the page names it: `row 2, column 3 with key a`.
    pub fn in_words(&self, state: State) -> String {
        let [held, motion] = phrases(&self.maze, self.carried(state));
        let held = (!held.is_empty()).then(|| format!("with {}", listed(&held)));
        Vec::from_iter([self.cell(state).in_words()].into_iter().chain(held).chain(motion))
            .join(" ")
    }

    /// Names a state that is reached for the first time. After a walk's state, "which is new" would
    /// seem to be said of its last key.
    pub fn new_in_words(&self, state: State) -> String {
        let words = self.in_words(state);
        if self.maze.is_walk() {
            format!("a new state, {words}")
        } else {
            format!("{words}, which is new")
        }
    }
}

/// A phrase for each thing that the rules make a walk keep track of: first what it has collected or
/// used, and then how it has been moving.
fn phrases(maze: &Maze, carried: Carried) -> [Vec<String>; 2] {
    if !maze.is_walk() {
        return Default::default();
    }
    let (board, rules) = (&maze.board, &maze.rules);
    let held = [
        board.has(Fixture::Key).then(|| match &key_letters(carried)[..] {
            [] => "no keys".into(),
            [letter] => format!("key {letter}"),
            letters => format!("keys {}", listed(letters)),
        }),
        (rules.breaks > 0).then(|| format!("{} broken", counted(&carried.breaks, "wall"))),
        (!board.visits().is_empty()).then(|| stars_in_words(&board.visits(), carried)),
        (!board.checkpoints().is_empty())
            .then(|| format!("{} passed", counted(&carried.checkpoints, "checkpoint"))),
        (maze.tracks_direction() && carried.last.is_none()).then(|| "no heading".into()),
    ];
    let motion = [
        carried.last.map(|by| heading_in_words(maze, by, carried.run)),
        (rules.within != Interval::ANY)
            .then(|| format!("after {}", moves_in_words(carried.moves, rules.within))),
    ];
    [held.into_iter().flatten().collect(), motion.into_iter().flatten().collect()]
}

fn key_letters(carried: Carried) -> Vec<String> {
    carried.keys.iter().map(|letter| letter.to_string()).collect()
}

/// Stars have no names, so those collected are given by row and column, counted from 1.
fn stars_in_words(stars: &[Cell], carried: Carried) -> String {
    let held = stars.iter().zip(0..).filter(|(_, bit)| carried.visits >> bit & 1 == 1);
    let held = Vec::from_iter(held.map(|(it, _)| format!("({},{})", it.row + 1, it.column + 1)));
    match (held.len(), stars.len()) {
        (0, _) => "no stars".into(),
        (1, 1) => "the star".into(),
        (1, _) => format!("star {}", held[0]),
        (some, all) if some < all => format!("stars {}", listed(&held)),
        _ => "all stars".into(),
    }
}

fn heading_in_words(maze: &Maze, by: Offset, run: u32) -> String {
    let name = by.in_words().filter(|_| by.is_side_step());
    let name = name.map_or_else(|| letters(maze, by), String::from);
    match run {
        0 => format!("heading {name}"),
        _ => format!("heading {name} for {}", moves_in_words(run, maze.rules.straight)),
    }
}

/// Without an upper bound, a state stops counting moves at the lower one.
fn moves_in_words(moves: u32, Interval(least, most): Interval) -> String {
    let has_stopped = most.is_none() && i64::from(moves) >= least.unwrap_or(0);
    counted(&moves, "move") + if has_stopped { " or more" } else { "" }
}
