//! Splits a line of text into words or cells, and reads the numbers among them.

use crate::number::Numeral;
use num_traits::ToPrimitive;

/// Reads a whole number in a maze's text, where a spreadsheet or NumPy may have written `1.0`, `1.`
/// or `1.2e+01`. Digits are never grouped there, and `1E1` is a row of three cells.
pub fn number(word: &str) -> Option<i64> {
    const LONGEST: usize = 32;
    let end = word.bytes().position(|it| matches!(it, b'.' | b'e' | b'E'));
    let (whole, fraction) = word.split_at(end.unwrap_or(word.len()));
    let (sign, digits) = whole.strip_prefix(['-', '−']).map_or((1, whole), |digits| (-1, digits));
    // A text may have millions of cells, so those that need no arithmetic are spared it.
    let size = i64::try_from(digits.parse::<u64>().ok()?).ok()?;
    if matches!(
        fraction.strip_prefix('.').unwrap_or(fraction).trim_start_matches('0'),
        "" | "e+00" | "E+00"
    ) {
        return Some(sign * size);
    }
    let is_scientific = matches!(word.as_bytes(), [.., b'e' | b'E', b'+', _, _]);
    let numeral =
        Some(word).filter(|_| is_scientific && word.len() <= LONGEST).and_then(Numeral::read);
    numeral?.integer()?.to_i64()
}

/// Reads a cell as a [`number`], with `false` as 0 and `true` as 1.
pub fn value(word: &str) -> Option<i64> {
    let truth = || ["false", "true"].iter().position(|name| word.eq_ignore_ascii_case(name));
    number(word).or_else(|| Some(truth()? as i64))
}

/// Whether every word of the line is a number.
pub fn is_numbers(line: &str) -> bool {
    words(line).all(|word| number(word).is_some())
}

/// Whether the cells run 0, 1, 2 or 1, 2, 3, as the numbers over a table's columns do.
pub fn counts_up(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let Some(first @ 0..=1) = cells.next().and_then(number) else { return false };
    cells.zip(first + 1..).all(|(cell, wanted)| number(cell) == Some(wanted))
}

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

pub fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// Whether the character separates cells: a space, a delimiter, a bracket or a quote.
#[inline]
pub fn is_separator(letter: char) -> bool {
    // This is called several times for every character of a text, so ASCII uses a table.
    static IN_ASCII: [bool; 128] = {
        let (mut table, mut listed) = ([false; 128], b" \t\n\x0b\x0c,;|[]{}()\"'`".as_slice());
        while let [byte, rest @ ..] = listed {
            (table[*byte as usize], listed) = (true, rest);
        }
        table
    };
    match IN_ASCII.get(letter as usize) {
        Some(&is_listed) => is_listed,
        None => letter.is_whitespace() || is_quote(letter) || is_zero_width(letter),
    }
}

/// Whether the character is invisible, like the variation selector that follows many emoji.
pub fn is_zero_width(letter: char) -> bool {
    matches!(letter, '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The longest beginning of `text` whose letters all pass the test, and the rest.
pub fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(test).len())
}

/// The runs of characters between the separators.
pub fn words(row: &str) -> Cells<'_> {
    Cells { rest: row, packed: false }
}

/// The cells of a row: its words or, if it is one word such as `S.#` or `0110`, its characters.
pub fn cells(row: &str) -> Cells<'_> {
    let is_visible_gap = |letter| is_separator(letter) && !is_zero_width(letter);
    let inside = row.trim_matches(is_separator);
    let packed = !inside.contains(is_visible_gap) && number(inside).is_none_or(|value| value >= 0);
    Cells { rest: inside, packed }
}

/// The row's first word, which is where an error about the whole row points.
pub fn beginning(row: &str) -> &str {
    words(row).next().unwrap_or(row)
}

pub struct Cells<'a> {
    rest: &'a str,
    /// Each character is a cell of its own.
    packed: bool,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let mut letters = self.rest.chars();
        while is_separator(letters.next()?) {
            self.rest = letters.as_str();
        }
        let mut after = letters.as_str();
        while !self.packed && letters.next().is_some_and(|letter| !is_separator(letter)) {
            after = letters.as_str();
        }
        let cell = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        Some(cell)
    }
}
