//! Finds the fewest walls and fences whose removal gives a maze a path.
//!
//! A search in which each wall or fence costs 1 usually finds them. It ignores the rules about a whole
//! path, so its result is checked. If that fails, small sets are tried one by one, for a limited time.

use crate::Result;
use crate::engine::graph::{Dijkstra, Graph, ROOT, retrace};
use crate::engine::{Budget, Solver};
use crate::puzzle::{Cell, Fence, Length, Maze, Paths, Puzzle, Side, Stride};
use rustc_hash::FxHashSet;

/// Sets are tried until their number, times the board's area, would pass this.
const MOST_CELLS_TRIED: u64 = 1_000_000;
/// The time that one set's check may be predicted to take.
const NANOSECONDS_PER_CHECK: f64 = 2e7;

#[derive(Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Repair {
    pub walls: Vec<Cell>,
    pub fences: Vec<Fence>,
}

#[derive(Clone, Copy)]
enum Obstacle {
    Wall(Cell),
    Fence(Fence),
}

/// A smallest set of walls and fences to remove from a maze that has no path. Returns `None` if there is
/// no such set, or if it would be slow to find.
pub fn repair(maze: &Maze, budget: Budget) -> Result<Option<Repair>> {
    maze.board.check_stored()?;
    let mut least = 1;
    // A ball needs walls to stop it, and a loop has no goal to search for.
    if !maze.rules.stride.rolls() && !maze.is_loop() {
        let Some(in_the_way) = cheapest_way(maze, budget)? else { return Ok(None) };
        if !in_the_way.is_empty() && gives_path(maze, &in_the_way, budget) == Some(true) {
            return Ok(Some(repair_of(&in_the_way)));
        }
        least = in_the_way.len().max(1);
    }
    let walls = maze.board.walls().into_iter().map(Obstacle::Wall);
    let all = Vec::from_iter(walls.chain(maze.board.fences().into_iter().map(Obstacle::Fence)));
    let (mut chosen, mut tries) = (Vec::from_iter(0..least), MOST_CELLS_TRIED / maze.board.area());
    while chosen.len() <= all.len() && tries > 0 {
        let some = Vec::from_iter(chosen.iter().map(|&at| all[at]));
        match gives_path(maze, &some, budget) {
            Some(true) => return Ok(Some(repair_of(&some))),
            Some(false) => advance(&mut chosen, all.len()),
            None => break,
        }
        tries -= 1;
    }
    Ok(None)
}

/// Moves on to the next set of indices below `count`, or to the first set that has one more.
fn advance(chosen: &mut Vec<usize>, count: usize) {
    let size = chosen.len();
    match (0..size).rfind(|&at| chosen[at] + size - at < count) {
        Some(at) => {
            let next = chosen[at] + 1..;
            chosen[at..].iter_mut().zip(next).for_each(|(index, next)| *index = next);
        }
        None => *chosen = Vec::from_iter(0..=size),
    }
}

/// The obstacles on a way from a start to a goal that has the fewest, or `None` if even an empty board
/// has no way. No path can have fewer.
fn cheapest_way(maze: &Maze, budget: Budget) -> Result<Option<Vec<Obstacle>>> {
    let bare = Puzzle { walls: None, fences: None, paths: None, ..maze.to_puzzle() };
    let graph = Graph::new(&Maze::new(&bare)?, budget)?;
    let obstacles = |from: u32, to: u32| {
        let [a, b] = [from, to].map(|vertex| graph.cells[vertex as usize]);
        let is_step =
            from != ROOT && maze.rules.stride == Stride::Step && a.offset_to(b).is_side_step();
        let (Cell { row, column }, side) =
            (a.min(b), if a.row == b.row { Side::Right } else { Side::Down });
        let fence = (is_step && maze.board.is_fenced(a, b))
            .then_some(Obstacle::Fence(Fence(row, column, side)));
        fence.into_iter().chain((!maze.board.is_open(b)).then_some(Obstacle::Wall(b)))
    };
    let (mut search, mut parent) = (Dijkstra::new(graph.len()), vec![ROOT; graph.len()]);
    search.offer(ROOT, Length::default());
    while let Some((from, so_far)) = search.take() {
        if graph.is_goal[from as usize] {
            let way = retrace(ROOT, from, &|vertex| parent[vertex as usize]);
            return Ok(Some(
                way.iter().flat_map(|&to| obstacles(parent[to as usize], to)).collect(),
            ));
        }
        for &to in &graph.moves[from] {
            if search.offer(to, so_far + Length::from(obstacles(from, to).count() as u64)) {
                parent[to as usize] = from;
            }
        }
    }
    Ok(None)
}

fn repair_of(obstacles: &[Obstacle]) -> Repair {
    let mut repair = Repair::default();
    for &obstacle in obstacles {
        match obstacle {
            Obstacle::Wall(cell) => repair.walls.push(cell),
            Obstacle::Fence(fence) => repair.fences.push(fence),
        }
    }
    repair
}

/// Whether the maze has a path without these obstacles, or `None` if that is slow to decide.
fn gives_path(maze: &Maze, removed: &[Obstacle], budget: Budget) -> Option<bool> {
    let (mut puzzle, removed) = (maze.to_puzzle(), repair_of(removed));
    let walls = FxHashSet::from_iter(removed.walls);
    puzzle.walls.get_or_insert_default().retain(|wall| !walls.contains(wall));
    puzzle.fences.get_or_insert_default().retain(|fence| !removed.fences.contains(fence));
    // If there is any path, there is a shortest and a longest.
    puzzle.paths.take_if(|paths| !Paths::covers(*paths));
    // A removal is no use if it makes a loop's moves one-way.
    let Ok(repaired) = Maze::new(&puzzle) else { return Some(false) };
    Some(
        Solver::new(&repaired, budget.within(NANOSECONDS_PER_CHECK).open_ended())
            .ok()?
            .find()
            .ok()?
            .is_some(),
    )
}
