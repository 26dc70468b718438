//! Rows of cells, from and to the text that spreadsheets save.

use crate::error::{Result, bad_input, too_large};
use crate::formats::plain_text;
use crate::number::ungrouped;
use crate::wording::grouped;
use csv::{ReaderBuilder, Terminator, WriterBuilder};

/// A spreadsheet keeps so many digits of a number.
pub const KEPT_DIGITS: usize = 15;
const MAX_BYTES: usize = 8 << 20;
const MAX_ROWS: usize = 5000;
const MAX_COLUMNS: usize = 500;
/// In the order of trust: a comma may be part of a name or a number.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// Each trimmed, up to the last that is not empty.
    pub cells: Vec<String>,
    pub used: bool,
    #[serde(skip)]
    separator: char,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// From this column on, with the separators back in.
    pub fn uncut(&self, column: usize) -> String {
        self.cells.get(column..).unwrap_or_default().join(&self.separator.to_string())
    }

    /// How many columns it fills. `Ada, 1,200` fills two, as its number is only cut at a comma.
    pub fn width(&self) -> usize {
        let is_number = |&column: &usize| ungrouped(&self.uncut(column), '.').is_some();
        (1..self.cells.len()).find(is_number).map_or(self.cells.len(), |column| column + 1)
    }

    pub fn text(&self) -> String {
        self.cells.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The cells in these columns as one name, without the bullet of `1. Ada` or `- Ada`.
    pub fn name(&self, columns: &[usize]) -> String {
        let is_bullet = |word: &str| {
            [".", ")", "-", "*", "•"].contains(&word.trim_start_matches(char::is_numeric))
        };
        let name =
            Vec::from_iter(columns.iter().map(|&it| self.cell(it)).filter(|it| !it.is_empty()))
                .join(" ");
        name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(&*name, |it| it.1).into()
    }
}

/// The rows that are not empty. Errors call the text `what`.
pub fn read(what: &str, text: &str) -> Result<Vec<Row>> {
    if text.len() > MAX_BYTES {
        return Err(too_large!("{what} is over the limit of 8 MiB"));
    }
    if text.contains('\0') {
        return Err(bad_input!(
            "{what} is not text: save it as CSV, or copy its cells and paste them"
        ));
    }
    let text = plain_text(text);
    let (separator, has_open_quote) = (separator_of(&text), text.matches('"').count() % 2 == 1);
    let mut rows = Vec::new();
    for record in records(&text, separator) {
        if record.len() > MAX_COLUMNS || rows.len() == MAX_ROWS {
            return Err(too_large!("{what} is limited to {MAX_ROWS} rows of {MAX_COLUMNS} cells"));
        }
        let mut cells = Vec::from_iter(record.iter().map(plain));
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        // A record begins where the last one ended, before any empty lines.
        let start = record.position().expect("it was read from text");
        let empty_lines = text[start.byte() as usize..].bytes().take_while(|&it| it == b'\n');
        let line = start.line() as usize + empty_lines.count();
        // An open quote takes all the lines after it into its cell.
        if has_open_quote && record.iter().any(|cell| cell.trim_end().contains('\n')) {
            return Err(bad_input!("{what}, line {line}: a quotation mark is never closed"));
        }
        if !cells.iter().all(|cell| is_markup(cell)) {
            rows.push(Row { line, cells, used: true, separator: separator.into() });
        }
    }
    Ok(rows)
}

/// CSV in which every cell stays text.
pub fn write(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| guarded(cell));
        csv.write_record(cells).expect("the rows are equally long");
    }
    let bytes = csv.into_inner().expect("memory takes any write");
    let text = String::from_utf8(bytes).expect("the cells were text");
    // Without this mark, Excel reads accents in the system's own encoding.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// In many countries, a spreadsheet also begins a cell after a semicolon.
fn guarded(cell: &str) -> String {
    let guard =
        |part: &str| if part.starts_with(FORMULA_SIGNS) { format!("'{part}") } else { part.into() };
    Vec::from_iter(cell.split(';').map(guard)).join(";")
}

/// A number that a spreadsheet would round is grouped in a way that stays text.
pub fn whole(number: &impl ToString) -> String {
    let digits = number.to_string();
    if digits.len() <= KEPT_DIGITS { digits } else { grouped(digits).replace(',', "_") }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    // Rows of any length are allowed and the text is sound UTF-8, so no record is an error.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// The one that parts the most of the first rows.
fn separator_of(text: &str) -> u8 {
    let parted =
        |&separator: &u8| records(text, separator).take(50).filter(|it| it.len() > 1).count();
    SEPARATORS.into_iter().rev().max_by_key(parted).expect("there are some")
}

/// Excel names the separator in a line of its own, and Markdown fences a list and rules off its header.
fn is_markup(cell: &str) -> bool {
    cell.starts_with("sep=") || cell.starts_with("```") || cell.trim_matches(['-', ':']).is_empty()
}

/// With single spaces, and without what [`write`] puts before a formula's sign.
fn plain(cell: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    let cell = Vec::from_iter(cell.split(is_gap).filter(|word| !word.is_empty())).join(" ");
    match cell.strip_prefix('\'') {
        Some(guarded) if guarded.starts_with(FORMULA_SIGNS) => guarded.into(),
        _ => cell,
    }
}
