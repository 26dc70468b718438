//! Reads a Numberlink that is typed as a grid of numbers or letters. It may have a line with its size, and
//! titles or rules above and below it.

use super::labels::LabelledBoard;
use crate::Error;
use crate::error::{Result, bad_input};
use crate::formats::{OPENING, cells, is_separator, letter_of, limits, number, quoted, words};
use crate::puzzle::{Board, Cell};
use crate::reader::{BlankLines, Source, bad_at};
use crate::wording::counted;

const DOTS: [&str; 4] = [".", "-", "_", "·"];
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// How a grid writes its empty cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Empty {
    /// One of [`DOTS`].
    Dots,
    Zeros,
    /// Nothing between two delimiters, as a spreadsheet has it.
    Fields,
    Spaces,
}

pub struct Grid<'a> {
    pub board: LabelledBoard,
    pub empty: Empty,
    /// The rows, without the titles and the size.
    pub text: &'a str,
    /// The titles that could also be rows.
    pub doubts: Vec<String>,
}

/// Reads the whole text as one grid.
pub fn read(source: Source<'_>, blank_lines: Option<BlankLines>) -> Result<Grid<'_>> {
    let mut lines = Vec::from_iter(source.text.lines().map(without_name));
    lines.retain(|line| blank_lines != Some(BlankLines::Ignore) || !is_blank(line));
    read_lines(source, &lines)
}

/// Reads a grid from each block between empty lines, except the blocks that are only titles.
pub fn read_blocks(source: Source<'_>) -> Result<Vec<Grid<'_>>> {
    let lines = Vec::from_iter(source.text.lines().map(without_name));
    let (mut all, mut area) = (Vec::new(), 0);
    for block in lines.split(|line| is_blank(line)) {
        let grid = read_lines(source, block);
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

/// A line of tabs is not blank, since it is a row of a spreadsheet.
fn is_blank(line: &str) -> bool {
    line.trim_matches(' ').is_empty()
}

fn too_few_rows() -> Error {
    bad_input!("a Numberlink needs at least two rows")
}

/// A word as wide as the grid may be a row, like `ABab`, or a title, like `Flow`. It is a row unless
/// that leaves more labels without a partner, and then the user is asked.
fn read_lines<'a>(source: Source<'a>, lines: &[&'a str]) -> Result<Grid<'a>> {
    let widest = |lines: &[&str]| lines.iter().copied().map(width_of).max();
    let all_words = || lines.iter().copied().filter_map(word_width).max();
    let width = widest(without_titles(lines, 0)).or_else(all_words).unwrap_or(0);
    let plain = read_sized(source, lines, 0);
    let is_in_doubt = |line: &&&str| is_title(line) && word_width(line) == Some(width);
    let in_doubt = Vec::from_iter(lines.iter().filter(is_in_doubt).copied());
    if in_doubt.is_empty() {
        return plain;
    }
    match (read_sized(source, lines, width), plain) {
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
fn read_sized<'a>(source: Source<'a>, lines: &[&'a str], width: usize) -> Result<Grid<'a>> {
    let lines = without_titles(lines, width);
    let [first, .., last] = lines else { return Err(too_few_rows()) };
    let below_size = size_in(first).and_then(|size| {
        let below = without_titles(&lines[1..], width);
        let (board, empty) = read_rows(source, below).ok()?;
        // Collections of puzzles differ on whether the rows or the columns come first.
        let (rows, columns) = (board.grid.len() as i64, board.grid.first()?.len() as i64);
        [[rows, columns], [columns, rows]].contains(&size).then_some((below[0], (board, empty)))
    });
    let (first, (board, empty)) = match below_size {
        Some(found) => found,
        None => (*first, read_rows(source, lines)?),
    };
    Ok(Grid { board, empty, text: source.span(first, last), doubts: Vec::new() })
}

/// The line without the `grid =` that a program has before its first row.
fn without_name(line: &str) -> &str {
    let value = line.split_once('=').map(|it| it.1.trim_start());
    value.filter(|it| it.starts_with(OPENING)).unwrap_or(line)
}

/// A word of this `width` counts as a row.
fn without_titles<'a, 'b>(lines: &'b [&'a str], width: usize) -> &'b [&'a str] {
    let is_row = |line: &&str| {
        (words(line).next().is_some() || line.contains(DELIMITERS) && !line.contains([']', '}']))
            && (!is_title(line) || word_width(line) == Some(width))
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
    let sides = words(line).flat_map(|it| it.split(['x', 'X', '×'])).filter(|it| !it.is_empty());
    match sides.take(3).map(number).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some([side, side]),
        [one, other] => Some([one, other]),
        _ => None,
    }
}

fn read_rows(source: Source, lines: &[&str]) -> Result<(LabelledBoard, Empty)> {
    let all = || lines.iter().flat_map(|line| cells(line));
    let delimiter = DELIMITERS.into_iter().find(|&it| lines.iter().all(|line| line.contains(it)));
    // Between delimiters, a lone `10` is one cell.
    let has_zeros = match delimiter {
        Some(_) => lines.iter().flat_map(|line| words(line)).any(|it| number(it) == Some(0)),
        None => all().any(|it| number(it) == Some(0)),
    };
    let empty = match delimiter {
        _ if all().any(|it| DOTS.contains(&it)) => Empty::Dots,
        _ if has_zeros => Empty::Zeros,
        Some(_) => Empty::Fields,
        None => Empty::Spaces,
    };
    let split = |line| match (empty, delimiter) {
        (Empty::Dots | Empty::Zeros, _) => Vec::from_iter(cells(line)),
        (_, Some(delimiter)) => {
            str::split(line, delimiter).map(|it| it.trim_matches(is_separator)).collect()
        }
        (_, None) => line.trim_end().split_inclusive(|_| true).map(str::trim).collect(),
    };
    let mut rows = Vec::from_iter(lines.iter().map(|&line| (line, split(line))));
    rows.retain(|(_, row)| empty == Empty::Spaces || !row.is_empty());
    let columns = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    Board::check_storable(rows.len() as u64, columns as u64)?;
    let mut board = LabelledBoard::default();
    for (row, (line, symbols)) in (0..).zip(rows) {
        if symbols.len() < columns && empty != Empty::Spaces {
            let found = counted(&symbols.len(), "cell");
            return Err(bad_at!(source, line, "this row has {found}, but another has {columns}"));
        }
        let mut drawn = vec!['.'; columns];
        for (column, symbol) in symbols.into_iter().enumerate() {
            let is_letter = letter_of(symbol).is_some_and(char::is_alphabetic);
            if symbol == "#" {
                drawn[column] = '#';
            } else if is_letter || number(symbol).is_some_and(|it| it > 0) {
                board.add(symbol, Cell::new(row, column as u32));
            } else if !symbol.is_empty() && !DOTS.contains(&symbol) && number(symbol) != Some(0) {
                let found = quoted(symbol);
                return Err(bad_at!(source, symbol, "{found} is no number, letter or empty cell"));
            }
        }
        board.grid.push(String::from_iter(drawn));
    }
    Ok((board, empty))
}
