//! How a command ends, and what it says on the way.

use crate::Error;
use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
    /// What was checked is wrong, and the output has said how.
    #[error("wrong")]
    Wrong,
}

pub type Outcome = Result<(), Failure>;

/// A wrong attempt stays wrong, even if the reader of the report has left.
pub fn wrong(report: Outcome) -> Outcome {
    match report {
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        report => report?,
    }
    Err(Failure::Wrong)
}

/// Control characters are spelled out, so that a stray one is seen and cannot steer the terminal.
pub fn visible(text: &str) -> String {
    let spell = |letter: char| match letter.is_control() && !matches!(letter, '\n' | '\t') {
        true => letter.escape_unicode().to_string(),
        false => letter.into(),
    };
    text.chars().map(spell).collect()
}

/// Writes to standard error, which may be closed, as with `2>&1 | head`.
pub fn say(message: &str) {
    _ = writeln!(io::stderr(), "{}", visible(message));
}
