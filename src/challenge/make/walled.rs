//! Makes the two kinds of puzzle whose only clues are walls: a *stroke*, which covers the board
//! from the start, and a loop through every open cell.
//!
//! Walls scattered at random almost never leave exactly one solution. So the search begins with a
//! board that is nearly all wall, and opens it up by small changes, keeping those that reasoning
//! can still solve:
//!
//! ```text
//! # # # #      # # # #      # . . #      . . . #
//! # . . #      . . . #      . . . #      . # . .
//! # . . #      . . . #      . . . #      . . . .
//! ```
//!
//! It minimises a cost with two parts. *Clutter* counts the walls and the places where they touch.
//! The other part is a penalty for being easier than the difficulty asked for.

use super::sketch::{OPEN, START, Sketch, WALL};
use crate::Result;
use crate::challenge::deduce::{Difficulty, Grade, grade};
use crate::engine::Budget;
use crate::puzzle::{Cell, Ends, Maze, Offset, Paths, Puzzle, Shape};
use crate::random::Random;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// The least and the most changes to try, for each cell of the board.
const CHANGES_PER_CELL: (usize, usize) = (60, 100);
/// The penalty for each trial that a solver needs fewer than [`WANTED_STALLS`].
const STALL_WORTH: usize = 4;
const WANTED_STALLS: usize = 3;
/// The penalty for each level of difficulty too low. It exceeds [`SLACK`], so a level is seldom
/// lost again.
const LEVEL_WORTH: usize = 20;
/// Now and then a change may raise the cost by this much, to escape a local minimum.
const SLACK: usize = 5;
const SLACK_CHANCE: f64 = 0.1;

pub fn attempt(
    shape: Shape,
    size: (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Puzzle>> {
    let cover = Puzzle { paths: Some(Paths::Cover), ..Puzzle::default() };
    let rules = &match shape {
        Shape::Path | Shape::Walk => Puzzle { goals: Some(Ends::ANY), ..cover },
        Shape::Loop => Puzzle { shape: Some(shape), ..cover },
    };
    let mut sketch = first_board(shape, size, random);
    let (least, most) = (CHANGES_PER_CELL.0 * sketch.area(), CHANGES_PER_CELL.1 * sketch.area());
    let (mut cost, mut best) = (usize::MAX - SLACK, None::<(usize, Sketch)>);
    // Grading takes most of the time, and late in the search the same boards come up again and again.
    let mut grades = FxHashMap::default();
    for changes in 0..most {
        if changes >= least && best.is_some() {
            break;
        }
        let allowed = cost + if random.chance(SLACK_CHANCE) { SLACK } else { 0 };
        let Some(next) = changed(&sketch, random).filter(is_balanced) else { continue };
        let clutter = 2 * next.cells(WALL).count() + next.touches();
        if clutter > allowed || !has_right_dead_ends(&next) {
            continue;
        }
        budget.report(0.0);
        let graded = match grades.entry(next.clone()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(grade(&Maze::new(&next.under(rules))?, difficulty)),
        };
        let Some(grade) = graded else { continue };
        let next_cost = clutter + penalty_for_ease(grade, difficulty);
        if next_cost <= allowed {
            (cost, sketch) = (next_cost, next);
            let is_fit = grade.difficulty == difficulty && is_tidy(&sketch);
            if is_fit && best.as_ref().is_none_or(|best| cost <= best.0) {
                best = Some((cost, sketch.clone()));
            }
        }
    }
    Ok(best.map(|(_, sketch)| sketch.under(rules)))
}

/// A board that is all wall, except for a random 2x2 square that has exactly one solution.
fn first_board(shape: Shape, size: (u32, u32), random: &mut Random) -> Sketch {
    let mut sketch = Sketch::filled(size, WALL);
    let [row, column] = [size.0, size.1].map(|side| random.below(side as usize - 1) as u32);
    let symbols = if shape == Shape::Loop { [OPEN; 4] } else { [START, WALL, OPEN, OPEN] };
    for ((down, right), symbol) in [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().zip(symbols) {
        sketch[Cell::new(row + down, column + right)] = symbol;
    }
    sketch
}

/// How much easier a board is than wanted, in the same units as clutter.
fn penalty_for_ease(grade: Grade, wanted: Difficulty) -> usize {
    let levels = wanted as usize - grade.difficulty as usize;
    let stalls = if levels == 0 { grade.stalls as usize } else { 0 };
    LEVEL_WORTH * levels + STALL_WORTH * WANTED_STALLS.saturating_sub(stalls)
}

/// A copy of the board with one or (usually) two cells flipped between wall and open, or the start
/// moved.
fn changed(sketch: &Sketch, random: &mut Random) -> Option<Sketch> {
    let mut next = sketch.clone();
    let first = sketch.pick(if random.chance(0.8) { WALL } else { OPEN }, random)?;
    let second = match random.below(8) {
        0 => sketch.pick(START, random)?,
        1 => sketch.pick(WALL, random)?,
        2 => sketch.pick(OPEN, random)?,
        _ => sketch.shift(first, Offset(random.below(3) as i32 - 1, random.below(3) as i32 - 1))?,
    };
    let flipped = |cell| if sketch[cell] == WALL { OPEN } else { WALL };
    (next[first], next[second]) = match sketch[second] {
        START => (START, OPEN),
        _ => (flipped(first), flipped(second)),
    };
    Some(next)
}

/// A path alternates between the colours of a chessboard, so their numbers must match. This quickly
/// rules out most changes.
fn is_balanced(sketch: &Sketch) -> bool {
    let sign = |cell: Cell| if cell.is_dark() { 1 } else { -1 };
    let surplus: i32 = sketch.cells(OPEN).map(sign).sum();
    surplus == 0 || sketch.cells(START).any(|start| surplus == -sign(start))
}

/// A loop has no dead end. A stroke needs exactly one: if its last cell had a second neighbour, the
/// path could turn into the last cell from there and run the rest backwards, a second solution.
fn has_right_dead_ends(sketch: &Sketch) -> bool {
    let is_way = |cell, by| sketch.shift(cell, by).is_some_and(|to| sketch[to] != WALL);
    let is_dead_end =
        |&cell: &Cell| Offset::SIDES.iter().filter(|&&by| is_way(cell, by)).count() < 2;
    sketch.cells(OPEN).filter(is_dead_end).count() == sketch.cells(START).count()
}

/// Whether at most a quarter of the board is wall, and no four walls form a square.
fn is_tidy(sketch: &Sketch) -> bool {
    let block = [Offset(0, 1), Offset(1, 0), Offset(1, 1)];
    let is_block = |wall| block.iter().all(|&by| sketch.is_wall_at(wall, by));
    4 * sketch.cells(WALL).count() <= sketch.area() && !sketch.cells(WALL).any(is_block)
}
