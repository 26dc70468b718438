//! Reads mazes as people have them: the one reader behind the page, the package and the command line.
//!
//! Reading takes three `steps`: find the `board`, then its `legend`, then its `ends`. A step that
//! sees more than one answer never picks. It gives each as a `choice`, and each leads to a
//! [`Reading`]. A caller who knows the answers states them in [`ReadOptions`].

mod assumption;
mod board;
mod ends;
mod found;
mod interpret;
mod interpretation;
mod legend;
mod offers;
mod options;
mod reading;
mod source;
mod steps;
mod table;

pub use assumption::Setting;
pub use interpret::{interpret, parse};
pub use interpretation::Interpretation;
pub use legend::Sign;
pub use options::{BlankLines, Blanks, Boards, Changes, EndsRule, Labels, ReadOptions};
pub use reading::{Reading, ShowSetting};

// What the steps share.
use assumption::{Assumption, Unread};
use found::{Case, Certainty, Found, GivenEnd, cell_at};
use source::{Source, bad_at, end_of};
use table::{Alphabet, BLANK_ID, CellTable, Id, check_width};
