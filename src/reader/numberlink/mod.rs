//! Recognises a Numberlink: a grid in which every number or letter is on exactly two cells.
//!
//! A small maze may look like one by chance. So a text that has a clear reading as a maze keeps it, and
//! any other is taken for a Numberlink without asking only if it has enough pairs.

mod grid;
mod labels;

pub(super) use labels::LabelledBoard;

use super::board::rules_around;
use super::{Interpretation, ReadOptions, Reading, Setting, Source};
use crate::error::Result;
use crate::formats::{Meaning, number};
use grid::{Empty, Grid};

/// A longer text is read as a Numberlink only if the caller says that it is one.
const MAX_BYTES: usize = 64 << 10;
const LABEL: &str = "equal numbers or letters are pairs to join";
const DOUBT: &str = "each number or letter is on two cells, so this may be a Numberlink";

/// Reads a text that the caller says is a Numberlink.
pub fn read(text: &str) -> Result<Reading> {
    let source = Source::new(text);
    reading_of(source, &grid::read(source)?)
}

/// Combines what a text means `as_maze` with what it means as a Numberlink, if it may be one.
pub fn add_to(
    as_maze: Result<Interpretation>,
    text: &str,
    options: &ReadOptions,
) -> Result<Interpretation> {
    let source = Source::new(text);
    let may_be_one = text.len() <= MAX_BYTES && !options.describes_a_maze();
    let Some(grid) = may_be_one.then(|| grid::read(source).ok()).flatten() else { return as_maze };
    let is_read = as_maze.as_ref().is_ok_and(Interpretation::is_settled);
    if !is_plausible(&grid, is_read) {
        return as_maze;
    }
    let mut reading = match reading_of(source, &grid) {
        Ok(reading) if !is_read && is_convincing(&grid) => return Ok(Interpretation::of(reading)),
        Ok(reading) => reading,
        Err(_) if is_read || !is_convincing(&grid) => return as_maze,
        Err(mistake) => {
            let mut all = as_maze.map_err(|_| mistake.clone())?;
            all.readings.iter_mut().for_each(|it| it.doubts.insert(0, mistake.to_string()));
            return Ok(all);
        }
    };
    reading.add_settings(LABEL, [Setting { option: "numberlink", value: "true".into() }]);
    reading.doubts.push(DOUBT.into());
    (reading.offered, reading.is_guess) = (is_read, true);
    let Ok(mut all) = as_maze else { return Ok(Interpretation::of(reading)) };
    all.readings.push(reading);
    Ok(all)
}

fn reading_of(source: Source, grid: &Grid) -> Result<Reading> {
    let (rules, doubts) = rules_around(source, grid.around)?;
    Ok(Reading { is_guess: !doubts.is_empty(), doubts, ..grid.board.reading(rules)? })
}

/// Whether the grid is a Numberlink, or one with a slip or two. It is not if it has a start or a goal.
fn is_plausible(grid: &Grid, is_read: bool) -> bool {
    let labels = || grid.board.counts();
    let is_usual = |(label, _)| Meaning::of(label).is_some();
    let slips = Vec::from_iter(labels().filter(|it| it.1 != 2));
    match labels().count() - slips.len() {
        _ if slips.len() > 2 || slips.iter().any(|&it| it.1 > 4 || is_usual(it)) => false,
        0 => false,
        1 => {
            !is_read
                && grid.empty == Empty::Dots
                && labels().all(|(label, count)| count == 2 && number(label).is_some())
        }
        _ => !is_read || !labels().all(is_usual),
    }
}

/// Zeros are common in other mazes, and so are walls with two pairs of letters. Spaces may be cells, or
/// may only separate them.
fn is_convincing(grid: &Grid) -> bool {
    let has_walls = grid.board.grid.iter().any(|row| row.contains('#'));
    let has_numbers = grid.board.counts().all(|it| number(it.0).is_some());
    match grid.empty {
        Empty::Spaces => false,
        Empty::Dots if has_numbers || !has_walls => true,
        _ => grid.board.counts().count() >= 3,
    }
}
