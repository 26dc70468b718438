//! Decodes the cells of a puzz.link address. Each function gives a value for every cell, in reading order.

use crate::Error;
use crate::error::{Result, bad_input};
use crate::formats::{number, quoted};

/// The signs that begin a number over 15, each with its number of hexadecimal digits and what is added to them.
const PREFIXES: [(char, usize, i64); 7] = [
    ('-', 2, 0),
    ('+', 3, 0),
    ('=', 3, 4096),
    ('@', 3, 8192),
    ('%', 3, 8192),
    ('*', 4, 12240),
    ('$', 5, 77776),
];

/// Numbers are in hexadecimal, and the letters `g` to `z` stand for 1 to 20 empty cells.
pub fn numbers(mut rest: &str, area: usize) -> Result<Vec<Option<i64>>> {
    let mut all = Vec::new();
    while all.len() < area {
        let mut letters = rest.chars();
        let letter = letters.next().ok_or_else(cut_short)?;
        rest = letters.as_str();
        match (base_36(letter), PREFIXES.iter().find(|it| it.0 == letter)) {
            (Some(number @ ..16), _) => all.push(Some(number.into())),
            (Some(run), _) => all.extend((15..run).map(|_| None)),
            (_, Some(&(_, length, added))) => {
                let digits;
                (digits, rest) = rest.split_at_checked(length).ok_or_else(cut_short)?;
                let number = u32::from_str_radix(digits, 16).map_err(|_| unreadable(digits))?;
                all.push(Some(i64::from(number) + added));
            }
            _ if letter == '.' => return Err(question_mark()),
            _ => return Err(unreadable(&letter.to_string())),
        }
    }
    check_end(rest)?;
    if all.len() > area { Err(too_long()) } else { Ok(all) }
}

/// Each digit in base 32 holds five cells, with the first in its highest bit. A board without walls has
/// no digits.
pub fn walls(text: &str, area: usize) -> Result<Vec<bool>> {
    if !text.contains(char::is_alphanumeric) {
        return Ok(vec![false; area]);
    }
    let (digits, rest) = text.split_at_checked(area.div_ceil(5)).ok_or_else(cut_short)?;
    check_end(rest)?;
    let mut all = Vec::new();
    for letter in digits.chars() {
        let bits = letter.to_digit(32).ok_or_else(|| unreadable(&letter.to_string()))?;
        all.extend((0..5).rev().map(|place| bits >> place & 1 == 1));
    }
    all.truncate(area);
    Ok(all)
}

/// Cells that are written out row by row, each read by `read`.
pub fn in_rows<T>(
    lines: &[String],
    (rows, columns): (usize, usize),
    read: fn(&str) -> Result<T>,
) -> Result<Vec<T>> {
    let mut all = Vec::new();
    for line in lines.get(..rows).ok_or_else(cut_short)? {
        let row = Vec::from_iter(line.split([' ', '_']).filter(|it| !it.is_empty()));
        if row.len() != columns {
            return Err(if row.len() < columns { cut_short() } else { too_long() });
        }
        all.extend(row.into_iter().map(read).collect::<Result<Vec<T>>>()?);
    }
    Ok(all)
}

pub fn written_number(cell: &str) -> Result<Option<i64>> {
    match cell {
        "." => Ok(None),
        "-" => Err(question_mark()),
        _ => number(cell).filter(|&it| it >= 0).map(Some).ok_or_else(|| unreadable(cell)),
    }
}

pub fn written_wall(cell: &str) -> Result<bool> {
    if matches!(cell, "." | "*") { Ok(cell == "*") } else { Err(unreadable(cell)) }
}

fn base_36(letter: char) -> Option<u32> {
    letter.to_digit(36).filter(|_| !letter.is_ascii_uppercase())
}

/// Only the punctuation of a sentence may follow the cells.
fn check_end(rest: &str) -> Result<()> {
    if rest.contains(char::is_alphanumeric) { Err(too_long()) } else { Ok(()) }
}

fn cut_short() -> Error {
    bad_input!("it is cut short, and has fewer cells than its size needs; copy it again whole")
}

fn too_long() -> Error {
    bad_input!("it has more cells than its size allows")
}

fn question_mark() -> Error {
    bad_input!("it has a `?` in place of a number, so its pairs are not known")
}

fn unreadable(text: &str) -> Error {
    bad_input!("cannot read {} as a cell", quoted(text))
}
