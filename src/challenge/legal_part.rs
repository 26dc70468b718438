//! Follows a person's route for as long as it obeys the rules, and says why its next move is refused.

use super::Route;
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Ends, Fault, Maze, Measure, Offset, Prefix, Shortfall};
use crate::wording::{counted, grouped};
use std::slice;

/// A route up to its first illegal move, and why that move was refused.
pub struct LegalPart<'a> {
    maze: &'a Maze,
    pub prefix: Prefix<'a>,
    pub objection: Option<String>,
    pub refused: Option<Cell>,
    /// Whether a loop needs its closing move. Written moves include it, but a list of cells does not.
    must_close: bool,
    /// How messages name a cell.
    name: fn(Cell) -> String,
    /// Whether messages are for a player who drew the route.
    pub is_drawn: bool,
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
            Route::Cells(cells) => Ok(LegalPart { name: Cell::as_tuple, ..blank }.through(cells)),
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

    pub fn is_complete(&self) -> bool {
        // A walk passes over a goal until it has nothing left to do.
        let may_go_on =
            |it| self.maze.is_walk() || matches!(it, Shortfall::Empty | Shortfall::NoGoal);
        self.objection.is_none() && !self.shortfall().is_some_and(may_go_on)
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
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
        let (has_pairs, why) = (self.maze.has_pairs(), fault.reason(self.maze, self.name));
        // The moves of each pair are numbered from 1.
        let lines = Vec::from_iter(self.maze.lines_of(self.prefix.cells()));
        let is_under_way = !self.prefix.is_at_beginning() || fault == Fault::PastGoal;
        let pair = grouped(lines.len() + usize::from(!is_under_way));
        match (lines.last().filter(|_| is_under_way), self.refused) {
            (Some(line), _) => {
                let (number, from) = (grouped(line.len()), (self.name)(line[line.len() - 1]));
                let of_pair = if has_pairs { format!(" of pair {pair}") } else { String::new() };
                format!("Move {number}{of_pair}, from {from}, is not allowed: {why}.")
            }
            (None, Some(first)) => {
                let path = if has_pairs { format!("Path {pair}") } else { "The path".into() };
                let link = if matches!(fault, Fault::Breach(_)) { "but" } else { "which" };
                format!("{path} begins at {}, {link} {why}.", (self.name)(first))
            }
            (None, None) if has_pairs => format!("Path {pair} begins outside the board."),
            (None, None) => "The first cell is outside the board.".into(),
        }
    }
}
