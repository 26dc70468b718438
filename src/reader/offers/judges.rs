//! The judges whose input a text may be.

use super::layouts;
use crate::engine::Budget;
use crate::error::Result;
use crate::formats::{Extra, Framing, InputFormat, number, uses_amounts, words};
use crate::judges::{JUDGES, Judge};
use crate::puzzle::{Maze, Puzzle};
use crate::reader::Reading;
use crate::reader::board::Text;

/// A judge's tests are shorter, and a longer text should not be read many times over.
pub const MAX_INPUT_BYTES: usize = 3 << 19;
/// An example in a problem's statement is smaller, and every judge has to solve it.
const MAX_EXAMPLE_BYTES: usize = 4 << 10;

/// The inputs that are bare rows are no longer than this.
const MAX_BARE_BYTES: usize = 64 << 10;

type AsInputOf<'a> = &'a dyn Fn(&'static Judge) -> Option<Reading>;

/// Numbers that make no matrix of 0 and 1 may be a list of walls, in the layout of any judge.
pub fn wall_lists(
    text: &Text,
    plain: &Result<Vec<Reading>>,
    as_input_of: AsInputOf,
) -> Vec<Reading> {
    let has_numbers = |reading: &Reading| reading.puzzles.iter().any(|it| it.numbers.is_some());
    let begins_with_numbers = |input: &str| {
        let first = words(input.lines().next().unwrap_or(input)).next();
        input.bytes().any(|digit| matches!(digit, b'2'..=b'9')) && first.and_then(number).is_some()
    };
    let may_be_one = plain.as_ref().map_or(true, |readings| readings.iter().any(has_numbers));
    if !may_be_one
        || !text.input().is_some_and(|it| it.len() < 4 * MAX_INPUT_BYTES && begins_with_numbers(it))
    {
        return Vec::new();
    }
    let is_list = |reading: &Reading| {
        reading.puzzles.iter().all(|it| it.walls.as_ref().is_some_and(|walls| !walls.is_empty()))
    };
    let lists = JUDGES
        .iter()
        .filter(|it| matches!(it.format, InputFormat::Walls(_) | InputFormat::Blocked));
    // It is the layout that is recognised, so the judge's rules are not taken with it.
    let board = |Puzzle { size, walls, starts, goals, .. }| Puzzle {
        size,
        walls,
        starts,
        goals,
        ..Puzzle::default()
    };
    let as_list = |mut reading: Reading| {
        // The other lists begin with their number of walls, which confirms them.
        reading.is_guess = reading.puzzles[0].starts.is_some();
        reading.doubts.clear();
        reading.doubts.extend(reading.is_guess.then(|| layouts::UNEXPLAINED.into()));
        reading.label.insert_str(0, "a list of walls, as in ");
        reading.puzzles = reading.puzzles.into_iter().map(board).collect();
        reading
    };
    lists.filter_map(as_input_of).filter(is_list).map(as_list).collect()
}

/// The judges whose answer is the text's `Output:`, or else whose input is written as the text is.
pub fn judges(text: &Text, as_input_of: AsInputOf) -> Vec<Reading> {
    let Some(input) =
        text.input().or_else(|| text.heights()).filter(|input| input.len() <= MAX_INPUT_BYTES)
    else {
        return Vec::new();
    };
    let output = text.output().join("\n");
    let has_output = !output.is_empty() && input.len() <= MAX_EXAMPLE_BYTES;
    let mut ranked: Vec<_> = JUDGES
        .iter()
        .filter_map(|judge| {
            let has_heights =
                judge.format.extra() == Extra::Heights && input.len() <= MAX_BARE_BYTES;
            let input = if has_heights { text.heights()? } else { input };
            if !has_output && !begins_like(input, judge.format) {
                return None;
            }
            let reading = as_input_of(judge)?;
            let mazes: Vec<Maze> =
                reading.puzzles.iter().map(Maze::new).collect::<Result<_>>().ok()?;
            if !mazes.iter().all(|maze| judge.could_give(maze)) {
                return None;
            }
            // The examples of a function have their outputs between them, so only the first is compared.
            let compared = if judge.functions.is_empty() { &mazes[..] } else { &mazes[..1] };
            let own =
                compared.iter().map(|maze| judge.format.write(maze)).collect::<Result<String>>();
            let fits = own.is_ok_and(|own| begins_with(input, &own));
            let answers = || judge.output_all(&reading.puzzles, Budget::default()).ok();
            let is_answer = has_output && answers().is_some_and(|own| is_same(&output, &own));
            // Zeros and ones could be costs or heights, but are more likely walls.
            let is_binary = mazes[0].numbers.iter().flatten().all(|&it| it <= 1);
            let is_odd =
                is_binary && judge.bounds.largest_number > 1 && uses_amounts(&judge.rules());
            (fits && !is_odd || is_answer).then_some(([is_answer, fits, !is_odd], reading))
        })
        .collect();
    let best = ranked.iter().map(|(rank, _)| *rank).max();
    ranked.retain(|(rank, _)| Some(*rank) == best);
    let offer = |([is_answer, ..], mut reading): ([bool; 3], Reading)| {
        reading.offered = true;
        reading.doubts = Vec::from_iter(
            is_answer
                .then(|| "the output in the text is the answer of a judge that we know".into()),
        );
        reading
    };
    ranked.into_iter().map(offer).collect()
}

/// A quick look that spares most judges from reading the text.
fn begins_like(input: &str, format: InputFormat) -> bool {
    match format {
        InputFormat::Matrix { name, .. }
        | InputFormat::Letters { frame: Framing::Strings(name) | Framing::Lists(name), .. } => {
            input.starts_with(name)
        }
        InputFormat::Blocked => input.starts_with("blocked"),
        InputFormat::Size => input.len() <= MAX_EXAMPLE_BYTES,
        InputFormat::Csv => input.len() <= MAX_BARE_BYTES && input.contains(','),
        InputFormat::Letters { frame: Framing::Lines, .. } => input.len() <= MAX_BARE_BYTES,
        InputFormat::Letters { frame: Framing::SizeAndStart, .. } => {
            input.contains('.') && input.trim_end().ends_with(|it: char| it.is_ascii_digit())
        }
        InputFormat::Grid { .. } | InputFormat::Walls(_) => {
            input.trim_start().starts_with(|it: char| it.is_ascii_digit())
        }
    }
}

/// The words of a text, whatever brackets, quotes and spacing it has.
fn plain(text: &str) -> impl Iterator<Item = &str> {
    text.split('=').flat_map(words)
}

fn begins_with(text: &str, beginning: &str) -> bool {
    let mut words = plain(text);
    plain(beginning).all(|wanted| words.next() == Some(wanted))
}

fn is_same(output: &str, own: &str) -> bool {
    plain(output).map(str::to_lowercase).eq(plain(own).map(str::to_lowercase))
}
