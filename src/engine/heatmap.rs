//! How many paths land on each cell.

use super::blocks::BEYOND;
use super::choose::{self, Plan};
use super::frontier::Diagram;
use super::graph::{Graph, ROOT, Vertex};
use super::{Budget, acyclic, listing};
use crate::Result;
use crate::puzzle::Maze;
use num_bigint::BigUint;

const WHAT: &str = "the heat map";

/// For each cell in reading order, the number of paths that land on it.
pub fn heatmap(maze: &Maze, budget: Budget) -> Result<Vec<BigUint>> {
    let graph = Graph::new(maze, budget)?;
    let budget = budget.spend(maze.board.area() * size_of::<BigUint>() as u64, WHAT)?;
    let by_vertex = heat_of_vertices(&graph, graph.charged_to(budget)?)?;
    let mut heat = vec![BigUint::ZERO; maze.board.area() as usize];
    for (&cell, paths) in graph.cells.iter().zip(by_vertex).skip(1) {
        heat[maze.board.index(cell)] = paths;
    }
    Ok(heat)
}

fn heat_of_vertices(graph: &Graph, mut budget: Budget) -> Result<Vec<BigUint>> {
    if let Some(order) = choose::forward_order(graph, budget) {
        return forward_times_backward(graph, order, budget);
    }
    if graph.cover {
        let total = choose::count(graph, budget)?;
        check_room(graph, &total, budget)?;
        return Ok(vec![total; graph.len()]);
    }
    match choose::diagrams_of(graph, &mut budget) {
        Ok(None) => Ok(vec![BigUint::ZERO; graph.len()]),
        Ok(Some(diagrams)) => from_diagrams(graph, &diagrams, budget.open_ended()),
        Err(_) => match Plan::new(graph, budget) {
            Plan::Listing(obstacle) => {
                let mut heat = vec![0_u64; graph.len()];
                listing::for_each_path(graph, obstacle, budget, |path| {
                    path.iter().for_each(|&vertex| heat[vertex as usize] += 1);
                })?;
                Ok(heat.into_iter().map(BigUint::from).collect())
            }
            _ => by_leaving_out(graph, budget),
        },
    }
}

fn forward_times_backward(graph: &Graph, order: &[Vertex], budget: Budget) -> Result<Vec<BigUint>> {
    let mut heat = acyclic::ways_to_goal(graph, order, None, budget.stage(0.0, 0.2))?;
    check_room(graph, &heat[ROOT as usize], budget)?;
    acyclic::flow(graph, order, budget.stage(0.2, 0.8), |vertex, ways| {
        heat[vertex as usize] *= ways;
    })?;
    Ok(heat)
}

fn from_diagrams(graph: &Graph, diagrams: &[Diagram], budget: Budget) -> Result<Vec<BigUint>> {
    let total: BigUint = diagrams.iter().map(Diagram::count).product();
    check_room(graph, &total, budget)?;
    let mut links_taken = vec![BigUint::ZERO; graph.len()];
    for diagram in diagrams {
        let elsewhere = &total / diagram.count();
        diagram.usage(budget, |vertices, paths| {
            let paths = paths * &elsewhere;
            for vertex in vertices.into_iter().filter(|&vertex| vertex != BEYOND) {
                links_taken[vertex as usize] += &paths;
            }
        })?;
    }
    // A path takes two links at each vertex, counting those from the root and to beyond,
    // but only one at a vertex that no move leaves.
    let heat = (0..)
        .zip(links_taken)
        .map(|(vertex, links)| links >> u8::from(!graph.moves[vertex].is_empty()));
    Ok(heat.collect())
}

/// The paths that land on a vertex are those lost without it. Slow, but needs no more memory than a count.
fn by_leaving_out(graph: &Graph, budget: Budget) -> Result<Vec<BigUint>> {
    let share = 1.0 / graph.len() as f64;
    let total = choose::count(graph, budget.stage(0.0, share))?;
    check_room(graph, &total, budget)?;
    let mut heat = vec![BigUint::ZERO];
    for vertex in graph.vertices() {
        let stage = budget.stage(f64::from(vertex) * share, share);
        heat.push(&total - choose::count(&graph.without(vertex), stage)?);
    }
    Ok(heat)
}

fn check_room(graph: &Graph, total: &BigUint, budget: Budget) -> Result<()> {
    budget.spend(graph.len() as u64 * acyclic::bytes_of(total), WHAT).map(drop)
}
