//! Counts the paths of an acyclic graph, by adding up the ways to each vertex in topological order.

use crate::engine::Budget;
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use num_bigint::BigUint;
use num_traits::{One, Zero};

const VERTICES_PER_REPORT: usize = 1 << 14;

pub fn count(graph: &Graph, budget: Budget) -> Result<BigUint> {
    let mut total = BigUint::ZERO;
    flow(graph, budget, |vertex, ways| {
        if graph.is_goal[vertex as usize] {
            total += ways;
        }
    })?;
    Ok(total)
}

/// Adds two numbers that are below the modulus, without overflow.
#[inline(always)]
pub fn add_modulo(modulus: u64, a: u64, b: u64) -> u64 {
    if a >= modulus - b { a - (modulus - b) } else { a + b }
}

pub fn count_modulo(graph: &Graph, modulus: u64) -> u64 {
    let add = |a, b| add_modulo(modulus, a, b);
    let mut ways = vec![0; graph.len()];
    ways[ROOT as usize] = 1 % modulus;
    let mut total = 0;
    for &vertex in graph.order() {
        let here = ways[vertex as usize];
        for &next in &graph.moves[vertex] {
            ways[next as usize] = add(ways[next as usize], here);
        }
        if graph.is_goal[vertex as usize] {
            total = add(total, here);
        }
    }
    total
}

/// For each vertex, the number of ways from it to a goal, but no more than `cap`.
pub fn ways_to_goal(
    graph: &Graph,
    cap: Option<&BigUint>,
    mut budget: Budget,
) -> Result<Vec<BigUint>> {
    let (order, mut ways) = (graph.order(), vec![BigUint::ZERO; graph.len()]);
    for (done, &vertex) in order.iter().rev().enumerate() {
        let mut sum = BigUint::from(graph.is_goal[vertex as usize]);
        graph.moves[vertex].iter().for_each(|&next| sum += &ways[next as usize]);
        // Cloning also frees the spare capacity that the sum gained as it grew.
        let kept = cap.map_or(&sum, |cap| cap.min(&sum)).clone();
        budget = budget.spend(bytes_of(&kept), "the table of ways to the goal")?;
        ways[vertex as usize] = kept;
        if done % VERTICES_PER_REPORT == 0 {
            budget.report(done as f64 / order.len() as f64);
        }
    }
    Ok(ways)
}

/// Calls `visit` with each vertex and the number of ways to reach it from the root. To save memory,
/// each number is dropped once it has been added to the vertex's successors.
pub fn flow(graph: &Graph, budget: Budget, mut visit: impl FnMut(Vertex, &BigUint)) -> Result<()> {
    let (order, mut ways) = (graph.order(), vec![BigUint::ZERO; graph.len()]);
    ways[ROOT as usize] = BigUint::one();
    let mut live = 1;
    for (done, &vertex) in order.iter().enumerate() {
        let here = std::mem::take(&mut ways[vertex as usize]);
        if done % VERTICES_PER_REPORT == 0 {
            budget.spend(live * bytes_of(&here), "the table of ways")?;
            budget.report(done as f64 / order.len() as f64);
        }
        visit(vertex, &here);
        // The first successor that has no number yet takes this one over, which saves a copy.
        let moves = &graph.moves[vertex];
        let first_empty = moves.iter().find(|&&next| ways[next as usize].is_zero());
        for next in moves.iter().filter(|&next| Some(next) != first_empty) {
            live += u64::from(ways[*next as usize].is_zero());
            ways[*next as usize] += &here;
        }
        match first_empty {
            Some(&next) => ways[next as usize] = here,
            None => live -= 1,
        }
    }
    Ok(())
}

/// Removes a graph's ranking, by keeping only the moves that are on a shortest (or longest) path.
pub fn best_paths(graph: &Graph) -> Graph {
    let Some(ranking) = &graph.ranking else { return graph.clone() };
    let mut to_go = vec![Length::default(); graph.len()];
    for &from in graph.order().iter().rev() {
        let ways =
            graph.moves[from].iter().map(|&to| graph.move_length(from, to) + to_go[to as usize]);
        let ways = ways.chain(graph.is_goal[from as usize].then(Length::default));
        let better = |a, b| if ranking.is_better(b, a) { b } else { a };
        to_go[from as usize] = ways.reduce(better).expect("every vertex reaches a goal");
    }
    if graph.best().is_some_and(|best| best != to_go[ROOT as usize]) {
        return Graph::empty();
    }
    let mut plain = Graph { ranking: None, costs: Vec::new(), ..graph.clone() };
    plain.is_goal.iter_mut().zip(&to_go).for_each(|(it, &rest)| *it &= rest == Length::default());
    plain.keeping(&|from, to| {
        graph.move_length(from, to) + to_go[to as usize] == to_go[from as usize]
    })
}

/// The heap memory that a big integer uses, with the allocator's overhead.
pub fn bytes_of(number: &BigUint) -> u64 {
    16 + number.bits().div_ceil(64) * 8
}
