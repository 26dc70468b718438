//! Clues: the walls, fences, checkpoints, stars (cells to visit) and arrows that can be added to a
//! maze to rule out every path but one.

use crate::Result;
use crate::puzzle::{Arrow, Cell, Fence, Heading, Maze, Puzzle, Side};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum ClueKind {
    Walls,
    Fences,
    Checkpoints,
    Visits,
    Arrows,
}

impl ClueKind {
    pub const ALL: [ClueKind; 5] =
        [Self::Walls, Self::Fences, Self::Checkpoints, Self::Visits, Self::Arrows];

    /// What the page calls a clue of this kind.
    pub(super) fn noun(self) -> &'static str {
        ["wall", "fence", "checkpoint", "star", "arrow"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Wall(Cell),
    Fence(Fence),
    Checkpoint(Cell),
    Visit(Cell),
    Arrow(Arrow),
}

/// A maze that clues are being added to, and the path that must remain its solution.
pub struct ClueBoard<'a> {
    pub maze: &'a Maze,
    pub solution: &'a [Cell],
}

impl ClueBoard<'_> {
    pub fn with(&self, clues: &[Clue]) -> Result<Maze> {
        Maze::new(&self.puzzle_with(clues))
    }

    pub fn puzzle_with(&self, clues: &[Clue]) -> Puzzle {
        let mut puzzle = self.maze.to_puzzle();
        for &clue in clues {
            match clue {
                Clue::Wall(cell) => puzzle.walls.get_or_insert_default().push(cell),
                Clue::Fence(fence) => puzzle.fences.get_or_insert_default().push(fence),
                Clue::Checkpoint(cell) => puzzle.checkpoints.get_or_insert_default().push(cell),
                Clue::Visit(cell) => puzzle.visits.get_or_insert_default().push(cell),
                Clue::Arrow(arrow) => puzzle.arrows.get_or_insert_default().push(arrow),
            }
        }
        if let Some(cells) = &mut puzzle.checkpoints {
            // A walk may cross a checkpoint before its turn, so the maze's own keep their order.
            let (own, mut ordered) = (self.maze.board.checkpoints(), Vec::new());
            let mut due = own.iter().peekable();
            for cell in self.solution.iter().filter(|cell| cells.contains(cell)) {
                if due.next_if_eq(&cell).is_some() || !own.contains(cell) && !ordered.contains(cell)
                {
                    ordered.push(*cell);
                }
            }
            *cells = ordered;
        }
        puzzle
    }

    /// Every new clue of this kind that can be added without blocking the solution.
    pub fn all(&self, kind: ClueKind) -> Vec<Clue> {
        let mut clues = Vec::new();
        for clue in self.places_for(kind) {
            // A walk may pass the same place twice.
            if clues.contains(&clue) {
                continue;
            }
            clues.push(clue);
            if !self.with(&clues).is_ok_and(|maze| maze.is_complete_path(self.solution)) {
                clues.pop();
            }
        }
        clues
    }

    /// Whether a clue is on the solution, or blocks a move that leaves it.
    pub fn is_beside(&self, clue: Clue) -> bool {
        match clue {
            Clue::Wall(wall) => self.solution.iter().any(|&cell| self.maze.is_move(cell, wall)),
            Clue::Fence(Fence(row, column, side)) => {
                let near = Cell::new(row, column);
                let far = self.maze.step(near, side.offset());
                self.solution.iter().any(|&cell| cell == near || Some(cell) == far)
            }
            Clue::Checkpoint(_) | Clue::Visit(_) | Clue::Arrow(_) => true,
        }
    }

    fn places_for(&self, kind: ClueKind) -> Vec<Clue> {
        let (maze, board) = (self.maze, &self.maze.board);
        let ends = maze.ends().concat();
        let is_unmarked = |cell: &Cell| {
            !board.is_stop(*cell)
                && !board.has_letter(*cell)
                && (maze.is_loop() || !ends.contains(cell))
        };
        let open = board.open_cells();
        let on_the_way = self.solution.iter().copied().filter(is_unmarked);
        match kind {
            ClueKind::Walls => open
                .filter(|it| is_unmarked(it) && !self.solution.contains(it))
                .map(Clue::Wall)
                .collect(),
            ClueKind::Checkpoints => on_the_way.map(Clue::Checkpoint).collect(),
            ClueKind::Visits => on_the_way.map(Clue::Visit).collect(),
            ClueKind::Fences => {
                let sides = open.flat_map(|cell| [(cell, Side::Right), (cell, Side::Down)]);
                let sides = sides.filter(|&(cell, side)| maze.step(cell, side.offset()).is_some());
                sides.map(|(cell, side)| Clue::Fence(Fence(cell.row, cell.column, side))).collect()
            }
            ClueKind::Arrows => {
                let moves = maze.moves_of(self.solution).filter(|it| !board.has_arrow(it.0));
                let arrow = |(from, to): (Cell, Cell)| {
                    Clue::Arrow(Arrow(from.row, from.column, Heading::of(from.offset_to(to))))
                };
                moves.map(arrow).collect()
            }
        }
    }
}

/// Tries removing each clue, in a random order, and keeps it only if the rest would not be `enough`.
pub fn thinned(
    clues: &[Clue],
    random: &mut Random,
    enough: &mut dyn FnMut(&[Clue]) -> Result<bool>,
) -> Result<Vec<Clue>> {
    let (mut untried, mut needed) = (clues.to_vec(), Vec::new());
    while !untried.is_empty() {
        let clue = untried.swap_remove(random.below(untried.len()));
        if !enough(&[&needed[..], &untried].concat())? {
            needed.push(clue);
        }
    }
    Ok(needed)
}
