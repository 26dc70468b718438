use super::outcome::Outcome;
use super::work::{Mazes, Spacing};
use crate::engine;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways heatmap maze.txt
  mazeways heatmap maze.txt --paths shortest | column -t";

/// Print how many paths land on each cell, a row a line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Heatmap {
    #[command(flatten)]
    mazes: Mazes,
}

impl Heatmap {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Spacing::Apart, out, |maze, budget, out| {
            for row in engine::heatmap(&maze, budget)?.chunks(maze.board().columns() as usize) {
                let counts: Vec<String> = row.iter().map(ToString::to_string).collect();
                writeln!(out, "{}", counts.join(" "))?;
            }
            Ok(())
        })
    }
}
