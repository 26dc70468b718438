//! Which rows of a list are its titles and its header, and what the headings say.

use super::cells::{is_data, is_number, is_words};
use super::names::words_of;
use super::spreadsheet::Row;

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
    "first last given family middle full your my the of de e s user sis address final";

pub fn role_of(heading: &str) -> Option<Role> {
    let words = words_of(heading);
    let is_in = |list: &str, word: &String| list.split_whitespace().any(|known| known == word);
    let (role, _) = HEADINGS.iter().find(|(_, list)| words.iter().any(|word| is_in(list, word)))?;
    // As in `Student no`, which is an ID, and `Response 1`. But `Student 1` is a name, and `no
    // answer` an answer.
    let is_numbering = |word: &String| match role {
        Role::Answer => is_number(word),
        _ => is_in("number no", word),
    };
    let is_known = |word| {
        is_numbering(word) || is_in(FILLERS, word) || HEADINGS.iter().any(|(_, it)| is_in(it, word))
    };
    let is_id = *role == Role::Name && words.iter().any(is_numbering);
    words.iter().all(is_known).then_some(if is_id { Role::Id } else { *role })
}

/// How many titles stand at the top, and whether a header follows. A row that `is_student` is neither.
pub fn top_of(rows: &[Row], is_student: &dyn Fn(&Row) -> bool) -> (usize, bool) {
    let free = rows.iter().take(MOST_TITLE_ROWS).take_while(|row| !is_student(row)).count();
    match (0..free).rev().max_by_key(|&at| headings_in(rows, at)) {
        Some(at) if headings_in(rows, at) > 0 => (at, true),
        _ => {
            let titles = titles_in(rows).min(free);
            (titles, titles < free && is_above_data(&rows[titles], &rows[titles + 1..]))
        }
    }
}

/// None, if the row is more likely a student whose name or answer has a heading's word.
fn headings_in(rows: &[Row], at: usize) -> usize {
    let (row, width) = (&rows[at], rows[at].filled().count());
    let roles = Vec::from_iter(row.filled().filter_map(role_of).filter(|&it| it != Role::Link));
    let is_first_so_wide = rows[..at].iter().all(|above| above.filled().count() < width);
    let is_telling = roles.contains(&Role::Name) || 2 * roles.len() > width || is_first_so_wide;
    if is_telling && !row.filled().any(is_data) { roles.len() } else { 0 }
}

/// In another language, a header is words above a column of numbers or addresses.
fn is_above_data(row: &Row, below: &[Row]) -> bool {
    let turns = |column| below.iter().all(|it| is_data(it.cell(column)));
    let has_data = below.len() > 2 && (0..row.cells.len()).any(turns);
    has_data && row.filled().count() > 1 && row.filled().all(is_words)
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
