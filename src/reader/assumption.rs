//! A text may leave questions open, such as whether 0 or 1 is a wall. This file lists the possible
//! answers, with the option that selects each and the words that describe it to the user.

use super::{BlankLines, Blanks, Boards, Changes, Labels, ReadOptions};
use crate::Error;
use crate::formats::{EndsRule, Legend, Meaning};
use crate::judges::JUDGES;

/// One answer to a question that the text leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    Legend(Legend),
    BlankLines(BlankLines),
    Margins(Blanks),
    Spaces(Blanks),
    Labels(Labels),
    Boards(Boards),
    Changes(Changes),
    Ends(EndsRule),
}

/// An option of [`ReadOptions`] and its value, such as `wall` and `0`, or `symbols` and `%=wall`.
pub struct Setting {
    pub option: &'static str,
    pub value: String,
}

impl Setting {
    pub(super) fn symbol(text: &str, meaning: Meaning) -> Setting {
        Setting { option: "symbols", value: format!("{text}={}", meaning.name()) }
    }

    pub(super) fn lenient() -> Setting {
        Setting { option: "lenient", value: "true".into() }
    }
}

/// Why a text gave no boards.
pub enum Unread {
    Error(Error),
    /// The text can be read once one of these assumptions is added to the options.
    Ambiguous(Vec<Assumption>),
}

impl Unread {
    /// Asks which of these answers to one question holds.
    pub fn between<T: Copy>(answers: &[T], assumption: fn(T) -> Assumption) -> Unread {
        Unread::Ambiguous(answers.iter().copied().map(assumption).collect())
    }
}

impl From<Error> for Unread {
    fn from(error: Error) -> Unread {
        Unread::Error(error)
    }
}

impl Assumption {
    pub fn added_to(self, options: &ReadOptions) -> ReadOptions {
        let mut options = options.clone();
        match self {
            Assumption::Legend(legend) => options.wall = Some(legend),
            Assumption::BlankLines(answer) => options.blank_lines = Some(answer),
            Assumption::Margins(answer) => options.margins = Some(answer),
            Assumption::Spaces(answer) => options.spaces = Some(answer),
            Assumption::Labels(answer) => options.labels = Some(answer),
            Assumption::Boards(answer) => options.boards = Some(answer),
            Assumption::Changes(answer) => options.changes = Some(answer),
            Assumption::Ends(answer) => options.ends = Some(answer),
        }
        options
    }

    pub fn setting(self) -> Setting {
        fn name(answer: impl serde::Serialize) -> String {
            serde_json::to_string(&answer).unwrap_or_default().replace('"', "")
        }
        let (option, value) = match self {
            Assumption::BlankLines(answer) => ("blankLines", name(answer)),
            Assumption::Margins(answer) => ("margins", name(answer)),
            Assumption::Spaces(answer) => ("spaces", name(answer)),
            Assumption::Labels(answer) => ("labels", name(answer)),
            Assumption::Boards(answer) => ("boards", name(answer)),
            Assumption::Changes(answer) => ("changes", name(answer)),
            Assumption::Ends(answer) => ("ends", name(answer)),
            Assumption::Legend(Legend::Wall(wall)) => ("wall", wall.to_string()),
            Assumption::Legend(Legend::NoWalls) => ("wall", "none".into()),
            Assumption::Legend(legend) => {
                let judge = JUDGES.iter().find(|judge| judge.format.legend() == Some(legend));
                ("judge", judge.map_or("", |judge| &judge.id).into())
            }
        };
        Setting { option, value }
    }

    pub fn label(self) -> String {
        let words = match self {
            Assumption::Legend(legend) => return legend.label(),
            Assumption::BlankLines(BlankLines::Ignore) => "empty lines are left out",
            Assumption::BlankLines(BlankLines::Split) => "an empty line begins another maze",
            Assumption::BlankLines(BlankLines::Row) => "an empty line is a row of open cells",
            Assumption::Margins(Blanks::Cells) => "blank rows and margins are open cells",
            Assumption::Margins(Blanks::Layout) => "blank rows and margins are left out",
            Assumption::Spaces(Blanks::Cells) => "each space is an open cell",
            Assumption::Spaces(Blanks::Layout) => "spaces separate the cells",
            Assumption::Labels(Labels::Skip) => "the rows or columns are labelled",
            Assumption::Labels(Labels::Cells) => "the labels are cells too",
            Assumption::Boards(Boards::Largest) => "the largest table is the maze",
            Assumption::Boards(Boards::All) => "each table is a maze",
            Assumption::Changes(Changes::Apply) => "with the cells that the program changes",
            Assumption::Changes(Changes::Ignore) => "as the board is first written",
            Assumption::Ends(EndsRule::RowColumn) => "the ends are (row, column) from 0",
            Assumption::Ends(EndsRule::Xy) => "the ends are (x, y) from 0",
            Assumption::Ends(EndsRule::RowColumnFromOne) => "the ends are (row, column) from 1",
            Assumption::Ends(EndsRule::XyFromOne) => "the ends are (x, y) from 1",
            Assumption::Ends(EndsRule::Gaps) => "the gaps in the border are ends",
            Assumption::Ends(EndsRule::Inside) => "from the first open cell to the last",
            Assumption::Ends(EndsRule::Contest) => {
                "from the bottom left to the centre, as in a contest"
            }
            Assumption::Ends(EndsRule::Anywhere) => "a path may end anywhere",
            Assumption::Ends(EndsRule::Corners) => "the ends are the corners",
        };
        words.into()
    }
}
