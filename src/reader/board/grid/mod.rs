//! Reads rows of cells that are written as plain text, with no brackets or quotes round them.
//!
//! `lines` tells such rows from titles and code, and `bare` and `size_line` divide a run of them
//! into cases. `labels`, `frame` and `blanks` remove what is only layout, and `style` splits each
//! row into cells.

pub mod bare;
pub mod blanks;
pub mod frame;
pub mod labels;
mod lines;
pub mod size_line;
mod style;

pub use lines::{
    after_heading, before_remark, begins_with_row, excerpt, is_as_wide, is_blank, is_code,
    is_divider, is_plain_row, is_prose, is_worded_row, resembles,
};
pub use style::{delimiter_of, has_floor, letters};
