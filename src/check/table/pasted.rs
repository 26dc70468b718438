//! A table of numbers as a program prints it, or as a person copies it.

use crate::error::{Result, bad_input};
use crate::formats::{counts_up, words};
use crate::number::{Numeral, is_infinity};
use crate::puzzle::Board;
use crate::wording::{counted, grouped};

/// A row and a column of padding on either side.
const MOST_PADDING: usize = 2;

/// Each way to lay the table on the board, as one word for each cell in reading order.
pub fn alignments<'a>(text: &'a str, board: &Board) -> Result<Vec<Vec<&'a str>>> {
    let (height, width) = (board.rows() as usize, board.columns() as usize);
    let mut rows = rows_in(text, width, 4 * (height + MOST_PADDING) * (width + MOST_PADDING))?;
    if rows.len() > height && is_header(&rows[0], &rows[1]) {
        rows.remove(0);
    }
    // A size above the table, or the answer under it.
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
        let (row, found) = (short + 1, rows[short].len());
        let [row, found, widest] = [grouped(row), counted(&found, "cell"), grouped(widest)];
        return Err(bad_input!("row {row} of the table has {found}, but another has {widest}"));
    }
    let padding = |found: usize, side| found.checked_sub(side).filter(|&it| it <= MOST_PADDING);
    let (Some(above), Some(left)) = (padding(rows.len(), height), padding(widest, width)) else {
        let is_swapped = padding(rows.len(), width).and(padding(widest, height)).is_some();
        let [found, widest, height, width] = [rows.len(), widest, height, width].map(grouped);
        return Err(bad_input!(
            "the table is {found} x {widest}, but the board is {height} x {width}{}",
            if is_swapped { ": are rows and columns swapped?" } else { "" }
        ));
    };
    let mut alignments = Vec::new();
    for top in (0..=above).rev() {
        for side in (0..=left).rev() {
            let mut cells = Vec::new();
            rows[top..][..height].iter().for_each(|row| cells.extend(&row[side..][..width]));
            alignments.push(cells);
        }
    }
    Ok(alignments)
}

/// Whether the word stands for a wall, or for a cell that was never reached.
pub fn is_blank(word: &str) -> bool {
    let marks = ["#", "x", "*", "█", ".", "_", "-", "?", "-1", "none", "null", "nil", "false"];
    marks.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

fn is_cell(word: &str) -> bool {
    is_blank(word)
        || is_infinity(word)
        || ["true", "True", "S", "!!!"].contains(&word)
        || Numeral::read(word).is_some()
}

/// Whether the row is a title that begins like a cell, or the numbers over labelled rows.
fn is_header(row: &[&str], next: &[&str]) -> bool {
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && !is_cell(word);
    row.iter().any(is_word) || (row.len() + 1 == next.len() && counts_up(&mut row.iter().copied()))
}

/// A row ends with its line or its bracket. Titles and ruled lines are no rows.
fn rows_in(text: &str, width: usize, mut room: usize) -> Result<Vec<Vec<&str>>> {
    let mut rows = Vec::new();
    for line in text.split(['\n', '\r']) {
        let is_named = line.trim_start().starts_with(char::is_alphabetic);
        let line = line.split_once(['=', ':']).filter(|_| is_named).map_or(line, |(_, rest)| rest);
        for list in line.split([']', '}']) {
            let list = list.rsplit(['[', '{']).next().unwrap_or(list);
            let row: Vec<&str> = words(list).take(room + 1).collect();
            let is_mostly_cells = || {
                row.len() >= width && 2 * row.iter().filter(|it| is_cell(it)).count() > row.len()
            };
            if row.first().is_some_and(|first| is_cell(first)) || is_mostly_cells() {
                room = room
                    .checked_sub(row.len())
                    .ok_or_else(|| bad_input!("the table has far more cells than the board"))?;
                rows.push(row);
            }
        }
    }
    if rows.is_empty() { Err(bad_input!("the table has no numbers")) } else { Ok(rows) }
}
