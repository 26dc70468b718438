//! Visiting every path: the last resort, tried only while it looks like coming to an end.

use super::Budget;
use super::backtrack::{Outcome, Walk};
use super::estimate::{self, Forecast};
use super::graph::{Graph, Vertex};
use crate::error::{Error, Result, too_large};

const STEPS_PER_REPORT: u64 = 1 << 18;
/// A few minutes' work.
const MOST_STEPS: f64 = 2e10;
/// Where a forecast is unsure, some seconds' work.
const MOST_STEPS_UNFORESEEN: f64 = 1e8;

/// Calls `visit` with every path. `obstacle` says why nothing better than listing will do.
pub fn for_each_path(
    graph: &Graph,
    obstacle: Error,
    budget: Budget,
    mut visit: impl FnMut(&[Vertex]),
) -> Result<()> {
    let mut walk = Walk::new(graph);
    let (mut paths, mut spent, mut forecast) = (0.0, 0.0, None);
    loop {
        let mut steps = STEPS_PER_REPORT;
        loop {
            match walk.advance(graph, &mut steps) {
                Outcome::Path => visit(walk.path()),
                Outcome::OutOfSteps => break,
                Outcome::Finished => return Ok(()),
            }
            paths += 1.0;
        }
        spent += STEPS_PER_REPORT as f64;
        let Forecast { paths: all_paths, steps: all_steps } =
            *forecast.get_or_insert_with(|| estimate::forecast(graph));
        if all_steps > MOST_STEPS
            || spent > (20.0 * all_steps).clamp(MOST_STEPS_UNFORESEEN, MOST_STEPS)
        {
            let (Error::BadInput(obstacle) | Error::TooLarge(obstacle)) = obstacle;
            return Err(too_large!(
                "{obstacle}, and listing the paths one by one would take too long"
            ));
        }
        let budget = if paths < all_paths { budget } else { budget.open_ended() };
        budget.report(paths / all_paths);
    }
}
