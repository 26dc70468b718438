//! `mazeways generate`: prints a random maze.

use super::outcome::Outcome;
use crate::error::bad_input;
use crate::generate::{MazeKind, Recipe, generate};
use crate::number::{read_decimal, read_integer};
use crate::writer;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways generate perfect --size 21x41 --seed 7
  mazeways generate loops --loops 12 | mazeways count
  mazeways generate scatter --size 1000 --density 0.1 --to cses-1193";

/// Print a random maze that has a path
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
    /// The format to write: `text`, `json`, or a judge's ID for that judge's input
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
        if !matches!(&*to, "text" | "json") {
            puzzle.grid.iter_mut().flatten().for_each(|row| *row = row.replace(['S', 'G'], "."));
        }
        Ok(out.write_all(writer::format(&[puzzle], &to)?.as_bytes())?)
    }
}

/// A seed that differs on each run. The standard library keys each hasher at random.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Reads rows and columns such as `15x21`, or one number for a square.
pub fn read_size(text: &str) -> Result<(u32, u32), &'static str> {
    let (rows, columns) =
        text.split_once(['x', 'X']).or(text.split_once(',')).unwrap_or((text, text));
    let side = |side| read_integer(side).map_err(|_| "expected a size such as 15x21");
    Ok((side(rows)?, side(columns)?))
}
