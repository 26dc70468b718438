//! Reads the rules that are stated beside a board which is not itself scanned, such as a drawing.

use crate::error::Result;
use crate::formats::quoted;
use crate::puzzle::Puzzle;
use crate::reader::board::rule;
use crate::reader::board::scan::{self, Role, Script, Value};
use crate::reader::{Found, ReadOptions, Source};

/// Adds the rules in `part` of the text, and warns about one that cannot be read. Anything else there is
/// taken for a title.
pub fn read(part: &str, found: &mut Found) -> Result<()> {
    add_rules(&scan::script(Source::new(part)).unwrap_or_default(), found)
}

fn add_rules(script: &Script, found: &mut Found) -> Result<()> {
    for statement in script.statements.iter().filter(|_| !script.is_program) {
        if let Value::Rule(value) = statement.value {
            found.add_rule(value, rule::read(found.source, statement.name.text, value)?)?;
        }
    }
    found.doubts.extend(script.unread_rule.map(rule::why_unread));
    Ok(())
}

/// The rules in these parts of a text, and the warnings. The board has its own ends and walls.
pub fn rules_around(source: Source, parts: &[&str]) -> Result<(Puzzle, Vec<String>)> {
    let mut found = Found::new(source);
    for part in parts {
        let script = scan::script(Source::new(part)).unwrap_or_default();
        add_rules(&script, &mut found)?;
        for statement in &script.statements {
            if let (_, Value::End(..)) | (Role::Walls | Role::Blocked, Value::Literal(_)) =
                (statement.name.role, &statement.value)
            {
                let name = quoted(statement.name.text);
                found
                    .doubts
                    .push(format!("{name} cannot be added to this board, so it is not used"));
            }
        }
    }
    rule::drop_unless_walk(&ReadOptions::default(), &mut found);
    Ok((found.rules, found.doubts))
}
