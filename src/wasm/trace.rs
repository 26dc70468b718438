//! The steps of the teaching algorithms, for JavaScript.

use super::boundary::{read_maze, write, write_whole};
use super::link::read_view;
use super::options::Options;
use super::record::{Names, list, object, read_cell};
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::link::{View, ViewName};
use crate::puzzle::Maze;
use crate::trace::{Backtracking, Bfs, Direction, Step, Table};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The whole picture at one step of an algorithm. Matrices are indexed `[row][column]`. */
export type Step = TableStep | BfsStep | BacktrackingStep;
export interface StepBase {
    /** Its number, from 0. */
    step: number;
    /** The number of the last step; for backtracking, only once that has been reached. */
    last?: number;
    /** The lines of the pseudocode, and the index of the one that this step carries out. */
    code: string[];
    line: number;
    sentence: string;
    /** The cell being worked on. */
    cell?: Cell;
    /** The number of paths, on the last step. */
    answer?: bigint;
}
export interface TableStep extends StepBase {
    name: "table";
    /** Undefined on walls and on cells not filled in yet. */
    ways: (bigint | undefined)[][];
    /** The cells that this step sums. */
    terms: Cell[];
}
export interface BfsStep extends StepBase {
    name: "bfs";
    /** In moves; undefined on cells not reached yet. */
    distances: (number | undefined)[][];
    /** The shortest ways to each cell found so far. */
    ways: bigint[][];
    queue: Cell[];
    /** The distance of the cell last taken off the queue. */
    wave: number;
    /** The cell that this step reaches from `cell`. */
    reached?: Cell;
    /** The walk back so far, from the goal. */
    path: Cell[];
}
export interface BacktrackingStep extends StepBase {
    name: "backtracking";
    event: "begin" | "mark" | "found" | "unfinished" | "blocked" | "marked" | "pruned" | "go"
        | "dead-end" | "unmark" | "end";
    /** The marked cells, from the start: the ones of the solution matrix. */
    stack: Cell[];
    /** The cell that this step tries. */
    tried?: Cell;
    /** How many paths have been found, and the latest ten. */
    found: number;
    recent: Path[];
    /** The directions, in the order in which they are tried. */
    order: string[];
}
export interface CompareOptions extends Options {
    /** The most steps to follow a search for; a million unless given. */
    limit?: number;
}
/** Steps to the end. A search past the limit, or a table that does not apply, is left out. */
export interface StepCounts {
    plain?: number;
    pruned?: number;
    table?: number;
}
"#;

pub const DIRECTIONS: &Names<Direction> =
    &[("from-start", Direction::FromStart), ("to-goal", Direction::ToGoal)];

const STEPS_TO_COMPARE: u64 = 1_000_000;

enum Player {
    Table(Table),
    Bfs(Bfs),
    Backtracking(Backtracking),
}

thread_local! {
    /// The player last used, so that the next step of the same run costs only that step.
    static LATEST: Cell<Option<(Maze, View, Player)>> = const { Cell::new(None) };
}

/// The whole picture at step `view.step` of the algorithm `view.name`, or at its last step.
#[wasm_bindgen(js_name = stepAt, unchecked_return_type = "Step")]
pub fn step_at(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: Option<js_sys::Object>,
) -> Result<JsValue> {
    let (maze, mut view) = (read_maze(puzzle)?, read_view(view)?);
    let (step, options) = (view.step.take().unwrap_or(0), Options::read(options, &[])?);
    let mut player = match LATEST.take() {
        Some(latest) if latest.0 == maze && latest.1 == view => latest.2,
        _ => Player::new(&maze, &view)?,
    };
    let picture = options.run(|budget| Ok(player.picture(&maze, step, budget)));
    LATEST.set(Some((maze, view, player)));
    picture
}

/// The cells that one cell of the table sums.
#[wasm_bindgen(js_name = tableTerms, unchecked_return_type = "Cell[]")]
pub fn table_terms(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue,
) -> Result<JsValue> {
    let table = Table::new(&read_maze(puzzle)?, read_view(view)?.direction.unwrap_or_default())?;
    Ok(write(&table.terms_of(read_cell("the cell", cell)?).to_vec()))
}

/// The steps that backtracking takes with and without pruning, and that the table takes.
/// The order of the directions makes no difference.
#[wasm_bindgen(js_name = compareSteps, unchecked_return_type = "StepCounts")]
pub fn compare_steps(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CompareOptions")] options: Option<
        js_sys::Object,
    >,
) -> Result<JsValue> {
    let (maze, options) = (read_maze(puzzle)?, Options::read(options, &["limit"])?);
    let limit = options.limit("limit")?.unwrap_or(STEPS_TO_COMPARE);
    let search = |pruning| {
        let mut search = Backtracking::new(&maze, None, pruning)?;
        options.run(|budget| Ok(search.picture(limit, budget.open_ended()).step.last))
    };
    let table = Table::new(&maze, Direction::FromStart).ok().map(|table| table.last_step());
    let counts = [("plain", search(false)?), ("pruned", search(true)?), ("table", table)];
    Ok(object(&counts.map(|(key, steps)| (key, steps.map(|steps| steps as f64).into()))))
}

impl Player {
    fn new(maze: &Maze, view: &View) -> Result<Player> {
        match view.name {
            ViewName::Table => {
                Table::new(maze, view.direction.unwrap_or_default()).map(Player::Table)
            }
            ViewName::Bfs => Bfs::new(maze).map(Player::Bfs),
            ViewName::Backtracking => {
                let pruning = view.pruning.unwrap_or(false);
                Backtracking::new(maze, view.order.as_deref(), pruning).map(Player::Backtracking)
            }
            _ => Err(bad_input!("name: only table, bfs and backtracking have steps")),
        }
    }

    fn picture(&mut self, maze: &Maze, step: u64, budget: Budget) -> JsValue {
        let matrix = |value: &dyn Fn(usize) -> JsValue| {
            let (rows, columns) = (maze.board.rows() as usize, maze.board.columns() as usize);
            list((0..rows).map(|row| list((row * columns..(row + 1) * columns).map(value))))
        };
        match self {
            Player::Table(table) => {
                let picture = table.picture(step);
                let ways = matrix(&|at| picture.ways[at].as_ref().map(write_whole).into());
                write_step(
                    "table",
                    picture.step,
                    &[("ways", ways), ("terms", write(&picture.terms))],
                )
            }
            Player::Bfs(search) => {
                let picture = search.picture(step);
                let own = [
                    ("distances", matrix(&|at| picture.distances[at].into())),
                    ("ways", matrix(&|at| write_whole(&picture.ways[at]).into())),
                    ("queue", write(&picture.queue)),
                    ("wave", picture.wave.into()),
                    ("reached", write(&picture.reached)),
                    ("path", write(&picture.path)),
                ];
                write_step("bfs", picture.step, &own)
            }
            Player::Backtracking(search) => {
                let picture = search.picture(step, budget);
                let own = [
                    ("event", picture.event.into()),
                    ("stack", write(&picture.stack)),
                    ("tried", write(&picture.tried)),
                    ("found", (picture.found as f64).into()),
                    ("recent", list(picture.recent.iter().map(write))),
                    ("order", list(picture.order)),
                ];
                write_step("backtracking", picture.step, &own)
            }
        }
    }
}

fn write_step(name: &str, step: Step, own: &[(&str, JsValue)]) -> JsValue {
    let common = [
        ("name", name.into()),
        ("step", (step.number as f64).into()),
        ("last", step.last.map(|last| last as f64).into()),
        ("code", list(step.code.iter().copied())),
        ("line", step.line.into()),
        ("sentence", step.sentence.into()),
        ("cell", write(&step.cell)),
        ("answer", step.answer.as_ref().map(write_whole).into()),
    ];
    object(&[&common, own].concat())
}
