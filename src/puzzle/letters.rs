//! The letters that match each key to its doors, and portals to each other.

use super::Cell;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};

/// A letter from `a` to `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Letter(u8);

impl Letter {
    pub(crate) const COUNT: u8 = 26;

    /// Every letter, in order.
    pub(crate) fn all() -> impl Iterator<Item = Letter> + Clone {
        (0..Letter::COUNT).map(Letter)
    }

    /// The letter's place in the alphabet, from 0.
    pub(crate) fn index(self) -> u8 {
        self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Letter, Self::Error> {
        match letter {
            'a'..='z' => Ok(Letter(letter as u8 - b'a')),
            _ => Err("expected a small letter from a to z"),
        }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> char {
        char::from(b'a' + letter.0)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char((*self).into())
    }
}

/// A set of letters, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letters(pub(super) u32);

impl Letters {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, letter: Letter) -> bool {
        self.meets(letter.into())
    }

    /// Whether the two sets have a letter in common.
    pub fn meets(self, other: Letters) -> bool {
        !self.among(other).is_empty()
    }

    pub fn with(self, other: Letters) -> Letters {
        Letters(self.0 | other.0)
    }

    pub fn among(self, other: Letters) -> Letters {
        Letters(self.0 & other.0)
    }

    pub fn without(self, other: Letters) -> Letters {
        Letters(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Letter> + Clone {
        Letter::all().filter(move |&letter| self.contains(letter))
    }
}

impl From<Letter> for Letters {
    fn from(letter: Letter) -> Letters {
        Letters(1 << letter.0)
    }
}

/// The row and column of a key, a door or a portal, and its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lettered(pub u32, pub u32, pub Letter);

impl Lettered {
    pub(crate) fn on(Cell { row, column }: Cell, letter: Letter) -> Lettered {
        Lettered(row, column, letter)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.0, self.1)
    }
}

/// The things on a board that have a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Key,
    Door,
    Portal,
}

impl Fixture {
    pub const ALL: [Fixture; 3] = [Fixture::Key, Fixture::Door, Fixture::Portal];

    /// The puzzle's key for the list of these.
    pub fn plural(self) -> &'static str {
        ["keys", "doors", "portals"][self as usize]
    }
}
