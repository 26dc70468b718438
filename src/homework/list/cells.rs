//! Reads one cell of a list: a number, an email address or a name. Names are compared regardless
//! of letter case, accents, punctuation and word order.

use crate::check::accents::{fold_case_and_accents, is_combining_mark};
use crate::number::{Numeral, read_integer};

/// Words that may surround an answer and leave its meaning as it is. Any other word, such as
/// `million` or `not`, may change it.
const FILLER_WORDS: &str = "path paths way ways loop loops move moves step steps cost length \
                            answer total the is it there are in i got my";

/// Each whole number that an answer may mean: `12 paths.` is 12, and `6.000` is 6 or 6000.
pub fn numbers_in(cell: &str) -> Vec<Numeral> {
    let is_filler = |word: &str| FILLER_WORDS.split(' ').any(|it| word.eq_ignore_ascii_case(it));
    let words = cell.trim_end_matches(['.', '!']).split([' ', ':', '=']);
    let words = words.filter(|word| !word.is_empty() && !is_filler(word));
    let readings = Numeral::readings(&Vec::from_iter(words).join(" "));
    readings.into_iter().filter(|number| number.magnitude().is_some()).collect()
}

/// Reads a variant's number from `3`, `3.0` or `Variant 3`.
pub fn variant_in(cell: &str) -> Option<usize> {
    read_integer(cell.to_lowercase().trim_start_matches("variant")).ok()
}

pub fn is_number(cell: &str) -> bool {
    !Numeral::readings(cell).is_empty()
}

pub fn is_email(cell: &str) -> bool {
    let has_host = |(user, host): (&str, &str)| !user.is_empty() && host.contains('.');
    !cell.contains(' ') && cell.split_once('@').is_some_and(has_host)
}

/// Whether the cell could be a name. `B`, `9B`, `9:30 AM` and an email address could not.
pub fn could_be_name(cell: &str) -> bool {
    let letters = cell.chars().filter(|letter| letter.is_alphabetic()).count();
    letters > cell.bytes().filter(u8::is_ascii_digit).count() && cell.len() > 1 && !is_email(cell)
}

/// The words in lower case and without accents: `Núñez-O'Neil` gives `nunez` and `oneil`.
pub fn words_of(text: &str) -> Vec<String> {
    let mut plain = String::new();
    for letter in fold_case_and_accents(text).chars() {
        match letter {
            '\'' | '’' => {}
            // Unicode does not split these into a letter and an accent.
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'ø' => plain += "o",
            'ł' => plain += "l",
            'đ' => plain += "d",
            'ı' => plain += "i",
            _ if letter.is_alphanumeric() || is_combining_mark(letter) => plain.push(letter),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().map(String::from).collect()
}

/// The name's words in sorted order, so that `Lovelace, Ada` and `ada lovelace` become equal.
pub fn canonical(name: &str) -> String {
    let mut words = words_of(name);
    words.sort_unstable();
    if words.is_empty() { name.into() } else { words.join(" ") }
}
