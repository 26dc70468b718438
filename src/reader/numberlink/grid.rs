//! Reads a Numberlink that is typed as a grid of numbers or letters. It may have a line with its size, and
//! titles or rules above and below it.

use super::labels::LabelledBoard;
use super::rows::{self, DELIMITERS, DOTS, Empty, Question, Rows, is_blank};
use crate::Error;
use crate::error::{Result, bad_input};
use crate::formats::{OPENING, is_separator, limits, number, quoted, words};
use crate::reader::board::rows_sharing_lines;
use crate::reader::{BlankLines, ReadOptions, Source};

pub struct Grid<'a> {
    pub board: LabelledBoard,
    pub empty: Empty,
    pub question: Question,
    /// The rows, without the titles and the size.
    pub text: &'a str,
    /// The titles that could also be rows.
    pub doubts: Vec<String>,
}

/// Reads the whole text as one grid.
pub fn read<'a>(source: Source<'a>, options: &ReadOptions) -> Result<Grid<'a>> {
    let mut lines = lines_of(source);
    lines.retain(|line| options.blank_lines != Some(BlankLines::Ignore) || !is_blank(line));
    read_lines(source, &lines, options)
}

/// Reads a grid from each block between empty lines, except the blocks that are only titles.
pub fn read_blocks<'a>(source: Source<'a>, options: &ReadOptions) -> Result<Vec<Grid<'a>>> {
    let lines = lines_of(source);
    let (mut all, mut area) = (Vec::new(), 0);
    for block in lines.split(|line| is_blank(line)) {
        let grid = read_lines(source, block, options);
        if grid.as_ref().is_ok_and(|it| it.board.is_paired())
            || !without_titles(block, 0).is_empty()
        {
            let grid = grid?;
            area += grid.board.grid.iter().map(|row| row.len() as u64).sum::<u64>();
            all.push(grid);
            limits::check_cells(area)?;
            limits::check_cases(all.len())?;
        }
    }
    if all.is_empty() { Err(too_few_rows()) } else { Ok(all) }
}

/// The lines of the text. A line that holds several rows of one list gives each of those rows.
fn lines_of(source: Source<'_>) -> Vec<&str> {
    // Scanning is slow, and only code can have such a line.
    let has_code = source.text.contains(OPENING) || source.text.contains("\\n");
    let runs = if has_code { rows_sharing_lines(source) } else { Vec::new() };
    let (mut runs, mut lines) = (runs.iter().peekable(), Vec::new());
    for line in source.text.lines() {
        let next = || runs.next_if(|run| !source.is_before(line, run[0]));
        match Vec::from_iter(std::iter::from_fn(next))[..] {
            [rows] => lines.extend(rows),
            _ => lines.push(without_name(line)),
        }
    }
    lines
}

fn too_few_rows() -> Error {
    bad_input!("a Numberlink needs at least two rows")
}

/// A word as wide as the grid may be a row, like `ABab`, or a title, like `Flow`. It is a row unless
/// that leaves more labels without a partner, and then the user is asked.
fn read_lines<'a>(
    source: Source<'a>,
    lines: &[&'a str],
    options: &ReadOptions,
) -> Result<Grid<'a>> {
    let widest = |lines: &[&str]| lines.iter().copied().map(width_of).max();
    let all_words = || lines.iter().copied().filter_map(word_width).max();
    let width = widest(without_titles(lines, 0)).or_else(all_words).unwrap_or(0);
    let plain = read_sized(source, lines, 0, options);
    let is_in_doubt = |line: &&&str| is_title(line) && word_width(line) == Some(width);
    let in_doubt = Vec::from_iter(lines.iter().filter(is_in_doubt).copied());
    if in_doubt.is_empty() {
        return plain;
    }
    match (read_sized(source, lines, width, options), plain) {
        (Ok(full), Ok(plain)) if full.board.slips() <= plain.board.slips() => Ok(full),
        (_, Ok(plain)) if plain.board.grid.first().is_some_and(|row| row.len() == width) => {
            let is_left_out =
                |it: &&str| source.is_before(it, plain.text) || source.is_before(plain.text, it);
            let doubt =
                |it| format!("{} is as wide as the grid, but is taken for a title", quoted(it));
            let doubts = in_doubt.into_iter().filter(is_left_out).map(doubt).collect();
            Ok(Grid { doubts, ..plain })
        }
        (Ok(full), Err(_)) => Ok(full),
        (_, plain) => plain,
    }
}

fn width_of(line: &str) -> usize {
    line.trim_matches(is_separator).chars().count()
}

/// The width of a line that is one word.
fn word_width(line: &str) -> Option<usize> {
    line.trim_matches(is_separator).chars().all(char::is_alphabetic).then(|| width_of(line))
}

/// Reads the rows, and the size that may be above them. A word of this `width` is a row.
fn read_sized<'a>(
    source: Source<'a>,
    lines: &[&'a str],
    width: usize,
    options: &ReadOptions,
) -> Result<Grid<'a>> {
    let lines = without_titles(lines, width);
    let [first, .., last] = lines else { return Err(too_few_rows()) };
    let below_size = lines.iter().position(has_words).and_then(|at| {
        let size = size_in(lines[at])?;
        let below = without_titles(&lines[at + 1..], width);
        Some((*below.first()?, *below.last()?, rows::read_with_size(source, below, size, options)?))
    });
    let whole = || rows::read(source, lines, options);
    // In `1 2` over `1 2`, the first line is a row, since only then do the labels make pairs.
    let is_size =
        |below: &Rows| below.board.is_paired() || !whole().is_ok_and(|it| it.board.is_paired());
    let (first, last, Rows { board, empty, question }) = match below_size {
        Some(found) if is_size(&found.2) => found,
        _ => (*first, *last, whole()?),
    };
    Ok(Grid { board, empty, question, text: source.span(first, last), doubts: Vec::new() })
}

fn has_words(line: &&str) -> bool {
    words(line).next().is_some()
}

/// The line without the `grid =` that a program has before its first row.
fn without_name(line: &str) -> &str {
    let value = line.split_once('=').map(|it| it.1.trim_start());
    value.filter(|it| it.starts_with(OPENING)).unwrap_or(line)
}

/// A word of this `width` counts as a row.
fn without_titles<'a, 'b>(lines: &'b [&'a str], width: usize) -> &'b [&'a str] {
    let is_filled =
        |line: &&str| has_words(line) && (!is_title(line) || word_width(line) == Some(width));
    // A spreadsheet's empty row can belong to the grid only if no title stands between them.
    let top = lines.iter().position(is_filled).unwrap_or(0);
    let bottom = lines.iter().rposition(is_filled).map_or(lines.len(), |last| last + 1);
    let start = lines[..top].iter().rposition(has_words).map_or(0, |title| title + 1);
    let end =
        lines[bottom..].iter().position(has_words).map_or(lines.len(), |title| bottom + title);
    let lines = &lines[start..end];
    let is_row = |line: &&str| {
        is_filled(line)
            || !has_words(line) && line.contains(DELIMITERS) && !line.contains([']', '}'])
    };
    let (first, last) = (lines.iter().position(is_row), lines.iter().rposition(is_row));
    first.zip(last).map_or(&[], |(first, last)| &lines[first..=last])
}

/// Whether the line looks like words: it has a run of letters, and both cases, a space or a colon.
fn is_title(line: &str) -> bool {
    let is_word = |it: &str| it.len() >= 3 && it.chars().all(char::is_alphabetic);
    let is_prose = line.contains(char::is_lowercase)
        && line.trim().contains(|it: char| it.is_uppercase() || it == ' ' || it == ':')
        && line.split(|it| is_separator(it) || it == ':').any(is_word);
    let has_cells = words(line).filter(|it| DOTS.contains(it)).nth(1).is_some();
    // Excel names its delimiter in a line `sep=;`.
    line.starts_with("```") || line.starts_with("sep=") || is_prose && !has_cells
}

/// The two sides in a line such as `5 6`, `5x6` or `5`.
fn size_in(line: &str) -> Option<[i64; 2]> {
    // `5,,,5` is a spreadsheet's row with empty cells.
    if line.trim_matches(is_separator).matches(DELIMITERS).count() > 1 {
        return None;
    }
    let sides = words(line).flat_map(|it| it.split(['x', 'X', '×'])).filter(|it| !it.is_empty());
    match sides.take(3).map(number).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some([side, side]),
        [one, other] => Some([one, other]),
        _ => None,
    }
}
