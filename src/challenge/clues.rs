//! What can be added to a maze to rule out other paths, and doing with little of it.

use crate::Result;
use crate::puzzle::{Arrow, Cell, Fence, Heading, Maze, Prefix, Puzzle, Side};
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

    /// As the page names one.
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

/// A maze, and the path that its clues must leave.
pub struct Setting<'a> {
    pub maze: &'a Maze,
    pub solution: &'a [Cell],
}

impl Setting<'_> {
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
            *cells = self.solution.iter().copied().filter(|cell| cells.contains(cell)).collect();
        }
        puzzle
    }

    /// As many new clues of a kind as leave the solution a way through.
    pub fn all(&self, kind: ClueKind) -> Vec<Clue> {
        let mut clues = Vec::new();
        for clue in self.places_for(kind) {
            clues.push(clue);
            if !self.with(&clues).is_ok_and(|maze| is_walk(&maze, self.solution)) {
                clues.pop();
            }
        }
        clues
    }

    /// Whether it lies on the solution, or in the way of a move off it.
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
        let is_bare =
            |cell: &Cell| !board.is_stop(*cell) && (maze.is_loop() || !ends.contains(cell));
        let open = board.cells().filter(|&cell| board.is_open(cell));
        let on_the_way = self.solution.iter().copied().filter(is_bare);
        match kind {
            ClueKind::Walls => open.filter(is_bare).map(Clue::Wall).collect(),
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

/// Whether the cells make a whole path, be it the shortest or not.
pub fn is_walk(maze: &Maze, cells: &[Cell]) -> bool {
    let mut prefix = Prefix::new(maze);
    cells.iter().all(|&cell| prefix.push(Some(cell)).is_ok()) && prefix.shortfall().is_none()
}

/// Takes away each of the clues in a random order, unless what is left would not be `enough`.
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
