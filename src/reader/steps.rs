//! Runs the reader's three steps, and builds a reading for every combination of their answers.

use super::board::Text;
use super::ends::{self, Placement, locator};
use super::legend::{self, Sign, SymbolKey};
use super::reading::{Reading, describe};
use super::{Assumption, Case, Found, ReadOptions, Unread};
use crate::error::Result;
use crate::formats::{EndsRule, Legend, Meaning, value};
use crate::puzzle::{Ends, Paths, Puzzle, Shape};
use crate::wording::{counted, grouped, listed};

/// Every reading of the text. At least one of them is not marked as `offered`.
pub fn read(text: &Text, options: &ReadOptions) -> Result<Vec<Reading>> {
    let mut all = readings(text, options)?;
    if let Some(judge) = &options.judge {
        for reading in &mut all {
            reading.puzzles = judge.admit_all(std::mem::take(&mut reading.puzzles))?;
        }
    }
    Ok(all)
}

/// Runs the first step. If it finds the text ambiguous, runs it again under each assumption.
fn readings(text: &Text, options: &ReadOptions) -> Result<Vec<Reading>> {
    let assumptions = match text.boards(options) {
        Ok(found) => return of_boards(&found, options),
        Err(Unread::Error(error)) => return Err(error),
        Err(Unread::Ambiguous(assumptions)) => assumptions,
    };
    any_of(assumptions.into_iter().map(|assumption| {
        let mut all = readings(text, &assumption.added_to(options))?;
        all.iter_mut().for_each(|reading| reading.add(assumption));
        Ok(all)
    }))
}

/// Runs the second and third steps on the boards that the first found.
fn of_boards(found: &Found, options: &ReadOptions) -> Result<Vec<Reading>> {
    any_of(legend::keys(found, options)?.iter().map(|key| {
        let draw = |case: &Case| {
            let drawn = case.table.as_ref().map(|it| key.draw(it)).unwrap_or_default();
            let puzzle = drawn.or(case.puzzle.clone()).or(found.rules.clone());
            if found.is_json { puzzle } else { as_walk_if_needed(puzzle) }
        };
        let puzzles: Vec<Puzzle> = found.cases.iter().map(draw).collect();
        let placements = ends::placements(found, &puzzles, options)?;
        let is_ambiguous = placements.iter().filter(|placement| !placement.is_offer).count() > 1;
        let copies = std::iter::repeat_n(puzzles, placements.len());
        let read = |(it, puzzles)| reading(found, key, it, puzzles, is_ambiguous, options);
        Ok(placements.into_iter().zip(copies).map(read).collect())
    }))
}

/// Keys, doors and breaks exist only for walks, so a text that has them and states no shape asks for the
/// shortest walks.
fn as_walk_if_needed(puzzle: Puzzle) -> Puzzle {
    let needs_walk = puzzle.keys.is_some() || puzzle.doors.is_some() || puzzle.breaks.is_some();
    if !needs_walk || puzzle.shape.is_some() {
        return puzzle;
    }
    puzzle.or(Puzzle {
        shape: Some(Shape::Walk),
        paths: Some(Paths::Shortest),
        ..Puzzle::default()
    })
}

/// Joins the readings from several answers. If every answer failed, gives the first error.
fn any_of(answers: impl Iterator<Item = Result<Vec<Reading>>>) -> Result<Vec<Reading>> {
    let mut answers: Vec<_> = answers.collect();
    if answers.iter().all(Result::is_err) {
        return answers.swap_remove(0);
    }
    Ok(answers.into_iter().flatten().flatten().collect())
}

/// The reading for one key of symbols and one placement of the ends.
fn reading(
    found: &Found,
    key: &SymbolKey,
    placement: Placement,
    puzzles: Vec<Puzzle>,
    is_one_of_several: bool,
    options: &ReadOptions,
) -> Reading {
    let Placement { rule, ends, is_offer, is_guess, doubts } = placement;
    let finish = |(puzzle, [starts, goals]): (Puzzle, locator::PlacedEnds)| {
        let starts = starts.map(Ends::List);
        let goals =
            goals.map(|it| if rule == EndsRule::Anywhere { Ends::ANY } else { Ends::List(it) });
        Puzzle { starts, goals, ..Puzzle::default() }.or(puzzle)
    };
    let puzzles: Vec<Puzzle> = puzzles.into_iter().zip(ends).map(finish).collect();
    let mut reading = Reading {
        whole: found.is_json
            || found.rules.has_rule()
            || found.rules.pairs.is_some()
            || options.judge.is_none() && puzzles.iter().any(Puzzle::has_rule),
        offered: is_offer,
        is_guess,
        symbols: key.symbols.clone(),
        summary: summary(found, &key.symbols, rule, &puzzles, options),
        doubts: [&key.doubts[..], &found.doubts, &doubts].concat(),
        puzzles,
        ..Reading::default()
    };
    if !found.doubts.is_empty() {
        reading.ask_unless_lenient(options);
    }
    reading.add_guesses();
    let ends_choice = (is_one_of_several || is_offer || is_guess).then_some(Assumption::Ends(rule));
    ends_choice.into_iter().for_each(|assumption| reading.add(assumption));
    let is_overruled = |wall| {
        key.symbols.iter().any(|it| value(&it.text) == Some(wall) && it.meaning != Meaning::Wall)
    };
    match key.assumption {
        // The label must not call a number a wall if it is then guessed to be something else.
        Some(legend @ Assumption::Legend(Legend::Wall(wall))) if is_overruled(wall) => {
            reading.settings.insert(0, legend.setting());
        }
        Some(assumption) => reading.add(assumption),
        None => {}
    }
    reading
}

/// One line on what was read, as in "7 × 9, `%` is a wall, `P` the start; not used: the labels".
fn summary(
    found: &Found,
    symbols: &[Sign],
    rule: EndsRule,
    puzzles: &[Puzzle],
    options: &ReadOptions,
) -> String {
    let (rows, columns) = found.cases[0].size();
    let size = grouped(format!("{rows} × {columns}"));
    let mut understood = vec![match puzzles.len() {
        1 => size,
        cases => format!("{}, the first {size}", counted(&cases, "case")),
    }];
    understood.extend(describe(symbols.iter().filter(|sign| sign.meaning != Meaning::Open)));
    let is_marked = symbols.iter().any(|sign| sign.meaning.is_end());
    let is_judged = options.judge.as_ref().is_some_and(|it| it.setup.derives_ends());
    if let Some(pairs) = &found.rules.pairs {
        understood.push(counted(&pairs.len(), "pair"));
    } else if rule != EndsRule::Corners || !(is_marked || found.is_json || is_judged) {
        understood.push(Assumption::Ends(rule).label());
    }
    if puzzles[0].shape != found.rules.shape && !found.is_json && options.judge.is_none() {
        understood.push("a path is a walk".into());
    }
    let mut unused = found.unused.clone();
    unused.dedup();
    unused.truncate(3);
    if !options.has_amounts() && puzzles.iter().any(Puzzle::has_idle_numbers) {
        unused.push("the numbers, unless moves jump".into());
    }
    let rest =
        if unused.is_empty() { String::new() } else { format!("; not used: {}", listed(&unused)) };
    understood.join(", ") + &rest
}
