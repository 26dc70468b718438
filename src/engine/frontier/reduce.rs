//! Shrinks a block to its *core*, by series and parallel reduction.
//!
//! A corridor becomes one edge. So do parallel routes between two nodes, and the edge's *weight* is
//! the number of routes that it stands for. Dead ends are removed, and so are edges that the
//! required nodes rule out.
//!
//! ```text
//!     ┌─b─┐
//! ──a─┤   ├─d──    becomes    ──a═══d──, with a weight of 2.
//!     └─c─┘
//! ```

use super::counts::shortened;
use crate::engine::Budget;
use crate::engine::dag::bytes_of;
use crate::engine::graph::{Block, Node, Vertex};
use crate::engine::refusal::Result;
use crate::puzzle::{Cell, Length, sort_key};
use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;

const PURPOSE: &str = "simplifying the maze";
const BYTES_PER_LINK: u64 = 300;

/// What an edge stands for. The numbers are indices of earlier entries in [`Core::parts`].
#[derive(Clone, Copy)]
pub enum Composition {
    Link([Vertex; 2]),
    /// A path takes both.
    Series([usize; 2]),
    /// A path takes one.
    Parallel([usize; 2]),
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub nodes: [Node; 2],
    /// Whether the edge can be taken from the first node to the second, and from the second to the
    /// first.
    pub passes: [bool; 2],
    /// Its index in [`Core::parts`].
    pub part: usize,
    /// Whether every path must take the edge, because a required node lies along it.
    pub is_forced: bool,
    /// The sums of its links' moves and lengths. They are meaningless if parallel edges were merged.
    pub moves: u32,
    pub length: Length,
}

/// A block after shrinking. The terminals keep their numbers.
#[derive(Default)]
pub struct Core {
    pub cells: Vec<Option<Cell>>,
    pub is_required: Vec<bool>,
    pub terminals: u32,
    pub edges: Vec<Edge>,
    /// Whether every link joins two cells that share a side, so that no links cross.
    pub is_planar: bool,
    pub parts: Vec<Composition>,
    /// The number of routes through each of the `parts`.
    pub ways: Vec<BigUint>,
    /// If set, `ways` and the count need only be right modulo this number.
    pub modulus: Option<u64>,
}

impl Edge {
    /// The same edge, with `node` first.
    fn leaving(mut self, node: Node) -> Edge {
        if self.nodes[0] != node {
            self.nodes.reverse();
            self.passes.reverse();
        }
        self
    }
}

impl Core {
    /// Returns `None` if shrinking shows that the block has no path. Parallel edges are not merged
    /// if the caller `keeps_routes`, or in a block of loops, where two of them can form a loop.
    pub fn new(block: &Block, keeps_routes: bool, budget: Budget) -> Result<Option<Core>> {
        let mut budget = budget.spend(block.links.len() as u64 * BYTES_PER_LINK, PURPOSE)?;
        let (nodes, terminals, modulus) = (block.cells.len(), block.terminals, block.modulus);
        let mut shrinking = Shrinking {
            block,
            core: Core { terminals, is_planar: block.is_planar(), modulus, ..Core::default() },
            edges: Vec::new(),
            twins: (!keeps_routes && terminals > 0).then(FxHashMap::default),
            incident: vec![Vec::new(); nodes],
            degree: vec![0; nodes],
            forced_degree: vec![0; nodes],
            gone: vec![false; nodes],
            pending: (0..nodes as Node).collect(),
            is_possible: true,
        };
        for link in &block.links {
            let part = shrinking.core.add(Composition::Link(link.vertices));
            let (nodes, passes, moves, length) =
                (link.nodes, [true, !link.is_one_way], link.moves, link.length);
            shrinking.connect(Edge { nodes, passes, part, is_forced: false, moves, length });
        }
        while let Some(node) = shrinking.pending.pop().filter(|_| shrinking.is_possible) {
            let parts = shrinking.core.ways.len();
            shrinking.simplify(node);
            budget =
                budget.spend(shrinking.core.ways[parts..].iter().map(bytes_of).sum(), PURPOSE)?;
        }
        Ok(shrinking.is_possible.then(|| shrinking.finish()).filter(|core| !core.edges.is_empty()))
    }

    pub fn bytes(&self) -> u64 {
        let parts = self.parts.len() * (size_of::<Composition>() + size_of::<BigUint>());
        let rest = size_of_val(&self.edges[..]) + size_of_val(&self.cells[..]);
        (parts + rest) as u64 + self.ways.iter().map(bytes_of).sum::<u64>()
    }

    pub fn weight(&self, edge: usize) -> &BigUint {
        &self.ways[self.edges[edge].part]
    }

    /// The links that these parts stand for. Given a parallel part and its first route,
    /// `takes_first` chooses between the two routes.
    pub fn links(
        &self,
        mut parts: Vec<usize>,
        takes_first: &mut dyn FnMut(usize, usize) -> bool,
    ) -> Vec<[Vertex; 2]> {
        let mut links = Vec::new();
        while let Some(part) = parts.pop() {
            match self.parts[part] {
                Composition::Link(vertices) => links.push(vertices),
                Composition::Series(both) => parts.extend(both),
                Composition::Parallel([a, b]) => {
                    parts.push(if takes_first(part, a) { a } else { b })
                }
            }
        }
        links
    }

    /// Whether a path must land on every node.
    pub fn is_covered(&self) -> bool {
        !self.is_required.contains(&false) && self.is_required.len() > self.terminals as usize
    }

    /// Whether the sweep needs the directed spec, because of checkpoints or one-way edges.
    pub fn is_directed(&self) -> bool {
        self.terminals > 2 || self.edges.iter().any(|edge| edge.passes.contains(&false))
    }

    fn add(&mut self, part: Composition) -> usize {
        let ways = match part {
            Composition::Link(_) => BigUint::one(),
            Composition::Series([a, b]) => &self.ways[a] * &self.ways[b],
            Composition::Parallel([a, b]) => &self.ways[a] + &self.ways[b],
        };
        self.ways.push(shortened(ways, self.modulus));
        self.parts.push(part);
        self.parts.len() - 1
    }
}

/// An edge's nodes and directions. Edges with the same key are parallel.
type EdgeKey = ([Node; 2], [bool; 2]);

struct Shrinking<'a> {
    block: &'a Block,
    core: Core,
    /// Each edge has its lower node first, and becomes `None` when it is removed.
    edges: Vec<Option<Edge>>,
    /// The edges by their key, or `None` if parallel edges are not merged.
    twins: Option<FxHashMap<EdgeKey, usize>>,
    /// The edges at each node. It may still list edges that have been removed.
    incident: Vec<Vec<usize>>,
    degree: Vec<u32>,
    forced_degree: Vec<u32>,
    gone: Vec<bool>,
    /// The nodes to look at again, because their edges have changed.
    pending: Vec<Node>,
    is_possible: bool,
}

impl Shrinking<'_> {
    /// Applies whichever reduction fits a node. A path takes one edge at a terminal and two at any
    /// other node.
    fn simplify(&mut self, node: Node) {
        let index = node as usize;
        let (degree, forced) = (self.degree[index], self.forced_degree[index]);
        let takes = if node < self.block.terminals { 1 } else { 2 };
        if self.gone[index] {
        } else if forced > takes || degree < takes && (forced > 0 || self.block.is_required[index])
        {
            self.is_possible = false;
        } else if degree < takes || forced == takes && degree > takes {
            self.gone[index] = degree < takes;
            for (id, _) in self.edges_at(node).into_iter().filter(|(_, edge)| !edge.is_forced) {
                self.disconnect(id);
            }
        } else if takes == 2 && degree == 2 {
            self.bypass(node);
        }
    }

    /// Replaces a node and its two edges with one edge, unless both lead to the same node.
    fn bypass(&mut self, node: Node) {
        let [(first, a), (second, b)] = self.edges_at(node)[..] else {
            unreachable!("the degree is 2")
        };
        let (a, b) = (a.leaving(node), b.leaving(node));
        if a.nodes[1] == b.nodes[1] {
            return;
        }
        self.gone[node as usize] = true;
        self.disconnect(first);
        self.disconnect(second);
        let edge = Edge {
            nodes: [a.nodes[1], b.nodes[1]],
            passes: [a.passes[1] && b.passes[0], b.passes[1] && a.passes[0]],
            part: self.core.add(Composition::Series([a.part, b.part])),
            is_forced: a.is_forced || b.is_forced || self.block.is_required[node as usize],
            moves: a.moves + b.moves,
            length: a.length + b.length,
        };
        if edge.passes.contains(&true) {
            self.connect(edge);
        } else {
            self.is_possible &= !edge.is_forced;
        }
    }

    /// Adds an edge, and merges it with a parallel one if there is one.
    fn connect(&mut self, edge: Edge) {
        let mut edge = edge.leaving(edge.nodes[0].min(edge.nodes[1]));
        let (id, key) = (self.edges.len(), (edge.nodes, edge.passes));
        let twin = self.twins.as_mut().and_then(|twins| twins.insert(key, id));
        if let Some(twin) = twin.and_then(|twin| self.disconnect(twin)) {
            // A path cannot take both, since that would close a loop.
            match (edge.is_forced, twin.is_forced) {
                (false, false) => {
                    edge.part = self.core.add(Composition::Parallel([twin.part, edge.part]))
                }
                (true, false) => {}
                (false, true) => edge = twin,
                (true, true) => self.is_possible = false,
            }
        }
        self.edges.push(Some(edge));
        for node in edge.nodes.map(|node| node as usize) {
            self.incident[node].push(id);
            self.degree[node] += 1;
            self.forced_degree[node] += u32::from(edge.is_forced);
        }
    }

    /// Removes an edge and returns it, unless it was already removed.
    fn disconnect(&mut self, id: usize) -> Option<Edge> {
        let edge = self.edges[id].take()?;
        for node in edge.nodes {
            self.degree[node as usize] -= 1;
            self.forced_degree[node as usize] -= u32::from(edge.is_forced);
            self.pending.push(node);
        }
        Some(edge)
    }

    fn edges_at(&mut self, node: Node) -> Vec<(usize, Edge)> {
        let incident = &mut self.incident[node as usize];
        incident.retain(|&id| self.edges[id].is_some());
        incident.iter().filter_map(|&id| Some((id, self.edges[id]?))).collect()
    }

    fn finish(mut self) -> Core {
        let mut renumbered = vec![0; self.gone.len()];
        for node in (0..self.gone.len()).filter(|&node| !self.gone[node]) {
            renumbered[node] = self.core.cells.len() as Node;
            self.core.cells.push(self.block.cells[node]);
            self.core.is_required.push(self.block.is_required[node]);
        }
        let renumber =
            |edge: Edge| Edge { nodes: edge.nodes.map(|n| renumbered[n as usize]), ..edge };
        self.core.edges = self.edges.into_iter().flatten().map(renumber).collect();
        self.core.edges.sort_by_cached_key(|edge| sort_key(edge.nodes[0], edge.nodes[1]));
        self.core
    }
}
