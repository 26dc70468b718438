//! Tables whose numbers have their digits in groups of three, such as `19,128`.

use crate::number::ungrouped;

/// A table with each grouped number made plain. A plain space always parts two cells. There is no
/// such reading if some comma between two digits must part two cells, since then any may.
pub fn ungrouped_table(text: &str) -> Option<String> {
    let is_gap = |letter: char| letter.is_ascii_whitespace() || ";|[]{}()\"".contains(letter);
    let parts_cells = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let mut plain = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(|letter| is_gap(letter) || letter == ',');
        match ungrouped(word, '.') {
            Some(number) => plain.extend([&number, &piece[word.len()..]]),
            None if word.as_bytes().windows(3).any(parts_cells) => return None,
            None => plain += piece,
        }
    }
    Some(plain)
}
