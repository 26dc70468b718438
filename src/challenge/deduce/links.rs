//! A covering path or loop, as one loop through every node of a graph.

use crate::puzzle::{Cell, Maze, MoveSet, Moves, Offset, Paths, Stride};

/// Trials take time that grows with the cube of this.
const MOST_CELLS: u64 = 400;

pub type Node = usize;
pub type Link = usize;

/// The open cells are the first nodes. A path is closed into a loop by two more, which lie off the
/// board: one is linked to the starts, one to the goals, and the two to each other.
pub struct Links {
    cells: Vec<Cell>,
    pub ends: Vec<[Node; 2]>,
    pub around: Vec<Vec<Link>>,
    /// The nodes that the loop must take in this order: the checkpoints, between those two.
    pub stations: Vec<Node>,
}

impl Links {
    /// For a small board that is to be covered by plain steps.
    pub fn new(maze: &Maze) -> Option<Links> {
        let (board, rules) = (&maze.board, &maze.rules);
        let steps = rules.moves == Moves::Name(MoveSet::Four) && rules.stride == Stride::Step;
        let covers = rules.paths == Paths::Cover && board.area() <= MOST_CELLS;
        if !steps || !covers || maze.has_one_way_cells() {
            return None;
        }
        let cells = Vec::from_iter(board.cells().filter(|&cell| board.is_open(cell)));
        if cells.is_empty() {
            return None;
        }
        let (before, after) = (cells.len(), cells.len() + 1);
        let around = vec![Vec::new(); if maze.is_loop() { before } else { after + 1 }];
        let mut links = Links { cells, ends: Vec::new(), around, stations: Vec::new() };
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
            links.stations.push(before);
            for cell in board.checkpoints() {
                links.stations.push(links.node_of(cell)?);
            }
            links.stations.push(after);
        }
        Some(links)
    }

    fn add(&mut self, a: Node, b: Node) {
        self.around[a].push(self.ends.len());
        self.around[b].push(self.ends.len());
        self.ends.push([a, b]);
    }

    pub fn node_of(&self, cell: Cell) -> Option<Node> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn cell_of(&self, node: Node) -> Option<Cell> {
        self.cells.get(node).copied()
    }

    /// Unless it leads off the board.
    pub fn cells_of(&self, link: Link) -> Option<[Cell; 2]> {
        let [a, b] = self.ends[link];
        Some([self.cell_of(a)?, self.cell_of(b)?])
    }

    pub fn between(&self, a: Node, b: Node) -> Option<Link> {
        self.around[a].iter().copied().find(|&link| self.across(link, a) == b)
    }

    pub fn across(&self, link: Link, from: Node) -> Node {
        let [a, b] = self.ends[link];
        if a == from { b } else { a }
    }
}
