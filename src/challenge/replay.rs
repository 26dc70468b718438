//! Checks a person's path move by move, as the Trace challenge needs, and says in a sentence what is
//! right or wrong with it.

use super::Route;
use crate::engine::{Budget, find_path, longest_length, shortest_length};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Ends, Fault, Maze, Measure, Offset, Path, Paths, Prefix, Shortfall};
use crate::wording::{counted, grouped};
use std::slice;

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
            match board.checkpoints().iter().position(|&it| Some(it) == prefix.missed_stop()) {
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

/// A route up to its first illegal move, and why that move was refused.
pub struct LegalPart<'a> {
    maze: &'a Maze,
    pub prefix: Prefix<'a>,
    objection: Option<String>,
    refused: Option<Cell>,
    /// Whether a loop needs its closing move. Written moves include it, but a list of cells does not.
    must_close: bool,
    /// How messages name a cell.
    name: fn(Cell) -> String,
    /// Whether messages are for a player who drew the route.
    is_drawn: bool,
}

impl<'a> LegalPart<'a> {
    pub fn along(maze: &'a Maze, route: &Route) -> Result<LegalPart<'a>> {
        let (prefix, name) = (Prefix::new(maze), Cell::in_words);
        let is_drawn = matches!(route, Route::Drawn(_));
        let blank = LegalPart {
            maze,
            prefix,
            objection: None,
            refused: None,
            must_close: false,
            name,
            is_drawn,
        };
        match route {
            Route::Cells(cells) => Ok(LegalPart { name: Cell::as_pair, ..blank }.through(cells)),
            Route::Drawn(cells) => Ok(blank.through(cells)),
            Route::OfPairs(paths) => Ok(blank.pair_by_pair(paths)),
            Route::Moves(moves) if maze.has_pairs() => {
                Ok(blank.pair_by_pair(slice::from_ref(moves)))
            }
            Route::Moves(_)
                if (maze.starts == Ends::ANY || maze.is_loop()) && !maze.board.is_stored() =>
            {
                Err(bad_input!("on so large a board with any start, give the path's cells"))
            }
            Route::Moves(moves) => Ok(blank.best_of_starts(moves)),
        }
    }

    fn through(mut self, cells: &[Cell]) -> LegalPart<'a> {
        _ = cells.iter().all(|&cell| self.go(Some(cell)));
        self
    }

    /// Follows each pair's moves from its first cell.
    fn pair_by_pair(mut self, paths: &[Vec<Offset>]) -> LegalPart<'a> {
        let pairs = self.maze.board.pairs();
        for (index, moves) in paths.iter().enumerate() {
            let number = grouped(index + 1);
            if let Some(&last) =
                self.prefix.cells().last().filter(|_| !self.prefix.is_at_beginning())
            {
                let (end, wanted) = (last.in_words(), pairs[index - 1][1].in_words());
                let pair = grouped(index);
                return self
                    .objecting(format!("Pair {pair} stops at {end}, and must end at {wanted}."));
            }
            let Some(&[first, _]) = pairs.get(index) else {
                let (found, wanted) =
                    (counted(&paths.len(), "path"), counted(&pairs.len(), "pair"));
                return self.objecting(format!("There are {found}, but only {wanted}."));
            };
            if !self.go(Some(first)) {
                break;
            }
            for (made, &by) in moves.iter().enumerate() {
                if self.prefix.is_at_beginning() && index + 1 < pairs.len() {
                    return self.objecting(format!(
                        "Pair {number} is joined after {}. Write / before the next pair's moves.",
                        counted(&made, "move")
                    ));
                } else if !self.go(self.landing_of(by)) {
                    return self;
                }
            }
        }
        self
    }

    fn objecting(self, objection: String) -> LegalPart<'a> {
        LegalPart { objection: Some(objection), ..self }
    }

    /// Follows the moves from every start. Returns the best solution, or else the attempt that gets
    /// farthest.
    fn best_of_starts(self, moves: &[Offset]) -> LegalPart<'a> {
        let (maze, rules) = (self.maze, &self.maze.rules);
        // The same moves can cost more, or roll farther, from one start than from another.
        let prefers = rules.paths.preference().filter(|_| match rules.length {
            Measure::Moves => false,
            Measure::Distance => rules.stride.rolls() || maze.board.has_portals(),
            Measure::Cost => true,
        });
        let is_solution = |it: &LegalPart| it.is_complete() && it.shortfall().is_none();
        let merit = |it: &LegalPart| (is_solution(it), it.is_complete(), it.prefix.cells().len());
        let length = |it: &LegalPart| maze.length_of(it.prefix.cells());
        let must_close = maze.is_loop();
        let blank =
            || LegalPart { prefix: self.prefix.clone(), objection: None, must_close, ..self };
        let mut best = LegalPart { objection: Some("No start is open.".into()), ..blank() };
        for start in maze.first_cells() {
            let mut attempt = blank();
            _ = attempt.go(Some(start))
                && moves.iter().all(|&by| attempt.go(attempt.landing_of(by)));
            let is_better = || prefers == Some(length(&attempt).cmp(&length(&best)));
            if merit(&attempt) > merit(&best) || is_solution(&attempt) && is_better() {
                best = attempt;
            }
            if is_solution(&best) && prefers.is_none() {
                break;
            }
        }
        best
    }

    fn is_complete(&self) -> bool {
        // A walk passes over a goal until it has nothing left to do.
        let may_go_on =
            |it| self.maze.is_walk() || matches!(it, Shortfall::Empty | Shortfall::NoGoal);
        self.objection.is_none() && !self.shortfall().is_some_and(may_go_on)
    }

    fn shortfall(&self) -> Option<Shortfall> {
        let is_open = self.must_close && !self.prefix.is_closed;
        if is_open { Some(Shortfall::NoGoal) } else { self.prefix.shortfall() }
    }

    /// The cell that a written move lands on. A roll is written as its direction alone.
    fn landing_of(&self, by: Offset) -> Option<Cell> {
        let (maze, from) = (self.maze, *self.prefix.cells().last()?);
        let rolls = maze.rules.stride.rolls() && maze.rules.moves.offsets().contains(&by);
        let written = maze.board.shift(from, by, 1);
        if rolls && !written.is_some_and(|to| maze.is_move(from, to)) {
            return maze.successor_along(from, by).or(written);
        }
        written
    }

    /// Moves to a cell (`None` is off the board), and returns whether that was allowed.
    fn go(&mut self, to: Option<Cell>) -> bool {
        let Err(fault) = self.prefix.push(to) else { return true };
        self.refused = to.filter(|&to| self.maze.board.contains(to));
        self.objection = Some(self.refusal_message(fault));
        false
    }

    fn refusal_message(&self, fault: Fault) -> String {
        if self.is_drawn {
            return fault.for_player(self.maze);
        }
        let (cells, why) = (self.prefix.cells(), fault.reason(self.maze, self.name));
        match (cells.last(), self.refused) {
            _ if self.maze.has_pairs() => self.refusal_under_pairs(fault, &why),
            (Some(&from), _) => {
                let (number, from) = (grouped(cells.len()), (self.name)(from));
                format!("Move {number}, from {from}, is not allowed: {why}.")
            }
            (None, Some(first)) => {
                let link = if matches!(fault, Fault::Breach(_)) { "but" } else { "which" };
                format!("The path begins at {}, {link} {why}.", (self.name)(first))
            }
            (None, None) => "The first cell is outside the board.".into(),
        }
    }

    /// The moves of each pair are numbered from 1.
    fn refusal_under_pairs(&self, fault: Fault, why: &str) -> String {
        let lines = Vec::from_iter(self.maze.lines_of(self.prefix.cells()));
        let is_under_way = !self.prefix.is_at_beginning() || fault == Fault::PastGoal;
        let pair = grouped(lines.len() + usize::from(!is_under_way));
        match (lines.last().filter(|_| is_under_way), self.refused) {
            (Some(line), _) => {
                let (number, from) = (grouped(line.len()), (self.name)(line[line.len() - 1]));
                format!("Move {number} of pair {pair}, from {from}, is not allowed: {why}.")
            }
            (None, Some(first)) => {
                let link = if matches!(fault, Fault::Breach(_)) { "but" } else { "which" };
                format!("Path {pair} begins at {}, {link} {why}.", (self.name)(first))
            }
            (None, None) => format!("Path {pair} begins outside the board."),
        }
    }
}
