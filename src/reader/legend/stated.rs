//! A legend that the text spells out: `WALL = "O"`, or `0 = path, 1 = wall`.

use crate::formats::{Meaning, is_quote, letter_of};

/// A legend stands near the top of a program, or beside a small maze.
const SIGNS_SEEN: usize = 200;

pub fn meanings(text: &str) -> impl Iterator<Item = (&str, Meaning)> {
    text.match_indices(" = ").take(SIGNS_SEEN).filter_map(|(at, sign)| {
        let left = text[..at].rsplit([' ', '\n', '\t']).next()?;
        let right = text[at + sign.len()..].split([' ', '\n']).next()?.trim_end_matches([',', ';']);
        let (symbol, meaning) = match Meaning::named(left) {
            // In lower case, `empty = 0` is a counter and `start = s` a variable.
            Some(it) if right.starts_with(is_quote) || !left.contains(char::is_lowercase) => {
                (right, it)
            }
            // `x = start` is code.
            _ if left.contains(char::is_lowercase) => return None,
            _ => (left, Meaning::named(right.trim_end_matches('.'))?),
        };
        let symbol = symbol.trim_matches(is_quote);
        // `START = 0` is more likely an index.
        let is_index = meaning.is_end() && matches!(symbol, "0" | "1");
        letter_of(symbol).filter(|_| !is_index).map(|_| (symbol, meaning))
    })
}
