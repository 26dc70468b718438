//! Holds the parts of one case while they are gathered, and checks that they fit together.

use crate::error::Result;
use crate::formats::{EndsRule, InputFormat, beginning};
use crate::puzzle::Puzzle;
use crate::reader::board::files::wall_list;
use crate::reader::board::scan::Role;
use crate::reader::{Case, CellTable, Certainty, Found, GivenEnd, Source, bad_at};

/// A list called `blocked` is from LeetCode 1036, whose board has this side.
const BLOCKED_SIDE: u32 = 1_000_000;

#[derive(Default)]
pub struct Draft<'a> {
    /// A slice of the text at the start of the case.
    pub at: Option<&'a str>,
    pub sides: Vec<(Role, &'a str)>,
    pub board: Option<DraftBoard<'a>>,
    pub ends: [Option<GivenEnd<'a>>; 2],
    /// How many walls a walk may break, if the judge's input says so.
    pub breaks: Option<&'a str>,
}

pub enum DraftBoard<'a> {
    Table(CellTable),
    Walls(Role, Vec<&'a str>),
}

impl<'a> Draft<'a> {
    /// Adds the case to those found. Ends with no board are an error or a warning instead.
    pub fn finish(self, format: Option<&InputFormat>, found: &mut Found<'a>) -> Result<()> {
        let Draft { at, sides, board, ends, breaks } = self;
        let (Some(at), source) = (at, found.source) else { return Ok(()) };
        if board.is_some() || sides.len() > usize::from(found.is_program) {
            let (table, mut puzzle) = sized(source, format, at, &sides, board)?;
            puzzle.breaks = breaks.map(|it| wall_list::read_breaks(source, it)).transpose()?;
            return found.add_case(Case { at, table, puzzle, ends, gaps: Vec::new() });
        }
        if let Some(breaks) = breaks {
            return Err(bad_at!(source, breaks, "this number of breaks has no board"));
        }
        match ends.iter().flatten().find(|given| !given.pairs.is_empty()) {
            Some(given) if given.certainty == Certainty::Stated && !found.is_program => {
                return Err(bad_at!(source, beginning(at), "this start or goal has no board"));
            }
            Some(given) if given.certainty > Certainty::Passed && found.doubts.is_empty() => {
                let line = source.line_of(given.at);
                found.doubts.push(format!("line {line} gives other ends, which are not used"));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Checks a table against the given sides. With no table, makes a board of that size.
fn sized(
    source: Source,
    format: Option<&InputFormat>,
    at: &str,
    sides: &[(Role, &str)],
    board: Option<DraftBoard>,
) -> Result<(Option<CellTable>, Puzzle)> {
    let lengths = sides.iter().map(|(_, side)| wall_list::read_side(source, side));
    let mut lengths = lengths.collect::<Result<Vec<u32>>>()?;
    if matches!(sides, [(Role::Columns, _), _]) {
        lengths.reverse();
    }
    let is_named = sides.iter().all(|&(role, _)| role != Role::Other);
    let is_size_alone = format.is_some_and(|it| it.board().is_none());
    let fixed_size = format.filter(|it| it.function.is_some()).and_then(|it| it.fixed_size);
    let refuse = |cause: &str| Err(bad_at!(source, at, "{cause}"));
    let (size, walls) = match (board, &lengths[..]) {
        (Some(DraftBoard::Table(table)), _) => {
            let (rows, columns) = (table.height() as u32, table.columns as u32);
            let alone = if matches!(sides, [(Role::Columns, _)]) { columns } else { rows };
            if ![&[][..], &[alone], &[rows, columns], &[columns, rows]].contains(&&lengths[..]) {
                let cause = format!("this size does not fit the {rows} x {columns} board below");
                return Err(bad_at!(source, sides[0].1, "{cause}"));
            }
            return Ok((Some(table), Puzzle::default()));
        }
        (Some(DraftBoard::Walls(_, walls)), &[rows, columns]) => ((rows, columns), Some(walls)),
        (Some(DraftBoard::Walls(_, walls)), &[side]) => ((side, side), Some(walls)),
        (Some(DraftBoard::Walls(role, walls)), _)
            if role == Role::Blocked || fixed_size.is_some() =>
        {
            (fixed_size.unwrap_or((BLOCKED_SIDE, BLOCKED_SIDE)), Some(walls))
        }
        (Some(DraftBoard::Walls(_, walls)), _) if walls.is_empty() => {
            return refuse("this list has no cells");
        }
        (Some(DraftBoard::Walls(..)), _) => {
            return refuse("these walls need a size, as in `m = 3, n = 4`");
        }
        (None, &[rows, columns]) if is_named || is_size_alone => ((rows, columns), None),
        (None, _) if is_size_alone => {
            return refuse("the number of columns is missing");
        }
        (None, _) => return refuse("this size has no rows under it"),
    };
    let cell = |wall: &&str| wall_list::read_cell(source, wall, size, EndsRule::RowColumn);
    let walls = walls.map(|walls| walls.iter().map(cell).collect()).transpose()?;
    Ok((None, Puzzle { size: Some(size), walls, ..Puzzle::default() }))
}
