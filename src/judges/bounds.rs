//! What a judge's statement promises of its tests, so that a program is never tried on input it
//! need not handle.

use super::ends::{is_on_border, open_cells};
use crate::engine::{Budget, count, shortest_length};
use crate::formats::InputFormat;
use crate::puzzle::{Cell, Maze, MoveSet, Moves};

#[derive(Clone, Copy)]
pub struct Bounds {
    /// The least and the greatest length of a side.
    pub sides: [u32; 2],
    pub shape: Outline,
    pub most_cells: u64,
    /// The fewest and the most walls.
    pub walls: [usize; 2],
    pub has_even_walls: bool,
    /// The start and the goal are never walls. If the input places them, they also differ.
    pub has_open_ends: bool,
    /// The start and the goal may be one cell, although `has_open_ends` is set.
    pub may_share_ends: bool,
    pub has_path: bool,
    /// Whether the count is promised to fit a signed 32-bit integer.
    pub has_small_count: bool,
    /// The largest number on a cell.
    pub largest_number: u32,
    /// The least number on an open cell that is not a marked end.
    pub least_number: u32,
    pub most_open_cells: u64,
    /// Tests any other promise of the statement.
    pub promise: fn(&Maze) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Rectangle,
    Square,
    /// A square with an odd side, so that it has a middle cell.
    OddSquare,
}

impl Bounds {
    pub(super) const fn rectangles(least: u32, most: u32) -> Bounds {
        Bounds {
            sides: [least, most],
            shape: Outline::Rectangle,
            most_cells: u64::MAX,
            walls: [0, usize::MAX],
            has_even_walls: false,
            has_open_ends: false,
            may_share_ends: false,
            has_path: false,
            has_small_count: false,
            largest_number: 1,
            least_number: 0,
            most_open_cells: u64::MAX,
            promise: |_| true,
        }
    }

    pub(super) const fn squares(least: u32, most: u32) -> Bounds {
        Bounds { shape: Outline::Square, ..Bounds::rectangles(least, most) }
    }

    pub(super) const fn with_open_ends(self) -> Bounds {
        Bounds { has_open_ends: true, ..self }
    }

    pub(super) const fn with_small_count(self) -> Bounds {
        Bounds { has_small_count: true, ..self }
    }

    pub(super) const fn with_walls(self, fewest: usize, most: usize) -> Bounds {
        Bounds { walls: [fewest, most], ..self }
    }

    /// No walls, and a number from this range on every cell.
    pub(super) const fn with_numbers(self, least: u32, most: u32) -> Bounds {
        Bounds { least_number: least, largest_number: most, ..self.with_walls(0, 0) }
    }

    /// Whether the maze is within these bounds.
    pub(super) fn allow(self, maze: &Maze, format: InputFormat) -> bool {
        let (board, [least, most]) = (&maze.board, self.sides);
        let (rows, columns, walls) = (board.rows(), board.columns(), board.walls().len());
        let ends = maze.ends();
        let are_ends_open = || {
            ends.concat().iter().all(|&end| board.is_open(end))
                && (ends[0] != ends[1] || self.may_share_ends || !format.needs_ends())
        };
        let is_too_low = |cell| {
            maze.number(cell) < self.least_number
                && !(format.marks_ends() && ends.iter().any(|ends| ends.contains(&cell)))
        };
        let is_count_small =
            || count(maze, Budget::default()).is_ok_and(|count| count <= 2_000_000_000_u32.into());
        let has_path = || matches!(shortest_length(maze, Budget::default()), Ok(Some(_)));
        [rows, columns].iter().all(|side| (least..=most).contains(side))
            && (self.shape == Outline::Rectangle || rows == columns)
            && (self.shape != Outline::OddSquare || rows % 2 == 1)
            && board.area() <= self.most_cells
            && (self.walls[0]..=self.walls[1]).contains(&walls)
            && (!self.has_even_walls || walls % 2 == 0)
            && (!self.has_open_ends || are_ends_open())
            && maze.numbers.iter().flatten().all(|&number| number <= self.largest_number)
            && (maze.numbers.is_none() || open_cells(board, &is_too_low).is_empty())
            && board.open_cells() <= self.most_open_cells
            && (self.promise)(maze)
            && (!self.has_path || has_path())
            && (!self.has_small_count || is_count_small())
    }
}

/// Whether the start and the goal are different cells that cost nothing.
pub fn has_free_ends(maze: &Maze) -> bool {
    let is_free = |cells: &[Cell]| cells.iter().all(|&cell| maze.number(cell) == 0);
    maze.starts != maze.goals && is_free(maze.starts.listed()) && is_free(maze.goals.listed())
}

pub fn runs_backwards(maze: &Maze) -> bool {
    let [first, last] = maze.board.corners();
    maze.ends() == [[last], [first]]
}

/// Whether the maze is like an input of Advent of Code 2023, day 23: it has arrows, a wall round it
/// with gaps at the top and bottom, and few enough forks to search every path.
pub fn is_trail_map(maze: &Maze) -> bool {
    const MAX_FORKS: usize = 60;
    let (board, sides) = (&maze.board, Moves::Name(MoveSet::Four));
    let is_fork = |cell| sides.offsets().iter().filter_map(|&by| maze.step(cell, by)).count() > 2;
    let gaps = open_cells(board, &|cell| is_on_border(board, cell));
    matches!(gaps[..], [top, bottom] if top.row == 0 && bottom.row + 1 == board.rows())
        && !board.arrows().is_empty()
        && open_cells(board, &is_fork).len() <= MAX_FORKS
}
