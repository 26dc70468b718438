//! Rows of cells that are written as plain text, with no brackets or quotes round them.
//!
//! `lines` tells such rows from titles and code, and `bare` and `size_line` divide a run of them
//! into cases. `labels`, `frame` and `blanks` remove what is only layout, and `cut` splits each row
//! into cells.

pub mod bare;
pub mod blanks;
pub mod cut;
pub mod frame;
pub mod labels;
pub mod lines;
pub mod size_line;
