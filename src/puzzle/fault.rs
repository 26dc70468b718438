//! The reasons that a cell may not come next on a path, and the words for each. `prefix.rs` decides
//! which reason applies.

use super::{Breach, Cell, Corners, Ends, Letter, Maze, Offset, Stride};
use crate::wording::{counted, grouped};

const OFF_THE_BOARD: &str = "it would leave the board";
const AGAINST_ARROW: &str = "no arrow on this cell points that way";
const OF_A_PAIR: &str = "that cell belongs to a pair, and this path does not end there";
const NO_SUCH_MOVE: &str = "these rules have no such move";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    OffBoard,
    NoStart,
    /// The path would begin on a wall.
    OnWall,
    PastGoal,
    NoMove(Cell, Cell),
    Revisit(Cell),
    Breach(Breach),
    /// The path of the pair with this index comes next, and would not begin on its first cell.
    NoPairStart(usize),
    /// The cell belongs to the pair with this index, and the path to another.
    OtherPair(usize),
    /// The rest are for walks. This door's key has not been picked up.
    Locked(Letter),
    NoBreaksLeft,
    Reverses,
    ShortRun,
    LongRun,
    /// A shortest walk would come back to a state by moves that cost nothing.
    Idle(Cell),
}

impl Fault {
    /// A clause that gives the reason, to be put into a sentence. `name` writes a cell.
    pub fn reason(self, maze: &Maze, name: fn(Cell) -> String) -> String {
        match (self, &maze.starts) {
            (Fault::OffBoard, _) => OFF_THE_BOARD.into(),
            // Naming the start helps someone who has counted the cells from 1, or swapped rows and
            // columns.
            (Fault::NoStart, Ends::List(starts)) if starts.len() == 1 => {
                format!("is not a start: the start is {}", name(starts[0]))
            }
            (Fault::NoStart, _) => "is not a start".into(),
            (Fault::NoPairStart(pair), _) => {
                let (number, first) = (grouped(pair + 1), name(maze.board.pairs()[pair][0]));
                format!("is not where pair {number} begins: that is {first}")
            }
            (Fault::OtherPair(pair), _) => {
                grouped(format!("that cell belongs to pair {}", pair + 1))
            }
            (Fault::OnWall, _) => "is a wall".into(),
            (Fault::PastGoal, _) if maze.has_pairs() => "every pair is already joined".into(),
            (Fault::PastGoal, _) if maze.is_loop() => "the loop is already closed".into(),
            (Fault::PastGoal, _) if maze.is_walk() => {
                "a walk ends when it reaches a goal with nothing left to do".into()
            }
            (Fault::PastGoal, _) => "a path ends on the first goal it reaches".into(),
            (Fault::NoMove(from, to), _) => maze.why_no_move(from, to, name),
            (Fault::Revisit(cell), _) => format!("{} was already visited", name(cell)),
            (Fault::Breach(Breach::TooLong), _) => {
                format!("a {} has {}", maze.noun(), maze.rules.within.of_moves())
            }
            (Fault::Breach(Breach::OutOfTurn(_)), _) if maze.has_pairs() => OF_A_PAIR.into(),
            (Fault::Breach(Breach::OutOfTurn(left)), _) => {
                let next = maze.board.checkpoint_count() + 1 - left;
                format!("checkpoint {next} comes first")
            }
            (Fault::Locked(letter), _) => format!("this door needs key {letter}"),
            (Fault::NoBreaksLeft, _) => {
                format!("a walk may break only {}", counted(&maze.rules.breaks, "wall"))
            }
            (Fault::Reverses, _) => "under a rule on straight runs, a walk cannot turn back".into(),
            (Fault::ShortRun | Fault::LongRun, _) => {
                format!("each straight run has {}", maze.rules.straight.of_moves())
            }
            (Fault::Idle(cell), _) => format!("it would come back to {} for nothing", name(cell)),
        }
    }

    /// The reason as a sentence for someone who is drawing on the board, and can see the cells.
    pub fn for_player(self, maze: &Maze) -> String {
        let within = maze.rules.within;
        match self {
            Fault::NoStart => "Begin on S.".into(),
            Fault::NoPairStart(pair) => grouped(format!("Begin on the first {}.", pair + 1)),
            Fault::OnWall => "That cell is a wall.".into(),
            Fault::Revisit(_) => "You have already been there.".into(),
            Fault::Breach(Breach::TooLong) if maze.has_pairs() => {
                format!("Together, the lines must have {}.", within.of_moves())
            }
            Fault::Breach(Breach::TooLong) => {
                format!(
                    "You have no moves left: the {} must have {}.",
                    maze.noun(),
                    within.of_moves()
                )
            }
            Fault::Breach(Breach::OutOfTurn(left)) => {
                format!("Go to number {} first.", maze.board.checkpoint_count() + 1 - left)
            }
            Fault::Reverses => "You cannot turn straight back.".into(),
            Fault::Idle(_) => "That would bring you back for nothing.".into(),
            _ => match self.reason(maze, |_| "another cell".into()).as_str() {
                NO_SUCH_MOVE => "That cell is not one move away.".into(),
                clause => format!("{}{}.", clause[..1].to_ascii_uppercase(), &clause[1..]),
            },
        }
    }
}

impl Maze {
    /// Why no step or roll can leave `from` by `by`, which is one of the maze's offsets.
    pub(crate) fn why_blocked(&self, from: Cell, by: Offset) -> &'static str {
        let board = &self.board;
        let Some(to) = board.shift(from, by, 1) else { return OFF_THE_BOARD };
        if !board.is_open(to) && self.rules.breaks == 0 {
            return "a wall is in the way";
        }
        if !board.arrows_allow(from, to) {
            return AGAINST_ARROW;
        }
        if self.successor_along(from, by).is_some_and(|to| board.pair_end(to).is_some()) {
            return OF_A_PAIR;
        }
        if self.step(from, by).is_some() {
            return "the change in height is not allowed";
        }
        let beside = from.flanks(to);
        let walls = beside.into_iter().filter(|&side| !board.is_open(side)).count();
        match (self.rules.corners, walls) {
            (Corners::Never, 1..) => "the corner rule forbids cutting past a wall",
            (Corners::OneSide, 2) => "the corner rule forbids squeezing between two walls",
            _ => "a fence is in the way",
        }
    }

    /// Why `to` is not one move from `from`. Both are on the board, and `from` is not a goal.
    fn why_no_move(&self, from: Cell, to: Cell, name: fn(Cell) -> String) -> String {
        let (wanted, stride) = (from.offset_to(to), self.rules.stride);
        let direction = self.rules.moves.offsets().iter().find(|by| match stride {
            Stride::Step => **by == wanted,
            _ => by.points_along(wanted),
        });
        let is_portal = self.board.are_linked(from, to);
        let Some(by) = direction.copied().or(is_portal.then_some(wanted)) else {
            return NO_SUCH_MOVE.into();
        };
        if !self.board.arrows_allow(from, to) {
            return AGAINST_ARROW.into();
        }
        if self.board.is_open(to) && !self.rules.climb.contains(self.rise(from, to)) {
            let (rise, climb) = (self.rise(from, to), self.rules.climb);
            return grouped(format!(
                "the height would change by {rise}, but the change must be {climb}"
            ));
        }
        if stride.jumps() {
            let number = counted(&self.number(from), "step");
            return match stride {
                _ if !self.board.is_open(to) => "it would land on a wall".into(),
                Stride::Jump => format!("a jump from this cell goes at most {number}"),
                _ => format!("a jump from this cell goes exactly {number}"),
            };
        }
        if self.step(from, by).is_none() {
            return self.why_blocked(from, by).into();
        }
        match self.successor_along(from, by) {
            Some(stop) => format!("the ball stops at {}", name(stop)),
            None => NO_SUCH_MOVE.into(),
        }
    }
}
