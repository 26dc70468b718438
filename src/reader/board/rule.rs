//! Rules that are stated beside a board, such as `moves: eight` and `within: 30..40`.

use crate::error::Result;
use crate::formats::{is_quote, read_rule};
use crate::puzzle::{Interval, Moves, Puzzle};
use crate::reader::{Source, bad_at};

/// The value that `text` begins with, if it clearly is one for the rule `key`: a range, `loop` or a
/// list of moves. A program's variables have the same names, so a value that a variable could hold
/// counts only if it `is_stated`, which means that its line begins with `key:`.
pub fn value_in<'a>(key: &str, text: &'a str, is_stated: bool) -> Option<&'a str> {
    const LONGEST: usize = 4000;
    let key = ["shape", "within", "climb", "moves"]
        .into_iter()
        .find(|it| key.eq_ignore_ascii_case(it))?;
    let end = text.bytes().take(LONGEST).position(|it| it == b'\n');
    let line = text.get(..end.unwrap_or(text.len().min(LONGEST)))?.trim();
    let first = line.split([',', ';']).next()?.trim_end();
    let is_stated = is_stated && !line.is_empty() && !line.ends_with([',', ';']);
    let is_interval = |value: &str| value.parse().is_ok_and(|it: Interval| it != Interval::ANY);
    match key {
        "shape" => Some(first.trim_matches(is_quote)).filter(|it| it.eq_ignore_ascii_case("loop")),
        "within" | "climb" if first.contains("..") && is_interval(first) => Some(first),
        "within" | "climb" if is_stated && is_interval(line) => Some(line),
        "moves" if is_stated && matches!(line.parse(), Ok(Moves::List(_))) => Some(line),
        _ => None,
    }
}

/// Whether a line `key: ...` that was not read as a rule may have been meant as one.
pub fn may_be_meant(key: &str) -> bool {
    let keys = ["shape", "within", "climb", "arrows", "visits", "checkpoints"];
    keys.iter().any(|it| key.eq_ignore_ascii_case(it))
}

pub fn why_unread(key: &str) -> String {
    let cause = match &*key.to_ascii_lowercase() {
        "shape" => "is not `loop`",
        "within" | "climb" => "has no range such as 3..5",
        _ => "can be given only in JSON or by a flag",
    };
    format!("`{key}` {cause}, so it is not used")
}

/// A puzzle that has just this rule.
pub fn read(source: Source, key: &str, value: &str) -> Result<Puzzle> {
    let mut puzzle = Puzzle::default();
    let interval = || value.parse().map(Some).map_err(|cause| bad_at!(source, value, "{cause}"));
    match (&*key.to_ascii_lowercase(), value.parse()) {
        ("within", _) => puzzle.within = interval()?,
        ("climb", _) => puzzle.climb = interval()?,
        ("moves", Ok(moves)) => puzzle.moves = Some(moves),
        _ => return read_rule(key, value).map_err(|error| source.locate(value, error)),
    }
    Ok(puzzle)
}
