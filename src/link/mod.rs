//! Links: a puzzle, and how to show it, as a short word of letters and digits.
//!
//! Links are kept for ever, so nothing here may change its meaning. `docs/links.md` is the format.

mod cases;
mod cells;
mod challenge;
mod codec;
mod extras;
mod fields;
mod puzzle;
mod set;
mod set_file;
mod view;
mod word;

pub use cases::OtherCases;
pub use extras::{Embed, Extras};
pub use set::{Set, Task};
pub use view::{Panel, View, ViewName};
pub use word::{MAX_LINK_LENGTH, is_link};

pub use codec::{Link, address, decode, encode};
pub use set_file::{is_set, read_set, write_set};
