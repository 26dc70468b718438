//! Reads a Numberlink that is typed as a grid of numbers or letters. It may have a line with its size, and
//! titles or rules above and below it.

use super::labels::LabelledBoard;
use crate::error::{Result, bad_input};
use crate::formats::{OPENING, cells, is_separator, letter_of, number, quoted, words};
use crate::puzzle::{Board, Cell};
use crate::reader::{Source, bad_at};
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
    /// The text above the grid, and the text below it.
    pub around: [&'a str; 2],
}

pub fn read(source: Source<'_>) -> Result<Grid<'_>> {
    let lines = Vec::from_iter(source.text.lines().map(without_name));
    let lines = without_titles(&lines);
    let [first, .., last] = lines else {
        return Err(bad_input!("a Numberlink needs at least two rows"));
    };
    let around = [source.text_before(first), &source.from(last)[last.len()..]];
    let below_size = size_in(first).and_then(|size| {
        let (board, empty) = read_rows(source, without_titles(&lines[1..])).ok()?;
        // Collections of puzzles differ on whether the rows or the columns come first.
        let (rows, columns) = (board.grid.len() as i64, board.grid.first()?.len() as i64);
        [[rows, columns], [columns, rows]].contains(&size).then_some((board, empty))
    });
    let (board, empty) = below_size.map_or_else(|| read_rows(source, lines), Ok)?;
    Ok(Grid { board, empty, around })
}

/// The line without the `grid =` that a program has before its first row.
fn without_name(line: &str) -> &str {
    let value = line.split_once('=').map(|it| it.1.trim_start());
    value.filter(|it| it.starts_with(OPENING)).unwrap_or(line)
}

fn without_titles<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let is_row = |line: &&str| {
        (words(line).next().is_some() || line.contains(DELIMITERS) && !line.contains([']', '}']))
            && !is_title(line)
    };
    let (first, last) = (lines.iter().position(is_row), lines.iter().rposition(is_row));
    first.zip(last).map_or(&[], |(first, last)| &lines[first..=last])
}

/// Whether the line is words. A row of letters has one case only, and no spaces between its words.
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
