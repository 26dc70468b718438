//! The pictures and sentences for a table of least lengths, filled in by dynamic programming. Each
//! cell's number is the best of those that its *terms* give: its neighbours that are already in the
//! table.

use super::amount::{Amount, tidied};
use super::checks::{check_not_walk, check_searchable};
use super::fill::{FillOrder, MOST_TERMS};
use super::pseudocode;
use super::settings::Direction;
use super::step::{StepBase, in_rows};
use crate::error::Result;
use crate::puzzle::{Cell, Maze, Measure};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    serde(tag = "name", rename = "cost-table"),
    tsify(rename = "CostTableStep")
)]
pub struct CostTablePicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// Each cell's least length, by row and column. It is `None` for walls and for cells not filled
    /// in yet, and infinite if there is no way.
    pub least: Vec<Vec<Option<f64>>>,
    /// The cells that this step chooses among.
    pub terms: Vec<Cell>,
    /// On the last step, a best path, from its goal.
    pub path: Vec<Cell>,
}

/// A cell's least length, and the term that gives it, which a seed does not need. `None` means no way.
type BestWay = Option<(Amount, Option<Cell>)>;

/// A filled table. Step n fills in the nth cell, and the last step reads off the answer.
pub struct CostTable {
    fill: FillOrder,
    /// For each cell, in reading order.
    best_ways: Vec<BestWay>,
}

impl CostTable {
    pub fn new(maze: &Maze, direction: Direction) -> Result<CostTable> {
        check_not_walk(maze, "a cost table keeps one number for each cell")?;
        check_searchable(maze, "a cost table")?;
        let fill = FillOrder::new(maze, direction, "Dijkstra")?;
        let mut table = CostTable { best_ways: vec![None; maze.board.area() as usize], fill };
        for &cell in &table.fill.order {
            let best_way = table.ways_onto(cell).into_iter().min_by_key(|&(length, _)| length);
            table.best_ways[maze.board.index(cell)] =
                best_way.map(|(length, term)| (length + Amount::cost_of(maze, cell), term));
        }
        Ok(table)
    }

    /// The cells that this cell chooses among.
    pub fn terms_of(&self, cell: Cell) -> &[Cell] {
        self.fill.terms_of(cell)
    }

    fn best_way(&self, cell: Cell) -> BestWay {
        self.best_ways[self.fill.maze.board.index(cell)]
    }

    /// The length of each way onto a cell, without the cell's own cost, and the term that it comes
    /// from.
    fn ways_onto(&self, cell: Cell) -> Vec<(Amount, Option<Cell>)> {
        let by = |&term: &Cell| {
            let between = self.fill.maze.length_between(term, cell);
            Some((self.best_way(term)?.0 + between.into(), Some(term)))
        };
        let own = self.fill.is_seed(cell).then(Default::default);
        own.into_iter().chain(self.terms_of(cell).iter().filter_map(by)).collect()
    }

    pub fn picture(&self, step: u64) -> CostTablePicture {
        let (fill, maze, last) = (&self.fill, &self.fill.maze, self.fill.last_step());
        let (number, [about, seed, end]) = (step.min(last), fill.words());
        let (mut least, mut path) = (vec![None; self.best_ways.len()], Vec::new());
        for &cell in fill.order.iter().take(number as usize) {
            let length = self.best_way(cell).map_or(f64::INFINITY, |(length, _)| length.to_f64());
            least[maze.board.index(cell)] = Some(length);
        }
        let cell = fill.cell_of(number);
        let terms = cell.map_or(Vec::new(), |cell| self.terms_of(cell).to_vec());
        let (line, sentence) = match cell {
            Some(cell) => (if terms.is_empty() { 1 } else { 4 }, self.explain(cell, seed)),
            None if number == 0 => {
                let measure = match maze.rules.length {
                    Measure::Moves => "fewest moves",
                    Measure::Distance => "least length",
                    Measure::Cost => "least cost",
                };
                (0, format!("Each cell will hold the {measure} {about}."))
            }
            None => {
                let ends = fill.ends.iter().filter_map(|&end| Some((self.best_way(end)?.0, end)));
                match ends.min_by_key(|&(length, _)| length) {
                    Some((length, first)) => {
                        path.extend(std::iter::successors(Some(first), |&at| self.best_way(at)?.1));
                        let (best, length) = (maze.best_adjective(), length.in_words(maze));
                        (
                            6,
                            format!(
                                "The answer stands on the {end}: the {best} path has {length}."
                            ),
                        )
                    }
                    None => (5, "No way joins a start to a goal: there is no path.".into()),
                }
            }
        };
        if fill.direction == Direction::ToGoal {
            path.reverse();
        }
        let (code, sentence) = (pseudocode::cost_table(maze, fill.direction), tidied(sentence));
        let step = StepBase { number, last: Some(last), code, line, sentence, cell, answer: None };
        CostTablePicture { step, least: in_rows(maze, least), terms, path }
    }

    fn explain(&self, cell: Cell, seed: &str) -> String {
        let (maze, at, ways_onto) = (&self.fill.maze, cell.in_words(), self.ways_onto(cell));
        let Some((length, term)) = self.best_way(cell) else {
            return format!("At {at} there is no way to choose from: ∞.");
        };
        if term.is_none() {
            return format!("At {at} is a {seed}: {}.", length.in_words(maze));
        }
        let has_costs = maze.rules.length == Measure::Cost;
        let written = |&(way, term): &(Amount, Option<Cell>)| match term.filter(|_| !has_costs) {
            Some(term) => {
                let between = Amount::from(maze.length_between(term, cell));
                format!("{} + {between}", self.best_way(term).unwrap_or_default().0)
            }
            None => way.to_string(),
        };
        let least = match ways_onto.len() {
            1 => written(&ways_onto[0]),
            2..=MOST_TERMS => {
                format!("min({})", Vec::from_iter(ways_onto.iter().map(written)).join(", "))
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
