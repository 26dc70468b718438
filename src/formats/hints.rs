//! What a text may leave open, and how a caller settles it.

use super::{Layout, Legend};
use crate::Error;

#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// How a judge lays its input out.
    pub layout: Option<Layout>,
    pub legend: Option<Legend>,
    pub blank_lines: Option<BlankLines>,
}

/// What a blank line between two rows means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum BlankLines {
    /// The rows are one maze
    Ignore,
    /// Another case begins
    Split,
}

/// One answer to a question that the text leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Legend(Legend),
    BlankLines(BlankLines),
}

/// Why a text gave no puzzles.
#[derive(Debug)]
pub enum Unread {
    Error(Error),
    /// It can be read once one of these is added to the hints.
    Ambiguous([Choice; 2]),
}

impl From<Error> for Unread {
    fn from(error: Error) -> Unread {
        Unread::Error(error)
    }
}

impl Hints {
    pub fn with(self, choice: Choice) -> Hints {
        match choice {
            Choice::Legend(legend) => Hints { legend: Some(legend), ..self },
            Choice::BlankLines(meaning) => Hints { blank_lines: Some(meaning), ..self },
        }
    }
}

impl Choice {
    pub fn label(self) -> String {
        match self {
            Choice::Legend(legend) => legend.label(),
            Choice::BlankLines(BlankLines::Ignore) => "the rows are one maze".into(),
            Choice::BlankLines(BlankLines::Split) => "a blank line begins another maze".into(),
        }
    }
}
