//! The format of a problem's input. The reader, the writer and the stress tests all follow it.

use super::{BoardForm, EndsRule, Item, Layout, Legend, Meaning, letter_of, lettering, number};
use crate::puzzle::Letter;
use serde::{Deserialize, Serialize};

/// The numbers from 1 up, where a grid writes them as letters.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

pub struct InputFormat {
    pub layout: Layout,
    /// How two numbers give a cell.
    pub numbering: EndsRule,
    /// If several symbols have one meaning, all are read and the first is written.
    pub symbols: Vec<(String, Meaning)>,
    /// Each star is written with a symbol of its own, such as the digits from 1 up.
    pub has_numbered_visits: bool,
    pub numbers: Option<Numbers>,
    /// The size of the board, if it is always the same.
    pub fixed_size: Option<(u32, u32)>,
    pub function: Option<Function>,
}

/// What the number on an open cell is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Jumps,
    /// A cost or a height. A marked start or goal counts as 0.
    Amounts,
    /// A height from `a` to `z`. The start is an `a` and the goal a `z`.
    Letters,
}

/// A function that the judge calls, in place of running a program. Its input is written as
/// `name = value` pairs.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgeFunction"))]
pub struct Function {
    /// Each name that the function has had, the current one first.
    pub names: Vec<String>,
    /// A name for each word of the layout.
    pub parameters: Vec<String>,
    /// The cells of a matrix are characters, even if they are digits.
    #[serde(default)]
    pub characters: bool,
    /// The function returns nothing, and its answer is what it leaves in its first argument.
    #[serde(default)]
    pub in_place: bool,
    /// An input may leave out the start and the goal.
    #[serde(default)]
    pub optional_ends: bool,
}

impl InputFormat {
    pub fn board(&self) -> Option<BoardForm> {
        self.layout.board()
    }

    /// Whether the input shows every cell.
    pub fn is_drawn(&self) -> bool {
        self.board().is_some_and(|it| it != BoardForm::Walls)
    }

    /// Whether the input is rows and nothing else, with no size or name.
    pub fn is_bare(&self) -> bool {
        self.function.is_none() && self.is_drawn() && self.layout.items().len() == 1
    }

    /// Whether one input may hold several cases.
    pub fn takes_several(&self) -> bool {
        self.layout.has(Item::Cases) || self.layout.has(Item::Zeros)
    }

    pub fn has_walls(&self) -> bool {
        self.marks(Meaning::Wall) || self.board() == Some(BoardForm::Walls)
    }

    /// Whether the numbers on the cells are costs or heights.
    pub fn has_amounts(&self) -> bool {
        self.numbers.is_some_and(|it| it != Numbers::Jumps)
    }

    pub fn has_letters(&self) -> bool {
        self.numbers == Some(Numbers::Letters)
    }

    /// The symbol that is written for this meaning.
    pub fn symbol(&self, meaning: Meaning) -> Option<&str> {
        self.symbols.iter().find(|it| it.1 == meaning).map(|it| it.0.as_str())
    }

    pub fn marks(&self, meaning: Meaning) -> bool {
        self.symbol(meaning).is_some()
    }

    /// The symbols for keys, for doors or for portals, each with its letter.
    pub fn lettering(&self, meaning: Meaning) -> Vec<(&str, Letter)> {
        lettering(&self.symbols, meaning)
    }

    /// Whether the input can show keys, doors or portals.
    pub fn has_fixtures(&self) -> bool {
        Meaning::LETTERED.iter().any(|&it| self.marks(it))
    }

    /// Whether the input says how many walls a walk may break.
    pub fn has_breaks(&self) -> bool {
        self.layout.has(Item::Breaks)
    }

    /// Whether the input gives the start, or the goal, as two numbers.
    pub fn lists(&self, end: Meaning) -> bool {
        self.layout.has(if end == Meaning::Start { Item::Start } else { Item::Goal })
    }

    pub fn has_optional_ends(&self) -> bool {
        self.function.as_ref().is_some_and(|it| it.optional_ends)
    }

    /// Whether a start and a goal follow each board, as a function's arguments.
    pub fn passes_ends(&self) -> bool {
        let lists_both = Meaning::ENDS.iter().all(|&end| self.lists(end));
        self.function.is_some() && lists_both && !self.has_optional_ends()
    }

    /// Whether the cells of a function's matrix are written in quotes.
    pub fn has_characters(&self) -> bool {
        self.function.as_ref().is_some_and(|it| it.characters)
            || self.symbols.iter().any(|(text, _)| number(text).is_none())
    }

    /// What the numbers of a table stand for, apart from those that are marks.
    pub fn legend(&self) -> Option<Legend> {
        let value = |meaning| number(self.symbol(meaning)?);
        let is_marked = |(text, meaning): &(String, Meaning)| {
            number(text).and_then(|it| Legend::Marked.meaning(it)) == Some(*meaning)
        };
        match (self.numbers, value(Meaning::Wall)) {
            (Some(Numbers::Jumps), Some(0)) => Some(Legend::Jumps),
            (Some(_), wall) => Some(wall.map_or(Legend::NoWalls, Legend::Wall)),
            _ if self.symbols.len() == 4 && self.symbols.iter().all(is_marked) => {
                Some(Legend::Marked)
            }
            (None, wall) => Some(Legend::Pair { wall: wall?, open: value(Meaning::Open)? }),
        }
    }

    /// The height that a letter from `a` to `z` stands for.
    pub fn height_of(&self, cell: &str) -> Option<u32> {
        let letter = letter_of(cell).filter(|_| self.has_letters())?;
        Some(LETTERS.find(letter)? as u32 + 1)
    }

    /// The number on a cell that has a mark with this meaning, which hides the cell's own.
    pub fn number_under(&self, mark: Meaning) -> Option<u32> {
        match (self.numbers?, mark) {
            (_, Meaning::Open | Meaning::Wall) => None,
            (Numbers::Amounts, _) => Some(0),
            (Numbers::Letters, Meaning::Goal) => Some(LETTERS.len() as u32),
            _ => Some(1),
        }
    }
}
