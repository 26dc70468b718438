//! The rules of *walks*, which may land on a cell again.
//!
//! What a walk may do next depends on its *state*: its cell, and what it has [`Carried`] there. A move
//! changes that in two stages, by its direction and then by the cell that it lands on.

use super::{
    Breach, Cell, Facing, Fault, Fixture, Interval, Length, Letters, Maze, Offset, Paths,
    Shortfall, Stride,
};
use crate::error::{Result, bad_input, too_large};

/// Each visit takes one bit of a state.
const MOST_VISITS: usize = u64::BITS as usize;

/// What a walk remembers of its past. A field keeps its default value unless a rule needs it, so that
/// walks which the rules cannot tell apart are in the same state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Carried {
    pub keys: Letters,
    /// The visits made, with a bit for each in reading order.
    pub visits: u64,
    /// How many checkpoints it has passed.
    pub checkpoints: u32,
    /// How many times it has landed on a wall.
    pub breaks: u32,
    /// The offset of the last move, for `turn` and `straight`.
    pub last: Option<Offset>,
    /// The equal moves in a row, for `straight`, and all the moves, for `within`. Without an upper
    /// bound, they are counted only up to the lower one.
    pub run: u32,
    pub moves: u32,
}

/// Which of the keys and breaks that a walk carries can make a difference to it. A player is shown them all,
/// but a search needs fewer states without the others.
#[derive(Clone, Copy)]
pub struct Relevant {
    keys: Letters,
    has_breaks: bool,
}

impl Relevant {
    pub fn part_of(self, carried: Carried) -> Carried {
        let breaks = if self.has_breaks { carried.breaks } else { 0 };
        Carried { keys: carried.keys.among(self.keys), breaks, ..carried }
    }
}

impl Maze {
    /// Refuses the combinations of rules that have no meaning.
    pub(super) fn check_walk(&self) -> Result<()> {
        let (board, rules) = (&self.board, &self.rules);
        let for_walks = [
            ("keys", board.has(Fixture::Key)),
            ("doors", board.has(Fixture::Door)),
            ("breaks", rules.breaks > 0),
            ("turn", rules.turn > 0),
            ("facing", rules.facing != Facing(None)),
            ("straight", rules.straight != Interval::ANY),
        ];
        if let Some((key, _)) = for_walks.into_iter().find(|it| it.1) {
            if !self.is_walk() {
                return Err(bad_input!("{key}: this rule needs the `shape` walk"));
            }
            if rules.stride != Stride::Step {
                return Err(bad_input!("{key}: this rule needs the `stride` step"));
            }
        }
        let is_finite =
            rules.paths == Paths::Shortest || rules.paths == Paths::All && rules.within.1.is_some();
        if self.is_walk() && !is_finite {
            return Err(bad_input!(
                "shape: a walk can go on for ever, so it needs `paths` shortest, or `paths` all with \
                 an upper bound in `within`"
            ));
        }
        if board.has_portals() && self.tracks_direction() {
            return Err(bad_input!(
                "portals: a move through one has no direction, so they cannot go with `turn` or `straight`"
            ));
        }
        if self.walk_visits.len() > MOST_VISITS {
            return Err(too_large!("visits: a walk may have at most {MOST_VISITS}"));
        }
        Ok(())
    }

    /// Whether a walk's state includes the offset of its last move.
    #[inline]
    pub(crate) fn tracks_direction(&self) -> bool {
        self.rules.turn > 0 || self.rules.straight != Interval::ANY
    }

    /// What a walk carries when it starts on this cell. Starting on a door needs no key.
    pub(crate) fn carried_from(&self, start: Cell) -> Carried {
        self.picking_up(Carried { last: self.first_direction(), ..Carried::default() }, start)
    }

    /// What a walk carries after one of the [`successors`](Maze::successors) of its cell, and the length
    /// that the move adds.
    pub(crate) fn carry(
        &self,
        carried: Carried,
        from: Cell,
        to: Cell,
    ) -> Result<(Carried, Length), Fault> {
        let by = from.offset_to(to);
        let after = self.after_landing(self.after_moving(carried, by)?, to)?;
        Ok((after, self.move_length(from, to) + self.turn_length(carried.last, by)))
    }

    /// The states one move from this one, in the order that walks try them, each with the move's length.
    pub(crate) fn walk_moves(&self, from: Cell, carried: Carried) -> Vec<(Cell, Carried, Length)> {
        if self.walk_must_end(from, carried) {
            return Vec::new();
        }
        let follow = |to| self.carry(carried, from, to).ok().map(|it| (to, it.0, it.1));
        self.successors(from).into_iter().filter_map(follow).collect()
    }

    /// The first stage of a move.
    pub(crate) fn after_moving(&self, mut carried: Carried, by: Offset) -> Result<Carried, Fault> {
        let (within, straight) = (self.rules.within, self.rules.straight);
        carried.moves = one_more(carried.moves, within).ok_or(Fault::Breach(Breach::TooLong))?;
        if straight != Interval::ANY {
            // The run is 0 only before the first move, when `last` is from `facing` and does not apply.
            match carried.last.filter(|&last| carried.run > 0 && last != by) {
                Some(last) if last == by.reversed() => return Err(Fault::Reverses),
                Some(_) if lacking(carried.run, straight) > 0 => return Err(Fault::ShortRun),
                Some(_) => carried.run = 0,
                None => {}
            }
            let runs = Interval(straight.0.max(Some(1)), straight.1);
            carried.run = one_more(carried.run, runs).ok_or(Fault::LongRun)?;
        }
        Ok(Carried { last: self.tracks_direction().then_some(by), ..carried })
    }

    /// The second stage of a move.
    pub(crate) fn after_landing(&self, mut carried: Carried, cell: Cell) -> Result<Carried, Fault> {
        let locks = self.board.letters_on(Fixture::Door, cell).without(carried.keys);
        if let Some(letter) = locks.iter().next() {
            return Err(Fault::Locked(letter));
        }
        if !self.board.is_open(cell) {
            if carried.breaks == self.rules.breaks {
                return Err(Fault::NoBreaksLeft);
            }
            carried.breaks += 1;
        }
        Ok(self.picking_up(carried, cell))
    }

    /// Whether [`Maze::after_landing`] can do anything on this cell.
    #[inline(always)]
    pub(crate) fn affects_walks(&self, cell: Cell) -> bool {
        let board = &self.board;
        let has_locks = || board.has(Fixture::Key) || board.has(Fixture::Door);
        !board.is_open(cell) || board.is_stop(cell) || board.has_letter(cell) && has_locks()
    }

    fn picking_up(&self, mut carried: Carried, cell: Cell) -> Carried {
        let board = &self.board;
        carried.keys = carried.keys.with(board.letters_on(Fixture::Key, cell));
        if board.is_stop(cell) && board.is_open(cell) {
            carried.visits |= self.walk_visits.binary_search(&cell).map_or(0, |place| 1 << place);
            carried.checkpoints +=
                u32::from(board.checkpoint_place(cell) == Some(carried.checkpoints));
        }
        carried
    }

    /// The offset before the first move.
    pub(super) fn first_direction(&self) -> Option<Offset> {
        self.rules.facing.0.filter(|_| self.rules.turn > 0).map(|heading| heading.offset())
    }

    /// What `turn` adds to the length of a move by `by`, if the one before was by `last`.
    pub(crate) fn turn_length(&self, last: Option<Offset>, by: Offset) -> Length {
        let turns = last.map_or(0, |last| u64::from(last != by) + u64::from(last == by.reversed()));
        Length::from(turns * u64::from(self.rules.turn))
    }

    /// Why a walk may not end in this state, or `None` if it may.
    pub(crate) fn walk_shortfall(&self, cell: Cell, carried: Carried) -> Option<Shortfall> {
        if self.is_open_goal(cell) { self.left_to_do(carried) } else { Some(Shortfall::NoGoal) }
    }

    /// Whether the walk is on a listed goal with nothing left to do.
    pub(crate) fn walk_must_end(&self, cell: Cell, carried: Carried) -> bool {
        self.board.is_goal(cell) && self.walk_shortfall(cell, carried).is_none()
    }

    /// What a walk has still to do, apart from reaching a goal.
    pub(crate) fn left_to_do(&self, carried: Carried) -> Option<Shortfall> {
        let stops = self.walk_visits.len() as u32 + self.board.checkpoint_count();
        let missed = stops - carried.visits.count_ones() - carried.checkpoints;
        match (missed, lacking(carried.moves, self.rules.within)) {
            (1.., _) => Some(Shortfall::Misses(missed.into())),
            (0, moves @ 1..) => Some(Shortfall::TooShort(moves)),
            // A walk of no moves has no run.
            (0, 0) if carried.run == 0 || lacking(carried.run, self.rules.straight) == 0 => None,
            (0, 0) => Some(Shortfall::ShortRun),
        }
    }

    /// The checkpoints that a walk has still to pass, in order, and then the visits that it has still to make.
    pub(crate) fn stops_left(&self, carried: Carried) -> Vec<Cell> {
        let mut stops = self.board.checkpoints().split_off(carried.checkpoints as usize);
        let visits = self.walk_visits.iter().zip(0..);
        stops.extend(visits.filter(|(_, place)| carried.visits >> place & 1 == 0).map(|it| *it.0));
        stops
    }

    pub(crate) fn relevant(&self) -> Relevant {
        // Where cells cost nothing, any change of state lets a shortest walk come back to a cell.
        let is_all_relevant = self.rules.paths == Paths::Shortest && self.has_free_cells();
        let lettered =
            self.board.lettered(if is_all_relevant { Fixture::Key } else { Fixture::Door });
        let may_run_out = self.rules.within.1.is_none_or(|most| most > self.rules.breaks.into());
        Relevant {
            keys: lettered.iter().fold(Letters::default(), |all, it| all.with(it.2.into())),
            has_breaks: is_all_relevant || may_run_out,
        }
    }

    /// What a walk would carry if it had broken no wall and made no more moves than it must. Of two states that
    /// are equal in this way, the one that has spent less can do all that the other can.
    pub(crate) fn unspent(&self, carried: Carried) -> Carried {
        let moves = carried.moves.min(self.rules.within.0.unwrap_or(0) as u32);
        Carried { breaks: 0, moves, ..carried }
    }
}

/// The next value of a counter, or `None` if that is over its upper bound.
fn one_more(count: u32, Interval(least, most): Interval) -> Option<u32> {
    let next = i64::from(count) + 1;
    match most {
        Some(most) => (next <= most).then_some(next as u32),
        None => Some(next.min(least.unwrap_or(0)) as u32),
    }
}

/// How far a counter is below its lower bound.
fn lacking(count: u32, Interval(least, _): Interval) -> u32 {
    (least.unwrap_or(0) as u32).saturating_sub(count)
}
