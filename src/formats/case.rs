//! One case: a board, with the sizes before it and the ends beside it.

use super::scan::Name;
use super::source::{Source, bad_at};
use super::symbol::beginning;
use super::table::Table;
use super::wall_list::{read_cell, read_side};
use super::{Hints, Layout, Legend};
use crate::error::Result;
use crate::puzzle::{Ends, Puzzle};

/// The side of the board that a `blocked` list stands on.
const BLOCKED_SIDE: u32 = 1_000_000;

#[derive(Default)]
pub struct Case<'a> {
    /// Where it begins.
    pub at: Option<&'a str>,
    pub sides: Vec<(Name, &'a str)>,
    pub board: Option<Board<'a>>,
    /// The start and the goal.
    pub ends: [Option<&'a str>; 2],
}

pub enum Board<'a> {
    Table(Table<'a>),
    Walls(Name, Vec<&'a str>),
}

impl Case<'_> {
    pub fn into_puzzle(
        self,
        source: Source,
        at: &str,
        legend: Legend,
        hints: Hints,
    ) -> Result<Puzzle> {
        let sides = self.sides.iter().map(|(_, side)| read_side(source, side));
        let mut sides = sides.collect::<Result<Vec<u32>>>()?;
        if matches!(self.sides[..], [(Name::Columns, _), _]) {
            sides.reverse();
        }
        let is_named = self.sides.iter().all(|&(name, _)| name != Name::None);
        let sized = |size| (size, Puzzle { size: Some(size), ..Puzzle::default() });
        let (size, mut puzzle) = match (self.board, &sides[..]) {
            (Some(Board::Table(table)), _) => {
                let (rows, columns) = (table.height() as u32, table.columns as u32);
                let is_width = matches!(self.sides[..], [(Name::Columns, _)]);
                let fits = [
                    &[][..],
                    &[if is_width { columns } else { rows }],
                    &[rows, columns],
                    &[columns, rows],
                ];
                if !fits.contains(&&sides[..]) {
                    let at = self.sides[0].1;
                    return Err(bad_at!(
                        source,
                        at,
                        "this size does not fit the {rows} x {columns} board below"
                    ));
                }
                ((rows, columns), table.into_puzzle(source, legend)?)
            }
            (Some(Board::Walls(name, walls)), _) => {
                let is_blocked = name == Name::Blocked || hints.layout == Some(Layout::Blocked);
                let size = match sides[..] {
                    [rows, columns] => (rows, columns),
                    [side] => (side, side),
                    _ if is_blocked => (BLOCKED_SIDE, BLOCKED_SIDE),
                    _ if walls.is_empty() => {
                        return Err(bad_at!(source, at, "this list has no cells"));
                    }
                    _ => {
                        return Err(bad_at!(
                            source,
                            at,
                            "these walls need a size, as in `m = 3, n = 4`"
                        ));
                    }
                };
                let walls = walls.iter().map(|wall| read_cell(source, wall, size, 0));
                (size, Puzzle { walls: Some(walls.collect::<Result<_>>()?), ..sized(size).1 })
            }
            (None, &[rows, columns]) if is_named || hints.layout == Some(Layout::Size) => {
                sized((rows, columns))
            }
            (None, []) => {
                return Err(bad_at!(source, beginning(at), "this start or goal has no board"));
            }
            (None, _) if hints.layout == Some(Layout::Size) => {
                return Err(bad_at!(source, at, "the number of columns is missing"));
            }
            (None, _) => return Err(bad_at!(source, at, "this size has no rows under it")),
        };
        let [start, goal] = self.ends.map(|end| end.map(|cell| read_cell(source, cell, size, 0)));
        puzzle.starts = start.transpose()?.map(|cell| Ends::List(vec![cell]));
        puzzle.goals = goal.transpose()?.map(|cell| Ends::List(vec![cell]));
        Ok(puzzle)
    }
}
