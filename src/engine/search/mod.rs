//! Depth-first search, which visits paths one at a time, and randomised searches for one path.
//!
//! Backtracking obeys every rule on any board, but its time grows with the number of paths. So it
//! lists the first paths of every maze, and counts only when no other engine can.
//!
//! - `trail` is the path being built, `lookahead` prunes it, and `backtrack` is the search.
//! - `listing` counts by visiting every path, if `knuth`'s estimate says that this will end in time.
//! - `prover` finds a best path or rules all out, on boards too wide to count. It uses `legs` for short
//!   paths and `tours` for long ones, and `loops` turns loops into paths. `finding` is what those return.
//! - `rotation` and `routing` are heuristics that often find one path where the search would be slow.

mod backtrack;
mod finding;
mod knuth;
mod legs;
pub mod listing;
mod lookahead;
mod loops;
mod mean;
mod prover;
pub mod rotation;
pub mod routing;
mod tours;
mod trail;

pub use backtrack::{Backtracker, NANOSECONDS_PER_STEP, SearchOutcome};
pub use finding::Finding;
pub use knuth::RandomWalks;
pub use mean::{LOG_ZERO, Mean};
pub use prover::Prover;
