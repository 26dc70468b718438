//! Questions about the paths of a [`Maze`].

mod acyclic;
mod backtrack;
mod blocks;
mod budget;
mod choose;
mod distances;
mod enumerate;
mod estimate;
mod explain;
mod flat;
mod frontier;
mod graph;
mod heatmap;
mod listing;
mod lists;
mod parity;
mod random;
mod sample;
mod vast;
mod why_none;

pub use budget::{Budget, DEFAULT_MEMORY};
pub use choose::Engine;
pub use enumerate::Enumeration;
pub use estimate::{Estimate, estimate};
pub use explain::{Choice, explain};
pub use heatmap::heatmap;
pub use sample::sample;
pub use why_none::why_none;

use crate::error::{Result, bad_input};
use crate::puzzle::{Maze, Span};
use distances::Distances;
use graph::Graph;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// The exact number of paths.
pub fn count(maze: &Maze, budget: Budget) -> Result<BigUint> {
    let graph = Graph::new(maze, budget)?;
    choose::count(&graph, graph.charged_to(budget)?)
}

/// The number of paths modulo `modulus`, which is at least 1.
pub fn count_modulo(maze: &Maze, modulus: &BigUint, budget: Budget) -> Result<BigUint> {
    if modulus.is_zero() {
        return Err(bad_input!("the modulus must be at least 1"));
    }
    if !maze.board.is_stored() {
        return vast::count_modulo(maze, modulus, budget).map(BigUint::from);
    }
    let graph = Graph::new(maze, budget)?;
    match (&graph.order, modulus.to_u64()) {
        (Some(order), Some(modulus)) => Ok(acyclic::count_modulo(&graph, order, modulus).into()),
        _ => Ok(choose::count(&graph, graph.charged_to(budget)?)? % modulus),
    }
}

/// The paths in order, from number `from`, counted from 0. A rank past the end gives none.
pub fn enumerate<'a>(
    maze: &'a Maze,
    from: &BigUint,
    budget: Budget<'a>,
) -> Result<Enumeration<'a>> {
    Enumeration::new(maze, from, budget)
}

/// The length of a shortest path, or `None` if there is no path. It does not read `paths`.
pub fn shortest_length(maze: &Maze, budget: Budget) -> Result<Option<Span>> {
    if maze.board.is_stored() {
        Ok(Distances::new(maze, budget)?.to_goal)
    } else {
        vast::shortest_length(maze, budget)
    }
}
