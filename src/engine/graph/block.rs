//! A piece of a graph as the sweeps see it: nodes, and links that join them.

use super::move_graph::{Graph, ROOT, Vertex};
use crate::puzzle::{Cell, Length};

/// A vertex as one block numbers it.
pub type Node = u32;

/// Stands after every path, where paths may end on more than one vertex.
pub const BEYOND: Vertex = Vertex::MAX;

pub struct Block {
    /// The cell of each node. The root has none, nor has a node that stands for several goals.
    pub cells: Vec<Option<Cell>>,
    /// Whether every path lands on it.
    pub is_required: Vec<bool>,
    /// The first so many nodes each take one link. A leg of the path runs from each even one to the
    /// next: from the entrance to the exit, by way of any checkpoints. A loop has none.
    pub terminals: u32,
    pub links: Vec<Link>,
    /// Its count need be right only modulo this.
    pub modulus: Option<u64>,
}

/// A move and its reverse, or else a move from the first node to the second.
#[derive(Clone, Copy)]
pub struct Link {
    pub nodes: [Node; 2],
    /// The same two ends in the graph. The second may be [`BEYOND`].
    pub vertices: [Vertex; 2],
    pub is_one_way: bool,
    /// 1, unless it is from the root or to beyond.
    pub moves: u32,
    /// Its share of twice a path's length. A cell's cost is split between its two links, which
    /// makes the share the same either way.
    pub length: Length,
}

/// A link that has no nodes yet: its vertices, and whether it is one-way.
pub type Way = ([Vertex; 2], bool);

impl Link {
    pub fn new(graph: &Graph, (vertices, is_one_way): Way, nodes: [Node; 2]) -> Link {
        let [from, to] = vertices;
        let mut length = graph.cost(from);
        if to != BEYOND {
            length = length + graph.move_length(from, to) + graph.stride(from, to);
            if graph.moves[to].is_empty() {
                length = length + graph.cost(to);
            }
        }
        Link { nodes, vertices, is_one_way, moves: u32::from(from != ROOT && to != BEYOND), length }
    }
}

impl Block {
    /// Every link of a graph of loops.
    pub fn of_loops(graph: &Graph) -> Block {
        let pairs = graph.moves.pairs().filter(|&(from, to)| from != ROOT && from < to);
        let link = |(from, to)| Link::new(graph, ([from, to], false), [from - 1, to - 1]);
        Block {
            cells: graph.cells[1..].iter().copied().map(Some).collect(),
            is_required: graph.vertices().map(|vertex| graph.mark(vertex).is_required).collect(),
            terminals: 0,
            links: pairs.map(link).collect(),
            modulus: graph.modulus,
        }
    }

    pub fn bytes(&self) -> u64 {
        (size_of::<Block>() + size_of_val(&self.cells[..]) + size_of_val(&self.links[..])) as u64
    }

    /// Whether cells are linked only side to side.
    pub fn is_planar(&self) -> bool {
        self.links.iter().all(|link| match link.nodes.map(|node| self.cells[node as usize]) {
            [Some(a), Some(b)] => a.offset_to(b).is_side_step(),
            _ => true,
        })
    }

    /// No fewer than the links that must go to leave no cycle.
    pub fn cycles(&self) -> usize {
        if self.terminals > 0 {
            return self.links.len() + 1 - self.cells.len();
        }
        // It may be in pieces. One link from each node to an earlier one would make a forest.
        let mut has_earlier = vec![false; self.cells.len()];
        let is_spare =
            |link: &&Link| std::mem::replace(&mut has_earlier[link.nodes[1] as usize], true);
        self.links.iter().filter(is_spare).count()
    }
}
