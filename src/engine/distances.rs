//! Least lengths from the starts, by Dijkstra's algorithm.

use super::Budget;
use crate::Result;
use crate::puzzle::{Cell, Maze, Span};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Distances<'a> {
    maze: &'a Maze,
    /// In reading order. Final for every cell no farther than the nearest goal.
    spans: Vec<Span>,
    /// The length of a shortest path, if there is a path.
    pub to_goal: Option<Span>,
}

const UNREACHED: Span = Span { straight: 1 << 60, diagonal: 0 };

impl<'a> Distances<'a> {
    pub fn new(maze: &'a Maze, budget: Budget) -> Result<Self> {
        let board = &maze.board;
        budget.spend(board.area() * size_of::<Span>() as u64, "the table of distances")?;
        let mut spans = vec![UNREACHED; board.area() as usize];
        let mut queue = BinaryHeap::new();
        for start in maze.open_starts() {
            spans[board.index(start)] = Span::default();
            queue.push(Reverse((Span::default(), start)));
        }
        let mut landings = Vec::new();
        while let Some(Reverse((span, cell))) = queue.pop() {
            if maze.is_goal(cell) {
                return Ok(Distances { maze, spans, to_goal: Some(span) });
            }
            if span != spans[board.index(cell)] {
                continue;
            }
            maze.moves_from(cell, &mut landings);
            for &next in &landings {
                let (farther, known) =
                    (span + maze.span(cell, next), &mut spans[board.index(next)]);
                if farther < *known {
                    *known = farther;
                    queue.push(Reverse((farther, next)));
                }
            }
        }
        Ok(Distances { maze, spans, to_goal: None })
    }

    /// Whether the move is a shortest way to `to`, and goes no farther than the nearest goal.
    pub fn is_tight(&self, from: Cell, to: Cell) -> bool {
        let span = |cell| self.spans[self.maze.board.index(cell)];
        span(from) + self.maze.span(from, to) == span(to) && Some(span(to)) <= self.to_goal
    }
}
