//! Reads a table of numbers, as a program prints it or a person copies it.

use crate::error::{Result, bad_input};
use crate::formats::{counts_up, words};
use crate::number::{Numeral, is_infinity, ungrouped};
use crate::puzzle::{Board, Cell};
use crate::wording::{counted, grouped};

/// A table may have a row and a column of padding on each side of the board.
const MAX_PADDING: usize = 2;

/// How well the table fits the right one, under one of its [`alignments`].
pub struct Fit {
    pub wrong_cells: usize,
    /// The wrong cell that is filled first, its right value, and a sentence that explains the value.
    pub first_wrong: Option<(Cell, String, String)>,
}

/// Each way to lay the table over the board, as one word for each cell in reading order.
pub fn alignments<'a>(text: &'a str, board: &Board) -> Result<Vec<Vec<&'a str>>> {
    let (height, width) = (board.rows() as usize, board.columns() as usize);
    let mut rows = rows_in(text, width, 4 * (height + MAX_PADDING) * (width + MAX_PADDING))?;
    if rows.len() > height && is_header(&rows[0], &rows[1]) {
        rows.remove(0);
    }
    // Drop the board's size above the table, and the answer below it.
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    if rows.len() > height && rows[0].len() < widest.min(3) {
        rows.remove(0);
    }
    if rows.len() > height && rows[rows.len() - 1].len() < widest.min(2) {
        rows.pop();
    }
    if widest == height * width && rows.len() == 1 {
        return Ok(rows);
    }
    if let Some(short) = rows.iter().position(|row| row.len() != widest) {
        let (row, found) = (grouped(short + 1), counted(&rows[short].len(), "cell"));
        let widest = grouped(widest);
        return Err(bad_input!("row {row} of the table has {found}, but another has {widest}"));
    }
    let padding = |found: usize, side| found.checked_sub(side).filter(|&it| it <= MAX_PADDING);
    let (Some(above), Some(left)) = (padding(rows.len(), height), padding(widest, width)) else {
        let is_swapped = padding(rows.len(), width).and(padding(widest, height)).is_some();
        let [found, widest, height, width] = [rows.len(), widest, height, width].map(grouped);
        return Err(bad_input!(
            "the table is {found} x {widest}, but the board is {height} x {width}{}",
            if is_swapped { ": are rows and columns swapped?" } else { "" }
        ));
    };
    let corners = (0..=above).rev().flat_map(|top| (0..=left).rev().map(move |side| (top, side)));
    let cells_from = |(top, side): (usize, usize)| {
        rows[top..][..height].iter().flat_map(|row| &row[side..][..width]).copied().collect()
    };
    Ok(corners.map(cells_from).collect())
}

/// The text with each number such as `19,128` written as `19128`. A plain space always separates
/// cells. `None` if some comma between two digits must separate cells, since then they all may.
pub fn without_digit_groups(text: &str) -> Option<String> {
    let is_gap = |letter: char| letter.is_ascii_whitespace() || ";|[]{}()\"".contains(letter);
    let is_comma_in_digits = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let mut plain = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(|letter| is_gap(letter) || letter == ',');
        match ungrouped(word, '.') {
            Some(number) => plain.extend([&number, &piece[word.len()..]]),
            None if word.as_bytes().windows(3).any(is_comma_in_digits) => return None,
            None => plain += piece,
        }
    }
    Some(plain)
}

/// Whether the word stands for a wall, or for a cell that was never reached.
pub fn is_blank(word: &str) -> bool {
    let marks = ["#", "x", "*", "█", ".", "_", "-", "?", "-1", "none", "null", "nil", "false"];
    marks.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

fn is_cell(word: &str) -> bool {
    let is_mark = is_blank(word) || ["true", "True", "S", "!!!"].contains(&word);
    is_mark || is_infinity(word) || Numeral::read(word).is_some()
}

/// Whether the row is a title that begins with a number, or column numbers above numbered rows.
fn is_header(row: &[&str], next: &[&str]) -> bool {
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && !is_cell(word);
    row.iter().any(is_word) || (row.len() + 1 == next.len() && counts_up(&mut row.iter().copied()))
}

/// Splits the text into rows, each of which ends at a line break or a closing bracket. Titles, ruled
/// lines and labels such as `dp =` are left out. Fails if there are more cells than `room`.
fn rows_in(text: &str, width: usize, mut room: usize) -> Result<Vec<Vec<&str>>> {
    let mut rows = Vec::new();
    for line in text.split(['\n', '\r']) {
        let is_named = line.trim_start().starts_with(char::is_alphabetic);
        let line = line.split_once(['=', ':']).filter(|_| is_named).map_or(line, |(_, rest)| rest);
        for list in line.split([']', '}']) {
            let list = list.rsplit(['[', '{']).next().unwrap_or(list);
            let row: Vec<&str> = words(list).take(room + 1).collect();
            let is_mostly_cells = || 2 * row.iter().filter(|it| is_cell(it)).count() > row.len();
            if row.first().is_some_and(|it| is_cell(it)) || row.len() >= width && is_mostly_cells()
            {
                let too_many = || bad_input!("the table has far more cells than the board");
                room = room.checked_sub(row.len()).ok_or_else(too_many)?;
                rows.push(row);
            }
        }
    }
    if rows.is_empty() { Err(bad_input!("the table has no numbers")) } else { Ok(rows) }
}
