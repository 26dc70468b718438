//! The distance from the starts to each cell. Only the rules about single moves apply, not those
//! about a whole path.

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
    /// Stops at the nearest goal. The distances are final for every cell that is no farther than it.
    pub fn as_far_as_a_goal(maze: &'a Maze, budget: Budget) -> Result<Self> {
        Distances::new(maze, true, budget)
    }

    /// Searches the whole board, and passes through goals.
    pub fn everywhere(maze: &'a Maze, budget: Budget) -> Result<Self> {
        Distances::new(maze, false, budget)
    }

    fn new(maze: &'a Maze, stops_at_goals: bool, budget: Budget) -> Result<Self> {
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
        // Go on while the distance equals the goal's, since cells that cost nothing may lead to
        // more goals.
        while let Some((index, length)) = search.take()
            && to_goal.is_none_or(|nearest| length == nearest)
        {
            let cell = board.cell_at(index);
            if stops_at_goals {
                to_goal = to_goal.or(maze.is_goal(cell).then_some(length));
                maze.moves_from(cell, &mut successors);
            } else {
                maze.moves_ignoring_goals(cell, &mut successors);
            }
            for &next in &successors {
                search.offer(board.index(next) as u32, length + maze.move_length(cell, next));
            }
        }
        Ok(Distances { maze, search, to_goal })
    }

    pub fn of(&self, cell: Cell) -> Option<Length> {
        self.search.distance(self.maze.board.index(cell) as u32)
    }

    /// Whether a move is *tight*: it ends a shortest way to `to`, and goes no farther than the
    /// nearest goal. With no `from`, it asks this about starting on `to`.
    pub fn is_tight(&self, from: Option<Cell>, to: Cell) -> bool {
        let is_shortest =
            |from| self.of(from).map(|it| it + self.maze.move_length(from, to)) == self.of(to);
        from.is_none_or(is_shortest) && self.of(to) <= self.to_goal
    }
}
