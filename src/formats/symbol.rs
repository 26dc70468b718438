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
    #[inline]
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

#[inline]
pub fn is_separator(letter: char) -> bool {
    // Asked of every character several times, so the usual ones are looked up.
    static IN_ASCII: [bool; 128] = {
        let (mut table, mut listed) = ([false; 128], b" \t\n\x0b\x0c,;|[]{}()\"'`".as_slice());
        while let [byte, rest @ ..] = listed {
            (table[*byte as usize], listed) = (true, rest);
        }
        table
    };
    match IN_ASCII.get(letter as usize) {
        Some(&is_listed) => is_listed,
        None => {
            letter.is_whitespace() || is_quote(letter) || matches!(letter, '\u{200b}' | '\u{feff}')
        }
    }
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
