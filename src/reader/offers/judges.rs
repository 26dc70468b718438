//! Finds the judges whose input a text may be, by reading it as each judge's input in turn.

use super::layouts;
use crate::engine::Budget;
use crate::error::Result;
use crate::formats::{BoardForm, InputFormat, Item, Meaning, number, words};
use crate::judges::{JUDGES, Judge};
use crate::puzzle::{Maze, Puzzle};
use crate::reader::board::Text;
use crate::reader::{ReadOptions, Reading, Setting, steps};
use std::borrow::Cow;
use std::sync::Arc;

/// A longer text is not a judge's test, and would be slow to read once for each judge.
pub const MAX_INPUT_BYTES: usize = 3 << 19;
/// A longer text is not a problem's example, and would be slow to solve once for each judge.
const MAX_EXAMPLE_BYTES: usize = 4 << 10;

/// The longest input of a judge whose input is only rows.
const MAX_BARE_BYTES: usize = 64 << 10;

/// The text as this judge's input, if the judge can read it in exactly one way and with no guess.
pub fn as_input_of(
    judge: &'static Arc<Judge>,
    text: &Text,
    options: &ReadOptions,
) -> Option<Reading> {
    let all =
        steps::read(text, &ReadOptions { judge: Some(judge.clone()), ..options.clone() }).ok()?;
    let [only]: [Reading; 1] = all.try_into().ok()?;
    let settings = vec![Setting { option: "judge", value: judge.id.clone() }];
    let reading = Reading { label: judge.title.clone(), judge: Some(&judge.id), settings, ..only };
    Some(reading).filter(|it| !it.is_guess && !it.whole && has_its_lines(judge, text, it))
}

/// A layout ignores line breaks between numbers, so almost any numbers could be read as a list of walls.
/// A text is recognised as one only if its first lines are as long as the judge would write them.
fn has_its_lines(judge: &Judge, text: &Text, reading: &Reading) -> bool {
    let lengths = |text: &str| {
        Vec::from_iter(text.lines().map(|it| words(it).count()).filter(|&it| it > 0).take(3))
    };
    let own = || Maze::new(&reading.puzzles[0]).and_then(|maze| judge.format.write(&maze));
    judge.format.is_drawn()
        || judge.format.function.is_some()
        || own()
            .is_ok_and(|own| lengths(text.input().unwrap_or_default()).starts_with(&lengths(&own)))
}

/// Readings of a text of numbers as a list of walls, in the format of each judge that has one.
pub fn wall_lists(
    text: &Text,
    plain: &Result<Vec<Reading>>,
    options: &ReadOptions,
) -> Vec<Reading> {
    let has_numbers = |reading: &Reading| reading.puzzles.iter().any(|it| it.numbers.is_some());
    let begins_with_numbers = |input: &str| {
        let first = words(input.lines().next().unwrap_or(input)).next();
        input.bytes().any(|digit| matches!(digit, b'2'..=b'9')) && first.and_then(number).is_some()
    };
    let may_be_one = plain.as_ref().map_or(true, |readings| readings.iter().any(has_numbers));
    let input = text.input().filter(|it| may_be_one && it.len() < 4 * MAX_INPUT_BYTES);
    if options.wall.is_some() || options.has_amounts || !input.is_some_and(begins_with_numbers) {
        return Vec::new();
    }
    let is_list = |reading: &Reading| {
        reading.puzzles.iter().all(|it| it.walls.as_ref().is_some_and(|walls| !walls.is_empty()))
    };
    let lists = JUDGES.iter().filter(|it| it.format.board() == Some(BoardForm::Walls));
    // Only the format is recognised, so the judge's rules are left out.
    let board = |Puzzle { size, walls, starts, goals, .. }| Puzzle {
        size,
        walls,
        starts,
        goals,
        ..Puzzle::default()
    };
    let as_list = |mut reading: Reading| {
        // A list with no ends begins with its number of walls, which confirms the reading.
        reading.is_guess = reading.puzzles[0].starts.is_some();
        reading.doubts.clear();
        reading.doubts.extend(reading.is_guess.then(|| layouts::UNEXPLAINED.into()));
        reading.label.insert_str(0, "a list of walls, as in ");
        reading.puzzles = reading.puzzles.into_iter().map(board).collect();
        reading
    };
    let readings = lists.filter_map(|judge| as_input_of(judge, text, options));
    readings.filter(is_list).map(as_list).collect()
}

/// The judges whose answer matches the text's `Output:`, or else whose format matches its input.
pub fn matching(text: &Text, options: &ReadOptions) -> Vec<Reading> {
    let input = text.input().or_else(|| text.heights()).filter(|it| it.len() <= MAX_INPUT_BYTES);
    let Some(input) = input else { return Vec::new() };
    let ranked = Vec::from_iter(JUDGES.iter().filter_map(|it| rank(it, text, input, options)));
    let best = ranked.iter().map(|it| it.0).max();
    ranked.into_iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect()
}

/// The judge's reading of the text, if it matches. It comes with a rank to sort by: whether the
/// output is the judge's answer, whether the input has its format, whether the numbers suit it, and
/// whether it explains a number after the board, which the other judges would pass over.
fn rank(
    judge: &'static Arc<Judge>,
    text: &Text,
    input: &str,
    options: &ReadOptions,
) -> Option<([bool; 4], Reading)> {
    let has_output = !text.output().is_empty() && input.len() <= MAX_EXAMPLE_BYTES;
    let has_heights = judge.format.has_letters() && input.len() <= MAX_BARE_BYTES;
    let input = if has_heights { text.heights()? } else { input };
    if !has_output && !begins_like(input, &judge.format) {
        return None;
    }
    let reading = as_input_of(judge, text, options)?;
    let mazes: Vec<Maze> = reading.puzzles.iter().map(Maze::new).collect::<Result<_>>().ok()?;
    if !mazes.iter().all(|maze| judge.broken_bound(maze).is_none()) {
        return None;
    }
    // The examples of a function have their outputs between them, so only the first is compared.
    let compared = if judge.functions().is_empty() { &mazes[..] } else { &mazes[..1] };
    let own = compared.iter().map(|maze| judge.format.write(maze)).collect::<Result<String>>();
    let fits =
        own.is_ok_and(|own| begins_with(&unnumbered(input, judge), &unnumbered(&own, judge)));
    let answers = || judge.output_all(&reading.puzzles, Budget::default());
    let is_answer = has_output && answers().is_ok_and(|it| is_same(&text.output().join("\n"), &it));
    // Zeros and ones could be costs or heights, but are more likely walls.
    let is_binary = mazes[0].numbers.iter().flatten().all(|&it| it <= 1);
    let is_odd = is_binary
        && judge.format.has_amounts()
        && judge.bounds.numbers.is_some_and(|it| it.most > 1);
    let doubt = "the output in the text is the answer of a known judge";
    let doubts = Vec::from_iter(is_answer.then(|| doubt.into()));
    let offer = Reading { offered: true, doubts, ..reading };
    (fits && !is_odd || is_answer)
        .then_some(([is_answer, fits, !is_odd, judge.format.has_breaks()], offer))
}

/// A quick test that rules out most judges before they read the text.
fn begins_like(input: &str, format: &InputFormat) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    match (&format.function, format.board()) {
        (_, None) => input.len() <= MAX_EXAMPLE_BYTES,
        (Some(function), _) => input.starts_with(&function.parameters[0]),
        (_, Some(BoardForm::Csv)) => input.len() <= MAX_BARE_BYTES && input.contains(','),
        _ if format.is_bare() => input.len() <= MAX_BARE_BYTES,
        _ if format.layout.has(Item::Start) => {
            input.contains('.') && input.trim_end().ends_with(is_digit)
        }
        _ => input.trim_start().starts_with(is_digit),
    }
}

/// The text with one symbol for all its stars, if they are numbered. A maze does not keep their numbers.
fn unnumbered<'a>(text: &'a str, judge: &Judge) -> Cow<'a, str> {
    let format = &judge.format;
    let Some(first) = format.symbol(Meaning::Visit).filter(|_| format.has_numbered_visits) else {
        return text.into();
    };
    let visits = format.symbols.iter().filter(|it| it.1 == Meaning::Visit);
    visits.fold(text.to_owned(), |text, (symbol, _)| text.replace(symbol, first)).into()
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
