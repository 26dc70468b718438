//! A layout says what a text holds, in order, as in `rows columns / start / goal / grid`.

use super::quoted;
use std::str::FromStr;

/// One word of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// How many times the rest of the layout is repeated.
    Cases,
    Rows,
    Columns,
    Side,
    Board(BoardForm),
    Start,
    Goal,
    Skip,
    SkipLine,
}

/// How the cells of a board are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardForm {
    /// One character a cell.
    Grid,
    /// Values with spaces or commas between them.
    Matrix,
    /// One hexadecimal digit a cell, for the walls round it.
    Hex,
    /// The number of walls, and then the cell of each.
    Walls,
}

const WORDS: [(&str, Item); 12] = [
    ("rows", Item::Rows),
    ("columns", Item::Columns),
    ("side", Item::Side),
    ("grid", Item::Board(BoardForm::Grid)),
    ("matrix", Item::Board(BoardForm::Matrix)),
    ("hex", Item::Board(BoardForm::Hex)),
    ("walls", Item::Board(BoardForm::Walls)),
    ("start", Item::Start),
    ("goal", Item::Goal),
    ("cases", Item::Cases),
    ("skip", Item::Skip),
    ("skip-line", Item::SkipLine),
];

/// What a text holds, in order. It is parsed from words such as `rows columns / start / grid`, with
/// at most one board. A `/` only helps people, and is not kept.
#[derive(Clone, Debug, PartialEq, Eq, serde_with::DeserializeFromStr)]
pub struct Layout(Vec<Item>);

impl Layout {
    /// The items that come once, up to the number of cases, and those that repeat for each case.
    pub(crate) fn split(&self) -> (&[Item], &[Item]) {
        self.0.split_at(self.0.iter().position(|&it| it == Item::Cases).map_or(0, |at| at + 1))
    }

    fn check(&self) -> Result<(), &'static str> {
        let count = |test: fn(&Item) -> bool| self.0.iter().filter(|it| test(it)).count();
        let rows = count(|it| matches!(it, Item::Rows | Item::Side));
        let columns = count(|it| matches!(it, Item::Columns | Item::Side));
        let boards = count(|it| matches!(it, Item::Board(_)));
        let has_size = rows + columns == 2;
        let may_come_first = |it: &Item| matches!(it, Item::Skip | Item::SkipLine | Item::Cases);
        if rows > 1 || columns > 1 {
            Err("it gives the size twice")
        } else if boards > 1 {
            Err("it has two boards")
        } else if boards == 0 && !has_size {
            Err("it has no board: add a grid or a matrix")
        } else if !has_size && self.0.contains(&Item::Board(BoardForm::Walls)) {
            Err("a list of walls needs the number of rows and of columns too")
        } else if count(|it| *it == Item::Cases) > 1 || !self.split().0.iter().all(may_come_first) {
            Err("the number of cases must come once, before the first case")
        } else {
            Ok(())
        }
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Layout, String> {
        let item = |word: &str| {
            let known = WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            known.map(|&(_, item)| item).ok_or_else(|| {
                let names = WORDS.map(|(name, _)| name).join(", ");
                format!("unknown word {}, expected {names} or /", quoted(word))
            })
        };
        let words = text.split('/').flat_map(str::split_whitespace);
        let layout = Layout(words.map(item).collect::<Result<_, _>>()?);
        layout.check()?;
        Ok(layout)
    }
}
