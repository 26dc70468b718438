//! Least lengths from the starts, by the rules of moving alone.

use super::dijkstra::Dijkstra;
use crate::engine::Budget;
use crate::engine::refusal::{Refusal, Result};
use crate::puzzle::{Cell, Length, Maze};

pub struct Distances<'a> {
    maze: &'a Maze,
    search: Dijkstra,
    /// The length of a shortest way to a goal, if the search looked for one and found it.
    pub to_goal: Option<Length>,
}

impl<'a> Distances<'a> {
    /// They are final for every cell no farther than the nearest goal.
    pub fn as_far_as_a_goal(maze: &'a Maze, budget: Budget) -> Result<Self> {
        Distances::new(maze, true, budget)
    }

    /// Goals do not stop this search.
    pub fn everywhere(maze: &'a Maze, budget: Budget) -> Result<Self> {
        Distances::new(maze, false, budget)
    }

    fn new(maze: &'a Maze, heeds_goals: bool, budget: Budget) -> Result<Self> {
        let board = &maze.board;
        if !board.is_stored() {
            return Err(Refusal::not_stored(board));
        }
        budget.spend(board.area() * size_of::<Length>() as u64, "the table of distances")?;
        let (mut search, mut to_goal) = (Dijkstra::new(board.area() as usize), None);
        for start in maze.open_starts() {
            search.offer(board.index(start) as u32, maze.length_of(&[start]));
        }
        let mut successors = Vec::new();
        // Cells that cost nothing may lead on to others as near as the goal.
        while let Some((index, span)) = search.take()
            && to_goal.is_none_or(|nearest| span == nearest)
        {
            let cell = board.cell_at(index);
            if heeds_goals {
                to_goal = to_goal.or(maze.is_goal(cell).then_some(span));
                maze.moves_from(cell, &mut successors);
            } else {
                maze.moves_ignoring_goals(cell, &mut successors);
            }
            for &next in &successors {
                search.offer(board.index(next) as u32, span + maze.move_length(cell, next));
            }
        }
        Ok(Distances { maze, search, to_goal })
    }

    pub fn of(&self, cell: Cell) -> Option<Length> {
        self.search.distance(self.maze.board.index(cell) as u32)
    }

    /// Whether the move, or the start if there is no `from`, is a shortest way to `to` and goes no
    /// farther than the nearest goal.
    pub fn is_tight(&self, from: Option<Cell>, to: Cell) -> bool {
        let is_shortest =
            |from| self.of(from).map(|it| it + self.maze.move_length(from, to)) == self.of(to);
        from.is_none_or(is_shortest) && self.of(to) <= self.to_goal
    }
}
