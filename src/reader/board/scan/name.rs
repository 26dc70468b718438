//! Tells from a variable's name, such as `maze`, `rows` or `startCol`, what role its value has.

#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    /// Empty if the value has no name.
    pub text: &'a str,
    /// The `[5][7]` of `int maze[5][7]`.
    pub subscripts: &'a str,
    pub role: Role,
}

/// The index of the start in an array of both ends.
pub const START: usize = 0;
pub const GOAL: usize = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Other,
    Board,
    /// A table that a solver fills in, such as `visited`. Only its name tells it from a maze.
    Scratch,
    /// The number of rows, or a size that may be of the rows or the columns, as `n` is.
    RowsOrSize,
    Columns,
    Walls,
    Blocked,
    Rule,
    /// [`START`] or [`GOAL`].
    End(usize),
    /// One coordinate of an end, as in `startRow`. The end is unknown for a name such as `row`.
    Coordinate(Option<usize>, Axis),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
    X,
    Y,
}

const STARTS: &str = "start starting source src ball entrance entry origin begin init initial";
const GOALS: &str =
    "goal end ending destination dest dst target hole food exit finish final cheese";
/// Words that are ignored in a name, as `pos` is in `startPos`.
const FILLERS: &str = "pos position point cell node loc location coord coordinate state index \
                       set self this maze grid my the";
/// The rules that are known by name. The others are common variable names, so `board::rule`
/// recognises them by their values.
const RULES: &str = "moves stride corners paths length";
const BOARDS: &str = "maze grid board matrix mat map level labyrinth layout field world arr";
const WORKINGS: &str =
    "visited seen path result res ans answer sol solution solved expected dp dist memo dx dy dr dc";

impl<'a> Name<'a> {
    pub fn new(text: &'a str, subscripts: &'a str) -> Self {
        const LONGEST: usize = 40;
        let role = if text.len() <= LONGEST { role_of(text) } else { Role::Other };
        Name { text, subscripts, role }
    }

    /// The name without the number that tells `maze1` from `maze2`.
    pub fn stem(self) -> &'a str {
        self.text.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_')
    }
}

fn role_of(name: &str) -> Role {
    let mut parts = parts_of(name);
    let any_in = |list| parts.iter().any(|part| is_in(list, part));
    let by_parts = if any_in(WORKINGS) {
        Role::Scratch
    } else if any_in(BOARDS) {
        Role::Board
    } else {
        Role::Other
    };
    parts.retain(|part| !is_in(FILLERS, part));
    match &parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["n" | "m" | "h" | "r" | "rows" | "height"] => Role::RowsOrSize,
        ["w" | "c" | "cols" | "columns" | "width"] => Role::Columns,
        [.., "walls" | "obstacles"] => Role::Walls,
        ["blocked"] => Role::Blocked,
        [key] if RULES.split(' ').any(|it| it == *key) => Role::Rule,
        [word] => end_of(word).map(Role::End).or_else(|| coordinate_of(word)).unwrap_or(by_parts),
        [first, second] => {
            let coordinate = |end, axis| Some(Role::Coordinate(Some(end_of(end)?), axis_of(axis)?));
            coordinate(first, second).or_else(|| coordinate(second, first)).unwrap_or(by_parts)
        }
        _ => by_parts,
    }
}

/// The words of a name in lower case: `startRow2` and `START_ROW` both give `start` and `row`.
fn parts_of(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Whether the word, or its singular, is in a list of words with spaces between them.
fn is_in(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.contains(singular) && list.split(' ').any(|it| it == word || it == singular)
}

fn end_of(word: &str) -> Option<usize> {
    [STARTS, GOALS].iter().position(|list| is_in(list, word))
}

fn axis_of(word: &str) -> Option<Axis> {
    match word {
        "row" | "r" => Some(Axis::Row),
        "column" | "col" | "c" => Some(Axis::Column),
        "x" => Some(Axis::X),
        "y" => Some(Axis::Y),
        _ => None,
    }
}

/// The role of a name whose parts are run together: `row`, `startrow`, `sx` or `startpos`.
fn coordinate_of(word: &str) -> Option<Role> {
    let of_two = |(end, rest): (&str, &str)| match (end, axis_of(rest)) {
        ("", axis) => Some(Role::Coordinate(None, axis?)),
        ("s", axis) => Some(Role::Coordinate(Some(START), axis?)),
        ("e" | "g", axis) => Some(Role::Coordinate(Some(GOAL), axis?)),
        (_, Some(axis)) => Some(Role::Coordinate(Some(end_of(end)?), axis)),
        (_, None) => end_of(end).filter(|_| is_in(FILLERS, rest)).map(Role::End),
    };
    (0..word.len().min(12)).filter_map(|at| word.split_at_checked(at)).find_map(of_two)
}
