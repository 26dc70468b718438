//! The numbers that a search shows: lengths (g), heuristic estimates (h), and their weighted sums (f).

use super::settings::Weight;
use crate::puzzle::{Cell, Length, Maze, Measure};
use crate::wording::{counted, grouped};
use std::fmt;
use std::ops::Add;

/// A length in thousandths. A heuristic has at most two decimals and a weight has one, so their
/// product is exact, and ties are true ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(Length);

impl Amount {
    pub fn hundredths(hundredths: u64) -> Amount {
        Amount(Length::from(10 * hundredths))
    }

    /// What a cell adds to a path's length by itself.
    pub fn cost_of(maze: &Maze, cell: Cell) -> Amount {
        Length::from(u64::from(maze.cost(cell))).into()
    }

    pub fn times(self, weight: Weight) -> Amount {
        let [straight, diagonal] =
            [self.0.straight, self.0.diagonal].map(|part| part / 10 * weight.tenths());
        Amount(Length { straight, diagonal })
    }

    pub fn to_f64(self) -> f64 {
        // A large cost in thousandths has more digits than a float, so divide the whole part first.
        let Length { straight, diagonal } = self.0;
        (straight / 1000) as f64 + Length { straight: straight % 1000, diagonal }.to_f64() / 1000.0
    }

    /// As a path's length: `9 moves`, `cost 23` or `length ≈7.41`.
    pub fn in_words(self, maze: &Maze) -> String {
        match maze.rules.length {
            Measure::Moves if maze.rules.turn == 0 => counted(&self, "move"),
            Measure::Moves | Measure::Distance => format!("length {self}"),
            Measure::Cost => format!("cost {self}"),
        }
    }
}

impl From<Length> for Amount {
    fn from(length: Length) -> Amount {
        Amount(Length { straight: 1000 * length.straight, diagonal: 1000 * length.diagonal })
    }
}

impl Add for Amount {
    type Output = Amount;

    fn add(self, other: Amount) -> Amount {
        Amount(self.0 + other.0)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Length { straight, diagonal: 0 } => {
                let digits = format!("{}.{:03}", straight / 1000, straight % 1000);
                out.write_str(digits.trim_end_matches('0').trim_end_matches('.'))
            }
            _ => write!(out, "≈{:.2}", self.to_f64()),
        }
    }
}

/// Groups the digits in a sentence, and turns `1 + ≈1.41 = ≈2.41` into `1 + 1.41 ≈ 2.41`.
pub fn tidied(sentence: String) -> String {
    let pairs = [("= ≈", "≈ "), ("+ ≈", "+ "), ("× ≈", "× ")];
    grouped(pairs.iter().fold(sentence, |text, (from, to)| text.replace(from, to)))
}
