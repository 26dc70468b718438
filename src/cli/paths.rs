//! The commands that print paths: `enumerate`, `sample` and `find`.

use super::generate::random_seed;
use super::limits::{AnswerSize, Mazes};
use super::outcome::Outcome;
use crate::engine;
use crate::number::read_integer;
use crate::puzzle::{Maze, Path};
use num_bigint::BigUint;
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

/// Print the paths in order, one on each line
#[derive(clap::Args)]
#[command(after_help = ENUMERATE_EXAMPLES)]
pub struct EnumerateCommand {
    /// Skip this many paths first
    #[arg(long, value_name = "K", default_value = "0", value_parser = read_integer::<BigUint>)]
    from: BigUint,
    /// Print at most this many paths
    #[arg(long, value_name = "N", value_parser = read_integer::<u64>)]
    limit: Option<u64>,
    #[command(flatten)]
    format: PathFormat,
    #[command(flatten)]
    mazes: Mazes,
}

/// Print random paths, each as likely as any other
#[derive(clap::Args)]
#[command(after_help = SAMPLE_EXAMPLES)]
pub struct SampleCommand {
    /// The same seed gives the same paths [default: a random one]
    #[arg(long, value_parser = read_integer::<u64>)]
    seed: Option<u64>,
    /// The number of paths to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = read_integer::<u64>)]
    limit: u64,
    #[command(flatten)]
    format: PathFormat,
    #[command(flatten)]
    mazes: Mazes,
}

/// Print any one path, whichever is quickest to find, or `no path`
#[derive(clap::Args)]
#[command(after_help = FIND_EXAMPLES)]
pub struct FindCommand {
    #[command(flatten)]
    format: PathFormat,
    #[command(flatten)]
    mazes: Mazes,
}

#[derive(clap::Args)]
struct PathFormat {
    /// Print each path as JSON, with its cells
    #[arg(long)]
    json: bool,
}

impl EnumerateCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(AnswerSize::ManyLines, out, |maze, budget, out| {
            let mut paths = engine::enumerate(&maze, &self.from, budget)?;
            self.format.print(&maze, &mut paths, self.limit.unwrap_or(u64::MAX), out)
        })
    }
}

impl SampleCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(random_seed);
        self.mazes.answer_each(AnswerSize::ManyLines, out, |maze, budget, out| {
            self.format.print(&maze, &mut engine::sample(&maze, seed, budget)?, self.limit, out)
        })
    }
}

impl FindCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(AnswerSize::OneLine, out, |maze, budget, out| {
            match engine::find_path(&maze, budget)? {
                Some(path) => self.format.print(&maze, &mut [Ok(path)].into_iter(), 1, out),
                None => Ok(writeln!(out, "{}", if self.format.json { "null" } else { "no path" })?),
            }
        })
    }
}

impl PathFormat {
    fn print(
        &self,
        maze: &Maze,
        paths: &mut dyn Iterator<Item = crate::Result<Path>>,
        limit: u64,
        out: &mut dyn Write,
    ) -> Outcome {
        // If there are several starts, the moves alone do not identify a path.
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
