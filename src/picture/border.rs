//! The border of a pictured maze: where it lies, and the gaps in it.

use super::ink::Ink;
use super::pixels::on_axis;
use super::walls::Walls;

/// One of a board's four borders: the axis that crosses it, and whether it is at the far end of that axis.
pub type Border = (usize, bool);

pub const BORDERS: [Border; 4] = [(0, false), (1, false), (1, true), (0, true)];

/// A side of the board that has more gaps than this is no border.
const MOST_GAPS: usize = 3;

impl Walls {
    /// The cells of the row or column that lies `depth` cells inside a border, each with whether it can be
    /// left towards that border.
    fn strip(
        &self,
        (axis, is_far): Border,
        depth: usize,
    ) -> impl Iterator<Item = ([usize; 2], bool)> {
        let size = self.cells.size;
        let at = if is_far { size[axis] - 1 - depth } else { depth };
        (0..size[1 - axis]).map(move |along| {
            let cell = on_axis(axis, at, along);
            (
                cell,
                !self.cells.at(cell).is_wall
                    && !self.is_fenced(axis, at + usize::from(is_far), along),
            )
        })
    }

    /// Whether a border is a wall, apart from a few gaps.
    pub fn is_closed(&self, border: Border) -> bool {
        let strip = Vec::from_iter(self.strip(border, 0).map(|it| it.1));
        let gaps =
            Vec::from_iter(strip.split(|is_open| !is_open).map(<[bool]>::len).filter(|&it| it > 0));
        let open: usize = gaps.iter().sum();
        gaps.len() <= MOST_GAPS && 2 * open < strip.len() && open <= (strip.len() / 4).max(2)
    }

    pub fn is_enclosed(&self) -> bool {
        BORDERS.iter().all(|&border| self.is_closed(border))
    }

    /// The middle cell of each gap in a closed border, with that border, in reading order.
    pub fn gaps(&self) -> Vec<([usize; 2], Border)> {
        let (mut gaps, mut closed) = (Vec::new(), Vec::from(BORDERS));
        closed.retain(|&border| self.is_closed(border));
        // On a board with no border, one or two sides may be mostly wall by chance.
        for &border in closed.iter().filter(|_| closed.len() >= 3) {
            let strip = Vec::from_iter(self.strip(border, 0));
            let runs = strip.split(|it| !it.1).filter(|run| !run.is_empty());
            gaps.extend(runs.map(|run| (run[(run.len() - 1) / 2].0, border)));
        }
        gaps.sort_unstable();
        gaps.dedup_by_key(|gap| gap.0);
        gaps
    }

    /// Whether it is unclear if some part of the border is a gap.
    pub fn has_doubtful_border(&self) -> bool {
        (0..2).any(|axis| {
            let is_outer = |place: [usize; 2]| place[axis].is_multiple_of(self.cells.size[axis]);
            self.sides[axis].entries().any(|(place, seen)| seen.is_doubtful && is_outer(place))
        })
    }

    /// How many rows or columns inside a border are all but empty.
    fn empty_strips(&self, border @ (axis, _): Border) -> usize {
        let size = self.cells.size;
        let is_empty = |&depth: &usize| {
            let walls = self.strip(border, depth).filter(|&(cell, is_open)| {
                !is_open || self.is_fenced(1 - axis, cell[1 - axis], cell[axis])
            });
            walls.count() <= (size[1 - axis] / 5).max(2)
        };
        (0..size[axis].saturating_sub(1) / 2).take_while(is_empty).count()
    }

    /// Moves the edges of the lattice onto the maze's border. They lie outside it if there are arrows
    /// or labels close to the maze, and inside it if the border merges with a margin of its own colour.
    pub fn fitted_to_border(self, ink: &Ink) -> Walls {
        if self.is_enclosed() {
            return self;
        }
        let moved = |by: &dyn Fn(Border) -> isize| {
            let lattice =
                [0, 1].map(|axis| self.lattice[axis].grown([false, true].map(|it| by((axis, it)))));
            BORDERS.iter().any(|&it| by(it) != 0).then(|| Walls::new(ink, lattice))
        };
        let inwards =
            |border| if self.is_closed(border) { 0 } else { -(self.empty_strips(border) as isize) };
        let outwards = |border @ (axis, is_far): Border| {
            let (lines, span) = (self.lattice[axis], self.lattice[axis].span());
            let room = if is_far { ink.size[axis] as f64 - span.end } else { span.start };
            isize::from(room > lines.period / 2.0 && !self.is_closed(border))
        };
        let fitted = match ink.is_margin_inked() {
            true => moved(&outwards),
            false => moved(&inwards).filter(Walls::is_enclosed),
        };
        fitted.unwrap_or(self)
    }

    /// The number of each open cell's region, or 0 for a wall, and the share of the open cells that are
    /// in the largest region.
    pub fn regions(&self) -> (Vec<u32>, f32) {
        let [rows, columns] = self.cells.size;
        let (mut regions, mut sizes, mut pending) =
            (vec![0; rows * columns], Vec::new(), Vec::new());
        for (first, seen) in self.cells.entries() {
            let mut size = 0_u32;
            pending.extend((!seen.is_wall).then_some(first));
            while let Some(cell @ [row, column]) = pending.pop() {
                let region = &mut regions[row * columns + column];
                if *region != 0 || self.cells.at(cell).is_wall {
                    continue;
                }
                (*region, size) = (sizes.len() as u32 + 1, size + 1);
                for (axis, is_far) in BORDERS {
                    let (line, along) = (cell[axis] + usize::from(is_far), cell[1 - axis]);
                    if line > 0
                        && line < self.cells.size[axis]
                        && !self.is_fenced(axis, line, along)
                    {
                        pending.push(on_axis(axis, line - usize::from(!is_far), along));
                    }
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        let largest =
            sizes.iter().max().map_or(0.0, |&it| it as f32 / sizes.iter().sum::<u32>() as f32);
        (regions, largest)
    }
}
