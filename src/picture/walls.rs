//! Samples the ink at each place where a wall could be: in each cell, and on each side of a cell.

use super::ink::Ink;
use super::lattice::Lattice;
use super::pixels::on_axis;
use std::ops::Range;

/// A cell is doubtful if its share of ink is in this range. Between thin walls, the floor is often shaded.
const DOUBTFUL: Range<f32> = 0.3..0.7;
const DOUBTFUL_BETWEEN_LINES: Range<f32> = 0.75..0.9;
/// A side is sampled at no more than this many points along it.
const POINTS: usize = 9;
/// The least ink across a side that can be a wall, in pixels.
const THINNEST: f32 = 0.3;

/// What is seen in a cell or on a side.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Seen {
    pub is_wall: bool,
    pub is_doubtful: bool,
    /// Most of it has a third colour.
    pub is_marked: bool,
    /// The mean ink of a cell, in hundredths.
    tint: u8,
}

impl Seen {
    /// Whether a cell is open, but has neither the floor's colour nor nearly that.
    pub fn is_coloured(&self) -> bool {
        self.is_marked || !self.is_wall && !self.is_doubtful && self.tint >= 15
    }
}

const WALL: Seen = Seen { is_wall: true, is_doubtful: false, is_marked: false, tint: 100 };

/// A value for each place of a rectangle.
pub struct Table<T> {
    pub size: [usize; 2],
    pub items: Vec<T>,
}

impl<T: Copy> Table<T> {
    fn from_fn(size: [usize; 2], item: impl Fn([usize; 2]) -> T) -> Self {
        let mut items = Vec::with_capacity(size[0] * size[1]);
        (0..size[0]).for_each(|row| items.extend((0..size[1]).map(|column| item([row, column]))));
        Table { size, items }
    }

    #[inline]
    pub fn at(&self, [row, column]: [usize; 2]) -> T {
        self.items[row * self.size[1] + column]
    }

    /// Each place with its item, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = ([usize; 2], T)> {
        let rows = self.items.chunks(self.size[1].max(1)).enumerate();
        rows.flat_map(|(row, items)| {
            items.iter().enumerate().map(move |(column, &it)| ([row, column], it))
        })
    }
}

pub struct Walls {
    pub lattice: Lattice,
    pub cells: Table<Seen>,
    /// For each axis, the side before each cell, and after the last. Both are empty if the picture has
    /// no thin walls.
    pub sides: [Table<Seen>; 2],
}

impl Walls {
    pub fn new(ink: &Ink, lattice: Lattice) -> Walls {
        let insides = [0, 1].map(|axis| {
            Vec::from_iter(
                (0..lattice[axis].cells).map(|cell| lattice[axis].inside(cell, ink.size[axis])),
            )
        });
        let size = lattice.map(|lines| lines.cells);
        let has_lines = lattice.iter().all(|lines| lines.thickness > 0.0);
        let doubtful = if has_lines { DOUBTFUL_BETWEEN_LINES } else { DOUBTFUL };
        let cells = Table::from_fn(size, |[row, column]| {
            look_in(ink, [&insides[0][row], &insides[1][column]], &doubtful)
        });
        let has_room = has_lines || lattice.iter().all(|lines| lines.period >= 8.0);
        let measures = [0, 1].map(|axis| {
            let size =
                if has_room { on_axis(axis, size[axis] + 1, size[1 - axis]) } else { [0, 0] };
            Table::from_fn(size, |place| {
                let (line, along) = (place[axis], place[1 - axis]);
                let beside = [line.saturating_sub(1), line.min(lattice[axis].cells - 1)];
                let beside = beside.map(|at| cells.at(on_axis(axis, at, along)));
                let across = lattice[axis].around(line, ink.size[axis], ink.is_margin_clear());
                Side::measure(ink, axis, &across, &insides[1 - axis][along], beside, has_lines)
            })
        });
        let is_inner = |axis: usize, place: [usize; 2]| (1..size[axis]).contains(&place[axis]);
        let inner = (0..2).flat_map(|axis| {
            measures[axis].entries().filter(move |it| is_inner(axis, it.0)).map(|it| it.1)
        });
        let scale =
            Scale::new(inner, if has_lines { THINNEST } else { 0.06 * lattice[0].period as f32 });
        let sides = [0, 1].map(|axis| match (&scale, &measures[axis]) {
            (Some(scale), table) => Table::from_fn(table.size, |place| {
                table.at(place).judge(scale, is_inner(axis, place))
            }),
            (None, _) => Table { size: [0, 0], items: Vec::new() },
        });
        Walls { lattice, cells, sides }
    }

    pub fn has_thin_walls(&self) -> bool {
        !self.sides[0].items.is_empty()
    }

    /// Whether a thin wall lies on line `line` of this axis, beside cell `along` of the other.
    #[inline]
    pub fn is_fenced(&self, axis: usize, line: usize, along: usize) -> bool {
        self.has_thin_walls() && self.sides[axis].at(on_axis(axis, line, along)).is_wall
    }

    /// The share of the cells of which `holds` is true.
    pub fn share_of(&self, holds: fn(&Seen) -> bool) -> f32 {
        self.cells.items.iter().filter(|it| holds(it)).count() as f32
            / self.cells.items.len() as f32
    }

    /// The share of the inner lines that have the edge of some wall on them. It is low if the lattice is
    /// finer than the maze's own.
    pub fn lines_in_use(&self) -> f32 {
        let size = self.cells.size;
        let is_wall = |axis, at, along| self.cells.at(on_axis(axis, at, along)).is_wall;
        let is_used = |&(axis, line): &(usize, usize)| {
            (0..size[1 - axis]).any(|along| {
                self.is_fenced(axis, line, along)
                    || is_wall(axis, line - 1, along) != is_wall(axis, line, along)
            })
        };
        let lines = (0..2).flat_map(|axis| (1..size[axis]).map(move |line| (axis, line)));
        lines.clone().filter(is_used).count() as f32 / lines.count().max(1) as f32
    }

    /// How many places are doubtful, for each cell. Those in a third colour are left out.
    pub fn doubtful_share(&self) -> f32 {
        let all =
            [&self.cells, &self.sides[0], &self.sides[1]].into_iter().flat_map(|it| &it.items);
        all.filter(|seen| seen.is_doubtful && !seen.is_marked).count() as f32
            / self.cells.items.len() as f32
    }
}

fn look_in(ink: &Ink, [rows, columns]: [&Range<usize>; 2], doubtful: &Range<f32>) -> Seen {
    let (mut sum, mut marks, pixels) = (0.0, 0, rows.len() * columns.len());
    if pixels == 0 {
        return WALL;
    }
    for y in rows.clone() {
        for x in columns.clone() {
            sum += ink.at([y, x]);
            marks += usize::from(ink.is_mark([y, x]));
        }
    }
    let share = sum / pixels as f32;
    // A line through the cell may be a wall that is off the lattice.
    let is_dark = |place| ink.at(place) > share + 0.4;
    let is_crossed = || {
        rows.clone().any(|y| columns.clone().all(|x| is_dark([y, x])))
            || columns.clone().any(|x| rows.clone().all(|y| is_dark([y, x])))
    };
    Seen {
        is_wall: share >= (doubtful.start + doubtful.end) / 2.0,
        is_doubtful: doubtful.contains(&share) || share > 0.0 && share < 0.6 && is_crossed(),
        is_marked: 5 * marks >= 3 * pixels,
        tint: (100.0 * share) as u8,
    }
}

/// What was measured on one side of a cell.
#[derive(Clone, Copy)]
enum Side {
    /// It does not need judging, as when it is the side of a wall cell.
    Known(Seen),
    /// The ink across it in pixels: what is reached nearly all along it, and what is reached along
    /// a good part of it.
    Inked { throughout: f32, in_part: f32 },
}

impl Side {
    fn measure(
        ink: &Ink,
        axis: usize,
        across: &Range<usize>,
        along: &Range<usize>,
        beside: [Seen; 2],
        has_lines: bool,
    ) -> Side {
        if beside.iter().any(|cell| cell.is_wall) {
            return Side::Known(Seen::default());
        } else if across.is_empty() || along.is_empty() {
            return Side::Known(WALL);
        }
        let tint = f32::from(beside[0].tint.max(beside[1].tint)) / 100.0;
        let points = along.len().min(POINTS);
        let (mut widths, mut marked) = ([0.0_f32; POINTS], 0);
        for (point, width) in widths[..points].iter_mut().enumerate() {
            let at = along.start + (2 * point + 1) * along.len() / (2 * points);
            let places = across.clone().map(|it| on_axis(axis, it, at));
            *width = places.clone().map(|it| (ink.at(it) - tint).max(0.0) / (1.0 - tint)).sum();
            marked += usize::from(places.into_iter().any(|it| ink.is_mark(it)));
        }
        widths[..points].sort_by(f32::total_cmp);
        let (throughout, in_part) = (widths[points / 4], widths[points * 3 / 5]);
        if has_lines
            && in_part < THINNEST
            && 4 * marked >= 3 * points
            && !beside.iter().any(|cell| cell.is_marked)
        {
            // It is probably a wall in another colour.
            return Side::Known(Seen { is_doubtful: true, is_marked: true, ..WALL });
        }
        Side::Inked { throughout, in_part }
    }

    fn judge(self, scale: &Scale, is_inner: bool) -> Seen {
        match self {
            Side::Known(seen) => seen,
            Side::Inked { throughout, in_part } => {
                let share = |width: f32| (width - scale.open) / (scale.wall - scale.open);
                // On the border, a faint line may be the blurred edge of the margin.
                let is_line = is_inner && throughout >= scale.faintest;
                Seen {
                    is_wall: is_line || share(throughout + (in_part - throughout) / 2.0) >= 0.6,
                    is_doubtful: share(throughout) < 0.8 && (is_line || share(in_part) > 0.45),
                    ..Seen::default()
                }
            }
        }
    }
}

/// What the ink across a side means in this picture, in pixels.
struct Scale {
    /// The ink of an open side, which grid lines may give it.
    open: f32,
    /// The least ink that may be a wall.
    faintest: f32,
    /// The ink of a clear wall. It is half the usual wall's, since scaling makes some thinner than others.
    wall: f32,
}

impl Scale {
    /// Returns `None` if all the sides are alike.
    fn new(sides: impl Iterator<Item = Side>, thinnest: f32) -> Option<Scale> {
        let mut widths = Vec::from_iter(sides.filter_map(|side| match side {
            Side::Inked { throughout, .. } => Some(throughout),
            Side::Known(_) => None,
        }));
        widths.sort_by(f32::total_cmp);
        let open = *widths.get(widths.len() / 6)?;
        let faintest = open + thinnest.max(0.4 * open);
        let walls = &widths[widths.partition_point(|&it| it < faintest)..];
        Some(Scale { open, faintest, wall: (open + walls.get(walls.len() / 2)?) / 2.0 })
    }
}
