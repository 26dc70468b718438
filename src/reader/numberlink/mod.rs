//! Recognises a Numberlink: a grid in which every number or letter is on exactly two cells.
//!
//! A small maze may look like one by chance. So a text that has a clear reading as a maze keeps it, and
//! any other is taken for a Numberlink without asking only if it has enough pairs.

mod grid;
mod labels;
mod rows;

pub(super) use labels::LabelledBoard;

use super::board::rules_around;
use super::{Assumption, BlankLines, Interpretation, ReadOptions, Reading, Setting, Source};
use crate::error::{Error, Result};
use crate::formats::{Legend, Meaning, number};
use crate::puzzle::Puzzle;
use crate::wording::counted;
use grid::Grid;
use rows::{Empty, MARGINS};

/// A longer text is read as a Numberlink only if the caller says that it is one.
const MAX_BYTES: usize = 64 << 10;
const LABEL: &str = "equal numbers or letters are pairs to join";
const DOUBT: &str = "each number or letter is on two cells, so this may be a Numberlink";
const OTHERWISE: &str = "The rest of this message applies only if the text is an ordinary maze";

/// Reads a text that the caller says is a Numberlink.
pub fn read(text: &str, options: &ReadOptions) -> Result<Vec<Reading>> {
    let source = Source::new(text);
    readings_of(source, &ways_to_split(source, options)?, options)
}

/// Combines what a text means `as_maze` with what it means as a Numberlink, if it may be one.
pub fn add_to(
    as_maze: Result<Interpretation>,
    text: &str,
    options: &ReadOptions,
) -> Result<Interpretation> {
    let source = Source::new(text);
    // A huge size such as `900000 900000` is not a pair.
    let is_too_large = text.len() > MAX_BYTES || matches!(as_maze, Err(Error::TooLarge(_)));
    let may_be_one = !is_too_large && !options.describes_a_maze();
    let Some(ways) = may_be_one.then(|| ways_to_split(source, options).ok()).flatten() else {
        return as_maze;
    };
    let is_read = as_maze.as_ref().is_ok_and(Interpretation::is_settled);
    let grids = &ways[ways.len() - 1];
    if !grids.iter().all(|grid| is_plausible(grid, is_read)) {
        return as_maze;
    }
    let reads_numbers = rules_of(source, grids).is_ok_and(|it| it.0.rules().reads_numbers());
    let is_likely = grids.iter().all(|grid| is_convincing(grid, reads_numbers));
    let is_sure = !is_read && is_likely;
    let mut readings = match readings_of(source, &ways, options) {
        Ok(readings) if is_sure && readings.len() == 1 => return Ok(Interpretation::of(readings)),
        Ok(readings) => readings,
        Err(_) if !is_sure => return as_maze,
        Err(mistake) => {
            let mut all = as_maze.map_err(|_| mistake.clone())?;
            let doubt = format!("{mistake}. {OTHERWISE}");
            all.readings.iter_mut().for_each(|it| it.doubts.insert(0, doubt.clone()));
            return Ok(all);
        }
    };
    // A matrix that is full only without its margins is no clearer than the Numberlink.
    let is_rival = is_read
        && is_likely
        && grids.iter().any(|grid| grid.question == Some(MARGINS))
        && as_maze.as_ref().is_ok_and(|all| all.readings[0].puzzles[0].has_idle_numbers());
    for reading in &mut readings {
        reading.add_settings(LABEL, [Setting { option: "numberlink", value: "true".into() }]);
        reading.doubts.push(DOUBT.into());
        (reading.offered, reading.is_guess) = (is_read && !is_rival, true);
    }
    match as_maze {
        Ok(mut all) if !is_sure => {
            if is_rival {
                all.readings[0].add(Assumption::Legend(Legend::NoWalls));
            }
            all.readings.extend(readings);
            Ok(all)
        }
        _ => Ok(Interpretation::of(readings)),
    }
}

/// The grids of the text. If the labels make pairs whether or not empty lines separate grids, there
/// are two answers: the separate grids, and then the one that they make together.
fn ways_to_split<'a>(source: Source<'a>, options: &ReadOptions) -> Result<Vec<Vec<Grid<'a>>>> {
    if options.blank_lines == Some(BlankLines::Split) {
        return Ok(vec![grid::read_blocks(source, options)?]);
    }
    let blocks =
        options.blank_lines.is_none().then(|| grid::read_blocks(source, options).ok()).flatten();
    let blocks = blocks.filter(|all| all.len() > 1 && all.iter().all(|it| it.board.is_paired()));
    Ok(match (blocks, grid::read(source, options)) {
        (Some(blocks), Ok(whole)) if whole.board.is_paired() => vec![blocks, vec![whole]],
        (Some(blocks), _) => vec![blocks],
        (None, whole) => vec![vec![whole?]],
    })
}

/// If the text leaves a question open, it is read again under each answer.
fn readings_of(source: Source, ways: &[Vec<Grid>], options: &ReadOptions) -> Result<Vec<Reading>> {
    let question = match ways {
        [_, whole] => {
            let is_row = whole[0].empty == Empty::Spaces;
            let joined = if is_row { BlankLines::Row } else { BlankLines::Ignore };
            Some([BlankLines::Split, joined].map(Assumption::BlankLines))
        }
        _ => ways[0].iter().find_map(|grid| grid.question),
    };
    let Some(answers) = question else { return Ok(vec![reading_of(source, &ways[0], options)?]) };
    let mut all = Vec::new();
    for answer in answers {
        for mut reading in read(source.text, &answer.added_to(options))? {
            reading.add(answer);
            all.push(reading);
        }
    }
    Ok(all)
}

/// Each grid is a case.
fn reading_of(source: Source, grids: &[Grid], options: &ReadOptions) -> Result<Reading> {
    let (rules, mut doubts) = rules_of(source, grids)?;
    doubts.extend(grids.iter().flat_map(|grid| grid.doubts.clone()));
    let mut reading = Reading { doubts, ..grids[0].board.reading(rules.clone())? };
    for grid in &grids[1..] {
        reading.puzzles.extend(grid.board.reading(rules.clone())?.puzzles);
        reading.summary = counted(&grids.len(), "Numberlink");
    }
    if !reading.doubts.is_empty() {
        reading.ask_unless_lenient(options);
    }
    Ok(reading)
}

/// The rules above, between and below the grids, and the warnings about them.
fn rules_of(source: Source, grids: &[Grid]) -> Result<(Puzzle, Vec<String>)> {
    let last = grids[grids.len() - 1].text;
    let mut parts = vec![source.text_before(grids[0].text)];
    parts.extend(grids.windows(2).map(|two| source.between(two[0].text, two[1].text)));
    parts.push(&source.from(last)[last.len()..]);
    rules_around(source, &parts)
}

/// Whether the grid is a Numberlink, or one with a slip or two. A usual symbol of mazes, such as `O` or
/// `G`, is taken for a slip only among several pairs, and never if it is a start beside a goal.
fn is_plausible(grid: &Grid, is_read: bool) -> bool {
    let labels = || grid.board.counts();
    let is_usual = |(label, _)| Meaning::of(label).is_some();
    let slips = Vec::from_iter(labels().filter(|it| it.1 != 2));
    let has_ends =
        Meaning::ENDS.iter().all(|&end| slips.iter().any(|it| Meaning::of(it.0) == Some(end)));
    match labels().count() - slips.len() {
        _ if slips.len() > 2 || slips.iter().any(|it| it.1 > 4) || has_ends => false,
        ..3 if slips.iter().copied().any(is_usual) => false,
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
/// may only separate them. If a rule `reads_numbers`, a matrix may hold jumps, costs or heights.
fn is_convincing(grid: &Grid, reads_numbers: bool) -> bool {
    let has_walls = grid.board.grid.iter().any(|row| row.contains('#'));
    let has_numbers = grid.board.counts().all(|it| number(it.0).is_some());
    match grid.empty {
        Empty::Spaces | Empty::Absent => false,
        Empty::Zeros | Empty::Fields(_) if reads_numbers && has_numbers => false,
        Empty::Dots if has_numbers || !has_walls => true,
        _ => grid.board.counts().count() >= 3,
    }
}
