//! Makes a trail puzzle, in which the path covers the board and passes numbered checkpoints in order.
//!
//! It picks a random solution, adds more than enough fences and checkpoints, and then removes every
//! clue that reasoning of the wanted difficulty can do without.

use super::sketch::{GOAL, OPEN, START, Sketch};
use crate::Result;
use crate::challenge::clues::{Clue, ClueBoard, ClueKind, thinned};
use crate::challenge::deduce::{Difficulty, grade};
use crate::engine::Budget;
use crate::puzzle::{Cell, Maze, Offset, Paths, Puzzle};
use crate::random::Random;

/// Every this many cells of the solution, one is tried as a checkpoint.
const SPACING: usize = 4;
const BITES_PER_CELL: usize = 30;
/// Trails are made until they have this many cells in all, and the one with the fewest clues is kept.
const CELLS_TO_CHOOSE_FROM: u32 = 400;

pub fn attempt(
    size: (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Puzzle>> {
    let mut trails = Vec::new();
    for _ in 0..CELLS_TO_CHOOSE_FROM.div_ceil(size.0 * size.1) {
        trails.extend(trail(size, difficulty, random, budget)?);
    }
    Ok(trails.into_iter().min_by_key(|(clues, _)| *clues).map(|(_, puzzle)| puzzle))
}

/// One trail and its number of clues, or `None` if it is too easy or has fewer than two checkpoints.
fn trail(
    size: (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<(usize, Puzzle)>> {
    let mut sketch = Sketch::filled(size, OPEN);
    let solution = winding_path(&sketch, random);
    let last = solution.len() - 1;
    (sketch[solution[0]], sketch[solution[last]]) = (START, GOAL);
    let bare = sketch.under(&Puzzle { paths: Some(Paths::Cover), ..Puzzle::default() });
    let clue_board = ClueBoard { maze: &Maze::new(&bare)?, solution: &solution };
    let grade_with = |some: &[Clue], others: &[Clue]| -> Result<_> {
        budget.report(0.0);
        Ok(grade(&clue_board.with(&[some, others].concat())?, difficulty))
    };

    // Fences are removed first, so that they remain only where checkpoints cannot do their job.
    let spaced = solution[..last - 1].iter().step_by(SPACING).skip(1);
    let stops = Vec::from_iter(spaced.copied().map(Clue::Checkpoint));
    let fences = clue_board.all(ClueKind::Fences);
    let fences = thinned(&fences, random, &mut |left| Ok(grade_with(left, &stops)?.is_some()))?;
    let stops = thinned(&stops, random, &mut |left| Ok(grade_with(left, &fences)?.is_some()))?;
    let is_fit = stops.len() >= 2
        && grade_with(&stops, &fences)?.is_some_and(|it| it.difficulty == difficulty);

    let clues = [stops, fences].concat();
    let board = clue_board.with(&clues)?.board;
    let (fences, checkpoints) = (Some(board.fences()), Some(board.checkpoints()));
    Ok(is_fit.then_some((clues.len(), Puzzle { fences, checkpoints, ..bare })))
}

/// A random path over every cell. It begins as a zigzag, and is shuffled by *backbite* moves: an end
/// is joined to a neighbouring cell, and the stretch between the two is reversed.
///
/// ```text
/// a─b─c─d─e      With a beside d:      c─b─a─d─e
/// ```
fn winding_path(sketch: &Sketch, random: &mut Random) -> Vec<Cell> {
    let mut path = Vec::from_iter(sketch.cells(OPEN));
    path.chunk_by_mut(|a, b| a.row == b.row).step_by(2).for_each(<[Cell]>::reverse);
    for _ in 0..BITES_PER_CELL * path.len() {
        if random.chance(0.5) {
            path.reverse();
        }
        let bitten = sketch.shift(path[0], Offset::SIDES[random.below(Offset::SIDES.len())]);
        if let Some(place) = path.iter().position(|&cell| Some(cell) == bitten) {
            path[..place].reverse();
        }
    }
    path
}
