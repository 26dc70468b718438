//! Frontier counting on open boards by the transfer-matrix method, in a flat table with no hashing.
//!
//! Sweep the board cell by cell. The edges taken so far form fragments of a path, and all that
//! matters to the rest is where they cross the frontier and which crossings belong together.
//! Fragments cannot cross, so that is a *word* with a letter for each column:
//!
//! ```text
//! S─┐ ·   ┌───┐
//!   │     │   │
//! . A .   ( . )     A leads back to the start, and the brackets to each other.
//! ```
//!
//! The table has one slot for each word, in dictionary order, which counts the ways to get there.
//! Deciding an edge adds some slots to others, the same ones in every row.
//!
//! | File | Does |
//! |---|---|
//! | `sheet` | Lays a block out in rows |
//! | `words` | Numbers the words |
//! | `phase` | Cuts the sweep at the entrance and the exit, where the words change |
//! | `program`, `kernel` | List the additions of one row, and make them |
//! | `course`, `forward` | Cut the sweep into stages, and run them for one set of moduli |
//! | `bound`, `residues`, `layout` | Tell how many moduli it takes, and share them among passes and threads |
//! | `backward` | Runs the stages in reverse, which gives the ways to finish from each word |
//! | `heat`, `draw` | Use those to tell how many paths land on each tile, and to draw paths at random |
//!
//! The two tables and their in-place update follow Iwashita, Nakazawa, Kawahara, Uno and Minato,
//! "Efficient computation of the number of paths in a grid graph with minimal perfect hash
//! functions" (2013). Here the board may have walls and fences, and the ends may be anywhere.

mod backward;
mod bound;
mod course;
mod draw;
mod forward;
mod heat;
mod kernel;
mod layout;
mod matrix;
mod phase;
mod program;
mod residues;
mod sheet;
mod words;

pub use matrix::TransferMatrix;
