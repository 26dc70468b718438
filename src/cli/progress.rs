//! The progress bar that a terminal shows during long work.

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// The bar appears once nothing has been printed for this long.
const DELAY: Duration = Duration::from_millis(500);
const STEPS: u64 = 10_000;
const BAR: &str = "{wide_bar} {percent}%, about {msg} left";
const SPINNER: &str = "{spinner} working for {elapsed}";

/// Wraps a command's output, so that the answer and the bar never overwrite each other. Writing
/// removes the bar, and the bar comes back if the work then goes on without printing.
pub struct ProgressDisplay<'a> {
    out: RefCell<&'a mut dyn Write>,
    /// The time of the first progress report since the last write.
    silent_since: Cell<Option<Instant>>,
    /// The bar, and whether it shows a percentage. If not, it is a spinner.
    bar: RefCell<Option<(ProgressBar, bool)>>,
    is_terminal: bool,
}

impl<'a> ProgressDisplay<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let is_terminal = io::stderr().is_terminal();
        Self { out: out.into(), silent_since: None.into(), bar: None.into(), is_terminal }
    }

    /// Takes a progress report: the fraction of the work that is done, if that is known.
    pub fn report(&self, fraction: Option<f64>) {
        let since = self.silent_since.get().unwrap_or_else(Instant::now);
        self.silent_since.set(Some(since));
        if since.elapsed() < DELAY {
            return;
        }
        // Show the answers found so far. If flushing fails, the next write will report the error.
        _ = self.out.borrow_mut().flush();
        if !self.is_terminal {
            return;
        }
        // The time left cannot be estimated until at least one step is done.
        let fraction = fraction.filter(|&fraction| fraction * STEPS as f64 >= 1.0);
        let mut bar = self.bar.borrow_mut();
        bar.take_if(|(_, has_fraction)| *has_fraction != fraction.is_some());
        let position = (fraction.unwrap_or(0.0) * STEPS as f64) as u64;
        let (bar, _) = bar.get_or_insert_with(|| {
            let template = if fraction.is_some() { BAR } else { SPINNER };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let bar = ProgressBar::new(STEPS).with_style(style).with_elapsed(since.elapsed());
            (bar, fraction.is_some())
        });
        // The library's estimate of the time left would ignore the work before the bar appeared.
        if position > bar.position() {
            let left =
                since.elapsed().mul_f64(STEPS.saturating_sub(position) as f64 / position as f64);
            bar.set_message(HumanDuration(left).to_string());
            bar.set_position(position);
        }
        bar.inc(0);
    }
}

impl Write for &ProgressDisplay<'_> {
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
