//! Explains in a sentence why a maze has no paths, and says what to show on the board.
//!
//! It first looks for an obvious cause, such as a start on a wall. Then it removes the rules about
//! a whole path, and adds them back one at a time: covering the board, the cells to visit, and the
//! bounds on the moves. The first rule that leaves no path is the one that is explained.

use super::cause::{Cause, stop_in_words};
use super::why_no_pairs::{why_not_filled, why_not_joined};
use super::why_no_walk::why_no_walk;
use crate::engine::graph::{Graph, parity};
use crate::engine::refusal::Refusal;
use crate::engine::{Budget, Solver, is_full, plan, shortest_length};
use crate::error::{Result, bad_input};
use crate::puzzle::{Ends, Interval, Maze, Measure, Paths, Puzzle, Rules};
use crate::wording::{counted, grouped};
use num_traits::Zero;

/// Up to this many visits and checkpoints are tested singly, to find one that no path can land on.
const MOST_TRIED: usize = 32;

/// The simplest reason that a maze has no paths. It is an error if the maze has one.
pub fn why_none(maze: &Maze, budget: Budget) -> Result<String> {
    let is_obvious = why_no_ends(maze).or_else(|| why_walled(maze)).is_some();
    if !is_obvious && has_path(maze, budget)? {
        return Err(bad_input!("the puzzle has a {}, so there is nothing to explain", maze.noun()));
    }
    Ok(why_pathless(maze, budget)?.sentence)
}

fn has_path(maze: &Maze, budget: Budget) -> Result<bool> {
    let covers = maze.rules.paths.covers();
    if !maze.board.is_stored() || maze.is_walk() {
        return match shortest_length(maze, budget)? {
            Some(_) if covers => Err(Refusal::not_stored(&maze.board).into()),
            length => Ok(length.is_some()),
        };
    }
    let unranked = maze.unranked();
    let solver = Solver::new(&unranked, budget)?;
    solver.find().map(|path| path.is_some()).or_else(|_| Ok(!solver.count()?.is_zero()))
}

/// Like [`why_none`], without checking first that the maze has no paths.
pub fn why_pathless(maze: &Maze, budget: Budget) -> Result<Cause> {
    if let Some(reason) = why_no_ends(maze).or_else(|| why_walled(maze)) {
        return Ok(reason);
    }
    if !maze.board.is_stored() {
        return Ok(Cause::new("The goal is cut off from the start."));
    }
    let whole = maze.to_puzzle();
    if maze.is_walk() {
        let reason = if is_full() { why_no_walk(maze, budget)? } else { Err(Refusal::NotLoaded)? };
        return reason.map_or_else(|| why_cut_off(&Maze::new(&whole.stateless())?, budget), Ok);
    }
    let mut puzzle = Puzzle { visits: None, checkpoints: None, within: None, ..whole.clone() };
    puzzle.paths = Some(Paths::All);
    let free = Maze::new(&puzzle)?;
    // If a short search cannot decide, move on to the next rule. The sentence about that one is
    // still true.
    let is_pathless =
        |maze: &Maze| Solver::new(maze, budget).is_ok_and(|it| it.is_clearly_pathless());
    let has_stops = whole.visits.is_some() || whole.checkpoints.is_some();
    let (covers, has_later_rules) =
        (maze.rules.paths.covers(), has_stops || maze.rules.within != Interval::ANY);
    if maze.has_pairs() && (!covers && !has_later_rules || is_pathless(&free)) {
        return why_not_joined(&free, budget);
    } else if !maze.has_pairs() && is_pathless(&free) {
        return why_cut_off(&free, budget);
    }
    if covers {
        puzzle.paths = whole.paths;
        let covered = Maze::new(&puzzle)?;
        if !has_later_rules || is_pathless(&covered) {
            return why_no_cover(&covered, &Graph::new(&free, budget)?, budget);
        }
    }
    (puzzle.visits, puzzle.checkpoints) = (whole.visits, whole.checkpoints);
    let unbounded = Maze::new(&puzzle)?;
    if maze.rules.within == Interval::ANY || is_pathless(&unbounded) {
        return why_no_stops(maze, &free, budget);
    }
    why_not_within(maze, &unbounded, budget)
}

fn why_no_ends(maze: &Maze) -> Option<Cause> {
    if maze.has_pairs() {
        return None;
    }
    let any = [("cell", &Ends::ANY)];
    let ends =
        if maze.is_loop() { &any[..] } else { &[("start", &maze.starts), ("goal", &maze.goals)] };
    ends.iter().find_map(|(what, ends)| match ends {
        Ends::List(cells) if cells.iter().any(|&cell| maze.board.is_open(cell)) => None,
        Ends::List(cells) if cells.is_empty() => Some(Cause::new(format!("There is no {what}."))),
        Ends::List(cells) if cells.len() == 1 => {
            Some(Cause::at(cells[0], format!("The {what} is on a wall.")))
        }
        Ends::List(_) => Some(Cause::new(format!("Every {what} is on a wall."))),
        Ends::Name(_) => (maze.board.open_area() == 0).then(|| Cause::new("Every cell is a wall.")),
    })
}

fn why_walled(maze: &Maze) -> Option<Cause> {
    let walled = maze.board.stops().into_iter().find(|&cell| !maze.board.is_open(cell))?;
    Some(Cause::at(
        walled,
        format!("A {} must land on {}, which is a wall.", maze.noun(), stop_in_words(maze, walled)),
    ))
}

fn why_cut_off(maze: &Maze, budget: Budget) -> Result<Cause> {
    if maze.is_loop() {
        return Ok(Cause::new("No three or more open cells make a ring under these moves."));
    }
    let has_path =
        |puzzle| Ok::<_, crate::Error>(!Graph::new(&Maze::new(&puzzle)?, budget)?.has_no_start());
    let level = Puzzle { climb: None, ..maze.to_puzzle() };
    let unmarked = Puzzle { arrows: None, ..level.clone() };
    let reason = if has_path(level)? {
        "Every way to the goal has a change in height that is not allowed."
    } else if has_path(unmarked.clone())? {
        "Every way to the goal goes against an arrow."
    } else if !has_path(unmarked.under(Rules::default()))? {
        "Walls cut the goal off from the start."
    } else if maze.rules.stride.rolls() {
        "The goal can be reached on foot, but the ball never stops on it."
    } else {
        "The goal can be reached on foot, but not with these moves."
    };
    Ok(Cause::new(reason))
}

/// Blames the visits or checkpoints. `free` is the maze without any rule about a whole path.
fn why_no_stops(maze: &Maze, free: &Maze, budget: Budget) -> Result<Cause> {
    let (board, noun) = (&maze.board, maze.noun());
    let mut stops = board.stops();
    stops.retain(|&stop| board.pair_end(stop).is_none());
    for &stop in stops.iter().take(MOST_TRIED) {
        let alone = Maze::new(&Puzzle { visits: Some(vec![stop]), ..free.to_puzzle() })?;
        let is_only_demand = stops.len() == 1 && !maze.rules.paths.covers();
        if is_only_demand || plan::blocks_rule_out_paths(&Graph::new(&alone, budget)?, budget) {
            return Ok(Cause::at(
                stop,
                format!("No {noun} can land on {}.", stop_in_words(maze, stop)),
            ));
        }
    }
    let stops = match (board.visits().is_empty(), board.checkpoints().is_empty()) {
        (false, true) => "every star",
        (true, _) => "the checkpoints in order",
        (false, false) => "every star, and on the checkpoints in order,",
    };
    Ok(Cause::new(match maze.rules.paths.covers() {
        true => {
            format!("No {noun} that covers the board lands on {}.", stops.trim_end_matches(','))
        }
        false if maze.has_pairs() => format!("No way to join the pairs lands on {stops}."),
        false => format!("No {noun} lands on {stops} without coming back to a cell."),
    }))
}

fn why_not_within(maze: &Maze, unbounded: &Maze, budget: Budget) -> Result<Cause> {
    let (noun, within) = (maze.noun(), maze.rules.within);
    let said = |sentence| Ok(Cause::new(grouped(sentence)));
    let none = format!("No {noun} has {}", within.of_moves());
    let open = unbounded.board.open_area();
    let covering = open - u64::from(maze.cells_over_moves());
    if unbounded.rules.paths.covers() {
        return said(match within.contains(covering as i64) {
            true => format!("No {noun} that covers the board obeys all the rules."),
            false => format!("{none}: one that covers the board has {covering}."),
        });
    }
    if within.0.is_some_and(|least| least as u64 > covering) {
        return said(format!("{none}: the board has only {}.", counted(&open, "open cell")));
    }
    if parity::forbids_length(&Graph::new(maze, budget)?) {
        return Ok(Cause::by_last_colour(&none));
    }
    let is_quick = unbounded.has_quick_shortest();
    let by_moves = Maze::new(&Puzzle { length: Some(Measure::Moves), ..unbounded.to_puzzle() })?;
    said(match is_quick.then(|| shortest_length(&by_moves, budget)).transpose()?.flatten() {
        Some(fewest) => format!("{none}. The shortest has {}.", fewest.straight),
        None => format!("{none}."),
    })
}

fn why_no_cover(maze: &Maze, any_path: &Graph, budget: Budget) -> Result<Cause> {
    if maze.has_pairs() {
        return Ok(why_not_filled(maze));
    }
    let (board, open) = (&maze.board, maze.board.open_area());
    if !maze.is_loop() && matches!(maze.goals, Ends::List(_)) && maze.open_goals().len() > 1 {
        return Ok(Cause::new(
            "A path ends on the first goal it reaches, so it cannot cover the others.",
        ));
    }
    let mut useful = vec![false; board.area() as usize];
    any_path.cells[1..].iter().for_each(|&cell| useful[board.index(cell)] = true);
    if let Some(cell) = board.open_cells().find(|&cell| !useful[board.index(cell)]) {
        return Ok(Cause::at(
            cell,
            format!(
                "No path from the start to the goal can land on the cell in {}.",
                cell.in_words()
            ),
        ));
    }
    if maze.rules.paths == Paths::Meet && open.is_multiple_of(2) {
        return Ok(Cause::new(grouped(format!(
            "There are {open} open cells: two walkers can share the last one only if the number is odd."
        ))));
    }
    if parity::forbids_cover(&Graph::new(maze, budget)?) {
        let dark = any_path.cells[1..].iter().filter(|cell| cell.is_dark()).count() as u64;
        let way = if maze.is_loop() { "round a loop" } else { "from this start to this goal" };
        return Ok(Cause::by_parity(format!(
            "Parity: on a chessboard every move changes colour, and {} light and {dark} dark cells \
             cannot alternate {way}.",
            open - dark
        )));
    }
    if any_path.is_acyclic() {
        return Ok(Cause::new("These moves never lead back, so every path leaves some cell out."));
    }
    let predecessors = any_path.predecessors();
    let is_dead_end = |&vertex: &u32| {
        (maze.is_loop() || !any_path.is_goal[vertex as usize])
            && matches!((&predecessors[vertex][maze.is_loop().into()..], &any_path.moves[vertex]), ([a], [b]) if a == b)
    };
    Ok(match any_path.vertices().find(is_dead_end) {
        Some(vertex) => {
            let cell = any_path.cells[vertex as usize];
            Cause::at(
                cell,
                format!(
                    "A path that enters the cell in {} cannot leave it again.",
                    cell.in_words()
                ),
            )
        }
        None if maze.is_loop() => Cause::new("Every loop leaves some cell out."),
        None => Cause::new("Every path from the start to the goal leaves some cell out."),
    })
}
