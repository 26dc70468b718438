//! What the numbers in a matrix stand for.

use super::symbol::Symbol;
use super::{Choice, Unread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    /// Only these two numbers occur.
    Pair { wall: i64, open: i64 },
    /// This number is a wall. Others are open, and are kept for jumps if any is over 1.
    Wall(i64),
    /// Every number is the length of a jump.
    NoWalls,
    /// As `NoWalls`, but 0 is a wall anywhere except on the last cell.
    Jumps,
    /// 0 is open, 1 the start, 2 the goal and -1 a wall.
    Marked,
}

impl Legend {
    pub(super) fn meaning(self, number: i64, is_last: bool) -> Symbol {
        match (self, number) {
            (Legend::Pair { wall, .. } | Legend::Wall(wall), _) if number == wall => Symbol::Wall,
            (Legend::Pair { open, .. }, _) if number == open => Symbol::Open,
            (Legend::Jumps, 0) if !is_last => Symbol::Wall,
            (Legend::Wall(_) | Legend::NoWalls | Legend::Jumps, 0..=0xffff_ffff) => Symbol::Open,
            (Legend::Marked, -1..=2) => {
                [Symbol::Wall, Symbol::Open, Symbol::Start, Symbol::Goal][(number + 1) as usize]
            }
            _ => Symbol::Unknown,
        }
    }

    /// The number for a cell that shows `symbol` in a grid and whose jumps are `jump` long.
    pub(super) fn number(self, symbol: u8, jump: u32) -> i64 {
        match (self, symbol) {
            (Legend::Pair { wall, .. } | Legend::Wall(wall), b'#') => wall,
            (Legend::Pair { open, .. }, _) => open,
            (Legend::Marked, b'#') => -1,
            (Legend::Marked, b'S') => 1,
            (Legend::Marked, b'G') => 2,
            (Legend::Marked, _) | (_, b'#') => 0,
            _ => jump.into(),
        }
    }

    pub(super) fn keeps_numbers(self, largest_open: u32) -> bool {
        match self {
            Legend::NoWalls | Legend::Jumps => true,
            Legend::Wall(_) => largest_open > 1,
            Legend::Pair { .. } | Legend::Marked => false,
        }
    }

    pub(super) fn label(self) -> String {
        match self {
            Legend::Pair { wall, open } => format!("{wall} is a wall and {open} is open"),
            Legend::Wall(wall) => format!("{wall} is a wall"),
            Legend::NoWalls => "every number is a jump, and none a wall".into(),
            Legend::Jumps => "0 is a wall and other numbers are jumps".into(),
            Legend::Marked => "1 is the start, 2 the goal and -1 a wall".into(),
        }
    }
}

/// How often each kind of number occurs, which may settle the legend.
#[derive(Default)]
pub struct Tally {
    tables: usize,
    negative: usize,
    zeros: usize,
    ones: usize,
    twos: usize,
    larger: usize,
}

impl Tally {
    pub fn add_table(&mut self, symbols: impl Iterator<Item = Symbol>) {
        self.tables += 1;
        for symbol in symbols {
            match symbol {
                Symbol::Number(..0) => self.negative += 1,
                Symbol::Number(0) => self.zeros += 1,
                Symbol::Number(1) => self.ones += 1,
                Symbol::Number(2) => self.twos += 1,
                Symbol::Number(_) => self.larger += 1,
                _ => {}
            }
        }
    }

    pub fn legend(&self) -> Result<Legend, Unread> {
        let either = |a, b| Err(Unread::Ambiguous([Choice::Legend(a), Choice::Legend(b)]));
        let is_marked = self.ones == self.tables && self.twos == self.tables && self.larger == 0;
        match self {
            Tally { tables: 0, .. } => Ok(Legend::NoWalls),
            Tally { negative: 1.., .. } if is_marked => Ok(Legend::Marked),
            Tally { negative: 1.., .. } => Ok(Legend::Wall(-1)),
            _ if is_marked => either(Legend::Marked, Legend::Wall(0)),
            Tally { twos: 0, larger: 0, .. } => either(Legend::Wall(0), Legend::Wall(1)),
            Tally { zeros: 0, .. } => Ok(Legend::NoWalls),
            _ => either(Legend::Wall(0), Legend::NoWalls),
        }
    }
}
