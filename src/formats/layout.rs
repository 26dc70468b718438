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
    /// How many walls a walk may break.
    Breaks,
    Skip,
    SkipLine,
    /// After the last case, a size of 0.
    Zeros,
}

/// How the cells of a board are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardForm {
    /// One character a cell.
    Grid,
    /// Values with spaces or commas between them.
    Matrix,
    /// A matrix that is written with commas.
    Csv,
    /// One hexadecimal digit a cell, for the walls round it.
    Hex,
    /// The number of walls, and then the cell of each.
    Walls,
}

const WORDS: [(&str, Item); 15] = [
    ("rows", Item::Rows),
    ("columns", Item::Columns),
    ("side", Item::Side),
    ("grid", Item::Board(BoardForm::Grid)),
    ("matrix", Item::Board(BoardForm::Matrix)),
    ("csv", Item::Board(BoardForm::Csv)),
    ("hex", Item::Board(BoardForm::Hex)),
    ("walls", Item::Board(BoardForm::Walls)),
    ("start", Item::Start),
    ("goal", Item::Goal),
    ("breaks", Item::Breaks),
    ("cases", Item::Cases),
    ("zeros", Item::Zeros),
    ("skip", Item::Skip),
    ("skip-line", Item::SkipLine),
];

/// What a text holds, in order. It is parsed from words such as `rows columns / start / grid`, with
/// at most one board. A `/` is a line break when writing, and means nothing when reading.
#[derive(Clone, Debug, PartialEq, Eq, serde_with::DeserializeFromStr)]
pub struct Layout {
    items: Vec<Item>,
    /// For each item, whether a line ends after it.
    ends_line: Vec<bool>,
}

impl Layout {
    /// If the board `has_fixed_size`, a list of walls needs no size before it.
    pub(crate) fn parse(text: &str, has_fixed_size: bool) -> Result<Layout, String> {
        let mut layout = Layout { items: Vec::new(), ends_line: Vec::new() };
        for line in text.split('/') {
            let mut words = line.split_whitespace().peekable();
            while let Some(word) = words.next() {
                layout.items.push(item_named(word)?);
                layout.ends_line.push(words.peek().is_none());
            }
        }
        layout.check(has_fixed_size)?;
        Ok(layout)
    }

    /// The items that come once, up to the number of cases, and those that repeat for each case.
    pub(crate) fn split(&self) -> (&[Item], &[Item]) {
        let cases = self.items.iter().position(|&it| it == Item::Cases);
        let (once, each) = self.items.split_at(cases.map_or(0, |at| at + 1));
        (once, each.strip_suffix(&[Item::Zeros]).unwrap_or(each))
    }

    /// Each item, and whether a line ends after it.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (Item, bool)> {
        self.items.iter().copied().zip(self.ends_line.iter().copied())
    }

    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn has(&self, item: Item) -> bool {
        self.items.contains(&item)
    }

    pub(crate) fn board(&self) -> Option<BoardForm> {
        self.items.iter().find_map(|&it| if let Item::Board(form) = it { Some(form) } else { None })
    }

    /// How many numbers give the size.
    pub(crate) fn sides(&self) -> usize {
        self.items.iter().filter(|it| matches!(it, Item::Rows | Item::Columns | Item::Side)).count()
    }

    fn check(&self, has_fixed_size: bool) -> Result<(), &'static str> {
        let count = |test: fn(&Item) -> bool| self.items.iter().filter(|it| test(it)).count();
        let rows = count(|it| matches!(it, Item::Rows | Item::Side));
        let columns = count(|it| matches!(it, Item::Columns | Item::Side));
        let boards = count(|it| matches!(it, Item::Board(_)));
        let has_size = rows + columns == 2;
        let (once, each) = self.split();
        let may_come_first = |it: &Item| matches!(it, Item::Skip | Item::SkipLine | Item::Cases);
        if rows > 1 || columns > 1 {
            Err("it gives the size twice")
        } else if boards > 1 {
            Err("it has two boards")
        } else if count(|it| *it == Item::Breaks) > 1 {
            Err("it gives the number of breaks twice")
        } else if boards == 0 && !has_size {
            Err("it has no board: add a grid or a matrix")
        } else if !has_size && !has_fixed_size && self.board() == Some(BoardForm::Walls) {
            Err("a list of walls needs the number of rows and of columns too")
        } else if count(|it| *it == Item::Cases) > 1 || !once.iter().all(may_come_first) {
            Err("the number of cases must come once, before the first case")
        } else if each.contains(&Item::Zeros) || self.has(Item::Zeros) && self.sides() == 0 {
            Err(
                "`zeros` is a size of 0 after the last case, so it must come last and follow a size",
            )
        } else {
            Ok(())
        }
    }
}

fn item_named(word: &str) -> Result<Item, String> {
    let known = WORDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    known.map(|&(_, item)| item).ok_or_else(|| {
        let names = WORDS.map(|(name, _)| name).join(", ");
        format!("unknown word {}, expected {names} or /", quoted(word))
    })
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Layout, String> {
        Layout::parse(text, false)
    }
}
