//! Explains why a maze has no walks. It removes the rules that need a state, and adds them back one at a
//! time: doors, straight runs, the cells to visit, and the bounds on the moves.

use super::cause::{Cause, stop_in_words};
use crate::Result;
use crate::engine::{Budget, walk};
use crate::puzzle::{Cell, Fixture, Lettered, Maze, Measure, Puzzle};
use crate::wording::{counted, grouped};

/// Returns `None` if the goal is cut off as it would be for a path.
pub fn why_no_walk(maze: &Maze, budget: Budget) -> Result<Option<Cause>> {
    let fewest_moves = |puzzle: &Puzzle| -> Result<_> {
        Ok(walk::shortest_length(&Maze::new(puzzle)?, budget)?.map(|it| it.straight))
    };
    let (length, turn, within) = (Some(Measure::Moves), None, None);
    let unbounded = Puzzle { length, turn, within, ..maze.unranked().to_puzzle() };
    let without_stops = Puzzle { visits: None, checkpoints: None, ..unbounded.clone() };
    let without_runs = Puzzle { straight: None, ..without_stops.clone() };
    let without_doors = Puzzle { keys: None, doors: None, ..without_runs.clone() };
    Ok(Some(if fewest_moves(&without_doors)?.is_none() {
        let breaks = maze.rules.breaks;
        let unlimited = Puzzle { breaks: Some(u32::MAX), ..without_doors };
        if breaks == 0 {
            return Ok(None);
        } else if fewest_moves(&unlimited)?.is_some() {
            Cause::new(format!(
                "Every way to the goal breaks more than {}.",
                counted(&breaks, "wall")
            ))
        } else {
            Cause::new("The goal cannot be reached, however many walls are broken.")
        }
    } else if fewest_moves(&without_runs)?.is_none() {
        let fallback =
            || Cause::new("No walk can fetch the keys that it needs, and then reach the goal.");
        locked_door(&Maze::new(&without_runs)?, budget)?.unwrap_or_else(fallback)
    } else if fewest_moves(&without_stops)?.is_none() {
        let runs = maze.rules.straight.of_moves();
        Cause::new(format!("No walk reaches the goal if each straight run has {runs}."))
    } else if let Some(fewest) = fewest_moves(&unbounded)? {
        why_not_within(maze, fewest)
    } else {
        why_no_stops(&Maze::new(&unbounded)?, budget)?
    }))
}

/// Whether a walk can land on each cell, as a function.
fn reach_of<'a>(maze: &'a Maze, budget: Budget) -> Result<impl Fn(Cell) -> bool + use<'a>> {
    let distances = walk::distances(maze, budget)?;
    Ok(move |cell| distances[maze.board.index(cell)].is_some())
}

/// Blames a door that a walk can come up to, but never with its key.
fn locked_door(maze: &Maze, budget: Budget) -> Result<Option<Cause>> {
    let (board, is_reached) = (&maze.board, reach_of(maze, budget)?);
    let keys = board.lettered(Fixture::Key);
    let keys_to = |door: Lettered| keys.iter().filter(move |key| key.2 == door.2);
    let mut is_approached = vec![false; board.area() as usize];
    for next in board.cells().filter(|&cell| is_reached(cell)).flat_map(|it| maze.successors(it)) {
        is_approached[board.index(next)] = true;
    }
    let door = board.lettered(Fixture::Door).into_iter().find(|&door| {
        is_approached[board.index(door.cell())] && !keys_to(door).any(|key| is_reached(key.cell()))
    });
    Ok(door.map(|door| {
        let (place, letter) = (door.cell().in_words(), door.2);
        let why = match keys_to(door).next() {
            Some(_) => format!("no walk can reach key {letter}"),
            None => format!("there is no key {letter}"),
        };
        Cause::at(door.cell(), format!("The door in {place} stays locked, since {why}."))
    }))
}

fn why_no_stops(maze: &Maze, budget: Budget) -> Result<Cause> {
    let is_reached = reach_of(maze, budget)?;
    Ok(match maze.board.stops().into_iter().find(|&stop| !is_reached(stop)) {
        Some(stop) => {
            Cause::at(stop, format!("No walk can land on {}.", stop_in_words(maze, stop)))
        }
        None => {
            Cause::new("No walk lands on all the cells that it must, and then reaches the goal.")
        }
    })
}

/// Without its bounds, the maze's shortest walk has `fewest` moves.
fn why_not_within(maze: &Maze, fewest: u64) -> Cause {
    let within = maze.rules.within;
    let none = format!("No walk has {}", within.of_moves());
    let is_other_parity = |exact: i64| exact as u64 > fewest && (exact as u64 - fewest) % 2 == 1;
    let has_two_ends = maze.ends().map(<[Cell]>::len) == [1, 1];
    let has_wrong_parity = within.0 == within.1 && within.1.is_some_and(is_other_parity);
    if has_wrong_parity && has_two_ends && maze.alternates_colours() {
        return Cause::by_last_colour(&none);
    }
    Cause::new(grouped(format!("{none}. The shortest has {fewest}.")))
}
