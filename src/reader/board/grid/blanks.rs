//! Tells the blanks that are open cells from those that only lay a grid out: its margins, and the
//! spaces between its columns. The table is built both with and without such blanks. If the two
//! differ and the text does not show which is meant, the user is asked.

use super::lines::is_blank;
use super::style::{RowStyle, has_floor};
use crate::formats::{Meaning, value};
use crate::reader::board::layout::punctuation;
use crate::reader::{
    Alphabet, Assumption, BLANK_ID, BlankLines, Blanks, CellTable, Id, ReadOptions, Source, Unread,
};

/// Reads the strings of a list. Their quotes show where they end, so no blank is a margin.
pub fn read_strings<'a>(
    alphabet: &mut Alphabet<'a>,
    rows: &[&'a str],
    options: &ReadOptions,
) -> Result<CellTable, Unread> {
    let has_mark = |row| punctuation::marks(options).any(|mark| str::contains(row, mark));
    let is_letters = rows.iter().any(|row| is_blank(row) || has_mark(row));
    let style = if is_letters { RowStyle::Letters } else { RowStyle::of(rows) };
    let table = style.table(alphabet, rows)?;
    settle(alphabet, style, [table.clone(), table], None, options)
}

/// Reads plain rows, none of them blank. `size` is what a size line above them gives, if any. The
/// blank lines between and round the rows may be rows too.
pub fn read<'a>(
    source: Source<'a>,
    alphabet: &mut Alphabet<'a>,
    rows: &[&'a str],
    size: Option<(usize, usize)>,
    options: &ReadOptions,
) -> Result<CellTable, Unread> {
    let style = RowStyle::of(rows);
    let filled = style.table(alphabet, rows)?;
    if style == RowStyle::Words {
        return Ok(filled);
    }
    let filled = without_margins(&filled);
    if has_floor(rows) && !filled.cells.contains(&BLANK_ID) {
        return Ok(filled);
    }
    let is_empty = |line: &str| line.trim_matches([' ', '\t', '|']).is_empty();
    let is_blank_row = |line: &str| match style {
        RowStyle::Fields(mark) => is_blank(line) && line.contains(mark),
        _ => is_empty(line) && line.len() >= filled.columns,
    };
    // An editor may have emptied a row of spaces.
    let is_short = |(height, _)| with_lines_between(source, rows, is_blank_row).len() < height;
    let has_emptied_rows = size.map_or(options.blank_lines == Some(BlankLines::Row), is_short);
    let is_row = |it: &str| is_blank_row(it) || has_emptied_rows && is_empty(it);
    let between = with_lines_between(source, rows, is_row);
    let inner = without_margins(&style.table(alphabet, &between)?);

    let mut lines = Vec::from_iter(source.lines_above(rows[0]).take_while(|it| is_blank_row(it)));
    lines.reverse();
    lines.extend(between);
    lines.extend(source.lines_below(rows[rows.len() - 1]).take_while(|it| is_blank_row(it)));
    let mut outer = style.table(alphabet, &lines)?;
    if let Some((_, columns)) = size.filter(|size| size.0 == lines.len() && size.1 >= outer.columns)
    {
        return Ok(widened(&outer, columns));
    }
    // Spaces make a margin of cells only where all the lines end together.
    if style == RowStyle::Letters && lines.iter().any(|line| line.chars().count() != outer.columns)
    {
        outer = without_side_margins(&outer);
    }
    settle(alphabet, style, [outer, inner], size, options)
}

/// The rows, with those lines between them that pass `is_row`.
fn with_lines_between<'a>(
    source: Source<'a>,
    rows: &[&'a str],
    is_row: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let up_to_next = |pair: &[&'a str]| {
        source.lines_between(pair[0], pair[1]).filter(|line| is_row(line)).chain([pair[1]])
    };
    [rows[0]].into_iter().chain(rows.windows(2).flat_map(up_to_next)).collect()
}

/// Chooses the table with its margins (`outer`) or without, and then with its spacing or without.
pub fn settle(
    alphabet: &Alphabet,
    style: RowStyle,
    [outer, inner]: [CellTable; 2],
    size: Option<(usize, usize)>,
    options: &ReadOptions,
) -> Result<CellTable, Unread> {
    let unspaced = |table: &CellTable| {
        if style == RowStyle::Letters { without_spacing(table) } else { table.clone() }
    };
    let tight = unspaced(&inner);
    let has = |test: fn(&str) -> bool| tight.cells.iter().any(|&id| test(alphabet.text(id)));
    let is_matrix = !tight.cells.contains(&BLANK_ID) && has(|cell| value(cell).is_some());
    let is_tight = is_matrix || is_walled(&tight) || size == Some((tight.height(), tight.columns));
    // In a spreadsheet that marks only walls, the margins are all that shows the board's size.
    let is_marked = has(|cell| Meaning::of(cell).is_some_and(Meaning::is_end));
    let evident = is_tight.then_some(Blanks::Layout);
    let margins = options
        .margins
        .or(evident)
        .or((style != RowStyle::Letters && !is_marked).then_some(Blanks::Cells));
    let table = choose([outer, inner], margins, Assumption::Margins)?;
    let spaced = unspaced(&table);
    choose([table, spaced], options.spaces.or(evident), Assumption::Spaces)
}

fn choose(
    [with, without]: [CellTable; 2],
    answer: Option<Blanks>,
    assumption: fn(Blanks) -> Assumption,
) -> Result<CellTable, Unread> {
    match answer {
        Some(Blanks::Cells) => Ok(with),
        None if with != without => {
            Err(Unread::between(&[Blanks::Cells, Blanks::Layout], assumption))
        }
        _ => Ok(without),
    }
}

fn is_filled(id: &Id) -> bool {
    *id != BLANK_ID
}

fn without_margins(table: &CellTable) -> CellTable {
    let CellTable { columns, cells } = without_side_margins(table);
    let top = cells.iter().position(is_filled).unwrap_or(0) / columns;
    let bottom = cells.iter().rposition(is_filled).unwrap_or(0) / columns;
    CellTable { columns, cells: cells[top * columns..(bottom + 1) * columns].into() }
}

fn without_side_margins(table: &CellTable) -> CellTable {
    let left = table.rows().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let right = table.rows().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let cells = table.rows().flat_map(|row| &row[left..=right]).copied().collect();
    CellTable { columns: right + 1 - left, cells }
}

/// Keeps every second or third column if the others are all blank, as in `# # #` over `#   #`.
fn without_spacing(table: &CellTable) -> CellTable {
    let is_spaced = |&step: &usize| {
        let is_sparse = |row: &[Id]| row.chunks(step).all(|cell| !cell[1..].iter().any(is_filled));
        let is_plain =
            table.columns > 2 * step || table.rows().all(|row| row.iter().any(is_filled));
        table.columns > step && is_plain && table.rows().all(is_sparse)
    };
    let step = [2, 3].into_iter().find(is_spaced).unwrap_or(1);
    let cells = table.rows().flat_map(|row| row.iter().step_by(step)).copied().collect();
    CellTable { columns: table.columns.div_ceil(step), cells }
}

/// The table with blanks added on its right, up to this many columns.
fn widened(table: &CellTable, columns: usize) -> CellTable {
    let padded = |row: &[Id]| [row, &vec![BLANK_ID; columns - row.len()]].concat();
    CellTable { columns, cells: table.rows().flat_map(padded).collect() }
}

/// Whether a wall with few gaps runs round the table, so that the blanks outside are not cells.
fn is_walled(table: &CellTable) -> bool {
    let gaps = table.border().filter(|id| !is_filled(id)).count();
    table.height().min(table.columns) > 2 && 3 * gaps + 8 <= table.border().count()
}
