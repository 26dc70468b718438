//! Hints for someone who is drawing a path: how far to go back, which cell to take next, and why.

use super::Route;
use super::deduce::{Reason, only_solution, why_forced};
use super::legal_part::LegalPart;
use crate::Result;
use crate::engine::{Budget, Solver, distances, shortest_length, why_pathless};
use crate::puzzle::{Cell, Ends, Maze, Measure, Paths, Prefix, Shape};
use crate::wording::{counted, grouped};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Hint {
    /// The fewest cells to remove from the end, so that the rest can be completed.
    pub take_back: usize,
    /// A good cell to take after that. There is none if the path is then complete, or the maze has
    /// no path.
    pub next: Option<Cell>,
    pub message: String,
    /// Why `next` is good.
    pub reason: Option<Reason>,
}

/// A hint for a route. Anything from its first illegal move onwards is ignored.
pub fn hint(maze: &Maze, route: &Route, budget: Budget) -> Result<Hint> {
    let attempt = LegalPart::along(maze, route)?;
    let cells = attempt.prefix.cells();
    let found = match only_solution(maze).filter(|solution| maze.is_complete_path(solution)) {
        Some(solution) => Some(along_solution(maze, solution, cells)),
        None => by_search(maze, cells, budget)?,
    };
    let Some((good, next)) = found else {
        let message = why_pathless(maze, budget)?.sentence;
        return Ok(Hint { take_back: cells.len(), next: None, message, reason: None });
    };
    let take_back = cells.len() - good;
    let back = format!("This cannot be finished. Take back {}", counted(&take_back, "move"));
    let begins_a_line = cells[..good].last().is_some_and(|&last| maze.hops_from(last));
    let message = match (next.map(Cell::in_words), good, take_back) {
        (Some(next), _, 0) if begins_a_line => format!("Begin the next pair at {next}."),
        (Some(next), 0, _) => format!("Begin at {next}."),
        (Some(next), _, 0) => format!("Go on to {next}."),
        (Some(next), ..) => format!("{back}, then go to {next}."),
        (None, _, 0) if maze.is_loop() => "The loop can now be closed.".into(),
        (None, _, 0) if maze.has_pairs() => "Every pair is joined.".into(),
        (None, _, 0) => format!("The {} is finished.", maze.noun()),
        (None, ..) => format!("Take back {}.", counted(&take_back, "move")),
    };
    let reason = next.map(|next| reason(maze, &cells[..good], next, budget)).transpose()?;
    Ok(Hint { take_back, next, message, reason })
}

/// How many of the cells follow the only solution, and the solution's next cell after those.
fn along_solution(maze: &Maze, mut solution: Vec<Cell>, cells: &[Cell]) -> (usize, Option<Cell>) {
    if maze.is_loop() {
        let first = solution.iter().position(|cell| Some(cell) == cells.first());
        solution.rotate_left(first.unwrap_or(0));
        if cells.get(1) == solution.last() {
            solution[1..].reverse();
        }
    }
    let good = cells.iter().zip(&solution).take_while(|(a, b)| a == b).count();
    (good, solution.get(good).copied())
}

/// How many of the cells begin some path, and a cell that may follow them. `None` if there is no
/// path at all.
fn by_search(maze: &Maze, cells: &[Cell], budget: Budget) -> Result<Option<(usize, Option<Cell>)>> {
    let solver = Solver::new(maze, budget)?;
    let Some(first) = solver.find()? else { return Ok(None) };
    // If a beginning cannot be completed, neither can a longer one, so binary search applies.
    let (mut good, mut bad, mut next) = (0, cells.len() + 1, Some(first.cells[0]));
    let mut tried = cells.len();
    while bad - good > 1 {
        match solver.finish(&cells[..tried])? {
            Some(path) => (good, next) = (tried, path.get(tried).copied()),
            None => bad = tried,
        }
        tried = (good + bad) / 2;
    }
    Ok(Some((good, next)))
}

/// The most helpful reason for going to `next` that is known to be true.
fn reason(maze: &Maze, route: &[Cell], next: Cell, budget: Budget) -> Result<Reason> {
    let plain = |text| Ok(Reason::plain(text));
    let noun = match maze.rules.paths.preference() {
        Some(_) => format!("{} {}", maze.best_adjective(), maze.noun()),
        None => maze.noun().into(),
    };
    let Some(&head) = route.last() else { return plain(format!("A {noun} can begin there.")) };
    if maze.hops_from(head) {
        return plain("This pair is joined.".into());
    }
    let mut prefix = Prefix::new(maze);
    route.iter().for_each(|&cell| _ = prefix.push(Some(cell)));
    let mut others = maze.successors(head);
    others.retain(|&cell| cell != next && prefix.clone().push(Some(cell)).is_ok());

    let rules = &maze.rules;
    let is_by_fewest_moves =
        (rules.shape, rules.paths, rules.length) == (Shape::Path, Paths::Shortest, Measure::Moves);
    if others.is_empty() {
        plain("It is the only move that the rules allow.".into())
    } else if let Some(reason) = why_forced(maze, route, next) {
        Ok(reason)
    } else if is_by_fewest_moves && maze.board.is_stored() && !maze.has_demands() {
        by_distance(maze, route.len() as u64, next, others, budget)
    } else if let Some(errand) = errand(maze, prefix, route, next, budget)? {
        Ok(errand)
    } else {
        plain(format!("A search shows that a {noun} can still be finished from there."))
    }
}

/// For a walk: the key or the stop that it can fetch next by going to `next`. `prefix` holds the `route`.
fn errand(
    maze: &Maze,
    mut prefix: Prefix,
    route: &[Cell],
    next: Cell,
    budget: Budget,
) -> Result<Option<Reason>> {
    if !maze.is_walk() {
        return Ok(None);
    }
    let walk = Solver::new(maze, budget)?.finish(&[route, &[next]].concat())?.unwrap_or_default();
    let before = prefix.carried();
    Ok(walk.into_iter().skip(route.len()).find_map(|cell| {
        prefix.push(Some(cell)).ok()?;
        let after = prefix.carried();
        let text = match after.keys.without(before.keys).iter().next() {
            Some(letter) => format!("Fetch key {letter} next."),
            None if after.checkpoints > before.checkpoints => {
                format!("Head for number {}.", after.checkpoints)
            }
            None if after.visits != before.visits => "Fetch the marked star next.".into(),
            None => return None,
        };
        Some(Reason { text, marked: vec![cell], ..Reason::default() })
    }))
}

/// For shortest paths: why `next` is at least as good as the `others`, all of which are `moves`
/// from the start.
fn by_distance(
    maze: &Maze,
    moves: u64,
    next: Cell,
    others: Vec<Cell>,
    budget: Budget,
) -> Result<Reason> {
    let moves_from = |cells: &[Cell]| -> Result<_> {
        let mut onward = maze.clone();
        onward.starts = Ends::List(cells.to_vec());
        Ok(shortest_length(&onward, budget)?.map(|length| length.straight))
    };
    let least = distances(maze, budget)?;
    let is_late =
        |&cell: &Cell| least[maze.board.index(cell)].is_some_and(|it| it.straight < moves);
    let marked = if others.len() == 1 { "The marked cell" } else { "Each marked cell" };
    let text = match moves_from(&[next])? {
        None | Some(0) => "That is the goal.".into(),
        _ if others.iter().all(is_late) => {
            format!("{marked} is no use, since it can be reached in fewer moves.")
        }
        Some(left) => {
            let rival = match moves_from(&others)? {
                Some(least) => format!("is at least {} from it", grouped(least)),
                None => "has no way there".into(),
            };
            format!("The goal is then {} away. {marked} {rival}.", counted(&left, "move"))
        }
    };
    Ok(Reason { text, marked: others, ..Reason::default() })
}
