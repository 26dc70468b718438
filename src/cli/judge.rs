//! `mazeways judge` and `mazeways judges`: the output that a judge problem expects, and the list of
//! those problems.

use super::input::MazeFile;
use super::limits::{AnswerSize, Limits};
use super::outcome::Outcome;
use crate::judges::{JUDGES, Judge};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways judge cses-1638 test.in
  echo 'grid = [[0,1],[1,0]]' | mazeways judge leetcode-1091
  mazeways judge jutge-p88921 test.in | diff - mine.out";

/// Print the exact output that a judge problem expects for an input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct JudgeCommand {
    /// The problem's ID, from the list that `mazeways judges` prints
    #[arg(value_name = "ID", value_parser = Judge::find)]
    judge: &'static Judge,
    #[command(flatten)]
    file: MazeFile,
    #[command(flatten)]
    limits: Limits,
}

impl JudgeCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let cases = self.file.read(Some(self.judge))?.puzzles;
        self.limits.answer_each(&cases, AnswerSize::OneLine, out, |puzzle, budget, out| {
            Ok(out.write_all(self.judge.output(puzzle, budget)?.as_bytes())?)
        })
    }
}

pub fn list(out: &mut dyn Write) -> Outcome {
    let width = JUDGES.iter().map(|judge| judge.id.len()).max().unwrap_or(0);
    for Judge { id, title, .. } in &JUDGES {
        writeln!(out, "{id:width$}  {title}")?;
    }
    Ok(())
}
