//! A priority queue of nodes by length, for Dijkstra's algorithm.
//!
//! A heap is slow, and few lengths need it. Most are whole numbers a little above the last one taken, and
//! go into a ring of buckets, as in Dial's algorithm. Of the rest, many arrive in ascending order.

use crate::puzzle::Length;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const BUCKETS: u64 = u64::BITS as u64;

pub struct LengthQueue {
    /// The nodes of each whole length from `floor` on, at that length modulo the number of buckets.
    buckets: [VecDeque<u32>; BUCKETS as usize],
    /// A bit for each bucket that holds a node.
    filled: u64,
    floor: u64,
    in_order: VecDeque<(Length, u32)>,
    others: BinaryHeap<Reverse<(Length, u32)>>,
}

impl LengthQueue {
    pub fn new() -> LengthQueue {
        let (filled, floor, in_order, others) = Default::default();
        LengthQueue {
            buckets: [const { VecDeque::new() }; BUCKETS as usize],
            filled,
            floor,
            in_order,
            others,
        }
    }

    #[inline]
    pub fn push(&mut self, length: Length, node: u32) {
        if length.diagonal == 0 && length.straight.wrapping_sub(self.floor) < BUCKETS {
            self.buckets[(length.straight % BUCKETS) as usize].push_back(node);
            self.filled |= 1 << (length.straight % BUCKETS);
        } else if self.in_order.back().is_none_or(|last| last.0 <= length) {
            self.in_order.push_back((length, node));
        } else {
            self.others.push(Reverse((length, node)));
        }
    }

    /// Removes a node of the least length. No length may be pushed that is below one already taken.
    #[inline]
    pub fn pop(&mut self) -> Option<(Length, u32)> {
        let (queued, heaped) = (self.in_order.front(), self.others.peek().map(|it| &it.0));
        let is_heaped = heaped.is_some_and(|heaped| queued.is_none_or(|it| heaped.0 < it.0));
        let rival = if is_heaped { heaped } else { queued };
        let gap = self.filled.rotate_right((self.floor % BUCKETS) as u32).trailing_zeros();
        let nearest = Length::from(self.floor + u64::from(gap));
        let taken = if self.filled != 0 && rival.is_none_or(|it| nearest < it.0) {
            let bucket = &mut self.buckets[(nearest.straight % BUCKETS) as usize];
            let node = bucket.pop_front()?;
            self.filled ^= u64::from(bucket.is_empty()) << (nearest.straight % BUCKETS);
            (nearest, node)
        } else if is_heaped {
            self.others.pop()?.0
        } else {
            self.in_order.pop_front()?
        };
        self.floor = self.floor.max(taken.0.straight);
        Some(taken)
    }
}
