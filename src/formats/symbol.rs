//! The meanings that a cell's symbol may have, and the usual symbols and words for each.

use super::{quoted, value};
use crate::puzzle::{Fixture, Heading};

/// What a symbol in a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Meaning {
    /// An open cell
    Open,
    /// A wall
    Wall,
    /// A cell where paths start
    Start,
    /// A cell where paths end
    Goal,
    /// An open cell that every path must land on
    Visit,
    /// An open cell that can be left only the way that its symbol points
    Arrow,
    /// A key, which opens the doors of its letter
    Key,
    /// A door, which needs the key of its letter
    Door,
    /// A portal, which leads to the others of its letter
    Portal,
}

/// The symbol of a blank cell.
pub const BLANK: &str = " ";

/// Each arrow in ASCII and in Unicode, with its direction.
pub const ARROWS: [(char, char, Heading); 4] = [
    ('^', '↑', Heading::U),
    ('>', '→', Heading::R),
    ('v', '↓', Heading::D),
    ('<', '←', Heading::L),
];

impl Meaning {
    pub(crate) const ENDS: [Meaning; 2] = [Meaning::Start, Meaning::Goal];

    /// The meanings of the cells that have a letter.
    pub(crate) const LETTERED: [Meaning; 3] = [Meaning::Key, Meaning::Door, Meaning::Portal];

    pub(crate) const ALL: [Meaning; 9] = {
        use Meaning::*;
        [Wall, Open, Start, Goal, Visit, Arrow, Key, Door, Portal]
    };

    pub(crate) fn fixture(self) -> Option<Fixture> {
        match self {
            Meaning::Key => Some(Fixture::Key),
            Meaning::Door => Some(Fixture::Door),
            Meaning::Portal => Some(Fixture::Portal),
            _ => None,
        }
    }

    /// What a letter means in most mazes that have it.
    pub(crate) fn usual(letter: char) -> Option<Meaning> {
        match letter.to_ascii_uppercase() {
            '.' | ' ' | '_' | 'O' | '·' | '□' | '⬜' => Some(Meaning::Open),
            '#' | 'X' | '*' | '%' | '█' | '■' | '⬛' | '🧱' => Some(Meaning::Wall),
            'S' | 'A' => Some(Meaning::Start),
            'G' | 'E' | 'B' => Some(Meaning::Goal),
            _ => None,
        }
    }

    /// What a cell usually means: a letter as above, or a word such as `Start`.
    pub(crate) fn of(cell: &str) -> Option<Meaning> {
        letter_of(cell).map_or_else(|| Meaning::named(cell), Meaning::usual)
    }

    pub(crate) fn named(word: &str) -> Option<Meaning> {
        let names = [
            (Meaning::Wall, &["wall", "blocked", "obstacle"][..]),
            (Meaning::Open, &["open", "path", "empty", "free"]),
            (Meaning::Start, &["start"]),
            (Meaning::Goal, &["goal", "end", "finish", "exit"]),
        ];
        Some(names.iter().find(|(_, all)| all.iter().any(|it| word.eq_ignore_ascii_case(it)))?.0)
    }

    pub(crate) fn is_end(self) -> bool {
        matches!(self, Meaning::Start | Meaning::Goal)
    }

    pub(crate) fn name(self) -> &'static str {
        ["open", "wall", "start", "goal", "visit", "arrow", "key", "door", "portal"][self as usize]
    }

    /// The character for this meaning in a puzzle's `grid`.
    pub(crate) fn in_grid(self) -> char {
        match self {
            Meaning::Wall => '#',
            Meaning::Start => 'S',
            Meaning::Goal => 'G',
            _ => '.',
        }
    }
}

/// The letter of a cell that has just one.
pub fn letter_of(cell: &str) -> Option<char> {
    let mut letters = cell.chars();
    letters.next().filter(|_| letters.next().is_none())
}

/// The way that the cell points, if it is an arrow.
pub fn heading_of(cell: &str) -> Option<Heading> {
    let letter = letter_of(cell)?.to_ascii_lowercase();
    Some(ARROWS.iter().find(|it| it.0 == letter || it.1 == letter)?.2)
}

/// Whether the cell is a number or has a usual meaning.
pub fn is_usual(cell: &str) -> bool {
    Meaning::of(cell).is_some() || value(cell).is_some()
}

/// Whether the letter is a usual one for a wall or an open cell.
pub fn is_terrain(letter: char) -> bool {
    letter != ' ' && Meaning::usual(letter).is_some_and(|meaning| !meaning.is_end())
}

/// The symbol as a message names it.
pub fn name_of(cell: &str) -> String {
    if cell == BLANK { "a blank".into() } else { quoted(cell) }
}
