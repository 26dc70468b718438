//! Problems from online judges. Each is a row of `table`, which gives its input format, its rules,
//! the form of its `answer`, and the `bounds` that its statement puts on its tests.

mod answer;
mod bounds;
mod ends;
mod judge;
mod table;

pub use answer::{Answer, Wording, path_matrix};
pub use bounds::{Bounds, Outline};
pub use ends::{open_cells, place_ends};
pub use judge::Judge;
pub use table::JUDGES;
