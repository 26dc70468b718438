//! Writes mazes in the format of a problem's input.

use super::{BoardForm, InputFormat, Item, LETTERS, Meaning, check_drawable, heading_of};
use crate::error::{Result, bad_input};
use crate::puzzle::{Arrow, Cell, Lettered, Maze};
use crate::wording::grouped;
use std::borrow::Cow;

/// The text of each cell, in reading order.
pub type CellTexts<'a> = Vec<Cow<'a, str>>;

impl InputFormat {
    /// A whole input, from cases that [`InputFormat::write`] has written.
    pub fn join(&self, cases: &[String]) -> String {
        let mut text = String::new();
        for (item, ends_line) in self.layout.lines().take(self.layout.split().0.len()) {
            let value = if item == Item::Cases { cases.len() } else { 0 };
            text += &format!("{value}{}", if ends_line || item != Item::Skip { '\n' } else { ' ' });
        }
        // Only a blank line can separate cases that have no size or name.
        text += &cases.join(if self.is_bare() { "\n" } else { "" });
        if self.layout.has(Item::Zeros) {
            text += &(vec!["0"; self.layout.sides()].join(" ") + "\n");
        }
        text
    }

    /// Writes one case, leaving out whatever this format cannot express.
    pub fn write(&self, maze: &Maze) -> Result<String> {
        self.check_size(maze)?;
        let (once, each) = self.layout.split();
        if let Some(function) = &self.function {
            let pair = |(name, &item)| Ok(format!("{name} = {}", self.value(item, maze)?));
            let pairs = function.parameters.iter().zip(each).map(pair);
            return Ok(pairs.collect::<Result<Vec<_>>>()?.join(", ") + "\n");
        }
        let mut text = String::new();
        for (item, ends_line) in self.layout.lines().skip(once.len()).take(each.len()) {
            let is_board = matches!(item, Item::Board(_));
            // A table begins on a line of its own, but a list of walls begins with their number.
            if is_board && self.is_drawn() && text.ends_with(' ') {
                text.replace_range(text.len() - 1.., "\n");
            }
            text += &self.value(item, maze)?;
            text.push(if ends_line || is_board || item == Item::SkipLine { '\n' } else { ' ' });
        }
        text.pop();
        Ok(text + "\n")
    }

    fn check_size(&self, maze: &Maze) -> Result<()> {
        let size @ (rows, columns) = maze.size();
        let wanted = match self.fixed_size.filter(|_| self.layout.sides() == 0 && !self.is_drawn())
        {
            Some(fixed) if fixed != size => grouped(format!("{} x {}", fixed.0, fixed.1)),
            _ if self.layout.has(Item::Side) && rows != columns => "square".into(),
            _ => return Ok(()),
        };
        let found = grouped(format!("{rows} x {columns}"));
        Err(bad_input!("the board must be {wanted}, and this one is {found}"))
    }

    fn value(&self, item: Item, maze: &Maze) -> Result<String> {
        let first = |cells: &[Cell], name| {
            let cell = cells.first().ok_or_else(|| bad_input!("it needs one {name}"));
            cell.map(|&cell| self.cell(cell))
        };
        Ok(match item {
            Item::Rows | Item::Side => maze.board.rows().to_string(),
            Item::Columns => maze.board.columns().to_string(),
            Item::Start => first(maze.starts.listed(), "start")?,
            Item::Goal => first(maze.goals.listed(), "goal")?,
            Item::Breaks => maze.rules.breaks.to_string(),
            Item::Board(BoardForm::Walls) => {
                let walls = Vec::from_iter(maze.board.walls().into_iter().map(|it| self.cell(it)));
                match self.function {
                    Some(_) => format!("[{}]", walls.join(",")),
                    None => [vec![walls.len().to_string()], walls].concat().join("\n"),
                }
            }
            Item::Board(form) => self.table(form, &self.cell_texts(maze)?, maze.board.columns()),
            Item::Skip | Item::SkipLine | Item::Cases | Item::Zeros => "0".into(),
        })
    }

    fn cell(&self, Cell { row, column }: Cell) -> String {
        let (a, b) = if self.numbering.puts_x_first() { (column, row) } else { (row, column) };
        let first = u32::from(self.numbering.counts_from_one());
        let (a, b) = (a + first, b + first);
        if self.function.is_some() { format!("[{a},{b}]") } else { format!("{a} {b}") }
    }

    /// The rows of a table, with no line end after the last.
    pub fn table(&self, form: BoardForm, cells: &CellTexts, columns: u32) -> String {
        let (opening, between, closing) = match (&self.function, form) {
            (None, BoardForm::Grid) => ("", "", ""),
            (None, BoardForm::Csv) => ("", ",", ""),
            (None, _) => ("", " ", ""),
            (Some(_), BoardForm::Grid) => ("\"", "", "\""),
            (Some(_), _) if self.has_characters() => ("[\"", "\",\"", "\"]"),
            (Some(_), _) => ("[", ",", "]"),
        };
        let rows = cells.chunks(columns as usize);
        let rows = Vec::from_iter(rows.map(|it| format!("{opening}{}{closing}", it.join(between))));
        if self.function.is_some() { format!("[{}]", rows.join(",")) } else { rows.join("\n") }
    }

    /// A mark on a wall is not shown, and a start hides any other mark on its cell.
    pub fn cell_texts(&self, maze: &Maze) -> Result<CellTexts<'_>> {
        let board = &maze.board;
        check_drawable(board)?;
        let mut marks = vec![None; board.area() as usize];
        for Arrow(row, column, heading) in board.arrows() {
            let points =
                |it: &&(String, _)| it.1 == Meaning::Arrow && heading_of(&it.0) == Some(heading);
            let symbol = self.symbols.iter().find(points);
            marks[board.index(Cell { row, column })] = symbol.map(|it| it.0.as_str());
        }
        let visits = self.symbols.iter().filter(|it| it.1 == Meaning::Visit).map(|it| &*it.0);
        let kinds = if self.has_numbered_visits { usize::MAX } else { 1 };
        for (cell, symbol) in board.visits().into_iter().zip(visits.take(kinds).cycle()) {
            marks[board.index(cell)] = Some(symbol);
        }
        for meaning in Meaning::LETTERED {
            let symbols = self.lettering(meaning);
            let cells = meaning.fixture().into_iter().flat_map(|it| board.lettered(it));
            for Lettered(row, column, letter) in cells {
                let symbol = symbols.iter().find(|it| it.1 == letter);
                marks[board.index(Cell { row, column })] = symbol.map(|it| it.0);
            }
        }
        for meaning in Meaning::ENDS.into_iter().rev() {
            for cell in self.marked_cells(maze, meaning) {
                marks[board.index(cell)] = self.symbol(meaning);
            }
        }
        let [open, wall] = [Meaning::Open, Meaning::Wall].map(|it| self.symbol(it));
        let mut texts = Vec::with_capacity(marks.len());
        let open = open.filter(|_| self.numbers.is_none());
        for (cell, mark) in board.cells().zip(marks) {
            texts.push(match if board.is_open(cell) { mark.or(open) } else { wall.or(open) } {
                Some(symbol) => symbol.into(),
                None => self.number_text(maze.number(cell), cell)?,
            });
        }
        Ok(texts)
    }

    /// The open cells that this format writes with the symbol for a start, a goal, a visit, a key, a
    /// door or a portal.
    pub fn marked_cells(&self, maze: &Maze, meaning: Meaning) -> Vec<Cell> {
        let mut cells = match meaning {
            _ if !self.marks(meaning) => Vec::new(),
            Meaning::Start => maze.starts.listed().into(),
            Meaning::Goal => maze.goals.listed().into(),
            _ => meaning.fixture().map_or_else(
                || maze.board.visits(),
                |fixture| maze.board.lettered(fixture).into_iter().map(Lettered::cell).collect(),
            ),
        };
        cells.retain(|&cell| maze.board.is_open(cell));
        cells
    }

    fn number_text(&self, number: u32, cell: Cell) -> Result<Cow<'static, str>> {
        let (alphabet, at) = match self.has_letters() {
            true => (LETTERS, (number as usize).wrapping_sub(1)),
            false => ("0123456789", number as usize),
        };
        match alphabet.get(at..at.saturating_add(1)) {
            Some(letter) => Ok(letter.into()),
            None if self.board() != Some(BoardForm::Grid) => Ok(number.to_string().into()),
            None => Err(bad_input!("there is no letter for the {number} at {}", cell.in_words())),
        }
    }
}
