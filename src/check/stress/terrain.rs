//! What a judge's boards hold besides walls: costs, heights, treasures and slopes.

use super::dice::{Dice, Size, cells};
use crate::engine::{self, Budget};
use crate::formats::{Extra, Legend, MatrixEnds, uses_amounts};
use crate::generate::{MazeKind, Recipe, generate};
use crate::judges::Judge;
use crate::puzzle::{Arrow, Cell, Ends, Heading, Maze, Offset, Puzzle};
use rustc_hash::FxHashSet;

pub struct Terrain<'a> {
    pub judge: &'static Judge,
    pub dice: &'a mut Dice,
}

impl Terrain<'_> {
    /// Makes a board of walls into one of the judge's kind. Its bounds may still turn it down.
    pub fn furnish(&mut self, mut case: Puzzle) -> Puzzle {
        let (format, size) = (self.judge.format, case.size.unwrap_or_default());
        match format.extra() {
            Extra::Arrows => return self.trails(size).unwrap_or(case),
            Extra::Heights => return self.hill(size),
            _ => {}
        }
        if uses_amounts(&self.judge.rules()) {
            case.numbers = Some(self.numbers(size));
        }
        if format.legend() == Some(Legend::Wall(0)) {
            case.walls = Some(self.all_but_a_few(size));
        }
        if format.ends() == MatrixEnds::Backwards {
            (case.starts, case.goals) = (None, None);
        }
        if format.needs_start() {
            let mut start = self.dice.cell(size);
            // Where the goals are on the border, one that is wide open has them all too near.
            if format.derives_ends() && self.dice.below(3) > 0 {
                let is_inside = |Cell { row, column }| {
                    (1..size.0 - 1).contains(&row) && (1..size.1 - 1).contains(&column)
                };
                case.walls.get_or_insert_default().extend(cells(size).filter(|&it| !is_inside(it)));
                start.row *= self.dice.below(2);
            }
            let most = [1, 3, 8][self.dice.below(3) as usize];
            let mut goals =
                Vec::from_iter((0..self.dice.below(most + 1)).map(|_| self.dice.cell(size)));
            goals.retain(|&goal| goal != start);
            case.walls.get_or_insert_default().retain(|it| *it != start && !goals.contains(it));
            (case.starts, case.goals) = (Some(Ends::List(vec![start])), Some(Ends::List(goals)));
        }
        case
    }

    fn numbers(&mut self, size @ (rows, columns): Size) -> Vec<Vec<u32>> {
        let (least, most) = (self.judge.bounds.least_number, self.judge.bounds.largest_number);
        // Few values make ties, and a slope makes long climbs.
        let values = [2, 10, most - least + 1][self.dice.below(3) as usize].min(most - least + 1);
        let is_numbered = matches!(self.judge.format.ends(), MatrixEnds::Numbered(_));
        let is_slope = self.dice.below(4) == 0 || is_numbered && self.dice.below(4) > 0;
        let (values, foot) =
            (if is_slope { most - least + 1 } else { values }, self.dice.cell(size));
        // With only the least and the most, a detour is worth while.
        let scale = if values == 2 && self.dice.below(2) == 0 { most - least } else { 1 };
        let mut number = |row: u32, column: u32| match is_slope && self.dice.below(12) > 0 {
            true => least + (row.abs_diff(foot.row) + column.abs_diff(foot.column)) % values,
            false => least + self.dice.below(values) * scale,
        };
        let mut numbers: Vec<Vec<u32>> =
            (0..rows).map(|row| (0..columns).map(|column| number(row, column)).collect()).collect();
        // Where a 1 is an obstacle, none stands on an end.
        if most == 1 {
            (numbers[0][0], numbers[rows as usize - 1][columns as usize - 1]) = (0, 0);
        }
        numbers
    }

    /// Walls on every cell but those of a random walk, which now and then begins afresh.
    fn all_but_a_few(&mut self, size @ (rows, columns): Size) -> Vec<Cell> {
        let (mut open, mut at) = (FxHashSet::default(), self.dice.cell(size));
        let most = self.judge.bounds.most_open_cells as usize;
        for _ in 0..self.dice.below(3 * (rows * columns).min(50)) {
            if open.len() < most {
                open.insert(at);
            }
            let Offset(down, right) = Offset::SIDES[self.dice.below(4) as usize];
            let next = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
            at = match self.dice.below(20) {
                0 => self.dice.cell(size),
                _ => Cell::new(next(at.row, down, rows), next(at.column, right, columns)),
            };
        }
        cells(size).filter(|cell| !open.contains(cell)).collect()
    }

    /// Heights that rise row by row from the start to the goal, with a few out of place.
    fn hill(&mut self, size @ (rows, columns): Size) -> Puzzle {
        let (top, last) = (self.judge.bounds.largest_number, (rows * columns - 1).max(1));
        let (is_upturned, is_mirrored) = (self.dice.below(2) == 0, self.dice.below(2));
        let place = |step: u32| {
            let (row, along) = (step / columns, step % columns);
            let column = if row % 2 == is_mirrored { along } else { columns - 1 - along };
            Cell::new(if is_upturned { rows - 1 - row } else { row }, column)
        };
        let mut numbers = vec![vec![0; columns as usize]; rows as usize];
        for step in 0..rows * columns {
            let Cell { row, column } = place(step);
            let is_odd = step % last > 0 && self.dice.below(15) == 0;
            numbers[row as usize][column as usize] =
                1 + if is_odd { self.dice.below(top) } else { (top - 1) * step / last };
        }
        let end = |step| Some(Ends::List(vec![place(step)]));
        let (starts, goals) = (end(0), end(rows * columns - 1));
        Puzzle { size: Some(size), numbers: Some(numbers), starts, goals, ..Puzzle::default() }
    }

    /// Corridors with a few loops inside a wall, and slopes that mostly lead on.
    fn trails(&mut self, size @ (rows, columns): Size) -> Option<Puzzle> {
        let inside = (rows.checked_sub(2)?, columns.checked_sub(2)?);
        // A large board is a small maze with long corridors, as it may have only so many forks.
        let small = (inside.0.min(15), inside.1.min(15));
        let (seed, loops) = (self.dice.seed(), Some(self.dice.below(1 + small.0 * small.1 / 20)));
        let recipe = Recipe { kind: MazeKind::Loops, size: small, seed, density: None, loops };
        let grid = generate(recipe).ok()?.grid?;
        // Line 1 of the small maze lies between two lines of rooms, so it can be repeated.
        let line = |at: u32, extra: u32| {
            (if at == 0 { 0 } else { at.saturating_sub(extra).max(1) }) as usize
        };
        let gaps = [Cell::new(0, 1), Cell::new(rows - 1, columns - 2)];
        let is_wall = |cell @ &Cell { row, column }: &Cell| {
            if row % (rows - 1) == 0 || column % (columns - 1) == 0 {
                return !gaps.contains(cell);
            }
            let symbols = grid[line(row - 1, inside.0 - small.0)].as_bytes();
            symbols[line(column - 1, inside.1 - small.1)] == b'#'
        };
        let walls = Some(cells(size).filter(is_wall).collect());
        let case = Puzzle { size: Some(size), walls, ..Puzzle::default() };

        let maze = Maze::new(&self.judge.apply(case.clone()).ok()?).ok()?;
        let distances = engine::distances(&maze, Budget::default()).ok()?;
        let (board, mut arrows) = (maze.board(), Vec::new());
        let distance = |cell| distances[board.index(cell)];
        let rarity = 3 + (rows + columns) / 4;
        for cell in board.cells().filter(|&it| board.is_open(it) && !gaps.contains(&it)) {
            let leads_on =
                |&by: &Offset| maze.step(cell, by).is_some_and(|to| distance(to) > distance(cell));
            let any = Offset::SIDES[self.dice.below(4) as usize];
            let onward =
                Offset::SIDES.into_iter().find(leads_on).filter(|_| self.dice.below(8) > 0);
            if self.dice.below(rarity) == 0 {
                arrows.push(Arrow(cell.row, cell.column, Heading::of(onward.unwrap_or(any))));
            }
        }
        Some(Puzzle { arrows: Some(arrows), ..case })
    }
}
