//! What a value's name says about it.

#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    /// Empty if the value has no name.
    pub text: &'a str,
    /// The `[5][7]` of `int maze[5][7]`.
    pub subscripts: &'a str,
    pub role: Role,
}

pub const START: usize = 0;
pub const GOAL: usize = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Other,
    Board,
    /// What a solver fills in. It may have a maze's very shape, so only the name tells them apart.
    Scratch,
    Side,
    Columns,
    Walls,
    Blocked,
    Rule,
    /// [`START`] or [`GOAL`].
    End(usize),
    /// One of an end's two numbers, as in `startRow`; of no end yet, as in `row`.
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
/// These add nothing to the name of an end.
const FILLERS: &str = "pos position point cell node loc location coord coordinate state index \
                       set self this maze grid my the";
/// The other rules share their names with many a variable, so `rule` tells them by their values.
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
        ["n" | "m" | "h" | "r" | "rows" | "height"] => Role::Side,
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

/// `startRow2` and `START_ROW` are both `start` and `row`.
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

/// In the singular or the plural.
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

/// A half whose name is one word: `row`, `startrow` or `sx`. Also an end such as `startpos`.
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
