//! The definition of a path, applied one cell at a time. It checks the paths that people draw or type.

use super::{Carried, Cell, Demands, Ends, Fault, Length, Maze, Paths, Shortfall};
use rustc_hash::FxHashSet;

/// The beginning of a path: a route from a start that has broken no rule so far. A loop may be begun
/// on any of its cells, in either direction.
///
/// It does not apply `shortest` or `longest`, since those compare complete paths with each other.
#[derive(Clone)]
pub struct Prefix<'a> {
    maze: &'a Maze,
    cells: Vec<Cell>,
    /// The states that it may not come back to. For a path, a state is only a cell.
    visited: FxHashSet<(Cell, Carried)>,
    /// A path counts down what is `left`, and a walk keeps track of what it has `carried`.
    left: Demands,
    carried: Carried,
    /// Whether a loop has come back to its first cell. A loop is complete even without that move.
    pub is_closed: bool,
}

impl Maze {
    /// Whether the cells are a complete path. It does not check that the path is the shortest or longest.
    pub(crate) fn is_complete_path(&self, cells: &[Cell]) -> bool {
        let mut prefix = Prefix::new(self);
        cells.iter().all(|&cell| prefix.push(Some(cell)).is_ok()) && prefix.shortfall().is_none()
    }
}

impl<'a> Prefix<'a> {
    pub fn new(maze: &'a Maze) -> Prefix<'a> {
        Prefix {
            maze,
            cells: Vec::new(),
            visited: FxHashSet::default(),
            left: maze.demands(),
            carried: Carried::default(),
            is_closed: false,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn carried(&self) -> Carried {
        self.carried
    }

    /// Adds a cell to the route, or says why that is not allowed. `None` stands for a place off the
    /// board.
    pub fn push(&mut self, cell: Option<Cell>) -> Result<(), Fault> {
        let maze = self.maze;
        let last = self.cells.last().copied();
        let must_end = |last| match maze.is_walk() {
            true => maze.walk_must_end(last, self.carried),
            false => maze.board.is_goal(last),
        };
        if self.is_closed || last.is_some_and(must_end) {
            return Err(Fault::PastGoal);
        }
        let cell = cell.filter(|&cell| maze.board.contains(cell)).ok_or(Fault::OffBoard)?;
        if self.cells.first() == Some(&cell) && maze.closes(&self.cells) {
            self.is_closed = true;
            return Ok(());
        }
        if maze.has_pairs() {
            self.check_pair(cell)?;
        }
        match (last, &maze.starts) {
            (None, Ends::List(starts)) if !maze.is_loop() && !starts.contains(&cell) => {
                Err(Fault::NoStart)
            }
            (None, _) if !maze.board.is_open(cell) => Err(Fault::OnWall),
            (Some(last), _) if !maze.is_move(last, cell) => Err(Fault::NoMove(last, cell)),
            _ if maze.is_walk() => self.walk_to(cell),
            _ => self.visit(cell),
        }?;
        self.cells.push(cell);
        self.visited.insert((cell, self.carried));
        Ok(())
    }

    /// The index of the pair whose path the next cell belongs to.
    pub fn next_pair(&self) -> usize {
        self.maze.board.pairs().len() - (self.left.checkpoints as usize).div_ceil(2)
    }

    /// Whether the next cell begins the path, or the path of a pair.
    pub fn is_at_beginning(&self) -> bool {
        self.cells.last().is_none_or(|&last| self.maze.hops_from(last))
    }

    /// Finds the faults that only pairs have.
    fn check_pair(&self, cell: Cell) -> Result<(), Fault> {
        let (board, pair) = (&self.maze.board, self.next_pair());
        match (self.is_at_beginning(), board.pair_end(cell)) {
            (true, end) if end != Some((pair, 0)) => Err(Fault::NoPairStart(pair)),
            (true, _) if !board.is_open(cell) => Err(Fault::OnWall),
            (false, Some((other, _))) if other != pair => Err(Fault::OtherPair(other)),
            (false, Some((_, 0))) => Err(Fault::Revisit(cell)),
            _ => Ok(()),
        }
    }

    fn visit(&mut self, cell: Cell) -> Result<(), Fault> {
        if self.visited.contains(&(cell, self.carried)) {
            return Err(Fault::Revisit(cell));
        }
        self.left = self.left.after_all([self.maze.mark(cell)]).map_err(Fault::Breach)?;
        Ok(())
    }

    fn walk_to(&mut self, cell: Cell) -> Result<(), Fault> {
        let maze = self.maze;
        let (carried, length) = match self.cells.last() {
            Some(&last) => maze.carry(self.carried, last, cell)?,
            None => (maze.carried_from(cell), Length::default()),
        };
        // A detour that adds to the length is legal, although the walk is then not a shortest one.
        if length > Length::default() || maze.rules.paths != Paths::Shortest {
            self.visited.clear();
        }
        if self.visited.contains(&(cell, carried)) {
            return Err(Fault::Idle(cell));
        }
        self.carried = carried;
        Ok(())
    }

    /// A visit or checkpoint that the route has still to land on.
    pub fn missed_stop(&self) -> Option<Cell> {
        if self.maze.is_walk() {
            return self.maze.stops_left(self.carried).first().copied();
        }
        let is_missed = |&stop: &Cell| !self.visited.contains(&(stop, self.carried));
        self.maze.board.stops().into_iter().find(is_missed)
    }

    /// Why the route is not a complete path, or `None` if it is one.
    pub fn shortfall(&self) -> Option<Shortfall> {
        let maze = self.maze;
        match self.cells.last() {
            None => Some(Shortfall::Empty),
            Some(&last) if maze.is_walk() => maze.walk_shortfall(last, self.carried),
            Some(&last) if maze.is_goal(last) || maze.closes(&self.cells) => self.left.shortfall(),
            Some(_) => Some(Shortfall::NoGoal),
        }
    }
}
