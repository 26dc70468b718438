//! Says which engine counts a maze, and why, in a sentence or two for the user.

use crate::Result;
use crate::engine::block_engine::BlockEngine;
use crate::engine::flat::TransferMatrix;
use crate::engine::plan::Plan;
use crate::engine::refusal::Refusal;
use crate::engine::{Engine, Solver};
use crate::puzzle::Paths;
use crate::wording::{counted, grouped};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EngineChoice {
    /// If the maze has several blocks, this is the engine of the slowest one.
    pub engine: Engine,
    pub reason: String,
}

impl fmt::Display for EngineChoice {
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

impl Solver<'_> {
    /// Only a flat table knows its memory in advance, so any other engine is run to see whether it
    /// succeeds.
    pub fn explain(&self) -> Result<EngineChoice> {
        if matches!(self.plan(), Plan::Blocks(chain) if chain.fits_with_tables(self.budget)) {
            return Ok(self.planned_engine());
        }
        match self.count_without_listing() {
            Ok(_) => Ok(self.planned_engine()),
            Err(refusal) if matches!(self.plan(), Plan::Acyclic(_)) => Err(refusal.into()),
            Err(obstacle) => self.count_by_listing(obstacle.clone()).map(|_| listing(&obstacle)),
        }
    }

    pub fn planned_engine(&self) -> EngineChoice {
        let (engine, reason) = match self.plan() {
            Plan::Pathless => {
                (Engine::DynamicProgramming, "There is clearly no path to count.".into())
            }
            Plan::Acyclic(graph) if self.maze.is_walk() => {
                let reason = format!(
                    "These walks pass through {}, each a cell together with what the walk carries. \
                     None returns to an earlier state, so the ways to each state are the sum of the \
                     ways to those before it.",
                    counted(&graph.vertices().len(), "state")
                );
                (Engine::DynamicProgramming, reason)
            }
            Plan::Acyclic(graph) if graph.is_unfolded => {
                let reason = format!(
                    "A path can be in {} states, each a cell together with where the path may still go. \
                     No move returns to an earlier state, so the ways to each state are the sum of the \
                     ways to those before it.",
                    graph.vertices().len()
                );
                (Engine::DynamicProgramming, reason)
            }
            Plan::Acyclic(_) => {
                let is_shortest = self.maze.rules.paths == Paths::Shortest;
                let moves = if is_shortest { "move on a shortest path" } else { "move" };
                let reason = format!(
                    "No {moves} leads back, so the ways to each cell are the sum of the ways to the cells before it."
                );
                (Engine::DynamicProgramming, reason)
            }
            Plan::Blocks(chain) => describe(&chain.engines),
            Plan::Listing(obstacle) => return listing(obstacle),
        };
        EngineChoice { engine, reason: grouped(reason) }
    }
}

impl EngineChoice {
    /// The choice for all the walks of up to so many moves.
    pub(super) fn of_each_move() -> EngineChoice {
        let reason = "The ways to be on each cell after one more move are the sum of the ways to be \
                      on the cells before it, so the walks are counted one move at a time.";
        EngineChoice { engine: Engine::DynamicProgramming, reason: reason.into() }
    }

    /// The choice for a board that is too large to store.
    pub(super) fn of_walls_alone() -> EngineChoice {
        let reason =
            "The board is too large to fill in, so the ways are worked out from its walls alone.";
        EngineChoice { engine: Engine::DynamicProgramming, reason: reason.into() }
    }
}

fn listing(obstacle: &Refusal) -> EngineChoice {
    let reason = grouped(format!("Only listing the paths is left, since {obstacle}."));
    EngineChoice { engine: Engine::Backtracking, reason }
}

fn describe(engines: &[BlockEngine]) -> (Engine, String) {
    let subject = match engines.len() {
        0 | 1 => "With its dead ends left out, the maze".into(),
        blocks => {
            format!(
                "Every path crosses the same {blocks} parts in turn, so their counts multiply. The hardest"
            )
        }
    };
    let table = |matrix: &TransferMatrix| {
        let (width, slots) = (matrix.width(), matrix.slots());
        let reason = format!(
            "{subject} is {width} cells across. It is counted row by row, with a table of \
             {slots} ways for a path to cross a row."
        );
        (Engine::FlatTable, reason)
    };
    match engines.iter().max_by(|a, b| a.nanoseconds().total_cmp(&b.nanoseconds())) {
        None => (Engine::Frontier, format!("{subject} is a single corridor.")),
        Some(BlockEngine::Flat(matrix, _)) => table(matrix),
        Some(BlockEngine::GradedFlat(graded, ..)) => table(&graded.matrix),
        Some(BlockEngine::Frontier(sweep)) => {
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
