//! Where a mistake shows on the board: a cell that it spoils, or a path that it loses or invents.

use super::attempt::Attempt;
use super::catalog::*;
use super::theory::{Cause, Theory};
use crate::check::table::in_filling_order;
use crate::engine::Solver;
use crate::puzzle::{Cell, Fault, Maze, Path, Prefix};
use crate::trace::{CountTable, Direction, MAX_TRACED_CELLS};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;

/// So many of the first paths are looked at, and so many random ones.
const FIRST_PATHS: usize = 200;
const RANDOM_PATHS: usize = 50;
/// A sentence does not spell out more moves than this.
const MOST_LETTERS: usize = 40;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// The cell at which it goes wrong.
    pub cell: Option<Cell>,
    #[cfg_attr(feature = "wasm", tsify(type = "Path"))]
    pub path: Option<Path>,
    pub sentence: String,
}

impl Evidence {
    /// For a theory that explains the attempt.
    pub fn of(theory: &Theory, attempt: &Attempt) -> Option<Evidence> {
        let maze = attempt.maze;
        if maze.board.area() > MAX_TRACED_CELLS {
            return None;
        }
        let found = match &theory.cause {
            Cause::Formatting | Cause::Chatter | Cause::Ordering | Cause::Language => None,
            Cause::Holding(limit) => first_too_large(maze, Direction::FromStart, limit),
            Cause::Capping(cap, direction) => first_too_large(maze, *direction, &(*cap).into()),
            Cause::Miscounting(_) if theory.mistake == START_COST => {
                let start = *maze.starts.listed().first()?;
                let sentence = format!("the difference is the {} on the start", maze.number(start));
                Some(Evidence { cell: Some(start), path: None, sentence })
            }
            Cause::Miscounting(_) => None,
            Cause::Misreading(misreading) => {
                let misread = misreading.of(maze, attempt.question).ok()?;
                let [ours, theirs] =
                    [maze, &misread].map(|it| (it.board.rows(), it.board.columns()));
                (ours == theirs).then(|| {
                    invented(attempt, &misread, theory.mistake).or_else(|| lost(attempt, &misread))
                })?
            }
            Cause::Searching(search) if theory.mistake == NEVER_UNMARKED => {
                let found = search.run(maze);
                let is_lost = |path: &Path| !found.paths().any(|cells| cells == path.cells);
                some_paths(attempt, maze)
                    .find(is_lost)
                    .map(|path| about(maze, path, None, "is lost"))
            }
            Cause::Searching(search) => {
                let path = maze.path(search.run(maze).paths().next()?);
                Some(about(maze, path, None, "is found first, and kept"))
            }
        }?;
        let sentence = grouped(format!("With {}, {}.", theory.mistake.label, found.sentence));
        Some(Evidence { sentence, ..found })
    }
}

fn first_too_large(maze: &Maze, direction: Direction, limit: &BigUint) -> Option<Evidence> {
    let table = CountTable::new(maze, direction).ok()?;
    let ways = table.picture(u64::MAX).ways;
    in_filling_order(maze, &table).into_iter().find_map(|cell| {
        let ways = ways[maze.board.index(cell)].as_ref().filter(|&ways| ways >= limit)?;
        let (at, most) = (cell.in_words(), limit - 1_u32);
        let sentence = format!("the table first passes {most} at {at}, which has {ways} ways");
        Some(Evidence { cell: Some(cell), path: None, sentence })
    })
}

fn invented(attempt: &Attempt, misread: &Maze, mistake: Mistake) -> Option<Evidence> {
    some_paths(attempt, misread).find_map(|path| {
        let (at, fault) = first_fault(attempt.maze, &path)?;
        let (cell, reason) = (path.cells[at], |it: Fault| it.reason(attempt.maze, Cell::in_words));
        let outcome = match (cell.in_words(), fault.map(reason)) {
            (end, _) if mistake == PAST_A_WALL && matches!(fault, None | Some(Fault::NoStart)) => {
                format!("is invented by the 1 at {end}, which a wall cuts off")
            }
            (last, None) => format!("is invented, though {last} ends no path"),
            (first, Some(reason)) if at == 0 => format!("is invented, though {first} {reason}"),
            (next, Some(reason)) => format!("is invented. It cannot go to {next}: {reason}"),
        };
        Some(about(misread, path, Some(cell), &outcome))
    })
}

fn lost(attempt: &Attempt, misread: &Maze) -> Option<Evidence> {
    some_paths(attempt, attempt.maze).find_map(|path| {
        let (at, _) = first_fault(misread, &path)?;
        let (cell, last) =
            (path.cells[at], attempt.maze.path(path.cells[at.max(1) - 1..=at].into()));
        let outcome = match at {
            0 => "is lost at its start".into(),
            _ => format!("is lost at its move `{}`, to {}", last.moves, cell.in_words()),
        };
        Some(about(attempt.maze, path, Some(cell), &outcome))
    })
}

/// The place of the first cell that the maze does not allow, and why, or of a last that ends no path.
fn first_fault(maze: &Maze, path: &Path) -> Option<(usize, Option<Fault>)> {
    let mut prefix = Prefix::new(maze);
    let refused = |(at, &cell)| Some((at, Some(prefix.push(Some(cell)).err()?)));
    let refused = path.cells.iter().enumerate().find_map(refused);
    refused.or_else(|| prefix.shortfall().map(|_| (path.cells.len() - 1, None)))
}

/// None, if they would be much work to find.
fn some_paths(attempt: &Attempt, maze: &Maze) -> impl Iterator<Item = Path> + use<> {
    let mut paths = Vec::new();
    if let Ok(solver) = attempt.budget_for(maze).and_then(|budget| Solver::new(maze, budget)) {
        if let Ok(all) = solver.enumerate(&BigUint::ZERO) {
            paths.extend(all.take(FIRST_PATHS).map_while(Result::ok));
        }
        if paths.len() == FIRST_PATHS && attempt.question.counts() {
            paths.extend(
                solver.sample(1).into_iter().flatten().take(RANDOM_PATHS).map_while(Result::ok),
            );
        }
    }
    paths.into_iter()
}

fn about(maze: &Maze, path: Path, cell: Option<Cell>, outcome: &str) -> Evidence {
    let (noun, moves) = (maze.noun(), maze.moves_of(&path.cells).count());
    let name = match path.moves.len() {
        1..=MOST_LETTERS => format!("the {noun} `{}`", path.moves),
        _ => format!("a {noun} of {}", counted(&moves, "move")),
    };
    Evidence { cell, path: Some(path), sentence: format!("{name} {outcome}") }
}
