//! Finds the cells that are one move from a cell, its *successors*. Every rule about a single move
//! is applied here: offsets, jumps, rolls, fences, corners, portals, arrows and heights. The rules that
//! depend on what a walk has done so far are in `walk.rs`.

use super::{Cell, Corners, Interval, Maze, Offset, Stride};
use rustc_hash::FxHashSet;

impl Maze {
    /// Replaces the contents of `successors` with the cells one move from `from`, in the order that
    /// paths try them. A listed goal has none, since a path ends there, unless it is a walk.
    #[inline]
    pub(crate) fn moves_from(&self, from: Cell, successors: &mut Vec<Cell>) {
        if self.board.is_goal(from) && !self.is_walk() {
            successors.clear()
        } else {
            self.moves_ignoring_goals(from, successors)
        }
        if self.has_pairs() {
            self.keep_to_pairs(from, successors);
        }
    }

    /// Like [`Maze::moves_from`], but goals and the cells of pairs are like any other cell.
    pub(crate) fn moves_ignoring_goals(&self, from: Cell, successors: &mut Vec<Cell>) {
        successors.clear();
        let offsets = self.rules.moves.offsets().iter();
        match self.rules.stride {
            Stride::Step => {
                for &by in offsets {
                    if let Some(to) = self.step(from, by) {
                        successors.push(to);
                    }
                }
            }
            Stride::Roll | Stride::RollDrop => {
                successors.extend(offsets.filter_map(|&by| self.roll(from, by)));
            }
            Stride::Jump => {
                for times in 1..=self.number(from) {
                    if !self.jump(from, times, successors) {
                        break;
                    }
                }
            }
            Stride::JumpExact if self.number(from) == 0 => {}
            Stride::JumpExact => _ = self.jump(from, self.number(from), successors),
        }
        if self.board.has_letter(from) {
            let ordinary = successors.len();
            for to in self.board.portal_exits(from) {
                if !successors[..ordinary].contains(&to) {
                    successors.push(to);
                }
            }
        }
        if self.board.has_arrow(from) || self.rules.climb != Interval::ANY {
            successors.retain(|&to| self.may_leave(from, to));
        }
        if self.moves_overlap {
            let mut seen = FxHashSet::default();
            successors.retain(|&cell| seen.insert(cell));
        }
    }

    /// The successor that is one step away by this offset, if there is one.
    #[inline]
    pub(crate) fn successor_by_step(&self, from: Cell, by: Offset) -> Option<Cell> {
        self.step(from, by).filter(|&to| self.may_leave(from, to))
    }

    /// Whether arrows and heights allow a move.
    #[inline]
    fn may_leave(&self, from: Cell, to: Cell) -> bool {
        (!self.board.has_arrow(from) || self.board.arrows_allow(from, to))
            && (self.rules.climb == Interval::ANY || self.rules.climb.contains(self.rise(from, to)))
    }

    /// Whether arrows or heights might allow a step and forbid the step back.
    pub(crate) fn has_one_way_cells(&self) -> bool {
        !self.board.arrows().is_empty() || self.rules.climb != Interval::ANY
    }

    /// Whether the rules alone show that every move is one step, and can be taken back.
    pub(crate) fn has_reversible_steps(&self) -> bool {
        let offsets = self.rules.moves.offsets();
        let is_symmetric = offsets.iter().all(|by| offsets.contains(&by.reversed()));
        is_symmetric && self.rules.stride == Stride::Step && !self.has_one_way_cells()
    }

    /// Whether the rules alone show that every move changes colour on a chessboard.
    pub(crate) fn alternates_colours(&self) -> bool {
        let steps = self.rules.stride == Stride::Step && !self.board.has_portals();
        steps && self.rules.moves.offsets().iter().all(|by| (by.0 ^ by.1) & 1 == 1)
    }

    /// Whether a wall only removes the moves that land on it or leave it. That is not so if it can stop a
    /// ball, close a corner, or be broken.
    pub(crate) fn has_local_walls(&self) -> bool {
        let has_diagonals = self.rules.moves.offsets().iter().any(|by| by.is_diagonal_step());
        let checks_corners = has_diagonals && self.rules.corners != Corners::Cut;
        let steps = self.rules.stride == Stride::Step && self.rules.breaks == 0;
        self.rules.stride.jumps() || steps && !checks_corners
    }

    /// How much higher the number on `to` is than that on `from`.
    pub(super) fn rise(&self, from: Cell, to: Cell) -> i64 {
        i64::from(self.number(to)) - i64::from(self.number(from))
    }

    pub(crate) fn is_move(&self, from: Cell, to: Cell) -> bool {
        self.successors(from).contains(&to)
    }

    /// The first cell that a move in this direction lands on, whatever the goals and pairs.
    pub(crate) fn successor_along(&self, from: Cell, by: Offset) -> Option<Cell> {
        self.successors_ignoring_goals(from)
            .into_iter()
            .find(|&to| from.offset_to(to).points_along(by))
    }

    /// Like [`Maze::moves_ignoring_goals`], but returns a new list.
    pub(crate) fn successors_ignoring_goals(&self, from: Cell) -> Vec<Cell> {
        let mut successors = Vec::new();
        self.moves_ignoring_goals(from, &mut successors);
        successors
    }

    /// Like [`Maze::moves_from`], but returns a new list.
    pub(crate) fn successors(&self, from: Cell) -> Vec<Cell> {
        let mut successors = Vec::new();
        self.moves_from(from, &mut successors);
        successors
    }

    /// The cell one offset away, if a step may go there. A longer offset, such as a knight's, leaps
    /// over walls and fences. With `breaks`, the cell may be a wall.
    #[inline(always)]
    pub(crate) fn step(&self, from: Cell, by: Offset) -> Option<Cell> {
        let may_land = |&to: &Cell| self.board.is_open(to) || self.rules.breaks > 0;
        let to = self.board.shift(from, by, 1).filter(may_land)?;
        let passes = if by.is_side_step() {
            !self.board.is_fenced(from, to)
        } else {
            !by.is_diagonal_step() || self.passes_corner(from, to)
        };
        passes.then_some(to)
    }

    /// A diagonal step passes its corner by way of either of the two cells beside it. A fence
    /// closes that way, so that an unbroken line of fences can never be crossed.
    fn passes_corner(&self, from: Cell, to: Cell) -> bool {
        let board = &self.board;
        let beside = from.flanks(to);
        let unfenced = |side| !board.is_fenced(from, side) && !board.is_fenced(side, to);
        let clear = |side| unfenced(side) && board.is_open(side);
        match self.rules.corners {
            Corners::Cut => beside.into_iter().any(unfenced),
            Corners::OneSide => beside.into_iter().any(clear),
            Corners::Never => beside.into_iter().all(clear),
        }
    }

    fn roll(&self, from: Cell, by: Offset) -> Option<Cell> {
        let mut at = self.step(from, by)?;
        // A roll on a very large board could take a billion steps. After as many steps as there are
        // listed cells, it is quicker to search that list.
        for _ in 0..self.board.listed().map_or(usize::MAX, |cells| cells.len()) {
            let Some(next) = self.roll_on(at, by) else { return Some(at) };
            at = next;
        }
        self.skip_to_rest(at, by)
    }

    /// The next cell of a rolling ball, or `None` if it stops here.
    fn roll_on(&self, at: Cell, by: Offset) -> Option<Cell> {
        if self.rules.stride == Stride::RollDrop && self.is_goal(at) && !self.has_pairs() {
            None
        } else {
            self.step(at, by)
        }
    }

    /// Where a ball stops on a board that is not stored. It can only stop where it is, at the
    /// border, in the row or column of a listed cell, or one step before that, so only those places
    /// are tried.
    fn skip_to_rest(&self, at: Cell, by: Offset) -> Option<Cell> {
        let board = &self.board;
        let steps_to = |cell: Cell| {
            let Offset(down, right) = at.offset_to(cell);
            [down.checked_div(by.0), right.checked_div(by.1)].into_iter().flatten()
        };
        let corners = board.corners();
        let steps_in_line = board.listed()?.chain(corners).flat_map(steps_to);
        let tried = steps_in_line.flat_map(|steps| [steps - 1, steps]).chain([0]);
        let places =
            tried.filter_map(|steps| Some((steps, board.shift(at, by, steps.try_into().ok()?)?)));
        places.filter(|&(_, place)| self.roll_on(place, by).is_none()).min().map(|(_, place)| place)
    }

    /// Adds the jumps of `times` offsets, and returns whether any of them stayed on the board.
    fn jump(&self, from: Cell, times: u32, successors: &mut Vec<Cell>) -> bool {
        let offsets = self.rules.moves.offsets().iter();
        let mut targets = offsets.filter_map(|&by| self.board.shift(from, by, times)).peekable();
        let on_board = targets.peek().is_some();
        successors.extend(targets.filter(|&to| self.board.is_open(to)));
        on_board
    }
}
