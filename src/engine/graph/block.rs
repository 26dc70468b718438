//! A block: a piece of the graph, in the undirected form that the `flat` and `frontier` engines take.
//!
//! Those engines choose a set of edges rather than follow moves in order. So a block joins a move
//! and its reverse into one *link*, and renumbers the vertices from 0 as *nodes*. `blocks.rs` cuts
//! a graph into blocks.

use super::move_graph::{Graph, ROOT, Vertex};
use crate::puzzle::{Cell, Length};

/// The number of a vertex within one block.
pub type Node = u32;

/// An imaginary vertex after the end of a path. A goal that a path may also pass through has a link
/// to it, and taking that link means stopping there.
pub const BEYOND: Vertex = Vertex::MAX;

pub struct Block {
    /// The cell of each node. The root has none, nor has a node that stands for several goals.
    pub cells: Vec<Option<Cell>>,
    /// For each node, whether every path must land on it.
    pub is_required: Vec<bool>,
    /// The number of terminals, which are the first nodes. A path takes exactly one link at each.
    /// It consists of *legs*, from terminal 0 to 1, from 2 to 3, and so on: one leg from the
    /// block's entrance to its exit, or several if checkpoints divide it. A block of loops has no
    /// terminals.
    pub terminals: u32,
    pub links: Vec<BlockLink>,
    /// If set, only the count's remainder by this number is wanted.
    pub modulus: Option<u64>,
    /// Whether several nodes may have the same cell.
    pub is_unfolded: bool,
}

/// A move and its reverse or, if `is_one_way`, only the move from the first node to the second.
#[derive(Clone, Copy)]
pub struct BlockLink {
    pub nodes: [Node; 2],
    /// The same two ends as vertices of the graph. The second may be [`BEYOND`].
    pub vertices: [Vertex; 2],
    pub is_one_way: bool,
    /// The moves that it adds to a path: 1, or 0 for a link from the root or to [`BEYOND`].
    pub moves: u32,
    /// What it adds to twice a path's length. Doubling lets each cell's cost be split between the
    /// cell's two links, so that a link is equally long in both directions.
    pub length: Length,
}

/// A link before its nodes are numbered: its two vertices, and whether it is one-way.
pub type GraphLink = ([Vertex; 2], bool);

impl BlockLink {
    pub fn new(graph: &Graph, (vertices, is_one_way): GraphLink, nodes: [Node; 2]) -> BlockLink {
        let [from, to] = vertices;
        let mut length = graph.cost(from);
        if to != BEYOND {
            length = length + graph.move_length(from, to) + graph.length_between(from, to);
            if graph.moves[to].is_empty() {
                length = length + graph.cost(to);
            }
        }
        let moves = u32::from(from != ROOT && to != BEYOND);
        BlockLink { nodes, vertices, is_one_way, moves, length }
    }
}

impl Block {
    /// The whole of a graph of loops, as one block.
    pub fn of_loops(graph: &Graph) -> Block {
        let pairs = graph.moves.pairs().filter(|&(from, to)| from != ROOT && from < to);
        let link = |(from, to)| BlockLink::new(graph, ([from, to], false), [from - 1, to - 1]);
        Block {
            cells: graph.cells[1..].iter().copied().map(Some).collect(),
            is_required: graph.vertices().map(|vertex| graph.mark(vertex).is_required).collect(),
            terminals: 0,
            links: pairs.map(link).collect(),
            modulus: graph.modulus,
            is_unfolded: graph.is_unfolded,
        }
    }

    /// If the first terminal is the root and there is only one start, the block that begins there.
    pub fn without_root(&self) -> Option<Block> {
        let (from_root, mut links): (Vec<BlockLink>, _) =
            self.links.iter().partition(|link| link.vertices[0] == ROOT);
        let [BlockLink { nodes: [_, start], .. }] = from_root[..] else { return None };
        let (mut cells, mut is_required) = (self.cells.clone(), self.is_required.clone());
        cells[0] = cells.remove(Some(start).filter(|&it| it >= self.terminals)? as usize);
        is_required.remove(start as usize);
        for node in links.iter_mut().flat_map(|link| &mut link.nodes) {
            *node = if *node == start { 0 } else { *node - u32::from(*node > start) };
        }
        Some(Block { cells, is_required, links, ..*self })
    }

    pub fn bytes(&self) -> u64 {
        (size_of::<Block>() + size_of_val(&self.cells[..]) + size_of_val(&self.links[..])) as u64
    }

    /// Whether every link joins two cells that share a side, so that no links cross.
    pub fn is_planar(&self) -> bool {
        !self.is_unfolded
            && self.links.iter().all(|link| {
                match link.nodes.map(|node| self.cells[node as usize]) {
                    [Some(a), Some(b)] => a.offset_to(b).is_side_step(),
                    _ => true,
                }
            })
    }

    /// An upper bound on the cycle rank: the number of links that must be removed to leave no cycle.
    pub fn cycles(&self) -> usize {
        if self.terminals > 0 {
            return self.links.len() + 1 - self.cells.len();
        }
        // A block of loops may be disconnected. Keeping one link from each node to an earlier node
        // leaves a forest, so count the others.
        let mut has_earlier = vec![false; self.cells.len()];
        let is_spare =
            |link: &&BlockLink| std::mem::replace(&mut has_earlier[link.nodes[1] as usize], true);
        self.links.iter().filter(is_spare).count()
    }
}
