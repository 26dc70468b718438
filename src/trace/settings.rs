//! The settings of the teaching algorithms, which a link can store.

use serde::{Deserialize, Serialize};

/// Declares an enum whose values have kebab-case names. A link stores a value as its index in
/// `ALL`, so new values must go at the end.
macro_rules! link_enum {
    ($(#[$about:meta])* $name:ident { $($(#[$each:meta])* $value:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        pub enum $name { $($(#[$each])* $value,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$value),*];
        }
    };
}

pub(crate) use link_enum;

link_enum! {
    /// Which way a table is filled in.
    #[derive(Default)]
    Direction {
        /// The ways from a start to each cell.
        #[default]
        FromStart,
        /// The ways from each cell to a goal.
        ToGoal,
    }
}

link_enum! {
    /// What breadth-first search marks as reached. On a maze of paths, the two are the same.
    #[derive(Default)]
    Marks {
        #[default]
        States,
        /// The usual mistake: each cell is queued only once, whatever the walk carries there.
        Cells,
    }
}

link_enum! {
    /// Which cell a search takes from its frontier.
    Strategy {
        /// The oldest.
        Bfs,
        /// The newest.
        Dfs,
        /// The one with the least g, the length of the way to it.
        Dijkstra,
        /// The one with the least h, the estimate of the length still to go.
        Greedy,
        /// The one with the least g + weight × h.
        Astar,
    }
}

link_enum! {
    /// An estimate of the length still to go, from the numbers of rows and columns to the nearest goal.
    Heuristic {
        /// The rows plus the columns.
        Manhattan,
        /// √2 for each diagonal step, and 1 for each straight step that remains.
        Octile,
        /// The larger of the rows and the columns.
        Chebyshev,
        /// The straight line, rounded down to a hundredth.
        Euclidean,
        /// The number of moves needed if each went as far as the maze's longest move.
        Leaps,
        Zero,
    }
}

/// What A* multiplies its heuristic by: from 0 to 100, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Weight {
    tenths: u64,
}

impl Weight {
    pub const ONE: Weight = Weight { tenths: 10 };

    pub(crate) fn from_tenths(tenths: u64) -> Option<Weight> {
        (tenths <= 1000).then_some(Weight { tenths })
    }

    pub fn tenths(self) -> u64 {
        self.tenths
    }
}

impl TryFrom<f64> for Weight {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Weight, Self::Error> {
        Weight::from_tenths((number * 10.0 + 0.5) as u64)
            .filter(|&weight| (f64::from(weight) - number).abs() < 1e-9)
            .ok_or("expected a number from 0 to 100, with at most one decimal")
    }
}

impl From<Weight> for f64 {
    fn from(weight: Weight) -> f64 {
        weight.tenths as f64 / 10.0
    }
}
