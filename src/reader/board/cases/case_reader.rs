//! Takes statements in order, and puts each size, board and end into the case that it belongs to.
//! A new case begins when a value comes that the current case already has.

use super::draft::{Draft, DraftBoard};
use super::loose_ends;
use crate::error::Result;
use crate::formats::{InputFormat, is_numbers, number, words};
use crate::reader::board::files::wall_list;
use crate::reader::board::grid::{bare, blanks, frame, labels, size_line::Segment};
use crate::reader::board::rule;
use crate::reader::board::scan::{
    GOAL, Literal, Position, Role, START, Statement, Value, items, pair_in,
};
use crate::reader::{CellTable, Certainty, EndsRule, Found, GivenEnd, ReadOptions, Unread};

pub struct CaseReader<'a, 'b> {
    pub found: &'b mut Found<'a>,
    pub options: &'b ReadOptions,
    pub draft: Draft<'a>,
}

impl<'a> CaseReader<'a, '_> {
    /// Takes the next statement, and says whether it was used. `has_table` says whether any board
    /// of the text is written out cell by cell.
    pub fn add(
        &mut self,
        statement: &Statement<'a>,
        is_board: bool,
        has_table: bool,
    ) -> Result<bool, Unread> {
        let (Statement { name, position, value }, is_program) = (statement, self.found.is_program);
        // A judge's arguments come one a line, or under names of their own.
        let is_argument = *position == Position::Alone
            || self.options.format().is_some_and(InputFormat::lists_ends);
        let ends = loose_ends::pairs_of(statement, Certainty::Stated).filter(|_| is_argument);
        match (value, ends.filter(|_| !is_program && self.awaits_end())) {
            (_, Some(ends)) => ends.into_iter().try_for_each(|end| self.add_next_end(end))?,
            (Value::End(end, place), _) => self.add_end(*end, place.clone())?,
            (Value::Rule(value), _) if !is_program => {
                self.found.add_rule(value, rule::read(self.found.source, name.text, value)?)?
            }
            (Value::Number(side), _) if matches!(name.role, Role::Side | Role::Columns) => {
                // A program has counters with the same names.
                let is_counter =
                    has_table || number(side) == Some(0) || self.draft.sides.len() == 2;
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

    /// The case that the value at `at` belongs to, which is a new one if the current case
    /// `is_full`.
    fn draft_for(&mut self, at: &'a str, is_full: bool) -> Result<&mut Draft<'a>> {
        if is_full {
            self.end_case()?;
        }
        self.draft.at.get_or_insert(at);
        Ok(&mut self.draft)
    }

    /// Adds a run of plain lines, which may hold sizes and ends as well as rows.
    fn add_bare(&mut self, role: Role, lines: &[&'a str]) -> Result<(), Unread> {
        let is_side = matches!(role, Role::Side | Role::Columns) && lines.len() == 1;
        match (self.options.format(), role, pair_in(lines[0])) {
            (Some(InputFormat::Walls(header)), ..) if is_numbers(lines[0]) => {
                return Ok(wall_list::read(lines, header, self.found)?);
            }
            (format, ..)
                if (is_side || format == Some(InputFormat::Size)) && is_numbers(lines[0]) =>
            {
                let mut sides = lines.iter().flat_map(|line| words(line));
                return Ok(sides.try_for_each(|side| self.add_side(role, side))?);
            }
            (_, Role::End(end), Some(_)) if lines.len() == 1 => {
                return Ok(self.add_end(end, self.stated(lines[0])?)?);
            }
            _ => {}
        }
        for part in bare::split(self.found.source, lines, self.options)? {
            match part {
                Segment::Size(line) => {
                    words(line).try_for_each(|side| self.add_side(Role::Other, side))?
                }
                Segment::End(line) => {
                    let is_judged = self.options.format().is_some();
                    if self.options.format().is_some_and(InputFormat::has_start_line) {
                        self.found.numbering = Some(EndsRule::RowColumnFromOne);
                    }
                    let certainty =
                        if is_judged { Certainty::Stated } else { Certainty::Unordered };
                    self.add_next_end(GivenEnd { certainty, ..self.stated(line)? })?
                }
                Segment::Rows(rows, _) if self.lists_walls(role, &rows) => {
                    self.add_board(rows[0], DraftBoard::Walls(role, rows))?
                }
                // For such a judge, `1,2,3` is not a row of labels, and `4445` may be one number.
                Segment::Rows(rows, None)
                    if self.options.labels.is_none() && bare::is_matrix(&rows, self.options) =>
                {
                    let split = bare::splitter(self.options);
                    let table = CellTable::of_even_rows(&mut self.found.alphabet, &rows, split)?;
                    self.add_board(rows[0], DraftBoard::Table(table))?
                }
                Segment::Rows(rows, size) => {
                    let lines = self.found.source.span(rows[0], rows[rows.len() - 1]).lines();
                    if self.add_framed(rows[0], lines)? {
                        continue;
                    }
                    let inner =
                        if size.is_none() { labels::strip(&rows, self.options)? } else { None };
                    self.found.unused.extend(inner.is_some().then(|| "the labels".into()));
                    let Found { source, alphabet, .. } = self.found;
                    let cells = inner.as_ref().unwrap_or(&rows);
                    let table = blanks::read(*source, alphabet, cells, size, self.options)?;
                    self.add_board(rows[0], DraftBoard::Table(table))?;
                }
            }
        }
        Ok(())
    }

    fn add_literal(&mut self, role: Role, literal: &Literal<'a>) -> Result<(), Unread> {
        let Literal { rows, has_strings, is_loose, wrap, fault } = literal;
        if let Some(fault) = fault {
            Err(fault.error(self.found.source))?;
        }
        if self.lists_walls(role, rows) {
            return Ok(self.add_board(rows[0], DraftBoard::Walls(role, rows.clone()))?);
        }
        let blocks = match is_loose {
            true => bare::split_at_blank_lines(self.found.source, rows, self.options)?,
            false => vec![rows.as_slice()],
        };
        for rows in blocks {
            if *has_strings && self.add_framed(rows[0], rows.iter().copied())? {
                continue;
            }
            let alphabet = &mut self.found.alphabet;
            let mut table = match has_strings {
                true => blanks::read_strings(alphabet, rows, self.options)?,
                false => CellTable::of_even_rows(alphabet, rows, items)?,
            };
            table.columns = wrap.unwrap_or(table.columns);
            self.add_board(rows[0], DraftBoard::Table(table))?;
        }
        Ok(())
    }

    /// Adds the lines as a board if they are a grid in a frame, and returns whether they were.
    fn add_framed(
        &mut self,
        at: &'a str,
        mut lines: impl Iterator<Item = &'a str>,
    ) -> Result<bool, Unread> {
        let Some(rows) = frame::inside(&mut lines).filter(|_| lines.next().is_none()) else {
            return Ok(false);
        };
        let table = frame::read(&mut self.found.alphabet, &rows, self.options)?;
        self.add_board(at, DraftBoard::Table(table))?;
        Ok(true)
    }

    /// Whether the rows are the coordinates of walls, and not cells.
    fn lists_walls(&self, role: Role, rows: &[&str]) -> bool {
        match role {
            Role::Walls => rows.iter().all(|row| pair_in(row).is_some()),
            Role::Blocked => true,
            _ => self.options.format() == Some(InputFormat::Blocked) && pair_in(rows[0]).is_some(),
        }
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

    fn add_next_end(&mut self, place: GivenEnd<'a>) -> Result<()> {
        self.add_end(if self.draft.ends[START].is_some() { GOAL } else { START }, place)
    }

    /// Sets an end. One that the program computes never replaces one that is written out.
    fn add_end(&mut self, end: usize, place: GivenEnd<'a>) -> Result<()> {
        let is_given = |place: &GivenEnd| !place.pairs.is_empty();
        let has_one = self.draft.ends[end].as_ref().is_some_and(is_given);
        if is_given(&place) || !has_one {
            let draft = self.draft_for(place.at, has_one)?;
            draft.ends[end] = Some(place);
        }
        Ok(())
    }

    pub fn end_case(&mut self) -> Result<()> {
        std::mem::take(&mut self.draft).finish(self.options.format(), self.found)
    }
}
