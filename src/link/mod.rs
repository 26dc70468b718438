//! Links: a puzzle, and how to show it, as a short word of letters and digits.
//!
//! Links are kept for ever, so nothing here may change its meaning. `docs/links.md` is the format.

mod cases;
mod cells;
mod challenge;
mod extras;
mod fields;
mod puzzle;
mod set;
mod view;
mod word;

pub use cases::Cases;
pub use challenge::{Asks, Challenge};
pub use extras::{Embed, Extras};
pub use set::{Set, Task};
pub use view::{Direction, Heuristic, Strategy, View, ViewName, Weight};
pub use word::{MAX_LINK_LENGTH, is_link};

use crate::Result;
use crate::puzzle::{Maze, Puzzle};
use fields::{Reader, Writer};

/// All that a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Checked, and with every default spelled out.
    pub puzzle: Puzzle,
    pub extras: Extras,
}

/// A link's fragment, without the `#`.
pub fn encode(maze: &Maze, extras: &Extras) -> Result<String> {
    let mut fields = Writer::default();
    puzzle::write(maze, &mut fields);
    extras.write(maze, &mut fields)?;
    word::spell(fields.into_bytes())
}

/// Reads a whole URL, or a fragment with or without its `#`.
pub fn decode(text: &str) -> Result<Link> {
    let bytes = word::read(text)?;
    let mut fields = Reader::new(&bytes)?;
    let puzzle = puzzle::read(&mut fields)?;
    let extras = Extras::read(&Maze::new(&puzzle)?, &mut fields)?;
    fields.finish()?;
    Ok(Link { puzzle, extras })
}

/// The fragment on a page's address, in place of any that it has, or alone if there is no page.
pub fn address(page: Option<&str>, fragment: &str) -> String {
    match page {
        Some(page) => format!("{}#{fragment}", page.split_once('#').map_or(page, |(page, _)| page)),
        None => fragment.into(),
    }
}
