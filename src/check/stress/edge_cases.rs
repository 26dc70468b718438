//! The boards at the edges of what a judge allows: the smallest, the thinnest and the fullest, and
//! those whose counts just overflow each type of number.

use super::generator::{Dimensions, Generator, MAX_PATCH_SIDE, corners};
use crate::formats::InputFormat;
use crate::puzzle::{Cell, Puzzle};

/// Open squares with these sides have counts just past 10^6, 2^31, 2^32, 2^53, 2^63 and 2^64.
const OVERFLOW_SIDES: [u32; 6] = [13, 18, 19, 30, 35, 36];

/// The boards that are most likely to show a fault come first.
pub fn edge_cases(generator: &mut Generator) -> Vec<Puzzle> {
    let (bounds, format) = (generator.judge.bounds, generator.judge.format);
    let ([least, most], [fewest_walls, most_walls]) = (bounds.sides, bounds.walls);
    let mut boards = small_boards(&[(1, 1), (2, 2), (least, least), (2, 3), (3, 3)]);
    // One corridor beside a large dead end, in which the number of ways passes any cap.
    let side = most.min(40);
    boards.push(((side, side), (1..side).map(|row| Cell::new(row, side - 2)).collect()));
    boards.push(((side, side), (0..side - 1).map(|row| Cell::new(row, 1)).collect()));
    let squares = OVERFLOW_SIDES.map(|side| (side, side));
    for size in squares.into_iter().chain([(least, most), (most, least)]) {
        // A judge that needs a wall gets one in a corner, which takes only one path away.
        boards.push((size, vec![Cell::new(0, size.1 - 1); fewest_walls]));
    }
    // The counts of these boards are just under the limit that the judge promises.
    if bounds.has_small_count {
        boards.extend([(17, 18), (23, 12), (9, 51)].map(|size| (size, Vec::new())));
    }
    if let InputFormat::Walls(_) = format {
        let walls = (1..=most_walls as u32).map(|at| Cell::new(at / most, at % most));
        boards.push(((most, most), walls.collect()));
    }
    // The most cells that the walls of a huge board can enclose, and then the same with a gap.
    if least > MAX_PATCH_SIDE {
        boards.push(((least, least), diagonal(MAX_PATCH_SIDE)));
        boards.push(((least, least), diagonal(MAX_PATCH_SIDE).split_off(1)));
    }
    boards.extend(small_boards(&[(1, 2), (2, 1), (1, 5), (5, 1)]));
    boards.into_iter().map(|(size, walls)| generator.board(size, walls)).collect()
}

/// Each size four times: open, with a wall on the start, with one on the goal, and with the start
/// walled in.
fn small_boards(sizes: &[Dimensions]) -> Vec<(Dimensions, Vec<Cell>)> {
    let variations = |&size: &Dimensions| {
        let ([start, goal], shut_in) = (corners(size), diagonal(size.0.min(size.1).min(3)));
        [vec![], vec![start], vec![goal], shut_in].map(|walls| (size, walls))
    };
    sizes.iter().flat_map(variations).collect()
}

/// A line of walls that encloses the top left corner, unless diagonal steps are allowed.
fn diagonal(length: u32) -> Vec<Cell> {
    (0..length).map(|row| Cell::new(row, length - 1 - row)).collect()
}
