//! The strongly connected components of a graph, by Kosaraju's algorithm.

use super::adjacency::Adjacency;
use super::move_graph::Vertex;

pub struct Components {
    /// The vertices of each component. Components are in topological order.
    pub members: Adjacency<Vertex>,
    /// For each vertex, its component.
    pub of: Vec<u32>,
}

impl Components {
    pub fn new(moves: &Adjacency<Vertex>) -> Components {
        const NONE: u32 = u32::MAX;
        let predecessors = moves.reversed();
        let (mut members, mut of) = (Adjacency::new(), vec![NONE; moves.len()]);
        let mut found = Vec::new();
        for leader in finishing_order(moves).into_iter().rev() {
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
fn finishing_order(moves: &Adjacency<Vertex>) -> Vec<Vertex> {
    let (mut is_seen, mut order) = (vec![false; moves.len()], Vec::with_capacity(moves.len()));
    let mut is_new = |vertex: Vertex| !std::mem::replace(&mut is_seen[vertex as usize], true);
    let mut stack = Vec::new();
    for first in 0..moves.len() as Vertex {
        stack.extend(is_new(first).then(|| (first, moves[first].iter())));
        while let Some((vertex, untried)) = stack.last_mut() {
            match untried.find(|&&next| is_new(next)) {
                Some(&next) => stack.push((next, moves[next].iter())),
                None => {
                    order.push(*vertex);
                    stack.pop();
                }
            }
        }
    }
    order
}
