//! Reads the maps of the Moving AI pathfinding benchmarks: the lines `type octile`, `height H`,
//! `width W` and `map`, and then the rows. They come with the benchmarks' rules for moves.

use super::wall_list::read_side;
use crate::error::Result;
use crate::formats::Meaning::{self, Open, Wall};
use crate::formats::{beginning, cells, words};
use crate::puzzle::{Board, Corners, Measure, MoveSet, Moves, Paths, Puzzle};
use crate::reader::{Case, CellTable, Found, Source, bad_at, check_width, end_of};

/// Ground and swamp are open. Water cannot be entered from either, so it is a wall.
const TERRAIN: [(&str, Meaning); 7] =
    [(".", Open), ("G", Open), ("S", Open), ("@", Wall), ("O", Wall), ("T", Wall), ("W", Wall)];

pub fn is_in(source: Source) -> bool {
    // Few texts have the word at all, and looking for it is far quicker than reading each line.
    ["octile", "Octile", "OCTILE"].iter().any(|word| source.text.contains(word))
        && source.lines().any(is_first_line)
}

fn is_first_line(line: &str) -> bool {
    after_key(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

pub fn read(found: &mut Found) -> Result<()> {
    let source = found.source;
    found.fixed = &TERRAIN;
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
        let rows = (0..height).map(|_| next("a row of the map")).collect::<Result<Vec<_>>>()?;
        rows.iter()
            .try_for_each(|row| check_width(source, row, cells, width as usize, "the width is"))?;
        let table = CellTable::of_even_rows(&mut found.alphabet, &rows, cells)?;
        let puzzle = Puzzle {
            moves: Some(Moves::Name(MoveSet::Eight)),
            corners: Some(Corners::Never),
            paths: Some(Paths::Shortest),
            length: Some(Measure::Distance),
            ..Puzzle::default()
        };
        if let Some(extra) = lines.next_if(|line| cells(line).all(is_terrain)) {
            return Err(bad_at!(
                source,
                beginning(extra),
                "this row is past the height of {height}"
            ));
        }
        found.add_case(Case { at: first, table: Some(table), puzzle, ..Case::default() })?;
    }
    Ok(())
}

/// The word after `key`, if the line begins with that key.
fn after_key<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut words = words(line);
    words.next()?.eq_ignore_ascii_case(key).then(|| words.next().unwrap_or(end_of(line)))
}

fn is_terrain(cell: &str) -> bool {
    TERRAIN.iter().any(|(letter, _)| cell.eq_ignore_ascii_case(letter))
}
