//! The directed graph that every engine works on, and the standard algorithms on it.
//!
//! A [`Graph`] has a vertex for each cell that a path can use, and lists the moves between them. It
//! is built once from a maze, so the engines know nothing about jumps, fences or arrows. The other
//! files remove moves that no path takes, or split the graph into pieces that are counted apart.

mod adjacency;
mod block;
pub mod blocks;
mod components;
mod detours;
mod dijkstra;
mod distances;
mod length_queue;
mod move_graph;
pub mod parity;
mod ranking;
mod subgraph;

pub use adjacency::{Adjacency, peeled};
pub use block::{BEYOND, Block, Node};
pub use blocks::Blocks;
pub use components::Components;
pub use detours::Detours;
pub use dijkstra::Dijkstra;
pub use distances::Distances;
pub use move_graph::{Graph, ROOT, Vertex, bytes_for, retrace};
pub use ranking::{Ranking, Tally};
