//! The ways in which a command can end, and the messages that it writes to standard error.

use crate::Error;
use std::io::{self, Write};

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    /// The input is wrong, or is over a limit.
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("cannot write the answer: {0}")]
    Output(#[from] io::Error),
    /// The answer or program that was checked is wrong. The output has already explained why.
    #[error("wrong")]
    Wrong,
}

pub type Outcome = Result<(), CommandError>;

/// Ends a command that found a mistake, given the outcome of printing its report. The exit status
/// must show the mistake even if the output was closed early, as by `| head`.
pub fn wrong(report: Outcome) -> Outcome {
    match report {
        Err(CommandError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        report => report?,
    }
    Err(CommandError::Wrong)
}

/// Escapes control characters, so that they can be seen and cannot send commands to the terminal.
pub fn visible(text: &str) -> String {
    let spell = |letter: char| match letter.is_control() && !matches!(letter, '\n' | '\t') {
        true => letter.escape_unicode().to_string(),
        false => letter.into(),
    };
    text.chars().map(spell).collect()
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that has been closed.
pub fn say(message: &str) {
    _ = writeln!(io::stderr(), "{}", visible(message));
}
