//! Helpers for writing numbers and lists in English sentences.

use std::fmt::Display;

/// The text with the digits of each whole number grouped: `1,352,078 ways`. Decimals, and digits
/// that follow a letter as in the move `D1000`, are left alone.
pub fn grouped(text: impl Display) -> String {
    let (mut grouped, mut is_number) = (String::new(), true);
    for piece in text.to_string().split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        for (place, letter) in piece.char_indices() {
            if is_number && (1..digits).contains(&place) && (digits - place).is_multiple_of(3) {
                grouped.push(',');
            }
            grouped.push(letter);
        }
        is_number = !piece.ends_with(|letter: char| letter == '.' || letter.is_alphabetic());
    }
    grouped
}

/// A number with a noun that agrees with it: `1 path`, `8,512 paths`.
pub fn counted(number: &dyn Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    joined(items, "and")
}

/// `a`, `a or b`, `a, b or c`.
pub fn either(items: &[String]) -> String {
    joined(items, "or")
}

fn joined(items: &[String], word: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.join(""),
    }
}

#[cfg(test)]
mod tests {
    use super::grouped;

    #[test]
    fn only_whole_numbers_are_grouped_and_only_once() {
        let sentence = grouped("999 + 1000√2 (about 2413.21356), 1234567 going D1000");
        assert_eq!(sentence, "999 + 1,000√2 (about 2,413.21356), 1,234,567 going D1000");
        assert_eq!(grouped(&sentence), sentence);
    }
}
