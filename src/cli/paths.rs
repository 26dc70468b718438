//! The commands that print paths: `enumerate`, `sample`, `find` and `shortest`.

use super::limits::{Mazes, Separator};
use super::outcome::Outcome;
use super::write::random_seed;
use crate::engine;
use crate::judges::path_matrix;
use crate::number::read_integer;
use crate::puzzle::{Maze, Path, Paths};
use num_bigint::BigUint;
use std::io::{self, Write};

pub const FIND_EXAMPLES: &str = "\
Examples:
  mazeways find maze.txt --checkpoints \"4,1 0,3\"
  mazeways find maze.txt --paths longest --json";

/// Print the paths in order, one on each line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways enumerate maze.txt | head
  mazeways enumerate maze.txt --from 1000000 --limit 1 --json")]
pub struct EnumerateCommand {
    /// Skip this many paths first
    #[arg(long, value_name = "K", default_value = "0", value_parser = read_integer::<BigUint>)]
    from: BigUint,
    /// Print at most this many paths
    #[arg(long, value_name = "N", value_parser = read_integer::<u64>)]
    limit: Option<u64>,
    #[command(flatten)]
    paths: PathFlags,
}

/// Print random paths, each as likely as any other
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways sample maze.txt
  mazeways sample maze.txt --seed 7 --limit 100 --json")]
pub struct SampleCommand {
    /// The same seed gives the same paths [default: a random one]
    #[arg(long, value_parser = read_integer::<u64>)]
    seed: Option<u64>,
    /// The number of paths to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = read_integer::<u64>)]
    limit: u64,
    #[command(flatten)]
    paths: PathFlags,
}

#[derive(clap::Args)]
pub struct PathFlags {
    /// Print each path as JSON, with its cells
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    mazes: Mazes,
}

impl EnumerateCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.paths.mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
            let mut paths = engine::enumerate(&maze, &self.from, budget)?;
            self.paths.print(&maze, &mut paths, self.limit.unwrap_or(u64::MAX), out)
        })
    }
}

impl SampleCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(random_seed);
        self.paths.mazes.answer_each(Separator::BlankLine, out, |maze, budget, out| {
            self.paths.print(&maze, &mut engine::sample(&maze, seed, budget)?, self.limit, out)
        })
    }
}

impl PathFlags {
    /// Runs the command `find`, which has no other flags.
    pub fn find(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(
            Separator::Nothing,
            out,
            |maze, budget, out| match engine::find_path(&maze, budget)? {
                Some(path) => self.print(&maze, &mut [Ok(path)].into_iter(), 1, out),
                None => Ok(writeln!(out, "{}", if self.json { "null" } else { "no path" })?),
            },
        )
    }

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

/// Print the length of a shortest path, or `no path`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways shortest maze.txt
  mazeways shortest matrix.txt --wall 0 --matrix
  mazeways shortest city.map --starts 11,1 --goals 40,33")]
pub struct ShortestCommand {
    /// Print the first shortest path instead, as a matrix with 1 on its cells and 0 elsewhere
    #[arg(long)]
    matrix: bool,
    #[command(flatten)]
    mazes: Mazes,
}

impl ShortestCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let separator = if self.matrix { Separator::BlankLine } else { Separator::Nothing };
        self.mazes.answer_each_under(Some(Paths::Shortest), separator, out, |maze, budget, out| {
            let answer = if self.matrix {
                let first = engine::enumerate(&maze, &BigUint::ZERO, budget)?.next().transpose()?;
                first.map(|path| path_matrix(&maze.board, &path))
            } else {
                engine::shortest_length(&maze, budget)?.map(|length| length.to_string())
            };
            Ok(writeln!(out, "{}", answer.as_deref().unwrap_or("no path"))?)
        })
    }
}
