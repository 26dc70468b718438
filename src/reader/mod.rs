//! Reads a maze from text as people have it: a grid, a matrix, a judge's input or a whole program.
//! The page, the package and the command line all use this one reader, through [`interpret`].
//!
//! Reading takes three `steps`:
//!
//! 1. `board` finds the tables of symbols in the text, and what is written beside them.
//! 2. `legend` decides what each symbol means, such as a wall or the start.
//! 3. `ends` places the start and the goal, if no symbol marks them.
//!
//! A step never picks one of several plausible answers. It follows each as an `Assumption`, and
//! each leads to a [`Reading`]. The user chooses one, or states the answers in [`ReadOptions`].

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
