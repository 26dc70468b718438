use super::generate::read_size;
use super::link::address;
use super::outcome::Outcome;
use super::paths::random_seed;
use mazeways::challenge::{Challenge, Difficulty, PuzzleKind, PuzzleRecipe, make_puzzle};
use mazeways::engine::Budget;
use mazeways::judges;
use mazeways::link::{Extras, encode};
use mazeways::puzzle::Maze;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways make trail --size 7 --difficulty hard --seed 1
  mazeways make ice | mazeways find
  mazeways make loop --link https://example.org/mazeways/";

/// Print a puzzle that has exactly one solution, in JSON
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Make {
    #[arg(ignore_case = true)]
    kind: PuzzleKind,
    /// Rows and columns as 6x8, or one number for a square
    #[arg(long, default_value = "7", value_parser = read_size)]
    size: (u32, u32),
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How much reasoning it needs
    #[arg(long, ignore_case = true, default_value = "medium")]
    difficulty: Difficulty,
    /// Print instead a link that plays it on the Mazeways page at this address
    #[arg(long, value_name = "URL")]
    link: Option<String>,
}

impl Make {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let Make { kind, size, seed, difficulty, link } = self;
        let recipe =
            PuzzleRecipe { kind, size, seed: seed.unwrap_or_else(random_seed), difficulty };
        let puzzle = make_puzzle(recipe, Budget::default())?;
        if link.is_none() {
            return Ok(out.write_all(judges::format(&[puzzle], "json")?.as_bytes())?);
        }
        let extras = Extras { challenge: Some(Challenge::Trace), ..Extras::default() };
        let fragment = encode(&Maze::new(&puzzle)?, &extras)?;
        Ok(writeln!(out, "{}", address(link.as_deref(), &fragment))?)
    }
}
