//! Makes random mazes that resemble a model, which is the teacher's maze.
//!
//! A cell is redrawn by copying the wall, fences and number of a random cell of the model. So a
//! model with few walls gives mazes with few walls, and costs from 1 to 9 stay in that range. The
//! ends, required cells, checkpoints, pairs, arrows, keys, doors, portals and rules are kept.

use super::essentials::Essentials;
use crate::engine::{Budget, count, find_path, shortest_length};
use crate::error::Result;
use crate::puzzle::{Cell, Fence, Maze, Offset, Paths, Puzzle, Side};
use crate::random::Random;
use num_bigint::BigUint;
use std::cmp::Ordering;

/// A model whose cells are all alike has nothing to copy, so one cell in this many becomes a wall.
const CELLS_PER_WALL: usize = 6;
/// How often a shuffle or a mutation is tried.
const TRIES: usize = 40;

/// All that can be redrawn about one cell. A board is a list of squares in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    is_wall: bool,
    right_fence: bool,
    lower_fence: bool,
    number: u32,
}

impl Square {
    /// Every wall is this square, so that two mazes never differ only in what a wall hides.
    pub const WALL: Square =
        Square { is_wall: true, right_fence: false, lower_fence: false, number: 1 };

    fn of(maze: &Maze, cell: Cell) -> Square {
        let board = &maze.board;
        let is_fenced = |by| board.shift(cell, by, 1).is_some_and(|to| board.is_fenced(cell, to));
        let [right_fence, lower_fence] = [Offset(0, 1), Offset(1, 0)].map(is_fenced);
        let number = if reads_numbers(maze) { maze.number(cell) } else { 1 };
        let open = Square { is_wall: false, right_fence, lower_fence, number };
        if board.is_open(cell) { open } else { Square::WALL }
    }

    pub fn has_fence(self) -> bool {
        self.right_fence || self.lower_fence
    }

    /// Orders squares by how much they are in a path's way.
    fn obstruction(self) -> (bool, u8, u32) {
        (self.is_wall, u8::from(self.right_fence) + u8::from(self.lower_fence), self.number)
    }
}

/// The index of a cell, and its new square.
pub type Change = (usize, Square);

#[derive(Clone)]
pub struct Shuffler<'a> {
    model: &'a Maze,
    essentials: Essentials,
    /// The squares to copy from.
    palette: Vec<Square>,
    /// For each cell, whether it must stay open or stay a wall, as an end must.
    is_fixed: Vec<bool>,
    /// The result of the last shuffle. It always has a path, and the model's essentials.
    squares: Vec<Square>,
    /// How many cells to redraw at once.
    batch: usize,
    pub random: Random,
    /// Whether all the model's cells are alike.
    pub is_blank: bool,
}

impl<'a> Shuffler<'a> {
    pub fn new(model: &'a Maze, essentials: Essentials, seed: u64) -> Self {
        let board = &model.board;
        let squares = Vec::from_iter(board.cells().map(|cell| Square::of(model, cell)));
        let is_blank = squares.iter().all(|&square| square == squares[0]);
        let palette = match is_blank {
            true => [vec![squares[0]; CELLS_PER_WALL - 1], vec![Square::WALL]].concat(),
            false => squares.clone(),
        };
        let mut is_fixed = Vec::from_iter(board.cells().map(|cell| board.has_letter(cell)));
        let arrows = board.arrows().into_iter().map(|arrow| Cell::new(arrow.0, arrow.1));
        let ends = model.ends().into_iter().flatten();
        for cell in ends.copied().filter(|_| !model.is_loop()).chain(board.stops()).chain(arrows) {
            is_fixed[board.index(cell)] = true;
        }
        let (batch, random) = (squares.len(), Random::new(seed));
        Shuffler { model, essentials, palette, is_fixed, squares, batch, random, is_blank }
    }

    /// Redraws every cell. If that leaves no path, as it would in a maze of corridors, it redraws
    /// fewer cells at a time, and keeps each change that leaves a path.
    pub fn shuffle(&mut self, budget: Budget) -> Result<Vec<Square>> {
        let (area, mut redrawn) = (self.squares.len(), 0);
        for _ in 0..TRIES {
            let (mut squares, first) = (self.squares.clone(), self.random.below(area));
            for index in (first..first + self.batch).map(|index| index % area) {
                squares[index] = self.redraw(index, squares[index]);
            }
            let maze = maze_of(self.model, &squares)?;
            if !has_path(&maze, budget)? || !self.essentials.hold_in(&maze, budget)? {
                self.batch = (self.batch / 2).max(2);
                continue;
            }
            (self.squares, redrawn) = (squares, redrawn + self.batch);
            self.batch = (2 * self.batch).min(area);
            if redrawn >= area {
                break;
            }
        }
        Ok(self.squares.clone())
    }

    /// A change to one of the cells in `among`, if a few tries find one. If `trend` is given, the
    /// new square must obstruct more (`Greater`) or less (`Less`) than the old one.
    pub fn mutate(
        &mut self,
        squares: &[Square],
        among: &[Cell],
        trend: Option<Ordering>,
    ) -> Option<Change> {
        (0..TRIES).find_map(|_| {
            let index = self.model.board.index(among[self.random.below(among.len())]);
            let (old, new) = (squares[index], self.redraw(index, squares[index]));
            let has_trend = trend.is_none_or(|it| new.obstruction().cmp(&old.obstruction()) == it);
            (new != old && has_trend).then_some((index, new))
        })
    }

    /// A random square for the cell at this index, or the `old` one if the new one is not allowed.
    fn redraw(&mut self, index: usize, old: Square) -> Square {
        let mut square = self.palette[self.random.below(self.palette.len())];
        let Cell { row, column } = self.model.board.cell_at(index as u32);
        square.right_fence &= column + 1 < self.model.board.columns();
        square.lower_fence &= row + 1 < self.model.board.rows();
        if self.is_fixed[index] && square.is_wall != old.is_wall { old } else { square }
    }
}

/// The model with these squares in place of its own.
pub fn maze_of(model: &Maze, squares: &[Square]) -> Result<Maze> {
    let board = &model.board;
    let cells_with = |has: fn(&Square) -> bool| {
        board.cells().zip(squares).filter(move |(_, square)| has(square)).map(|(cell, _)| cell)
    };
    let fences = |has, side| cells_with(has).map(move |it| Fence(it.row, it.column, side));
    let right_fences = fences(|it| it.right_fence, Side::Right);
    let rows = squares.chunks(board.columns() as usize);
    let numbers = rows.map(|row| row.iter().map(|square| square.number).collect());
    Maze::new(&Puzzle {
        walls: Some(cells_with(|it| it.is_wall).collect()),
        fences: Some(right_fences.chain(fences(|it| it.lower_fence, Side::Down)).collect()),
        numbers: reads_numbers(model).then(|| numbers.collect()),
        ..model.to_puzzle()
    })
}

fn reads_numbers(maze: &Maze) -> bool {
    maze.numbers.is_some() && maze.rules.reads_numbers()
}

pub fn has_path(maze: &Maze, budget: Budget) -> Result<bool> {
    let found = match maze.rules.paths {
        // A search is slow to give up on a board that cannot be covered.
        Paths::Cover => return Ok(count(maze, budget)? != BigUint::ZERO),
        _ if maze.has_quick_shortest() => {
            return Ok(shortest_length(maze, budget)?.is_some());
        }
        _ => find_path(&maze.unranked(), budget)?,
    };
    Ok(found.is_some())
}
