//! What was read from a picture: the puzzle, where it lies, and what a person should check.

use super::border::Border;
use super::candidate::Candidate;
use super::options::Shade;
use super::pixels::Area;
use super::walls::{Seen, Walls};
use crate::puzzle::{Cell, Ends, Fence, Puzzle, Side};
use crate::wording::counted;
use serde::Serialize;

/// A longer list of possible ends would not help anyone to choose.
const MOST_ENDS: usize = 12;
/// More coloured cells than this are taken for a drawn solution or shading, and are not marked one by one.
const FEW: usize = 12;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PictureReading {
    /// The board, with the first two of `ends` as its start and its goal.
    pub puzzle: Puzzle,
    /// Where the board's left, top, right and bottom edges are, in pixels.
    pub bounds: (f64, f64, f64, f64),
    pub wall_colour: Shade,
    /// The cells that may be the ends, the likeliest first.
    pub ends: Vec<PossibleEnd>,
    /// Why the start and the goal are a guess, if they are.
    pub ends_doubt: Option<String>,
    /// The cells, and the sides of cells, that are neither clearly a wall nor clearly open.
    pub doubtful_cells: Vec<Cell>,
    pub doubtful_fences: Vec<Fence>,
    /// What else a person should check. It is empty if the board is certain.
    pub doubts: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PossibleEnd {
    pub cell: Cell,
    /// Such as "the gap at the top, column 4".
    pub name: String,
}

fn cell_at([row, column]: [usize; 2]) -> Cell {
    Cell::new(row as u32, column as u32)
}

impl PictureReading {
    pub(super) fn new(found: &Candidate, crop: &Area) -> PictureReading {
        let walls = &found.walls;
        let (ends, ends_doubt) = possible_ends(walls);
        let symbols =
            |row: &[_]| row.iter().map(|it: &Seen| if it.is_wall { '#' } else { '.' }).collect();
        let fences = fences_where(walls, |it| it.is_wall);
        let end =
            |index: usize| ends.get(index).or(ends.first()).map(|it| Ends::List(vec![it.cell]));
        let puzzle = Puzzle {
            grid: Some(walls.cells.items.chunks(walls.cells.size[1]).map(symbols).collect()),
            fences: Some(fences).filter(|it| !it.is_empty()),
            starts: end(0),
            goals: end(1),
            ..Puzzle::default()
        };
        // A colour at an end probably marks it. Elsewhere, a few coloured cells may as well be walls.
        let is_by_an_end = |cell: Cell| {
            ends.iter().take(2).any(|end| {
                cell.row.abs_diff(end.cell.row) + cell.column.abs_diff(end.cell.column) <= 1
            })
        };
        let is_unexplained = |&(place, seen): &([usize; 2], Seen)| {
            seen.is_coloured() && !is_by_an_end(cell_at(place))
        };
        let coloured = walls.cells.entries().filter(is_unexplained).count();
        let doubtful = walls
            .cells
            .entries()
            .filter(|it| it.1.is_doubtful || coloured <= FEW && is_unexplained(it));
        let doubtful_cells = Vec::from_iter(doubtful.map(|it| cell_at(it.0)));
        let doubtful_fences = fences_where(walls, |it| it.is_doubtful);
        let unclear = doubtful_cells.len() + doubtful_fences.len();
        let region = |end: &PossibleEnd| {
            found.regions[end.cell.row as usize * walls.cells.size[1] + end.cell.column as usize]
        };
        let is_cut_off = ends_doubt.is_none() && region(&ends[0]) != region(&ends[1]);
        let doubts = [
            (unclear > 0, format!("{} could be wall or open", counted(&unclear, "place"))),
            (
                coloured > FEW,
                format!("{} have a third colour, and are read as open", counted(&coloured, "cell")),
            ),
            (found.is_reversible, "the walls and the floor may be the other way round".into()),
            (
                !found.has_clear_edges,
                "the maze has no border, so its outer rows and columns are a guess".into(),
            ),
            (is_cut_off, "there is no way from one gap to the other".into()),
        ];
        let doubts = doubts.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        let [rows, columns] = walls.lattice.map(|lines| lines.span());
        let [top, left] = [crop[0].start as f64, crop[1].start as f64];
        PictureReading {
            bounds: (left + columns.start, top + rows.start, left + columns.end, top + rows.end),
            wall_colour: found.shade,
            puzzle,
            ends,
            ends_doubt,
            doubtful_cells,
            doubtful_fences,
            doubts,
        }
    }
}

/// The sides between two cells of which `holds` is true, in reading order.
fn fences_where(walls: &Walls, holds: fn(Seen) -> bool) -> Vec<Fence> {
    let mut fences = Vec::new();
    for (place, _) in walls.cells.entries().filter(|_| walls.has_thin_walls()) {
        for (axis, side) in [(1, Side::Right), (0, Side::Down)] {
            let mut after = place;
            after[axis] += 1;
            if after[axis] < walls.cells.size[axis] && holds(walls.sides[axis].at(after)) {
                fences.push(Fence(place[0] as u32, place[1] as u32, side));
            }
        }
    }
    fences
}

/// The gaps in the border, then any few cells in a third colour, and then the first and last open cells.
fn possible_ends(walls: &Walls) -> (Vec<PossibleEnd>, Option<String>) {
    let gaps = walls.gaps();
    let coloured =
        Vec::from_iter(walls.cells.entries().filter(|it| it.1.is_marked).take(MOST_ENDS));
    let coloured = if coloured.len() < MOST_ENDS { &coloured[..] } else { &[] };
    let mut open = walls.cells.entries().filter(|it| !it.1.is_wall).map(|it| it.0);
    let corners = [(open.next(), "the first open cell"), (open.last(), "the last open cell")];
    let named =
        gaps.iter().take(MOST_ENDS).map(|&(place, border)| (place, gap_in_words(place, border)));
    let named = named
        .chain(
            coloured
                .iter()
                .map(|it| (it.0, format!("the coloured cell in {}", cell_at(it.0).in_words()))),
        )
        .chain(corners.into_iter().filter_map(|(place, name)| Some((place?, name.into()))));
    let mut ends = Vec::<PossibleEnd>::new();
    for (place, name) in named {
        if ends.iter().all(|it| it.cell != cell_at(place)) {
            ends.push(PossibleEnd { cell: cell_at(place), name });
        }
    }
    let doubt = match gaps.len() {
        0 => Some("no gap was found in the border".into()),
        2 => walls.has_doubtful_border().then(|| "parts of the border are unclear".into()),
        gaps => Some(format!("the border has {}", counted(&gaps, "gap"))),
    };
    (ends, doubt.map(|doubt| format!("{doubt}, so the start and the goal are a guess")))
}

fn gap_in_words([row, column]: [usize; 2], border: Border) -> String {
    match border {
        (0, false) => format!("the gap at the top, column {}", column + 1),
        (0, true) => format!("the gap at the bottom, column {}", column + 1),
        (_, false) => format!("the gap on the left, row {}", row + 1),
        (_, true) => format!("the gap on the right, row {}", row + 1),
    }
}
