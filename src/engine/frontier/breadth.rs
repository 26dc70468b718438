//! Predicts the states of a frontier from the edges that its nodes have on each side.

use super::reduce::Edge;
use crate::engine::graph::Node;
use std::ops::{Add, Sub};

/// Some edges of one node: how many there are, and by how many a path can enter it and leave it.
#[derive(Clone, Copy, Default)]
pub struct Degree {
    pub edges: u32,
    pub entering: u32,
    pub leaving: u32,
}

impl Degree {
    /// One edge, as each of its nodes has it.
    pub fn of(edge: &Edge) -> [(Node, Degree); 2] {
        let [leaving, entering] = edge.passes.map(u32::from);
        let first = Degree { edges: 1, entering, leaving };
        [(edge.nodes[0], first), (edge.nodes[1], first.turned())]
    }

    /// The same edges, from their other ends.
    #[inline(always)]
    pub fn turned(self) -> Degree {
        Degree { entering: self.leaving, leaving: self.entering, ..self }
    }

    #[inline(always)]
    fn can_be_passed(self) -> bool {
        self.edges >= 2 && self.entering > 0 && self.leaving > 0
    }
}

/// What a node adds to the breadth of a frontier, in half bits: most for being a loose end at all,
/// and some more for each other condition that must be told apart.
#[inline(always)]
pub fn breadth_of(behind: Degree, ahead: Degree) -> u32 {
    // A node that has only just come will soon have an edge behind it.
    let behind = if behind.edges == 0 { Degree { edges: 1, ..ahead } } else { behind };
    let forth = behind.entering > 0 && ahead.leaving > 0;
    let back = behind.leaving > 0 && ahead.entering > 0;
    let has_two_flows = forth && back && behind.entering + behind.leaving == behind.edges;
    let can_be_untouched_or_done = behind.can_be_passed() && ahead.can_be_passed();
    3 * u32::from(forth || back) + u32::from(has_two_flows) + u32::from(can_be_untouched_or_done)
}

/// About how many states a frontier has, as fitted to open boards.
pub fn states_for(breadth: u32) -> f64 {
    let whole_bits = f64::from_bits(u64::from(1023 + (breadth / 2).min(900)) << 52);
    1.0 + whole_bits * [0.1, 0.14][breadth as usize % 2]
}

impl Add for Degree {
    type Output = Degree;

    #[inline(always)]
    fn add(self, Degree { edges, entering, leaving }: Degree) -> Degree {
        Degree {
            edges: self.edges + edges,
            entering: self.entering + entering,
            leaving: self.leaving + leaving,
        }
    }
}

impl Sub for Degree {
    type Output = Degree;

    #[inline(always)]
    fn sub(self, Degree { edges, entering, leaving }: Degree) -> Degree {
        Degree {
            edges: self.edges - edges,
            entering: self.entering - entering,
            leaving: self.leaving - leaving,
        }
    }
}
