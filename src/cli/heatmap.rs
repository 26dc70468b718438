use super::Outcome;
use super::input::Input;
use super::work::{Spacing, Work};
use mazeways::engine;
use mazeways::puzzle::Maze;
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
    input: Input,
    #[command(flatten)]
    work: Work,
}

impl Heatmap {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.work.answer_each(
            &self.input.read()?.puzzles,
            Spacing::Apart,
            out,
            |puzzle, budget, out| {
                let maze = Maze::new(puzzle)?;
                for row in engine::heatmap(&maze, budget)?.chunks(maze.board().columns() as usize) {
                    let counts: Vec<String> = row.iter().map(ToString::to_string).collect();
                    writeln!(out, "{}", counts.join(" "))?;
                }
                Ok(())
            },
        )
    }
}
