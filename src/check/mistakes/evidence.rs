//! Shows a mistake on the board: a cell whose number it gets wrong, a real path that it loses, or
//! an illegal path that it invents.

use super::catalog::*;
use super::response::Response;
use super::theory::{Behaviour, Theory};
use crate::check::filled_table::FilledTable;
use crate::engine::Solver;
use crate::puzzle::{Cell, Fault, Maze, Path, Paths, Prefix};
use crate::trace::{Direction, MAX_TRACED_CELLS};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;
use std::iter::once_with;

/// To find a lost or an invented path, this many of the first paths and of random ones are tried.
const FIRST_PATHS: usize = 200;
const RANDOM_PATHS: usize = 50;
/// A sentence does not spell out a path with more letters than this.
const MAX_LETTERS: usize = 40;

/// A cell or a path that shows a mistake.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// The cell at which the program goes wrong.
    pub cell: Option<Cell>,
    #[cfg_attr(feature = "wasm", tsify(type = "Path"))]
    pub path: Option<Path>,
    pub sentence: String,
}

impl Evidence {
    /// The evidence for a theory that explains the response, if there is anything to show.
    pub fn of(theory: &Theory, response: &Response) -> Option<Evidence> {
        let maze = Some(response.maze).filter(|it| it.board.area() <= MAX_TRACED_CELLS)?;
        let found = match &theory.behaviour {
            Behaviour::Overflows(limit) => first_too_large(maze, Direction::FromStart, limit)?,
            Behaviour::StopsAtCap(cap, direction) => first_too_large(maze, *direction, cap)?,
            Behaviour::AnswersAs(_) if theory.mistake == START_COST => {
                let start = *maze.starts.listed().first()?;
                let sentence = format!("the difference is the {} on the start", maze.number(start));
                Evidence { cell: Some(start), path: None, sentence }
            }
            Behaviour::Misreads(misreading) => {
                let misread = misreading.apply(maze, response.question).ok();
                let misread = misread.filter(|misread| misread.size() == maze.size())?;
                invented(response, &misread, theory.mistake).or_else(|| lost(response, &misread))?
            }
            Behaviour::Searches(search) if theory.mistake == NEVER_UNMARKED => {
                let tree = search.run(response);
                let is_lost = |path: &Path| !tree.paths().any(|cells| cells == path.cells);
                about_path(maze, some_paths(response, maze).find(is_lost)?, None, "is lost")
            }
            Behaviour::Searches(search) => {
                let tree = search.run(response);
                let length = |cells: &Vec<Cell>| maze.length_of(cells);
                let path = maze.path(match response.question.asks_for_longest() {
                    true => tree.paths().max_by_key(length)?,
                    false => tree.paths().next()?,
                });
                about_path(maze, path, None, "is found first, and kept")
            }
            Behaviour::Forgets(search) => {
                let run = search.explanation(response)?;
                let shortest = maze.with_paths(Paths::Shortest);
                let path = some_paths(response, &shortest).next()?;
                let (cell, difference) = search.shut_out(&run, maze, &path.cells)?;
                let at = cell.in_words();
                let outcome =
                    format!("is lost at {at}, which the search has already reached {difference}");
                about_path(maze, path, Some(cell), &outcome)
            }
            _ => return None,
        };
        let sentence = grouped(format!("With {}, {}.", theory.mistake.label, found.sentence));
        Some(Evidence { sentence, ..found })
    }
}

fn first_too_large(maze: &Maze, direction: Direction, limit: &BigUint) -> Option<Evidence> {
    let FilledTable { order, ways, .. } = FilledTable::new(maze, direction).ok()?;
    let cell = order.into_iter().find(|&cell| ways[maze.board.index(cell)] >= *limit)?;
    let (at, most, ways) = (cell.in_words(), limit - 1_u32, &ways[maze.board.index(cell)]);
    let sentence = format!("the table first passes {most} at {at}, which has {ways} ways");
    Some(Evidence { cell: Some(cell), path: None, sentence })
}

/// A path of the misread maze that the real maze does not allow.
fn invented(response: &Response, misread: &Maze, mistake: Mistake) -> Option<Evidence> {
    // With fewer moves, every path is still a real one.
    if mistake == DIRECTION_LEFT_OUT {
        return None;
    }
    some_paths(response, misread).find_map(|path| {
        let (at, fault) = first_fault(response.maze, &path)?;
        let (cell, reason) = (path.cells[at], |it: Fault| it.reason(response.maze, Cell::in_words));
        let outcome = match (cell.in_words(), fault.map(reason)) {
            (end, _) if mistake == PAST_A_WALL && matches!(fault, None | Some(Fault::NoStart)) => {
                format!("is wrongly counted: {end} gets a 1, although a wall cuts it off")
            }
            (last, None) => format!("is wrongly counted, since {last} ends no path"),
            (first, Some(reason)) if at == 0 || response.maze.hops_from(path.cells[at - 1]) => {
                format!("is wrongly counted, since {first} {reason}")
            }
            (next, Some(reason)) => format!("is wrongly counted. It cannot go to {next}: {reason}"),
        };
        Some(about_path(misread, path, Some(cell), &outcome))
    })
}

/// A path of the real maze that the misread maze does not allow.
fn lost(response: &Response, misread: &Maze) -> Option<Evidence> {
    some_paths(response, response.maze).find_map(|path| {
        let (at, _) = first_fault(misread, &path)?;
        let (maze, cell) = (response.maze, path.cells[at]);
        let outcome = match path.cells[..=at] {
            [.., from, _] if maze.hops_from(from) => format!("is lost at {}", cell.in_words()),
            [.., from, _] => {
                let letters = maze.path(vec![from, cell]).moves;
                format!("is lost at its move `{letters}`, to {}", cell.in_words())
            }
            _ => "is lost at its start".into(),
        };
        Some(about_path(maze, path, Some(cell), &outcome))
    })
}

/// The index of the path's first cell that the maze does not allow, with the reason. If every move
/// is legal but the path may not end where it does, that is its last index and no reason.
fn first_fault(maze: &Maze, path: &Path) -> Option<(usize, Option<Fault>)> {
    let mut prefix = Prefix::new(maze);
    let refused = |(at, &cell)| Some((at, Some(prefix.push(Some(cell)).err()?)));
    let refused = path.cells.iter().enumerate().find_map(refused);
    refused.or_else(|| prefix.shortfall().map(|_| (path.cells.len() - 1, None)))
}

/// The maze's first paths and some random ones, or none if they would be much work to find. Each is
/// found only when it is asked for, since the very first is often enough.
fn some_paths<'a>(response: &'a Response, maze: &'a Maze) -> impl Iterator<Item = Path> {
    Solver::new(maze, response.budget_for(maze)).into_iter().flat_map(move |solver| {
        let first = solver.enumerate(&BigUint::ZERO).into_iter().flatten();
        let random =
            once_with(move || response.question.is_count().then(|| solver.sample(1).ok())?);
        let random = random.flatten().flatten().take(RANDOM_PATHS).map_while(Result::ok);
        first.take(FIRST_PATHS).map_while(Result::ok).chain(random)
    })
}

fn about_path(maze: &Maze, path: Path, cell: Option<Cell>, outcome: &str) -> Evidence {
    let (noun, moves) = (maze.noun(), maze.moves_of(&path.cells).count());
    let name = match path.moves.len() {
        1..=MAX_LETTERS => format!("the {noun} `{}`", path.moves),
        _ => format!("a {noun} of {}", counted(&moves, "move")),
    };
    Evidence { cell, path: Some(path), sentence: format!("{name} {outcome}") }
}
