//! Splits the rows of a Numberlink into cells. A blank may be an empty cell or only layout. If neither
//! the rows, their size nor an option shows which, the result has a question for the user.

use super::labels::LabelledBoard;
use crate::error::Result;
use crate::formats::{cells, is_numbers, is_separator, letter_of, number, quoted, words};
use crate::puzzle::{Board, Cell};
use crate::reader::{Assumption, BlankLines, Blanks, ReadOptions, Source, bad_at};
use crate::wording::counted;

pub const DOTS: [&str; 4] = [".", "-", "_", "·"];
pub const DELIMITERS: [char; 3] = ['\t', ',', ';'];

pub const MARGINS: [Assumption; 2] =
    [Assumption::Margins(Blanks::Cells), Assumption::Margins(Blanks::Layout)];
const SPACES: [Assumption; 2] =
    [Assumption::Spaces(Blanks::Cells), Assumption::Spaces(Blanks::Layout)];
const BLANK_LINES: [Assumption; 2] =
    [Assumption::BlankLines(BlankLines::Row), Assumption::BlankLines(BlankLines::Ignore)];

/// The answers between which the user must choose, if any.
pub type Question = Option<[Assumption; 2]>;

/// How a grid writes its empty cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Empty {
    /// One of [`DOTS`].
    Dots,
    Zeros,
    /// Nothing between two of this delimiter, as a spreadsheet has it.
    Fields(char),
    Spaces,
    /// There are none, and spaces separate the cells.
    Absent,
}

pub struct Rows {
    pub board: LabelledBoard,
    pub empty: Empty,
    pub question: Question,
}

/// A line of tabs is not blank, since it is a row of a spreadsheet.
pub fn is_blank(line: &str) -> bool {
    line.trim_matches(' ').is_empty()
}

pub fn read(source: Source, lines: &[&str], options: &ReadOptions) -> Result<Rows> {
    let filled = Vec::from_iter(lines.iter().copied().filter(|line| !is_blank(line)));
    let delimiter = DELIMITERS.into_iter().find(|&it| filled.iter().all(|line| line.contains(it)));
    // Between delimiters, a lone `10` or `1.0` is one cell.
    let split =
        |line| if delimiter.is_some() && is_numbers(line) { words(line) } else { cells(line) };
    let all = || filled.iter().copied().flat_map(split);
    match delimiter {
        _ if all().any(|it| DOTS.contains(&it)) => read_as(source, &filled, Empty::Dots),
        _ if all().any(|it| number(it) == Some(0)) => read_as(source, &filled, Empty::Zeros),
        Some(delimiter) => read_fields(source, lines, delimiter, options),
        None => read_spaced(source, lines, options),
    }
}

/// Reads the rows in a way that gives them this size, if there is one.
pub fn read_with_size(
    source: Source,
    lines: &[&str],
    [one, other]: [i64; 2],
    options: &ReadOptions,
) -> Option<Rows> {
    let options = Assumption::Margins(Blanks::Cells).added_to(options);
    let answered = SPACES.iter().chain(&BLANK_LINES).map(|answer| answer.added_to(&options));
    [options.clone()].into_iter().chain(answered).find_map(|options| {
        let mut rows = read(source, lines, &options).ok()?;
        let (whole, inside) = (rows.board.size().map(|side| 0..side), rows.board.inside_margins());
        let may_crop = matches!(rows.empty, Empty::Fields(_)) && rows.board.is_paired();
        let fit = |axis: usize, side| {
            let mut ranges = [&whole[axis]].into_iter().chain(may_crop.then_some(&inside[axis]));
            ranges.find(|range| range.len() as i64 == side).cloned()
        };
        // Collections of puzzles differ on whether the rows or the columns come first.
        let fit_both = |height, width| Some([fit(0, height)?, fit(1, width)?]);
        rows.board.crop(fit_both(one, other).or_else(|| fit_both(other, one))?);
        Some(Rows { question: None, ..rows })
    })
}

/// Reads the rows of a spreadsheet, in which an empty row or column at an edge may be only spacing.
fn read_fields(
    source: Source,
    lines: &[&str],
    delimiter: char,
    options: &ReadOptions,
) -> Result<Rows> {
    let is_row = |line: &&str| !is_blank(line) || options.blank_lines == Some(BlankLines::Row);
    let kept = Vec::from_iter(lines.iter().copied().filter(is_row));
    let mut rows = read_as(source, &kept, Empty::Fields(delimiter))?;
    // An editor that removes trailing tabs turns an empty row into an empty line.
    let may_be_trimmed = delimiter == '\t' && !lines.iter().any(|line| line.ends_with('\t'));
    let inside = rows.board.inside_margins();
    if options.margins == Some(Blanks::Layout) {
        rows.board.crop(inside);
    } else if options.margins.is_none() && inside.map(|it| it.len()) != rows.board.size() {
        rows.question = Some(MARGINS);
    }
    if may_be_trimmed && kept.len() < lines.len() && options.blank_lines.is_none() {
        rows.question = Some(BLANK_LINES);
    }
    Ok(Rows { question: rows.question.filter(|_| !options.lenient), ..rows })
}

/// Reads rows with no sign for an empty cell. If each has as many words, the spaces may only separate cells.
fn read_spaced(source: Source, lines: &[&str], options: &ReadOptions) -> Result<Rows> {
    let filled = Vec::from_iter(lines.iter().copied().filter(|line| !is_blank(line)));
    let has_gaps = filled.iter().all(|line| words(line).nth(1).is_some());
    let (drawn, full) =
        (read_as(source, lines, Empty::Spaces), read_as(source, &filled, Empty::Absent));
    let slips = |rows: &Result<Rows>| rows.as_ref().map_or(usize::MAX, |it| it.board.slips());
    // Like `1 2 3`: one character and one space in turn, from the same column on.
    let is_regular = |line: &&str| {
        let indent = |line: &str| line.len() - line.trim_start().len();
        line.trim().chars().count() + 1 == 2 * words(line).count()
            && indent(line) == indent(lines[0])
    };
    match options.spaces {
        Some(Blanks::Cells) => drawn,
        Some(Blanks::Layout) => full,
        None if !has_gaps || full.is_err() || slips(&drawn) < slips(&full) => drawn,
        None if slips(&full) < slips(&drawn) || lines.iter().all(is_regular) => full,
        None => Ok(Rows { question: Some(SPACES).filter(|_| !options.lenient), ..drawn? }),
    }
}

fn read_as(source: Source, lines: &[&str], empty: Empty) -> Result<Rows> {
    let split = |line| match empty {
        Empty::Dots | Empty::Zeros | Empty::Absent => Vec::from_iter(cells(line)),
        Empty::Fields(delimiter) => {
            str::split(line, delimiter).map(|it| it.trim_matches(is_separator)).collect()
        }
        Empty::Spaces => line.trim_end().split_inclusive(|_| true).map(str::trim).collect(),
    };
    let mut rows = Vec::from_iter(lines.iter().map(|&line| (line, split(line))));
    rows.retain(|(_, row)| empty == Empty::Spaces || !row.is_empty());
    let columns = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    Board::check_storable(rows.len() as u64, columns as u64)?;
    let mut board = LabelledBoard::default();
    for (row, (line, symbols)) in (0..).zip(rows) {
        if symbols.len() < columns && empty != Empty::Spaces && !is_blank(line) {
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
    Ok(Rows { board, empty, question: None })
}
