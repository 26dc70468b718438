//! A matrix of larger numbers may hold costs or heights, so both are offered.

use crate::puzzle::{Interval, Measure, Paths, Puzzle};
use crate::reader::Reading;

/// Whether the numbers on this reading's cells may be more than walls and two marked ends.
pub fn may_hold_them(reading: &Reading, is_settled: bool) -> bool {
    let numbers = reading.puzzles[0].numbers.iter().flatten().flatten();
    !reading.whole && numbers.filter(|&&it| it > 1).nth(if is_settled { 0 } else { 2 }).is_some()
}

/// `base` is the text read so that every number is kept.
pub fn offers(base: &Reading) -> [Reading; 2] {
    let offer = |label: &str, rule: Puzzle| {
        let rules = Puzzle { paths: Some(Paths::Shortest), ..rule };
        Reading {
            label: if base.label.is_empty() {
                label.into()
            } else {
                format!("{}; {label}", base.label)
            },
            puzzles: base.puzzles.iter().map(|it| it.clone().or(rules.clone())).collect(),
            whole: true,
            offered: true,
            symbols: base.symbols.clone(),
            summary: format!("{}; {label}", base.summary),
            doubts: vec!["the numbers may be costs or heights".into()],
            ..Reading::default()
        }
    };
    let costs = Puzzle { length: Some(Measure::Cost), ..Puzzle::default() };
    let heights = Puzzle { climb: Some(Interval(None, Some(1))), ..Puzzle::default() };
    [
        offer("the numbers are costs, and the cheapest path wins", costs),
        offer("the numbers are heights, and a move climbs at most 1", heights),
    ]
}
