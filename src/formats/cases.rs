//! Gathers statements into cases.

use super::bare::{self, Part};
use super::case::{Board, Case};
use super::legend::Tally;
use super::limits::{self, MAX_CASES};
use super::puzzles::Puzzles;
use super::scan::{self, Name, Statement, Value};
use super::source::{Source, bad_at};
use super::symbol::{number, words};
use super::table::{Kind, Table};
use super::{Hints, Layout, Unread, json, wall_list};
use crate::error::Result;

pub fn read(source: Source, hints: Hints, puzzles: &mut Puzzles) -> Result<(), Unread> {
    let mut cases = Cases { source, hints, done: Vec::new(), last: Case::default(), cells: 0 };
    let mut statements = scan::statements(source)?.into_iter().peekable();
    while let Some(Statement { name, value }) = statements.next() {
        match (value, hints.layout) {
            (Value::Number(half), _) if name == Name::Coordinate => Err(bad_at!(
                source,
                half,
                "give a start or a goal as one cell, as in `start = [row, column]`"
            ))?,
            (Value::Empty(_) | Value::List(_) | Value::Table(_), _) if name == Name::Aside => {}
            (Value::Number(side), _) => cases.add_side(name, side)?,
            (Value::Rule(key, value), _) => {
                puzzles.add_rule(value, json::read_rule(source, key, value)?)?
            }
            (Value::Bare(lines), Some(Layout::Walls(header))) if is_numbers(lines[0]) => {
                wall_list::read(source, &lines, header, puzzles)?;
            }
            (Value::Bare(lines), _) => cases.add_bare(name, &lines)?,
            (Value::Empty(list), _) => cases.add_board(list, Board::Walls(name, Vec::new()))?,
            (Value::Table(rows), _) if name.is_end() && rows.len() == 1 => {
                cases.add_end(name, rows[0])?
            }
            (Value::Table(rows), _) if name == Name::Rule => {
                Err(bad_at!(
                    source,
                    rows[0],
                    "a list of moves can be given only in a JSON puzzle"
                ))?;
            }
            (Value::Table(rows), _) => cases.add_rows(name, rows)?,
            (Value::List(cell), _) if name.is_end() || cases.awaits_end(cell) => {
                cases.add_end(name, cell)?
            }
            // Rows that each have brackets, with none round them all.
            (Value::List(first), _) => {
                let mut rows = vec![first];
                while let Some(&Statement { name: Name::None, value: Value::List(row) }) =
                    statements.peek()
                {
                    rows.push(row);
                    statements.next();
                }
                cases.add_parts(name, bare::cut_at_blank_lines(source, &rows, hints)?)?;
            }
        }
    }
    cases.begin_next()?;
    let legend = hints.legend.map_or_else(|| cases.tally().legend(), Ok)?;
    for case in cases.done {
        let Some(at) = case.at else { continue };
        puzzles.push(at, case.into_puzzle(source, at, legend, hints)?)?;
    }
    Ok(())
}

fn is_numbers(line: &str) -> bool {
    words(line).all(|word| number(word).is_some())
}

struct Cases<'a> {
    source: Source<'a>,
    hints: Hints,
    done: Vec<Case<'a>>,
    last: Case<'a>,
    cells: u64,
}

impl<'a> Cases<'a> {
    fn begin_next(&mut self) -> Result<()> {
        self.done.push(std::mem::take(&mut self.last));
        limits::check("cases", self.done.len(), MAX_CASES)
    }

    /// The case that the value at `at` belongs to: a new one if the last has no room for it.
    fn case_for(&mut self, at: &'a str, is_full: bool) -> Result<&mut Case<'a>> {
        if is_full {
            self.begin_next()?;
        }
        self.last.at.get_or_insert(at);
        Ok(&mut self.last)
    }

    fn add_bare(&mut self, name: Name, lines: &[&'a str]) -> Result<(), Unread> {
        let is_side = matches!(name, Name::Side | Name::Columns) && lines.len() == 1;
        if (is_side || self.hints.layout == Some(Layout::Size)) && is_numbers(lines[0]) {
            let mut sides = lines.iter().flat_map(|line| words(line));
            Ok(sides.try_for_each(|side| self.add_side(name, side))?)
        } else if name.is_end() && lines.len() == 1 {
            Ok(self.add_end(name, lines[0])?)
        } else {
            Ok(self.add_parts(name, bare::cut(self.source, lines, self.hints)?)?)
        }
    }

    fn add_parts(&mut self, name: Name, parts: Vec<Part<'a>>) -> Result<()> {
        parts.into_iter().try_for_each(|part| match part {
            Part::Size(line) => words(line).try_for_each(|side| self.add_side(Name::None, side)),
            Part::Rows(rows) => self.add_rows(name, rows),
            Part::End(cell) => self.add_end(Name::None, cell),
        })
    }

    fn add_side(&mut self, name: Name, side: &'a str) -> Result<()> {
        // Sides come before their board, unless it is a list of walls that still needs them.
        let is_late = match self.last.board {
            Some(Board::Walls(name, _)) => name == Name::Blocked,
            Some(Board::Table(_)) => true,
            None => false,
        };
        self.case_for(side, is_late || self.last.sides.len() == 2)?.sides.push((name, side));
        Ok(())
    }

    fn add_rows(&mut self, name: Name, rows: Vec<&'a str>) -> Result<()> {
        let is_pair = |row: &&str| words(row).count() == 2 && is_numbers(row);
        let is_walls = match name {
            Name::Walls => rows.iter().all(is_pair),
            _ => {
                name == Name::Blocked
                    || self.hints.layout == Some(Layout::Blocked) && is_pair(&rows[0])
            }
        };
        let at = rows[0];
        if is_walls {
            return self.add_board(at, Board::Walls(name, rows));
        }
        let table = Table::new(self.source, rows)?;
        self.cells += (table.height() * table.columns) as u64;
        limits::check_cells(self.cells)?;
        self.add_board(at, Board::Table(table))
    }

    fn add_board(&mut self, at: &'a str, board: Board<'a>) -> Result<()> {
        self.case_for(at, self.last.board.is_some())?.board = Some(board);
        Ok(())
    }

    fn awaits_end(&self, list: &str) -> bool {
        self.last.board.is_some() && self.last.ends[1].is_none() && words(list).count() == 2
    }

    fn add_end(&mut self, name: Name, cell: &'a str) -> Result<()> {
        let is_goal = name == Name::Goal || (name != Name::Start && self.last.ends[0].is_some());
        let which = usize::from(is_goal);
        self.case_for(cell, self.last.ends[which].is_some())?.ends[which] = Some(cell);
        Ok(())
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for case in &self.done {
            if let Some(Board::Table(table @ Table { kind: Kind::Numbers, .. })) = &case.board {
                tally.add_table(table.symbols());
            }
        }
        tally
    }
}
