//! The pictures and sentences for the searches that find one path: breadth-first, depth-first,
//! Dijkstra, greedy and A*. `best_first.rs` runs the search, and explains g, h and f.

use super::amount::{Amount, tidied};
use super::best_first::SearchEvent::*;
use super::best_first::{BestFirst, Node, Priority, SearchEvent, run};
use super::checks::check_searchable;
use super::heuristic::{TrueDistances, heuristic_values, suitable_heuristics};
use super::layers::{Layer, LayerOf, ShownLayers};
use super::pseudocode;
use super::settings::{Heuristic, Marks, Strategy, Weight};
use super::state_graph::{State, StateGraph};
use super::step::{StepBase, in_rows};
use crate::error::Result;
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
#[cfg_attr(feature = "wasm", tsify(rename = "SearchStep"))]
pub struct SearchPicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    #[cfg_attr(
        feature = "wasm",
        serde(rename = "name"),
        tsify(type = r#"Exclude<Strategy, "bfs">"#)
    )]
    pub strategy: Strategy,
    /// In a walk, those of the first layer.
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub numbers: SearchNumbers,
    /// The frontier, beginning with the next cell to be taken.
    pub frontier: Vec<Cell>,
    /// How many times a state has been taken.
    pub explored: u64,
    /// The cell that this step reaches from `step.cell`.
    pub reached: Option<Cell>,
    /// The walk back so far, from the goal.
    pub path: Vec<Cell>,
    /// On the last step, the length of the path found.
    pub length: Option<f64>,
    /// On the last step, whether that path is a shortest one.
    pub optimal: Option<bool>,
    /// The heuristic that guides the search. Without one, the next three fields are empty too.
    pub heuristic: Option<Heuristic>,
    /// The heuristics that suit the maze's moves.
    pub heuristics: &'static [Heuristic],
    /// The first cell whose weighted h is more than its true distance to a goal.
    pub overestimated: Option<Cell>,
    /// A sentence on whether the path found is sure to be a shortest one.
    pub remark: Option<String>,
    /// In a walk, each layer that the search reaches.
    pub layers: Option<Vec<Layer<SearchNumbers>>>,
    #[cfg_attr(feature = "wasm", serde(rename = "layerOf"))]
    pub layer_of: Option<LayerOf>,
}

/// Each cell's g, h and f, by row and column. They are `None` for a cell that has not been reached,
/// and if this search does not use that number.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct SearchNumbers {
    pub g: Vec<Vec<Option<f64>>>,
    pub h: Vec<Vec<Option<f64>>>,
    pub f: Vec<Vec<Option<f64>>>,
}

/// The heuristic that guides a search, and what its pictures say about that heuristic.
struct Guide {
    heuristic: Heuristic,
    overestimated: Option<Cell>,
    remark: String,
}

/// A finished search, whose events are replayed up to any step.
pub struct Search {
    pub(super) graph: StateGraph,
    priority: Priority,
    guide: Option<Guide>,
    least: Option<Amount>,
    events: Vec<SearchEvent>,
    layers: Option<ShownLayers>,
}

impl Search {
    /// Only greedy search and A* use `heuristic`, and only A* uses `weight`. The default heuristic
    /// is the first that suits the moves or, for A*, the first of those that never overestimates.
    pub fn new(
        maze: &Maze,
        strategy: Strategy,
        heuristic: Option<Heuristic>,
        weight: Option<Weight>,
    ) -> Result<Search> {
        check_searchable(maze, "this search")?;
        let graph = StateGraph::new(maze)?;
        let truth = TrueDistances::new(&graph);
        let (mut priority, mut guide) = (Priority::uninformed(strategy), None);
        if let Strategy::Greedy | Strategy::Astar = strategy {
            let is_greedy = strategy == Strategy::Greedy;
            let values = |heuristic| heuristic_values(&graph, heuristic);
            let is_safe =
                |it: &_| is_greedy || truth.overestimate(&values(*it), Weight::ONE).is_none();
            let usual = || suitable_heuristics(maze).iter().copied().find(is_safe);
            let heuristic = heuristic.or_else(usual).unwrap_or(Heuristic::Zero);
            priority.h = values(heuristic);
            priority.weight = weight.filter(|_| !is_greedy).unwrap_or(Weight::ONE);
            guide = Some(Guide::new(&graph, heuristic, &priority, &truth));
        }
        let events = run(&graph, &priority, Marks::States, false)?;
        let layers = maze.is_walk().then(|| ShownLayers::new(&graph, &events));
        Ok(Search { least: truth.least(&graph), graph, priority, guide, events, layers })
    }

    /// The last step before the search explores more than this many states.
    pub fn step_after(&self, explored: u64) -> u64 {
        self.steps_that_take().nth(explored as usize).unwrap_or(self.events.len()) as u64 - 1
    }

    /// How many states the whole search explores.
    pub fn explored(&self) -> u64 {
        self.steps_that_take().count() as u64
    }

    fn steps_that_take(&self) -> impl Iterator<Item = usize> {
        (0..self.events.len()).filter(|&at| matches!(self.events[at], Take(_) | Arrive(_)))
    }

    pub fn picture(&self, step: u64) -> SearchPicture {
        let (graph, priority, last) = (&self.graph, &self.priority, self.events.len() as u64 - 1);
        let (maze, number) = (&graph.maze, step.min(last));
        let (mut search, mut path, mut before) =
            (BestFirst::new(graph, priority), Vec::new(), None);
        for &event in &self.events[..=number as usize] {
            match event {
                Take(_) | Arrive(_) => _ = search.take(),
                Put(state, next) => {
                    before = search.nodes[next];
                    search.put(Some(state), next);
                }
                _ => {}
            }
            if let Arrive(state) | WalkBack(state) = event {
                path.push(state);
            }
        }

        // Measure the path itself. The goal's g can be out of date, if A* later found a better way
        // to a state on the path.
        let forward: Vec<_> = graph.cells(&path).into_iter().rev().collect();
        let length = (number == last && !path.is_empty()).then(|| maze.length_of(&forward).into());
        let (event, frontier) = (self.events[number as usize], search.frontier());
        let (line, sentence) = match event {
            Begin => {
                (0, format!("The frontier begins with {}.", counted(&frontier.len(), "start")))
            }
            Take(state) => (2, self.take_sentence(&search, state)),
            Put(_, next) | Tie(_, next) | Skip(_, next) => {
                (8, self.put_sentence(&search, next, before))
            }
            Arrive(state) => {
                let numbers = self.numbers(&search, state);
                (4, format!("The goal comes off the frontier, with {numbers}."))
            }
            WalkBack(state) => (4, format!("Walk back to its parent, {}.", graph.in_words(state))),
            End => (if path.is_empty() { 9 } else { 4 }, self.end_sentence(length)),
        };
        let (state, reached) = event.states();
        let [cell, reached] = [state, reached].map(|state| Some(graph.cell(state?)));
        let (code, sentence) = (pseudocode::search(maze, priority), tidied(sentence));
        let (guide, layers) = (self.guide.as_ref(), self.layers.as_ref());
        SearchPicture {
            step: StepBase { number, last: Some(last), code, line, sentence, cell, answer: None },
            strategy: priority.strategy,
            numbers: self.numbers_on(&search, graph.states_of(0)),
            frontier: graph.cells(&frontier),
            explored: search.taken,
            reached,
            path: graph.cells(&path),
            length: length.map(Amount::to_f64),
            optimal: length.map(|_| length == self.least),
            heuristic: guide.map(|guide| guide.heuristic),
            heuristics: guide.map_or(&[], |_| suitable_heuristics(maze)),
            overestimated: guide.and_then(|guide| guide.overestimated),
            remark: guide.map(|guide| guide.remark.clone()),
            layers: layers.map(|it| it.layers(graph, |states| self.numbers_on(&search, states))),
            layer_of: layers.map(|it| it.layer_of(graph, event, &frontier, &path)),
        }
    }

    fn numbers_on(&self, search: &BestFirst, states: Range<State>) -> SearchNumbers {
        let matrix = |number: &dyn Fn(State, Amount) -> Option<Amount>| {
            let on = |state| Some(number(state, search.nodes[state]?.g)?.to_f64());
            in_rows(&self.graph.maze, states.clone().map(on).collect())
        };
        SearchNumbers {
            g: matrix(&|_, g| Some(g)),
            h: matrix(&|state, _| self.priority.h.get(state).copied()),
            f: matrix(&|state, g| self.priority.f(state, g)),
        }
    }

    /// The letter and the value of the number that orders this state in the frontier, or of g if
    /// none does.
    fn rank(&self, search: &BestFirst, state: State) -> (char, String) {
        let priority = &self.priority;
        let g = search.nodes[state].map(|node| node.g).unwrap_or_default();
        match (priority.strategy, priority.f(state, g)) {
            (Strategy::Greedy, Some(h)) => ('h', h.to_string()),
            (Strategy::Astar, Some(f)) => {
                ('f', format!("{g} + {}{} = {f}", factor(priority.weight), priority.h[state]))
            }
            _ => ('g', g.to_string()),
        }
    }

    fn numbers(&self, search: &BestFirst, state: State) -> String {
        let (letter, value) = self.rank(search, state);
        format!("{letter} = {value}")
    }

    fn take_sentence(&self, search: &BestFirst, state: State) -> String {
        let (here, (letter, value)) = (self.graph.in_words(state), self.rank(search, state));
        match self.priority.strategy {
            Strategy::Bfs => format!("Take {here}, the oldest in the frontier."),
            Strategy::Dfs => format!("Take {here}, the newest, and mark it visited."),
            _ => format!("Take {here}, which has the least {letter}: {value}."),
        }
    }

    fn put_sentence(&self, search: &BestFirst, state: State, before: Option<Node>) -> String {
        let (to, numbers) = (self.graph.in_words(state), self.numbers(search, state));
        match before {
            None => format!("Put in {}: {numbers}.", self.graph.new_in_words(state)),
            Some(_) if self.priority.strategy == Strategy::Dfs => {
                format!("Move {to} to the top, as it is not visited: {numbers}.")
            }
            Some(Node { g, key, .. }) => {
                let verb = if key.is_some() { "Move up" } else { "Put back" };
                format!("{verb} {to}, whose g was {g}: now {numbers}.")
            }
        }
    }

    fn end_sentence(&self, length: Option<Amount>) -> String {
        let maze = &self.graph.maze;
        let (noun, best) = (maze.noun(), maze.best_adjective());
        let Some((length, least)) = length.zip(self.least) else {
            return format!("The frontier is empty and no goal was reached: there is no {noun}.");
        };
        let verdict = match length == least {
            true => format!("and is a {best} one"),
            false => format!("but the {best} has {}", least.in_words(maze)),
        };
        format!("The {noun} found has {}, {verdict}.", length.in_words(maze))
    }
}

impl Guide {
    fn new(
        graph: &StateGraph,
        heuristic: Heuristic,
        priority: &Priority,
        truth: &TrueDistances,
    ) -> Guide {
        let (over, factor) =
            (truth.overestimate(&priority.h, priority.weight), factor(priority.weight));
        let (noun, best) = (graph.maze.noun(), graph.maze.best_adjective());
        let remark = grouped(match over {
            _ if priority.strategy == Strategy::Greedy => {
                format!("Greedy search uses h alone, so it may miss the {best} {noun}.")
            }
            None => format!(
                "{factor}{heuristic:?} never overestimates here, so any {noun} that A* finds is a {best} one."
            ),
            Some((state, guess, truth)) => format!(
                "{factor}{heuristic:?} can overestimate here, so A* may miss the {best} {noun}. At {} \
                 it guesses {guess}, where {truth} is enough.",
                graph.in_words(state)
            ),
        });
        let overestimated = over.map(|(state, ..)| graph.cell(state));
        Guide { heuristic, overestimated, remark }
    }
}

/// The text to put before h: `1.5 × `, or nothing for a weight of 1.
fn factor(weight: Weight) -> String {
    match weight {
        Weight::ONE => String::new(),
        _ => format!("{} × ", Amount::hundredths(10 * weight.tenths())),
    }
}
