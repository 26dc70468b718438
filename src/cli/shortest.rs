use super::outcome::Outcome;
use super::work::{Mazes, Spacing};
use crate::engine;
use crate::judges::path_matrix;
use crate::puzzle::Paths;
use num_bigint::BigUint;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways shortest maze.txt
  mazeways shortest matrix.txt --wall 0 --matrix
  mazeways shortest city.map --starts 11,1 --goals 40,33";

const NO_PATH: &str = "no path";

/// Print the length of a shortest path, or `no path`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Shortest {
    /// Print the first shortest path instead, as rows of 0 and 1
    #[arg(long)]
    matrix: bool,
    #[command(flatten)]
    mazes: Mazes,
}

impl Shortest {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let spacing = if self.matrix { Spacing::Apart } else { Spacing::Tight };
        self.mazes.answer_each(spacing, out, |maze, budget, out| {
            let maze = maze.with_paths(Paths::Shortest);
            let answer = if self.matrix {
                let first = engine::enumerate(&maze, &BigUint::ZERO, budget)?.next();
                first.map(|path| path_matrix(maze.board(), &path))
            } else {
                engine::shortest_length(&maze, budget)?.map(|length| length.to_string())
            };
            Ok(writeln!(out, "{}", answer.as_deref().unwrap_or(NO_PATH))?)
        })
    }
}
