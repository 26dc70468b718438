//! Dynamic programming again: each cell's least length follows from numbers already in the table.

use super::amount::{Amount, best, tidied};
use super::code;
use super::fill::{Fill, MOST_TERMS};
use super::settings::Direction;
use super::step::{Step, check_searchable};
use crate::error::Result;
use crate::puzzle::{Cell, Maze, Measure};

#[derive(Clone, Debug, PartialEq)]
pub struct CostTablePicture {
    pub step: Step,
    /// In reading order; `None` for walls and for cells not filled in yet, and infinite where there
    /// is no way.
    pub least: Vec<Option<f64>>,
    /// The cells that this step chooses among.
    pub terms: Vec<Cell>,
    /// On the last step, a best path, from its goal.
    pub path: Vec<Cell>,
}

/// A cell's least length, and the term that gives it. A cell where counting begins may need none.
type Choice = Option<(Amount, Option<Cell>)>;

/// A filled table. Step n fills in the nth cell, and the last step reads off the answer.
pub struct CostTable {
    fill: Fill,
    /// In reading order.
    choices: Vec<Choice>,
}

impl CostTable {
    pub fn new(maze: &Maze, direction: Direction) -> Result<CostTable> {
        check_searchable(maze, "a cost table")?;
        let fill = Fill::new(maze, direction, "Dijkstra")?;
        let mut table = CostTable { choices: vec![None; maze.board.area() as usize], fill };
        for &cell in &table.fill.order {
            let choice = table.offers(cell).into_iter().min_by_key(|&(length, _)| length);
            table.choices[maze.board.index(cell)] =
                choice.map(|(length, term)| (length + Amount::cost_of(maze, cell), term));
        }
        Ok(table)
    }

    /// The cells that this cell chooses among.
    pub fn terms_of(&self, cell: Cell) -> &[Cell] {
        self.fill.terms_of(cell)
    }

    fn choice(&self, cell: Cell) -> Choice {
        self.choices[self.fill.maze.board.index(cell)]
    }

    /// Each way onto a cell, before the cell's own cost.
    fn offers(&self, cell: Cell) -> Vec<(Amount, Option<Cell>)> {
        let by = |&term: &Cell| {
            let between = self.fill.maze.rules.length.between(term, cell);
            Some((self.choice(term)?.0 + between.into(), Some(term)))
        };
        let own = self.fill.is_seed(cell).then(Default::default);
        own.into_iter().chain(self.terms_of(cell).iter().filter_map(by)).collect()
    }

    pub fn picture(&self, step: u64) -> CostTablePicture {
        let (fill, maze, last) = (&self.fill, &self.fill.maze, self.fill.last_step());
        let (number, [about, seed, end]) = (step.min(last), fill.words());
        let (mut least, mut path) = (vec![None; self.choices.len()], Vec::new());
        for &cell in fill.order.iter().take(number as usize) {
            let length = self.choice(cell).map_or(f64::INFINITY, |(length, _)| length.to_f64());
            least[maze.board.index(cell)] = Some(length);
        }
        let cell = fill.cell_of(number);
        let (line, terms, sentence) = match cell {
            Some(cell) => {
                let terms = self.terms_of(cell);
                (if terms.is_empty() { 1 } else { 4 }, terms, self.explain(cell, seed))
            }
            None if number == 0 => {
                let measure = match maze.rules.length {
                    Measure::Moves => "fewest moves",
                    Measure::Distance => "least length",
                    Measure::Cost => "least cost",
                };
                (0, &[][..], format!("Each cell will hold the {measure} {about}."))
            }
            None => {
                let ends =
                    fill.ends.iter().filter_map(|&end| Some((self.choice(end)?.0, Some(end))));
                let answer = ends.min_by_key(|&(length, _)| length);
                let first = answer.and_then(|(_, end)| end);
                path.extend(std::iter::successors(first, |&cell| self.choice(cell)?.1));
                let sentence = answer.map_or(
                    "No way joins a start to a goal: there is no path.".into(),
                    |(length, _)| {
                        let (best, length) = (best(maze), length.in_words(maze));
                        format!("The answer stands on the {end}: the {best} path has {length}.")
                    },
                );
                (if answer.is_none() { 5 } else { 6 }, &[][..], sentence)
            }
        };
        if fill.direction == Direction::ToGoal {
            path.reverse();
        }
        let (code, sentence) = (code::cost_table(maze, fill.direction), tidied(sentence));
        let step = Step { number, last: Some(last), code, line, sentence, cell, answer: None };
        CostTablePicture { step, least, terms: terms.to_vec(), path }
    }

    fn explain(&self, cell: Cell, seed: &str) -> String {
        let (maze, at, offers) = (&self.fill.maze, cell.in_words(), self.offers(cell));
        let Some((length, term)) = self.choice(cell) else {
            return format!("At {at} there is no way to choose from: ∞.");
        };
        if term.is_none() {
            return format!("At {at} is a {seed}: {}.", length.in_words(maze));
        }
        let has_costs = maze.rules.length == Measure::Cost;
        let written = |&(offer, term): &(Amount, Option<Cell>)| match term.filter(|_| !has_costs) {
            Some(term) => {
                let between = Amount::from(maze.rules.length.between(term, cell));
                format!("{} + {between}", self.choice(term).unwrap_or_default().0)
            }
            None => offer.to_string(),
        };
        let least = match offers.len() {
            1 => written(&offers[0]),
            2..=MOST_TERMS => {
                format!("min({})", Vec::from_iter(offers.iter().map(written)).join(", "))
            }
            many => format!("the least of {many} ways"),
        };
        let own = match has_costs {
            true => format!(" + its own {}", maze.cost(cell)),
            false => String::new(),
        };
        format!("At {at}, {least}{own} = {length}.")
    }
}
