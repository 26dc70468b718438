//! Says what a walk carries on each of its cells, for the page to show while it is played.

use crate::puzzle::{Carried, Cell, Maze, Prefix};

/// What a walk has gathered when it is on one of its cells.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Inventory {
    /// The letters of its keys, in alphabetical order.
    pub keys: String,
    /// How many walls it has broken, visits it has made, and checkpoints it has passed.
    pub breaks: u32,
    pub visits: u32,
    pub checkpoints: u32,
}

/// The inventory on each cell of a walk, up to its first illegal move.
pub fn carried_along(maze: &Maze, cells: &[Cell]) -> Vec<Inventory> {
    let mut prefix = Prefix::new(maze);
    let inventory = |&cell: &Cell| {
        prefix.push(Some(cell)).ok()?;
        let Carried { keys, breaks, visits, checkpoints, .. } = prefix.carried();
        let (keys, visits) = (keys.iter().map(char::from).collect(), visits.count_ones());
        Some(Inventory { keys, breaks, visits, checkpoints })
    };
    cells.iter().map_while(inventory).collect()
}
