//! *What if*: for each cell, the count if that cell alone were flipped from wall to open, or back.
//!
//! In general that takes one count for each cell. But if a wall affects only the moves that touch it,
//! many cells are known at once. Blocking an open cell loses just the paths through it, which the heat
//! map gives. `openings` does the same for some or all of the walls.

mod openings;

use crate::Result;
use crate::engine::graph::{Blocks, Graph};
use crate::engine::{Budget, Solver, dag};
use crate::puzzle::{Cell, Fence, Maze, Obstacle, Paths};
use num_bigint::BigUint;
use num_traits::Zero;

/// With several threads, each makes this many counts between two reports.
const COUNTS_PER_THREAD: usize = 8;

/// What is known so far.
pub struct Flips {
    /// The count of the maze as it is.
    pub total: BigUint,
    /// The count with each cell flipped, in reading order, and then with each of some fences removed.
    pub counts: Vec<Option<BigUint>>,
}

impl Flips {
    /// Finds the count for every cell, and for each of `fences`. `on_partial` is called as they come, for
    /// as long as some are missing.
    pub fn new(
        maze: &Maze,
        fences: &[Fence],
        budget: Budget,
        on_partial: &dyn Fn(&Flips),
    ) -> Result<Flips> {
        let mut flips = Flips::by_shortcuts(maze, budget.open_ended())?;
        flips.counts.extend(fences.iter().map(|_| None));
        let bytes = size_of::<BigUint>() as u64 + dag::bytes_of(&flips.total);
        let budget = budget.spend(flips.counts.len() as u64 * bytes, "a count for every cell")?;
        let all = maze
            .board
            .cells()
            .map(Obstacle::Wall)
            .chain(fences.iter().copied().map(Obstacle::Fence));
        let missing = Vec::from_iter(all.enumerate().filter(|&(at, _)| flips.counts[at].is_none()));
        let each = if budget.threads > 1 { COUNTS_PER_THREAD } else { 1 };
        let rounds = missing.chunks(each * budget.threads);
        for (done, round) in rounds.clone().enumerate() {
            let budget = budget.part(done, rounds.len());
            budget.report(0.0);
            on_partial(&flips);
            let obstacles = Vec::from_iter(round.iter().map(|it| it.1));
            for (&(at, _), count) in round.iter().zip(recount(maze, &obstacles, budget)?) {
                flips.counts[at] = Some(count);
            }
        }
        Ok(flips)
    }

    fn by_shortcuts(maze: &Maze, budget: Budget) -> Result<Flips> {
        let board = &maze.board;
        let unknown = || vec![None; board.area() as usize];
        if !maze.has_local_walls() || maze.rules.paths.covers() {
            return Ok(Flips { total: Solver::count_of(maze, budget)?, counts: unknown() });
        }
        let heat = Solver::new(maze, budget)?.heatmap(&[])?;
        let (total, mut counts) = (heat.total, unknown());
        for (cell, through) in board.cells().zip(heat.through).filter(|it| board.is_open(it.0)) {
            // If the cell is on all the best paths, then the next best take their place.
            let is_replaced =
                through == total && !total.is_zero() && maze.rules.paths != Paths::All;
            // A walk's heat counts landings, and not walks.
            let is_known = if maze.is_walk() { through.is_zero() } else { !is_replaced };
            counts[board.index(cell)] = is_known.then(|| &total - through);
        }
        for cell in on_every_way(maze, budget)? {
            counts[board.index(cell)] = Some(BigUint::ZERO);
        }
        openings::count(maze, &total, budget, &mut |wall, count| {
            counts[board.index(wall)] = Some(count)
        })?;
        Ok(Flips { total, counts })
    }
}

/// Some cells that every way from a start to a goal must cross, whatever its length.
fn on_every_way(maze: &Maze, budget: Budget) -> Result<Vec<Cell>> {
    let graph =
        Graph::new(&Maze::new(&maze.with_paths(Paths::All).to_puzzle().stateless())?, budget)?;
    let blocks = (!graph.has_no_start() && !graph.is_loop).then(|| Blocks::new(&graph)).flatten();
    let exits = blocks.iter().flat_map(Blocks::in_order).map(|block| block.0);
    // The last exit stands for all the goals.
    let only_goal = graph.goals().next().filter(|_| graph.goals().count() == 1);
    Ok(exits.chain(only_goal).filter_map(|it| graph.cells.get(it as usize).copied()).collect())
}

fn count_flipped(maze: &Maze, obstacle: Obstacle, budget: Budget) -> Result<BigUint> {
    let flipped = maze.flipped(&[obstacle]).map_err(|error| match obstacle {
        Obstacle::Wall(cell) => error.at(&format!("with {cell} changed")),
        Obstacle::Fence(_) => error.at("with a fence removed"),
    })?;
    Solver::count_of(&flipped, budget)
}

/// Counts the maze with each obstacle flipped. The threads take different ones, with a share of the memory
/// each. A count that does not fit in its share is made again with all of it.
fn recount(maze: &Maze, all: &[Obstacle], budget: Budget) -> Result<Vec<BigUint>> {
    if let &[only] = all {
        return Ok(vec![count_flipped(maze, only, budget)?]);
    }
    let count_each = |some: &[Obstacle], budget: Budget| {
        let count = |(at, &it)| count_flipped(maze, it, budget.part(at, some.len())).ok();
        Ok(Vec::from_iter(some.iter().enumerate().map(count)))
    };
    let shares = budget.in_parallel(all.chunks(all.len().div_ceil(budget.threads)), count_each)?;
    let again = |obstacle| count_flipped(maze, obstacle, budget.open_ended());
    shares
        .into_iter()
        .flatten()
        .zip(all)
        .map(|(count, &it)| count.map_or_else(|| again(it), Ok))
        .collect()
}
