//! Mistakes in reading the problem: the program correctly solves a slightly different puzzle.

use super::catalog::*;
use crate::check::Question;
use crate::error::Result;
use crate::formats::{Meaning, uses_amounts};
use crate::judges::Answer;
use crate::puzzle::{
    Cell, Corners, Ends, Fixture, Interval, Lettered, Maze, Measure, MoveSet, Moves, Offset, Paths,
    Puzzle, Stride,
};
use rustc_hash::FxHashSet;
use std::convert::identity;

/// The indices of the starts and of the goals in [`Maze::ends`].
const STARTS: usize = 0;
const GOALS: usize = 1;
const MAX_LOOSENED_CELLS: u64 = 30;

/// Turns any maze into the puzzle that the program solves in its place.
pub struct Misreading(Box<dyn Fn(&Maze) -> Puzzle>);

impl Misreading {
    /// Fails if the misread puzzle is not valid.
    pub fn apply(&self, maze: &Maze, question: &Question) -> Result<Maze> {
        // If the judge derives the ends from the board, they are derived again from the new board.
        match (&question.judge, self.0(maze)) {
            (Some(judge), misread) => Maze::new(&judge.setup.place_ends(misread)?),
            (None, misread) => Maze::new(&misread),
        }
    }

    /// Every misreading that could affect this maze.
    pub fn all(maze: &Maze, question: &Question) -> Vec<(Mistake, Misreading)> {
        let mut all = Vec::new();
        let mut add = |mistake, misread| all.push((mistake, Misreading(misread)));
        let (board, rules, offsets) = (&maze.board, &maze.rules, maze.rules.moves.offsets());
        let format = question.judge.as_ref().map(|judge| &judge.format);
        let has_fixtures = Fixture::ALL.into_iter().any(|it| board.has(it));
        // With costs, heights, arrows or letters there are more than two symbols, so none are swapped.
        let has_two_symbols =
            !uses_amounts(&rules.stated()) && board.arrows().is_empty() && !has_fixtures;
        if format.is_none_or(|it| it.marks(Meaning::Wall)) && board.is_stored() && has_two_symbols {
            if !format.is_some_and(|it| it.marks(Meaning::Start)) {
                add(WALLS_SWAPPED, Box::new(|maze| inverted(maze, &[])));
            }
            add(WALLS_SWAPPED, Box::new(|maze| inverted(maze, &all_ends(maze))));
        }
        for (which, mistake) in [(STARTS, BLOCKED_START), (GOALS, BLOCKED_GOAL)] {
            if ends_of(maze, which).iter().any(|&end| !board.is_open(end)) {
                add(mistake, Box::new(move |maze| opened(maze, &ends_of(maze, which))));
                add(mistake, Box::new(|maze| opened(maze, &all_ends(maze))));
            }
        }

        // Rows and columns can be swapped in the ends, in the walls, everywhere or in the size.
        add(AXES_SWAPPED, Box::new(|maze| remap(maze, size(maze), &identity, &flip)));
        if !board.arrows().is_empty() {
            add(ARROWS_IGNORED, Box::new(|maze| Puzzle { arrows: None, ..maze.to_puzzle() }));
        } else if board.fences().is_empty() {
            add(AXES_SWAPPED, Box::new(|maze| remap(maze, size(maze), &flip, &identity)));
            add(AXES_SWAPPED, Box::new(|maze| remap(maze, flip(size(maze)), &flip, &flip)));
            add(AXES_SWAPPED, Box::new(rewrapped));
        }

        if board.has(Fixture::Door) {
            add(DOORS_IGNORED, Box::new(|maze| Puzzle { doors: None, ..maze.to_puzzle() }));
        }
        if board.has_portals() {
            add(PORTALS_IGNORED, Box::new(|maze| Puzzle { portals: None, ..maze.to_puzzle() }));
        }
        if rules.facing != Default::default() {
            add(FACING_IGNORED, Box::new(|maze| Puzzle { facing: None, ..maze.to_puzzle() }));
        }
        for by in [-1, 1] {
            if rules.breaks > 0 {
                add(LIMIT_OFF_BY_ONE, Box::new(move |maze| with_more_breaks(maze, by)));
            }
            if rules.straight.1.is_some() {
                add(LIMIT_OFF_BY_ONE, Box::new(move |maze| with_longer_runs(maze, by)));
            }
        }

        if offsets.iter().any(|by| by.is_diagonal_step()) {
            for corners in [Corners::Cut, Corners::OneSide, Corners::Never].map(Some) {
                add(CORNER_RULE, Box::new(move |maze| Puzzle { corners, ..maze.to_puzzle() }));
            }
        }
        if rules.stride.rolls() {
            for stride in [Stride::Step, Stride::RollDrop].map(Some) {
                add(STOPS_ANYWHERE, Box::new(move |maze| Puzzle { stride, ..maze.to_puzzle() }));
            }
        }
        if rules.length == Measure::Distance {
            let length = Some(Measure::Moves);
            add(MOVES_FOR_CELLS, Box::new(move |maze| Puzzle { length, ..maze.to_puzzle() }));
        }
        if board.is_stored() && (3..=8).contains(&offsets.len()) {
            for &left_out in offsets {
                add(DIRECTION_LEFT_OUT, Box::new(move |it| only_moves(it, &|by| by != left_out)));
            }
            add(DIRECTION_LEFT_OUT, Box::new(|it| only_moves(it, &Offset::is_side_step)));
            add(DIRECTION_LEFT_OUT, Box::new(|it| only_moves(it, &|by| by.0 >= 0 && by.1 >= 0)));
        }

        // With more moves or fewer walls, only a small board's paths can be counted or listed.
        let needs_every_path = !question.asks_for_shortest()
            && !question.form().is_flood_fill()
            && question.form() != Answer::Reachable
            && rules.paths != Paths::Shortest;
        let is_small = board.area() <= MAX_LOOSENED_CELLS;
        if is_small || !needs_every_path && board.is_stored() {
            for extra in
                [&Offset::SIDES[..], Moves::Name(MoveSet::Eight).offsets(), &[Offset(1, 1)]]
            {
                let extra = Vec::from(extra);
                if offsets.iter().all(|by| by.is_side_step())
                    && extra.iter().any(|by| !offsets.contains(by))
                {
                    add(EXTRA_DIRECTIONS, Box::new(move |maze| with_moves(maze, &extra)));
                }
            }
            // The long offsets that stand for wrapping would count as turns.
            if rules.stride == Stride::Step && rules.turn == 0 && rules.straight == Interval::ANY {
                add(INDEX_WRAPS, Box::new(|maze| with_moves(maze, &wrapping_moves(maze))));
            }
            if rules.paths.covers() {
                add(COVER_IGNORED, Box::new(|maze| maze.with_paths(Paths::All).to_puzzle()));
            }
        }
        if is_small || board.is_stored() && (!needs_every_path || offsets.len() == 2) {
            add(WALLS_IGNORED, Box::new(|maze| opened(maze, &maze.board.walls())));
        }

        // With moves such as right and down, a program often fills the first row and column with 1s.
        let is_like_right_down =
            matches!(*offsets, [a, b] if a.is_side_step() && a == Offset(b.1, b.0));
        let has_table = board.is_stored() && !maze.is_walk() && !maze.has_pairs() && !has_fixtures;
        if has_table && is_like_right_down && question.is_count() {
            for which in [STARTS, GOALS] {
                for lines in [[true, true], [true, false], [false, true]] {
                    add(PAST_A_WALL, Box::new(move |it| ones_after_walls(it, which, lines)));
                    add(
                        PAST_A_WALL,
                        Box::new(move |it| opened(it, &walls_in_line(it, which, lines))),
                    );
                }
            }
        }
        all
    }
}

/// The starts or the goals. Those of pairs are their first cells and their second cells.
fn ends_of(maze: &Maze, which: usize) -> Vec<Cell> {
    let of_pairs = maze.board.pairs().iter().map(|pair| pair[which]);
    maze.ends()[which].iter().copied().chain(of_pairs).collect()
}

fn all_ends(maze: &Maze) -> Vec<Cell> {
    [STARTS, GOALS].map(|which| ends_of(maze, which)).concat()
}

/// Walls become open, and open cells become walls, apart from those in `except`.
fn inverted(maze: &Maze, except: &[Cell]) -> Puzzle {
    with_walls(maze, maze.board.open_cells().collect(), except)
}

fn opened(maze: &Maze, cells: &[Cell]) -> Puzzle {
    with_walls(maze, maze.board.walls(), cells)
}

fn with_walls(maze: &Maze, mut walls: Vec<Cell>, except: &[Cell]) -> Puzzle {
    let except = FxHashSet::from_iter(except.iter().copied());
    walls.retain(|wall| !except.contains(wall));
    Puzzle { walls: Some(walls), ..maze.to_puzzle() }
}

fn with_more_breaks(maze: &Maze, more: i32) -> Puzzle {
    Puzzle { breaks: Some(maze.rules.breaks.saturating_add_signed(more)), ..maze.to_puzzle() }
}

fn with_longer_runs(maze: &Maze, more: i32) -> Puzzle {
    let Interval(least, most) = maze.rules.straight;
    let straight = Interval(least, most.map(|most| most + i64::from(more)));
    Puzzle { straight: Some(straight), ..maze.to_puzzle() }
}

fn only_moves(maze: &Maze, is_tried: &dyn Fn(Offset) -> bool) -> Puzzle {
    let offsets = maze.rules.moves.offsets().iter().copied().filter(|&by| is_tried(by));
    Puzzle { moves: Some(Moves::List(offsets.collect())), ..maze.to_puzzle() }
}

fn with_moves(maze: &Maze, extra: &[Offset]) -> Puzzle {
    let own = maze.rules.moves.offsets();
    let offsets = own.iter().chain(extra.iter().filter(|by| !own.contains(by)));
    Puzzle { moves: Some(Moves::List(offsets.copied().collect())), ..maze.to_puzzle() }
}

/// A step up from the first row lands on the last, and a step left from the first column does likewise.
/// As offsets, those are so long that they fit nowhere else.
fn wrapping_moves(maze: &Maze) -> Vec<Offset> {
    let last = maze.board.corners()[1];
    let wraps = [
        (Offset(-1, 0), Offset(last.row as i32, 0)),
        (Offset(0, -1), Offset(0, last.column as i32)),
    ];
    let is_possible = |(step, wrap): &(Offset, Offset)| {
        maze.rules.moves.offsets().contains(step) && *wrap != Offset(0, 0)
    };
    wraps.into_iter().filter(is_possible).map(|it| it.1).collect()
}

/// The walls in the row, the column or both of the first start or goal.
fn walls_in_line(maze: &Maze, which: usize, [row, column]: [bool; 2]) -> Vec<Cell> {
    let Some(end) = maze.ends()[which].first() else { return Vec::new() };
    let is_in_line =
        |wall: &Cell| row && wall.row == end.row || column && wall.column == end.column;
    maze.board.walls().into_iter().filter(is_in_line).collect()
}

/// A 1 in the cell after each of those walls has the same effect as one more start, or goal, there.
fn ones_after_walls(maze: &Maze, which: usize, [row, column]: [bool; 2]) -> Puzzle {
    let (mut puzzle, mut ends) = (maze.to_puzzle(), Vec::new());
    for &Offset(down, right) in maze.rules.moves.offsets() {
        let onward = if which == STARTS { Offset(down, right) } else { Offset(-down, -right) };
        let walls = walls_in_line(maze, which, [row && down == 0, column && right == 0]);
        ends.extend(walls.into_iter().filter_map(|wall| maze.board.shift(wall, onward, 1)));
    }
    ends.extend(maze.ends()[which]);
    *[&mut puzzle.starts, &mut puzzle.goals][which] = Some(Ends::List(ends));
    puzzle
}

/// The numbers of rows and columns, held in a `Cell` so that [`flip`] can swap them.
fn size(maze: &Maze) -> Cell {
    Cell::new(maze.board.rows(), maze.board.columns())
}

fn flip(Cell { row, column }: Cell) -> Cell {
    Cell::new(column, row)
}

/// The cells in the order in which they were read, but cut into rows of the wrong length.
fn rewrapped(maze: &Maze) -> Puzzle {
    let (rows, columns) = (u64::from(maze.board.rows()), u64::from(maze.board.columns()));
    let rewrap = &|cell: Cell| {
        let index = columns * u64::from(cell.row) + u64::from(cell.column);
        Cell::new((index / rows) as u32, (index % rows) as u32)
    };
    remap(maze, flip(size(maze)), rewrap, rewrap)
}

type CellMap<'a> = &'a dyn Fn(Cell) -> Cell;

/// The maze on a board of this size. `move_cell` moves its walls and numbers, and `move_end` its
/// ends, pairs, required cells and lettered cells. Walls and numbers that fall off the board are lost.
fn remap(maze: &Maze, size: Cell, move_cell: CellMap, move_end: CellMap) -> Puzzle {
    let Cell { row: rows, column: columns } = size;
    let fits = |cell: &Cell| cell.row < rows && cell.column < columns;
    let ends = |ends: &Ends| match ends {
        Ends::List(cells) => Some(Ends::List(cells.iter().copied().map(move_end).collect())),
        Ends::Name(_) => Some(Ends::ANY),
    };
    let numbers = maze.numbers.as_ref().map(|numbers| {
        let mut moved = vec![vec![0; columns as usize]; rows as usize];
        for (cell, &number) in
            maze.board.cells().map(move_cell).zip(numbers).filter(|it| fits(&it.0))
        {
            moved[cell.row as usize][cell.column as usize] = number;
        }
        moved
    });
    let lettered = |fixture| {
        let moved = |it: Lettered| Lettered::on(move_end(it.cell()), it.2);
        Some(maze.board.lettered(fixture).into_iter().map(moved).collect())
    };
    Puzzle {
        keys: lettered(Fixture::Key),
        doors: lettered(Fixture::Door),
        portals: lettered(Fixture::Portal),
        size: Some((rows, columns)),
        walls: Some(maze.board.walls().into_iter().map(move_cell).filter(fits).collect()),
        numbers,
        visits: Some(maze.board.visits().into_iter().map(move_end).collect()),
        checkpoints: Some(maze.board.checkpoints().into_iter().map(move_end).collect()),
        pairs: Some(maze.board.pairs().iter().map(|pair| pair.map(move_end)).collect()),
        starts: ends(&maze.starts),
        goals: ends(&maze.goals),
        ..maze.to_puzzle()
    }
}
