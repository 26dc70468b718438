//! Finds pairs of numbers near a board that may be its ends, although no name says so.

use crate::reader::board::scan::{ListFault, Literal, Position, Role, Statement, Value, pair_in};
use crate::reader::{Certainty, GivenEnd};

/// The pairs in a statement that is only one or two pairs: `[0, 4]` over `[4, 4]`, or `a = (0, 4)`.
pub fn pairs_of<'a>(statement: &Statement<'a>, certainty: Certainty) -> Option<Vec<GivenEnd<'a>>> {
    let Value::Literal(literal @ Literal { has_strings: false, .. }) = &statement.value else {
        return None;
    };
    let is_loose = literal.is_loose || matches!(literal.fault, Some(ListFault::Stray(_)));
    let given = |&at: &&'a str| Some(GivenEnd { at, pairs: vec![pair_in(at)?], certainty });
    let is_free = statement.name.role == Role::Other
        && statement.position != Position::Within
        && literal.rows.len() <= 2;
    (is_loose && is_free).then(|| literal.rows.iter().map(given).collect())?
}

/// Fills in the missing ends from two pairs that stand together, as they do in a call after the
/// board. Failing that, uses the pairs in other variables, if there is one for each missing end.
pub fn fill<'a: 'b, 'b>(
    ends: &mut [Option<GivenEnd<'a>>; 2],
    statements: impl Iterator<Item = &'b Statement<'a>> + Clone,
) {
    let missing = Vec::from_iter(ends.iter_mut().filter(|end| end.is_none()));
    let mut together = statements.clone().filter_map(|it| pairs_of(it, Certainty::Passed));
    let named = statements.filter(|it| it.position == Position::Assigned);
    let named = || named.filter_map(|it| pairs_of(it, Certainty::Unnamed)).flatten().collect();
    let places = together.find(|it| it.len() == 2 && missing.len() == 2).unwrap_or_else(named);
    if places.len() == missing.len() {
        missing.into_iter().zip(places).for_each(|(end, given)| *end = Some(given));
    }
}
