//! `mazeways tests`: writes a judge's generated tests to files.

use super::outcome::Outcome;
use crate::check::stress::TestSuite;
use crate::error::bad_input;
use crate::judges::Judge;
use crate::number::{read_integer, read_positive};
use std::fs;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  mazeways tests cses-1638 tests
  for input in tests/*.in; do ./a.out < $input | diff - ${input%.in}.out; done";

/// Write the inputs of `stress` and their answers as numbered .in and .out files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TestsCommand {
    /// The problem, as `mazeways judges` lists it
    #[arg(value_name = "ID", value_parser = Judge::find)]
    judge: &'static Judge,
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
        let refusal = |cause: &dyn std::fmt::Display| {
            bad_input!("cannot write tests into `{}`: {cause}", folder.display())
        };
        let entries = fs::create_dir_all(&folder).and_then(|()| fs::read_dir(&folder));
        if entries.map_err(|cause| refusal(&cause))?.next().is_some() {
            Err(refusal(&"it is not empty"))?;
        }
        let mut written = 0;
        for (name, text) in TestSuite::new(judge, seed, runs.get()).files() {
            fs::write(folder.join(name), text).map_err(|cause| refusal(&cause))?;
            written += 1;
        }
        Ok(writeln!(out, "Wrote {} tests into {} (seed {seed}).", written / 2, folder.display())?)
    }
}
