//! Reads the text that spreadsheets save or copy into rows of cells, and writes rows as CSV.

use crate::error::{Result, bad_input, too_large};
use crate::formats::plain_text;
use crate::number::ungrouped;
use crate::wording::grouped;
use csv::{ReaderBuilder, Terminator, WriterBuilder};

/// A spreadsheet keeps this many digits of a number, and rounds the rest away.
pub const KEPT_DIGITS: usize = 15;
const MAX_BYTES: usize = 8 << 20;
const MAX_ROWS: usize = 5000;
const MAX_COLUMNS: usize = 500;
/// An earlier one wins a tie. The comma is last, since it may be part of a name or a number.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// A spreadsheet treats a cell that begins with one of these as a formula.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// One row of a list.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Row {
    /// The line of the text on which the row begins, counted from 1.
    pub line: usize,
    /// The trimmed cells, without any empty ones at the end.
    pub cells: Vec<String>,
    /// False for a row that is left out, such as a title.
    pub used: bool,
    #[serde(skip)]
    separator: char,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cells from this column to the last, with the separators put back between them.
    pub fn rest_from(&self, column: usize) -> String {
        self.cells.get(column..).unwrap_or_default().join(&self.separator.to_string())
    }

    /// How many columns the row fills. `Ada, 1,200` fills two, since `1,200` is one number.
    pub fn width(&self) -> usize {
        let is_number = |&column: &usize| ungrouped(&self.rest_from(column), '.').is_some();
        (1..self.cells.len()).find(is_number).map_or(self.cells.len(), |column| column + 1)
    }

    pub fn text(&self) -> String {
        join_words(self.cells.iter().flat_map(|cell| cell.split(' ')))
    }

    /// The cells in these columns as one name, without the bullet of `1. Ada` or `- Ada`.
    pub fn name(&self, columns: &[usize]) -> String {
        let is_bullet = |word: &str| {
            [".", ")", "-", "*", "•"].contains(&word.trim_start_matches(char::is_numeric))
        };
        let name = join_words(columns.iter().map(|&column| self.cell(column)));
        name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(&*name, |it| it.1).into()
    }
}

/// Reads the rows that are not empty. `what` is the name of the text in error messages.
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
        let mut cells = Vec::from_iter(record.iter().map(clean));
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        // `csv` says that a record begins where the last one ended, before any empty lines.
        let start = record.position().expect("it was read from text");
        let empty_lines = text[start.byte() as usize..].bytes().take_while(|&it| it == b'\n');
        let line = start.line() as usize + empty_lines.count();
        // An unclosed quote pulls all the following lines into its cell.
        if has_open_quote && record.iter().any(|cell| cell.trim_end().contains('\n')) {
            return Err(bad_input!("{what}, line {line}: a quotation mark is never closed"));
        }
        if !cells.iter().all(|cell| is_markup(cell)) {
            rows.push(Row { line, cells, used: true, separator: separator.into() });
        }
    }
    Ok(rows)
}

/// Writes CSV in which a spreadsheet will run no cell as a formula.
pub fn write(header: &[&str], rows: Vec<Vec<String>>) -> String {
    let mut csv = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    csv.write_record(header).expect("writing to memory cannot fail");
    for row in rows {
        csv.write_record(row.iter().map(|cell| escape(cell))).expect("the rows are equally long");
    }
    let bytes = csv.into_inner().expect("writing to memory cannot fail");
    let text = String::from_utf8(bytes).expect("the cells were text");
    // Without a byte order mark, Excel reads accents in the system's own encoding.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Puts `'` before a formula sign. In many countries a spreadsheet splits cells at semicolons, so
/// a sign after a semicolon is escaped too.
fn escape(cell: &str) -> String {
    let escape_part =
        |part: &str| if part.starts_with(FORMULA_SIGNS) { format!("'{part}") } else { part.into() };
    Vec::from_iter(cell.split(';').map(escape_part)).join(";")
}

/// The cell for a whole number. A long one gets underscores, so that it is text and is not rounded.
pub fn integer_cell(number: &impl ToString) -> String {
    let digits = number.to_string();
    if digits.len() <= KEPT_DIGITS { digits } else { grouped(digits).replace(',', "_") }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    // Rows of any length are allowed and the text is valid UTF-8, so no record is an error.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// The separator that splits the most of the first 50 rows into several cells.
fn separator_of(text: &str) -> u8 {
    let rows_split = |&it: &u8| records(text, it).take(50).filter(|row| row.len() > 1).count();
    SEPARATORS.into_iter().rev().max_by_key(rows_split).expect("there are some")
}

/// Whether the cell is empty, Excel's `sep=` line, a Markdown fence or a Markdown table's rule.
fn is_markup(cell: &str) -> bool {
    cell.starts_with("sep=") || cell.starts_with("```") || cell.trim_matches(['-', ':']).is_empty()
}

/// Reduces white space to single spaces, and undoes [`escape`] at the start of the cell.
fn clean(cell: &str) -> String {
    let cell = join_words(cell.split(|letter: char| letter.is_whitespace() || letter.is_control()));
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(&cell).into()
}

fn join_words<'a>(words: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
