//! The lattice of a pictured maze: where the lines between its rows, and between its columns, lie.

use super::comb::Comb;
use super::ink::Ink;
use super::pixels::Area;
use std::ops::Range;

/// Fewer rows or columns than this show no pattern.
const LEAST_CELLS: usize = 3;
/// Walls whose share of the period is in this range are as wide as the passages, and so are cells.
const HALF: Range<f64> = 0.41..0.59;
/// This share of a cell's width, on each side, is too near its lines to show what is in the cell.
const BLUR: f64 = 0.17;

/// The evenly spaced lines that cross one axis.
#[derive(Clone, Copy, PartialEq)]
pub struct Lines {
    /// The position of the first line, in pixels.
    pub first: f64,
    pub period: f64,
    /// The number of cells between the first line and the last.
    pub cells: usize,
    /// The width of a line. It is 0 if the walls are whole cells.
    pub thickness: f64,
}

pub type Lattice = [Lines; 2];

impl Lines {
    /// Lines that divide a span into so many cells. They are kept thin enough to leave room for the cells.
    pub fn dividing(span: Range<f64>, cells: usize, thickness: f64) -> Lines {
        let period = (span.end - span.start) / cells as f64;
        Lines { first: span.start, period, cells, thickness: thickness.min(period - 2.0).max(0.0) }
    }

    /// Lines through `line` and at every `period` from it, as far as `span` reaches.
    fn over(span: &Range<usize>, line: f64, period: f64, thickness: f64) -> Lines {
        let [first, last] = [span.start, span.end].map(|at| ((at as f64 - line) / period).round());
        Lines { first: line + first * period, period, cells: (last - first) as usize, thickness }
    }

    pub fn span(&self) -> Range<f64> {
        self.first..self.line(self.cells)
    }

    fn line(&self, line: usize) -> f64 {
        self.first + line as f64 * self.period
    }

    /// How far from a line its own ink may lie.
    fn reach(&self) -> f64 {
        self.thickness / 2.0 + BLUR * (self.period - self.thickness)
    }

    /// The pixels well inside a cell, among those below `size`.
    pub fn inside(&self, cell: usize, size: usize) -> Range<usize> {
        pixels(self.line(cell) + self.reach()..self.line(cell + 1) - self.reach(), size)
    }

    /// The pixels on and beside a line, among those below `size`. Those outside the border are left out,
    /// unless the margin is like the floor.
    pub fn around(&self, line: usize, size: usize, is_margin_clear: bool) -> Range<usize> {
        let reach = |is_outer| {
            if is_outer && !is_margin_clear { self.thickness / 2.0 } else { self.reach() }
        };
        pixels(
            self.line(line) - reach(line == 0)..self.line(line) + reach(line == self.cells),
            size,
        )
    }

    /// The same lines, with so many more cells at the start and at the end.
    pub fn grown(self, [before, after]: [isize; 2]) -> Lines {
        let cells = self.cells.saturating_add_signed(before + after);
        Lines { first: self.first - before as f64 * self.period, cells, ..self }
    }

    /// Whether a position is on a line, or on the edge of one.
    pub fn is_on_a_line(&self, at: usize) -> bool {
        let past = (at as f64 - self.first).rem_euclid(self.period);
        past.min(self.period - past) <= self.thickness / 2.0 + (0.08 * self.period).max(1.5)
    }
}

/// The pixels whose centres are in a range, or else the one nearest to its middle.
fn pixels(Range { start, end }: Range<f64>, size: usize) -> Range<usize> {
    let (first, last, middle) = (start.round(), end.round(), ((start + end) / 2.0).floor());
    let [first, last] = if first < last { [first, last] } else { [middle, middle + 1.0] };
    (first as usize).min(size)..(last as usize).min(size)
}

/// The lattices that the ink in an area may have, the likelier first.
pub fn find_lattices(ink: &Ink, area: &Area) -> Vec<Lattice> {
    let mut lattices = if ink.is_one_pixel_a_cell(area) {
        vec![[0, 1].map(|axis| Lines::over(&area[axis], 0.0, 1.0, 0.0))]
    } else if let Some(combs) = find_combs(ink, area) {
        // Wide bands of ink are either thick walls, or tiles with narrow spaces between them.
        Vec::from(
            [0.9, 0.7].map(|widest| [0, 1].map(|axis| lines_of(combs[axis], &area[axis], widest))),
        )
    } else {
        Vec::new()
    };
    lattices.dedup();
    lattices.retain(|lattice| lattice.iter().all(|lines| lines.cells >= LEAST_CELLS));
    lattices
}

fn find_combs(ink: &Ink, area: &Area) -> Option<[Comb; 2]> {
    let profiles = [0, 1].map(|axis| ink.profile(area, axis));
    let comb = |axis: usize, wanted| Comb::new(&profiles[axis], &area[axis], wanted);
    let mut combs = [comb(0, None)?, comb(1, None)?];
    // Cells are usually square. So if the periods differ, one of them may suit both axes.
    let fine = usize::from(combs[1].period < combs[0].period);
    let [shorter, longer] = [combs[fine], combs[1 - fine]];
    if longer.period > 1.4 * shorter.period {
        let has_few_lines = longer.is_sparse || area[1 - fine].len() as f64 <= 4.5 * longer.period;
        let (axis, wanted) = if has_few_lines { (1 - fine, shorter) } else { (fine, longer) };
        combs[axis] = comb(axis, Some(wanted.period)).unwrap_or(combs[axis]);
    }
    Some(combs)
}

/// A band of ink is taken for a line if its share of the period is at most `widest`.
fn lines_of(Comb { period, start, width, .. }: Comb, span: &Range<usize>, widest: f64) -> Lines {
    let share = width / period;
    if HALF.contains(&share) {
        Lines::over(span, start + (width - period / 2.0) / 2.0, period / 2.0, 0.0)
    } else if width < 0.7 {
        Lines::over(span, start + width / 2.0, period, 0.0)
    } else if share <= widest {
        Lines::over(span, start + width / 2.0, period, width)
    } else {
        Lines::over(span, start + (width - period) / 2.0, period, 0.0)
    }
}
