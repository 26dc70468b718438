//! The distance table of Dijkstra's algorithm. The caller numbers the nodes and follows the edges.

use super::length_queue::LengthQueue;
use crate::puzzle::Length;

const UNREACHED: Length = Length { straight: 1 << 60, diagonal: 0 };

/// To use it, `offer` the starts. Then `take` nodes until none is left, and `offer` the successors
/// of each.
pub struct Dijkstra {
    lengths: Vec<Length>,
    queue: LengthQueue,
}

impl Dijkstra {
    /// It begins with room for so many nodes, and makes more if it is offered a later one.
    pub fn new(nodes: usize) -> Dijkstra {
        Dijkstra { lengths: vec![UNREACHED; nodes], queue: LengthQueue::new() }
    }

    /// Records a way to a node, and returns whether it is the shortest so far.
    #[inline(always)]
    pub fn offer(&mut self, node: u32, length: Length) -> bool {
        while node as usize >= self.lengths.len() {
            self.lengths.push(UNREACHED);
        }
        let is_shorter = length < self.lengths[node as usize];
        if is_shorter {
            self.lengths[node as usize] = length;
            self.queue.push(length, node);
        }
        is_shorter
    }

    /// Removes the nearest node from the queue, and returns it with its distance.
    #[inline]
    pub fn take(&mut self) -> Option<(u32, Length)> {
        loop {
            let (length, node) = self.queue.pop()?;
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
