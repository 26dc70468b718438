//! The `.num` files of the mms micromouse simulator. Each cell has a line
//! `x y north east south west`, in which y counts upwards and 1 is a wall.

use super::thin_walls::fenced_case;
use crate::formats::{number, words};
use crate::puzzle::MAX_STORED_CELLS;
use crate::reader::board::scan::{Script, Statement, Value};
use crate::reader::{BLANK_ID, Case, CellTable, ReadOptions};
use rustc_hash::FxHashMap;

/// The maze, if the lines fill a rectangle with a wall round it. A matrix is unlikely to do so.
pub fn read<'a>(script: &Script<'a>, options: &ReadOptions) -> Option<Case<'a>> {
    let [Statement { value: Value::Bare(lines), .. }] = &script.statements[..] else { return None };
    let cells: FxHashMap<_, _> = lines.iter().map(|line| cell_in(line)).collect::<Option<_>>()?;
    let columns = cells.keys().map(|&(x, _)| x).max()? + 1;
    let rows = cells.keys().map(|&(_, y)| y).max()? + 1;
    let is_full = [cells.len(), lines.len()] == [rows as usize * columns as usize; 2];
    let is_walled = |(&(x, y), &[north, east, south, west]): (&(u32, u32), &[bool; 4])| {
        (north || y + 1 < rows) && (east || x + 1 < columns) && (south || y > 0) && (west || x > 0)
    };
    let is_maze = is_full && rows.min(columns) > 1 && cells.iter().all(is_walled);
    (is_maze && options.legend().is_none()).then(|| {
        let table = CellTable { columns: columns as usize, cells: vec![BLANK_ID; cells.len()] };
        let has_wall = |row, x, side: usize| cells[&(x as u32, rows - 1 - row as u32)][side];
        fenced_case(lines[0], table, &has_wall)
    })
}

/// The line's x and y, and its walls clockwise from north.
fn cell_in(line: &str) -> Option<((u32, u32), [bool; 4])> {
    let numbers: Vec<i64> = words(line).take(7).map(number).collect::<Option<_>>()?;
    let [x, y, walls @ ..]: [i64; 6] = numbers.try_into().ok()?;
    let is_valid = [x, y].iter().all(|it| (0..MAX_STORED_CELLS.isqrt() as i64).contains(it))
        && walls.iter().all(|wall| matches!(wall, 0 | 1));
    is_valid.then(|| ((x as u32, y as u32), walls.map(|wall| wall == 1)))
}
