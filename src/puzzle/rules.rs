//! The values that each rule can take. The doc comments of the values are also the command line's help.

use super::{Cell, NameOrList, Offset};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Declares a rule whose values have the same kebab-case names in JSON, TypeScript and flags.
macro_rules! rule {
    ($rule:item) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        $rule
    };
}

rule! {
    /// A named list of offsets.
    #[allow(missing_docs)]
    pub enum MoveSet {
        RightDown,
        UpLeft,
        #[default]
        Four,
        Eight,
        Knight,
    }
}

rule! {
    /// How far one move goes.
    pub enum Stride {
        /// By one offset
        #[default]
        Step,
        /// By 1 to n offsets, n being the number on the cell it leaves
        Jump,
        /// By exactly n offsets
        JumpExact,
        /// Until a wall, a fence or the border stops it
        Roll,
        /// As roll, but a goal on the way stops it too
        RollDrop,
    }
}

rule! {
    /// When a diagonal step may pass between the two cells beside it.
    pub enum Corners {
        /// Whether they are open or not
        #[default]
        Cut,
        /// When one of them is open
        OneSide,
        /// When both are open
        Never,
    }
}

rule! {
    /// Which paths count.
    pub enum Paths {
        /// Every path that never revisits a cell
        #[default]
        All,
        /// Those of least length
        Shortest,
        /// Those that land on every open cell
        Cover,
        /// Two walkers cover the board and meet on the last cell
        Meet,
        /// Those of greatest length
        Longest,
    }
}

rule! {
    /// What `shortest` and `longest` measure.
    pub enum Measure {
        /// The number of moves
        #[default]
        Moves,
        /// 1 for each cell straight and the square root of 2 for each cell diagonal
        Distance,
        /// The sum of the numbers on its cells, the start included
        Cost,
    }
}

rule! {
    /// Whether a path has two ends or none, and whether it may land on a cell again.
    pub enum Shape {
        /// From a start to a goal
        #[default]
        Path,
        /// Back to its first cell, wherever that is
        Loop,
        /// From a start to a goal, and it may land on a cell again
        Walk,
    }
}

rule! {
    /// The word for starts or goals that may be anywhere.
    pub enum Anywhere {
        /// Every open cell, in reading order
        #[default]
        Any,
    }
}

/// The offsets that a move may take, in the order that paths try them: a named set, or a list.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Moves = NameOrList<MoveSet, Offset>;

/// Where paths start or end: a list of cells, or any open cell.
#[cfg_attr(feature = "wasm", tsify::declare)]
pub type Ends = NameOrList<Anywhere, Cell>;

impl Ends {
    /// Any open cell.
    pub const ANY: Ends = Ends::Name(Anywhere::Any);

    /// The listed cells, or none if the ends may be anywhere.
    pub(crate) fn listed(&self) -> &[Cell] {
        if let Ends::List(cells) = self { cells } else { &[] }
    }
}

impl Moves {
    pub(crate) fn offsets(&self) -> &[Offset] {
        use Offset as O;
        match self {
            Moves::List(offsets) => offsets,
            Moves::Name(MoveSet::RightDown) => &[O(1, 0), O(0, 1)],
            Moves::Name(MoveSet::UpLeft) => &[O(0, -1), O(-1, 0)],
            Moves::Name(MoveSet::Four) => &O::SIDES,
            Moves::Name(MoveSet::Eight) => &O::AROUND,
            Moves::Name(MoveSet::Knight) => {
                &[O(-2, -1), O(-2, 1), O(-1, -2), O(-1, 2), O(1, -2), O(1, 2), O(2, -1), O(2, 1)]
            }
        }
    }
}

impl Stride {
    pub(crate) fn jumps(self) -> bool {
        matches!(self, Stride::Jump | Stride::JumpExact)
    }

    pub(crate) fn rolls(self) -> bool {
        matches!(self, Stride::Roll | Stride::RollDrop)
    }
}

impl Paths {
    /// Whether a path must land on every open cell.
    pub(crate) fn covers(self) -> bool {
        matches!(self, Paths::Cover | Paths::Meet)
    }

    /// `Less` if only the shortest paths count, and `Greater` if only the longest.
    pub(crate) fn preference(self) -> Option<Ordering> {
        match self {
            Paths::Shortest => Some(Ordering::Less),
            Paths::Longest => Some(Ordering::Greater),
            Paths::All | Paths::Cover | Paths::Meet => None,
        }
    }
}
