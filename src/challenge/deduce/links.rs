//! The graph that the reasoning works on, in which a solution uses two links at each node that it passes.
//!
//! A path is turned into a loop by two extra nodes off the board. One is linked to every start, the
//! other to every goal, and the two to each other. The same techniques then serve paths and loops.
//! Pairs need no extra nodes: each cell of a pair counts as having one link drawn from the outset.

use crate::puzzle::{Cell, Maze, MoveSet, Moves, Offset, Paths, Stride};

/// The time for trials grows with the cube of the number of cells.
const MOST_CELLS: u64 = 400;

pub type NodeId = usize;
pub type LinkId = usize;

#[derive(Default)]
pub struct LoopGraph {
    /// The open cells in reading order, which are the first nodes. The two extra nodes follow.
    cells: Vec<Cell>,
    /// The two nodes of each link.
    pub ends: Vec<[NodeId; 2]>,
    /// The links of each node.
    pub around: Vec<Vec<LinkId>>,
    /// The nodes that the loop must pass in this order: the extra node before the start, the
    /// checkpoints, and the extra node after the goal. It is empty for a loop, and for pairs.
    pub waypoints: Vec<NodeId>,
    pub pairs: Vec<[NodeId; 2]>,
    /// The nodes that a solution must pass, or `None` if it must pass them all.
    visits: Option<Vec<NodeId>>,
}

impl LoopGraph {
    /// Returns `None` unless the board is small, has plain steps in four directions, and either
    /// must be covered or has pairs.
    pub fn new(maze: &Maze) -> Option<LoopGraph> {
        let (board, rules) = (&maze.board, &maze.rules);
        let steps = rules.moves == Moves::Name(MoveSet::Four) && rules.stride == Stride::Step;
        let covers = rules.paths == Paths::Cover;
        let suits = (covers || maze.has_pairs()) && board.area() <= MOST_CELLS;
        if !steps || !suits || maze.has_one_way_cells() || board.has_portals() {
            return None;
        }
        let cells = Vec::from_iter(board.open_cells());
        if cells.is_empty() {
            return None;
        }
        let (before, after) = (cells.len(), cells.len() + 1);
        let is_path = !maze.is_loop() && !maze.has_pairs();
        let around = vec![Vec::new(); if is_path { after + 1 } else { before }];
        let mut links = LoopGraph { cells, around, ..LoopGraph::default() };
        for node in 0..before {
            let cell = links.cells[node];
            for to in [Offset(0, 1), Offset(1, 0)].into_iter().filter_map(|by| maze.step(cell, by))
            {
                links.add(node, links.node_of(to)?);
            }
        }
        for &[first, second] in board.pairs() {
            links.pairs.push([links.node_of(first)?, links.node_of(second)?]);
        }
        if !covers {
            links.visits = Some(links.nodes_of(&board.visits())?);
        }
        if is_path {
            links.add(before, after);
            for (outside, cells) in [(before, maze.open_starts()), (after, maze.open_goals())] {
                for cell in cells {
                    links.add(outside, links.node_of(cell)?);
                }
            }
            links.waypoints.push(before);
            for cell in board.checkpoints() {
                links.waypoints.push(links.node_of(cell)?);
            }
            links.waypoints.push(after);
        }
        Some(links)
    }

    fn add(&mut self, a: NodeId, b: NodeId) {
        self.around[a].push(self.ends.len());
        self.around[b].push(self.ends.len());
        self.ends.push([a, b]);
    }

    pub fn node_of(&self, cell: Cell) -> Option<NodeId> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn nodes_of(&self, cells: &[Cell]) -> Option<Vec<NodeId>> {
        cells.iter().map(|&cell| self.node_of(cell)).collect()
    }

    pub fn has_pairs(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// The pair that this node is a cell of.
    pub fn pair_of(&self, node: NodeId) -> Option<u16> {
        (0..).zip(&self.pairs).find(|(_, ends)| ends.contains(&node)).map(|(pair, _)| pair)
    }

    pub fn must_pass(&self, node: NodeId) -> bool {
        self.visits.as_ref().is_none_or(|visits| visits.contains(&node))
    }

    pub fn cell_of(&self, node: NodeId) -> Option<Cell> {
        self.cells.get(node).copied()
    }

    /// The two cells of a link, or `None` if it leads to an extra node.
    pub fn cells_of(&self, link: LinkId) -> Option<[Cell; 2]> {
        let [a, b] = self.ends[link];
        Some([self.cell_of(a)?, self.cell_of(b)?])
    }

    pub fn between(&self, a: NodeId, b: NodeId) -> Option<LinkId> {
        self.around[a].iter().copied().find(|&link| self.across(link, a) == b)
    }

    /// The node at the other end of a link.
    pub fn across(&self, link: LinkId, from: NodeId) -> NodeId {
        let [a, b] = self.ends[link];
        if a == from { b } else { a }
    }
}
