//! Shortest lengths on the rows and columns that matter: those at or beside a wall, fence or end.

use super::rules::is_bare;
use crate::engine::Budget;
use crate::engine::budget::filled;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, Ends, Fence, Length, Maze, Offset, Side, Stride};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const RIGHT_FENCE: u8 = 1;
const LOWER_FENCE: u8 = 2;
const WALL: u8 = 4;
const GOAL: u8 = 8;

/// A row and a column of the squeezed board.
type Crossing = [usize; 2];

pub fn shortest_length(maze: &Maze, budget: Budget) -> Result<Option<Length>> {
    if !is_bare(maze)
        || maze.rules.stride != Stride::Step
        || !maze.rules.moves.offsets().iter().all(|by| by.is_side_step())
    {
        return Err(Refusal::not_stored(&maze.board));
    }
    let already_there = |possible: bool| Ok(possible.then(Length::default));
    let (starts, goals) = match (&maze.starts, &maze.goals) {
        (Ends::List(_), Ends::List(_)) => (maze.open_starts(), maze.open_goals()),
        (Ends::List(_), _) => return already_there(!maze.open_starts().is_empty()),
        (_, Ends::List(_)) => return already_there(!maze.open_goals().is_empty()),
        _ => return already_there(maze.board.open_cells() > 0),
    };
    if goals.is_empty() {
        return Ok(None);
    }
    let straight = Squeezed::new(maze, &starts, &goals, budget)?.search(maze, &starts, &goals)?;
    Ok(straight.map(Length::from))
}

struct Squeezed {
    /// The rows and the columns that are kept, in order. Between them the board is open.
    lines: [Vec<u32>; 2],
    marks: Vec<u8>,
}

impl Squeezed {
    fn new(maze: &Maze, starts: &[Cell], goals: &[Cell], budget: Budget) -> Result<Squeezed> {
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
            lines.sort_unstable();
            lines.dedup();
            lines
        });
        let area = lines[0].len() as u64 * lines[1].len() as u64;
        budget.spend(area * 12, "searching this board")?;
        let mut board = Squeezed { lines, marks: filled(0, area as usize)? };
        for (cell, mark) in marked {
            let index = board.index(board.crossing(cell));
            board.marks[index] |= mark;
        }
        Ok(board)
    }

    /// A* search. A move towards the goals keeps the best total, so it skips the heap.
    fn search(&self, maze: &Maze, starts: &[Cell], goals: &[Cell]) -> Result<Option<u64>> {
        let [rows_left, columns_left] = [0, 1].map(|axis| {
            let at = goals.iter().map(|&goal| <[u32; 2]>::from(goal)[axis]);
            let (low, high) = (at.clone().min().unwrap_or(0), at.max().unwrap_or(0));
            let gap = |&line: &u32| u64::from(line.abs_diff(line.clamp(low, high)));
            self.lines[axis].iter().map(gap).collect::<Vec<_>>()
        });
        let left = |[row, column]: Crossing| rows_left[row] + columns_left[column];

        let mut totals = filled(u64::MAX, self.marks.len())?;
        let (mut best, mut later) = (Vec::new(), BinaryHeap::new());
        for start in starts.iter().map(|&start| self.crossing(start)) {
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

    /// The next crossing that way, and how many cells off it is.
    fn step(&self, from: Crossing, Offset(down, right): Offset) -> Option<(Crossing, u64)> {
        let (axis, fence) = if down != 0 { (0, LOWER_FENCE) } else { (1, RIGHT_FENCE) };
        let mut to = from;
        to[axis] = from[axis].checked_add_signed((down + right) as isize)?;
        let cells = self.lines[axis].get(to[axis])?.abs_diff(self.lines[axis][from[axis]]);
        let blocked =
            self.marks[self.index(to)] & WALL | self.marks[self.index(from.min(to))] & fence;
        (blocked == 0).then_some((to, cells.into()))
    }

    fn crossing(&self, cell: Cell) -> Crossing {
        let at = <[u32; 2]>::from(cell);
        [0, 1].map(|axis| self.lines[axis].partition_point(|&line| line < at[axis]))
    }

    fn index(&self, [row, column]: Crossing) -> usize {
        row * self.lines[1].len() + column
    }
}
