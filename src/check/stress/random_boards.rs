//! Boards with a random size and random walls.

use super::generator::{
    Dimensions, Generator, MAX_LISTED_WALLS, MAX_PATCH_SIDE, area, corners, only,
};
use super::terrain::add_terrain;
use crate::judges::Place;
use crate::puzzle::{Cell, Puzzle};
use rustc_hash::FxHashSet;
use std::iter::successors;

/// A board with sides up to `max_side`, or one as large as the judge allows if `is_largest`.
pub fn random_board(generator: &mut Generator, max_side: u32, is_largest: bool) -> Puzzle {
    let wanted = random_size(generator, max_side, is_largest);
    with_any_walls(generator, wanted)
}

fn with_any_walls(generator: &mut Generator, wanted: Dimensions) -> Puzzle {
    let judge = generator.judge.clone();
    let percent = generator.pick(match () {
        // On a huge board, only very dense walls ever enclose a cell.
        _ if generator.is_huge() => &[10, 30, 60, 100, 150, 200],
        // Without many walls, nearly every board is one region.
        _ if judge.answer.is_flood_fill() => &[0, 15, 35, 55, 80, 130],
        // A few walls are soon broken.
        _ if judge.setup.has_breaks || judge.setup.rules.breaks.is_some() => {
            &[10, 30, 50, 70, 90, 120]
        }
        _ => &[0, 5, 10, 15, 25, 45],
    });
    walled_board(generator, wanted, percent)
}

/// A small board with few walls, on which paths have many ways to go.
pub fn dense_board(generator: &mut Generator) -> Puzzle {
    let (size, percent) =
        ((3 + generator.below(2), 3 + generator.below(3)), generator.pick(&[0, 8, 16, 24]));
    walled_board(generator, size, percent)
}

/// A long and narrow board, lying or standing. Its counts stay small while its sums and products grow.
pub fn narrow_board(generator: &mut Generator) -> Puzzle {
    let (long, short) = (20 + generator.below(81), 2 + generator.below(9));
    let size = generator.pick(&[(long, short), (short, long)]);
    with_any_walls(generator, size)
}

/// `percent` is how many cells are drawn for walls, some of them more than once.
fn walled_board(generator: &mut Generator, wanted: Dimensions, percent: u64) -> Puzzle {
    let judge = generator.judge.clone();
    let (bounds, format) = (&judge.bounds, &judge.format);
    let size = bounds.nearest_size(wanted);
    // Walls are spread over the whole board, or over a patch in one corner if all boards are huge.
    let patch = if generator.is_huge() {
        (wanted.0.min(MAX_PATCH_SIDE), wanted.1.min(MAX_PATCH_SIDE))
    } else {
        size
    };
    let (top, left) = generator.pick(&[(0, 0), (size.0 - patch.0, size.1 - patch.1)]);
    let in_patch = |cell: Cell| Cell::new(top + cell.row, left + cell.column);

    let count = area(patch).saturating_mul(percent).div_ceil(100);
    let count = if format.is_drawn() { count } else { count.min(MAX_LISTED_WALLS.into()) };
    let count = bounds.walls.clamp(count as u32);
    let mut walls = Vec::from_iter((0..count).map(|_| in_patch(generator.cell(patch))));
    walls.sort_unstable();
    walls.dedup();
    // A board with a wall on an end, or with no way through, tests little else. So most get neither.
    let needs_a_way = !judge.answer.is_flood_fill() && judge.setup.starts != Some(Place::Any);
    if needs_a_way && format.is_drawn() && (bounds.path || generator.one_in(2)) {
        let path = random_path_to(generator, corners(size)[1]);
        walls.retain(|wall| !path.contains(wall));
    } else if needs_a_way && !generator.one_in(4) {
        walls.retain(|wall| !corners(size).contains(wall));
    }

    let mut case = generator.board(size, walls);
    let are_free = case.starts.is_some() && case.goals.is_some();
    if judge.has_two_ends() && are_free || format.has_optional_ends() && generator.one_in(2) {
        let is_goal_near = generator.one_in(2);
        case.starts = only(in_patch(generator.cell(patch)));
        let goal =
            if is_goal_near { in_patch(generator.cell(patch)) } else { generator.cell(size) };
        case.goals = only(goal);
    }
    add_terrain(generator, case)
}

fn random_size(generator: &mut Generator, max_side: u32, is_largest: bool) -> Dimensions {
    let bounds = generator.judge.bounds.clone();
    let mut side =
        |most: u32| if is_largest { most } else { 1 + generator.below(max_side.min(most)) };
    let (mut rows, mut columns) = (side(bounds.rows.most), side(bounds.columns.most));
    // If the judge's limit on cells is much tighter than that on sides, the board is made thinner.
    if !bounds.cells.contains(area((rows, columns))) {
        rows = 1 + generator.below(rows.min(1000));
        columns = columns.min(bounds.cells.most / rows).max(1);
    }
    (rows, columns)
}

/// The cells of a random path that leads right and down from the top left corner to this cell.
fn random_path_to(generator: &mut Generator, last: Cell) -> FxHashSet<Cell> {
    let step_back = |&Cell { row, column }: &Cell| match generator.below((row + column).max(1)) {
        drawn if drawn < row => Some(Cell::new(row - 1, column)),
        _ => Some(Cell::new(row, column.checked_sub(1)?)),
    };
    successors(Some(last), step_back).collect()
}
