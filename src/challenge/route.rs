//! A path as a person gives it.

use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze, Offset};

/// A walk that may or may not obey the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Cells(Vec<Cell>),
    /// From whichever start suits them best.
    Moves(Vec<Offset>),
}

impl Route {
    /// Reads moves (`DDRR`, `d, d, r`, `DR D2 U2L`) or cells from 0 (`(0, 0) -> (1, 0)`).
    pub fn parse(text: &str, maze: &Maze) -> Result<Route> {
        let text = text.to_ascii_uppercase();
        if text.split('-').skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_digit())) {
            return Err(bad_input!("the path holds a negative number"));
        }
        let is_gap = |c: char| c.is_whitespace() || "\u{feff},;()[]{}\"'`->→".contains(c);
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        if words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            return read_cells(&words).map(Route::Cells);
        }
        let one_letter_each =
            !maze.stride.jumps() && maze.moves.offsets().iter().all(|by| by.is_side_step());
        let mut moves = Vec::new();
        for word in words {
            for spelled in word.split_inclusive(|_| one_letter_each) {
                moves.push(read_move(spelled).ok_or_else(|| {
                    let wanted = match one_letter_each {
                        true => "one letter for each move, U, D, L or R",
                        false => "moves such as D, UL or D2R, with spaces between them",
                    };
                    bad_input!("move {}: cannot read `{spelled}`; write {wanted}", moves.len() + 1)
                })?);
            }
        }
        Ok(Route::Moves(moves))
    }
}

fn read_cells(words: &[&str]) -> Result<Vec<Cell>> {
    let number = |word: &str| {
        word.parse().map_err(|_| bad_input!("cannot read `{word}` as a row or a column"))
    };
    let cell = |pair: &[&str]| match pair {
        [row, column] => Ok(Cell::new(number(row)?, number(column)?)),
        _ => Err(bad_input!("the path's last cell has a row but no column")),
    };
    words.chunks(2).map(cell).collect()
}

/// One or two letters, each with its number of cells unless that is 1.
fn read_move(mut word: &str) -> Option<Offset> {
    let mut by = Offset(0, 0);
    while !word.is_empty() {
        let (letter, rest) = word.split_at_checked(1)?;
        word = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - word.len()];
        let cells: i32 = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        let (along, sign) = match letter {
            "U" => (&mut by.0, -1),
            "D" => (&mut by.0, 1),
            "L" => (&mut by.1, -1),
            "R" => (&mut by.1, 1),
            _ => return None,
        };
        if *along != 0 || cells == 0 {
            return None;
        }
        *along = sign * cells;
    }
    Some(by)
}
