//! The picture at one step of a teaching algorithm, as JavaScript sees it.

use super::bigint::JsBigUint;
use crate::puzzle::{Cell, Path};
use crate::trace::{
    self, BacktrackingPicture, BfsPicture, ComparisonPicture, CostTablePicture, CountTablePicture,
    Guide, Heuristic, SearchPicture, Strategy,
};
use serde::Serialize;
use tsify::Tsify;

/// The whole picture at one step of an algorithm. Matrices are indexed `[row][column]`.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Step {
    Table(TableStep),
    Bfs(BfsStep),
    Backtracking(BacktrackingStep),
    CostTable(CostTableStep),
    Search(SearchStep),
    Compare(CompareStep),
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
    /// The number of paths, on the last step of an algorithm that counts them.
    #[tsify(type = "bigint")]
    answer: Option<JsBigUint>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "table")]
#[tsify(rename = "TableStep")]
pub struct TableStep {
    #[serde(flatten)]
    base: StepBase,
    /// Undefined on walls and on cells not filled in yet.
    #[tsify(type = "(bigint | undefined)[][]")]
    ways: Vec<Vec<Option<JsBigUint>>>,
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
    /// The shortest ways to each cell found so far. It has no rows unless they are counted.
    #[tsify(type = "bigint[][]")]
    ways: Vec<Vec<JsBigUint>>,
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
        | "go" | "dead-end" | "unmark" | "recall" | "end""#)]
    event: &'static str,
    /// The marked cells, from the start: the ones of the solution matrix.
    stack: Vec<Cell>,
    /// The cell that this step tries.
    tried: Option<Cell>,
    /// How many paths have been walked to their end.
    found: u64,
    /// The latest ten.
    #[tsify(type = "Path[]")]
    recent: Vec<Path>,
    /// The directions, in the order in which they are tried.
    order: Vec<String>,
    /// How many calls have been made.
    calls: u64,
    /// The open calls and the latest 200 that have returned, in the order in which they were made.
    tree: Vec<Call>,
    /// The ways that the memo holds. It has no rows unless memoising.
    #[tsify(type = "(bigint | undefined)[][]")]
    memo: Vec<Vec<Option<JsBigUint>>>,
}

/// A node of the recursion tree. Its parent is the nearest call before it that is less deep.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
struct Call {
    cell: Cell,
    depth: u32,
    /// The paths that it accounts for, once it has returned.
    #[tsify(type = "bigint")]
    paths: Option<JsBigUint>,
    /// The memo answered it.
    recalled: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "cost-table")]
#[tsify(rename = "CostTableStep")]
pub struct CostTableStep {
    #[serde(flatten)]
    base: StepBase,
    /// Undefined on walls and on cells not filled in yet, and infinite where there is no way.
    least: Vec<Vec<Option<f64>>>,
    /// The cells that this step chooses among.
    terms: Vec<Cell>,
    /// On the last step, a best path, from its goal.
    path: Vec<Cell>,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Tsify)]
pub struct SearchStep {
    #[tsify(type = r#"Exclude<Strategy, "bfs">"#)]
    name: Strategy,
    #[serde(flatten)]
    base: StepBase,
    /// The length of the way found to each cell; undefined on cells not reached yet.
    g: Vec<Vec<Option<f64>>>,
    /// The guess at the rest, on those cells, for greedy search and A*.
    h: Vec<Vec<Option<f64>>>,
    /// What the frontier ranks those cells by, unless it is a queue or a stack.
    f: Vec<Vec<Option<f64>>>,
    /// The next cell to be taken comes first.
    frontier: Vec<Cell>,
    /// How many times a cell has been taken.
    explored: u64,
    /// The cell that this step reaches from `cell`.
    reached: Option<Cell>,
    /// The walk back so far, from the goal.
    path: Vec<Cell>,
    /// On the last step, the length of the path found.
    length: Option<f64>,
    /// With that, whether no path has less.
    optimal: Option<bool>,
    /// The heuristic in use.
    heuristic: Option<Heuristic>,
    /// Those that suit the moves, where one is in use.
    heuristics: Vec<Heuristic>,
    /// The first cell on which the weighted guess is more than the least length to a goal.
    overestimated: Option<Cell>,
    /// What the heuristic means for the path found.
    remark: Option<String>,
}

/// At step n each search has explored n cells, or is done. Only the sides have pseudocode.
#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename = "compare")]
#[tsify(rename = "CompareStep")]
pub struct CompareStep {
    #[serde(flatten)]
    base: StepBase,
    #[tsify(type = r#"(Omit<SearchStep, "name"> & { name: Strategy })[]"#)]
    sides: Vec<SearchStep>,
}

impl Step {
    pub fn table(
        CountTablePicture { step, ways, terms }: CountTablePicture,
        columns: usize,
    ) -> Step {
        let ways = matrix(ways, columns, |ways| ways.map(JsBigUint));
        Step::Table(TableStep { base: step.into(), ways, terms })
    }

    pub fn bfs(picture: BfsPicture, columns: usize) -> Step {
        let BfsPicture { step, distances, ways, queue, wave, reached, path } = picture;
        let (distances, ways) =
            (matrix(distances, columns, |it| it), matrix(ways, columns, JsBigUint));
        Step::Bfs(BfsStep { base: step.into(), distances, ways, queue, wave, reached, path })
    }

    pub fn backtracking(picture: BacktrackingPicture, columns: usize) -> Step {
        let call = |trace::Call { cell, depth, paths, recalled }| Call {
            cell,
            depth,
            paths: paths.map(JsBigUint),
            recalled,
        };
        Step::Backtracking(BacktrackingStep {
            base: picture.step.into(),
            event: picture.event,
            stack: picture.stack,
            tried: picture.tried,
            found: picture.found,
            recent: picture.recent,
            order: picture.order,
            calls: picture.calls,
            tree: picture.tree.into_iter().map(call).collect(),
            memo: matrix(picture.memo, columns, |ways| ways.map(JsBigUint)),
        })
    }

    pub fn cost_table(picture: CostTablePicture, columns: usize) -> Step {
        let CostTablePicture { step, least, terms, path } = picture;
        let least = matrix(least, columns, |it| it);
        Step::CostTable(CostTableStep { base: step.into(), least, terms, path })
    }

    pub fn compare(
        ComparisonPicture { step, sides: [a, b] }: ComparisonPicture,
        columns: usize,
    ) -> Step {
        let sides = vec![SearchStep::new(a, columns), SearchStep::new(b, columns)];
        Step::Compare(CompareStep { base: step.into(), sides })
    }
}

impl SearchStep {
    pub fn new(picture: SearchPicture, columns: usize) -> SearchStep {
        let (guide, rows) = (picture.guide.as_ref(), |cells| matrix(cells, columns, |it| it));
        SearchStep {
            name: picture.strategy,
            base: picture.step.into(),
            g: rows(picture.g),
            h: rows(picture.h),
            f: rows(picture.f),
            frontier: picture.frontier,
            explored: picture.explored,
            reached: picture.reached,
            path: picture.path,
            length: picture.length,
            optimal: picture.optimal,
            heuristic: guide.map(|guide| guide.heuristic),
            heuristics: guide.map_or(Vec::new(), |guide| guide.suited.to_vec()),
            overestimated: guide.and_then(|guide| guide.overestimated),
            remark: picture.guide.map(|Guide { remark, .. }| remark),
        }
    }
}

impl From<trace::Step> for StepBase {
    fn from(trace::Step { number, last, code, line, sentence, cell, answer }: trace::Step) -> Self {
        let (code, answer) = (code.to_vec(), answer.map(JsBigUint));
        StepBase { step: number, last, code, line, sentence, cell, answer }
    }
}

fn matrix<T: Clone, U>(cells: Vec<T>, columns: usize, convert: fn(T) -> U) -> Vec<Vec<U>> {
    cells.chunks(columns).map(|row| row.iter().cloned().map(convert).collect()).collect()
}
