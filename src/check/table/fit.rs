//! The result of comparing a student's table with the right one.

use crate::puzzle::Cell;

pub struct Fit {
    pub wrong_cells: usize,
    /// The wrong cell that is filled first, its right value, and a sentence that explains the value.
    pub first_wrong: Option<(Cell, String, String)>,
}
