//! The priority queue and distance table of Dijkstra's algorithm. The caller numbers the nodes and
//! follows the edges.

use crate::puzzle::Length;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNREACHED: Length = Length { straight: 1 << 60, diagonal: 0 };

/// To use it, `offer` the starts. Then `take` nodes until none is left, and `offer` the successors
/// of each.
pub struct Dijkstra {
    lengths: Vec<Length>,
    /// Offers that arrive in ascending order skip the heap. So if all moves are equally long, this
    /// is a breadth-first search.
    in_order: VecDeque<(Length, u32)>,
    others: BinaryHeap<Reverse<(Length, u32)>>,
}

impl Dijkstra {
    /// It begins with room for so many nodes, and makes more if it is offered a later one.
    pub fn new(nodes: usize) -> Dijkstra {
        Dijkstra {
            lengths: vec![UNREACHED; nodes],
            in_order: VecDeque::new(),
            others: BinaryHeap::new(),
        }
    }

    /// Records a way to a node, and returns whether it is the shortest so far.
    #[inline]
    pub fn offer(&mut self, node: u32, length: Length) -> bool {
        if node as usize >= self.lengths.len() {
            self.lengths.resize(node as usize + 1, UNREACHED);
        }
        let is_shorter = length < self.lengths[node as usize];
        if is_shorter {
            self.lengths[node as usize] = length;
            match self.in_order.back() {
                Some(&(last, _)) if length < last => self.others.push(Reverse((length, node))),
                _ => self.in_order.push_back((length, node)),
            }
        }
        is_shorter
    }

    /// Removes the nearest node from the queue, and returns it with its distance.
    #[inline]
    pub fn take(&mut self) -> Option<(u32, Length)> {
        loop {
            let is_nearer =
                |other: &Reverse<_>| self.in_order.front().is_none_or(|front| other.0 < *front);
            let (length, node) = match self.others.peek().is_some_and(is_nearer) {
                true => self.others.pop()?.0,
                false => self.in_order.pop_front()?,
            };
            if length == self.lengths[node as usize] {
                return Some((node, length));
            }
        }
    }

    /// The shortest length offered so far. It is final once the node has been taken.
    #[inline]
    pub fn distance(&self, node: u32) -> Option<Length> {
        self.lengths.get(node as usize).copied().filter(|&length| length != UNREACHED)
    }
}
