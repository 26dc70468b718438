//! A program that looks for the longest path with free ends by two searches: from any cell to the farthest
//! one, and from there to the farthest again. That finds the diameter of a tree, but can miss the longest
//! path of a board with cycles.

use crate::check::Question;
use crate::engine::{self, Budget};
use crate::error::{Result, too_large};
use crate::judges::Answer;
use crate::puzzle::{Cell, Ends, Length, Maze};
use num_bigint::BigUint;
use std::collections::BTreeSet;

/// Such a program tries every path, so it answers only for small boards.
const MAX_OPEN_CELLS: u64 = 25;
/// The most paths that may tie in the first search.
const MAX_TIES: usize = 2000;

pub fn applies(maze: &Maze, question: &Question) -> bool {
    let has_free_ends = maze.starts == Ends::ANY && maze.goals == Ends::ANY && !maze.is_loop();
    let asks_for_longest = question.asks_for_longest() && question.form() == Answer::Length;
    asks_for_longest && has_free_ends && maze.has_reversible_steps()
}

/// Every length that the program may give. There can be several, since the first search may end in a tie.
pub fn lengths(maze: &Maze, budget: Budget) -> Result<Vec<Length>> {
    if maze.board.open_area() > MAX_OPEN_CELLS {
        return Err(too_large!("the board is too large to search from each cell"));
    }
    let (mut possible, mut regions_done) = (vec![Length::default()], 0);
    for (first, region) in maze.board.cells().zip(engine::regions(maze, budget)?.of_cells) {
        if region != Some(regions_done) {
            continue;
        }
        regions_done += 1;
        let mut with_region = Vec::new();
        for end in farthest_cells(&starting_at(maze, first), budget)? {
            let length =
                engine::longest_length(&starting_at(maze, end), budget)?.unwrap_or_default();
            with_region.extend(possible.iter().map(|&best| best.max(length)));
        }
        with_region.sort_unstable();
        with_region.dedup();
        possible = with_region;
    }
    Ok(possible)
}

fn starting_at(maze: &Maze, start: Cell) -> Maze {
    let mut search = maze.clone();
    search.starts = Ends::List(vec![start]);
    search
}

/// The cells on which the longest paths end.
fn farthest_cells(maze: &Maze, budget: Budget) -> Result<BTreeSet<Cell>> {
    let mut paths = engine::enumerate(maze, &BigUint::ZERO, budget)?;
    let mut ends = BTreeSet::new();
    for path in paths.by_ref().take(MAX_TIES) {
        ends.extend(path?.cells.last());
    }
    paths.next().map_or(Ok(ends), |_| Err(too_large!("too many paths tie for the longest")))
}
