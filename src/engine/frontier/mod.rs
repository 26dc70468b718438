//! Frontier-based search: counts the paths through any block that is narrow enough.
//!
//! The edges are put in an order and decided one at a time: each is either skipped or taken. This
//! is called a *sweep*. The *frontier* is the set of nodes that have both decided and undecided
//! edges. The edges taken so far form *fragments* of a path, and a *state* records all that the
//! rest of the sweep must know about them, which is how they meet the frontier. Choices that lead
//! to the same state are merged and their counts added, so the work depends on the number of states
//! and not on the number of paths.
//!
//! ```text
//! S──a    The edges are in the order Sa, Sb, aG, bG. After the first two, the frontier is a and b,
//! │  │    and there are two states: "a leads back to S" and "b leads back to S". Each has one way
//! b──G    to finish, so there are 2 paths.
//! ```
//!
//! | Files | Job |
//! |---|---|
//! | `sweep` | Plans a block's sweep and counts. Start here |
//! | `reduce` | Shrinks corridors and parallel routes to single edges |
//! | `order`, `trees`, `breadth`, `schedule` | Choose an order of the edges that keeps the frontier small |
//! | `spec`, `undirected`, `directed`, `slots` | Define a state, and how an edge changes it |
//! | `bounded`, `probe` | Drop the states that need too many moves, and predict whether that pays |
//! | `layers`, `parts`, `forecast` | Build the states after each edge, within the memory limit |
//! | `ways`, `counts`, `graded` | Add up the ways to reach each state, by length if need be |
//! | `zdd`, `tables` | Keep every layer, for samples and heat maps |
//! | `restricted` | Counts the paths with a given beginning, in the kept layers |
//! | `thinned` | Keeps a random few of the states, for estimates |

mod bounded;
mod breadth;
mod counts;
mod directed;
mod forecast;
mod graded;
mod layers;
mod order;
mod parts;
mod probe;
mod reduce;
mod restricted;
mod schedule;
mod slots;
mod spec;
mod sweep;
mod tables;
mod thinned;
mod trees;
mod undirected;
mod ways;
mod zdd;

pub use graded::{Grading, Term};
pub use restricted::RestrictedZdd;
pub use sweep::Sweep;
pub use thinned::Landmarks;
pub use zdd::Zdd;
