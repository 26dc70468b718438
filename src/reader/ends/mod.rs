//! The third step: places the start and the goal.
//!
//! A symbol on the board decides it. Otherwise numbers in the text do, but they may give the row or
//! the column first and count from 0 or 1, so every plausible numbering is kept. With neither, the
//! ends are opposite corners, and gaps in the border give a second reading. With a start and stars,
//! a path may also end anywhere.

pub mod locator;

use super::found::{Certainty, Found};
use super::options::ReadOptions;
use crate::error::Result;
use crate::formats::EndsRule::{self, *};
use crate::formats::is_in_name;
use crate::puzzle::Puzzle;
use locator::{Locator, PlacedEnds};

const NAMES: [&str; 2] = ["start", "goal"];

/// One way to place the ends of every case.
pub struct Placement {
    pub rule: EndsRule,
    pub ends: Vec<PlacedEnds>,
    /// The text does not support this placement, but its author may have meant it.
    pub is_offer: bool,
    /// A corner replaces an end that the text gives but that cannot be read. The user must confirm.
    pub is_guess: bool,
    pub doubts: Vec<String>,
}

/// The distinct placements, of which at least one is not an offer. `puzzles` are the cases with
/// their symbols read, and this also checks that they are valid.
pub fn placements(
    found: &Found,
    puzzles: &[Puzzle],
    options: &ReadOptions,
) -> Result<Vec<Placement>> {
    let locator = |(case, puzzle)| Locator::new(found, case, puzzle, options);
    let locators =
        found.cases.iter().zip(puzzles).map(locator).collect::<Result<Vec<Locator>>>()?;
    let place = |rule| {
        let ends =
            locators.iter().map(|locator| locator.place(found, rule)).collect::<Result<_>>()?;
        Ok(Placement { rule, ends, is_offer: false, is_guess: false, doubts: Vec::new() })
    };
    // A judge, and a text that states its rules, mean the usual ends, counted from 0.
    let states_rules = options.format().is_some() || puzzles[0].has_rule();
    // So do a program, and a list of walls, whose own cells are counted from 0.
    let counts_from_zero = states_rules || found.is_program || puzzles[0].walls.is_some();
    let may_count_from_one = !counts_from_zero && !options.lenient;
    // JSON leaves nothing open, and pairs have no use for ends.
    let is_settled = found.is_json || found.rules.pairs.is_some();
    if let Some(rule) = options.ends.or(found.numbering).or(is_settled.then_some(Corners)) {
        return Ok(vec![place(rule)?]);
    }
    let mut all = match locators.iter().flat_map(Locator::given).map(|it| it.certainty).min() {
        Some(least) => by_numbers(found, &locators, least, may_count_from_one, options, &place)?,
        None => Vec::new(),
    };
    if all.is_empty() {
        let rules = if !states_rules { &[Gaps, Inside, Contest][..] } else { &[] };
        all.extend(rules.iter().find_map(|&rule| place(rule).ok()));
        all.iter_mut().for_each(|placement| placement.is_offer = placement.rule == Contest);
        all.push(place(Corners)?);
        let has_only_stars = puzzles[0].visits.is_some() && locators[0].is_marked == [true, false];
        if has_only_stars && options.judge.is_none() {
            // If the corner is the only other reading, it stays the one that needs no confirming.
            all.insert(0, Placement { is_offer: all.len() == 1, ..place(Anywhere)? });
        }
    }
    all.sort_by_cached_key(|placement| placement.is_offer);
    let mut distinct: Vec<Placement> = Vec::new();
    for placement in all {
        let is_same = |other: &Placement| {
            let mut pairs = locators.iter().zip(placement.ends.iter().zip(&other.ends));
            pairs.all(|(locator, (a, b))| locator.in_effect(a) == locator.in_effect(b))
        };
        if !distinct.iter().any(is_same) {
            distinct.push(placement);
        }
    }
    let has_contest = distinct.iter().any(|placement| placement.rule == Contest);
    for placement in distinct.iter_mut().filter(|placement| !placement.is_offer) {
        let (lost, walled) = doubts(&locators, placement);
        placement.is_guess = !lost.is_empty() && !options.lenient;
        placement.doubts = lost.into_iter().chain(walled).collect();
        placement.doubts.extend(has_contest.then(|| "the maze marks no start or goal".into()));
    }
    Ok(distinct)
}

/// The plausible numberings of the given ends, or none if the numbers do not seem to be ends. Those
/// that put the ends on open cells come first. `certainty` is the lowest among the ends.
fn by_numbers(
    found: &Found,
    locators: &[Locator],
    certainty: Certainty,
    may_count_from_one: bool,
    options: &ReadOptions,
    place: &dyn Fn(EndsRule) -> Result<Placement>,
) -> Result<Vec<Placement>> {
    let is_open = |placement: &Placement| {
        locators
            .iter()
            .zip(&placement.ends)
            .all(|(locator, ends)| locator.walled_end(ends).is_none())
    };
    let is_ordered = certainty == Certainty::Stated && !puts_x_first(found.source.text);
    let is_in_order = |placement: &Placement| !(is_ordered && placement.rule.puts_x_first());
    let is_likely =
        |it: &Placement| is_in_order(it) && (found.counts_from_one || !it.rule.counts_from_one());
    let fitting = EndsRule::NUMBERINGS.into_iter().filter_map(|rule| place(rule).ok());
    let fitting = fitting.filter(|placement| certainty > Certainty::Unnamed || is_open(placement));
    let (mut likely, mut others): (Vec<_>, Vec<_>) = fitting.partition(is_likely);
    let is_stated = certainty == Certainty::Stated;
    if likely.is_empty()
        && is_stated
        && (options.format().is_some() || others.is_empty() && !found.is_program)
    {
        return place(RowColumn).map(|placement| vec![placement]);
    }
    if may_count_from_one && !likely.is_empty() {
        likely.extend(
            others.extract_if(.., |placement| is_in_order(placement) && is_open(placement)),
        );
    }
    let is_sure = certainty == Certainty::Unordered || (is_stated && !likely.is_empty());
    if likely.is_empty() {
        // In a language that counts from 0, such arguments are more likely a size.
        others.retain(|_| certainty != Certainty::Passed);
        likely = others;
    } else if !likely.iter().any(is_open) && options.format().is_none() {
        others.retain(is_open);
        likely
            .extend(others.into_iter().map(|placement| Placement { is_offer: true, ..placement }));
    }
    likely.sort_by_cached_key(|placement| !is_open(placement));
    if !is_sure && !likely.is_empty() {
        likely.push(place(Corners)?);
    }
    Ok(likely)
}

/// Whether the text has `maze[ny][nx]`, `maze[y, x]` or `(x, y) =`, so its pairs may be (x, y).
fn puts_x_first(text: &str) -> bool {
    let is_x_next =
        |after: &str| after.trim_start_matches(|it| is_in_name(it) && it != 'x').starts_with('x');
    text.split("y][").skip(1).any(is_x_next)
        || ["y, x]", "y,x]", "(x, y) ="].iter().any(|it| text.contains(it))
}

/// Warnings about given ends that cannot be read, and about an end that falls on a wall.
fn doubts(locators: &[Locator], placement: &Placement) -> (Vec<String>, Option<String>) {
    let is_lost = |&end: &usize| {
        locators.iter().zip(&placement.ends).any(|(locator, ends)| {
            let is_named =
                locator.places[end].is_some_and(|place| place.certainty > Certainty::Passed);
            is_named && ends[end].is_none() && !locator.is_marked[end] && !locator.is_replaced[end]
        })
    };
    let cause = "cannot be read as a cell, so the corner is used instead";
    let lost = (0..2).filter(is_lost).map(|end| format!("the text's {} {cause}", NAMES[end]));
    let walled = if let [only] = locators { only.walled_end(&placement.ends[0]) } else { None };
    (lost.collect(), walled.map(|end| format!("the {} is on a wall", NAMES[end])))
}
