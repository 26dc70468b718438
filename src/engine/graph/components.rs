//! The strongly connected components of a graph, by Kosaraju's algorithm.

use super::adjacency::Adjacency;
use super::move_graph::{Graph, ROOT, Vertex};

pub struct Components {
    /// The vertices of each component. Components are in topological order, so the root's is first.
    pub members: Adjacency<Vertex>,
    /// For each vertex, its component.
    pub of: Vec<u32>,
}

impl Components {
    pub fn new(graph: &Graph) -> Components {
        const NONE: u32 = u32::MAX;
        let (predecessors, mut members, mut of) =
            (graph.predecessors(), Adjacency::new(), vec![NONE; graph.len()]);
        let mut found = Vec::new();
        for leader in finishing_order(graph).into_iter().rev() {
            if of[leader as usize] != NONE {
                continue;
            }
            let (component, mut done) = (members.len() as u32, 0);
            of[leader as usize] = component;
            found.push(leader);
            while let Some(&vertex) = found.get(done) {
                done += 1;
                for &earlier in &predecessors[vertex] {
                    if of[earlier as usize] == NONE {
                        of[earlier as usize] = component;
                        found.push(earlier);
                    }
                }
            }
            members.push(found.drain(..));
        }
        Components { members, of }
    }
}

/// The vertices in the order that a depth-first search finishes them (postorder).
fn finishing_order(graph: &Graph) -> Vec<Vertex> {
    let (mut is_seen, mut order) = (vec![false; graph.len()], Vec::with_capacity(graph.len()));
    let mut stack = vec![(ROOT, graph.moves[ROOT].iter())];
    while let Some((vertex, untried)) = stack.last_mut() {
        match untried.find(|&&next| !std::mem::replace(&mut is_seen[next as usize], true)) {
            Some(&next) => stack.push((next, graph.moves[next].iter())),
            None => {
                order.push(*vertex);
                stack.pop();
            }
        }
    }
    order
}
