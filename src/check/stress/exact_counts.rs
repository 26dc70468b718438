//! Boards whose count is exactly at a judge's cap or modulus, or just beside it. Only these tell `>` from
//! `>=`, or a remainder of 0 from there being no path, and a random board almost never has such a count.
//!
//! The heat map says how many paths a wall on each cell would remove. So this begins with too many paths,
//! and keeps adding the wall that removes the most without removing too many.

use super::generator::{Dimensions, Generator, matrix};
use crate::engine::{self, Budget};
use crate::puzzle::{Cell, Puzzle, Shape};
use num_bigint::BigUint;

const MAX_SIDE: u32 = 40;
const ATTEMPTS: usize = 30;
/// Each count and heat map must be quick, since there are hundreds.
const NANOSECONDS: f64 = 2e7;

pub fn boundary_counts(generator: &mut Generator) -> Vec<Puzzle> {
    let judge = generator.judge.clone();
    // A walk's heat map counts landings, and so does not say how many walks a wall would remove.
    let can_remove = judge.format.has_walls() && judge.setup.rules.shape != Some(Shape::Walk);
    let limit = judge.cap.as_ref().or(judge.modulus.as_ref()).filter(|_| can_remove);
    let counts = limit.into_iter().flat_map(|it| [it.clone(), it - 1_u32, it + 1_u32]);
    counts.filter_map(|count| with_count(generator, &count)).collect()
}

fn with_count(generator: &mut Generator, count: &BigUint) -> Option<Puzzle> {
    let judge = generator.judge.clone();
    let budget = Budget::default().within(NANOSECONDS);
    let mut open = None;
    for side in 2..=MAX_SIDE {
        let board = open.insert(level_board(generator, judge.bounds.nearest_size((side, side))));
        if engine::count(&judge.maze_of(board).ok()?, budget).ok()? >= count * 4_u32 {
            break;
        }
    }
    let open = open?;
    let size = open.size?;
    (0..ATTEMPTS).find_map(|_| {
        let mut case = Puzzle { walls: Some(vec![generator.cell(size)]), ..open.clone() };
        loop {
            let maze = judge.maze_of(&case).ok()?;
            let paths = Some(engine::count(&maze, budget).ok()?).filter(|it| it >= count)?;
            let excess = paths - count;
            if excess == BigUint::ZERO {
                return Some(case);
            }
            let heat = engine::heatmap(&maze, budget).ok()?.into_iter().zip(maze.board.cells());
            let fits = |(lost, _): &(BigUint, Cell)| *lost > BigUint::ZERO && *lost <= excess;
            case.walls.as_mut()?.push(heat.filter(fits).max()?.1);
        }
    })
}

/// An open board whose numbers are all the same, so that as many paths as possible tie.
fn level_board(generator: &mut Generator, size: Dimensions) -> Puzzle {
    let numbers = generator.judge.bounds.numbers.map(|span| matrix(size, &mut |_| span.clamp(1)));
    Puzzle { numbers, ..generator.board(size, Vec::new()) }
}
