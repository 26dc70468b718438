//! Reads the maze under one choice of colours and margins, and scores how much it looks like a maze.

use super::ink::Ink;
use super::lattice::{Lines, find_lattices};
use super::options::{PictureOptions, Shade};
use super::pixels::Area;
use super::slant::slant;
use super::walls::Walls;
use crate::error::{Result, bad_input};
use crate::puzzle::Board;

/// With more doubtful places than this for each cell, the lattice is wrong.
const MOST_DOUBTFUL: f32 = 0.3;
/// In smaller cells, corners hide the directions of the lines.
const LEAST_PERIOD_WITH_DIRECTIONS: f64 = 6.0;

/// One way to read the picture.
pub struct Candidate {
    pub walls: Walls,
    pub shade: Shade,
    /// See [`Walls::regions`].
    pub regions: Vec<u32>,
    /// Whether the maze has a border, or else fills a panel or the whole picture.
    pub has_clear_edges: bool,
    /// Whether it is about as plausible with its walls and floor swapped.
    pub is_reversible: bool,
    /// Higher is better. A connected floor gives 1, and a clear maze with a border and two gaps up to 1.6.
    pub score: f32,
}

impl Candidate {
    /// `area` is where the maze lies in the ink.
    pub fn new(
        ink: &Ink,
        area: &Area,
        shade: Shade,
        options: &PictureOptions,
    ) -> Result<Candidate> {
        let (found, may_be_margin) = find_walls(ink, area)?.unzip();
        if found.as_ref().is_none_or(|it| it.lattice[0].period >= LEAST_PERIOD_WITH_DIRECTIONS)
            && let Some(reason) = slant(ink, area)
        {
            return Err(bad_input!(
                "only an upright maze of squares can be read from a picture, and {reason}"
            ));
        }
        let walls = match options.cells {
            Some((rows, columns)) => divided(ink, area, found, [rows as usize, columns as usize]),
            None => found.ok_or_else(|| {
                bad_input!(
                    "no evenly spaced walls were found; crop the picture to the maze, or give its \
                     numbers of rows and columns"
                )
            })?,
        };
        let fills_area = (0..2).all(|axis| {
            [area[axis].start, area[axis].end]
                .iter()
                .all(|&at| walls.lattice[axis].is_on_a_line(at))
        });
        // Empty rows at the edge look like a margin of the floor's colour.
        let may_go_on = ink.is_margin_floor && *area != ink.size.map(|size| 0..size);
        let (has_clear_edges, for_edges) = match (walls.is_enclosed(), fills_area, may_go_on) {
            (true, ..) | (_, true, false) => (true, 0.0),
            (_, true, true) => (false, -0.25),
            (_, false, _) => (false, -0.4),
        };
        let (regions, connected) = walls.regions();
        let score = connected + signs_of_a_maze(&walls, may_be_margin == Some(true)) + for_edges;
        Ok(Candidate { walls, shade, regions, has_clear_edges, is_reversible: false, score })
    }
}

/// The walls on the first lattice that suits the ink, and whether their border may be only a margin of the
/// same colour.
fn find_walls(ink: &Ink, area: &Area) -> Result<Option<(Walls, bool)>> {
    for lattice @ [rows, columns] in find_lattices(ink, area) {
        Board::check_storable(rows.cells as u64, columns.cells as u64)?;
        let sampled = Walls::new(ink, lattice);
        let may_be_margin = ink.is_margin_inked() && !sampled.is_enclosed();
        let walls = sampled.fitted_to_border(ink);
        // Any picture fits a fine enough lattice, but then many of its lines have no wall on them.
        let least_in_use = if rows.period < 4.0 { 0.7 } else { 0.4 };
        if walls.doubtful_share() <= MOST_DOUBTFUL && walls.lines_in_use() >= least_in_use {
            return Ok(Some((walls, may_be_margin)));
        }
    }
    Ok(None)
}

/// The walls on a lattice of the size that was stated. It covers the maze that was `found`, or else the area.
fn divided(ink: &Ink, area: &Area, found: Option<Walls>, size: [usize; 2]) -> Walls {
    let lines = |axis: usize| match &found {
        Some(found) => {
            Lines::dividing(found.lattice[axis].span(), size[axis], found.lattice[axis].thickness)
        }
        None => Lines::dividing(area[axis].start as f64..area[axis].end as f64, size[axis], 1.0),
    };
    Walls::new(ink, [lines(0), lines(1)])
}

/// A maze usually has a border with a way in and a way out. Its walls are thin, or else cover less than
/// half of it, and they are clear and use every line of the lattice.
fn signs_of_a_maze(walls: &Walls, may_be_margin: bool) -> f32 {
    let is_thin =
        walls.has_thin_walls() && walls.lattice.iter().all(|it| it.thickness < 0.4 * it.period);
    let has_two_gaps = walls.is_enclosed() && walls.gaps().len() == 2;
    let signs = [
        (walls.is_enclosed() && !may_be_margin, 0.25),
        (has_two_gaps, 0.15),
        (may_be_margin && !has_two_gaps, -0.2),
        (is_thin, 0.2),
        (!walls.has_thin_walls() && walls.share_of(|cell| cell.is_wall) < 0.5, 0.1),
    ];
    // Between thin walls, parts of the floor are often coloured.
    let coloured = walls.share_of(|cell| cell.is_marked).powi(if is_thin { 4 } else { 1 });
    let faults = coloured + 2.0 * walls.doubtful_share() + 0.5 * (1.0 - walls.lines_in_use());
    signs.iter().filter(|it| it.0).map(|it| it.1).sum::<f32>() - faults
}
