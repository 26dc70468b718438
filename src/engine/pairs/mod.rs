//! Finds the links that the solutions of a Numberlink can use, so that the engines can ignore the rest.
//!
//! Most of the ways to begin joining pairs are small variations of each other. A path can be *tightened*
//! in two ways, each within a 2x2 square: a U-turn is cut off, or a corner at the top of the square is
//! flipped down into an empty cell. A solution that cannot be tightened is *taut*. There are few of those,
//! and their corners are so constrained that backtracking can visit them all. Every other solution comes
//! from a taut one by *slackening* it, which is the reverse.

mod grid;
mod links;
mod rows;
mod search;

use super::graph::{Graph, ROOT};
use super::{Budget, is_full, plan};
use crate::puzzle::{Maze, Path, Paths};
use grid::Grid;
use links::{Links, RowSets};
use search::{Outcome, TautSearch, predicted_steps};

const NANOSECONDS_PER_STEP: f64 = 50.0;
/// A search this short takes less time than choosing the side to search from.
const QUICK_STEPS: u64 = 20_000;
const MOST_NANOSECONDS: f64 = 3e10;
/// A search is abandoned when it has taken this many times its predicted steps.
const MOST_OVERRUN: f64 = 8.0;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;
/// If a solution leaves one cell in this many empty, its paths can wander almost anywhere.
const CELLS_PER_EMPTY_CELL: u64 = 4;
/// The steps for each attempt to find one solution, and the cells that it may leave empty. A published
/// puzzle leaves few, and a low limit ends wrong branches early.
const STEPS_TO_FIND: [u64; 2] = [1_000, 30_000];
const EMPTY_CELLS_TO_FIND: [u32; 4] = [0, 2, 8, u32::MAX];

/// Why a search of the taut solutions was of no use.
enum Stop {
    OutOfSteps,
    TooLoose,
}

/// The graph without the moves that no solution makes, if this method applies and is quick enough.
pub fn narrowed(maze: &Maze, graph: &Graph, budget: Budget) -> Option<Graph> {
    let grids = (is_full() && budget.preferred.is_none()).then(|| Grid::all(maze))?;
    let quick_steps = if budget.is_eager { 0 } else { QUICK_STEPS };
    let links = match usable_links(grids.first()?, quick_steps, budget.open_ended()) {
        Err(Stop::OutOfSteps) => {
            let sides = grids.iter().filter_map(|grid| Some((predicted_steps(grid)?, grid)));
            let (steps, grid) = sides.min_by(|a, b| a.0.total_cmp(&b.0))?;
            let nanoseconds = steps * NANOSECONDS_PER_STEP;
            if nanoseconds > budget.nanoseconds.min(MOST_NANOSECONDS)
                || !budget.is_eager && plan::has_sweep_within(graph, nanoseconds, budget)
            {
                return None;
            }
            usable_links(grid, QUICK_STEPS + (steps * MOST_OVERRUN) as u64, budget.open_ended())
        }
        quick => quick,
    };
    let (links, cell) = (links.ok()?, |vertex| graph.cells[vertex as usize]);
    Some(graph.keeping(&|from, to| {
        from == ROOT || maze.hops_from(cell(from)) || links.joins(cell(from), cell(to))
    }))
}

/// A solution, if a short search finds a taut one that obeys all the rules.
pub fn find(maze: &Maze, budget: Budget) -> Option<Path> {
    let limits = match maze.rules.paths {
        Paths::All => &EMPTY_CELLS_TO_FIND[..],
        Paths::Cover => &[0],
        _ => return None,
    };
    let grids = budget.preferred.is_none().then(|| Grid::all(maze))?;
    STEPS_TO_FIND.into_iter().find_map(|steps| {
        let mut attempts = limits.iter().flat_map(|&limit| grids.iter().map(move |it| (it, limit)));
        attempts.find_map(|(grid, most_empty_cells)| {
            let mut search = TautSearch::new(grid, most_empty_cells)?;
            let mut sets = RowSets::new(grid);
            (search.advance(&mut { steps }) == Outcome::Solution).then_some(())?;
            sets.add(grid, &search.trail);
            let cells = sets.links(grid).follow(maze);
            maze.is_complete_path(&cells).then(|| maze.path(cells))
        })
    })
}

/// Every link of every solution, and perhaps a few more.
fn usable_links(grid: &Grid, most_steps: u64, budget: Budget) -> Result<Links, Stop> {
    let most_empty_cells =
        if budget.is_eager { u64::MAX } else { grid.area() / CELLS_PER_EMPTY_CELL };
    let mut search = TautSearch::new(grid, u32::MAX).ok_or(Stop::OutOfSteps)?;
    let mut sets = RowSets::new(grid);
    for taken in (0..most_steps).step_by(STEPS_BETWEEN_REPORTS as usize) {
        let mut steps = STEPS_BETWEEN_REPORTS.min(most_steps - taken);
        loop {
            match search.advance(&mut steps) {
                Outcome::Solution if search.empty_cells() > most_empty_cells => {
                    return Err(Stop::TooLoose);
                }
                Outcome::Solution => sets.add(grid, &search.trail),
                Outcome::OutOfSteps => break budget.report(0.0),
                Outcome::TooWide => return Err(Stop::OutOfSteps),
                Outcome::Finished => {
                    sets.slacken(grid);
                    return Ok(sets.links(grid));
                }
            }
        }
    }
    Err(Stop::OutOfSteps)
}
