//! Links: a puzzle, and how to show it, as a short word of letters and digits.
//!
//! Links are kept for ever, so nothing here may change its meaning. `docs/links.md` is the format.

mod cases;
mod cells;
mod challenge;
mod codec;
mod extras;
mod fields;
mod fragment;
mod puzzle;
mod set;
mod set_file;
mod view;

pub use cases::OtherCases;
pub use codec::{Link, address, decode, encode};
pub use extras::{Embed, Extras};
pub use fragment::{MAX_LINK_LENGTH, is_link};
pub use set::{Set, Task};
pub use set_file::{is_set, read_set, write_set};
pub use view::{Panel, View, ViewName};
