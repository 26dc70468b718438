//! The flags that limit memory and threads, and the loop that answers each case within those limits.

use super::input::Input;
use super::outcome::{CommandError, Outcome};
use super::progress::ProgressDisplay;
use crate::engine::Budget;
use crate::number::{read_decimal, read_positive};
use crate::puzzle::{Maze, Paths, Puzzle};
use std::io::Write;
use std::num::NonZero;
use std::thread::available_parallelism;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The memory budget: bytes, or a number with K, M or G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = read_bytes)]
    memory: u64,
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = read_positive)]
    threads: Option<NonZero<usize>>,
}

/// What is printed between the answers for two mazes.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Nothing,
    BlankLine,
}

/// The arguments of a command that asks one question of each maze in a file.
#[derive(clap::Args)]
pub struct Mazes {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: Limits,
}

impl Mazes {
    /// Reads the file, and calls `answer` on each of its mazes.
    pub fn answer_each(
        &self,
        separator: Separator,
        out: &mut dyn Write,
        answer: impl Fn(Maze, Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        self.answer_each_under(None, separator, out, answer)
    }

    /// The same, for a question that has its own value of the rule `paths`.
    pub fn answer_each_under(
        &self,
        paths: Option<Paths>,
        separator: Separator,
        out: &mut dyn Write,
        answer: impl Fn(Maze, Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        let mut cases = self.input.read()?.puzzles;
        cases.iter_mut().for_each(|case| case.paths = paths.or(case.paths));
        self.limits.answer_each(&cases, separator, out, |puzzle, budget, out| {
            answer(Maze::new(puzzle)?, budget, out)
        })
    }
}

impl Limits {
    /// Calls `answer` with a budget that has these limits and shows a progress bar.
    pub fn answer(
        &self,
        out: &mut dyn Write,
        answer: impl FnOnce(Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        let display = ProgressDisplay::new(out);
        let report = |fraction| display.report(fraction);
        let cores = available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, usize::from);
        let budget = Budget::new(self.memory).with_memory_flag("--memory").with_threads(threads);
        answer(budget.with_progress(&report), &mut &display)
    }

    /// Calls `answer` on each case. If there are several, an error says which case it is about.
    pub fn answer_each(
        &self,
        cases: &[Puzzle],
        separator: Separator,
        out: &mut dyn Write,
        mut answer: impl FnMut(&Puzzle, Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        for (index, puzzle) in cases.iter().enumerate() {
            if index > 0 && separator == Separator::BlankLine {
                writeln!(out)?;
            }
            match self.answer(out, |budget, out| answer(puzzle, budget, out)) {
                Err(CommandError::Refused(error)) if cases.len() > 1 => {
                    Err(error.at(&format!("case {}", index + 1)))?
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

/// Reads a number of bytes such as `512M` or `1.5GiB`. Every unit is a power of 1024.
fn read_bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power =
        ["", "K", "M", "G", "T"].iter().position(|&it| it == unit.trim_end_matches(['I', 'B']));
    match (read_decimal(number), power) {
        (Ok(number @ 0.0..), Some(power)) => Ok((number * 1024_f64.powi(power as i32)) as u64),
        _ => Err("expected a size such as 512M or 4G"),
    }
}
