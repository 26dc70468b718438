//! Mistakes in reading the problem: the right method, on another puzzle.

use super::catalog::*;
use crate::check::Question;
use crate::error::Result;
use crate::formats::{InputFormat, Legend, MatrixEnds, Meaning, uses_amounts};
use crate::judges::{open_cells, place_ends};
use crate::puzzle::{Cell, Corners, Ends, Maze, Measure, Moves, Offset, Puzzle, Stride};
use rustc_hash::FxHashSet;

/// Turns any maze into the puzzle that is solved in its place.
pub struct Misreading(Box<dyn Fn(&Maze) -> Puzzle>);

impl Misreading {
    /// An error if that puzzle is unsound.
    pub fn of(&self, maze: &Maze, question: &Question) -> Result<Maze> {
        // The ends that follow from a board move with it.
        let rule = question.judge.map_or(MatrixEnds::Usual, |judge| judge.format.ends());
        Maze::new(&place_ends(self.0(maze), rule)?)
    }
}

/// Shows `visit` each misreading that could bear on this maze.
pub fn for_each(maze: &Maze, question: &Question, visit: &mut dyn FnMut(Mistake, Misreading)) {
    let mut add = |mistake, misread| visit(mistake, Misreading(misread));
    let (board, rules) = (&maze.board, &maze.rules);
    let format = question.judge.map(|judge| judge.format);
    let has_wall_symbol = format.is_none_or(|format| match format {
        InputFormat::Matrix { legend, .. } => legend != Legend::NoWalls,
        InputFormat::Letters { lettering, .. } => lettering.mark(Meaning::Wall).is_some(),
        format => matches!(format, InputFormat::Grid { .. }),
    });
    // With costs, heights or arrows there are not just two symbols to mix up.
    let is_plain = !uses_amounts(&rules.stated()) && board.arrows().is_empty();
    if has_wall_symbol && board.is_stored() && is_plain {
        if !format.is_some_and(InputFormat::marks_ends) {
            add(WALLS_SWAPPED, Box::new(|maze| swapped(maze, &[])));
        }
        add(WALLS_SWAPPED, Box::new(|maze| swapped(maze, &maze.ends().concat())));
    }

    for (which, mistake) in [BLOCKED_START, BLOCKED_GOAL].into_iter().enumerate() {
        if maze.ends()[which].iter().any(|&end| !board.is_open(end)) {
            add(mistake, Box::new(move |maze| opened(maze, maze.ends()[which])));
            add(mistake, Box::new(|maze| opened(maze, &maze.ends().concat())));
        }
    }

    add(AXES_SWAPPED, Box::new(|maze| moved(maze, size(maze), &kept, &flipped)));
    if !board.arrows().is_empty() {
        add(ARROWS_IGNORED, Box::new(|maze| Puzzle { arrows: None, ..maze.to_puzzle() }));
    } else if board.fences().is_empty() {
        add(AXES_SWAPPED, Box::new(|maze| moved(maze, size(maze), &flipped, &kept)));
        add(AXES_SWAPPED, Box::new(|maze| moved(maze, flipped(size(maze)), &flipped, &flipped)));
        add(AXES_SWAPPED, Box::new(reflowed));
    }

    let offsets = rules.moves.offsets();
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
            add(DIRECTION_LEFT_OUT, Box::new(move |maze| moving(maze, &|by| by != left_out)));
        }
        add(DIRECTION_LEFT_OUT, Box::new(|maze| moving(maze, &Offset::is_side_step)));
        add(DIRECTION_LEFT_OUT, Box::new(|maze| moving(maze, &|by| by.0 >= 0 && by.1 >= 0)));
    }
    let has_one_way = matches!(offsets, [a, b] if a.is_side_step() && a.0 == b.1 && a.1 == b.0);
    if board.is_stored() && has_one_way && question.counts() {
        for which in [0, 1] {
            for lines in [[true, true], [true, false], [false, true]] {
                add(PAST_A_WALL, Box::new(move |maze| begun_past_walls(maze, which, lines)));
                add(
                    PAST_A_WALL,
                    Box::new(move |maze| opened(maze, &first_lines(maze, which, lines))),
                );
            }
        }
    }
}

/// The rows and the columns.
fn size(maze: &Maze) -> Cell {
    Cell::new(maze.board.rows(), maze.board.columns())
}

fn swapped(maze: &Maze, except: &[Cell]) -> Puzzle {
    with_walls(maze, open_cells(&maze.board, &|_| true), except)
}

fn with_walls(maze: &Maze, mut walls: Vec<Cell>, except: &[Cell]) -> Puzzle {
    let except = FxHashSet::from_iter(except.iter().copied());
    walls.retain(|wall| !except.contains(wall));
    Puzzle { walls: Some(walls), ..maze.to_puzzle() }
}

fn opened(maze: &Maze, cells: &[Cell]) -> Puzzle {
    with_walls(maze, maze.board.walls(), cells)
}

fn moving(maze: &Maze, is_tried: &dyn Fn(Offset) -> bool) -> Puzzle {
    let offsets = maze.rules.moves.offsets().iter().copied().filter(|&by| is_tried(by));
    Puzzle { moves: Some(Moves::List(offsets.collect())), ..maze.to_puzzle() }
}

/// The walls in the row, the column or both of the end at which a table begins.
fn first_lines(maze: &Maze, which: usize, [row, column]: [bool; 2]) -> Vec<Cell> {
    let is_in_line = |wall: &Cell| {
        let end = maze.ends()[which].first();
        end.is_some_and(|end| row && wall.row == end.row || column && wall.column == end.column)
    };
    maze.board.walls().into_iter().filter(is_in_line).collect()
}

/// To write 1 in the cell after such a wall is to make it one more end.
fn begun_past_walls(maze: &Maze, which: usize, [row, column]: [bool; 2]) -> Puzzle {
    let (own, mut more) = (maze.ends()[which], Vec::new());
    for &Offset(down, right) in maze.rules.moves.offsets() {
        let onward = if which == 0 { Offset(down, right) } else { Offset(-down, -right) };
        let walls = first_lines(maze, which, [row && down == 0, column && right == 0]);
        more.extend(walls.into_iter().filter_map(|wall| maze.board.shift(wall, onward, 1)));
    }
    let all = Some(Ends::List([&more, own].concat()));
    match which {
        0 => Puzzle { starts: all, ..maze.to_puzzle() },
        _ => Puzzle { goals: all, ..maze.to_puzzle() },
    }
}

fn kept(cell: Cell) -> Cell {
    cell
}

fn flipped(Cell { row, column }: Cell) -> Cell {
    Cell::new(column, row)
}

/// The cells in the order they were read, but in rows of the wrong length.
fn reflowed(maze: &Maze) -> Puzzle {
    let (rows, columns) = (u64::from(maze.board.rows()), u64::from(maze.board.columns()));
    let reflow = &|cell: Cell| {
        let place = columns * u64::from(cell.row) + u64::from(cell.column);
        Cell::new((place / rows) as u32, (place % rows) as u32)
    };
    moved(maze, flipped(size(maze)), reflow, reflow)
}

type Map<'a> = &'a dyn Fn(Cell) -> Cell;

/// The maze on a board of this size, with its cells and its ends moved. Cells that fall off are lost.
fn moved(maze: &Maze, size: Cell, move_cell: Map, move_end: Map) -> Puzzle {
    let Cell { row: rows, column: columns } = size;
    let fits = |cell: &Cell| cell.row < rows && cell.column < columns;
    let ends = |ends: &Ends| match ends {
        Ends::List(cells) => Some(Ends::List(cells.iter().copied().map(move_end).collect())),
        Ends::Name(_) => Some(Ends::ANY),
    };
    let numbers = maze.numbers.as_ref().map(|numbers| {
        let mut moved = vec![vec![0; columns as usize]; rows as usize];
        for (cell, &number) in maze.board.cells().map(move_cell).zip(numbers) {
            if fits(&cell) {
                moved[cell.row as usize][cell.column as usize] = number;
            }
        }
        moved
    });
    Puzzle {
        size: Some((rows, columns)),
        walls: Some(maze.board.walls().into_iter().map(move_cell).filter(fits).collect()),
        numbers,
        visits: Some(maze.board.visits().into_iter().map(move_end).collect()),
        checkpoints: Some(maze.board.checkpoints().into_iter().map(move_end).collect()),
        starts: ends(&maze.starts),
        goals: ends(&maze.goals),
        ..maze.to_puzzle()
    }
}
