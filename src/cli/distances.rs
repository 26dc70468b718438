use super::outcome::Outcome;
use super::work::{Mazes, Spacing};
use crate::engine;
use crate::puzzle::Length;
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways distances maze.txt | column -t
  mazeways distances costs.csv --wall none --length cost";

/// Print each cell's least length from a start, a row a line, with - where no way leads
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Distances {
    #[command(flatten)]
    mazes: Mazes,
}

impl Distances {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        self.mazes.answer_each(Spacing::Apart, out, |maze, budget, out| {
            for row in engine::distances(&maze, budget)?.chunks(maze.board().columns() as usize) {
                writeln!(out, "{}", row.iter().map(as_word).collect::<Vec<_>>().join(" "))?;
            }
            Ok(())
        })
    }
}

/// Exact, and with no space in it.
fn as_word(distance: &Option<Length>) -> String {
    match distance {
        None => "-".into(),
        Some(Length { straight, diagonal: 0 }) => straight.to_string(),
        Some(Length { straight, diagonal }) => format!("{straight}+{diagonal}√2"),
    }
}
