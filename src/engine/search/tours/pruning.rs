//! Removes arcs that no long enough path can take, from the problem of `assignment.rs`.
//!
//! An assignment knows nothing about being connected, and a path must be. Each rule here removes
//! arcs for one of those two reasons, which often lets the other rules remove more.

use super::assignment::{Arcs, Matching};
use crate::engine::graph::{Adjacency, Components, ROOT, Vertex, blocks};

/// One round of every rule. `best` is a best assignment, and a path may be `slack` shorter than it.
pub fn pruned(arcs: &Arcs, best: &Matching, slack: i64) -> Arcs {
    let affordable = affordable(arcs, best, slack);
    let moves =
        affordable.pairs().map(|(from, (to, _))| (from, to)).filter(|(from, to)| from != to);
    let successors = Adjacency::grouped(arcs.len(), moves);
    let predecessors = successors.reversed();
    let mut neighbours = Adjacency::new();
    for vertex in 0..arcs.len() as Vertex {
        let one_way = predecessors[vertex].iter().filter(|it| !successors[vertex].contains(it));
        neighbours.push(successors[vertex].iter().chain(one_way).copied());
    }
    // With its closing arc, a path is a cycle through the root.
    let (components, is_near) = (Components::new(&successors), blocks::beside_root(&neighbours));
    let is_usable = |vertex: Vertex| {
        is_near[vertex as usize] && components.of[vertex as usize] == components.of[ROOT as usize]
    };
    // A required vertex with only two neighbours takes both links, which may leave a neighbour full.
    let mut forced = vec![Vec::new(); arcs.len()];
    for vertex in 1..arcs.len() as Vertex {
        let is_required = affordable[vertex].iter().all(|arc| arc.0 != vertex);
        let is_whole_path =
            successors[vertex].contains(&ROOT) && predecessors[vertex].contains(&ROOT);
        if neighbours[vertex].len() == 2 && is_required && !is_whole_path {
            neighbours[vertex].iter().for_each(|&other| forced[other as usize].push(vertex));
        }
    }
    let has_room = |vertex: Vertex, other: Vertex| match forced[vertex as usize][..] {
        [a, b] if vertex != ROOT => other == a || other == b,
        ref links => vertex == ROOT || links.len() < 2,
    };
    retained(&affordable, |from, to| {
        if from == to {
            return forced[from as usize].is_empty();
        }
        let turns_back =
            from != ROOT && to != ROOT && (predecessors[from] == [to] || successors[to] == [from]);
        is_usable(from) && is_usable(to) && has_room(from, to) && has_room(to, from) && !turns_back
    })
}

/// The arcs that lose no more than `slack`. If that is 0, an arc must also be in some best assignment,
/// which means that the chain of changes that it starts can come round to its own vertex.
fn affordable(arcs: &Arcs, best: &Matching, slack: i64) -> Arcs {
    let mut cheap = Adjacency::new();
    for from in 0..arcs.len() as Vertex {
        let losses = arcs[from].iter().zip(best.losses(arcs, from));
        cheap.push(losses.filter(|(_, (_, loss))| *loss <= slack).map(|(&arc, _)| arc));
    }
    if slack > 0 {
        return cheap;
    }
    let changes = cheap.pairs().map(|(from, (to, _))| (best.next[from as usize], to));
    let components = Components::new(&Adjacency::grouped(arcs.len(), changes)).of;
    retained(&cheap, |from, to| {
        components[best.next[from as usize] as usize] == components[to as usize]
    })
}

pub fn retained(arcs: &Arcs, keeps: impl Fn(Vertex, Vertex) -> bool) -> Arcs {
    let mut kept = Adjacency::new();
    for from in 0..arcs.len() as Vertex {
        kept.push(arcs[from].iter().copied().filter(|&(to, _)| keeps(from, to)));
    }
    kept
}
