//! Random mazes in the likeness of a model.
//!
//! A cell is redrawn by copying the wall, fences and number of a random cell of the model. So a
//! model with few walls gives mazes with few walls, and costs from 1 to 9 stay so. The ends, stars,
//! checkpoints, arrows and rules are kept.

use crate::Result;
use crate::engine::{Budget, count, find_path};
use crate::puzzle::{Cell, Fence, Maze, Offset, Paths, Puzzle, Side};
use crate::random::Random;
use num_bigint::BigUint;
use std::cmp::Ordering;

/// A model whose cells are all alike has nothing to copy, so one cell in so many becomes a wall.
const CELLS_PER_WALL: usize = 6;
/// How often a shuffle may try to redraw some cells.
const TRIES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    is_wall: bool,
    right_fence: bool,
    lower_fence: bool,
    number: u32,
}

impl Square {
    fn hindrance(self) -> (bool, u8, u32) {
        (self.is_wall, u8::from(self.right_fence) + u8::from(self.lower_fence), self.number)
    }
}

/// What a wall hides makes no difference between two mazes.
const WALL: Square = Square { is_wall: true, right_fence: false, lower_fence: false, number: 1 };

/// In reading order.
pub type Layout = Vec<Square>;

pub struct Shuffler<'a> {
    model: &'a Maze,
    /// The squares to copy.
    palette: Vec<Square>,
    /// Whether each cell must stay as open, or as walled, as it is.
    is_fixed: Vec<bool>,
    /// The last shuffle, which has a path.
    layout: Layout,
    /// How many cells to redraw at once.
    batch: usize,
    pub random: Random,
    pub is_plain: bool,
}

impl<'a> Shuffler<'a> {
    pub fn new(model: &'a Maze, seed: u64) -> Self {
        let board = &model.board;
        let layout: Layout = board.cells().map(|cell| square_of(model, cell)).collect();
        let mut palette = layout.clone();
        let is_plain = palette.iter().all(|&square| square == palette[0]);
        if is_plain {
            palette = [vec![palette[0]; CELLS_PER_WALL - 1], vec![WALL]].concat();
        }
        let mut is_fixed = vec![false; layout.len()];
        let arrows = board.arrows().into_iter().map(|arrow| Cell::new(arrow.0, arrow.1));
        let ends = model.ends().into_iter().flatten();
        for cell in ends.copied().filter(|_| !model.is_loop()).chain(board.stops()).chain(arrows) {
            is_fixed[board.index(cell)] = true;
        }
        let (batch, random) = (layout.len(), Random::new(seed));
        Shuffler { model, palette, is_fixed, layout, batch, random, is_plain }
    }

    /// Redraws every cell. Where that leaves no path, as it would among corridors, it redraws a few
    /// at a time, and keeps each change that does leave one.
    pub fn shuffle(&mut self, budget: Budget) -> Result<Layout> {
        let (area, mut redrawn) = (self.layout.len(), 0);
        for _ in 0..TRIES {
            let (mut layout, first) = (self.layout.clone(), self.random.below(area));
            for index in (first..first + self.batch).map(|index| index % area) {
                layout[index] = self.redrawn(&layout, index);
            }
            if !has_path(&self.maze_of(&layout)?, budget)? {
                self.batch = (self.batch / 2).max(2);
                continue;
            }
            (self.layout, redrawn) = (layout, redrawn + self.batch);
            self.batch = (2 * self.batch).min(area);
            if redrawn >= area {
                break;
            }
        }
        Ok(self.layout.clone())
    }

    /// The layout with one cell redrawn otherwise, if a few tries find such a change. With a `lean`,
    /// the cell must then hinder a path more, or less, than it did.
    pub fn nudge(&mut self, layout: &Layout, among: &[Cell], lean: Option<Ordering>) -> Layout {
        let mut nudged = layout.clone();
        for _ in 0..TRIES {
            let index = self.model.board.index(among[self.random.below(among.len())]);
            let (old, new) = (layout[index], self.redrawn(layout, index));
            if new != old && lean.is_none_or(|lean| new.hindrance().cmp(&old.hindrance()) == lean) {
                nudged[index] = new;
                break;
            }
        }
        nudged
    }

    pub fn maze_of(&self, layout: &Layout) -> Result<Maze> {
        let board = &self.model.board;
        let cells_with = |has: fn(&Square) -> bool| {
            board.cells().zip(layout).filter(move |(_, square)| has(square)).map(|(cell, _)| cell)
        };
        let fences = |has, side| cells_with(has).map(move |it| Fence(it.row, it.column, side));
        let fences =
            fences(|it| it.right_fence, Side::Right).chain(fences(|it| it.lower_fence, Side::Down));
        let numbers = layout.chunks(board.columns() as usize);
        let numbers = numbers.map(|row| row.iter().map(|square| square.number).collect());
        Maze::new(&Puzzle {
            walls: Some(cells_with(|it| it.is_wall).collect()),
            fences: Some(fences.collect()),
            numbers: reads_numbers(self.model).then(|| numbers.collect()),
            ..self.model.to_puzzle()
        })
    }

    fn redrawn(&mut self, layout: &Layout, index: usize) -> Square {
        let (board, copied) = (&self.model.board, self.random.below(self.palette.len()));
        let (Cell { row, column }, mut square) =
            (board.cell_at(index as u32), self.palette[copied]);
        square.right_fence &= column + 1 < board.columns();
        square.lower_fence &= row + 1 < board.rows();
        let is_allowed = !self.is_fixed[index] || square.is_wall == layout[index].is_wall;
        if is_allowed { square } else { layout[index] }
    }
}

fn square_of(maze: &Maze, cell: Cell) -> Square {
    let board = &maze.board;
    if !board.is_open(cell) {
        return WALL;
    }
    let is_fenced = |by| board.shift(cell, by, 1).is_some_and(|to| board.is_fenced(cell, to));
    Square {
        is_wall: false,
        right_fence: is_fenced(Offset(0, 1)),
        lower_fence: is_fenced(Offset(1, 0)),
        number: if reads_numbers(maze) { maze.number(cell) } else { 1 },
    }
}

fn reads_numbers(maze: &Maze) -> bool {
    maze.numbers.is_some() && maze.rules.reads_numbers()
}

/// Ranking leaves a path if there is any, and finding the best may be much more work.
pub fn has_path(maze: &Maze, budget: Budget) -> Result<bool> {
    // A search is slow to give up on a board that cannot be covered.
    if maze.rules.paths == Paths::Cover {
        return Ok(count(maze, budget)? != BigUint::ZERO);
    }
    let is_ranked = maze.rules.paths.preference().is_some();
    let plain = maze.with_paths(if is_ranked { Paths::All } else { maze.rules.paths });
    Ok(find_path(&plain, budget)?.is_some())
}
