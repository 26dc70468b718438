//! Encodes and decodes a whole link.

use super::extras::Extras;
use super::fields::{FieldReader, FieldWriter};
use super::{fragment, puzzle};
use crate::Result;
use crate::puzzle::{Maze, Puzzle};

/// All that a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The puzzle, checked and with every default filled in.
    pub puzzle: Puzzle,
    pub extras: Extras,
}

impl Link {
    /// Every puzzle in the link: the cases of its file, and then the rest of its set.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let Extras { cases, set, .. } = &self.extras;
        let tasks = set.iter().flat_map(|set| &set.after).map(|task| &task.puzzle);
        let mut all = cases.clone().around(self.puzzle.clone());
        all.extend(tasks.cloned());
        all
    }
}

/// A link's fragment, without the `#`.
pub fn encode(maze: &Maze, extras: &Extras) -> Result<String> {
    let mut fields = FieldWriter::default();
    puzzle::write(maze, &mut fields);
    extras.write(maze, &mut fields)?;
    fragment::encode(fields.into_bytes())
}

/// Reads a whole URL, or a fragment with or without its `#`.
pub fn decode(text: &str) -> Result<Link> {
    let bytes = fragment::decode(text)?;
    let mut fields = FieldReader::new(&bytes)?;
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
