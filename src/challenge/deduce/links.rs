//! The graph that the reasoning works on, in which every solution is one loop through all the nodes.
//!
//! A path is turned into a loop by two extra nodes off the board. One is linked to every start, the
//! other to every goal, and the two to each other. The same techniques then serve paths and loops.

use crate::puzzle::{Cell, Maze, MoveSet, Moves, Offset, Paths, Stride};

/// The time for trials grows with the cube of the number of cells.
const MOST_CELLS: u64 = 400;

pub type NodeId = usize;
pub type LinkId = usize;

pub struct LoopGraph {
    /// The open cells in reading order, which are the first nodes. The two extra nodes follow.
    cells: Vec<Cell>,
    /// The two nodes of each link.
    pub ends: Vec<[NodeId; 2]>,
    /// The links of each node.
    pub around: Vec<Vec<LinkId>>,
    /// The nodes that the loop must pass in this order: the extra node before the start, the
    /// checkpoints, and the extra node after the goal. It is empty for a loop puzzle.
    pub waypoints: Vec<NodeId>,
}

impl LoopGraph {
    /// Returns `None` unless the board is small, must be covered, and has plain steps in four
    /// directions.
    pub fn new(maze: &Maze) -> Option<LoopGraph> {
        let (board, rules) = (&maze.board, &maze.rules);
        let steps = rules.moves == Moves::Name(MoveSet::Four) && rules.stride == Stride::Step;
        let covers = rules.paths == Paths::Cover && board.area() <= MOST_CELLS;
        if !steps || !covers || maze.has_one_way_cells() || board.has_portals() {
            return None;
        }
        let cells = Vec::from_iter(board.cells().filter(|&cell| board.is_open(cell)));
        if cells.is_empty() {
            return None;
        }
        let (before, after) = (cells.len(), cells.len() + 1);
        let around = vec![Vec::new(); if maze.is_loop() { before } else { after + 1 }];
        let mut links = LoopGraph { cells, ends: Vec::new(), around, waypoints: Vec::new() };
        for node in 0..before {
            let cell = links.cells[node];
            for to in [Offset(0, 1), Offset(1, 0)].into_iter().filter_map(|by| maze.step(cell, by))
            {
                links.add(node, links.node_of(to)?);
            }
        }
        if !maze.is_loop() {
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
