//! `mazeways shortest`: prints the length of a shortest path, or the path itself.

use super::limits::{AnswerSize, Mazes};
use super::outcome::Outcome;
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

/// Print the length of a shortest path, or `no path`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ShortestCommand {
    /// Print the first shortest path instead, as a matrix with 1 on its cells and 0 elsewhere
    #[arg(long)]
    matrix: bool,
    #[command(flatten)]
    mazes: Mazes,
}

impl ShortestCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let size = if self.matrix { AnswerSize::ManyLines } else { AnswerSize::OneLine };
        self.mazes.answer_each(size, out, |maze, budget, out| {
            let maze = maze.with_paths(Paths::Shortest);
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
