//! `mazeways make`: prints a random puzzle that has exactly one solution.

use super::generate::{random_seed, read_size};
use super::outcome::Outcome;
use crate::challenge::{Difficulty, PuzzleKind, PuzzleRecipe, make_puzzle};
use crate::engine::Budget;
use crate::number::read_integer;
use crate::writer;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways make trail --size 7 --difficulty hard --seed 1
  mazeways make ice | mazeways find
  mazeways make loop | mazeways link --challenge trace";

/// Print a puzzle that has exactly one solution, in JSON
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MakeCommand {
    /// The kind of puzzle
    #[arg(ignore_case = true)]
    kind: PuzzleKind,
    /// Rows and columns as 6x8, or one number for a square
    #[arg(long, default_value = "7", value_parser = read_size)]
    size: (u32, u32),
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_parser = read_integer::<u64>)]
    seed: Option<u64>,
    /// How hard the puzzle is to solve by reasoning
    #[arg(long, ignore_case = true, default_value = "medium")]
    difficulty: Difficulty,
}

impl MakeCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let MakeCommand { kind, size, seed, difficulty } = self;
        let (seed, difficulty) = (seed.unwrap_or_else(random_seed), Some(difficulty));
        let puzzle = make_puzzle(PuzzleRecipe { kind, size, seed, difficulty }, Budget::default())?;
        Ok(out.write_all(writer::format(&[puzzle], "json")?.as_bytes())?)
    }
}
