//! The *flat table*: counts paths on a square grid by the transfer-matrix method, in an array with
//! no hashing.
//!
//! Sweep the board cell by cell, in reading order. The *frontier* is the line between the cells
//! already passed and the rest. The edges taken so far form fragments of a path, and all that
//! matters to the rest is where they cross the frontier and which crossings belong together.
//! Fragments cannot cross each other, so that can be written as a *word* with a letter for each
//! column:
//!
//! ```text
//! S─┐ ·   ┌───┐
//!   │     │   │
//! . A .   ( . )     A leads back to the start, and the brackets to each other.
//! ```
//!
//! The table has one *slot* for each word, in dictionary order, which counts the ways to get there.
//! Deciding an edge adds some slots to others, the same ones in every row. The block's entrance and
//! exit are called *anchors*, and its cells *tiles*.
//!
//! | Files | Job |
//! |---|---|
//! | `matrix` | Plans a block's table, predicts its cost, and counts. Start here |
//! | `tiles` | Lays a block out in rows |
//! | `words` | Numbers the words |
//! | `phase`, `stages` | Cut the sweep at the anchors, where the set of words changes, and at each row |
//! | `program`, `kernel` | List the additions of one row, and perform them |
//! | `forward` | Runs the stages in order, which gives the ways to reach each word |
//! | `backward` | Runs them in reverse, which gives the ways to finish from each word |
//! | `residues`, `bound`, `passes` | Count modulo enough primes to recover the exact count |
//! | `graded`, `polynomials` | Count the paths of each number of moves |
//! | `heatmap`, `sample` | Count the paths through each tile, and draw paths at random |
//!
//! The two tables and their in-place update (see `kernel`) follow Iwashita, Nakazawa, Kawahara, Uno
//! and Minato, "Efficient computation of the number of paths in a grid graph with minimal perfect
//! hash functions" (2013). Here the board may also have walls and fences, and the ends may be
//! anywhere.

mod backward;
mod bound;
mod forward;
mod graded;
mod heatmap;
mod kernel;
mod matrix;
mod passes;
mod phase;
mod polynomials;
mod program;
mod residues;
mod sample;
mod stages;
mod tiles;
mod words;

pub use graded::GradedTable;
pub use matrix::TransferMatrix;
