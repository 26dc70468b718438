//! Rules that are stated beside a board, such as `moves: eight` and `within: 30..40`.

use crate::error::Result;
use crate::formats::limits::MAX_RULE_BYTES;
use crate::formats::{is_quote, number, read_rule};
use crate::puzzle::{Facing, Interval, Moves, Puzzle, Shape, read_pairs};
use crate::reader::{Found, ReadOptions, Source, bad_at};

/// The rules that are recognised by their values, since programs use the same names.
const KEYS: [&str; 9] =
    ["shape", "within", "climb", "straight", "breaks", "turn", "facing", "moves", "pairs"];
/// These cannot be stated beside a board.
const MARKS: [&str; 6] = ["arrows", "visits", "checkpoints", "keys", "doors", "portals"];

/// The value that `text` begins with, if it clearly is one for the rule `key`: a range, a shape, a
/// number, a direction, or a list of moves or pairs. A program's variables have the same names, so a value
/// that a variable could hold counts only if it `is_stated`, which means that its line begins with `key:`.
pub fn value_in<'a>(key: &str, text: &'a str, is_stated: bool) -> Option<&'a str> {
    let key = KEYS.into_iter().find(|it| key.eq_ignore_ascii_case(it))?;
    let end = text.bytes().take(MAX_RULE_BYTES).position(|it| it == b'\n');
    let line = text.get(..end.unwrap_or(text.len().min(MAX_RULE_BYTES)))?.trim();
    let first = line.split([',', ';']).next()?.trim_end();
    let is_stated = is_stated && !line.is_empty() && !line.ends_with([',', ';']);
    let is_interval = |value: &str| value.parse().is_ok_and(|it: Interval| it != Interval::ANY);
    match key {
        "shape" => Some(first.trim_matches(is_quote))
            .filter(|it| ["loop", "walk"].iter().any(|shape| it.eq_ignore_ascii_case(shape))),
        "within" | "climb" | "straight" if first.contains("..") && is_interval(first) => {
            Some(first)
        }
        "within" | "climb" | "straight" if is_stated && is_interval(line) => Some(line),
        "breaks" | "turn" if is_stated && number(line).is_some_and(|it| it >= 0) => Some(line),
        "facing" if is_stated && line.parse::<Facing>().is_ok() => Some(line),
        "moves" if is_stated && matches!(line.parse(), Ok(Moves::List(_))) => Some(line),
        "pairs" if is_stated && read_pairs(line).is_ok() => Some(line),
        _ => None,
    }
}

/// Whether a line `key: ...` that was not read as a rule may have been meant as one.
pub fn may_be_meant(key: &str) -> bool {
    KEYS.iter().chain(&MARKS).any(|&it| it != "moves" && key.eq_ignore_ascii_case(it))
}

/// Whether the line begins with the `key:` of a rule whose value need not be a word.
pub fn is_stated_rule(line: &str) -> bool {
    let is_key = |key: &str| KEYS.iter().chain(&MARKS).any(|it| key.eq_ignore_ascii_case(it));
    line.split_once(':').is_some_and(|(key, _)| is_key(key))
}

pub fn why_unread(key: &str) -> String {
    let cause = match &*key.to_ascii_lowercase() {
        "shape" => "is not `loop` or `walk`",
        "within" | "climb" | "straight" => "has no range such as 3..5",
        "breaks" | "turn" => "has no whole number",
        "facing" => "has no direction such as R or UL",
        "pairs" => "has no cells such as 0,0 2,1 / 0,2 3,3",
        _ => "can be given only in JSON or by a flag",
    };
    format!("`{key}` {cause}, so it is not used")
}

/// A puzzle that has just this rule.
pub fn read(source: Source, key: &str, value: &str) -> Result<Puzzle> {
    let mut puzzle = Puzzle::default();
    let interval = || value.parse().map(Some).map_err(|cause| bad_at!(source, value, "{cause}"));
    let amount = || {
        let amount = number(value).and_then(|it| u32::try_from(it).ok());
        amount.ok_or_else(|| bad_at!(source, value, "expected a number from 0 to {}", u32::MAX))
    };
    match (&*key.to_ascii_lowercase(), value.parse()) {
        ("within", _) => puzzle.within = interval()?,
        ("climb", _) => puzzle.climb = interval()?,
        ("straight", _) => puzzle.straight = interval()?,
        ("breaks", _) => puzzle.breaks = Some(amount()?),
        ("turn", _) => puzzle.turn = Some(amount()?),
        ("facing", _) => puzzle.facing = value.parse().ok(),
        ("pairs", _) => puzzle.pairs = read_pairs(value).ok().filter(|it| !it.is_empty()),
        ("moves", Ok(moves)) => puzzle.moves = Some(moves),
        _ => return read_rule(key, value).map_err(|error| source.locate(value, error)),
    }
    Ok(puzzle)
}

/// A line such as `Turn: 3` may be a title. So the rules of walks count only in a text that asks for walks,
/// and otherwise the user is asked before they are left out.
pub fn drop_unless_walk(options: &ReadOptions, found: &mut Found) {
    let rules = &mut found.rules;
    if rules.shape == Some(Shape::Walk) || options.format().is_some_and(|it| it.has_breaks()) {
        return;
    }
    let dropped = [
        ("breaks", rules.breaks.take().is_some()),
        ("turn", rules.turn.take().is_some()),
        ("facing", rules.facing.take().is_some()),
        ("straight", rules.straight.take().is_some()),
    ];
    let doubt = |(key, _)| format!("`{key}` needs the line `shape: walk`, so it is not used");
    found.doubts.extend(dropped.into_iter().filter(|it| it.1).map(doubt));
}
