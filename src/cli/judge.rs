use super::input::MazeFile;
use super::outcome::Outcome;
use super::work::{Spacing, Work};
use crate::judges::{JUDGES, Judge};
use std::io::Write;

const EXAMPLES: &str = "\
Examples:
  mazeways judge cses-1638 test.in
  echo 'grid = [[0,1],[1,0]]' | mazeways judge leetcode-1091
  mazeways judge jutge-p88921 test.in | diff - mine.out";

/// Print exactly what a problem's judge expects
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// The problem, as `mazeways judges` lists it
    #[arg(value_name = "ID", value_parser = Judge::find)]
    judge: &'static Judge,
    #[command(flatten)]
    file: MazeFile,
    #[command(flatten)]
    work: Work,
}

impl Solve {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let cases = self.file.read(Some(self.judge))?.puzzles;
        self.work.answer_each(&cases, Spacing::Tight, out, |puzzle, budget, out| {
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
