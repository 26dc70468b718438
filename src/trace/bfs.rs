//! The pictures and sentences for breadth-first search, which finds a shortest path and can count
//! all the shortest paths as it goes.

use super::best_first::SearchEvent::*;
use super::best_first::{Priority, SearchEvent, run};
use super::checks::check_searchable;
use super::layers::{Layer, LayerOf, ShownLayers};
use super::pseudocode;
use super::settings::{Marks, Strategy};
use super::state_graph::{State, StateGraph};
use super::step::{StepBase, in_rows};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze, Measure};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
#[cfg_attr(feature = "wasm", serde(tag = "name", rename = "bfs"), tsify(rename = "BfsStep"))]
pub struct BfsPicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// In a walk, those of the first layer.
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub numbers: BfsNumbers,
    /// The queue, beginning with the next cell to be taken.
    pub queue: Vec<Cell>,
    /// The distance of the cell last taken.
    pub wave: u32,
    /// The cell that this step reaches from `step.cell`.
    pub reached: Option<Cell>,
    /// The cell that this step leaves out only because it marks cells, and not states.
    pub skipped: Option<Cell>,
    /// The walk back so far, from the goal.
    pub path: Vec<Cell>,
    /// In a walk whose states are marked, each layer that the search reaches.
    pub layers: Option<Vec<Layer<BfsNumbers>>>,
    #[cfg_attr(feature = "wasm", serde(rename = "layerOf"))]
    pub layer_of: Option<LayerOf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct BfsNumbers {
    /// Each cell's distance in moves, by row and column, or `None` if it has not been reached.
    pub distances: Vec<Vec<Option<u32>>>,
    /// The number of shortest ways to each cell so far. It is empty unless ways are counted.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint[][]"))]
    pub ways: Vec<Vec<BigUint>>,
}

/// A finished search, whose events are replayed up to any step.
pub struct Bfs {
    graph: StateGraph,
    counts_ways: bool,
    marks: Marks,
    events: Vec<SearchEvent>,
    layers: Option<ShownLayers>,
    /// If cells are marked and there is a walk, what marking states finds.
    truth: Option<Outcome>,
}

/// The moves of the paths found, and their number if ways are counted.
type Outcome = (u32, Option<BigUint>);

/// What the search knows after some step. `distances` and `ways` have an entry for each mark.
struct Progress {
    distances: Vec<Option<u32>>,
    ways: Vec<BigUint>,
    queue: Vec<State>,
    wave: u32,
    path: Vec<State>,
}

impl Bfs {
    /// Without `counts_ways` the search takes fewer steps, and ends with a path but no count.
    pub fn new(maze: &Maze, counts_ways: bool, marks: Marks) -> Result<Bfs> {
        check_searchable(maze, "breadth-first search")?;
        let graph = StateGraph::new(maze)?;
        check_lengths(&graph)?;
        let marks = if maze.is_walk() { marks } else { Marks::States };
        let events = run(&graph, &Priority::uninformed(Strategy::Bfs), marks, counts_ways)?;
        let has_layers = maze.is_walk() && marks == Marks::States;
        let layers = has_layers.then(|| ShownLayers::new(&graph, &events));
        let truth = match marks {
            Marks::Cells => {
                let right = Bfs::new(maze, counts_ways, Marks::States)?;
                right.outcome(&right.replay(right.events.len() - 1))
            }
            Marks::States => None,
        };
        Ok(Bfs { graph, counts_ways, marks, events, layers, truth })
    }

    fn outcome(&self, end: &Progress) -> Option<Outcome> {
        (!end.path.is_empty()).then(|| (end.wave, self.counts_ways.then(|| self.answer(end))))
    }

    pub fn picture(&self, step: u64) -> BfsPicture {
        let (graph, last) = (&self.graph, self.events.len() as u64 - 1);
        let number = step.min(last);
        let (event, now) = (self.events[number as usize], self.replay(number as usize));
        let code = pseudocode::bfs(&graph.maze, self.counts_ways, self.marks);
        let (line, sentence) = self.narrate(event, &now);
        let (state, reached) = event.states();
        let numbers = |states: Range<State>| BfsNumbers {
            distances: in_rows(&graph.maze, now.distances[states.clone()].to_vec()),
            ways: match self.counts_ways {
                true => in_rows(&graph.maze, now.ways[states].to_vec()),
                false => Vec::new(),
            },
        };
        let layers = self.layers.as_ref();
        BfsPicture {
            step: StepBase {
                number,
                last: Some(last),
                line: line.unwrap_or(code.len() - 1),
                code,
                sentence: grouped(sentence),
                cell: state.map(|state| graph.cell(state)),
                answer: (number == last && self.counts_ways).then(|| self.answer(&now)),
            },
            numbers: numbers(graph.states_of(0)),
            queue: graph.cells(&now.queue),
            wave: now.wave,
            reached: reached.map(|state| graph.cell(state)),
            skipped: if let Skip(_, next) = event { Some(graph.cell(next)) } else { None },
            path: graph.cells(&now.path),
            layers: layers.map(|shown| shown.layers(graph, numbers)),
            layer_of: layers.map(|shown| shown.layer_of(graph, event, &now.queue, &now.path)),
        }
    }

    fn mark(&self, state: State) -> usize {
        self.graph.mark(state, self.marks)
    }

    fn replay(&self, step: usize) -> Progress {
        let (states, at) = (self.graph.states(), |state| self.mark(state));
        let (mut distances, mut ways) = (vec![None; states], vec![BigUint::ZERO; states]);
        let (mut queue, mut taken, mut wave, mut path) = (self.graph.starts.clone(), 0, 0, vec![]);
        for &start in &queue {
            (distances[at(start)], ways[at(start)]) = (Some(0), 1_u32.into());
        }
        for &event in &self.events[..=step] {
            if let Take(state) | Arrive(state) = event {
                (taken, wave) = (taken + 1, distances[at(state)].unwrap_or(0));
            }
            if let Put(_, next) = event {
                distances[at(next)] = Some(wave + 1);
                queue.push(next);
            }
            if let Put(state, next) | Tie(state, next) = event {
                ways[at(next)] = &ways[at(next)] + &ways[at(state)];
            }
            if let Arrive(state) | WalkBack(state) = event {
                path.push(state);
            }
        }
        Progress { distances, ways, queue: queue.split_off(taken), wave, path }
    }

    /// The search stops at the first goal. By then, every goal at that distance is in the queue, with
    /// all its ways.
    fn answer(&self, now: &Progress) -> BigUint {
        let ends =
            now.path.first().into_iter().chain(&now.queue).filter(|&&it| self.graph.is_end[it]);
        let nearest =
            ends.map(|&end| self.mark(end)).filter(|&at| now.distances[at] == Some(now.wave));
        nearest.map(|at| &now.ways[at]).sum()
    }

    /// The line of the pseudocode, unless it is the last, and the sentence.
    fn narrate(&self, event: SearchEvent, now: &Progress) -> (Option<usize>, String) {
        let (graph, moves) = (&self.graph, counted(&now.wave, "move"));
        let ways_to = |state| counted(&now.ways[self.mark(state)], "way");
        let (line, sentence) = match event {
            Begin => (0, format!("The queue begins with {}.", counted(&now.queue.len(), "start"))),
            Take(state) => {
                let here = graph.in_words(state);
                (1, format!("Take {here} off the queue: it is {moves} from the start."))
            }
            Put(_, next) => {
                let (to, distance) = (graph.new_in_words(next), now.wave + 1);
                let ways =
                    if self.counts_ways { format!(", {}", ways_to(next)) } else { "".into() };
                (6, format!("Queue {to}: distance {distance}{ways}."))
            }
            Tie(state, next) => {
                let (to, added, ways) = (graph.in_words(next), ways_to(state), ways_to(next));
                (7, format!("Add {added} to {to}, which is already queued: it now has {ways}."))
            }
            Skip(_, next) => {
                (6, format!("Skip {}: its cell is already marked.", graph.in_words(next)))
            }
            Arrive(_) => (2, format!("The goal comes off the queue, {moves} from the start.")),
            WalkBack(state) => {
                (3, format!("Walk back to {}, one move nearer.", graph.in_words(state)))
            }
            End => return ((!now.path.is_empty()).then_some(4), self.end_sentence(now)),
        };
        (Some(line), sentence)
    }

    fn end_sentence(&self, now: &Progress) -> String {
        let (noun, found) = (self.graph.maze.noun(), self.outcome(now));
        let in_words = |(moves, ways): &Outcome, noun: &str| {
            (
                ways.as_ref().map_or(format!("a {noun}"), |it| counted(it, noun)),
                counted(moves, "move"),
            )
        };
        if let Some(truth) = self.truth.as_ref().filter(|&truth| Some(truth) != found.as_ref()) {
            let (walks, moves) = in_words(truth, noun);
            let mistake = match found.map(|it| (in_words(&it, noun), it.1)) {
                Some(((walks, moves), Some(_))) => format!("Its answer, {walks} of {moves},"),
                Some(((_, moves), None)) => format!("Its answer of {moves}"),
                None => "It gives up, which".into(),
            };
            return format!("{mistake} is wrong: marking states finds {walks} of {moves}.");
        }
        match found.map(|it| in_words(&it, &format!("shortest {noun}"))) {
            Some((paths, moves)) => format!("The answer: {paths}, of {moves}."),
            None => format!("The queue is empty and no goal was reached: there is no {noun}."),
        }
    }
}

/// Refuses a maze whose moves differ in length, since a queue would not find its shortest paths.
fn check_lengths(graph: &StateGraph) -> Result<()> {
    if graph.maze.rules.length == Measure::Cost {
        return Err(bad_input!("breadth-first search counts moves, not costs; try Dijkstra"));
    }
    let mut lengths = graph.moves().map(|(from, to)| graph.move_length(from, to));
    let first = lengths.next();
    if lengths.any(|length| Some(length) != first) {
        let turns = if graph.maze.rules.turn > 0 { ", and here a turn adds to a move" } else { "" };
        return Err(bad_input!(
            "breadth-first search needs moves that are all equally long{turns}; try Dijkstra"
        ));
    }
    Ok(())
}
