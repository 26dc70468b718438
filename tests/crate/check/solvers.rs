//! Solvers as a student would write them. They share nothing with the engines.

use std::collections::VecDeque;

pub type Grid = Vec<String>;

pub fn grid(rows: &str) -> Grid {
    rows.split(' ').map(String::from).collect()
}

pub fn open(side: usize) -> Grid {
    vec![".".repeat(side); side]
}

fn is_open(grid: &Grid, row: i32, column: i32) -> bool {
    let cell = grid.get(row as usize).and_then(|row| row.as_bytes().get(column as usize));
    cell.is_some_and(|&cell| cell != b'#')
}

/// The ways right and down from the top left, in any kind of number.
pub fn ways<T: Copy + Default>(grid: &Grid, one: T, add: fn(T, T) -> T) -> Vec<Vec<T>> {
    let mut table = vec![vec![T::default(); grid[0].len() + 1]; grid.len() + 1];
    table[0][1] = one;
    for row in 0..grid.len() {
        for column in (0..grid[0].len()).filter(|&it| is_open(grid, row as i32, it as i32)) {
            table[row + 1][column + 1] = add(table[row][column + 1], table[row + 1][column]);
        }
    }
    table
}

pub fn count<T: Copy + Default>(grid: &Grid, one: T, add: fn(T, T) -> T) -> T {
    ways(grid, one, add)[grid.len()][grid[0].len()]
}

pub fn exact(grid: &Grid) -> u128 {
    count(grid, 1, |a, b| a + b)
}

pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub const KING: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The moves from the top left to each cell, or -1. It never looks at the start itself.
pub fn distances(grid: &Grid, moves: &[(i32, i32)], cuts_corners: bool) -> Vec<Vec<i32>> {
    let mut table = vec![vec![-1; grid[0].len()]; grid.len()];
    table[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((row, column)) = queue.pop_front() {
        for (r, c) in moves.iter().map(|(down, right)| (row + down, column + right)) {
            let passes = cuts_corners || (is_open(grid, row, c) && is_open(grid, r, column));
            if is_open(grid, r, c) && passes && table[r as usize][c as usize] < 0 {
                table[r as usize][c as usize] = table[row as usize][column as usize] + 1;
                queue.push_back((r, c));
            }
        }
    }
    table
}

pub fn distance(grid: &Grid, moves: &[(i32, i32)], cuts_corners: bool) -> i32 {
    distances(grid, moves, cuts_corners)[grid.len() - 1][grid[0].len() - 1]
}
