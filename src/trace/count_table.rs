//! The pictures and sentences for a table of ways, filled in by dynamic programming. Each cell's
//! number is the sum of its *terms*: its neighbours that are already in the table.

use super::checks::{check_memoryless, check_not_walk, check_size, search_for};
use super::fill::{FillOrder, MOST_TERMS};
use super::pseudocode;
use super::settings::Direction;
use super::step::{StepBase, in_rows};
use crate::engine::{Budget, count};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze, Paths};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "name", rename = "table"), tsify(rename = "TableStep"))]
pub struct CountTablePicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// Each cell's number, by row and column, or `None` for walls and for cells not filled in yet.
    #[cfg_attr(
        feature = "wasm",
        serde(with = "crate::wasm::bigint"),
        tsify(type = "(bigint | undefined)[][]")
    )]
    pub ways: Vec<Vec<Option<BigUint>>>,
    /// The cells that this step sums.
    pub terms: Vec<Cell>,
}

/// A filled table. Step n fills in the nth cell, and the last step reads off the answer.
pub struct CountTable {
    fill: FillOrder,
    /// For each cell, in reading order.
    ways: Vec<BigUint>,
}

impl CountTable {
    pub fn new(maze: &Maze, direction: Direction) -> Result<CountTable> {
        check_size(maze)?;
        check_not_walk(maze, "a table keeps one number for each cell")?;
        check_memoryless(maze, "a table")?;
        if maze.rules.paths.covers() {
            return Err(bad_input!(
                "a table cannot count paths that cover the board, since a cell's number does not \
                 tell which cells were visited; try backtracking"
            ));
        }
        let is_shortest = maze.rules.paths == Paths::Shortest;
        let otherwise = if is_shortest { search_for(maze) } else { "backtracking" };
        let fill = FillOrder::new(maze, direction, otherwise)?;
        let mut ways = vec![BigUint::ZERO; maze.board.area() as usize];
        for &cell in &fill.order {
            ways[maze.board.index(cell)] =
                sum(maze, &ways, fill.terms_of(cell)) + u32::from(fill.is_seed(cell));
        }
        if is_shortest && sum(maze, &ways, &fill.ends) != count(maze, Budget::default())? {
            return Err(bad_input!(
                "a table of ways counts every path, and here some are not {}; try the cost table",
                maze.best_adjective()
            ));
        }
        Ok(CountTable { fill, ways })
    }

    pub fn last_step(&self) -> u64 {
        self.fill.last_step()
    }

    /// The cells that this cell adds up. A cell where the counting begins adds 1 more.
    pub fn terms_of(&self, cell: Cell) -> &[Cell] {
        self.fill.terms_of(cell)
    }

    pub fn picture(&self, step: u64) -> CountTablePicture {
        let (fill, maze) = (&self.fill, &self.fill.maze);
        let (number, [counts, seed, end]) = (step.min(self.last_step()), fill.words());
        let mut ways = vec![None; self.ways.len()];
        for &cell in fill.order.iter().take(number as usize) {
            let index = maze.board.index(cell);
            ways[index] = Some(self.ways[index].clone());
        }
        let cell = fill.cell_of(number);
        let answer = (number == self.last_step()).then(|| sum(maze, &self.ways, &fill.ends));
        let (line, terms, sentence) = match (cell, &answer) {
            (Some(cell), _) => {
                let terms = self.terms_of(cell);
                (if terms.is_empty() { 1 } else { 3 }, terms, grouped(self.explain(cell, seed)))
            }
            (None, Some(answer)) => {
                let paths = counted(answer, "path");
                let sentence = match fill.ends.len() {
                    0 => format!("No {end} is open: {paths}."),
                    1 => format!("The answer stands on the {end}: {paths}."),
                    _ => format!("The {end}s add up to the answer: {paths}."),
                };
                (4, &fill.ends[..], sentence)
            }
            (None, None) => {
                (0, &[][..], format!("Each cell will hold the number of ways {counts}."))
            }
        };
        let code = pseudocode::table(maze, fill.direction);
        let step =
            StepBase { number, last: Some(self.last_step()), code, line, sentence, cell, answer };
        CountTablePicture { step, ways: in_rows(maze, ways), terms: terms.to_vec() }
    }

    fn explain(&self, cell: Cell, seed: &str) -> String {
        let (board, terms) = (&self.fill.maze.board, self.terms_of(cell));
        let (at, ways) = (cell.in_words(), counted(&self.ways[board.index(cell)], "way"));
        let is_seed = self.fill.is_seed(cell);
        let numbers = terms.iter().map(|&term| self.ways[board.index(term)].to_string());
        let numbers: Vec<_> =
            is_seed.then(|| format!("1 (as a {seed})")).into_iter().chain(numbers).collect();
        match (terms.len(), is_seed) {
            (0, true) => format!("At {at} is a {seed}: {ways}, of no moves."),
            (0, false) => format!("At {at} there is nothing to add up: {ways}."),
            (1, false) => format!("At {at} there is one cell to copy: {ways}."),
            (1..=MOST_TERMS, _) => format!("At {at}, {} = {ways}.", numbers.join(" + ")),
            (many, _) => format!("At {at}, {many} cells add up to {ways}."),
        }
    }
}

fn sum(maze: &Maze, ways: &[BigUint], cells: &[Cell]) -> BigUint {
    cells.iter().map(|&cell| &ways[maze.board.index(cell)]).sum()
}
