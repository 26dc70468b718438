//! Answers cases in turn, within a memory budget and with a progress bar.

use super::input::Input;
use super::outcome::{Failure, Outcome};
use crate::engine::Budget;
use crate::number::{read_decimal, read_positive};
use crate::puzzle::{Maze, Puzzle};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows no bar.
const QUIET: Duration = Duration::from_millis(500);
const STEPS: u64 = 10_000;
const WITH_SHARE: &str = "{wide_bar} {percent}%, about {msg} left";
const WITHOUT_SHARE: &str = "{spinner} working for {elapsed}";

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Work {
    /// The memory budget: bytes, or a number with K, M or G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = read_size)]
    memory: u64,
    /// How many threads long work may take [default: one for each core]
    #[arg(long, value_name = "N", value_parser = read_positive)]
    threads: Option<NonZero<usize>>,
}

/// Whether one case's answer may take several lines, so that a blank line must part the cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Tight,
    Apart,
}

/// The arguments of a command that asks one question of each maze in a file.
#[derive(clap::Args)]
pub struct Mazes {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    work: Work,
}

impl Mazes {
    pub fn answer_each(
        &self,
        spacing: Spacing,
        out: &mut dyn Write,
        answer: impl Fn(Maze, Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        let cases = self.input.read()?.puzzles;
        self.work.answer_each(&cases, spacing, out, |puzzle, budget, out| {
            answer(Maze::new(puzzle)?, budget, out)
        })
    }
}

impl Work {
    pub fn answer(
        &self,
        out: &mut dyn Write,
        answer: impl FnOnce(Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        let screen = Screen::new(out);
        let report = |share| screen.report(share);
        let cores = available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, usize::from);
        let budget = Budget::new(self.memory).with_memory_flag("--memory").with_threads(threads);
        answer(budget.with_progress(&report), &mut &screen)
    }

    pub fn answer_each(
        &self,
        cases: &[Puzzle],
        spacing: Spacing,
        out: &mut dyn Write,
        mut answer: impl FnMut(&Puzzle, Budget, &mut dyn Write) -> Outcome,
    ) -> Outcome {
        for (index, puzzle) in cases.iter().enumerate() {
            if index > 0 && spacing == Spacing::Apart {
                writeln!(out)?;
            }
            match self.answer(out, |budget, out| answer(puzzle, budget, out)) {
                Err(Failure::Refused(error)) if cases.len() > 1 => {
                    Err(error.at(&format!("case {}", index + 1)))?
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

/// The answer and the bar, which take turns: the bar shows only once the answer has been silent.
struct Screen<'a> {
    out: RefCell<&'a mut dyn Write>,
    /// When the engines first reported since the answer last grew.
    silent_since: Cell<Option<Instant>>,
    /// With whether it shows a share.
    bar: RefCell<Option<(ProgressBar, bool)>>,
    is_terminal: bool,
}

impl<'a> Screen<'a> {
    fn new(out: &'a mut dyn Write) -> Self {
        let is_terminal = io::stderr().is_terminal();
        Screen { out: out.into(), silent_since: None.into(), bar: None.into(), is_terminal }
    }

    fn report(&self, share: Option<f64>) {
        let since = self.silent_since.get().unwrap_or_else(Instant::now);
        self.silent_since.set(Some(since));
        if since.elapsed() < QUIET {
            return;
        }
        // What is known so far should not wait for the rest. A failure shows at the next write.
        _ = self.out.borrow_mut().flush();
        if !self.is_terminal {
            return;
        }
        // With nothing done yet, there is no telling how long is left.
        let share = share.filter(|&share| share * STEPS as f64 >= 1.0);
        let mut bar = self.bar.borrow_mut();
        bar.take_if(|(_, has_share)| *has_share != share.is_some());
        let position = (share.unwrap_or(0.0) * STEPS as f64) as u64;
        let (bar, _) = bar.get_or_insert_with(|| {
            let template = if share.is_some() { WITH_SHARE } else { WITHOUT_SHARE };
            let style = ProgressStyle::with_template(template).expect("the templates are sound");
            let bar = ProgressBar::new(STEPS).with_style(style).with_elapsed(since.elapsed());
            (bar, share.is_some())
        });
        // The bar's own guess would miss the work done before it showed.
        if position > bar.position() {
            let left =
                since.elapsed().mul_f64(STEPS.saturating_sub(position) as f64 / position as f64);
            bar.set_message(HumanDuration(left).to_string());
            bar.set_position(position);
        }
        bar.inc(0);
    }
}

impl Write for &Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Dropping a bar clears it.
        self.bar.take();
        self.silent_since.set(None);
        self.out.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.borrow_mut().flush()
    }
}

fn read_size(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power =
        ["", "K", "M", "G", "T"].iter().position(|&it| it == unit.trim_end_matches(['I', 'B']));
    match (read_decimal(number), power) {
        (Ok(number @ 0.0..), Some(power)) => Ok((number * 1024_f64.powi(power as i32)) as u64),
        _ => Err("expected a size such as 512M or 4G"),
    }
}
