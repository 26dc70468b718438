//! What each column of a class list, a key or a list of answers holds.
//!
//! A header says so, where it has words that are known. Otherwise the cells do: words are names, and
//! a cell with an `@` is an address.

use super::names::words_of;
use super::spreadsheet::Row;
use crate::check::Numeral;
use crate::error::{Result, bad_input};

/// So many rows may stand above a header.
const MOST_TITLE_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    /// An address, a username or a student's number.
    Id,
    Variant,
    Answer,
    Link,
}

/// The words of each role's headings, without accents. The first role with one of them takes it.
const HEADINGS: [(Role, &str); 5] = [
    (Role::Link, "link url"),
    (Role::Variant, "variant variante sheet"),
    (Role::Answer, "answer answers response result respuesta resposta reponse antwort valasz"),
    (Role::Id, "id email mail correo correu username login neptun matrikelnummer"),
    (
        Role::Name,
        "name names firstname lastname surname forename fullname student students pupil pupils \
         nom prenom nombre apellido apellidos alumno cognom cognoms alumne nome cognome sobrenome \
         vorname nachname naam voornaam achternaam nev vezeteknev keresztnev imie nazwisko",
    ),
];
/// These may stand beside a role's word, as in `Your last name`.
const FILLERS: &str =
    "first last given family middle full your my the of de e s user sis address number no final";

pub struct Table {
    titles: Vec<Row>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(mut rows: Vec<Row>) -> Table {
        let header = header_of(&rows);
        let titles = rows.drain(..header.unwrap_or_else(|| titles_in(&rows))).collect();
        Table { titles, header: header.map(|_| rows.remove(0)), rows }
    }

    pub fn has_header(rows: &[Row]) -> bool {
        header_of(rows).is_some()
    }

    /// The text of each row above the data.
    pub fn skipped(&self) -> Vec<String> {
        self.titles.iter().chain(&self.header).map(Row::text).collect()
    }

    fn width(&self) -> usize {
        self.rows.iter().chain(&self.header).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The columns whose heading gives them this role, or none.
    pub fn headed(&self, role: Option<Role>) -> Vec<usize> {
        let role_at = |column| self.header.as_ref().and_then(|it| role_of(it.cell(column)));
        (0..self.width()).filter(|&column| role_at(column) == role).collect()
    }

    /// The columns with no role, of which most cells that are not empty pass a test.
    pub fn holding(&self, test: fn(&str) -> bool) -> Vec<usize> {
        let holds = |&column: &usize| {
            let cells = || self.cells(column).filter(|cell| !cell.is_empty());
            2 * cells().filter(|cell| test(cell)).count() > cells().count()
        };
        self.headed(None).into_iter().filter(holds).collect()
    }

    pub fn name_columns(&self) -> Vec<usize> {
        let headed = self.headed(Some(Role::Name));
        // Under `Student`, a list may have numbers.
        let worded = |&column: &usize| self.cells(column).any(is_words);
        if headed.iter().any(worded) {
            return headed.into_iter().filter(worded).collect();
        }
        if !headed.is_empty() {
            return headed;
        }
        // The class or the group repeats, and is no part of a name.
        let mut columns = self.holding(is_words);
        let is_group = |column| {
            let rows = &self.rows;
            rows.len() > 3 && rows.windows(2).all(|two| two[0].cell(column) == two[1].cell(column))
        };
        columns.retain(|&column| !is_group(column));
        columns.truncate(2);
        columns
    }

    /// Addresses come first, since students know theirs.
    pub fn id_columns(&self) -> Vec<usize> {
        let columns = self.headed(Some(Role::Id)).into_iter().chain(self.holding(is_address));
        let columns = columns.filter(|&column| self.cells(column).any(|cell| !cell.is_empty()));
        let (addresses, others): (Vec<_>, _) =
            columns.partition(|&column| self.cells(column).any(is_address));
        [addresses, others].concat()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }
}

/// The cells of a row in these columns, as one name.
pub fn name_in(what: &str, row: &Row, columns: &[usize]) -> Result<String> {
    let parts = columns.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty());
    let name = Vec::from_iter(parts).join(" ");
    if name.contains(char::REPLACEMENT_CHARACTER) {
        return Err(bad_input!(
            "{what}, line {}: the accents in {name} cannot be read, as the file is not in UTF-8. \
             Save it as \"CSV UTF-8\", or copy its cells and paste them",
            row.line
        ));
    }
    Ok(name)
}

/// `3`, `3.0` or `Variant 3`.
pub fn variant_in(cell: &str) -> Option<usize> {
    Numeral::read(cell.to_lowercase().trim_start_matches("variant").trim())?
        .whole()?
        .try_into()
        .ok()
}

pub fn is_number(cell: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_digit() || ",._' ’eE+-".contains(letter);
    let is_date = cell.matches('-').count() > 1;
    cell.contains(|letter: char| letter.is_ascii_digit()) && cell.chars().all(is_part) && !is_date
}

fn is_address(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// Not `9B`, nor a time such as `9:30 AM`.
fn is_words(cell: &str) -> bool {
    let letters = cell.chars().filter(|letter| letter.is_alphabetic()).count();
    letters > cell.bytes().filter(u8::is_ascii_digit).count() && !is_address(cell)
}

fn role_of(heading: &str) -> Option<Role> {
    let words = words_of(heading);
    let is_in = |list: &str, word: &String| list.split_whitespace().any(|known| known == word);
    let is_known = |word| is_in(FILLERS, word) || HEADINGS.iter().any(|(_, it)| is_in(it, word));
    let (role, _) = HEADINGS.iter().find(|(_, list)| words.iter().any(|word| is_in(list, word)))?;
    // A quiz numbers its responses. `Student 1` is no heading, but a name.
    let is_numbering = |word: &String| *role == Role::Answer && is_number(word);
    let is_student_number =
        *role == Role::Name && words.iter().any(|word| is_in("number no", word));
    let role_in_full = if is_student_number { Role::Id } else { *role };
    words.iter().all(|word| is_known(word) || is_numbering(word)).then_some(role_in_full)
}

/// The row with the most headings. In another language, it is one with words above a column of numbers or addresses.
fn header_of(rows: &[Row]) -> Option<usize> {
    let headings = |at: &usize| rows[*at].filled().filter(|cell| role_of(cell).is_some()).count();
    let is_above_data = |at: usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        let is_data = |cell: &str| is_number(cell) || is_address(cell);
        let turns = |column| below.iter().all(|it| is_data(it.cell(column)));
        let has_data = below.len() > 2 && (0..row.cells.len()).any(turns);
        has_data && row.filled().count() > 1 && row.filled().all(is_words)
    };
    let known = (0..rows.len().min(MOST_TITLE_ROWS)).rev().max_by_key(headings);
    known
        .filter(|at| headings(at) > 0)
        .or_else(|| Some(titles_in(rows)).filter(|&at| at < rows.len() && is_above_data(at)))
}

/// How many rows at the top are unlike all the rest, as a title is.
fn titles_in(rows: &[Row]) -> usize {
    let is_lone = |row: &Row| row.filled().count() == 1;
    let is_odd =
        |row: &Row| row.text().contains(|it: char| it.is_ascii_digit() || "#:".contains(it));
    let mut titles = 0;
    for is_title in [is_lone, is_odd] {
        let leading = rows.iter().take_while(|row| is_title(row)).count();
        if leading < rows.len() - leading && !rows[leading..].iter().any(is_title) {
            titles = titles.max(leading);
        }
    }
    titles
}
