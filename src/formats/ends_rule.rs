//! The ways in which a text can place the start and the goal without marking them. The doc comments of
//! the variants are also the command line's help.

/// Where the start and the goal are, if no symbol marks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum EndsRule {
    /// The text gives the row first, counted from 0
    RowColumn,
    /// The text gives the column first, counted from 0
    Xy,
    /// The text gives the row first, counted from 1
    RowColumnFromOne,
    /// The text gives the column first, counted from 1
    XyFromOne,
    /// At the gaps in the border
    Gaps,
    /// At the first and last open cells
    Inside,
    /// Bottom left and centre, as in a micromouse contest
    Contest,
    /// A path may end on any cell
    Anywhere,
    /// In opposite corners, whatever the text says
    Corners,
}

impl EndsRule {
    /// The ways in which two numbers may give a cell.
    pub(crate) const NUMBERINGS: [EndsRule; 4] = {
        use EndsRule::*;
        [RowColumn, Xy, RowColumnFromOne, XyFromOne]
    };

    pub(crate) fn puts_x_first(self) -> bool {
        matches!(self, EndsRule::Xy | EndsRule::XyFromOne)
    }

    pub(crate) fn counts_from_one(self) -> bool {
        matches!(self, EndsRule::RowColumnFromOne | EndsRule::XyFromOne)
    }
}
