//! The options with which a caller says how to read a text. The doc comments of the fields and the
//! variants are also the command line's help.

use crate::formats::{EndsRule, InputFormat, Layout, Legend, Meaning};
use crate::judges::Judge;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a caller knows about a text. These are the package's options and the command line's flags.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub struct ReadOptions {
    /// The judge's ID, or the problem, whose input this is. Its rules go into each puzzle
    #[cfg_attr(feature = "wasm", serde(deserialize_with = "crate::wasm::judge"))]
    #[cfg_attr(not(feature = "wasm"), serde(skip))]
    #[cfg_attr(feature = "wasm", tsify(type = "string | Problem"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub judge: Option<Arc<Judge>>,
    /// What the text holds, in order, as in "rows columns / start / goal / grid". The words are
    /// rows, columns, side, grid, matrix, csv, hex, walls, start, goal, breaks, cases, zeros, skip and skip-line
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "WORDS"))]
    pub layout: Option<Layout>,
    /// The number that is a wall in a matrix, or `none`
    #[cfg_attr(feature = "wasm", tsify(type = r#"number | "none""#))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NUMBER", allow_negative_numbers = true))]
    pub wall: Option<Legend>,
    /// What a cell's text means: open, wall, start, goal, visit, arrow, key, door or portal. A blank
    /// cell's text is a space. A range such as a-z=key names several
    #[serde(deserialize_with = "by_text")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, Meaning>"))]
    #[cfg_attr(feature = "cli", arg(long = "symbol", value_name = "TEXT=MEANING", value_parser = read_symbol, allow_hyphen_values = true))]
    pub symbols: Vec<(String, Meaning)>,
    /// Where the start and the goal are, if no symbol marks them
    #[cfg_attr(feature = "cli", arg(long, value_name = "RULE", ignore_case = true))]
    pub ends: Option<EndsRule>,
    /// What an empty line between two rows means
    #[cfg_attr(feature = "cli", arg(long, value_name = "MEANING", ignore_case = true))]
    pub blank_lines: Option<BlankLines>,
    /// What the blank rows and columns round a grid are
    #[cfg_attr(feature = "cli", arg(long, value_name = "MEANING", ignore_case = true))]
    pub margins: Option<Blanks>,
    /// What the spaces between all the columns of a grid are
    #[cfg_attr(feature = "cli", arg(long, value_name = "MEANING", ignore_case = true))]
    pub spaces: Option<Blanks>,
    /// What a first row such as A,B or 0,1,2 is, or a first column that counts up
    #[cfg_attr(feature = "cli", arg(long, value_name = "MEANING", ignore_case = true))]
    pub labels: Option<Labels>,
    /// Which of a program's tables are mazes, where several look like one
    #[cfg_attr(feature = "cli", arg(long, value_name = "WHICH", ignore_case = true))]
    pub boards: Option<Boards>,
    /// What to do where a program changes cells of its board after writing it out
    #[cfg_attr(feature = "cli", arg(long, value_name = "WHAT", ignore_case = true))]
    pub changes: Option<Changes>,
    /// The text is a Numberlink: the two cells that have the same number or letter are a pair
    #[serde(deserialize_with = "or_default")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub numberlink: bool,
    /// Take the board as it is written, with ends counted from 0, and leave out what is not understood
    #[serde(deserialize_with = "or_default")]
    #[cfg_attr(feature = "cli", arg(long))]
    pub lenient: bool,
    /// The numbers are costs or heights, so 0 is no wall
    #[serde(deserialize_with = "or_default")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub has_amounts: bool,
    /// The caller will replace the start, or the goal, so where the text puts it does not matter
    #[serde(skip)]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub replaces_ends: [bool; 2],
}

fn by_text<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(String, Meaning)>, D::Error> {
    or_default::<D, BTreeMap<_, _>>(source).map(Vec::from_iter)
}

/// JavaScript may give an option as `undefined`.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    source: D,
) -> Result<T, D::Error> {
    Option::deserialize(source).map(Option::unwrap_or_default)
}

#[cfg(feature = "cli")]
fn read_symbol(text: &str) -> Result<(String, Meaning), &'static str> {
    let read = |(symbol, meaning): (&str, _)| {
        Some((symbol.into(), clap::ValueEnum::from_str(meaning, true).ok()?))
    };
    text.rsplit_once('=')
        .and_then(read)
        .ok_or("expected a symbol and open, wall, start, goal, visit, arrow, key, door or portal, as in %=wall")
}

impl ReadOptions {
    /// The format of the judge's input.
    pub(super) fn format(&self) -> Option<&InputFormat> {
        self.judge.as_ref().map(|judge| &judge.format)
    }

    /// Whether an option says how to read the text as an ordinary maze.
    pub(super) fn describes_a_maze(&self) -> bool {
        self.judge.is_some()
            || self.layout.is_some()
            || self.wall.is_some()
            || !self.symbols.is_empty()
            || self.ends.is_some()
            || self.blank_lines.is_some()
            || self.margins.or(self.spaces).is_some()
            || self.labels.is_some()
            || self.has_amounts
    }

    pub(super) fn legend(&self) -> Option<Legend> {
        self.wall.or_else(|| self.format()?.legend())
    }

    pub(super) fn has_amounts(&self) -> bool {
        self.has_amounts || self.format().is_some_and(InputFormat::has_amounts)
    }
}

/// Declares the answers to one question, under the names that the package and the flags take.
macro_rules! answers {
    ($($declaration:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        $declaration
    )*};
}

answers! {
    /// What an empty line between two rows means.
    pub enum BlankLines {
        /// The rows are one maze
        Ignore,
        /// Another case begins
        Split,
        /// It is a row of open cells
        Row,
    }

    /// What the blanks round a grid, or those between all its columns, are.
    pub enum Blanks {
        /// Open cells
        Cells,
        /// No part of the maze
        Layout,
    }

    /// What a first row such as `A,B` or `0,1,2` is, or a first column that counts up.
    pub enum Labels {
        /// No part of the maze
        Skip,
        /// Cells like the others
        Cells,
    }

    /// Which of a program's tables are mazes, where several look like one.
    pub enum Boards {
        /// The largest
        Largest,
        /// Each is a case
        All,
    }

    /// What to do where a program changes cells of its board after writing it out.
    pub enum Changes {
        /// Make those changes
        Apply,
        /// Take the board as it is written
        Ignore,
    }
}
