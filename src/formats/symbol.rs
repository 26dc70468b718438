//! Cutting a row into cells, and what each cell says.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Open,
    Wall,
    Start,
    Goal,
    Number(i64),
    Unknown,
}

pub const ALPHABET: &str = "a cell is . (open), #, X or * (wall), S or A (start), G, E or B (goal)";

impl Symbol {
    pub fn of(cell: &str) -> Symbol {
        let mut letters = cell.chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) => Symbol::of_letter(letter),
            _ => number(cell).map_or(Symbol::Unknown, Symbol::Number),
        }
    }

    pub fn of_letter(letter: char) -> Symbol {
        match letter.to_ascii_uppercase() {
            '.' | '_' | 'O' | '·' => Symbol::Open,
            '#' | 'X' | '*' | '█' => Symbol::Wall,
            'S' | 'A' => Symbol::Start,
            'G' | 'E' | 'B' => Symbol::Goal,
            digit @ '0'..='9' => Symbol::Number(digit as i64 - '0' as i64),
            _ => Symbol::Unknown,
        }
    }

    /// Whether it is one of the two that make up most of a grid of characters.
    pub fn is_terrain(self) -> bool {
        matches!(self, Symbol::Open | Symbol::Wall)
    }
}

/// A whole number, which a spreadsheet or NumPy may have written as `1.0`, `1.` or `1.0e+00`.
pub fn number(word: &str) -> Option<i64> {
    let word = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let (sign, digits) = whole.strip_prefix(['-', '−']).map_or((1, whole), |digits| (-1, digits));
    let magnitude = i64::try_from(digits.parse::<u64>().ok()?).ok()?;
    fraction.bytes().all(|digit| digit == b'0').then_some(sign * magnitude)
}

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

pub fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

pub fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '\u{200b}' | '\u{feff}')
        || letter.is_whitespace()
        || is_quote(letter)
}

/// What stands between the separators.
pub fn words(row: &str) -> impl Iterator<Item = &str> {
    Cells { rest: row, packed: false }
}

/// The cells of a row: its words or, if it is one word such as `S.#` or `0110`, its characters.
pub fn cells(row: &str) -> impl Iterator<Item = &str> {
    let mut all = words(row);
    match (all.next(), all.next()) {
        (Some(word), None) => {
            let is_listed = row.starts_with(OPENING) && !row.contains(is_quote);
            let is_one_number = number(word).is_some_and(|value| value < 0 || is_listed);
            Cells { rest: word, packed: !is_one_number }
        }
        _ => Cells { rest: row, packed: false },
    }
}

/// The row's first cell, which is where an error about the whole row points.
pub fn beginning(row: &str) -> &str {
    words(row).next().unwrap_or(row)
}

struct Cells<'a> {
    rest: &'a str,
    packed: bool,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let length = if self.packed {
            self.rest.chars().next()?.len_utf8()
        } else {
            self.rest = &self.rest[self.rest.find(|letter| !is_separator(letter))?..];
            self.rest.find(is_separator).unwrap_or(self.rest.len())
        };
        let (cell, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(cell)
    }
}
