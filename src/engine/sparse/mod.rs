//! Boards that are too large to store cell by cell, up to a billion on a side.
//!
//! Such a board keeps only a list of its walls, fences and ends, and no graph is built. Two
//! questions can be answered from that list: the count modulo a prime (`first_hit`), and the
//! shortest length (`compressed`).

mod compressed;
mod first_hit;
mod rules;

pub use compressed::shortest_length;
pub use first_hit::count_modulo;
