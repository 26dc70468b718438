//! What a problem's statement promises of its tests, so that a program is never tried on input that it
//! need not handle.

use crate::engine::{Budget, count, shortest_length};
use crate::formats::{InputFormat, Meaning};
use crate::puzzle::{Board, Cell, Fixture, Interval, Letter, Maze, Offset};
use serde::Deserialize;
use std::fmt;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Bounds {
    pub rows: Span,
    pub columns: Span,
    #[serde(default)]
    pub square: bool,
    /// Both sides are odd, so that there is a middle cell.
    #[serde(default)]
    pub odd: bool,
    #[serde(default)]
    pub cells: Span,
    #[serde(default)]
    pub open_cells: Span,
    #[serde(default)]
    pub walls: Span,
    #[serde(default)]
    pub even_walls: bool,
    /// The numbers on the open cells that have no mark.
    pub numbers: Option<Span>,
    /// How many starts and goals are marked.
    pub starts: Option<Span>,
    pub goals: Option<Span>,
    /// How many stars, keys and portals there are.
    pub visits: Option<Span>,
    pub keys: Option<Span>,
    pub portals: Option<Span>,
    /// See [`is_paired`].
    #[serde(default)]
    pub paired: bool,
    /// How many walls a walk may break, if the input says so. See [`Bounds::breaks_on`].
    pub breaks: Option<Span>,
    /// Every cell of the border is a wall.
    #[serde(default)]
    pub enclosed: bool,
    /// No start or goal is a wall.
    #[serde(default)]
    pub open_ends: bool,
    /// No start is a goal.
    #[serde(default)]
    pub different_ends: bool,
    /// The number on every start and goal is 0.
    #[serde(default)]
    pub free_ends: bool,
    /// There is a path.
    #[serde(default)]
    pub path: bool,
    pub most_paths: Option<u64>,
    /// See [`is_trail_map`].
    #[serde(default)]
    pub trail_map: bool,
}

/// A range of whole numbers, both ends included. A `most` of `u32::MAX` is no bound.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Interval")]
pub struct Span {
    pub least: u32,
    pub most: u32,
}

impl Span {
    pub const ANY: Span = Span { least: 0, most: u32::MAX };
    pub const ONE: Span = Span::exactly(1);

    pub const fn exactly(number: u32) -> Span {
        Span { least: number, most: number }
    }

    pub fn contains(self, number: u64) -> bool {
        (self.least..=self.most).contains(&number.try_into().unwrap_or(u32::MAX))
    }

    pub fn clamp(self, number: u32) -> u32 {
        number.clamp(self.least, self.most)
    }
}

impl Default for Span {
    fn default() -> Span {
        Span::ANY
    }
}

impl TryFrom<Interval> for Span {
    type Error = String;

    fn try_from(Interval(least, most): Interval) -> Result<Span, String> {
        let whole =
            |it: i64| u32::try_from(it).map_err(|_| format!("{it} is not from 0 to {}", u32::MAX));
        match (least.map_or(Ok(0), whole)?, most.map_or(Ok(u32::MAX), whole)?) {
            (least, most) if least > most => {
                Err(format!("the least, {least}, is over the most, {most}"))
            }
            (least, most) => Ok(Span { least, most }),
        }
    }
}

/// As in a sentence: `exactly 4`, `at least 4`, `from 4 to 9`.
impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = Some(self.most).filter(|&it| it < u32::MAX);
        Interval(Some(self.least.into()), most.map(i64::from)).fmt(out)
    }
}

impl Bounds {
    pub fn smallest(&self) -> (u32, u32) {
        (self.rows.least, self.columns.least)
    }

    pub fn largest(&self) -> (u32, u32) {
        (self.rows.most, self.columns.most)
    }

    /// The nearest size that has allowed sides. It may still have too many cells.
    pub fn nearest_size(&self, (rows, columns): (u32, u32)) -> (u32, u32) {
        (self.rows.clamp(rows), self.columns.clamp(if self.square { rows } else { columns }))
    }

    /// The numbers of breaks that a board with this many cells may have. More than one for each cell would
    /// add nothing to a test.
    pub fn breaks_on(&self, cells: u64) -> Option<Span> {
        let cells = cells.try_into().unwrap_or(u32::MAX);
        self.breaks.map(|span| Span { most: span.clamp(cells), ..span })
    }

    /// The key of the first bound that the maze breaks. `marked` are the cells whose numbers are hidden.
    pub(super) fn broken_by(&self, maze: &Maze, marked: &[Cell]) -> Option<&'static str> {
        let (board, (rows, columns)) = (&maze.board, maze.size());
        let (walls, ends) = (board.area() - board.open_area(), maze.ends().concat());
        let has_bad_number = |span: Span| {
            let is_bad = |cell| !span.contains(maze.number(cell).into()) && !marked.contains(&cell);
            board.open_cells().any(is_bad)
        };
        let has_few_paths =
            |most: u64| count(maze, Budget::default()).is_ok_and(|it| it <= most.into());
        let has_path = || matches!(shortest_length(maze, Budget::default()), Ok(Some(_)));
        let excludes =
            |span: Option<Span>, count| span.is_some_and(|it| !it.contains(count as u64));
        let has_gaps = || board.open_cells().any(|cell| cell.is_on_border(maze.size()));
        Some(match () {
            _ if !self.rows.contains(rows.into()) => "rows",
            _ if !self.columns.contains(columns.into()) => "columns",
            _ if self.square && rows != columns => "square",
            _ if self.odd && rows % 2 + columns % 2 < 2 => "odd",
            _ if !self.cells.contains(board.area()) => "cells",
            _ if !self.open_cells.contains(board.open_area()) => "openCells",
            _ if !self.walls.contains(walls) => "walls",
            _ if self.even_walls && walls % 2 == 1 => "evenWalls",
            _ if excludes(self.visits, board.visits().len()) => "visits",
            _ if excludes(self.keys, board.lettered(Fixture::Key).len()) => "keys",
            _ if excludes(self.portals, board.lettered(Fixture::Portal).len()) => "portals",
            _ if excludes(self.breaks_on(board.area()), maze.rules.breaks as usize) => "breaks",
            _ if self.enclosed && has_gaps() => "enclosed",
            _ if self.open_ends && !ends.iter().all(|&it| board.is_open(it)) => "openEnds",
            _ if self.different_ends && maze.ends()[0].iter().any(|&it| maze.is_goal(it)) => {
                "differentEnds"
            }
            _ if self.free_ends && ends.iter().any(|&it| maze.number(it) > 0) => "freeEnds",
            _ if maze.numbers.is_some() && self.numbers.is_none_or(has_bad_number) => "numbers",
            _ if self.trail_map && !is_trail_map(maze) => "trailMap",
            _ if self.path && !has_path() => "path",
            _ if !self.most_paths.is_none_or(has_few_paths) => "mostPaths",
            _ => return None,
        })
    }
}

/// Whether each letter has one key and one door, or two portals, and no earlier letter is left out.
pub(super) fn is_paired(board: &Board, format: &InputFormat) -> bool {
    let has_first_letters = |meaning: Meaning, letters: usize, cells_of_each: usize| {
        let cells = Vec::from_iter(meaning.fixture().into_iter().flat_map(|it| board.lettered(it)));
        let is_whole = |&(_, letter): &(&str, Letter)| {
            cells.iter().filter(|it| it.2 == letter).count() == cells_of_each
        };
        let symbols = format.lettering(meaning);
        let wanted = &symbols[..letters.min(symbols.len())];
        wanted.iter().all(is_whole) && cells.len() == wanted.len() * cells_of_each
    };
    let [keys, portals] = [Fixture::Key, Fixture::Portal].map(|it| board.lettered(it).len());
    has_first_letters(Meaning::Key, keys, 1)
        && has_first_letters(Meaning::Door, keys, 1)
        && has_first_letters(Meaning::Portal, portals / 2, 2)
}

/// Whether the maze is like an input of Advent of Code 2023, day 23: it has arrows, a wall round it
/// with gaps at the top and bottom, and few enough forks to search every path.
fn is_trail_map(maze: &Maze) -> bool {
    const MAX_FORKS: usize = 60;
    let board = &maze.board;
    let is_fork = |cell| Offset::SIDES.iter().filter_map(|&by| maze.step(cell, by)).count() > 2;
    let gaps = Vec::from_iter(board.open_cells().filter(|cell| cell.is_on_border(maze.size())));
    matches!(gaps[..], [top, bottom] if top.row == 0 && bottom.row + 1 == board.rows())
        && !board.arrows().is_empty()
        && board.open_cells().filter(|&cell| is_fork(cell)).count() <= MAX_FORKS
}
