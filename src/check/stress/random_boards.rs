//! Boards with a random size and random walls.

use super::generator::{Dimensions, Generator, MAX_PATCH_SIDE, corners, only};
use super::terrain::add_terrain;
use crate::formats::{InputFormat, MatrixEnds, uses_amounts};
use crate::judges::Outline;
use crate::puzzle::{Cell, Puzzle};
use rustc_hash::FxHashSet;
use std::iter::successors;

/// A board with sides up to `max_side`, or one as large as the judge allows if `is_largest`.
pub fn random_board(generator: &mut Generator, max_side: u32, is_largest: bool) -> Puzzle {
    let (bounds, format) = (generator.judge.bounds, generator.judge.format);
    let (rows, columns) = random_size(generator, max_side, is_largest);
    let width = if bounds.shape == Outline::Rectangle { columns } else { rows };
    let size = (rows.max(bounds.sides[0]), width.max(bounds.sides[0]));
    // Walls are spread over the whole board, or over a patch in one corner if all boards are huge.
    let is_huge = bounds.sides[0] > MAX_PATCH_SIDE;
    let patch =
        if is_huge { (rows.min(MAX_PATCH_SIDE), columns.min(MAX_PATCH_SIDE)) } else { size };
    let (top, left) = generator.pick(&[(0, 0), (size.0 - patch.0, size.1 - patch.1)]);
    let in_patch = |cell: Cell| Cell::new(top + cell.row, left + cell.column);

    // On a huge board, only very dense walls ever enclose a cell.
    let percent = generator.pick(match format {
        InputFormat::Blocked => &[10, 30, 60, 100, 150, 200],
        _ => &[0, 5, 10, 15, 25, 45],
    });
    let count = (u64::from(patch.0) * u64::from(patch.1) * percent).div_ceil(100) as usize;
    let count = count.clamp(bounds.walls[0], bounds.walls[1]);
    let mut walls = Vec::from_iter((0..count).map(|_| in_patch(generator.cell(patch))));
    walls.sort_unstable();
    walls.dedup();
    // A board with a wall on an end, or with no way through, tests little else. So most get neither.
    let is_drawn = !matches!(format, InputFormat::Walls(_) | InputFormat::Blocked);
    if is_drawn && (bounds.has_path || generator.one_in(2)) {
        let path = random_path_to(generator, corners(size)[1]);
        walls.retain(|wall| !path.contains(wall));
    } else if !generator.one_in(4) {
        walls.retain(|wall| !corners(size).contains(wall));
    }

    let mut case = generator.board(size, walls);
    let may_move_ends = matches!(format, InputFormat::Matrix { ends: MatrixEnds::Optional(_), .. });
    if format.needs_ends() || (may_move_ends && generator.one_in(2)) {
        let is_goal_near = generator.one_in(2);
        case.starts = only(in_patch(generator.cell(patch)));
        let goal =
            if is_goal_near { in_patch(generator.cell(patch)) } else { generator.cell(size) };
        case.goals = only(goal);
    }
    add_terrain(generator, case)
}

fn random_size(generator: &mut Generator, max_side: u32, is_largest: bool) -> Dimensions {
    let (judge, bounds) = (generator.judge, generator.judge.bounds);
    let most = bounds.sides[1];
    let mut side = || if is_largest { most } else { 1 + generator.below(max_side.min(most)) };
    let (mut rows, mut columns) = (side(), side());
    // If the judge's limit on cells is much tighter than that on sides, the board is made thinner.
    if uses_amounts(&judge.rules()) && bounds.most_cells < u64::from(rows) * u64::from(columns) {
        rows = 1 + generator.below(rows.min(1000));
        columns = columns.min((bounds.most_cells / u64::from(rows)) as u32);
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
