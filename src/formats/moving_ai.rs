//! The maps of the Moving AI pathfinding benchmarks.

use super::puzzles::Puzzles;
use super::source::{Source, bad_at, end_of, quoted};
use super::symbol::{beginning, cells, words};
use super::table::check_width;
use super::wall_list::read_side;
use crate::error::Result;
use crate::puzzle::{Board, Corners, Length, MoveSet, Moves, Paths, Puzzle};

pub fn is_first_line(line: &str) -> bool {
    after_key(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

pub fn read(source: Source, puzzles: &mut Puzzles) -> Result<()> {
    let mut lines = source.lines().filter(|line| words(line).next().is_some()).peekable();
    while let Some(first) = lines.find(|line| is_first_line(line)) {
        let mut next = |what: &str| {
            lines.next().ok_or_else(|| bad_at!(source, end_of(source.text), "{what} is missing"))
        };
        let header = [next("the height")?, next("the width")?, next("the line `map`")?];
        let value = |key| {
            let value = header.iter().find_map(|line| after_key(line, key));
            value.ok_or_else(|| bad_at!(source, beginning(first), "this map has no line `{key}`"))
        };
        let (height, width) =
            (read_side(source, value("height")?)?, read_side(source, value("width")?)?);
        value("map")?;
        Board::check_storable(height.into(), width.into())
            .map_err(|error| source.locate(header[0], error))?;
        let grid = (0..height).map(|_| read_row(source, next("a row of the map")?, width));
        let puzzle = Puzzle {
            grid: Some(grid.collect::<Result<_>>()?),
            moves: Some(Moves::Name(MoveSet::Eight)),
            corners: Some(Corners::Never),
            paths: Some(Paths::Shortest),
            length: Some(Length::Distance),
            ..Puzzle::default()
        };
        if let Some(extra) = lines.next_if(|line| cells(line).all(|cell| terrain(cell).is_some())) {
            return Err(bad_at!(
                source,
                beginning(extra),
                "this row is past the height of {height}"
            ));
        }
        puzzles.push(first, puzzle)?;
    }
    Ok(())
}

fn after_key<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut words = words(line);
    words.next()?.eq_ignore_ascii_case(key).then(|| words.next().unwrap_or(end_of(line)))
}

fn read_row(source: Source, row: &str, width: u32) -> Result<String> {
    check_width(source, row, width as usize, "the width is")?;
    let unknown =
        |cell| bad_at!(source, cell, "unknown terrain {}: expected one of .GS@OTW", quoted(cell));
    cells(row).map(|cell| terrain(cell).ok_or_else(|| unknown(cell))).collect()
}

/// Ground and swamp are open. Water cannot be entered from either, so it is a wall.
fn terrain(cell: &str) -> Option<char> {
    match cell.as_bytes() {
        [b'.' | b'G' | b'g' | b'S' | b's'] => Some('.'),
        [b'@' | b'O' | b'o' | b'T' | b't' | b'W' | b'w'] => Some('#'),
        _ => None,
    }
}
