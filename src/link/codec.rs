//! Encodes and decodes a whole link.

use super::extras::Extras;
use super::fields::{FieldReader, FieldWriter};
use super::{fragment, puzzle};
use crate::Result;
use crate::puzzle::{Maze, Puzzle};

/// Everything that a link holds. Each puzzle in it has been checked, and has its defaults filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize, tsify::Tsify),
    tsify(type = r#"Omit<LinkExtras, "cases" | "set"> &
    { puzzle: NormalPuzzle; cases?: Cases<NormalPuzzle>; set?: ChallengeSet<NormalPuzzle> }"#)
)]
pub struct Link {
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::link::Case"))]
    pub puzzle: Puzzle,
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub extras: Extras,
}

impl Link {
    /// Every puzzle in the link: the cases of its file, and then the rest of its set.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let Extras { cases, set, .. } = &self.extras;
        let tasks = set.iter().flat_map(|set| &set.after).map(|task| &task.puzzle);
        cases
            .before
            .iter()
            .chain([&self.puzzle])
            .chain(&cases.after)
            .chain(tasks)
            .cloned()
            .collect()
    }
}

/// A link's fragment, without the `#`.
pub fn encode(maze: &Maze, extras: &Extras) -> Result<String> {
    let mut fields = FieldWriter::default();
    puzzle::write(maze, &mut fields);
    extras.write(maze, &mut fields)?;
    fragment::encode(fields.0)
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
