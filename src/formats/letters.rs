//! Boards with one letter for each cell: Mazeways' own `.#SG`, and the alphabets of the judges.

use super::symbol::{ARROWS, Meaning, heading_of, letter_of};
use crate::error::{Result, bad_input, too_large};
use crate::puzzle::{Arrow, Maze};

/// The numbers from 1 up.
const HEIGHTS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lettering {
    /// The letters for an open cell, a wall, a start and a goal. A space means that there is none.
    pub marks: &'static [u8; 4],
    pub extra: Extra,
}

/// What the letters other than the four marks stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    /// A digit is the cell's number. A marked start or goal counts as 0.
    Digits,
    /// `a` to `z` are 1 to 26. The start is an `a` and the goal a `z`.
    Heights,
    /// `^`, `>`, `v` and `<`.
    Arrows,
}

/// What the input has round the rows of letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// Nothing: a row is a line.
    Lines,
    /// A size line above, and the start's row and column below, counted from 1.
    SizeAndStart,
    /// `name = ["S.", ".G"]`
    Strings(&'static str),
    /// `name = [["S","."],[".","G"]]`
    Lists(&'static str),
}

impl Lettering {
    pub fn mark(self, meaning: Meaning) -> Option<char> {
        self.marks.get(meaning as usize).map(|&it| char::from(it)).filter(|&it| it != ' ')
    }

    /// What a cell means, if it is one of these letters. Digits are left to the legend.
    pub fn meaning(self, cell: &str) -> Option<Meaning> {
        let letter = letter_of(cell)?;
        match self.extra {
            Extra::Heights if letter.is_ascii_lowercase() => Some(Meaning::Open),
            Extra::Arrows if heading_of(cell).is_some() => Some(Meaning::Arrow),
            _ => Meaning::ALL.into_iter().find(|&it| self.mark(it) == Some(letter)),
        }
    }

    /// The number that a letter stands for.
    pub fn number(self, cell: &str) -> Option<u32> {
        match (self.extra, self.meaning(cell)?) {
            (Extra::Digits, Meaning::Start | Meaning::Goal) => Some(0),
            (Extra::Heights, Meaning::Start) => Some(1),
            (Extra::Heights, Meaning::Goal) => Some(HEIGHTS.len() as u32),
            (Extra::Heights, _) => Some(HEIGHTS.find(cell)? as u32 + 1),
            _ => None,
        }
    }

    /// The rows, with as much of the maze as these letters can show.
    pub fn rows(self, maze: &Maze) -> Result<Vec<String>> {
        let board = &maze.board;
        let mut letters = marked_grid(maze)?.concat().into_bytes();
        for (letter, cell) in letters.iter_mut().zip(board.cells()) {
            let place = b".#SG".iter().position(|it| it == letter).unwrap_or(0);
            let number = maze.number(cell) as usize;
            let own = match (self.marks[place], self.extra) {
                (b' ', Extra::Digits) => b"0123456789".get(number),
                (b' ', Extra::Heights) => HEIGHTS.as_bytes().get(number.wrapping_sub(1)),
                (b' ', _) => Some(&self.marks[0]),
                _ => Some(&self.marks[place]),
            };
            *letter = *own.ok_or_else(|| {
                bad_input!("there is no letter for the {number} at {}", cell.in_words())
            })?;
        }
        if self.extra == Extra::Arrows {
            for Arrow(row, column, heading) in board.arrows() {
                let cell = [row, column].into();
                if let Some(&(letter, ..)) = ARROWS.iter().find(|it| it.2 == heading)
                    && board.is_open(cell)
                {
                    letters[board.index(cell)] = letter as u8;
                }
            }
        }
        let rows = letters.chunks(board.columns() as usize);
        Ok(rows.map(|row| String::from_utf8_lossy(row).into()).collect())
    }
}

/// The rows of `.` (open), `#` (wall), `S` (start) and `G` (goal). An end on a wall, or a goal on a
/// start, is not shown.
pub fn marked_grid(maze: &Maze) -> Result<Vec<String>> {
    let board = &maze.board;
    board
        .check_stored()
        .map_err(|_| too_large!("this board cannot be written cell by cell; JSON can hold it"))?;
    let mut symbols: Vec<u8> =
        board.cells().map(|cell| if board.is_open(cell) { b'.' } else { b'#' }).collect();
    for (ends, mark) in [(&maze.goals, b'G'), (&maze.starts, b'S')] {
        for &cell in ends.listed().iter().filter(|&&cell| board.is_open(cell)) {
            symbols[board.index(cell)] = mark;
        }
    }
    let rows = symbols.chunks(board.columns() as usize);
    Ok(rows.map(|row| row.iter().copied().map(char::from).collect()).collect())
}
