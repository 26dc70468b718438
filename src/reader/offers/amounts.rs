//! Offers to read the numbers in a matrix as amounts, which are costs or heights.

use super::judges::MAX_INPUT_BYTES;
use crate::puzzle::{Interval, Measure, Paths, Puzzle};
use crate::reader::board::Text;
use crate::reader::{ReadOptions, Reading, steps};

/// The offers, if one of the `readings` has numbers over 1. Unless the text `is_settled`, it takes
/// three such numbers, since two may only mark the start and the goal.
pub fn offers(
    text: &Text,
    readings: &[Reading],
    is_settled: bool,
    options: &ReadOptions,
) -> Vec<Reading> {
    let has_numbers = |reading: &Reading| {
        let numbers = reading.puzzles[0].numbers.iter().flatten().flatten();
        let large = numbers.filter(|&&it| it > 1).nth(if is_settled { 0 } else { 2 });
        reading.judge.is_none() && !reading.whole && large.is_some()
    };
    let is_long = text.source.text.len() > MAX_INPUT_BYTES;
    if options.has_amounts || is_long || !readings.iter().any(has_numbers) {
        return Vec::new();
    }
    let bases = steps::read(text, &ReadOptions { has_amounts: true, ..options.clone() });
    let bases = bases.iter().flatten().filter(|it| !it.offered && !it.is_guess);
    bases.take(2).flat_map(as_costs_and_heights).collect()
}

fn as_costs_and_heights(base: &Reading) -> [Reading; 2] {
    let separator = if base.label.is_empty() { "" } else { "; " };
    let offer = |label: &str, rule: Puzzle| {
        let rules = Puzzle { paths: Some(Paths::Shortest), ..rule };
        Reading {
            label: format!("{}{separator}{label}", base.label),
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
