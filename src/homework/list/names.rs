//! Names, compared as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In lower case, without accents or punctuation: `Núñez-O'Neil` gives `nunez` and `oneil`.
pub fn words_of(text: &str) -> Vec<String> {
    // In other scripts a combining mark is a vowel, which tells two names apart.
    let is_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    let mut plain = String::new();
    for letter in text.nfd().flat_map(char::to_lowercase).filter(|&letter| !is_accent(letter)) {
        match letter {
            '\'' | '’' => {}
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

/// The same for a name in any order, as `Lovelace, Ada` and `ada lovelace` are.
pub fn fingerprint(name: &str) -> String {
    let mut words = words_of(name);
    words.sort_unstable();
    if words.is_empty() { name.into() } else { words.join(" ") }
}
