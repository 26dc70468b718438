//! The steps of a search for one path: its frontier, each cell's g, h and f, and the walk back.

use super::amount::{Amount, best, tidied};
use super::code;
use super::frontier::{Event, Node, Priority, State, run};
use super::heuristic::{Truth, guesses, suited};
use super::settings::{Heuristic, Strategy, Weight};
use super::step::{Step, check_searchable, successors_by_cell};
use crate::error::Result;
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped};

#[derive(Clone, Debug, PartialEq)]
pub struct SearchPicture {
    pub step: Step,
    pub strategy: Strategy,
    /// By cell in reading order: the length of the way found to it, the guess at the rest, and what
    /// the frontier ranks it by. `None` for a cell not reached, and where the search has no such number.
    pub g: Vec<Option<f64>>,
    pub h: Vec<Option<f64>>,
    pub f: Vec<Option<f64>>,
    /// The next cell to be taken comes first.
    pub frontier: Vec<Cell>,
    /// How many times a cell has been taken.
    pub explored: u64,
    /// The cell that this step reaches from its own.
    pub reached: Option<Cell>,
    /// The walk back so far, from the goal.
    pub path: Vec<Cell>,
    /// On the last step, the length of the path found, and whether no path has less.
    pub length: Option<f64>,
    pub optimal: Option<bool>,
    pub guide: Option<Guide>,
}

/// The heuristic that guides a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub heuristic: Heuristic,
    /// Those that suit the moves.
    pub suited: &'static [Heuristic],
    /// The first cell on which the weighted guess is more than the least length to a goal.
    pub overestimated: Option<Cell>,
    /// What that means for the path found.
    pub remark: String,
}

/// A finished search, whose events are replayed up to any step.
pub struct Search {
    maze: Maze,
    priority: Priority,
    guide: Option<Guide>,
    least: Option<Amount>,
    events: Vec<Event>,
}

impl Search {
    /// Only greedy search and A* read `heuristic`, and only A* `weight`. Without a heuristic it takes
    /// the first that suits the moves; for A*, the first that by itself never overestimates.
    pub fn new(
        maze: &Maze,
        strategy: Strategy,
        heuristic: Option<Heuristic>,
        weight: Option<Weight>,
    ) -> Result<Search> {
        check_searchable(maze, "this search")?;
        let successors = successors_by_cell(maze);
        let truth = Truth::new(maze, &successors);
        let (mut priority, mut guide) = (Priority::uninformed(strategy), None);
        if let Strategy::Greedy | Strategy::Astar = strategy {
            let is_greedy = strategy == Strategy::Greedy;
            let is_safe = |&it: &Heuristic| {
                is_greedy
                    || truth.overestimate(&guesses(maze, &successors, it), Weight::ONE).is_none()
            };
            let usual = || suited(maze).iter().copied().find(is_safe).unwrap_or(Heuristic::Zero);
            let heuristic = heuristic.unwrap_or_else(usual);
            priority.h = guesses(maze, &successors, heuristic);
            priority.weight = weight.filter(|_| !is_greedy).unwrap_or(Weight::ONE);
            guide = Some(Guide::new(maze, heuristic, &priority, &truth));
        }
        let events = run(maze, &successors, &priority, false)?;
        Ok(Search { maze: maze.clone(), priority, guide, least: truth.least(maze), events })
    }

    /// The step on which it has explored so many cells and is about to take another, or its last.
    pub fn step_after(&self, explored: u64) -> u64 {
        self.takings().nth(explored as usize).unwrap_or(self.events.len()) as u64 - 1
    }

    /// How many cells it explores in all.
    pub fn explored(&self) -> u64 {
        self.takings().count() as u64
    }

    fn takings(&self) -> impl Iterator<Item = usize> {
        (0..self.events.len())
            .filter(|&at| matches!(self.events[at], Event::Take(_) | Event::Arrive(_)))
    }

    pub fn picture(&self, step: u64) -> SearchPicture {
        let (maze, priority, last) = (&self.maze, &self.priority, self.events.len() as u64 - 1);
        let number = step.min(last);
        let (mut state, mut path, mut before) = (State::new(maze, priority), Vec::new(), None);
        for &event in &self.events[..=number as usize] {
            match event {
                Event::Take(_) | Event::Arrive(_) => _ = state.take(),
                Event::Put(cell, next) => {
                    before = state.node(next);
                    state.put(Some(cell), next);
                }
                _ => {}
            }
            if let Event::Arrive(cell) | Event::WalkBack(cell) = event {
                path.push(cell);
            }
        }

        // A* may find a better way to a cell of the path and stop before the goal hears of it.
        let forward: Vec<_> = path.iter().rev().copied().collect();
        let length = (number == last && !path.is_empty()).then(|| maze.length_of(&forward).into());
        let (line, cell, reached, sentence) = match self.events[number as usize] {
            Event::Begin => {
                let starts = counted(&state.frontier().len(), "start");
                (0, None, None, format!("The frontier begins with {starts}."))
            }
            Event::Take(cell) => (2, Some(cell), None, self.taking(&state, cell)),
            Event::Put(cell, next) | Event::Tie(cell, next) => {
                (8, Some(cell), Some(next), self.putting(&state, next, before))
            }
            Event::Arrive(cell) => {
                let numbers = self.numbers(&state, cell);
                (4, Some(cell), None, format!("The goal comes off the frontier, with {numbers}."))
            }
            Event::WalkBack(cell) => {
                (4, Some(cell), None, format!("Walk back to its parent, {}.", cell.in_words()))
            }
            Event::End => (if path.is_empty() { 9 } else { 4 }, None, None, self.ending(length)),
        };
        let (code, sentence) = (code::search(maze, priority), tidied(sentence));
        let on_cells = |number: &dyn Fn(usize, Amount) -> Option<Amount>| {
            let nodes = state.nodes.iter().enumerate();
            nodes.map(|(index, node)| Some(number(index, node.as_ref()?.g)?.to_f64())).collect()
        };
        SearchPicture {
            step: Step { number, last: Some(last), code, line, sentence, cell, answer: None },
            strategy: priority.strategy,
            g: on_cells(&|_, g| Some(g)),
            h: on_cells(&|index, _| priority.h.get(index).copied()),
            f: on_cells(&|index, g| priority.f(index, g)),
            frontier: state.frontier(),
            explored: state.taken,
            reached,
            path,
            length: length.map(Amount::to_f64),
            optimal: length.map(|_| length == self.least),
            guide: self.guide.clone(),
        }
    }

    /// The letter and the value of what a reached cell is ranked by, or else of its g.
    fn rank(&self, state: &State, cell: Cell) -> (char, String) {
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

    fn numbers(&self, state: &State, cell: Cell) -> String {
        let (letter, value) = self.rank(state, cell);
        format!("{letter} = {value}")
    }

    fn taking(&self, state: &State, cell: Cell) -> String {
        let (here, (letter, value)) = (cell.in_words(), self.rank(state, cell));
        match self.priority.strategy {
            Strategy::Bfs => format!("Take {here}, the oldest in the frontier."),
            Strategy::Dfs => {
                format!("Take {here}, the newest, and mark it visited.")
            }
            _ => format!("Take {here}, which has the least {letter}: {value}."),
        }
    }

    fn putting(&self, state: &State, cell: Cell, before: Option<Node>) -> String {
        let (to, numbers) = (cell.in_words(), self.numbers(state, cell));
        match before {
            None => format!("Put in {to}, which is new: {numbers}."),
            Some(_) if self.priority.strategy == Strategy::Dfs => {
                format!("Move {to} to the top, as it is not visited: {numbers}.")
            }
            Some(Node { g, key, .. }) => {
                let verb = if key.is_some() { "Move up" } else { "Put back" };
                format!("{verb} {to}, whose g was {g}: now {numbers}.")
            }
        }
    }

    fn ending(&self, length: Option<Amount>) -> String {
        let Some((length, least)) = length.zip(self.least) else {
            return "The frontier is empty and no goal was reached: there is no path.".into();
        };
        let (maze, best) = (&self.maze, best(&self.maze));
        let verdict = match length == least {
            true => format!("and is a {best} one"),
            false => format!("but the {best} has {}", least.in_words(maze)),
        };
        format!("The path found has {}, {verdict}.", length.in_words(maze))
    }
}

impl Guide {
    fn new(maze: &Maze, heuristic: Heuristic, priority: &Priority, truth: &Truth) -> Guide {
        let (over, best) = (truth.overestimate(&priority.h, priority.weight), best(maze));
        let (cell_at, factor) = (|index| maze.board.cell_at(index), factor(priority.weight));
        let remark = grouped(match over {
            _ if priority.strategy == Strategy::Greedy => {
                format!("Greedy search heeds h alone, so it may miss the {best} path.")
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
        Guide { heuristic, suited: suited(maze), overestimated, remark }
    }
}

/// What stands before h: `1.5 × `, or nothing.
fn factor(weight: Weight) -> String {
    match weight {
        Weight::ONE => String::new(),
        _ => format!("{} × ", Amount::hundredths(10 * weight.tenths())),
    }
}
