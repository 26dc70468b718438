//! Encodes the view that a link opens on, with the settings of its algorithm.

use super::fields::{FieldReader, FieldWriter, Tag};
use crate::error::Result;
use crate::trace::{Direction, Heuristic, Marks, Strategy, Weight, link_enum};
use serde::{Deserialize, Serialize};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
    /// What breadth-first search marks as reached on a walk: states, unless given.
    pub marks: Option<Marks>,
    /// For greedy search and A*, alone or as the first of two that are compared.
    pub heuristic: Option<Heuristic>,
    pub weight: Option<Weight>,
    /// The searches that are compared: Dijkstra and A*, unless given.
    pub first: Option<Strategy>,
    pub second: Option<Strategy>,
    pub second_heuristic: Option<Heuristic>,
    pub second_weight: Option<Weight>,
}

link_enum! {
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
        Flood,
    }
}

link_enum! {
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
        /// In the heat map, what flipping each cell would do.
        WhatIf,
    }
}

impl View {
    pub(super) fn write(&self, out: &mut FieldWriter) {
        out.choice(Tag::View, Some(self.name), ViewName::ALL);
        out.number(Tag::Step, self.step);
        out.choice(Tag::Direction, self.direction, Direction::ALL);
        out.names(Tag::Order, self.order.as_deref());
        out.flag(Tag::Pruning, self.pruning);
        out.flag(Tag::Memo, self.memo);
        out.flag(Tag::Ways, self.ways);
        out.choice(Tag::Marks, self.marks, Marks::ALL);
        out.choice(Tag::Heuristic, self.heuristic, Heuristic::ALL);
        out.number(Tag::Weight, self.weight.map(Weight::tenths));
        out.choice(Tag::First, self.first, Strategy::ALL);
        out.choice(Tag::Second, self.second, Strategy::ALL);
        out.choice(Tag::SecondHeuristic, self.second_heuristic, Heuristic::ALL);
        out.number(Tag::SecondWeight, self.second_weight.map(Weight::tenths));
    }

    pub(super) fn read(fields: &mut FieldReader) -> Result<Option<View>> {
        let Some(name) = fields.choice(Tag::View, ViewName::ALL)? else { return Ok(None) };
        Ok(Some(View {
            name,
            step: fields.number(Tag::Step)?,
            direction: fields.choice(Tag::Direction, Direction::ALL)?,
            order: fields.names(Tag::Order)?,
            pruning: fields.flag(Tag::Pruning)?,
            memo: fields.flag(Tag::Memo)?,
            ways: fields.flag(Tag::Ways)?,
            marks: fields.choice(Tag::Marks, Marks::ALL)?,
            heuristic: fields.choice(Tag::Heuristic, Heuristic::ALL)?,
            weight: fields.number(Tag::Weight)?.and_then(Weight::from_tenths),
            first: fields.choice(Tag::First, Strategy::ALL)?,
            second: fields.choice(Tag::Second, Strategy::ALL)?,
            second_heuristic: fields.choice(Tag::SecondHeuristic, Heuristic::ALL)?,
            second_weight: fields.number(Tag::SecondWeight)?.and_then(Weight::from_tenths),
        }))
    }
}
