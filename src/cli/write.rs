//! The commands that print a maze: `convert`, `generate` and `make`.

use super::input::{Input, read_judge};
use super::outcome::{Outcome, say};
use crate::challenge::{Difficulty, PuzzleKind, PuzzleRecipe, make_puzzle};
use crate::engine::Budget;
use crate::error::bad_input;
use crate::generate::{MazeKind, Recipe, generate};
use crate::number::{read_decimal, read_integer, read_size};
use crate::puzzle::Puzzle;
use crate::writer;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::Path;

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways convert matrix.txt --wall 1 --to text
  mazeways convert maze.txt --moves eight --to json
  mazeways convert numberlink.txt --to puzz.link
  mazeways convert maze.txt --to cses-1193")]
pub struct ConvertCommand {
    /// The format to write: `json`, `text`, `puzz.link`, or the input of a judge's ID or a problem's file
    #[arg(long, value_name = "FORMAT", default_value = "json")]
    to: String,
    #[command(flatten)]
    input: Input,
}

impl ConvertCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        Ok(out.write_all(written(&self.input.read()?.puzzles, &self.to)?.as_bytes())?)
    }
}

/// Print a random maze that has a path
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways generate perfect --size 21x41 --seed 7
  mazeways generate loops --loops 12 | mazeways count
  mazeways generate scatter --size 1000 --density 0.1 --to cses-1193")]
pub struct GenerateCommand {
    /// The kind of maze
    #[arg(ignore_case = true)]
    kind: MazeKind,
    /// Rows and columns as 15x21, or one number for a square
    #[arg(long, default_value = "15", value_parser = read_size)]
    size: (u32, u32),
    /// The same seed gives the same maze [default: a random one]
    #[arg(long, value_parser = read_integer::<u64>)]
    seed: Option<u64>,
    /// For scatter: the chance that a cell is a wall [default: 0.25]
    #[arg(long, value_parser = read_decimal)]
    density: Option<f64>,
    /// For loops: the number of loops [default: 5]
    #[arg(long, value_name = "N", value_parser = read_integer::<u32>)]
    loops: Option<u32>,
    /// The format to write: `text`, `json`, or the input of a judge's ID or a problem's file
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    to: String,
}

impl GenerateCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let GenerateCommand { kind, size, seed, density, loops, to } = self;
        if (density.is_some() && kind != MazeKind::Scatter)
            || (loops.is_some() && kind != MazeKind::Loops)
        {
            Err(bad_input!("--density goes only with `scatter`, and --loops with `loops`"))?;
        }
        let seed = seed.unwrap_or_else(random_seed);
        let mut puzzle = generate(Recipe { kind, size, seed, density, loops })?;
        // Remove the start and the goal for a judge, which places them by its own rules.
        if !writer::FORMATS.contains(&&*to) {
            puzzle.grid.iter_mut().flatten().for_each(|row| *row = row.replace(['S', 'G'], "."));
        }
        Ok(out.write_all(written(&[puzzle], &to)?.as_bytes())?)
    }
}

/// `to` may also name a problem's file.
fn written(cases: &[Puzzle], to: &str) -> crate::Result<String> {
    if Path::new(to).is_file() && !writer::FORMATS.contains(&to) {
        return read_judge(to)?.input(cases);
    }
    let text = writer::format(cases, to)?;
    if let Some(warning) = writer::format_warning(cases, to) {
        say(&format!("mazeways: {warning}"));
    }
    Ok(text)
}

/// A seed that differs on each run. The standard library keys each hasher at random.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Print a puzzle that has exactly one solution, in JSON
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways make trail --size 7 --difficulty hard --seed 1
  mazeways make ice | mazeways find
  mazeways make loop | mazeways link --challenge trace")]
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
