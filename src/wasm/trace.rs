//! The JavaScript functions that show the teaching algorithms step by step.

use super::boundary::{read, read_maze, read_value, write, write_with_gaps};
use super::numbers::Limit;
use super::options::{Options, options, read_options};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{View, ViewName};
use crate::puzzle::{Cell, Maze, Puzzle};
use crate::trace::{
    Backtracking, Bfs, Comparison, CostTable, CountTable, Direction, Flood, Search, Strategy,
};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const STEPS_TO_COMPARE: u64 = 1_000_000;

#[wasm_bindgen(typescript_custom_section)]
const STEP: &str = "
/** The whole picture at one step of an algorithm. Matrices are indexed `[row][column]`. */
export type Step = TableStep | BfsStep | BacktrackingStep | CostTableStep | SearchStep | CompareStep | FloodStep;";

/// One algorithm, set up on one maze. It can give the picture at any of its steps.
enum Player {
    Table(CountTable),
    Bfs(Bfs),
    Backtracking(Backtracking),
    CostTable(CostTable),
    Search(Search),
    Compare(Box<Comparison>),
    Flood(Flood),
}

thread_local! {
    /// The player last used, kept so that asking for the next step does not start the run again.
    static LATEST: RefCell<Option<(Maze, View, Player)>> = const { RefCell::new(None) };
}

/// The whole picture at step `view.step` of the algorithm `view.name`, or at its last step.
#[wasm_bindgen(js_name = stepAt, unchecked_return_type = "Step")]
pub fn step_at(
    puzzle: Ts<Puzzle>,
    view: Ts<View>,
    options: Option<Ts<Options>>,
) -> Result<JsValue> {
    let (maze, mut view) = (read_maze(puzzle)?, read("view", view)?);
    let (step, options) = (view.step.take().unwrap_or(0), read_options(options)?);
    let mut player = match LATEST.take() {
        Some(latest) if latest.0 == maze && latest.1 == view => latest.2,
        _ => Player::new(&maze, &view)?,
    };
    let picture = options.run(|budget| player.picture(step, budget));
    LATEST.set(Some((maze, view, player)));
    Ok(picture)
}

/// The cells whose numbers a table adds up, or takes the least of, to fill in `cell`.
#[wasm_bindgen(js_name = tableTerms)]
pub fn table_terms(puzzle: Ts<Puzzle>, view: Ts<View>, cell: Ts<Cell>) -> Result<Vec<Ts<Cell>>> {
    let (maze, view) = (read_maze(puzzle)?, read("view", view)?);
    let (direction, cell) = (view.direction.unwrap_or_default(), read_value("the cell", cell)?);
    let written = |terms: &[Cell]| terms.iter().map(write).collect();
    Ok(match view.name {
        ViewName::CostTable => written(CostTable::new(&maze, direction)?.terms_of(cell)),
        _ => written(CountTable::new(&maze, direction)?.terms_of(cell)),
    })
}

options! {
    pub struct CompareOptions {
        /// Give up on a search after this many steps. The default is a million.
        #[tsify(type = "number")]
        limit: Option<Limit>,
    }
}

/// How many steps each method takes. One that is over the limit, or does not apply, is left out.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct StepCounts {
    plain: Option<u64>,
    pruned: Option<u64>,
    table: Option<u64>,
}

/// The steps that backtracking takes with and without pruning, and that the table takes.
/// The order of the directions makes no difference.
#[wasm_bindgen(js_name = compareSteps)]
pub fn compare_steps(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<CompareOptions>>,
) -> Result<Ts<StepCounts>> {
    let (maze, options) = (read_maze(puzzle)?, read_options(options)?);
    let limit = options.limit.map_or(STEPS_TO_COMPARE, |limit| limit.0);
    let search = |pruning| -> Result<_> {
        let mut search = Backtracking::new(&maze, None, pruning)?;
        Ok(options.run(|budget| search.picture(limit, budget.open_ended()).step.last))
    };
    let table = CountTable::new(&maze, Direction::FromStart).ok().map(|table| table.last_step());
    Ok(write(&StepCounts { plain: search(false)?, pruned: search(true)?, table }))
}

impl Player {
    fn new(maze: &Maze, view: &View) -> Result<Player> {
        let direction = view.direction.unwrap_or_default();
        let search =
            |strategy| Search::new(maze, strategy, view.heuristic, view.weight).map(Player::Search);
        match view.name {
            ViewName::Table => CountTable::new(maze, direction).map(Player::Table),
            ViewName::CostTable => CostTable::new(maze, direction).map(Player::CostTable),
            ViewName::Backtracking => {
                let plain =
                    Backtracking::new(maze, view.order.as_deref(), view.pruning == Some(true))?;
                let search = if view.memo == Some(true) { plain.memoised()? } else { plain };
                Ok(Player::Backtracking(search))
            }
            ViewName::Bfs => {
                Bfs::new(maze, view.ways != Some(false), view.marks.unwrap_or_default())
                    .map(Player::Bfs)
            }
            ViewName::Flood => Flood::new(maze).map(Player::Flood),
            ViewName::Dfs => search(Strategy::Dfs),
            ViewName::Dijkstra => search(Strategy::Dijkstra),
            ViewName::Greedy => search(Strategy::Greedy),
            ViewName::Astar => search(Strategy::Astar),
            ViewName::Compare => {
                let first = view.first.unwrap_or(Strategy::Dijkstra);
                let second = view.second.unwrap_or(Strategy::Astar);
                let sides = [
                    Search::new(maze, first, view.heuristic, view.weight)?,
                    Search::new(maze, second, view.second_heuristic, view.second_weight)?,
                ];
                Ok(Player::Compare(Box::new(Comparison { sides })))
            }
            ViewName::Paths | ViewName::Heat | ViewName::Lengths | ViewName::Check => {
                Err(bad_input!("name: paths, heat, lengths and check have no steps"))
            }
        }
    }

    fn picture(&mut self, step: u64, budget: Budget) -> JsValue {
        match self {
            Player::Table(table) => write_with_gaps(&table.picture(step)).into(),
            Player::Bfs(search) => write_with_gaps(&search.picture(step)).into(),
            Player::Backtracking(search) => write_with_gaps(&search.picture(step, budget)).into(),
            Player::CostTable(table) => write_with_gaps(&table.picture(step)).into(),
            Player::Search(search) => write_with_gaps(&search.picture(step)).into(),
            Player::Flood(flood) => write_with_gaps(&flood.picture(step)).into(),
            Player::Compare(both) => write_with_gaps(&both.picture(step)).into(),
        }
    }
}
