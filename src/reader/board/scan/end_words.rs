//! Tracks what code and sentences say about the start and the goal, which may take several tokens:
//! `from (0, 1)`, `startRow = 0, startCol = 1`, `start = { x: 1, y: 0 }`. An end is the index
//! [`START`] or [`GOAL`].

use super::name::{Axis, GOAL, Name, Role, START};
use crate::reader::Certainty;

/// Words that may stand between the name of an end and its cell, as in "the start is at (0, 1)".
const CONNECTIVES: [&str; 9] =
    ["is", "at", "in", "the", "cell", "point", "position", "square", "located"];

#[derive(Default)]
pub struct EndWords<'a> {
    /// The last word of the sentence that may name an end.
    topic: Option<&'a str>,
    /// The sentence has said where a path goes from.
    is_under_way: bool,
    /// The end whose fields may follow, as `x` and `y` do in `start = { x: 1, y: 0 }`.
    fields_of: Option<usize>,
    /// For each end, its row or x, and its column or y.
    coordinates: [[Option<i64>; 2]; 2],
}

impl<'a> EndWords<'a> {
    pub fn add_word(&mut self, word: &'a str) {
        if !CONNECTIVES.contains(&word) {
            self.topic = Some(word);
        }
    }

    /// The end that the sentence has just named.
    pub fn take_named_end(&mut self) -> Option<usize> {
        let Role::End(end) = Name::new(self.topic.take()?, "").role else { return None };
        Some(end)
    }

    /// The end that a cell would be in `from (0, 0) to (4, 6)`.
    pub fn take_from_or_to(&mut self) -> Option<usize> {
        let is_from = self.topic?.eq_ignore_ascii_case("from");
        let was_from = std::mem::replace(&mut self.is_under_way, is_from);
        if is_from { Some(START) } else { (was_from && self.topic == Some("to")).then_some(GOAL) }
    }

    pub fn end_sentence(&mut self) {
        (self.topic, self.is_under_way) = (None, false);
    }

    /// Notes a name that is given a value. If it is a field of an end, as `x` is, updates its role.
    pub fn assign(&mut self, name: &mut Name) {
        self.topic = None;
        match (name.role, name.text, self.fields_of) {
            (Role::End(end), ..) => self.fields_of = Some(end),
            (Role::Coordinate(None, axis), _, end) => name.role = Role::Coordinate(end, axis),
            (_, "r", Some(end)) => name.role = Role::Coordinate(Some(end), Axis::Row),
            (_, "c", Some(end)) => name.role = Role::Coordinate(Some(end), Axis::Column),
            _ => self.fields_of = None,
        }
    }

    pub fn close_fields(&mut self) {
        self.fields_of = None;
    }

    /// Records one coordinate of an end, and returns the pair once both are known.
    pub fn add_coordinate(
        &mut self,
        end: usize,
        axis: Axis,
        coordinate: i64,
    ) -> Option<([i64; 2], Certainty)> {
        self.coordinates[end][usize::from(matches!(axis, Axis::Column | Axis::Y))] =
            Some(coordinate);
        let [Some(first), Some(second)] = self.coordinates[end] else { return None };
        self.coordinates[end] = [None, None];
        // Many programs call the row x.
        let is_ordered = matches!(axis, Axis::Row | Axis::Column);
        Some(([first, second], if is_ordered { Certainty::Stated } else { Certainty::Unordered }))
    }
}

/// How sure the order of a pair is, given the word before it. `listOf(4, 6)` and `start (4, 6)` are
/// ordinary pairs with the row first, but `node(4, 6)` may put x first.
pub fn certainty_after(word: Option<&str>) -> Certainty {
    let makes_pair = |word: &str| {
        let lower = word.to_ascii_lowercase();
        ["of", "array", "tuple", "pair", "list"].iter().any(|ending| lower.ends_with(ending))
            || ["int", "vec", "c"].contains(&word)
            || matches!(Name::new(word, "").role, Role::End(_))
    };
    if word.is_none_or(makes_pair) { Certainty::Stated } else { Certainty::Unordered }
}
