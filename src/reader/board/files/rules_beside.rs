//! Reads the rules that are stated beside a board which is not itself scanned, such as a drawing.

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::reader::board::rule;
use crate::reader::board::scan::{self, Value};
use crate::reader::{Found, Source};

/// Adds the rules in `part` of the text, and warns about one that cannot be read. Anything else there is
/// taken for a title.
pub fn read(part: &str, found: &mut Found) -> Result<()> {
    let script = scan::script(Source::new(part)).unwrap_or_default();
    for statement in script.statements.iter().filter(|_| !script.is_program) {
        if let Value::Rule(value) = statement.value {
            found.add_rule(value, rule::read(found.source, statement.name.text, value)?)?;
        }
    }
    found.doubts.extend(script.unread_rule.map(rule::why_unread));
    Ok(())
}

/// The rules in these parts of a text, and the warnings.
pub fn rules_around(source: Source, parts: [&str; 2]) -> Result<(Puzzle, Vec<String>)> {
    let mut found = Found::new(source);
    parts.into_iter().try_for_each(|part| read(part, &mut found))?;
    Ok((found.rules, found.doubts))
}
