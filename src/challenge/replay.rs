//! Judges a person's path, as the Trace challenge needs, and says in a sentence what is right or wrong
//! with it.

use super::Route;
use super::legal_part::LegalPart;
use crate::engine::{Budget, find_path, longest_length, shortest_length};
use crate::error::Result;
use crate::puzzle::{Cell, Maze, Measure, Path, Paths, Prefix, Shortfall};
use crate::wording::{counted, grouped};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Replay {
    /// The route up to its first illegal move.
    #[cfg_attr(feature = "wasm", tsify(type = "Path"))]
    pub path: Path,
    /// Whether every move obeys the rules.
    pub legal: bool,
    /// The cell that the first illegal move would land on, if that is on the board.
    pub refused: Option<Cell>,
    /// Whether the route is legal, and ends on a goal or closes a loop. A walk must also have nothing
    /// left to do.
    pub complete: bool,
    /// Whether the route is one of the puzzle's paths.
    pub solved: bool,
    pub message: String,
}

/// The reason that a Trace challenge cannot be played on this maze, or `None` if it can.
pub fn why_no_trace(maze: &Maze, budget: Budget) -> Result<Option<&'static str>> {
    if maze.rules.paths == Paths::Meet {
        return Ok(Some("These rules have two walkers, and a player draws only one path."));
    }
    // If a path of no moves is allowed, `find` returns it, since it prefers the fewest moves.
    Ok(match find_path(maze, budget)?.map(|path| path.cells.len()) {
        None if maze.is_walk() => Some("This maze has no walk to draw."),
        None if maze.has_pairs() => Some("These pairs have no solution to draw."),
        None => Some("This maze has no path to draw."),
        Some(1) => Some("A path may end where it starts, so this is solved in 0 moves."),
        Some(_) => None,
    })
}

pub fn replay(maze: &Maze, route: &Route, budget: Budget) -> Result<Replay> {
    let attempt = LegalPart::along(maze, route)?;
    let (cells, complete) = (attempt.prefix.cells(), attempt.is_complete());
    let objection = match (&attempt.objection, attempt.shortfall()) {
        (Some(objection), _) => Some(objection.clone()),
        (None, Some(shortfall)) if attempt.is_drawn => {
            Some(describe_to_player(maze, &attempt.prefix, shortfall))
        }
        (None, Some(shortfall)) => Some(describe(maze, &attempt.prefix, shortfall)),
        (None, None) => why_not_best(maze, cells, budget)?,
    };
    Ok(Replay {
        path: maze.path(cells.to_vec()),
        legal: attempt.objection.is_none(),
        refused: attempt.refused,
        complete,
        solved: objection.is_none(),
        message: objection.unwrap_or_else(|| success_message(maze, cells)),
    })
}

fn success_message(maze: &Maze, cells: &[Cell]) -> String {
    let (noun, moves) = (maze.noun(), counted(&maze.moves_of(cells).count(), "move"));
    match maze.rules.paths {
        Paths::All if maze.is_loop() => format!("This is a loop of {moves}."),
        Paths::All if maze.has_pairs() => format!("This joins every pair, in {moves}."),
        Paths::All => format!("This {noun} reaches the goal in {moves}."),
        Paths::Shortest | Paths::Longest => {
            format!("This is a {} {noun}, of {moves}.", maze.best_adjective())
        }
        Paths::Cover | Paths::Meet => format!("This {noun} covers the board in {moves}."),
    }
}

/// A sentence on what a legal route still lacks.
fn describe(maze: &Maze, prefix: &Prefix, shortfall: Shortfall) -> String {
    match shortfall {
        Shortfall::Empty | Shortfall::NoGoal if maze.has_pairs() => {
            grouped(format!("Legal so far, but pair {} is not joined.", prefix.next_pair() + 1))
        }
        Shortfall::Empty if maze.is_loop() => "Begin on any open cell.".into(),
        Shortfall::Empty => "Begin on a start.".into(),
        Shortfall::NoGoal if maze.is_loop() => "Legal so far, but the loop is not closed.".into(),
        Shortfall::NoGoal => "Legal so far, but it has not reached a goal.".into(),
        Shortfall::Misses(missed) if maze.rules.paths.covers() => {
            format!("It leaves {} uncovered.", counted(&missed, "cell"))
        }
        Shortfall::Misses(missed) => {
            let first = prefix.missed_stop().map(Cell::in_words).unwrap_or_default();
            match missed {
                1 => format!("It misses {first}, which it must land on."),
                _ => grouped(format!(
                    "It misses {missed} cells that it must land on, such as {first}."
                )),
            }
        }
        Shortfall::TooShort(moves) => {
            let (moves, within) = (counted(&moves, "move"), maze.rules.within.of_moves());
            format!("It is {moves} too short: a {} has {within}.", maze.noun())
        }
        Shortfall::ShortRun => {
            format!(
                "Its last straight run is too short: each has {}.",
                maze.rules.straight.of_moves()
            )
        }
        Shortfall::CannotMeet => {
            "It has an even number of cells, so two walkers cannot meet on one.".into()
        }
    }
}

/// The same for someone who is drawing on the board, and can see the cells.
fn describe_to_player(maze: &Maze, prefix: &Prefix, shortfall: Shortfall) -> String {
    let board = &maze.board;
    let lack = match shortfall {
        Shortfall::NoGoal if maze.is_loop() => return "The loop is not closed yet.".into(),
        Shortfall::NoGoal if maze.has_pairs() => return describe(maze, prefix, shortfall),
        Shortfall::NoGoal => return "Keep going until you reach the goal.".into(),
        Shortfall::Misses(1) if maze.rules.paths.covers() => "1 cell is still empty".into(),
        Shortfall::Misses(missed) if maze.rules.paths.covers() => {
            format!("{} cells are still empty", grouped(missed))
        }
        Shortfall::Misses(_) => {
            match prefix.missed_stop().and_then(|stop| board.checkpoint_place(stop)) {
                Some(place) => format!("you missed number {}", place + 1),
                None => {
                    let stars =
                        board.visits().into_iter().filter(|it| !prefix.cells().contains(it));
                    format!("you missed {}", counted(&stars.count(), "star"))
                }
            }
        }
        Shortfall::TooShort(moves) => format!("you need {}", counted(&moves, "more move")),
        _ => return describe(maze, prefix, shortfall),
    };
    let so_far = match maze.is_loop() {
        _ if maze.has_pairs() => "All the pairs are joined",
        true => "The loop is closed",
        false => "You reached the goal",
    };
    format!("{so_far}, but {lack}.")
}

/// If only the shortest or longest paths count and this complete path is not one, a sentence that
/// says so.
fn why_not_best(maze: &Maze, cells: &[Cell], budget: Budget) -> Result<Option<String>> {
    let (best_length, than) = match maze.rules.paths {
        Paths::Shortest => (shortest_length(maze, budget)?, "longer"),
        Paths::Longest => (longest_length(maze, budget)?, "shorter"),
        _ => return Ok(None),
    };
    let (length, rival) =
        (maze.length_of(cells), format!("a {} {}", maze.best_adjective(), maze.noun()));
    let so_far = match maze.is_loop() {
        _ if maze.has_pairs() => "It joins every pair",
        true => "It is a loop",
        false => "It reaches the goal",
    };
    Ok(best_length.filter(|&best| best != length).map(|best| match maze.rules.length {
        _ if maze.rules.turn > 0 => grouped(format!(
            "{so_far}, but scores {length} with its turns, and {rival} scores {best}."
        )),
        Measure::Moves => {
            let gap = counted(&length.straight.abs_diff(best.straight), "move");
            format!("{so_far}, but is {gap} {than} than {rival}.")
        }
        Measure::Distance => {
            grouped(format!("{so_far}, but is {length} long, and {rival} is {best}."))
        }
        Measure::Cost => {
            grouped(format!("{so_far}, but costs {length}, and {rival} costs {best}."))
        }
    }))
}
