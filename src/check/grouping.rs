//! Numbers with their digits in groups of three, as people write them: `19,128`, `19 128`.

/// With the no-break, thin and narrow no-break spaces.
const SEPARATORS: [char; 8] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '_', '\'', '’'];

/// The number without its separators, if it is in well-formed groups with one kind of separator.
pub fn ungrouped(number: &str) -> Option<String> {
    let separator = number.chars().find(|letter| SEPARATORS.contains(letter))?;
    let (first, rest) = number.trim_start_matches(['-', '−']).split_once(separator)?;
    let is_digits = |group: &str| group.bytes().all(|digit| digit.is_ascii_digit());
    let is_formed = (1..=3).contains(&first.len())
        && is_digits(first)
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3 && is_digits(group));
    is_formed.then(|| number.replace(separator, ""))
}

/// A table with each grouped number made plain. A plain space always parts two cells. There is no
/// such reading if some comma between two digits must part two cells, since then any may.
pub fn ungrouped_table(text: &str) -> Option<String> {
    let is_gap = |letter: char| letter.is_ascii_whitespace() || ";|[]{}()\"".contains(letter);
    let parts_cells = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let mut plain = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(|letter| is_gap(letter) || letter == ',');
        match ungrouped(word) {
            Some(number) => plain.extend([&number, &piece[word.len()..]]),
            None if word.as_bytes().windows(3).any(parts_cells) => return None,
            None => plain += piece,
        }
    }
    Some(plain)
}
