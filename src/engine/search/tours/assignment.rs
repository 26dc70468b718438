//! Gives each vertex a different successor, for the greatest total length: the assignment problem.
//!
//! A goal may have the root as its successor, and a vertex that is not required may have itself, which
//! leaves it out. Every path is then an assignment, so the best assignment is an upper bound on the
//! longest path. But an assignment may also have *subtours*: cycles that do not pass the root.
//!
//! This is the Hungarian method. Each vertex has a *price*, and every vertex is given a successor
//! whose length less its price is greatest. Such an arc is *tight*, and any assignment of tight arcs
//! is a best one.

use crate::engine::graph::{Adjacency, Graph, ROOT, Vertex};
use crate::engine::search::finding::Effort;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const NONE: Vertex = Vertex::MAX;
const NANOSECONDS_PER_ARC: f64 = 5.0;

/// The successors that each vertex may have, each with the length that it adds.
pub type Arcs = Adjacency<(Vertex, i64)>;

#[derive(Clone)]
pub struct Matching {
    pub next: Vec<Vertex>,
    pub prices: Vec<i64>,
}

/// The arcs among the vertices that are `usable`. Returns `None` unless all lengths are whole numbers.
pub fn arcs_of(graph: &Graph, usable: &[bool]) -> Option<Arcs> {
    let (mut arcs, mut is_whole) = (Adjacency::new(), true);
    for from in 0..graph.len() as Vertex {
        let moves =
            graph.moves[from].iter().filter(|&&to| usable[from as usize] && usable[to as usize]);
        let moves = moves.map(|&to| {
            let length = graph.move_length(from, to);
            is_whole &= length.diagonal == 0;
            (to, length.straight as i64)
        });
        let closing = graph.is_goal[from as usize].then_some((ROOT, 0));
        let leaving_out = (from != ROOT && !graph.mark(from).is_required).then_some((from, 0));
        arcs.push(moves.chain(closing).chain(leaving_out));
    }
    is_whole.then_some(arcs)
}

impl Matching {
    /// No successors yet, and prices at which each vertex's longest entering arcs are tight.
    pub fn empty(arcs: &Arcs) -> Matching {
        let mut prices = vec![0; arcs.len()];
        for (_, (to, length)) in arcs.pairs() {
            prices[to as usize] = length.max(prices[to as usize]);
        }
        Matching { next: vec![NONE; arcs.len()], prices }
    }

    /// Makes this a best assignment, and keeps as much of it as it can. Returns its length, or `None`
    /// if there is no assignment.
    pub fn solve(&mut self, arcs: &Arcs, effort: &mut Effort) -> Option<i64> {
        let mut previous = vec![NONE; arcs.len()];
        for from in 0..arcs.len() as Vertex {
            let next = &mut std::mem::replace(&mut self.next[from as usize], NONE);
            if self.tight(arcs, from).any(|to| to == *next) && previous[*next as usize] == NONE {
                (self.next[from as usize], previous[*next as usize]) = (*next, from);
            }
        }
        let mut reached = vec![(i64::MAX, NONE); arcs.len()];
        for from in 0..arcs.len() as Vertex {
            if self.next[from as usize] == NONE {
                self.augment(arcs, from, &mut previous, &mut reached, effort)?;
            }
        }
        effort.spend(3.0 * arcs.total() as f64 * NANOSECONDS_PER_ARC);
        let taken = arcs.pairs().filter(|&(from, (to, _))| self.next[from as usize] == to);
        Some(taken.map(|(_, (_, length))| length).sum())
    }

    /// The successors by the tight arcs from a vertex.
    pub fn tight<'a>(&'a self, arcs: &'a Arcs, from: Vertex) -> impl Iterator<Item = Vertex> + 'a {
        self.losses(arcs, from).filter(|it| it.1 == 0).map(|it| it.0)
    }

    /// Each successor of a vertex, and how much worse it is than the best one at the present prices.
    pub fn losses<'a>(
        &'a self,
        arcs: &'a Arcs,
        from: Vertex,
    ) -> impl Iterator<Item = (Vertex, i64)> + 'a {
        let profits =
            arcs[from].iter().map(|&(to, length)| (to, length - self.prices[to as usize]));
        let best = profits.clone().map(|it| it.1).max().unwrap_or(0);
        profits.map(move |(to, profit)| (to, best - profit))
    }

    /// Gives `first` a successor, which may take that from another vertex, and so on, along the chain
    /// that loses least. `reached` is scratch space for the loss and the vertex before each successor.
    fn augment(
        &mut self,
        arcs: &Arcs,
        first: Vertex,
        previous: &mut [Vertex],
        reached: &mut [(i64, Vertex)],
        effort: &mut Effort,
    ) -> Option<()> {
        let (mut queue, mut seen, mut from, mut lost) = (BinaryHeap::new(), Vec::new(), first, 0);
        let mut last = loop {
            for (to, loss) in self.losses(arcs, from) {
                if lost + loss < reached[to as usize].0 {
                    reached[to as usize] = (lost + loss, from);
                    // Among equal losses a free successor comes first, and then the nearest.
                    queue.push(Reverse((
                        lost + loss,
                        previous[to as usize] != NONE,
                        seen.len(),
                        to,
                    )));
                    seen.push(to);
                }
            }
            effort.spend((10 + arcs[from].len()) as f64 * NANOSECONDS_PER_ARC);
            let mut entries = std::iter::from_fn(|| queue.pop());
            let Reverse((loss, _, _, to)) =
                entries.find(|Reverse(it)| it.0 == reached[it.3 as usize].0)?;
            (from, lost) = (previous[to as usize], loss);
            if from == NONE {
                break to;
            }
        };
        while last != NONE {
            let from = reached[last as usize].1;
            previous[last as usize] = from;
            last = std::mem::replace(&mut self.next[from as usize], last);
        }
        for to in seen {
            let (loss, _) = std::mem::replace(&mut reached[to as usize], (i64::MAX, NONE));
            self.prices[to as usize] += (lost - loss.min(lost)).max(0);
        }
        Some(())
    }
}
