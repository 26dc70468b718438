//! Times the shortest length of a walk against the crate `pathfinding`, which searches the same states.
//! It reads a puzzle from standard input, and prints both timings in JSON for `walks.js`.

use mazeways::engine::{Budget, shortest_length};
use mazeways::puzzle::{Interval, Lettered, Maze, Puzzle};
use pathfinding::prelude::{bfs, dijkstra};
use serde_json::{Value, json};
use std::time::Instant;

const RUNS: usize = 9;
/// Right, down, left and up, so that neighbours in the list are a quarter turn apart.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The board as a competitor would hold it: a flat array with a border of walls, walked from the top left
/// corner to the bottom right.
struct Board {
    is_open: Vec<bool>,
    width: usize,
}

impl Board {
    fn new(grid: &[String]) -> Board {
        let width = grid[0].len() + 2;
        let border = "#".repeat(width);
        let inside = String::from_iter(grid.iter().map(|row| format!("#{row}#")));
        let is_open = [&*border, &inside, &border].concat().bytes().map(|it| it != b'#').collect();
        Board { is_open, width }
    }

    fn at(&self, row: u32, column: u32) -> u32 {
        (row + 1) * self.width as u32 + column + 1
    }

    fn ends(&self) -> (u32, u32) {
        (self.at(0, 0), (self.is_open.len() - self.width - 2) as u32)
    }

    /// The direction and the cell of each step from a cell.
    fn steps(&self, from: u32) -> impl Iterator<Item = (u8, u32)> + use<'_> {
        let to = move |(down, right)| (from as isize + down * self.width as isize + right) as u32;
        (0..).zip(DIRECTIONS.map(to)).filter(|&(_, to)| self.is_open[to as usize])
    }
}

fn with_runs(board: &Board, numbers: &[Vec<u32>], least: u8, most: u8) -> Option<u32> {
    let (mut costs, (start, goal)) = (vec![0; board.is_open.len()], board.ends());
    for (row, numbers) in (0..).zip(numbers) {
        costs[board.at(row, 0) as usize..][..numbers.len()].copy_from_slice(numbers);
    }
    let costs = &costs;
    let successors = |&(from, last, run): &(u32, u8, u8)| {
        board.steps(from).filter_map(move |(direction, to)| {
            let run = match direction == last {
                true => (run < most).then_some(run + 1),
                false => (run == 0 || run >= least && direction ^ last != 2).then_some(1),
            };
            Some(((to, direction, run?), costs[to as usize]))
        })
    };
    let found = dijkstra(&(start, 0, 0), successors, |&(at, _, run)| at == goal && run >= least);
    found.map(|(_, cost)| cost + costs[start as usize])
}

/// The walk begins facing right.
fn with_turns(board: &Board, turn: u32) -> Option<u32> {
    let (start, goal) = board.ends();
    let successors = |&(from, last): &(u32, u8)| {
        let turns = move |direction: u8| [0, 1, 2, 1][usize::from(direction ^ last)];
        board.steps(from).map(move |(direction, to)| ((to, direction), 1 + turn * turns(direction)))
    };
    dijkstra(&(start, 0), successors, |&(at, _)| at == goal).map(|(_, length)| length)
}

/// The walk must pick up every key, and may end anywhere.
fn with_keys(board: &Board, keys: &[Lettered], doors: &[Lettered]) -> Option<u32> {
    let [keys, doors] = &[keys, doors].map(|all| {
        let mut bits = vec![0; board.is_open.len()];
        for &Lettered(row, column, letter) in all {
            bits[board.at(row, column) as usize] = 1_u32 << (char::from(letter) as u8 - b'a');
        }
        bits
    });
    let all: u32 = keys.iter().sum();
    let successors = |&(from, held): &(u32, u32)| {
        let unlocked = board.steps(from).filter(move |&(_, to)| doors[to as usize] & !held == 0);
        unlocked.map(move |(_, to)| (to, held | keys[to as usize]))
    };
    bfs(&(board.ends().0, 0), successors, |&(_, held)| held == all).map(|it| it.len() as u32 - 1)
}

fn by_peer(puzzle: &Puzzle) -> Option<u64> {
    let board = Board::new(puzzle.grid.as_ref()?);
    let length = match puzzle {
        Puzzle {
            straight: Some(Interval(Some(least), Some(most))), numbers: Some(costs), ..
        } => with_runs(&board, costs, *least as u8, *most as u8),
        Puzzle { turn: Some(turn), .. } => with_turns(&board, *turn),
        _ => with_keys(&board, puzzle.keys.as_ref()?, puzzle.doors.as_ref()?),
    };
    length.map(u64::from)
}

fn by_mazeways(puzzle: &Puzzle) -> Option<u64> {
    let length = shortest_length(&Maze::new(puzzle).ok()?, Budget::default()).ok()?;
    length.map(|it| it.straight)
}

fn main() -> serde_json::Result<()> {
    let puzzle = serde_json::from_reader(std::io::stdin().lock())?;
    let timed = |solve: fn(&Puzzle) -> Option<u64>| {
        let began = Instant::now();
        (solve(&puzzle), began.elapsed())
    };
    // The two take turns, so that a busy moment slows both.
    let runs = Vec::from_iter((0..RUNS).map(|_| [by_mazeways, by_peer].map(timed)));
    let median = |side: usize| -> Value {
        let mut runs = Vec::from_iter(runs.iter().map(|run| run[side]));
        let (answer, time) = *runs.select_nth_unstable_by_key(RUNS / 2, |it| it.1).1;
        json!({ "answer": answer.map(|it| it.to_string()), "ms": time.as_secs_f64() * 1000.0 })
    };
    println!("{}", json!([median(0), median(1)]));
    Ok(())
}
