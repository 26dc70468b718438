//! The picture at one step of a teaching algorithm, as JavaScript sees it.

use super::numbers::Whole;
use crate::puzzle::{Cell, Path};
use crate::trace::{self, BacktrackingPicture, BfsPicture, TablePicture};
use serde::Serialize;
use tsify::Tsify;

/// The whole picture at one step of an algorithm. Matrices are indexed `[row][column]`.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Step {
    Table(TableStep),
    Bfs(BfsStep),
    Backtracking(BacktrackingStep),
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
struct StepBase {
    /// Its number, from 0.
    step: u64,
    /// The number of the last step; for backtracking, only once that has been reached.
    last: Option<u64>,
    /// The lines of the pseudocode.
    code: Vec<&'static str>,
    /// The index of the line that this step carries out.
    line: usize,
    sentence: String,
    /// The cell being worked on.
    cell: Option<Cell>,
    /// The number of paths, on the last step.
    #[tsify(type = "bigint")]
    answer: Option<Whole>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "table")]
#[tsify(rename = "TableStep")]
pub struct TableStep {
    #[serde(flatten)]
    base: StepBase,
    /// Undefined on walls and on cells not filled in yet.
    #[tsify(type = "(bigint | undefined)[][]")]
    ways: Vec<Vec<Option<Whole>>>,
    /// The cells that this step sums.
    terms: Vec<Cell>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "bfs")]
#[tsify(rename = "BfsStep")]
pub struct BfsStep {
    #[serde(flatten)]
    base: StepBase,
    /// In moves; undefined on cells not reached yet.
    distances: Vec<Vec<Option<u32>>>,
    /// The shortest ways to each cell found so far.
    #[tsify(type = "bigint[][]")]
    ways: Vec<Vec<Whole>>,
    queue: Vec<Cell>,
    /// The distance of the cell last taken off the queue.
    wave: u32,
    /// The cell that this step reaches from `cell`.
    reached: Option<Cell>,
    /// The walk back so far, from the goal.
    path: Vec<Cell>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "backtracking")]
#[tsify(rename = "BacktrackingStep")]
pub struct BacktrackingStep {
    #[serde(flatten)]
    base: StepBase,
    #[tsify(type = r#""begin" | "mark" | "found" | "unfinished" | "blocked" | "marked" | "pruned"
        | "go" | "dead-end" | "unmark" | "end""#)]
    event: &'static str,
    /// The marked cells, from the start: the ones of the solution matrix.
    stack: Vec<Cell>,
    /// The cell that this step tries.
    tried: Option<Cell>,
    /// How many paths have been found.
    found: u64,
    /// The latest ten.
    #[tsify(type = "Path[]")]
    recent: Vec<Path>,
    /// The directions, in the order in which they are tried.
    order: Vec<String>,
}

impl Step {
    pub fn table(TablePicture { step, ways, terms }: TablePicture, columns: usize) -> Step {
        let ways = matrix(ways, columns, |ways| ways.map(Whole));
        Step::Table(TableStep { base: step.into(), ways, terms })
    }

    pub fn bfs(picture: BfsPicture, columns: usize) -> Step {
        let BfsPicture { step, distances, ways, queue, wave, reached, path } = picture;
        let (distances, ways) = (matrix(distances, columns, |it| it), matrix(ways, columns, Whole));
        Step::Bfs(BfsStep { base: step.into(), distances, ways, queue, wave, reached, path })
    }

    pub fn backtracking(picture: BacktrackingPicture) -> Step {
        let BacktrackingPicture { step, event, stack, tried, found, recent, order } = picture;
        let base = step.into();
        Step::Backtracking(BacktrackingStep { base, event, stack, tried, found, recent, order })
    }
}

impl From<trace::Step> for StepBase {
    fn from(trace::Step { number, last, code, line, sentence, cell, answer }: trace::Step) -> Self {
        let (code, answer) = (code.to_vec(), answer.map(Whole));
        StepBase { step: number, last, code, line, sentence, cell, answer }
    }
}

fn matrix<T: Clone, U>(cells: Vec<T>, columns: usize, convert: fn(T) -> U) -> Vec<Vec<U>> {
    cells.chunks(columns).map(|row| row.iter().cloned().map(convert).collect()).collect()
}
