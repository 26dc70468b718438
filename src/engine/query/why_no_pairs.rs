//! Explains why pairs cannot be joined, or cannot cover the board. `why_none` decides which to ask.

use super::cause::Cause;
use crate::engine::{Budget, Solver};
use crate::error::Result;
use crate::puzzle::{Cell, Maze, Pair, Puzzle};
use crate::wording::grouped;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// Only this many of the pairs are tested two at a time, and only this many of those tests may search.
const MOST_COMPARED: usize = 40;
const MOST_SEARCHES: usize = 12;

/// Names a pair that cannot be joined, or else two. The maze has no other rule about a whole solution.
pub fn why_not_joined(maze: &Maze, budget: Budget) -> Result<Cause> {
    let (pairs, mut ways) = (maze.board.pairs(), Vec::new());
    for (number, &pair) in (1..).zip(pairs) {
        match way_round(maze, pair, &[]) {
            Some(way) => ways.push(way),
            None => return Ok(why_apart(maze, number, pair)),
        }
    }
    let compared = pairs.len().min(MOST_COMPARED);
    let twos = (0..compared).flat_map(|a| (a + 1..compared).map(move |b| (a, b)));
    let gives_way = |a: usize, b: usize| way_round(maze, pairs[a], &ways[b]).is_some();
    for (a, b) in twos.filter(|&(a, b)| !gives_way(a, b) && !gives_way(b, a)).take(MOST_SEARCHES) {
        let two = with_only(maze, [pairs[a], pairs[b]])?;
        if pairs.len() == 2 || Solver::new(&two, budget).is_ok_and(|it| it.is_clearly_pathless()) {
            let sentence = format!(
                "Pairs {} and {} cannot both be joined: their paths would have to cross or share a cell.",
                a + 1,
                b + 1
            );
            return Ok(Cause::at(pairs[a][0], sentence));
        }
    }
    Ok(Cause::new("Each pair can be joined on its own, but there is no room for all the paths."))
}

fn why_apart(maze: &Maze, number: usize, pair: Pair) -> Cause {
    let why = match way_between(maze, pair, &|_| true) {
        Some(_) => "the cells of other pairs are in the way",
        None => "no way leads from its first cell to its second",
    };
    Cause::at(pair[0], grouped(format!("Pair {number} cannot be joined: {why}.")))
}

/// A way for a pair that avoids the other pairs' cells, and those that are `taken`.
fn way_round(maze: &Maze, pair: Pair, taken: &[Cell]) -> Option<Vec<Cell>> {
    let taken = FxHashSet::from_iter(taken);
    let is_free = |cell| maze.board.pair_end(cell).is_none() && !taken.contains(&cell);
    way_between(maze, pair, &is_free)
}

/// The cells between the two of a pair, on a way that has the fewest moves.
fn way_between(maze: &Maze, pair: Pair, is_free: &dyn Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let (mut parents, mut successors) = (FxHashMap::from_iter([(pair[0], pair[0])]), Vec::new());
    let mut queue = VecDeque::from([pair[0]]);
    while let Some(from) = queue.pop_front() {
        maze.moves_ignoring_goals(from, &mut successors);
        if successors.contains(&pair[1]) {
            let back = std::iter::successors(Some(from), |cell| Some(parents[cell]));
            return Some(back.take_while(|&cell| cell != pair[0]).collect());
        }
        for &to in &successors {
            if is_free(to) && !parents.contains_key(&to) {
                parents.insert(to, from);
                queue.push_back(to);
            }
        }
    }
    None
}

/// The maze with two of its pairs. The cells of the others become walls, unless that would change a move.
fn with_only(maze: &Maze, two: [Pair; 2]) -> Result<Maze> {
    let others = maze.board.pairs().iter().filter(|it| !two.contains(it) && maze.has_local_walls());
    let walls = maze.board.walls().into_iter().chain(others.flatten().copied()).collect();
    Maze::new(&Puzzle { pairs: Some(two.into()), walls: Some(walls), ..maze.to_puzzle() })
}

/// Says why no way of joining the pairs uses every open cell.
pub fn why_not_filled(maze: &Maze) -> Cause {
    let board = &maze.board;
    if let Some(cell) = impassable_cell(maze) {
        return Cause::at(
            cell,
            format!("No path can pass through the cell in {}.", cell.in_words()),
        );
    }
    // A path has one more cell of its ends' colour, or as many of each if its ends differ.
    let sign = |cell: Cell| if cell.is_dark() { 1 } else { -1 };
    let surplus: i64 = board.open_cells().map(sign).sum();
    let of_ends: i64 = board.pairs().as_flattened().iter().copied().map(sign).sum();
    if maze.alternates_colours() && 2 * surplus != of_ends {
        let dark = (board.open_area() as i64 + surplus) / 2;
        return Cause::by_parity(format!(
            "Parity: on a chessboard every move changes colour, and paths between these pairs cannot \
             cover {} light and {dark} dark cells.",
            dark - surplus
        ));
    }
    Cause::new("Every way to join the pairs leaves some cell out.")
}

/// An open cell outside the pairs that no path can enter from one cell and leave for another.
fn impassable_cell(maze: &Maze) -> Option<Cell> {
    let board = &maze.board;

    let mut predecessors = vec![Vec::new(); board.area() as usize];
    for from in board.open_cells() {
        maze.successors(from).into_iter().for_each(|to| predecessors[board.index(to)].push(from));
    }
    board.open_cells().filter(|&cell| board.pair_end(cell).is_none()).find(|&cell| {
        let successors = maze.successors(cell);
        !predecessors[board.index(cell)].iter().any(|from| successors.iter().any(|to| to != from))
    })
}
