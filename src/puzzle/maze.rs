//! The [`Maze`]: a puzzle that has been checked, with its defaults filled in.

use super::{
    Board, Cell, Ends, Fixture, Interval, MAX_SIDE, Measure, MoveSet, Moves, NormalPuzzle,
    Obstacle, Offset, Paths, Puzzle, Rules, Shape, unless_default,
};
use crate::error::{Result, bad_input, too_large};
use rustc_hash::FxHashSet;

const MAX_OFFSETS: usize = 255;

/// A [`Puzzle`] that has been checked. The functions in [`engine`](crate::engine) take one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) board: Board,
    /// The number on each cell, in reading order.
    pub(crate) numbers: Option<Vec<u32>>,
    /// With pairs, the only start is their first cell, and the only goal is their last.
    pub(crate) starts: Ends,
    pub(crate) goals: Ends,
    pub(crate) rules: Rules,
    /// Whether two offsets point in the same direction, so that two moves may land on the same cell.
    pub(super) moves_overlap: bool,
    /// For a walk, the visits in reading order, which is the order of their bits in its state.
    pub(super) walk_visits: Vec<Cell>,
}

impl Maze {
    /// The number of rows and the number of columns.
    pub fn size(&self) -> (u32, u32) {
        (self.board.rows(), self.board.columns())
    }

    /// Checks a puzzle. The error names the key that is wrong.
    pub fn new(puzzle: &Puzzle) -> Result<Maze> {
        let (mut board, [marked_starts, marked_goals]) =
            match (&puzzle.grid, puzzle.size, &puzzle.walls) {
                (Some(grid), None, None) => read_grid(grid)?,
                (None, Some((rows, columns)), _) => (Board::new(rows, columns)?, [vec![], vec![]]),
                (Some(_), ..) => {
                    return Err(bad_input!("give `grid` or `size` and `walls`, not both"));
                }
                (None, None, _) => {
                    return Err(bad_input!("there is no board: give `grid` or `size`"));
                }
            };
        puzzle.walls.iter().flatten().try_for_each(|&wall| board.add_wall(wall))?;
        puzzle.fences.iter().flatten().try_for_each(|&fence| board.add_fence(fence))?;
        puzzle.arrows.iter().flatten().try_for_each(|&arrow| board.add_arrow(arrow))?;
        puzzle.visits.iter().flatten().try_for_each(|&cell| board.add_visit(cell))?;
        puzzle.checkpoints.iter().flatten().try_for_each(|&cell| board.add_checkpoint(cell))?;
        if let Some(pairs @ [_, ..]) = puzzle.pairs.as_deref() {
            Maze::check_pairs(puzzle)?;
            pairs.iter().try_for_each(|&pair| board.add_pair(pair))?;
        }
        let lettered = [&puzzle.keys, &puzzle.doors, &puzzle.portals];
        for (fixture, all) in Fixture::ALL.into_iter().zip(lettered) {
            all.iter().flatten().try_for_each(|&it| board.add_lettered(fixture, it))?;
        }

        let rules = puzzle.rules();
        let offsets = rules.moves.offsets();
        check_offsets(offsets)?;
        check_interval("within", rules.within, 0)?;
        check_interval("climb", rules.climb, -i64::from(u32::MAX))?;
        check_interval("straight", rules.straight, 0)?;
        let moves_overlap =
            (0..offsets.len()).any(|i| offsets[..i].iter().any(|o| o.points_along(offsets[i])));

        let mut corners = board.corners();
        if rules.moves == Moves::Name(MoveSet::UpLeft) {
            corners.reverse();
        }
        let mut starts = choose_ends(&puzzle.starts, marked_starts, corners[0]);
        let mut goals = choose_ends(&puzzle.goals, marked_goals, corners[1]);
        if let &[first, .., last] = board.pairs().as_flattened() {
            [starts, goals] = [first, last].map(|cell| Ends::List(vec![cell]));
        }
        if rules.shape != Shape::Loop {
            starts.listed().iter().try_for_each(|&start| board.check_inside("start", start))?;
            goals.listed().iter().try_for_each(|&goal| board.add_goal(goal))?;
        } else {
            // A loop ignores its starts and goals, but they are kept in case the user switches back
            // to a path.
            for ends in [&mut starts, &mut goals] {
                if let Ends::List(cells) = ends {
                    cells.retain(|&cell| board.contains(cell));
                }
            }
        }

        let maze = Maze {
            numbers: puzzle.numbers.as_ref().map(|rows| read_numbers(rows, &board)).transpose()?,
            walk_visits: if rules.shape == Shape::Walk { board.visits() } else { Vec::new() },
            board,
            starts,
            goals,
            rules,
            moves_overlap,
        };
        maze.check_walk()?;
        if maze.is_loop() {
            maze.check_loop()?;
        }
        Ok(maze)
    }

    /// The same maze with another value of the `paths` rule.
    pub(crate) fn with_paths(&self, paths: Paths) -> Maze {
        self.with_rules(Rules { paths, ..self.rules.clone() })
    }

    /// The same maze with other rules, which are not checked. They must have the same moves and shape.
    pub(crate) fn with_rules(&self, rules: Rules) -> Maze {
        Maze { rules, ..self.clone() }
    }

    /// The maze that is quickest to ask whether this one has a path. If there is any path, there is a
    /// shortest and a longest.
    pub(crate) fn unranked(&self) -> Maze {
        self.with_paths(match self.rules.paths {
            _ if self.is_walk() => Paths::Shortest,
            paths if paths.covers() => paths,
            _ => Paths::All,
        })
    }

    /// The same maze with each of these walls and fences removed, or added if it is not there. The board
    /// must be stored. This fails if the maze asks for loops, and a move can then not be taken back.
    pub(crate) fn flipped(&self, obstacles: &[Obstacle]) -> Result<Maze> {
        let mut flipped = self.clone();
        obstacles.iter().for_each(|&obstacle| flipped.board.flip(obstacle));
        if flipped.is_loop() {
            flipped.check_loop()?;
        }
        Ok(flipped)
    }

    pub(crate) fn is_loop(&self) -> bool {
        self.rules.shape == Shape::Loop
    }

    #[inline]
    pub(crate) fn is_walk(&self) -> bool {
        self.rules.shape == Shape::Walk
    }

    /// The starts and the goals that are listed, including any on walls.
    pub(crate) fn ends(&self) -> [&[Cell]; 2] {
        [self.starts.listed(), self.goals.listed()]
    }

    /// The starts and the goals to write in a puzzle or a link. Pairs do not read them, so they get the
    /// corners.
    pub(crate) fn stated_ends(&self) -> [Ends; 2] {
        match self.has_pairs() {
            true => self.board.corners().map(|corner| Ends::List(vec![corner])),
            false => [self.starts.clone(), self.goals.clone()],
        }
    }

    /// What a sentence calls one of this maze's paths.
    pub(crate) fn noun(&self) -> &'static str {
        match self.rules.shape {
            Shape::Path if self.has_pairs() => "solution",
            Shape::Path => "path",
            Shape::Loop => "loop",
            Shape::Walk => "walk",
        }
    }

    /// What a sentence calls the best paths, such as "shortest" or "cheapest".
    pub(crate) fn best_adjective(&self) -> &'static str {
        match (self.rules.paths, self.rules.length) {
            (Paths::Longest, Measure::Cost) => "costliest",
            (Paths::Longest, _) => "longest",
            (_, Measure::Cost) => "cheapest",
            _ => "shortest",
        }
    }

    /// The cells that a path may begin on, in order: the open starts, or for a loop any open cell.
    pub(crate) fn first_cells(&self) -> Vec<Cell> {
        self.open_among(if self.is_loop() { &Ends::ANY } else { &self.starts })
    }

    /// The starts that are not on a wall, in order.
    pub(crate) fn open_starts(&self) -> Vec<Cell> {
        self.open_among(&self.starts)
    }

    /// The goals that are not on a wall, in order.
    pub(crate) fn open_goals(&self) -> Vec<Cell> {
        self.open_among(&self.goals)
    }

    /// Whether a path may end on this cell. A loop has no end.
    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.board.is_goal(cell) || matches!(self.goals, Ends::Name(_)) && !self.is_loop()
    }

    /// A walk that breaks walls can land on a goal that is one, but cannot end there.
    #[inline]
    pub(crate) fn is_open_goal(&self, cell: Cell) -> bool {
        self.is_goal(cell) && self.board.is_open(cell)
    }

    /// The number on a cell: the length of a jump from it, its cost, or its height.
    pub(crate) fn number(&self, cell: Cell) -> u32 {
        self.numbers.as_ref().map_or(1, |numbers| numbers[self.board.index(cell)])
    }

    pub(crate) fn normalize(&self) -> NormalPuzzle {
        NormalPuzzle(self.to_puzzle())
    }

    /// The maze as a puzzle, with every default written out.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        let (board, columns) = (&self.board, self.board.columns());
        let into_rows = |all: &Vec<u32>| all.chunks(columns as usize).map(Vec::from).collect();
        let [starts, goals] = self.stated_ends();
        let mut layers = Puzzle {
            size: Some((board.rows(), columns)),
            walls: Some(board.walls()),
            fences: Some(board.fences()),
            numbers: self.numbers.as_ref().map(into_rows),
            starts: Some(starts),
            goals: Some(goals),
            arrows: unless_default(&board.arrows()),
            visits: unless_default(&board.visits()),
            checkpoints: unless_default(&board.checkpoints()),
            pairs: unless_default(&board.pairs().to_vec()),
            ..Puzzle::default()
        };
        for fixture in Fixture::ALL {
            *layers.lettered(fixture) = unless_default(&board.lettered(fixture));
        }
        layers.under(self.rules.clone())
    }

    fn open_among(&self, ends: &Ends) -> Vec<Cell> {
        match ends {
            Ends::Name(_) => self.board.open_cells().collect(),
            Ends::List(cells) => {
                cells.iter().copied().filter(|&it| self.board.is_open(it)).collect()
            }
        }
    }
}

/// The board, and its `S` and `G` cells.
fn read_grid(grid: &[String]) -> Result<(Board, [Vec<Cell>; 2])> {
    let columns = grid.first().map_or(0, |row| row.chars().count());
    Board::check_storable(grid.len() as u64, columns as u64)?;
    let mut board = Board::new(grid.len() as u32, columns as u32)?;
    let (mut starts, mut goals) = (Vec::new(), Vec::new());
    for (row, symbols) in (0..).zip(grid) {
        let found = symbols.chars().count();
        if found != columns {
            return Err(bad_input!("grid: row {row} has {found} cells, but row 0 has {columns}"));
        }
        for (column, symbol) in (0..).zip(symbols.chars()) {
            let cell = Cell { row, column };
            match symbol {
                '.' => {}
                '#' => board.add_wall(cell)?,
                'S' => starts.push(cell),
                'G' => goals.push(cell),
                _ => {
                    return Err(bad_input!(
                        "grid: unknown symbol {symbol:?} at {cell}; use '.', '#', 'S' or 'G'"
                    ));
                }
            }
        }
    }
    Ok((board, [starts, goals]))
}

fn read_numbers(rows: &[Vec<u32>], board: &Board) -> Result<Vec<u32>> {
    board.check_stored()?;
    let (found, wanted) = (rows.len(), board.rows() as usize);
    if found != wanted {
        return Err(bad_input!("numbers: there are {found} rows, but the board has {wanted}"));
    }
    let wanted = board.columns() as usize;
    if let Some(row) = rows.iter().position(|numbers| numbers.len() != wanted) {
        let found = rows[row].len();
        return Err(bad_input!("numbers: row {row} has {found} cells, but the board has {wanted}"));
    }
    Ok(rows.concat())
}

fn check_offsets(offsets: &[Offset]) -> Result<()> {
    if offsets.len() > MAX_OFFSETS {
        return Err(too_large!("moves: more than {MAX_OFFSETS} offsets"));
    }
    if offsets.contains(&Offset(0, 0)) {
        return Err(bad_input!("moves: the offset [0, 0] goes nowhere"));
    }
    if offsets.iter().any(|by| by.0.unsigned_abs().max(by.1.unsigned_abs()) > MAX_SIDE) {
        return Err(too_large!("moves: an offset is longer than {MAX_SIDE}"));
    }
    Ok(())
}

fn check_interval(key: &str, Interval(least, most): Interval, lowest: i64) -> Result<()> {
    const LARGEST: i64 = u32::MAX as i64;
    if let Some(bound) = least.into_iter().chain(most).find(|it| !(lowest..=LARGEST).contains(it)) {
        return Err(bad_input!("{key}: expected numbers from {lowest} to {LARGEST}, not {bound}"));
    }
    if let Some((least, most)) = least.zip(most).filter(|(least, most)| least > most) {
        return Err(bad_input!("{key}: the least, {least}, is over the most, {most}"));
    }
    Ok(())
}

fn choose_ends(given: &Option<Ends>, marked: Vec<Cell>, corner: Cell) -> Ends {
    match given {
        Some(Ends::Name(_)) => Ends::ANY,
        Some(Ends::List(cells)) => {
            let mut seen = FxHashSet::default();
            Ends::List(cells.iter().copied().filter(|&cell| seen.insert(cell)).collect())
        }
        None if marked.is_empty() => Ends::List(vec![corner]),
        None => Ends::List(marked),
    }
}
