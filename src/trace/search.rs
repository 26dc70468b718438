//! The pictures and sentences for the searches that find one path: breadth-first, depth-first,
//! Dijkstra, greedy and A*. `best_first.rs` runs the search, and explains g, h and f.

use super::amount::{Amount, tidied};
use super::best_first::SearchEvent::*;
use super::best_first::{Priority, ReachedCell, SearchEvent, SearchState, run};
use super::heuristic::{TrueDistances, heuristic_values, suitable_heuristics};
use super::pseudocode;
use super::settings::{Heuristic, Strategy, Weight};
use super::step::{StepBase, check_searchable, in_rows, successors_by_cell};
use crate::error::Result;
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped};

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
    /// Each cell's g, h and f, by row and column. They are `None` for a cell that has not been
    /// reached, and if this search does not use that number.
    pub g: Vec<Vec<Option<f64>>>,
    pub h: Vec<Vec<Option<f64>>>,
    pub f: Vec<Vec<Option<f64>>>,
    /// The frontier, beginning with the next cell to be taken.
    pub frontier: Vec<Cell>,
    /// How many times a cell has been taken.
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
}

/// The heuristic that guides a search, and what its pictures say about that heuristic.
struct Guide {
    heuristic: Heuristic,
    overestimated: Option<Cell>,
    remark: String,
}

/// A finished search, whose events are replayed up to any step.
pub struct Search {
    pub(super) maze: Maze,
    priority: Priority,
    guide: Option<Guide>,
    least: Option<Amount>,
    events: Vec<SearchEvent>,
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
        let successors = successors_by_cell(maze);
        let truth = TrueDistances::new(maze, &successors);
        let (mut priority, mut guide) = (Priority::uninformed(strategy), None);
        if let Strategy::Greedy | Strategy::Astar = strategy {
            let is_greedy = strategy == Strategy::Greedy;
            let values = |heuristic| heuristic_values(maze, &successors, heuristic);
            let is_safe =
                |it: &_| is_greedy || truth.overestimate(&values(*it), Weight::ONE).is_none();
            let usual = || suitable_heuristics(maze).iter().copied().find(is_safe);
            let heuristic = heuristic.or_else(usual).unwrap_or(Heuristic::Zero);
            priority.h = values(heuristic);
            priority.weight = weight.filter(|_| !is_greedy).unwrap_or(Weight::ONE);
            guide = Some(Guide::new(maze, heuristic, &priority, &truth));
        }
        let events = run(maze, &successors, &priority, false)?;
        Ok(Search { maze: maze.clone(), priority, guide, least: truth.least(maze), events })
    }

    /// The last step before the search explores more than this many cells.
    pub fn step_after(&self, explored: u64) -> u64 {
        self.steps_that_take().nth(explored as usize).unwrap_or(self.events.len()) as u64 - 1
    }

    /// How many cells the whole search explores.
    pub fn explored(&self) -> u64 {
        self.steps_that_take().count() as u64
    }

    fn steps_that_take(&self) -> impl Iterator<Item = usize> {
        (0..self.events.len()).filter(|&at| matches!(self.events[at], Take(_) | Arrive(_)))
    }

    pub fn picture(&self, step: u64) -> SearchPicture {
        let (maze, priority, last) = (&self.maze, &self.priority, self.events.len() as u64 - 1);
        let number = step.min(last);
        let (mut state, mut path, mut before) =
            (SearchState::new(maze, priority), Vec::new(), None);
        for &event in &self.events[..=number as usize] {
            match event {
                Take(_) | Arrive(_) => _ = state.take(),
                Put(cell, next) => {
                    before = state.node(next);
                    state.put(Some(cell), next);
                }
                _ => {}
            }
            if let Arrive(cell) | WalkBack(cell) = event {
                path.push(cell);
            }
        }

        // Measure the path itself. The goal's g can be out of date, if A* later found a better way
        // to a cell on the path.
        let forward: Vec<_> = path.iter().rev().copied().collect();
        let length = (number == last && !path.is_empty()).then(|| maze.length_of(&forward).into());
        let event = self.events[number as usize];
        let (line, sentence) = match event {
            Begin => {
                let starts = counted(&state.frontier().len(), "start");
                (0, format!("The frontier begins with {starts}."))
            }
            Take(cell) => (2, self.take_sentence(&state, cell)),
            Put(_, next) | Tie(_, next) => (8, self.put_sentence(&state, next, before)),
            Arrive(cell) => {
                let numbers = self.numbers(&state, cell);
                (4, format!("The goal comes off the frontier, with {numbers}."))
            }
            WalkBack(cell) => (4, format!("Walk back to its parent, {}.", cell.in_words())),
            End => (if path.is_empty() { 9 } else { 4 }, self.end_sentence(length)),
        };
        let (cell, reached) = event.cells();
        let (code, sentence) = (pseudocode::search(maze, priority), tidied(sentence));
        let on_cells = |number: &dyn Fn(usize, Amount) -> Option<Amount>| {
            let nodes = state.nodes.iter().enumerate();
            nodes.map(|(index, node)| Some(number(index, node.as_ref()?.g)?.to_f64())).collect()
        };
        let guide = self.guide.as_ref();
        SearchPicture {
            step: StepBase { number, last: Some(last), code, line, sentence, cell, answer: None },
            strategy: priority.strategy,
            g: in_rows(maze, on_cells(&|_, g| Some(g))),
            h: in_rows(maze, on_cells(&|index, _| priority.h.get(index).copied())),
            f: in_rows(maze, on_cells(&|index, g| priority.f(index, g))),
            frontier: state.frontier(),
            explored: state.taken,
            reached,
            path,
            length: length.map(Amount::to_f64),
            optimal: length.map(|_| length == self.least),
            heuristic: guide.map(|guide| guide.heuristic),
            heuristics: guide.map_or(&[], |_| suitable_heuristics(maze)),
            overestimated: guide.and_then(|guide| guide.overestimated),
            remark: guide.map(|guide| guide.remark.clone()),
        }
    }

    /// The letter and the value of the number that orders this cell in the frontier, or of g if
    /// none does.
    fn rank(&self, state: &SearchState, cell: Cell) -> (char, String) {
        let (index, priority) = (self.maze.board.index(cell), &self.priority);
        let g = state.nodes[index].map(|node| node.g).unwrap_or_default();
        match (priority.strategy, priority.f(index, g)) {
            (Strategy::Greedy, Some(h)) => ('h', h.to_string()),
            (Strategy::Astar, Some(f)) => {
                ('f', format!("{g} + {}{} = {f}", factor(priority.weight), priority.h[index]))
            }
            _ => ('g', g.to_string()),
        }
    }

    fn numbers(&self, state: &SearchState, cell: Cell) -> String {
        let (letter, value) = self.rank(state, cell);
        format!("{letter} = {value}")
    }

    fn take_sentence(&self, state: &SearchState, cell: Cell) -> String {
        let (here, (letter, value)) = (cell.in_words(), self.rank(state, cell));
        match self.priority.strategy {
            Strategy::Bfs => format!("Take {here}, the oldest in the frontier."),
            Strategy::Dfs => format!("Take {here}, the newest, and mark it visited."),
            _ => format!("Take {here}, which has the least {letter}: {value}."),
        }
    }

    fn put_sentence(&self, state: &SearchState, cell: Cell, before: Option<ReachedCell>) -> String {
        let (to, numbers) = (cell.in_words(), self.numbers(state, cell));
        match before {
            None => format!("Put in {to}, which is new: {numbers}."),
            Some(_) if self.priority.strategy == Strategy::Dfs => {
                format!("Move {to} to the top, as it is not visited: {numbers}.")
            }
            Some(ReachedCell { g, key, .. }) => {
                let verb = if key.is_some() { "Move up" } else { "Put back" };
                format!("{verb} {to}, whose g was {g}: now {numbers}.")
            }
        }
    }

    fn end_sentence(&self, length: Option<Amount>) -> String {
        let Some((length, least)) = length.zip(self.least) else {
            return "The frontier is empty and no goal was reached: there is no path.".into();
        };
        let (maze, best) = (&self.maze, self.maze.best_adjective());
        let verdict = match length == least {
            true => format!("and is a {best} one"),
            false => format!("but the {best} has {}", least.in_words(maze)),
        };
        format!("The path found has {}, {verdict}.", length.in_words(maze))
    }
}

impl Guide {
    fn new(maze: &Maze, heuristic: Heuristic, priority: &Priority, truth: &TrueDistances) -> Guide {
        let (over, best) =
            (truth.overestimate(&priority.h, priority.weight), maze.best_adjective());
        let (cell_at, factor) = (|index| maze.board.cell_at(index), factor(priority.weight));
        let remark = grouped(match over {
            _ if priority.strategy == Strategy::Greedy => {
                format!("Greedy search uses h alone, so it may miss the {best} path.")
            }
            None => format!(
                "{factor}{heuristic:?} never overestimates here, so any path that A* finds is a {best} one."
            ),
            Some((index, guess, truth)) => format!(
                "{factor}{heuristic:?} can overestimate here, so A* may miss the {best} path. At {} \
                 it guesses {guess}, where {truth} is enough.",
                cell_at(index).in_words()
            ),
        });
        let overestimated = over.map(|(index, ..)| cell_at(index));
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
