//! The crate's public questions about a maze, as plain functions. Most make a [`Solver`] and ask it
//! one thing. Two can also be answered on a board that is too large to store, and several about walks
//! need no graph.

use super::what_if::Flips;
use crate::engine::graph::Distances;
use crate::engine::{
    Budget, EngineChoice, Enumeration, Estimate, Samples, Solver, is_full, pairs, sparse, walk,
};
use crate::error::{Result, bad_input, check_modulus};
use crate::puzzle::{Length, Maze, Path, Paths};
use num_bigint::BigUint;

/// The exact number of paths.
pub fn count(maze: &Maze, budget: Budget) -> Result<BigUint> {
    Solver::count_of(maze, budget)
}

/// The number of paths modulo `modulus`, which must be at least 1. This is often quicker than
/// [`count`].
pub fn count_modulo(maze: &Maze, modulus: &BigUint, budget: Budget) -> Result<BigUint> {
    check_modulus(Some(modulus))?;
    if !maze.board.is_stored() {
        return Ok(sparse::count_modulo(maze, modulus, budget)?.into());
    }
    if walk::is_counted_by_moves(maze) {
        return Ok(walk::count_modulo(maze, modulus, budget)?);
    }
    Ok(Solver::new(maze, budget)?.modulo(modulus).count()? % modulus)
}

/// The paths in order, starting from number `from`, counted from 0. If there are not that many
/// paths, the iterator is empty.
///
/// ```
/// # use mazeways::{engine::*, puzzle::*};
/// let maze = Maze::new(&Puzzle { size: Some((2, 2)), ..Puzzle::default() })?;
/// let first = enumerate(&maze, &0_u32.into(), Budget::default())?.next().unwrap()?;
/// assert_eq!(first.moves, "DR");
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn enumerate<'a>(
    maze: &'a Maze,
    from: &BigUint,
    budget: Budget<'a>,
) -> Result<Enumeration<'a>> {
    Solver::new(maze, budget)?.enumerate(from)
}

/// An endless iterator of independent, uniformly random paths, or an empty one if there is no path.
/// A seed gives the same paths on every machine.
///
/// ```
/// # use mazeways::{engine::*, puzzle::*};
/// let maze = Maze::new(&Puzzle { size: Some((2, 2)), ..Puzzle::default() })?;
/// for path in sample(&maze, 7, Budget::default())?.take(5) {
///     assert!(["DR", "RD"].contains(&&*path?.moves));
/// }
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn sample<'a>(maze: &'a Maze, seed: u64, budget: Budget<'a>) -> Result<Samples<'a>> {
    Solver::new(maze, budget)?.sample(seed)
}

/// For each cell in reading order, the number of paths that land on it. A walk counts once for each landing.
///
/// ```
/// # use mazeways::{engine::*, puzzle::*};
/// let maze = Maze::new(&Puzzle { size: Some((2, 2)), ..Puzzle::default() })?;
/// assert_eq!(heatmap(&maze, Budget::default())?, [2_u32, 1, 1, 2].map(Into::into));
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn heatmap(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    Ok(Solver::new(maze, budget)?.heatmap(&[])?.through)
}

/// For each cell in reading order, the count if that cell alone were changed from wall to open or back.
/// Listed starts and goals stay where they are.
///
/// ```
/// # use mazeways::{engine::*, puzzle::*};
/// let maze = Maze::new(&Puzzle { size: Some((2, 2)), ..Puzzle::default() })?;
/// assert_eq!(what_if(&maze, Budget::default())?, [0_u32, 1, 1, 0].map(Into::into));
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn what_if(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    Ok(Flips::new(maze, &[], budget, &|_| {})?.counts.into_iter().flatten().collect())
}

/// Estimates the count from `trials` random trials or, by default, as many as take about a second.
pub fn estimate(maze: &Maze, seed: u64, trials: Option<u64>, budget: Budget) -> Result<Estimate> {
    Solver::new(maze, budget)?.estimate(seed, trials)
}

/// The engine with which [`count`] succeeds, or else the count's error. This can take as long as
/// the count.
pub fn explain(maze: &Maze, budget: Budget) -> Result<EngineChoice> {
    if walk::is_counted_by_moves(maze) {
        return count(maze, budget).map(|_| EngineChoice::of_each_move());
    }
    Solver::new(maze, budget)?.explain()
}

/// The same for [`count_modulo`].
pub fn explain_modulo(maze: &Maze, modulus: &BigUint, budget: Budget) -> Result<EngineChoice> {
    check_modulus(Some(modulus))?;
    if !maze.board.is_stored() {
        return count_modulo(maze, modulus, budget).map(|_| EngineChoice::of_walls_alone());
    }
    if walk::is_counted_by_moves(maze) {
        return count_modulo(maze, modulus, budget).map(|_| EngineChoice::of_each_move());
    }
    Solver::new(maze, budget)?.modulo(modulus).explain()
}

/// The engine that a count tries first. This is quick, but the count may still be refused.
pub fn planned_engine(maze: &Maze, budget: Budget) -> Result<EngineChoice> {
    if !maze.board.is_stored() {
        return Ok(EngineChoice::of_walls_alone());
    }
    if walk::is_counted_by_moves(maze) {
        return Ok(EngineChoice::of_each_move());
    }
    Ok(Solver::new(maze, budget)?.planned_engine())
}

/// The number of paths of each number of moves: entry `k` is for `k` moves. The last entry is never 0.
pub fn lengths(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    if walk::is_counted_by_moves(maze) {
        return Ok(walk::lengths(maze, budget)?);
    }
    Solver::new(maze, budget)?.lengths()
}

/// Any one path, found by the quickest means, or `None` if there is no path.
pub fn find_path(maze: &Maze, budget: Budget) -> Result<Option<Path>> {
    if let Some(solution) = pairs::find(maze, budget) {
        return Ok(Some(solution));
    }
    // The graph of the shortest walks is much smaller than that of all of them.
    let shortest_walks = maze.is_walk().then(|| maze.unranked());
    Solver::new(shortest_walks.as_ref().unwrap_or(maze), budget)?.find()
}

/// For each cell in reading order, the least length from a start. Only the rules about single moves
/// apply, and goals do not stop the search. For a walk, those include doors, breaks, turns and straight runs.
/// With pairs, the first cell of each is a start.
pub fn distances(maze: &Maze, budget: Budget) -> Result<Vec<Option<Length>>> {
    if maze.is_walk() {
        return walk::distances(maze, budget);
    }
    if maze.has_pairs() {
        return distances(&maze.unpaired()?, budget);
    }
    let distances = Distances::everywhere(maze, budget)?;
    Ok(maze.board.cells().map(|cell| distances.of(cell)).collect())
}

/// The length of a shortest path, or `None` if there is no path. The puzzle's `paths` rule is ignored.
///
/// ```
/// # use mazeways::{engine::*, puzzle::*};
/// let maze = Maze::new(&Puzzle { size: Some((2, 2)), ..Puzzle::default() })?;
/// assert_eq!(shortest_length(&maze, Budget::default())?.unwrap().to_f64(), 2.0);
/// # Ok::<(), mazeways::Error>(())
/// ```
pub fn shortest_length(maze: &Maze, budget: Budget) -> Result<Option<Length>> {
    if !maze.board.is_stored() {
        Ok(sparse::shortest_length(maze, budget)?)
    } else if maze.is_walk() && is_full() {
        Ok(walk::shortest_length(maze, budget)?)
    } else if maze.is_loop() || maze.is_walk() || maze.has_demands() {
        best_length(maze, Paths::Shortest, budget)
    } else {
        Ok(Distances::as_far_as_a_goal(maze, budget)?.to_goal)
    }
}

/// The length of a longest path, or `None` if there is no path. The puzzle's `paths` rule is ignored.
pub fn longest_length(maze: &Maze, budget: Budget) -> Result<Option<Length>> {
    if maze.is_walk() {
        return Err(bad_input!("shape: only paths and loops have a longest, not walks"));
    }
    best_length(maze, Paths::Longest, budget)
}

fn best_length(maze: &Maze, paths: Paths, budget: Budget) -> Result<Option<Length>> {
    let length = Solver::new(&maze.with_paths(paths), budget)?.best_length()?;
    Ok(length.map(|it| maze.without_hops(it)))
}
