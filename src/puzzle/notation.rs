//! Parses the values of rules as they are typed on the command line, such as `--within 30..40`.

use super::{Arrow, Cell, Ends, Facing, Heading, Interval, Lettered, MoveSet, Moves, Offset, Pair};
use crate::number::read_integer;
use serde::de::{DeserializeOwned, value};
use std::str::FromStr;

impl FromStr for Moves {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Moves, Self::Err> {
        let offsets = || pairs(text, |[down, right]| Offset(down, right)).map(Moves::List);
        named::<MoveSet>(text).map(Moves::Name).or_else(offsets).ok_or(
            "expected right-down, up-left, four, eight, knight, or offsets such as \"1,0 0,1\"",
        )
    }
}

impl FromStr for Ends {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Ends, Self::Err> {
        let cells = || pairs::<u32, _>(text, Cell::from).map(Ends::List);
        named(text)
            .map(Ends::Name)
            .or_else(cells)
            .ok_or("expected `any`, or cells such as \"0,0 4,2\"")
    }
}

impl FromStr for Interval {
    type Err = &'static str;

    /// Reads `30..40`, `30..`, `..40`, `36` and `[30, null]`.
    fn from_str(text: &str) -> Result<Interval, Self::Err> {
        let inside = text.trim().trim_start_matches('[').trim_end_matches(']');
        let (least, most) =
            inside.split_once("..").or(inside.split_once(',')).unwrap_or((inside, inside));
        let bound = |word: &str| match word.trim() {
            "" | "null" => Ok(None),
            word => read_integer(word)
                .map(Some)
                .or(Err("expected whole numbers, such as 3..5, 3.., ..5 or 4")),
        };
        Ok(Interval(bound(least)?, bound(most)?))
    }
}

impl FromStr for Facing {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Facing, Self::Err> {
        let facing = heading(text.trim()).map(Some).or(is_none(text).then_some(None));
        facing.map(Facing).ok_or("expected D, DL, DR, L, R, U, UL or UR, or `none`")
    }
}

/// Reads `1,2 3,0`, or `none`.
pub fn read_cells(text: &str) -> Result<Vec<Cell>, &'static str> {
    let cells = pairs::<u32, _>(text, Cell::from).or(is_none(text).then(Vec::new));
    cells.ok_or("expected cells such as \"1,2 3,0\", or `none`")
}

/// Reads `0,0 2,1 / 0,2 3,3`, or `none`.
pub fn read_pairs(text: &str) -> Result<Vec<Pair>, &'static str> {
    let cells = read_cells(&text.replace('/', " ")).ok().filter(|it| it.len() % 2 == 0);
    let pairs = cells.map(|it| it.as_chunks().0.to_vec());
    pairs.ok_or("expected two cells for each pair, such as \"0,0 2,1 / 0,2 3,3\", or `none`")
}

/// Reads `1,2,R 3,0,UL`, or `none`.
pub fn read_arrows(text: &str) -> Result<Vec<Arrow>, &'static str> {
    triples(text, |row, column, word| Some(Arrow(row, column, heading(word)?))).ok_or(
        "expected a row, a column and D, DL, DR, L, R, U, UL or UR, such as \"1,2,R 3,0,U\", or `none`",
    )
}

/// Reads `1,2,a 3,0,b`, or `none`.
pub fn read_lettered(text: &str) -> Result<Vec<Lettered>, &'static str> {
    let letter = |word: &str| word.parse::<char>().ok()?.to_ascii_lowercase().try_into().ok();
    triples(text, |row, column, word| Some(Lettered(row, column, letter(word)?))).ok_or(
        "expected a row, a column and a letter from a to z, such as \"1,2,a 3,0,b\", or `none`",
    )
}

/// Reads a list of cells, each followed by a word.
fn triples<T>(text: &str, build: impl Fn(u32, u32, &str) -> Option<T>) -> Option<Vec<T>> {
    let item = |item: &[&str]| {
        let [row, column, word] = item else { return None };
        build(row.parse().ok()?, column.parse().ok()?, word)
    };
    let items: Option<_> = Vec::from_iter(words(text)).chunks(3).map(item).collect();
    items.or(is_none(text).then(Vec::new))
}

fn heading(word: &str) -> Option<Heading> {
    Heading::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(word))
}

fn is_none(text: &str) -> bool {
    text.eq_ignore_ascii_case("none") || words(text).next().is_none()
}

/// Reads a value by its name in JSON, in either letter case.
fn named<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(value::StrDeserializer::<value::Error>::new(&text.to_ascii_lowercase())).ok()
}

/// Reads `1,0 0,1` and `[[1, 0], [0, 1]]` alike.
fn pairs<N: FromStr + Copy, T>(text: &str, build: fn([N; 2]) -> T) -> Option<Vec<T>> {
    let numbers: Vec<N> = words(text).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs @ [_, ..], []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().copied().map(build).collect())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| " ,;[]()\"".contains(letter)).filter(|word| !word.is_empty())
}
