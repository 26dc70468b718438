//! The definition of a path, applied one cell at a time. It checks the paths that people draw or type.

use super::{Cell, Demands, Ends, Fault, Maze, Shortfall};
use rustc_hash::FxHashSet;

/// The beginning of a path: a walk from a start that has broken no rule so far. A loop may be begun
/// on any of its cells, in either direction.
///
/// It does not apply `shortest` or `longest`, since those compare complete paths with each other.
#[derive(Clone)]
pub struct Prefix<'a> {
    maze: &'a Maze,
    cells: Vec<Cell>,
    visited: FxHashSet<Cell>,
    left: Demands,
    /// Whether a loop has come back to its first cell. A loop is complete even without that move.
    pub is_closed: bool,
}

impl<'a> Prefix<'a> {
    pub fn new(maze: &'a Maze) -> Prefix<'a> {
        Prefix {
            maze,
            cells: Vec::new(),
            visited: FxHashSet::default(),
            left: maze.demands(),
            is_closed: false,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Adds a cell to the walk, or says why that is not allowed. `None` stands for a place off the
    /// board.
    pub fn push(&mut self, cell: Option<Cell>) -> Result<(), Fault> {
        let maze = self.maze;
        let last = self.cells.last().copied();
        if self.is_closed || last.is_some_and(|last| maze.board.is_goal(last)) {
            return Err(Fault::PastGoal);
        }
        let cell = cell.filter(|&cell| maze.board.contains(cell)).ok_or(Fault::OffBoard)?;
        if self.cells.first() == Some(&cell) && maze.closes(&self.cells) {
            self.is_closed = true;
            return Ok(());
        }
        match (last, &maze.starts) {
            (None, Ends::List(starts)) if !maze.is_loop() && !starts.contains(&cell) => {
                Err(Fault::NoStart)
            }
            (None, _) if !maze.board.is_open(cell) => Err(Fault::OnWall),
            (Some(last), _) if !maze.is_move(last, cell) => Err(Fault::NoMove(last, cell)),
            _ if self.visited.contains(&cell) => Err(Fault::Revisit(cell)),
            _ => self.left.breach(maze.mark(cell)).map(Fault::Breach).map_or(Ok(()), Err),
        }?;
        self.left = self.left.after(maze.mark(cell));
        self.cells.push(cell);
        self.visited.insert(cell);
        Ok(())
    }

    /// Whether the walk is on a goal, or one move from closing its loop.
    fn has_arrived(&self) -> bool {
        self.cells.last().is_some_and(|&last| self.maze.is_goal(last))
            || self.maze.closes(&self.cells)
    }

    /// Why the walk is not a complete path, or `None` if it is one.
    pub fn shortfall(&self) -> Option<Shortfall> {
        if self.cells.is_empty() {
            Some(Shortfall::Empty)
        } else if !self.has_arrived() {
            Some(Shortfall::NoGoal)
        } else {
            self.left.shortfall()
        }
    }
}
