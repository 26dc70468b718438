//! Mazes of one winding corridor, which a program that leaves out a direction cannot get through.
//!
//! Each cell of the corridor is one move from its two neighbours in it, and from no other of its
//! cells. So there is no shortcut, and every direction that the corridor takes is needed.

use super::generator::{Dimensions, Generator, area, cells, matrix};
use super::terrain::add_marks;
use crate::judges::{Judge, Span};
use crate::puzzle::{
    Cell, Interval, Maze, Measure, MoveSet, Moves, Offset, Paths, Puzzle, Rules, Shape,
};

/// The best of this many random corridors is taken.
const TRIES: usize = 200;
const MIN_SIDE: u32 = 7;
const MAX_SIDE: u32 = 11;

pub struct WindingMazes {
    /// Each direction, with the number of corridors so far that have taken it.
    directions: Vec<(Offset, u32)>,
}

impl WindingMazes {
    pub fn new(judge: &Judge) -> WindingMazes {
        let Rules { moves, length, paths, .. } = judge.rules().rules();
        // A cheap valley that winds in all four directions tempts a program to make illegal moves.
        let has_valleys = (length, paths) == (Measure::Cost, Paths::Shortest);
        let moves = if has_valleys { Moves::Name(MoveSet::Four) } else { moves };
        WindingMazes { directions: moves.offsets().iter().map(|&by| (by, 0)).collect() }
    }

    /// `None` for a judge whose paths cannot wind, or whose boards must have a special shape.
    pub fn next(&mut self, generator: &mut Generator) -> Option<Puzzle> {
        let judge = generator.judge.clone();
        let (bounds, (rows, columns)) = (&judge.bounds, judge.bounds.smallest());
        let is_special = bounds.trail_map || judge.rules().rules().stride.jumps();
        if self.directions.len() < 4 || is_special || rows.max(columns) > MIN_SIDE {
            return None;
        }
        let longest = bounds.rows.most.min(bounds.columns.most);
        let mut side = longest.min(MIN_SIDE + generator.below(MAX_SIDE - MIN_SIDE + 1));
        // A corridor takes up to half of the cells.
        while side * (side - 1) > bounds.cells.most.min(bounds.open_cells.most.saturating_mul(2)) {
            side -= 1;
        }
        // Heights are letters, and it takes a long ramp to climb the whole alphabet.
        let side = if judge.format.has_letters() { MAX_SIDE } else { side };
        let size = (side - u32::from(side * side > bounds.cells.most), side);
        let open = Maze::new(&Puzzle { size: Some(size), ..Puzzle::default() }).ok()?;
        let corridors = (0..TRIES).filter_map(|_| self.corridor(&open, generator));
        let corridor = corridors.max_by_key(|corridor| self.score(corridor))?;
        for (by, uses) in &mut self.directions {
            *uses += u32::from(takes(&corridor, *by));
        }
        let board = board_around(&corridor, size, generator);
        Some(finished(generator, board))
    }

    /// The largest board, with a corridor that runs along every other row. It is the worst case for the
    /// depth of a recursion and for the length of a path.
    pub fn longest(&self, generator: &mut Generator) -> Option<Puzzle> {
        let size @ (rows, columns) = generator.judge.bounds.largest();
        let is_plain =
            generator.judge.format.is_drawn() && generator.judge.format.numbers.is_none();
        let is_allowed = generator.judge.bounds.cells.contains(area(size));
        let is_gap = |Cell { row, column }| column == if row % 4 == 1 { columns - 1 } else { 0 };
        let is_wall = |&cell: &Cell| cell.row % 2 == 1 && cell.row + 1 < rows && !is_gap(cell);
        (self.directions.len() >= 4 && is_plain && is_allowed).then(|| {
            let board = generator.board(size, cells(size).filter(is_wall).collect());
            finished(generator, board)
        })
    }

    /// A random depth-first walk from corner to corner that never touches itself, if it gets there.
    fn corridor(&self, open: &Maze, generator: &mut Generator) -> Option<Vec<Cell>> {
        let board = &open.board;
        let around = |cell| self.directions.iter().filter_map(move |it| board.shift(cell, it.0, 1));
        let (mut corridor, mut tried) = (open.open_starts(), vec![false; board.area() as usize]);
        loop {
            let (&last, behind) = corridor.split_last()?;
            if open.is_goal(last) {
                return Some(corridor);
            }
            tried[board.index(last)] = true;
            let is_clear = |&next: &Cell| {
                !tried[board.index(next)] && !around(next).any(|cell| behind.contains(&cell))
            };
            match &Vec::from_iter(around(last).filter(is_clear))[..] {
                [] => _ = corridor.pop(),
                options => corridor.push(generator.pick(options)),
            }
        }
    }

    /// A corridor scores most for the directions that earlier corridors have taken least.
    fn score(&self, corridor: &[Cell]) -> u32 {
        let taken = self.directions.iter().filter(|&&(by, _)| takes(corridor, by));
        taken.map(|&(_, uses)| 1000 / (1 + uses).pow(2)).sum()
    }
}

/// An arrow or a star may make a corridor impassable for a path, so only a walk or a board that must have a
/// wall round it gets marks.
fn finished(generator: &mut Generator, board: Puzzle) -> Puzzle {
    let judge = &generator.judge;
    let needs_marks = judge.setup.rules.shape == Some(Shape::Walk) || judge.bounds.enclosed;
    if needs_marks { add_marks(generator, board) } else { board }
}

/// Walls the corridor in. For a judge with costs it is a cheap valley, and with heights a ramp.
fn board_around(corridor: &[Cell], size: Dimensions, generator: &Generator) -> Puzzle {
    let (judge, rules) = (&generator.judge, generator.judge.rules());
    let Span { least, most } = judge.bounds.numbers.unwrap_or(Span::ONE);
    let mut number = |cell| match (corridor.iter().position(|&it| it == cell), rules.climb) {
        // Where a move may go down, the ramp has a drop near its foot, and cliffs beside it.
        (Some(step @ ..4), Some(Interval(None, _))) => most.min(least.saturating_add(step as u32)),
        (Some(step), Some(Interval(None, _))) => most.min(least.saturating_add(step as u32 - 4)),
        (None, Some(Interval(None, _)) | None) => most,
        (Some(step), Some(_)) => least + step as u32 % (most - least).saturating_add(1),
        (Some(_), None) | (None, Some(_)) => least,
    };
    let has_walls = judge.bounds.walls.most > 0;
    let walls = cells(size).filter(|cell| has_walls && !corridor.contains(cell));
    let [starts, goals] = generator.ends_at([corridor[0], corridor[corridor.len() - 1]]);
    Puzzle {
        size: Some(size),
        walls: Some(walls.collect()),
        numbers: judge.format.has_amounts().then(|| matrix(size, &mut number)),
        starts,
        goals,
        ..Puzzle::default()
    }
}

fn takes(corridor: &[Cell], by: Offset) -> bool {
    corridor.windows(2).any(|pair| pair[0].offset_to(pair[1]) == by)
}
