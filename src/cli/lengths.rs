use super::outcome::Outcome;
use super::work::{Mazes, Spacing};
use crate::engine;
use num_traits::Zero;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways lengths maze.txt
  mazeways lengths maze.txt --shape loop";

/// Print each number of moves that a path has, and how many paths have it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Lengths {
    #[command(flatten)]
    mazes: Mazes,
}

impl Lengths {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Spacing::Apart, out, |maze, budget, out| {
            let lengths = engine::lengths(&maze, budget)?;
            for (moves, paths) in lengths.iter().enumerate().filter(|(_, paths)| !paths.is_zero()) {
                writeln!(out, "{moves} {paths}")?;
            }
            Ok(())
        })
    }
}
