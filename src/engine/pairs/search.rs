//! Visits the taut solutions by backtracking, a row at a time, and predicts how long that takes.

use super::grid::Grid;
use super::rows::Row;

/// How many rows of each height a prediction follows.
const SAMPLES: usize = 300;

pub struct TautSearch<'a> {
    grid: &'a Grid,
    most_empty_cells: u32,
    /// The rows that have yet to be tried.
    pending: Vec<Row>,
    /// The beginning of a solution that is being extended.
    pub trail: Vec<Row>,
}

#[derive(PartialEq)]
pub enum Outcome {
    /// The trail is a solution.
    Solution,
    Finished,
    OutOfSteps,
    /// A row can be drawn in too many ways, so the search cannot go on.
    TooWide,
}

impl<'a> TautSearch<'a> {
    /// Returns `None` if the first row can be drawn in too many ways.
    pub fn new(grid: &'a Grid, most_empty_cells: u32) -> Option<TautSearch<'a>> {
        let mut pending = Vec::new();
        Row::start(grid).extend(grid, &mut pending)?;
        Some(TautSearch { grid, most_empty_cells, pending, trail: Vec::new() })
    }

    /// How many open cells the trail leaves empty.
    pub fn empty_cells(&self) -> u64 {
        self.trail.last().map_or(0, |row| row.empty_cells.into())
    }

    /// Goes on to the next solution. Each row that it tries takes at least one of the `steps`.
    #[inline(never)]
    pub fn advance(&mut self, steps: &mut u64) -> Outcome {
        while *steps > 0 {
            *steps -= 1;
            let Some(row) = self.pending.pop() else { return Outcome::Finished };
            if row.empty_cells <= self.most_empty_cells {
                self.trail.truncate(row.height as usize - 1);
                self.trail.push(row);
                if row.height == self.grid.height() {
                    return Outcome::Solution;
                }
                let Some(taken) = row.extend(self.grid, &mut self.pending) else {
                    return Outcome::TooWide;
                };
                *steps = steps.saturating_sub(taken);
            }
        }
        Outcome::OutOfSteps
    }
}

/// About how many steps a whole search takes, unless the board is too wide for one. It follows an evenly
/// spaced sample of the rows of each height.
pub fn predicted_steps(grid: &Grid) -> Option<f64> {
    let (mut sample, mut weight, mut steps) = (vec![Row::start(grid)], 1.0, 0.0);
    for _ in 0..grid.height() {
        let mut rows = Vec::new();
        let taken = sample.iter().map(|row| row.extend(grid, &mut rows)).sum::<Option<u64>>()?;
        steps += weight * (taken + rows.len() as u64) as f64;
        let kept = rows.len().min(SAMPLES);
        sample = Vec::from_iter((0..kept).map(|place| rows[place * rows.len() / kept]));
        weight *= rows.len() as f64 / kept.max(1) as f64;
    }
    Some(steps)
}
