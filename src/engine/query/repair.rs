//! Finds the fewest walls and fences whose removal gives a maze a path.
//!
//! A search in which each wall or fence costs 1 usually finds them. It ignores the rules about a whole
//! path, so its result is checked. If that fails, small sets are tried one by one, for a limited time.

use crate::Result;
use crate::engine::graph::{Dijkstra, Graph, ROOT, retrace};
use crate::engine::{Budget, Solver, plan};
use crate::puzzle::{Cell, Corners, Fence, Length, Maze, Obstacle, Offset, Puzzle, Side, Stride};

/// The time for trying sets, and what one try is taken to cost: for each cell, and if it needs a search.
const NANOSECONDS: f64 = 1e9;
const NANOSECONDS_PER_CELL: f64 = 1e3;
const NANOSECONDS_PER_SEARCH: f64 = 3e6;
/// The trying ends if one set's count is predicted to take longer than this.
const MOST_NANOSECONDS_PER_COUNT: f64 = 2e7;

#[derive(Debug, Default)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Repair {
    pub walls: Vec<Cell>,
    pub fences: Vec<Fence>,
}

/// A smallest set of walls and fences to remove from a maze that has no path. Returns `None` if there is
/// no such set, or if it would be slow to find.
pub fn repair(maze: &Maze, budget: Budget) -> Result<Option<Repair>> {
    maze.board.check_stored()?;
    let maze = &maze.unranked();
    let (mut least, mut time_left) = (1, NANOSECONDS);
    // A ball needs walls to stop it, a loop has no goal to search for, and a walk may break walls itself.
    if !maze.rules.stride.rolls() && !maze.is_loop() && maze.rules.breaks == 0 {
        let Some(in_the_way) = cheapest_way(maze, budget)? else { return Ok(None) };
        if gives_path(maze, &in_the_way, budget, &mut time_left) == Some(true) {
            return Ok(Some(repair_of(&in_the_way)));
        }
        least = in_the_way.len().max(1);
    }
    let walls = maze.board.walls().into_iter().map(Obstacle::Wall);
    let all = Vec::from_iter(walls.chain(maze.board.fences().into_iter().map(Obstacle::Fence)));
    let mut chosen = Vec::from_iter(0..least);
    while chosen.len() <= all.len() && time_left > 0.0 {
        let some = Vec::from_iter(chosen.iter().map(|&at| all[at]));
        match gives_path(maze, &some, budget, &mut time_left) {
            Some(true) => return Ok(Some(repair_of(&some))),
            Some(false) => advance(&mut chosen, all.len()),
            None => break,
        }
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
    let bare = Puzzle { walls: None, fences: None, paths: None, ..maze.to_puzzle().stateless() };
    let graph = Graph::new(&Maze::new(&bare)?, budget)?;
    let may_go_round = !maze.has_one_way_cells() && !maze.has_pairs();
    let obstacles = |from: u32, to: u32| {
        let [a, b] = [from, to].map(|vertex| graph.cells[vertex as usize]);
        let is_move = from != ROOT && !maze.hops_from(a);
        let mut all = if is_move { between(maze, a, b, may_go_round) } else { Vec::new() };
        all.extend(wall_on(maze, b));
        all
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
            if search.offer(to, so_far + Length::from(obstacles(from, to).len() as u64)) {
                parent[to as usize] = from;
            }
        }
    }
    Ok(None)
}

fn wall_on(maze: &Maze, cell: Cell) -> Option<Obstacle> {
    (!maze.board.is_open(cell)).then_some(Obstacle::Wall(cell))
}

/// The fence between two cells that share a side.
fn fence_between(maze: &Maze, a: Cell, b: Cell) -> Option<Obstacle> {
    let (Cell { row, column }, side) =
        (a.min(b), if a.row == b.row { Side::Right } else { Side::Down });
    maze.board.is_fenced(a, b).then_some(Obstacle::Fence(Fence(row, column, side)))
}

/// What must be removed, at the least, to get from one cell to the next.
fn between(maze: &Maze, a: Cell, b: Cell, may_go_round: bool) -> Vec<Obstacle> {
    let (rules, by) = (&maze.rules, a.offset_to(b));
    if rules.stride != Stride::Step || maze.board.are_linked(a, b) {
        return Vec::new();
    } else if by.is_side_step() {
        return Vec::from_iter(fence_between(maze, a, b));
    }
    // A diagonal step needs a way round its corner. Two steps might share an obstacle there, which would
    // be counted twice. That does not matter if a path can always go round by two side steps instead.
    let has_sides = Offset::SIDES.iter().all(|side| rules.moves.offsets().contains(side));
    if !by.is_diagonal_step() || !has_sides || !may_go_round {
        return Vec::new();
    }
    let ways = a.flanks(b).map(|side| {
        let wall = wall_on(maze, side).filter(|_| rules.corners != Corners::Cut);
        Vec::from_iter(
            [fence_between(maze, a, side), wall, fence_between(maze, side, b)]
                .into_iter()
                .flatten(),
        )
    });
    ways.into_iter().min_by_key(Vec::len).unwrap_or_default()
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
fn gives_path(
    maze: &Maze,
    removed: &[Obstacle],
    budget: Budget,
    time_left: &mut f64,
) -> Option<bool> {
    *time_left -= NANOSECONDS_PER_CELL * maze.board.area() as f64;
    // A removal is no use if it makes a loop's moves one-way.
    let Ok(repaired) = maze.flipped(removed) else { return Some(false) };
    let solver =
        Solver::new(&repaired, budget.within(MOST_NANOSECONDS_PER_COUNT).open_ended()).ok()?;
    if plan::blocks_rule_out_paths(&solver.graph, budget) {
        return Some(false);
    }
    *time_left -= NANOSECONDS_PER_SEARCH;
    Some(solver.find().ok()?.is_some())
}
