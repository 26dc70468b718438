//! The pictures and sentences for backtracking, with or without pruning and a memo.
//!
//! A search can have billions of steps, so it runs only as far as the step asked for.
//! `backtracker.rs` takes the steps, and `tape.rs` makes it cheap to go back.

use super::backtracker::BacktrackEvent::*;
use super::backtracker::{BacktrackState, CallFrame, StepwiseBacktracker};
use super::checks::{check_has_ends, check_not_walk, check_size, search_for};
use super::count_table::{CountTable, CountTablePicture};
use super::pseudocode;
use super::settings::Direction;
use super::step::{StepBase, in_rows, letters};
use super::tape::Tape;
use crate::engine::Budget;
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Fault, Maze, Moves, Offset, Path, Paths, Shortfall};
use crate::wording::{counted, grouped, listed};
use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "name", rename = "backtracking"),
    tsify(rename = "BacktrackingStep")
)]
pub struct BacktrackingPicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// What the step does.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = r#""begin" | "mark" | "found" | "unfinished" | "blocked"
        | "marked" | "pruned" | "go" | "dead-end" | "unmark" | "recall" | "end""#)
    )]
    pub event: &'static str,
    /// The marked cells, from the start. They are the 1s of a textbook's solution matrix.
    pub stack: Vec<Cell>,
    /// The cell that this step tries.
    pub tried: Option<Cell>,
    /// How many paths have been found so far.
    pub found: u64,
    /// The latest few of them.
    #[cfg_attr(feature = "wasm", tsify(type = "Path[]"))]
    pub recent: Vec<Path>,
    /// The directions, in the order in which they are tried.
    pub order: Vec<String>,
    /// How many calls have been made.
    pub calls: u64,
    /// The open calls and the latest that have returned, in the order in which they were made.
    pub tree: Vec<Call>,
    /// The memo's number of ways for each cell, by row and column. It is empty if there is no memo.
    #[cfg_attr(
        feature = "wasm",
        serde(with = "crate::wasm::bigint"),
        tsify(type = "(bigint | undefined)[][]")
    )]
    pub memo: Vec<Vec<Option<BigUint>>>,
}

/// A node of the recursion tree. Its parent is the nearest earlier call of less depth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
pub struct Call {
    pub cell: Cell,
    pub depth: u32,
    /// The number of paths found within the call, once it has returned.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
    pub paths: Option<BigUint>,
    /// Whether the call was answered from the memo.
    pub recalled: bool,
}

pub struct Backtracking {
    search: StepwiseBacktracker,
    tape: Tape<BacktrackState>,
    /// The finished memo, which is the table of ways to the goal. With this at hand, each of the
    /// many saved states needs to record only which cells are in the memo so far.
    memo: Option<CountTablePicture>,
}

impl Backtracking {
    /// `order` names each of the maze's directions once, such as `R`, `D`, `L` and `U`.
    pub fn new(maze: &Maze, order: Option<&[String]>, pruning: bool) -> Result<Backtracking> {
        check_size(maze)?;
        check_not_walk(maze, "backtracking never lands on a marked cell")?;
        check_has_ends(maze, "backtracking")?;
        if maze.rules.paths == Paths::Shortest {
            return Err(bad_input!(
                "backtracking walks every path, not just the shortest; try {}",
                if maze.has_demands() { "all paths" } else { search_for(maze) }
            ));
        }
        let mut maze = maze.clone();
        if let Some(order) = order {
            maze.rules.moves = Moves::List(reorder(&maze, order)?);
        }
        let search = StepwiseBacktracker::new(maze, pruning);
        Ok(Backtracking { tape: Tape::new(search.begin()), search, memo: None })
    }

    /// Gives a memo to a search that has not begun. This is refused if the ways on from a cell could
    /// depend on the way to it.
    pub fn memoised(mut self) -> Result<Backtracking> {
        let table = CountTable::new(&self.search.maze, Direction::ToGoal).or(Err(bad_input!(
            "a memo needs what a table needs: moves that never lead back, and no rule about the whole \
             path. Otherwise the ways on from a cell can depend on the way to it, and a memo is unsound"
        )))?;
        self.search.memoises = true;
        self.memo = Some(table.picture(table.last_step()));
        Ok(self)
    }

    pub fn picture(&mut self, step: u64, budget: Budget) -> BacktrackingPicture {
        let search = &self.search;
        let (number, state) = self.tape.seek(step, |state| search.advance(state), budget);
        let (maze, top) = (&search.maze, state.stack.last().copied());
        let (cell, tried) = match state.event {
            Unmark(cell) | Recall(cell) => (Some(cell), None),
            Blocked(by) => (top, top.and_then(|top| maze.board.shift(top, by, 1))),
            AlreadyMarked(next) | Barred(next, _) | Pruned(next) | Go(next) => (top, Some(next)),
            _ => (top, None),
        };
        let memo = self.memo.as_ref();
        let (event, line, sentence) = self.describe(&state, cell.unwrap_or_default());
        let code = match memo {
            Some(_) => pseudocode::memoised(maze),
            None => pseudocode::backtracking(maze),
        };
        let sentence = grouped(sentence);
        let answer = (state.event == End).then(|| self.total(&state));
        let held = memo.iter().flat_map(|memo| memo.ways.iter().flatten().zip(&state.known));
        let held = held.map(|(ways, &is_known)| ways.clone().filter(|_| is_known)).collect();
        BacktrackingPicture {
            step: StepBase { number, last: self.tape.last, code, line, sentence, cell, answer },
            event,
            tried,
            found: state.found,
            recent: state.recent.iter().map(|cells| maze.path(cells.to_vec())).collect(),
            order: directions(maze),
            calls: state.calls,
            tree: self.tree(&state),
            memo: in_rows(maze, held),
            stack: state.stack,
        }
    }

    fn memo_of(&self, cell: Cell) -> Option<&BigUint> {
        self.memo.as_ref()?.ways[cell.row as usize][cell.column as usize].as_ref()
    }

    /// The answer, once the search is over.
    fn total(&self, state: &BacktrackState) -> BigUint {
        self.memo.as_ref().and_then(|memo| memo.step.answer.clone()).unwrap_or(state.found.into())
    }

    fn tree(&self, state: &BacktrackState) -> Vec<Call> {
        let call = |frame: &CallFrame, paths| {
            let CallFrame { number, cell, depth, is_recalled: recalled, .. } = *frame;
            (number, Call { cell, depth, paths, recalled })
        };
        let paths = |it: &CallFrame| self.memo_of(it.cell).cloned().unwrap_or(it.found.into());
        let mut calls = Vec::from_iter(state.open.iter().map(|it| call(&it.frame, None)));
        calls.extend(state.returned.iter().map(|frame| call(frame, Some(paths(frame)))));
        calls.sort_by_cached_key(|&(number, _)| number);
        calls.into_iter().map(|(_, call)| call).collect()
    }

    /// The event's name, its line of the pseudocode, and a sentence about it.
    fn describe(&self, state: &BacktrackState, cell: Cell) -> (&'static str, usize, String) {
        let (search, maze, here) = (&self.search, &self.search.maze, cell.in_words());
        let ways = self.memo_of(cell).map(|ways| counted(ways, "way")).unwrap_or_default();
        let trying = |next: Cell, outcome: &str| match maze.board.are_linked(cell, next) {
            _ if maze.hops_from(cell) => format!("Go on to the next pair: {outcome}."),
            true => format!("Try the portal to {}: {outcome}.", next.in_words()),
            false => format!("Try {}: {outcome}.", maze.path(vec![cell, next]).moves),
        };
        let arrival = if maze.has_pairs() { "Every pair is joined" } else { "This is a goal" };
        match state.event {
            Begin if search.memoises => {
                ("begin", 8, "The memo is empty. Ask for the ways from the start.".into())
            }
            Mark if search.memoises => {
                ("mark", 1, format!("The memo does not have {here}, so work it out."))
            }
            Recall(_) => {
                ("recall", 1, format!("The memo has {here}: {ways}, with no need to explore."))
            }
            Found if search.memoises => ("found", 2, "This is a goal, which is 1 way.".into()),
            Unmark(_) if search.memoises => {
                ("unmark", 7, format!("Write {ways} in the memo for {here}, and go back."))
            }
            Begin if maze.has_pairs() => {
                ("begin", 8, "No cell is marked yet. Explore from the first cell of pair 1.".into())
            }
            Begin => ("begin", 8, "No cell is marked yet. Explore from the start.".into()),
            Mark => ("mark", 1, format!("Mark {here}.")),
            Found => {
                ("found", 2, format!("{arrival}: record {} number {}.", maze.noun(), state.found))
            }
            Unfinished(shortfall) => {
                let why = match shortfall {
                    Shortfall::Misses(cells) if maze.rules.paths.covers() => {
                        format!("{} uncovered", counted(&cells, "cell"))
                    }
                    Shortfall::Misses(cells) => {
                        format!("{} still to land on", counted(&cells, "cell"))
                    }
                    Shortfall::TooShort(moves) => format!("{} too few", counted(&moves, "move")),
                    _ => "an even number of cells, on which two walkers cannot meet".into(),
                };
                ("unfinished", 2, format!("{arrival}, but with {why}."))
            }
            Blocked(by) => {
                let why = maze.why_blocked(cell, by);
                ("blocked", 4, format!("Try {}: {why}.", letters(maze, by)))
            }
            AlreadyMarked(next) => ("marked", 4, trying(next, "that cell is already marked")),
            Barred(next, breach) => {
                ("blocked", 4, trying(next, &Fault::Breach(breach).reason(maze, Cell::in_words)))
            }
            Pruned(next) if search.demands.required > 0 => {
                ("pruned", 5, trying(next, "some cell would be cut off, so skip it"))
            }
            Pruned(next) => {
                ("pruned", 5, trying(next, "no goal can be reached from there, so skip it"))
            }
            Go(next) => ("go", 6, trying(next, "that cell is free, so explore it")),
            DeadEnd => ("dead-end", 3, format!("Dead end: no move leads on from {here}.")),
            Unmark(_) => ("unmark", 7, format!("Unmark {here}, and go back.")),
            End => {
                let paths = counted(&self.total(state), maze.noun());
                ("end", 9, format!("Everything has been tried: {paths}."))
            }
        }
    }
}

fn directions(maze: &Maze) -> Vec<String> {
    maze.rules.moves.offsets().iter().map(|&by| letters(maze, by)).collect()
}

/// The maze's offsets, in the order in which `order` names them.
fn reorder(maze: &Maze, order: &[String]) -> Result<Vec<Offset>> {
    let names = directions(maze);
    let mut left: Vec<_> = names.iter().zip(maze.rules.moves.offsets()).collect();
    let take = |wanted: &String| {
        let place = left.iter().position(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(*left.remove(place).1)
    };
    let offsets: Option<Vec<_>> = order.iter().map(take).collect();
    offsets
        .filter(|_| left.is_empty())
        .ok_or_else(|| bad_input!("order: expected {}, each once", listed(&names)))
}
