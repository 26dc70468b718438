//! Predicts how many states a frontier will have, so that orders of the edges can be compared cheaply.
//!
//! Each node of the frontier multiplies the number of states by a factor that depends on its edges
//! *behind* the sweep (decided) and *ahead* of it (undecided). The *breadth* of a frontier is the
//! sum of the logarithms of those factors, in half bits.

use super::reduce::Edge;
use crate::engine::graph::Node;
use std::ops::{Add, Sub};

/// The number of edges in some set at one node, and how many of them can enter it and leave it.
#[derive(Clone, Copy, Default)]
pub struct Degree {
    pub edges: u32,
    pub entering: u32,
    pub leaving: u32,
}

impl Degree {
    /// What one edge adds to the degree of each of its two nodes.
    pub fn of(edge: &Edge) -> [(Node, Degree); 2] {
        let [leaving, entering] = edge.passes.map(u32::from);
        let first = Degree { edges: 1, entering, leaving };
        [(edge.nodes[0], first), (edge.nodes[1], first.turned())]
    }

    /// The same edges, seen from their other ends.
    #[inline(always)]
    pub fn turned(self) -> Degree {
        Degree { entering: self.leaving, leaving: self.entering, ..self }
    }

    #[inline(always)]
    fn can_be_passed(self) -> bool {
        self.edges >= 2 && self.entering > 0 && self.leaving > 0
    }
}

/// What one node adds to the breadth: 3 if a fragment can end there, and 1 for each further
/// distinction that a state must make about it.
#[inline(always)]
pub fn breadth_of(behind: Degree, ahead: Degree) -> u32 {
    // Treat a node that has just joined the frontier as if its first edge were already behind.
    let behind = if behind.edges == 0 { Degree { edges: 1, ..ahead } } else { behind };
    let forward = behind.entering > 0 && ahead.leaving > 0;
    let backward = behind.leaving > 0 && ahead.entering > 0;
    let has_two_flows = forward && backward && behind.entering + behind.leaving == behind.edges;
    let can_be_untouched_or_done = behind.can_be_passed() && ahead.can_be_passed();
    3 * u32::from(forward || backward)
        + u32::from(has_two_flows)
        + u32::from(can_be_untouched_or_done)
}

/// About how many states a frontier of this breadth has. The factors are fitted to open boards.
pub fn states_for(breadth: u32) -> f64 {
    // Two to the power of `breadth / 2`, built from its bits so that it is the same on every machine.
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
