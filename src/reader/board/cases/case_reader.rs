//! Takes statements in order, and puts each size, board and end into the case that it belongs to.
//! A new case begins when a value comes that the current case already has.

use super::draft::{Draft, DraftBoard};
use super::loose_ends;
use crate::error::Result;
use crate::formats::{BoardForm, InputFormat, Item, Meaning, is_numbers, is_quote, number, words};
use crate::reader::board::files::wall_list;
use crate::reader::board::grid::{bare, blanks, frame, labels, size_line::Segment};
use crate::reader::board::scan::{
    GOAL, Literal, Position, Role, START, Statement, Value, items, pair_in,
};
use crate::reader::board::{layout, rule};
use crate::reader::{CellTable, Certainty, Found, GivenEnd, ReadOptions, Unread};

pub struct CaseReader<'a, 'b> {
    pub found: &'b mut Found<'a>,
    pub options: &'b ReadOptions,
    /// Some board of the text is written out cell by cell.
    pub has_table: bool,
    pub draft: Draft<'a>,
}

impl<'a> CaseReader<'a, '_> {
    /// Takes the next statement, and returns whether it was used.
    pub fn add(&mut self, statement: &Statement<'a>, is_board: bool) -> Result<bool, Unread> {
        let (Statement { name, position, value }, is_program) = (statement, self.found.is_program);
        if let Some(breaks) = self.breaks_in(statement) {
            self.draft_for(breaks, self.draft.breaks.is_some())?.breaks = Some(breaks);
            return Ok(true);
        }
        // A judge's arguments come one a line, or under names of their own.
        let is_argument = *position == Position::Alone
            || self.options.format().is_some_and(InputFormat::passes_ends);
        let ends = loose_ends::pairs_of(statement, Certainty::Stated).filter(|_| is_argument);
        match (value, ends.filter(|_| !is_program && self.awaits_end())) {
            (_, Some(ends)) => ends.into_iter().try_for_each(|end| self.add_next_end(end))?,
            (Value::End(end, given), _) => self.add_end(*end, given.clone())?,
            (Value::Rule(value), _) if !is_program => {
                self.found.add_rule(value, rule::read(self.found.source, name.text, value)?)?
            }
            (Value::Number(side), _) if matches!(name.role, Role::RowsOrSize | Role::Columns) => {
                // A program has counters with the same names.
                let is_counter =
                    self.has_table || number(side) == Some(0) || self.draft.sides.len() == 2;
                if !(is_program && is_counter) {
                    self.add_side(name.role, side)?;
                }
            }
            (Value::Bare(lines), _) if is_board => self.add_bare(name.role, lines)?,
            (Value::Empty(list), _) if is_board => {
                self.add_board(list, DraftBoard::Walls(name.role, Vec::new()))?
            }
            (Value::Literal(literal), _) if is_board => self.add_literal(name.role, literal)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The number of breaks, if the judge takes one: under its parameter's name, or alone after the board.
    fn breaks_in(&self, Statement { name, value, .. }: &Statement<'a>) -> Option<&'a str> {
        let format = self.options.format()?;
        let at = format.layout.items().iter().position(|&it| it == Item::Breaks)?;
        let is_named =
            format.function.iter().any(|it| it.parameters[at].eq_ignore_ascii_case(name.text));
        let is_next =
            name.text.is_empty() && self.draft.board.is_some() && self.draft.breaks.is_none();
        let text = match value {
            Value::Number(text) => text,
            Value::Bare(lines) if lines.len() == 1 => {
                words(lines[0]).last().filter(|_| words(lines[0]).count() == 1)?
            }
            _ => return None,
        };
        (is_named || is_next).then_some(text)
    }

    /// The case for the value at `at`: the current one, or a new one if that `is_full`.
    fn draft_for(&mut self, at: &'a str, is_full: bool) -> Result<&mut Draft<'a>> {
        if is_full {
            self.end_case()?;
        }
        self.draft.at.get_or_insert(at);
        Ok(&mut self.draft)
    }

    /// Adds a run of plain lines, which may hold sizes and ends as well as rows.
    fn add_bare(&mut self, role: Role, lines: &[&'a str]) -> Result<(), Unread> {
        let format = self.options.format();
        let is_side = matches!(role, Role::RowsOrSize | Role::Columns) && lines.len() == 1;
        match (format, role) {
            (Some(format), _)
                if format.function.is_none() && !format.is_drawn() && is_numbers(lines[0]) =>
            {
                let text = self.found.source.span(lines[0], lines[lines.len() - 1]);
                layout::read(&format.layout, text, self.options, Some(format), self.found)?
            }
            _ if (is_side || format.is_some_and(|it| it.board().is_none()))
                && is_numbers(lines[0]) =>
            {
                lines.iter().try_for_each(|line| self.add_sides(role, line))?
            }
            (_, Role::End(end)) if lines.len() == 1 && pair_in(lines[0]).is_some() => {
                self.add_end(end, self.stated(lines[0])?)?
            }
            _ => {
                let segments = bare::split(self.found.source, lines, self.options)?;
                segments.into_iter().try_for_each(|it| self.add_segment(role, it))?
            }
        }
        Ok(())
    }

    fn add_segment(&mut self, role: Role, segment: Segment<'a>) -> Result<(), Unread> {
        let format = self.options.format();
        match segment {
            Segment::Size(line) => self.add_sides(Role::Other, line)?,
            Segment::End(line) => {
                self.found.numbering =
                    format.filter(|it| it.function.is_none()).map(|it| it.numbering);
                let certainty = format.map_or(Certainty::Unordered, |_| Certainty::Stated);
                self.add_next_end(GivenEnd { certainty, ..self.stated(line)? })?
            }
            Segment::Rows(rows, _) if self.lists_walls(role, &rows) => {
                self.add_board(rows[0], DraftBoard::Walls(role, rows))?
            }
            Segment::Rows(rows, size) => {
                let table = self.table_of(&rows, size)?;
                self.add_board(rows[0], DraftBoard::Table(table))?
            }
        }
        Ok(())
    }

    /// The cells of plain rows, without any frame or labels. `size` is from a size line above.
    fn table_of(
        &mut self,
        rows: &[&'a str],
        size: Option<(usize, usize)>,
    ) -> Result<CellTable, Unread> {
        let (Found { source, alphabet, unused, .. }, options) = (&mut *self.found, self.options);
        // If a judge's input is only a matrix, `1,2,3` is not a row of labels.
        if size.is_none() && options.labels.is_none() && bare::is_matrix(rows, options) {
            return Ok(CellTable::of_even_rows(alphabet, rows, bare::splitter(options))?);
        }
        if let Some(inside) = frame::only(source.span(rows[0], rows[rows.len() - 1]).lines()) {
            return frame::read(alphabet, &inside, options);
        }
        let inner = if size.is_none() { labels::strip(rows, options)? } else { None };
        unused.extend(inner.is_some().then(|| "the labels".into()));
        blanks::read(*source, alphabet, inner.as_deref().unwrap_or(rows), size, options)
    }

    fn add_literal(&mut self, role: Role, literal: &Literal<'a>) -> Result<(), Unread> {
        let Literal { rows, has_strings, is_loose, wrap, fault } = literal;
        if let Some(fault) = fault {
            Err(fault.error(self.found.source))?;
        }
        if self.lists_walls(role, rows) {
            return Ok(self.add_board(rows[0], DraftBoard::Walls(role, rows.clone()))?);
        }
        let are_columns = *is_loose && !has_strings && rows.iter().all(|it| self.is_column(it));
        let blocks = match is_loose {
            true if are_columns => rows.chunks(1).collect(),
            true => bare::split_at_blank_lines(self.found.source, rows, self.options)?,
            false => vec![rows.as_slice()],
        };
        for rows in blocks {
            let alphabet = &mut self.found.alphabet;
            let mut table = match has_strings.then(|| frame::only(rows.iter().copied())) {
                Some(Some(inside)) => frame::read(alphabet, &inside, self.options)?,
                Some(None) => blanks::read_strings(alphabet, rows, self.options)?,
                None => CellTable::of_even_rows(alphabet, rows, items)?,
            };
            table.columns = if are_columns { 1 } else { wrap.unwrap_or(table.columns) };
            self.add_board(rows[0], DraftBoard::Table(table))?;
        }
        Ok(())
    }

    /// Where a judge's rows are strings, a list such as `["@", "."]` that has the start is a whole board.
    fn is_column(&self, list: &str) -> bool {
        let format = self.options.format().filter(|it| it.board() == Some(BoardForm::Grid));
        let start =
            format.filter(|it| it.function.is_some()).and_then(|it| it.symbol(Meaning::Start));
        list.contains(is_quote) && items(list).any(|cell| Some(cell) == start)
    }

    /// Whether the rows are the coordinates of walls, and not cells.
    fn lists_walls(&self, role: Role, rows: &[&str]) -> bool {
        match role {
            Role::Walls => rows.iter().all(|row| pair_in(row).is_some()),
            Role::Blocked => true,
            _ => {
                self.options.format().and_then(InputFormat::board) == Some(BoardForm::Walls)
                    && pair_in(rows[0]).is_some()
            }
        }
    }

    fn add_sides(&mut self, role: Role, line: &'a str) -> Result<()> {
        words(line).try_for_each(|side| self.add_side(role, side))
    }

    fn add_side(&mut self, role: Role, side: &'a str) -> Result<()> {
        // Sides come before their board, unless it is a list of walls that still needs them.
        let is_late = match self.draft.board {
            Some(DraftBoard::Walls(role, _)) => role == Role::Blocked,
            Some(DraftBoard::Table(_)) => true,
            None => false,
        };
        self.draft_for(side, is_late || self.draft.sides.len() == 2)?.sides.push((role, side));
        Ok(())
    }

    fn add_board(&mut self, at: &'a str, board: DraftBoard<'a>) -> Result<()> {
        self.draft_for(at, self.draft.board.is_some())?.board = Some(board);
        Ok(())
    }

    fn stated(&self, line: &'a str) -> Result<GivenEnd<'a>> {
        let pairs = vec![wall_list::read_pair(self.found.source, line)?];
        Ok(GivenEnd { at: line, pairs, certainty: Certainty::Stated })
    }

    fn awaits_end(&self) -> bool {
        self.draft.board.is_some() && self.draft.ends[GOAL].is_none()
    }

    fn add_next_end(&mut self, given: GivenEnd<'a>) -> Result<()> {
        let items = self.options.format().map_or(&[][..], |it| it.layout.items());
        let is_reversed =
            items.iter().find(|it| matches!(it, Item::Start | Item::Goal)) == Some(&Item::Goal);
        let [first, second] = if is_reversed { [GOAL, START] } else { [START, GOAL] };
        self.add_end(if self.draft.ends[first].is_some() { second } else { first }, given)
    }

    /// Sets an end. One that the program computes never replaces one that is written out.
    fn add_end(&mut self, end: usize, given: GivenEnd<'a>) -> Result<()> {
        let is_given = |given: &GivenEnd| !given.pairs.is_empty();
        let has_one = self.draft.ends[end].as_ref().is_some_and(is_given);
        if is_given(&given) || !has_one {
            let draft = self.draft_for(given.at, has_one)?;
            draft.ends[end] = Some(given);
        }
        Ok(())
    }

    pub fn end_case(&mut self) -> Result<()> {
        std::mem::take(&mut self.draft).finish(self.options.format(), self.found)
    }
}
