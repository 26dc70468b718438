//! Dijkstra's algorithm, on nodes that its caller numbers and expands.

use crate::puzzle::Length;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNREACHED: Length = Length { straight: 1 << 60, diagonal: 0 };

/// Offer it the seeds, then take each node in turn and offer it what that leads to.
pub struct Dijkstra {
    spans: Vec<Length>,
    /// Nodes that come in order skip the heap, so where all moves are equally long this is a
    /// breadth-first search.
    in_order: VecDeque<(Length, u32)>,
    others: BinaryHeap<Reverse<(Length, u32)>>,
}

impl Dijkstra {
    pub fn new(nodes: usize) -> Dijkstra {
        Dijkstra {
            spans: vec![UNREACHED; nodes],
            in_order: VecDeque::new(),
            others: BinaryHeap::new(),
        }
    }

    /// Notes a way to a node, and tells whether it is the shortest yet.
    #[inline]
    pub fn offer(&mut self, node: u32, span: Length) -> bool {
        let is_shorter = span < self.spans[node as usize];
        if is_shorter {
            self.spans[node as usize] = span;
            match self.in_order.back() {
                Some(&(last, _)) if span < last => self.others.push(Reverse((span, node))),
                _ => self.in_order.push_back((span, node)),
            }
        }
        is_shorter
    }

    /// The nearest node that has not been taken, with its distance.
    #[inline]
    pub fn take(&mut self) -> Option<(u32, Length)> {
        loop {
            let is_nearer =
                |other: &Reverse<_>| self.in_order.front().is_none_or(|front| other.0 < *front);
            let (span, node) = match self.others.peek().is_some_and(is_nearer) {
                true => self.others.pop()?.0,
                false => self.in_order.pop_front()?,
            };
            if span == self.spans[node as usize] {
                return Some((node, span));
            }
        }
    }

    /// The shortest way offered so far. It is final once the node has been taken.
    #[inline]
    pub fn distance(&self, node: u32) -> Option<Length> {
        Some(self.spans[node as usize]).filter(|&span| span != UNREACHED)
    }
}
