//! Reads a path as a person types or pastes it: as a list of moves or of cells, in the notations
//! that programs and courses use.

use crate::error::{Result, bad_input};
use crate::formats::{check_text_length, number, quoted};
use crate::puzzle::{Cell, Maze, Offset};

/// Names of directions, and their letters. They are replaced in this order.
const NAMES: [(&str, &str); 11] = [
    ("DIRECTIONS.", ""),
    ("TH-EAST", "THEAST"),
    ("TH-WEST", "THWEST"),
    ("NORTH", "U"),
    ("SOUTH", "D"),
    ("WEST", "L"),
    ("EAST", "R"),
    ("UP", "U"),
    ("DOWN", "D"),
    ("LEFT", "L"),
    ("RIGHT", "R"),
];

/// A walk that may or may not obey the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Cells that were typed. Messages write them as a program does, counted from 0: `(1, 0)`.
    Cells(Vec<Cell>),
    /// Moves, to be followed from whichever start suits them best.
    Moves(Vec<Offset>),
    /// The moves of each pair in turn, from its first cell.
    OfPairs(Vec<Vec<Offset>>),
    /// Cells that were picked on the board. Messages are for a player, and do not number moves or cells.
    Drawn(Vec<Cell>),
}

impl Route {
    /// Reads moves (`DDRR`, `DR D2 U2L`, `['South', 'East']`, `SSEE`), or cells from 0
    /// (`(0, 0) -> (1, 0)`, `{r0c0, r1c0}`). The paths of pairs are separated by `/`, or have a line each.
    pub fn parse(text: &str, maze: &Maze) -> Result<Route> {
        check_text_length(text.len())?;
        // Unlike `/`, `|` is a separator to the functions below.
        let text = normalized(&if maze.has_pairs() { text.replace('/', "|") } else { text.into() });
        let text = without_titles(&text);
        if text.split('-').skip(1).any(|after| after.starts_with(is_digit)) {
            return Err(bad_input!("the path holds a negative number"));
        }
        let words = words_in(text);
        match words[..] {
            ["NO"] => Err(bad_input!("`NO` holds no path: check it as an answer")),
            // The CSES judge prints the length before the moves.
            ["YES", length, moves] | [length, moves]
                if length.starts_with(is_digit) && moves.starts_with(char::is_alphabetic) =>
            {
                read_moves(&[moves], maze).map(Route::Moves)
            }
            [first, ..] if first.starts_with(is_digit) => {
                read_cells(words.strip_suffix(&["MID"]).unwrap_or(&words)).map(Route::Cells)
            }
            _ if maze.has_pairs() => {
                let read = |(part, number)| {
                    read_moves(&words_in(part), maze).map_err(|it| it.at(&format!("pair {number}")))
                };
                let has_a_line_each =
                    !text.contains('|') && text.trim().lines().count() == maze.board.pairs().len();
                let parts = text.trim().split(if has_a_line_each { '\n' } else { '|' });
                parts.zip(1..).map(read).collect::<Result<_>>().map(Route::OfPairs)
            }
            _ => read_moves(&words, maze).map(Route::Moves),
        }
    }
}

fn words_in(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || "\u{feff},;()[]{}\"'`|->→".contains(letter)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// The text in capitals, with a letter for each direction's name, and `1,2` for `r1c2`.
fn normalized(text: &str) -> String {
    let text = text.to_ascii_uppercase().replace('\r', "\n");
    let text = NAMES.iter().fold(text, |text, (name, letter)| text.replace(name, letter));
    let mut usual = String::new();
    for piece in text.split_inclusive(is_separator) {
        match piece.strip_prefix('R').and_then(|cell| cell.split_once('C')) {
            Some((row, rest)) if number(row).is_some() && rest.starts_with(is_digit) => {
                usual.extend([row, ",", rest])
            }
            _ => usual += piece,
        }
    }
    usual
}

/// The text without a label such as `Path:`, and without lines of words or Markdown fences above
/// and below. If that would leave nothing, the whole text is kept, so that the error can quote a
/// word.
fn without_titles(text: &str) -> &str {
    let is_title = |line: &str| {
        line.trim_start().starts_with("```")
            || is_words(line)
            || !line.contains(char::is_alphanumeric)
    };
    let mut rest = text;
    while let Some(line) = rest.split_inclusive('\n').next() {
        // A label followed by a single number, as in `Length: 4` or a time of day, does not begin a
        // path.
        let label = line.split_once(['=', ':']).filter(|(label, value)| {
            let is_path = value.contains([',', 'U', 'D', 'L', 'R']) || is_compass(value);
            is_words(label) && !is_title(value) && is_path
        });
        match label {
            Some((label, _)) => rest = &rest[label.len() + 1..],
            None if is_title(line) => {
                rest = &rest[line.len()..];
                continue;
            }
            None => {}
        }
        let below = rest.split_inclusive('\n').rev().take_while(|line| is_title(line));
        return &rest[..rest.len() - below.map(str::len).sum::<usize>()];
    }
    text
}

/// Whether the line is ordinary words, rather than moves or a cell with a typing mistake.
fn is_words(line: &str) -> bool {
    let letters = line.chars().filter(|letter| letter.is_alphabetic());
    let foreign = letters.clone().filter(|&letter| !"UDLR".contains(letter)).count();
    let is_cell = line.split([',', ';', '\t']).any(|field| number(field.trim()).is_some());
    foreign >= 2 && 2 * foreign >= letters.count() && !is_cell && !is_compass(line)
}

/// Whether the text has only separators and the letters N, S, W and E.
fn is_compass(text: &str) -> bool {
    text.chars().all(|letter| is_separator(letter) || "NSWE".contains(letter))
}

fn read_cells(words: &[&str]) -> Result<Vec<Cell>> {
    let side = |word: &str| {
        let side = number(word).and_then(|it| it.try_into().ok());
        side.ok_or_else(|| bad_input!("cannot read {} as a row or a column", quoted(word)))
    };
    let cell = |pair: &[&str]| match pair {
        [row, column] => Ok(Cell::new(side(row)?, side(column)?)),
        _ => side(pair[0]).and(Err(bad_input!("the path's last cell has a row but no column"))),
    };
    words.chunks(2).map(cell).collect()
}

fn read_moves(words: &[&str], maze: &Maze) -> Result<Vec<Offset>> {
    let one_letter_each = maze.has_one_letter_moves();
    // The two sets of letters are never mixed, so that the keys `WASD` are not read as compass points.
    let letters = if words.iter().all(|word| is_compass(word)) { "NSWE" } else { "UDLR" };
    let mut moves = Vec::new();
    for word in words {
        for spelled in word.split_inclusive(|_| one_letter_each) {
            moves.push(read_move(spelled, letters).ok_or_else(|| {
                let wanted = match one_letter_each {
                    true => "one letter for each move, U, D, L or R",
                    false => "moves such as D, UL or D2R, with spaces between them",
                };
                let (at, spelled) = (moves.len() + 1, quoted(spelled));
                bad_input!("move {at}: cannot read {spelled}; write {wanted}")
            })?);
        }
    }
    Ok(moves)
}

/// Reads one move, such as `D` or `U2L`. `letters` are those for up, down, left and right, in that
/// order.
fn read_move(mut word: &str, letters: &str) -> Option<Offset> {
    let mut by = Offset(0, 0);
    while !word.is_empty() {
        let (letter, rest) = word.split_at_checked(1)?;
        word = rest.trim_start_matches(is_digit);
        let digits = &rest[..rest.len() - word.len()];
        let cells: i32 = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        let (along, sign) = match letters.find(letter)? {
            0 => (&mut by.0, -1),
            1 => (&mut by.0, 1),
            2 => (&mut by.1, -1),
            _ => (&mut by.1, 1),
        };
        if *along != 0 || cells == 0 {
            return None;
        }
        *along = sign * cells;
    }
    Some(by)
}
