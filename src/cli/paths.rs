//! The commands that print paths.

use super::outcome::Outcome;
use super::work::{Mazes, Spacing};
use crate::engine;
use crate::number::read_integer;
use crate::puzzle::{Maze, Path};
use num_bigint::BigUint;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

const ENUMERATE_EXAMPLES: &str = "\
Examples:
  mazeways enumerate maze.txt | head
  mazeways enumerate maze.txt --from 1000000 --limit 1 --json";

const SAMPLE_EXAMPLES: &str = "\
Examples:
  mazeways sample maze.txt
  mazeways sample maze.txt --seed 7 --limit 100 --json";

const FIND_EXAMPLES: &str = "\
Examples:
  mazeways find maze.txt --checkpoints \"4,1 0,3\"
  mazeways find maze.txt --paths longest --json";

/// Print the paths in order, one a line
#[derive(clap::Args)]
#[command(after_help = ENUMERATE_EXAMPLES)]
pub struct Enumerate {
    /// Begin at this path, counted from 0
    #[arg(long, value_name = "K", default_value = "0", value_parser = read_integer::<BigUint>)]
    from: BigUint,
    /// Print at most this many
    #[arg(long, value_name = "N", value_parser = read_integer::<u64>)]
    limit: Option<u64>,
    #[command(flatten)]
    form: PathForm,
    #[command(flatten)]
    mazes: Mazes,
}

/// Print random paths, each as likely as any other
#[derive(clap::Args)]
#[command(after_help = SAMPLE_EXAMPLES)]
pub struct Sample {
    /// The same seed gives the same paths [default: a random one]
    #[arg(long, value_parser = read_integer::<u64>)]
    seed: Option<u64>,
    /// Print this many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = read_integer::<u64>)]
    limit: u64,
    #[command(flatten)]
    form: PathForm,
    #[command(flatten)]
    mazes: Mazes,
}

/// Print some one path, by the quickest means, or `no path`
#[derive(clap::Args)]
#[command(after_help = FIND_EXAMPLES)]
pub struct Find {
    #[command(flatten)]
    form: PathForm,
    #[command(flatten)]
    mazes: Mazes,
}

#[derive(clap::Args)]
struct PathForm {
    /// Print each path as JSON, with its cells
    #[arg(long)]
    json: bool,
}

impl Enumerate {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Spacing::Apart, out, |maze, budget, out| {
            let mut paths = engine::enumerate(&maze, &self.from, budget)?.or_refusals();
            self.form.print(&maze, &mut paths, self.limit.unwrap_or(u64::MAX), out)
        })
    }
}

impl Sample {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(random_seed);
        self.mazes.answer_each(Spacing::Apart, out, |maze, budget, out| {
            self.form.print(&maze, &mut engine::sample(&maze, seed, budget)?, self.limit, out)
        })
    }
}

impl Find {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Spacing::Tight, out, |maze, budget, out| {
            match engine::find_path(&maze, budget)? {
                Some(path) => self.form.print(&maze, &mut [Ok(path)].into_iter(), 1, out),
                None => Ok(writeln!(out, "{}", if self.form.json { "null" } else { "no path" })?),
            }
        })
    }
}

impl PathForm {
    fn print(
        &self,
        maze: &Maze,
        paths: &mut dyn Iterator<Item = crate::Result<Path>>,
        limit: u64,
        out: &mut dyn Write,
    ) -> Outcome {
        // Moves alone do not tell which of several starts a path leaves.
        let names_start = maze.first_cells().len() > 1;
        for (_, path) in (0..limit).zip(paths) {
            let path = path?;
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&path).map_err(io::Error::from)?)?;
            } else if names_start {
                writeln!(out, "{} {}", path.cells[0], path.moves)?;
            } else {
                writeln!(out, "{}", path.moves)?;
            }
        }
        Ok(())
    }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
