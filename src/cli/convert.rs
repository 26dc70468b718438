//! `mazeways convert`: writes a maze in another format.

use super::input::Input;
use super::outcome::Outcome;
use crate::writer;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways convert matrix.txt --wall 1 --to text
  mazeways convert maze.txt --moves eight --to json
  mazeways convert maze.txt --to cses-1193";

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ConvertCommand {
    /// The format to write: `json`, `text`, or a judge's ID for that judge's input
    #[arg(long, value_name = "FORMAT", default_value = "json")]
    to: String,
    #[command(flatten)]
    input: Input,
}

impl ConvertCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        Ok(out.write_all(writer::format(&self.input.read()?.puzzles, &self.to)?.as_bytes())?)
    }
}
