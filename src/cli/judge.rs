//! The commands about a judge's problem: `judge` prints its expected output, `tests` writes its
//! generated tests to files, and `judges` lists the problems.

use super::input::{MazeFile, read_judge};
use super::limits::{Limits, Separator};
use super::outcome::Outcome;
use crate::check::stress::{Oracle, TestSuite, vet};
use crate::error::bad_input;
use crate::judges::{JUDGES, Judge};
use crate::number::{read_integer, read_positive};
use crate::reader::ReadOptions;
use std::fs;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

/// Print the exact output that a judge problem expects for an input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways judge cses-1638 test.in
  echo 'grid = [[0,1],[1,0]]' | mazeways judge leetcode-1091
  mazeways judge jutge-p88921 test.in | diff - mine.out")]
pub struct JudgeCommand {
    /// An ID from the list that `mazeways judges` prints, or a problem's file
    #[arg(value_name = "ID", value_parser = read_judge)]
    judge: Arc<Judge>,
    #[command(flatten)]
    file: MazeFile,
    #[command(flatten)]
    limits: Limits,
}

impl JudgeCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let options = ReadOptions { judge: Some(self.judge.clone()), ..self.file.options.clone() };
        let cases = self.file.read(&options, false)?.puzzles;
        self.limits.answer_each(&cases, Separator::Nothing, out, |puzzle, budget, out| {
            Ok(out.write_all(self.judge.output(puzzle, budget)?.as_bytes())?)
        })
    }
}

/// List the judge problems, or print one as a problem's file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways judges
  mazeways judges cses-1192 > mine.json    begin a problem of your own from this one")]
pub struct JudgesCommand {
    /// The judge whose file to print
    #[arg(value_name = "ID", value_parser = read_judge)]
    judge: Option<Arc<Judge>>,
}

impl JudgesCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        if let Some(judge) = self.judge {
            let lines = judge.file.lines().filter(|line| !line.trim().starts_with("\"id\""));
            let lines = lines.map(|line| line.strip_prefix("  ").unwrap_or(line));
            return Ok(writeln!(out, "{}", Vec::from_iter(lines).join("\n"))?);
        }
        let width = JUDGES.iter().map(|judge| judge.id.len()).max().unwrap_or(0);
        Ok(JUDGES.iter().try_for_each(|it| writeln!(out, "{:width$}  {}", it.id, it.title))?)
    }
}

/// Write the inputs of `stress` and their answers as numbered .in and .out files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazeways tests cses-1638 tests
  for input in tests/*.in; do ./a.out < $input | diff - ${input%.in}.out; done")]
pub struct TestsCommand {
    /// An ID from the list that `mazeways judges` prints, or a problem's file
    #[arg(value_name = "ID", value_parser = read_judge)]
    judge: Arc<Judge>,
    /// A new or empty folder
    folder: PathBuf,
    /// How many tests to write
    #[arg(long, value_name = "N", default_value = "100", value_parser = read_positive)]
    runs: NonZero<usize>,
    /// The same seed and number of runs give the same tests as `stress` and the page
    #[arg(long, default_value_t = 1, value_parser = read_integer::<u64>)]
    seed: u64,
}

impl TestsCommand {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let TestsCommand { judge, folder, runs, seed } = self;
        vet(&judge, Oracle::Solver)?;
        let refusal = |cause: &dyn std::fmt::Display| {
            bad_input!("cannot write tests into `{}`: {cause}", folder.display())
        };
        let entries = fs::create_dir_all(&folder).and_then(|()| fs::read_dir(&folder));
        if entries.map_err(|cause| refusal(&cause))?.next().is_some() {
            Err(refusal(&"it is not empty"))?;
        }
        let mut written = 0;
        for (name, text) in TestSuite::new(&judge, seed, runs.get(), Oracle::Solver).files() {
            fs::write(folder.join(name), text).map_err(|cause| refusal(&cause))?;
            written += 1;
        }
        Ok(writeln!(out, "Wrote {} tests into {} (seed {seed}).", written / 2, folder.display())?)
    }
}
