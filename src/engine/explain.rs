//! Which engine counts a maze, and why, in words.

use super::Budget;
use super::choose::{Counter, Engine, Plan};
use super::graph::Graph;
use crate::error::{Error, Result};
use crate::puzzle::{Maze, Paths};
use crate::wording::{counted, grouped};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    /// Where a maze falls into blocks, the engine of the hardest.
    pub engine: Engine,
    pub reason: String,
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self.engine {
            Engine::DynamicProgramming => "Dynamic programming",
            Engine::FlatTable => "Flat table",
            Engine::Frontier => "Frontier counting",
            Engine::Backtracking => "Backtracking",
        };
        write!(out, "{name}. {}", self.reason)
    }
}

/// The engine that [`count`](super::count) would use.
pub fn explain(maze: &Maze, budget: Budget) -> Result<Choice> {
    if !maze.board.is_stored() {
        let reason =
            "The board is too large to fill in, so the ways are worked out from its walls alone.";
        return Ok(Choice { engine: Engine::DynamicProgramming, reason: reason.into() });
    }
    let graph = Graph::new(maze, budget)?;
    let (engine, reason) = match Plan::new(&graph, graph.charged_to(budget)?) {
        Plan::Pathless => (Engine::DynamicProgramming, "There is plainly no path to count.".into()),
        Plan::Acyclic(_) => {
            let moves =
                if maze.paths == Paths::Shortest { "move on a shortest path" } else { "move" };
            let reason = format!(
                "No {moves} leads back, so the ways to each cell are the sum of the ways to the cells before it."
            );
            (Engine::DynamicProgramming, reason)
        }
        Plan::Blocks(counters) => describe(&counters),
        Plan::Listing(Error::BadInput(obstacle) | Error::TooLarge(obstacle)) => {
            (Engine::Backtracking, format!("Only listing the paths is left, since {obstacle}."))
        }
    };
    Ok(Choice { engine, reason: grouped(reason) })
}

fn describe(counters: &[Counter]) -> (Engine, String) {
    let subject = match counters.len() {
        0 | 1 => "With its dead ends left out, the maze".into(),
        blocks => {
            format!(
                "Every path crosses the same {blocks} parts in turn, so their counts multiply. The hardest"
            )
        }
    };
    match counters.iter().max_by(|a, b| a.nanoseconds().total_cmp(&b.nanoseconds())) {
        None => (Engine::Frontier, format!("{subject} is a single corridor.")),
        Some(Counter::Flat(table)) => {
            let (width, slots) = (table.width(), table.slots());
            let reason = format!(
                "{subject} is {width} cells across. It is counted row by row, with a table of \
                 {slots} ways for a path to cross a row."
            );
            (Engine::FlatTable, reason)
        }
        Some(Counter::Frontier(sweep)) => {
            let (junctions, slots) = sweep.size();
            let reason = format!(
                "{subject} comes down to {} where ways meet. The count moves across \
                 them, keeping track of at most {slots} at a time.",
                counted(&junctions, "place")
            );
            (Engine::Frontier, reason)
        }
    }
}
