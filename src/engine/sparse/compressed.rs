//! Finds the shortest length by coordinate compression and A* search.
//!
//! Only the rows and columns at or next to a wall, fence or end are kept. The board is open between
//! them, so a step from one kept line to the next stands for a straight run of cells.

use super::rules::has_supported_rules;
use crate::engine::Budget;
use crate::engine::budget::filled;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, Ends, Fence, Length, Maze, Offset, Side};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const RIGHT_FENCE: u8 = 1;
const LOWER_FENCE: u8 = 2;
const WALL: u8 = 4;
const GOAL: u8 = 8;

/// A row and a column of the compressed board.
type GridPoint = [usize; 2];

pub fn shortest_length(maze: &Maze, budget: Budget) -> Result<Option<Length>> {
    if !has_supported_rules(maze) || !maze.rules.moves.offsets().iter().all(|by| by.is_side_step())
    {
        return Err(Refusal::not_stored(&maze.board));
    }
    let already_there = |possible: bool| Ok(possible.then(Length::default));
    let (starts, goals) = match (&maze.starts, &maze.goals) {
        (Ends::List(_), Ends::List(_)) => (maze.open_starts(), maze.open_goals()),
        (Ends::List(_), _) => return already_there(!maze.open_starts().is_empty()),
        (_, Ends::List(_)) => return already_there(!maze.open_goals().is_empty()),
        _ => return already_there(maze.board.open_area() > 0),
    };
    if goals.is_empty() {
        return Ok(None);
    }
    let straight =
        CompressedBoard::new(maze, &starts, &goals, budget)?.search(maze, &starts, &goals)?;
    Ok(straight.map(Length::from))
}

struct CompressedBoard {
    /// The rows and the columns that are kept, in order.
    lines: [Vec<u32>; 2],
    marks: Vec<u8>,
}

impl CompressedBoard {
    fn new(maze: &Maze, starts: &[Cell], goals: &[Cell], budget: Budget) -> Result<Self> {
        let fence = |Fence(row, column, side)| {
            (Cell { row, column }, if side == Side::Right { RIGHT_FENCE } else { LOWER_FENCE })
        };
        let mut marked: Vec<_> = maze.board.fences().into_iter().map(fence).collect();
        for (cells, mark) in [(&maze.board.walls()[..], WALL), (starts, 0), (goals, GOAL)] {
            marked.extend(cells.iter().map(|&cell| (cell, mark)));
        }
        let sides = [maze.board.rows(), maze.board.columns()];
        let lines = [0, 1].map(|axis| {
            let at = marked.iter().map(|&(cell, _)| <[u32; 2]>::from(cell)[axis]);
            let mut lines: Vec<_> =
                at.flat_map(|at| at.saturating_sub(1)..sides[axis].min(at + 2)).collect();
            lines.sort_by_cached_key(|&line| u64::from(line));
            lines.dedup();
            lines
        });
        let area = lines[0].len() as u64 * lines[1].len() as u64;
        budget.spend(area * 12, "searching this board")?;
        let mut board = CompressedBoard { lines, marks: filled(0, area as usize)? };
        for (cell, mark) in marked {
            let index = board.index(board.point_of(cell));
            board.marks[index] |= mark;
        }
        Ok(board)
    }

    /// A* search, whose heuristic is the distance to the bounding box of the goals. A step towards
    /// that box leaves the estimated total unchanged, so it goes on a stack and skips the heap.
    fn search(&self, maze: &Maze, starts: &[Cell], goals: &[Cell]) -> Result<Option<u64>> {
        let [rows_left, columns_left] = [0, 1].map(|axis| {
            let at = goals.iter().map(|&goal| <[u32; 2]>::from(goal)[axis]);
            let (low, high) = (at.clone().min().unwrap_or(0), at.max().unwrap_or(0));
            let gap = |&line: &u32| u64::from(line.abs_diff(line.clamp(low, high)));
            self.lines[axis].iter().map(gap).collect::<Vec<_>>()
        });
        let left = |[row, column]: GridPoint| rows_left[row] + columns_left[column];

        let mut totals = filled(u64::MAX, self.marks.len())?;
        let (mut best, mut later) = (Vec::new(), BinaryHeap::new());
        for start in starts.iter().map(|&start| self.point_of(start)) {
            totals[self.index(start)] = left(start);
            later.push(Reverse((left(start), start)));
        }
        while let Some(Reverse((total, from))) = best.pop().or_else(|| later.pop()) {
            if total != totals[self.index(from)] {
                continue;
            }
            if self.marks[self.index(from)] & GOAL != 0 {
                return Ok(Some(total));
            }
            for (to, cells) in
                maze.rules.moves.offsets().iter().filter_map(|&by| self.step(from, by))
            {
                let next = total - left(from) + cells + left(to);
                if next < totals[self.index(to)] {
                    totals[self.index(to)] = next;
                    let entry = Reverse((next, to));
                    if next == total { best.push(entry) } else { later.push(entry) }
                }
            }
        }
        Ok(None)
    }

    /// The next point in this direction and its distance in cells, unless a wall or fence is in the
    /// way.
    fn step(&self, from: GridPoint, Offset(down, right): Offset) -> Option<(GridPoint, u64)> {
        let (axis, fence) = if down != 0 { (0, LOWER_FENCE) } else { (1, RIGHT_FENCE) };
        let mut to = from;
        to[axis] = from[axis].checked_add_signed((down + right) as isize)?;
        let cells = self.lines[axis].get(to[axis])?.abs_diff(self.lines[axis][from[axis]]);
        let blocked =
            self.marks[self.index(to)] & WALL | self.marks[self.index(from.min(to))] & fence;
        (blocked == 0).then_some((to, cells.into()))
    }

    fn point_of(&self, cell: Cell) -> GridPoint {
        let at = <[u32; 2]>::from(cell);
        [0, 1].map(|axis| self.lines[axis].partition_point(|&line| line < at[axis]))
    }

    fn index(&self, [row, column]: GridPoint) -> usize {
        row * self.lines[1].len() + column
    }
}
