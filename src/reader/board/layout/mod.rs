//! Reads a text by a [`Layout`] that the caller has stated, such as `rows columns / grid / start`.
//! Each item of the layout takes its values from the front of the text, and nothing is guessed.

mod cursor;
pub mod punctuation;

use super::files::hex;
use super::files::wall_list::{read_breaks, read_count, read_side};
use super::grid::{has_floor, letters};
use super::scan::{GOAL, START};
use crate::error::Result;
use crate::formats::{
    BLANK, BoardForm, EndsRule, InputFormat, Item, Layout, limits, quoted, words,
};
use crate::puzzle::{Board, Puzzle};
use crate::reader::{
    Case, CellTable, Certainty, Found, GivenEnd, ReadOptions, bad_at, cell_at, check_width,
};
use cursor::Cursor;

/// Reads cases until the text ends, or as many as it announces. `format` is that of a problem whose layout
/// this is.
pub fn read<'a>(
    layout: &Layout,
    text: &'a str,
    options: &ReadOptions,
    format: Option<&InputFormat>,
    found: &mut Found<'a>,
) -> Result<()> {
    let (source, (once, each)) = (found.source, layout.split());
    let numbering = format.map_or(EndsRule::RowColumn, |it| it.numbering);
    if layout.has(Item::Start) || layout.has(Item::Goal) {
        found.numbering = Some(numbering);
    }
    let fixed_size = format.filter(|it| !it.is_drawn()).and_then(|it| it.fixed_size);
    let mut symbols = options.symbols.iter().chain(format.iter().flat_map(|it| &it.symbols));
    let is_blank_a_symbol = symbols.any(|(text, _)| text == BLANK);
    let mut reader = LayoutReader {
        cursor: Cursor { source, rest: text },
        numbering: options.ends.unwrap_or(numbering),
        has_blank_cells: (is_blank_a_symbol || format.is_some()).then_some(is_blank_a_symbol),
        fixed_sides: [fixed_size.map(|it| it.0 as usize), fixed_size.map(|it| it.1 as usize)],
        found,
        cases: None,
        sides: [None; 2],
    };
    reader.read_items(once)?;
    loop {
        let (done, rest) = (reader.found.cases.len() as u64, reader.cursor.rest);
        // Some judges end their input with a size of 0.
        let is_over = words(rest).take(3).enumerate().all(|(at, word)| at < 2 && word == "0");
        let next = words(rest).next().unwrap_or(rest);
        let left_over = || bad_at!(source, next, "the layout ends before {}", quoted(next));
        let case = match reader.cases {
            None if done > 0 && is_over && (layout.sides() > 0 || words(rest).next().is_none()) => {
                return Ok(());
            }
            Some(cases) if done >= cases => return if is_over { Ok(()) } else { Err(left_over()) },
            None if done > 0 => reader.read_items(each).map_err(|error| {
                error.at(&format!("{}, and what follows is not another case", left_over()))
            }),
            _ => reader.read_items(each),
        };
        reader.found.add_case(case?)?;
    }
}

struct LayoutReader<'a, 'b> {
    cursor: Cursor<'a>,
    /// How two numbers give a wall.
    numbering: EndsRule,
    /// Whether a space in a grid is a cell, if the symbols say so.
    has_blank_cells: Option<bool>,
    /// The rows and the columns of every case, if the text need not give them.
    fixed_sides: [Option<usize>; 2],
    found: &'b mut Found<'a>,
    /// How many cases the text announces.
    cases: Option<u64>,
    /// The rows and the columns of this case, as far as the text has given them.
    sides: [Option<usize>; 2],
}

impl<'a> LayoutReader<'a, '_> {
    /// Reads one case. With a size and no table, the board is open except for any listed walls.
    fn read_items(&mut self, items: &[Item]) -> Result<Case<'a>> {
        let (source, rest) = (self.found.source, self.cursor.rest);
        let mut case = Case { at: words(rest).next().unwrap_or(rest), ..Case::default() };
        let (mut walls, mut breaks) = (Vec::new(), None);
        self.sides = self.fixed_sides;
        for (index, &item) in items.iter().enumerate() {
            let later = &items[index + 1..];
            match item {
                Item::Cases => self.cases = Some(self.count("the number of cases")?),
                Item::Rows => self.sides[0] = Some(self.side("the number of rows")?),
                Item::Columns => self.sides[1] = Some(self.side("the number of columns")?),
                Item::Side => self.sides = [Some(self.side("the side of the board")?); 2],
                Item::Start => self.add_end(&mut case.ends[START], "the start")?,
                Item::Goal => self.add_end(&mut case.ends[GOAL], "the goal")?,
                Item::Breaks => {
                    breaks = Some(read_breaks(source, self.cursor.value("the number of breaks")?)?)
                }
                Item::Skip => _ = self.cursor.value("a value to skip")?,
                Item::SkipLine => self.cursor.skip_line()?,
                Item::Board(BoardForm::Grid) => case.table = Some(self.grid(later)?),
                Item::Zeros => {}
                Item::Board(BoardForm::Matrix | BoardForm::Csv) => {
                    case.table = Some(self.matrix(later)?)
                }
                Item::Board(BoardForm::Hex) => {
                    let rows = self.filled_rows(later, letters)?;
                    case = Case { ends: case.ends, ..hex::read(source, &rows)? };
                }
                Item::Board(BoardForm::Walls) => {
                    for _ in 0..self.count("the number of walls")? {
                        walls.push(self.cursor.pair("a wall")?);
                    }
                }
            }
        }
        let (height, width) = case.size();
        match (self.sides, &case.table) {
            ([Some(rows), Some(columns)], None) => {
                let size = (rows as u32, columns as u32);
                let rule = self.numbering;
                let cell =
                    |(at, pair)| cell_at(pair, size, rule).map_err(|it| source.locate(at, it));
                let walls = walls.into_iter().map(cell).collect::<Result<Vec<_>>>()?;
                let walls = (!walls.is_empty()).then_some(walls);
                case.puzzle = Puzzle { size: Some(size), walls, ..Puzzle::default() };
            }
            ([rows, columns], Some(_))
                if rows.is_some_and(|it| it != height as usize)
                    || columns.is_some_and(|it| it != width as usize) =>
            {
                let cause = format!("the size does not fit the {height} x {width} board");
                return Err(bad_at!(source, case.at, "{cause}"));
            }
            _ => {}
        }
        case.puzzle.breaks = breaks;
        Ok(case)
    }

    fn count(&mut self, what: &str) -> Result<u64> {
        read_count(self.found.source, self.cursor.number(what)?.0)
    }

    fn side(&mut self, what: &str) -> Result<usize> {
        Ok(read_side(self.found.source, self.cursor.number(what)?.0)? as usize)
    }

    fn add_end(&mut self, end: &mut Option<GivenEnd<'a>>, what: &str) -> Result<()> {
        let (at, pair) = self.cursor.pair(what)?;
        let given = GivenEnd { at, pairs: Vec::new(), certainty: Certainty::Stated };
        end.get_or_insert(given).pairs.push(pair);
        Ok(())
    }

    /// Reads one character a cell. A space is a cell too, unless spaces only surround a grid whose
    /// open cells have a symbol. `later` are the items that follow the board.
    fn grid(&mut self, later: &[Item]) -> Result<CellTable> {
        let lines = self.lines_for_board(later).filter(|line| !line.trim().is_empty());
        let seen = Vec::from_iter(lines.take(self.sides[0].unwrap_or(usize::MAX)));
        let seems_blank = || !has_floor(&seen) || seen.iter().any(|row| row.trim().contains(' '));
        if !self.has_blank_cells.unwrap_or_else(seems_blank) {
            let rows = self.filled_rows(later, letters)?;
            return CellTable::of_even_rows(&mut self.found.alphabet, &rows, letters);
        }
        let mut lines =
            Vec::from_iter(self.lines_for_board(later).take(self.sides[0].unwrap_or(usize::MAX)));
        if self.sides[0].is_none() {
            lines.truncate(lines.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1));
            lines.drain(..lines.iter().take_while(|it| it.is_empty()).count());
        }
        let rows = self.take_rows(lines)?;
        // Editors drop trailing spaces, so a short row ends in blanks.
        let widest = rows.iter().map(|row| letters(row).count()).max();
        let columns = self.sides[1].or(widest).unwrap_or_default();
        if let Some(long) = rows.iter().find(|row| letters(row.trim_end()).count() > columns) {
            check_width(self.found.source, long, letters, columns, "the size says")?;
        }
        let padded = |row: &'a str| letters(row).chain(std::iter::repeat(&row[..0])).take(columns);
        CellTable::of_even_rows(&mut self.found.alphabet, &rows, padded)
    }

    /// Reads values with spaces or commas between them.
    fn matrix(&mut self, later: &[Item]) -> Result<CellTable> {
        let rows = match self.sides {
            // With a size, line breaks do not matter.
            [Some(rows), Some(columns)] => {
                let source = self.found.source;
                Board::check_storable(rows as u64, columns as u64)?;
                let what = format!("{rows} x {columns} values");
                let mut row = || {
                    let first = self.cursor.value(&what)?;
                    let last = (1..columns).try_fold(first, |_, _| self.cursor.value(&what))?;
                    Ok(source.span(first, last))
                };
                (0..rows).map(|_| row()).collect::<Result<_>>()?
            }
            _ => self.filled_rows(later, words)?,
        };
        CellTable::of_even_rows(&mut self.found.alphabet, &rows, words)
    }

    /// Takes the rows of a board that has no blank cells, skipping empty lines and indentation.
    fn filled_rows<Cells: Iterator<Item = &'a str>>(
        &mut self,
        later: &[Item],
        split: fn(&'a str) -> Cells,
    ) -> Result<Vec<&'a str>> {
        let lines =
            self.lines_for_board(later).map(str::trim).filter(|it| split(it).next().is_some());
        let rows = self.take_rows(lines.take(self.sides[0].unwrap_or(usize::MAX)).collect())?;
        if let Some(columns) = self.sides[1] {
            let check = |row| check_width(self.found.source, row, split, columns, "the size says");
            rows.iter().copied().try_for_each(check)?;
        }
        Ok(rows)
    }

    /// The lines that the board may take. With no number of rows, they end where the values of the
    /// `later` items begin, counted back from the end of the text.
    fn lines_for_board(&self, later: &[Item]) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut board = self.cursor;
        for item in later.iter().rev().filter(|_| self.sides[0].is_none()) {
            let values = if matches!(item, Item::Start | Item::Goal) { 2 } else { 1 };
            (0..values).for_each(|_| board.drop_last(*item == Item::SkipLine));
        }
        board.lines().take(limits::MAX_ROWS + 1)
    }

    /// Moves the cursor past the rows, or fails if there are too few.
    fn take_rows(&mut self, rows: Vec<&'a str>) -> Result<Vec<&'a str>> {
        limits::check_rows(rows.len())?;
        match rows.last() {
            Some(last) if self.sides[0].is_none_or(|wanted| rows.len() == wanted) => {
                self.cursor.pass(last);
                Ok(rows)
            }
            _ => Err(self.cursor.missing(&format!("row {} of the board", rows.len() + 1))),
        }
    }
}
