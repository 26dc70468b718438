//! Encodes a puzzle, and how to show it, as the letters and digits after a link's `#`.
//!
//! `puzzle` and `extras` write their values as tagged `fields`, and `fragment` turns those bytes
//! into text with a checksum. `docs/links.md` specifies the format. Links are kept for ever, and
//! stored work is keyed by them, so neither their meaning nor their bytes may change.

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
pub use extras::Extras;
pub use fragment::is_link;
pub use set::{Set, Task};
pub use set_file::{is_set, read_set, write_set};
pub use view::{View, ViewName};
#[cfg(test)]
pub use {extras::Embed, view::Panel};
