//! Tells whether two ways across a square grid must cross, from how each passes the other's ends.
//!
//! Draw a ray to the left from just below each end of both ways. A way *winds* round the other if it
//! crosses the other's two rays an odd number of times. Each way with its own rays makes a closed
//! curve, and two closed curves cross an even number of times. So if the ways do not cross each
//! other, whether one winds decides whether the other does.
//!
//! ```text
//!     c          The way from c to d crosses the ray of b but not that of a, so it winds. The way
//! a───┼───b      from a to b does not. These ends need both or neither to wind, so one of the ways
//!     d          has to go round an end of the other.
//! ```

use crate::puzzle::Cell;

/// The first and the last cell of a way.
pub type EndCells = [Cell; 2];

/// Whether a step changes how a way winds round the one with these ends.
#[inline]
pub fn changes(from: Cell, to: Cell, ends: EndCells) -> bool {
    let crosses_ray = |end: Cell| from.row.min(to.row) == end.row && from.column < end.column;
    from.row != to.row && crosses_ray(ends[0]) != crosses_ray(ends[1])
}

/// Whether exactly one of two ways with these ends must wind round the other. That is so if their
/// ends alternate in reading order, since the curves then cross once more at the far left.
pub fn must_differ(ends: EndCells, others: EndCells) -> bool {
    let is_between = |cell: Cell| (ends[0] < cell) != (ends[1] < cell);
    is_between(others[0]) != is_between(others[1])
}
