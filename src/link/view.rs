//! The view that a link opens on, and how its algorithm is set.

use super::fields::{Reader, Tag, Writer};
use crate::error::{Result, too_large};
use serde::{Deserialize, Serialize};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct View {
    pub name: ViewName,
    pub step: Option<u64>,
    /// Which way a table is filled.
    pub direction: Option<Direction>,
    /// The order in which backtracking tries the directions, such as `["R", "D", "L", "U"]`.
    pub order: Option<Vec<String>>,
    pub pruning: Option<bool>,
    /// Whether backtracking is memoised.
    pub memo: Option<bool>,
    /// Whether breadth-first search counts the shortest ways. It does unless this is false.
    pub ways: Option<bool>,
    /// For greedy search and A*, alone or as the first of two that are compared.
    pub heuristic: Option<Heuristic>,
    pub weight: Option<Weight>,
    /// The searches that are compared: Dijkstra and A*, unless given.
    pub first: Option<Strategy>,
    pub second: Option<Strategy>,
    pub second_heuristic: Option<Heuristic>,
    pub second_weight: Option<Weight>,
}

/// Declares a choice with kebab-case names, whose code in a link is its place in `ALL`. So a
/// choice may only grow at the end.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident { $($(#[$each:meta])* $value:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum $name { $($(#[$each])* $value,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$value),*];
        }
    };
}

choice! {
    #[derive(Default)]
    #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
    ViewName {
        #[default]
        Paths,
        Heat,
        Table,
        Bfs,
        Backtracking,
        Lengths,
        CostTable,
        Dfs,
        Dijkstra,
        Greedy,
        Astar,
        Compare,
        Check,
    }
}

choice! {
    /// A part of a view that the user opens.
    Panel {
        /// Backtracking's tree of calls.
        Tree,
        /// An algorithm's settings, which are folded away while presenting.
        Settings,
        /// In Check, the form for an answer.
        Answer,
        /// In Check, the form for a table.
        Table,
        /// In Check, the form for a path.
        Path,
        /// In Check, the editor for the user's code.
        Code,
    }
}

choice! {
    /// What the numbers in a table are about.
    #[derive(Default)]
    Direction {
        /// The ways from a start to each cell.
        #[default]
        FromStart,
        /// The ways from each cell to a goal.
        ToGoal,
    }
}

choice! {
    /// Which cell a search takes from its frontier.
    Strategy {
        /// The oldest.
        Bfs,
        /// The newest.
        Dfs,
        /// That of least g, the length of the way to it.
        Dijkstra,
        /// That of least h, the guess at the length still to go.
        Greedy,
        /// That of least g + weight × h.
        Astar,
    }
}

choice! {
    /// A guess at the length still to go, from the rows and columns to the nearest goal.
    Heuristic {
        /// Their sum.
        Manhattan,
        /// √2 for each diagonal step, and 1 for each straight one that is left.
        Octile,
        /// The larger of the two.
        Chebyshev,
        /// The straight line, rounded down to a hundredth.
        Euclidean,
        /// The moves that it takes if each goes as far as the maze's longest.
        Leaps,
        Zero,
    }
}

/// What A* multiplies its heuristic by: from 0 to 100, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Weight {
    tenths: u64,
}

impl Weight {
    pub const ONE: Weight = Weight { tenths: 10 };

    fn from_tenths(tenths: u64) -> Option<Weight> {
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

/// The largest whole number that a JavaScript number holds exactly.
const MAX_STEP: u64 = (1 << 53) - 1;

impl View {
    pub(super) fn write(&self, out: &mut Writer) {
        out.choice(Tag::View, Some(self.name), ViewName::ALL);
        out.number(Tag::Step, self.step);
        out.choice(Tag::Direction, self.direction, Direction::ALL);
        out.names(Tag::Order, self.order.as_deref());
        out.flag(Tag::Pruning, self.pruning);
        out.flag(Tag::Memo, self.memo);
        out.flag(Tag::Ways, self.ways);
        out.choice(Tag::Heuristic, self.heuristic, Heuristic::ALL);
        out.number(Tag::Weight, self.weight.map(Weight::tenths));
        out.choice(Tag::First, self.first, Strategy::ALL);
        out.choice(Tag::Second, self.second, Strategy::ALL);
        out.choice(Tag::SecondHeuristic, self.second_heuristic, Heuristic::ALL);
        out.number(Tag::SecondWeight, self.second_weight.map(Weight::tenths));
    }

    pub(super) fn read(fields: &mut Reader) -> Result<Option<View>> {
        let Some(name) = fields.choice(Tag::View, ViewName::ALL)? else { return Ok(None) };
        Ok(Some(View {
            name,
            step: fields.number(Tag::Step)?,
            direction: fields.choice(Tag::Direction, Direction::ALL)?,
            order: fields.names(Tag::Order)?,
            pruning: fields.flag(Tag::Pruning)?,
            memo: fields.flag(Tag::Memo)?,
            ways: fields.flag(Tag::Ways)?,
            heuristic: fields.choice(Tag::Heuristic, Heuristic::ALL)?,
            weight: fields.number(Tag::Weight)?.and_then(Weight::from_tenths),
            first: fields.choice(Tag::First, Strategy::ALL)?,
            second: fields.choice(Tag::Second, Strategy::ALL)?,
            second_heuristic: fields.choice(Tag::SecondHeuristic, Heuristic::ALL)?,
            second_weight: fields.number(Tag::SecondWeight)?.and_then(Weight::from_tenths),
        }))
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.step > Some(MAX_STEP) {
            return Err(too_large!("a step number is limited to {MAX_STEP}"));
        }
        Ok(())
    }
}
