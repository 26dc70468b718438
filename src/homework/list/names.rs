//! Compares names regardless of letter case, accents, punctuation and word order.

use crate::check::accents::{fold_case_and_accents, is_combining_mark};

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
