//! Turns any board into a case of a problem: gives it the problem's rules, and the starts and goals that
//! follow from its statement.

use crate::error::Result;
use crate::puzzle::{Cell, Ends, Lettered, Maze, Puzzle, Rules};
use serde::{Deserialize, Serialize};

/// This is all that the page's first screen needs of a problem, so it can be passed to the small solver.
#[serde_with::skip_serializing_none]
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Setup {
    /// A puzzle with no board.
    #[cfg_attr(feature = "wasm", serde(deserialize_with = "crate::wasm::nested_or_default"))]
    pub rules: Puzzle,
    #[cfg_attr(feature = "wasm", tsify(type = "EndsPlace"))]
    pub starts: Option<Place>,
    #[cfg_attr(feature = "wasm", tsify(type = "EndsPlace"))]
    pub goals: Option<Place>,
    pub has_arrows: bool,
    pub has_visits: bool,
    pub has_keys: bool,
    pub has_portals: bool,
    /// Each case says how many walls a walk may break.
    pub has_breaks: bool,
    /// A walk must pick up every key, so each key is also a visit.
    pub visits_keys: bool,
}

/// Where a statement puts the starts, or the goals.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "EndsPlace"))]
pub enum Place {
    TopLeft,
    BottomRight,
    Corners,
    Middle,
    Any,
    Nowhere,
    /// Every open cell of the border, except that a start is not a goal.
    Border,
    /// The one open cell of that row.
    TopRow,
    BottomRow,
    /// Every cell that has this number.
    Number(u32),
}

impl Setup {
    /// The puzzle's board under these rules. Checkpoints and pairs are removed, and so are any other marks that
    /// the problem's input cannot show.
    pub fn apply(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let arrows = puzzle.arrows.filter(|_| self.has_arrows);
        let [keys, doors] = [puzzle.keys, puzzle.doors].map(|it| it.filter(|_| self.has_keys));
        let portals = puzzle.portals.filter(|_| self.has_portals);
        let visits = match &keys {
            Some(keys) if self.visits_keys => {
                Some(keys.iter().copied().map(Lettered::cell).collect())
            }
            _ => puzzle.visits.filter(|_| self.has_visits),
        };
        let rules = self.rules.rules();
        let breaks = puzzle.breaks.filter(|_| self.has_breaks).unwrap_or(rules.breaks);
        let (checkpoints, pairs) = (None, None);
        let board = Puzzle { arrows, visits, checkpoints, pairs, keys, doors, portals, ..puzzle };
        self.place_ends(board.under(Rules { breaks, ..rules }))
    }

    /// Ends that follow from the board replace the puzzle's own, and fixed ones are used only if the puzzle
    /// has none.
    pub fn place_ends(&self, mut puzzle: Puzzle) -> Result<Puzzle> {
        let [starts, goals] = count_ends(&puzzle);
        if let Some(place) = self.starts.filter(|it| !it.is_fixed() || starts == 0) {
            puzzle.starts = place.ends(&Maze::new(&puzzle)?, &[]).or(puzzle.starts);
        }
        if let Some(place) = self.goals.filter(|it| !it.is_fixed() || goals == 0) {
            let maze = Maze::new(&puzzle)?;
            puzzle.goals = place.ends(&maze, maze.starts.listed()).or(puzzle.goals);
        }
        Ok(puzzle)
    }

    /// Whether the starts or the goals follow from the board.
    pub fn derives_ends(&self) -> bool {
        self.starts.into_iter().chain(self.goals).any(|place| !place.is_fixed())
    }

    /// Whether the maze's ends are where the statement fixes them, if it does.
    pub(super) fn has_fixed_ends(&self, maze: &Maze) -> bool {
        let is_there = |place: Option<Place>, ends: &Ends| {
            place
                .filter(|it| it.is_fixed())
                .is_none_or(|it| it.ends(maze, &[]).as_ref() == Some(ends))
        };
        is_there(self.starts, &maze.starts) && is_there(self.goals, &maze.goals)
    }
}

impl Place {
    /// Whether its cells depend on nothing but the size.
    pub fn is_fixed(self) -> bool {
        matches!(self, Place::TopLeft | Place::BottomRight | Place::Corners | Place::Middle)
    }

    /// Returns `None` if the board does not show them. The border leaves out the cells that are `taken`.
    fn ends(self, maze: &Maze, taken: &[Cell]) -> Option<Ends> {
        let (board, [first, last]) = (&maze.board, maze.board.corners());
        let open = |is_wanted: &dyn Fn(&Cell) -> bool| {
            Vec::from_iter(board.open_cells().filter(is_wanted))
        };
        let gap = |row| Some(open(&|it| it.row == row)).filter(|it| it.len() == 1);
        Some(Ends::List(match self {
            Place::TopLeft => vec![first],
            Place::BottomRight => vec![last],
            Place::Corners => vec![first, Cell::new(0, last.column), Cell::new(last.row, 0), last],
            Place::Middle => vec![Cell::new(board.rows() / 2, board.columns() / 2)],
            Place::Any => return Some(Ends::ANY),
            Place::Nowhere => Vec::new(),
            _ if !board.is_stored() => return None,
            Place::Border => open(&|it| it.is_on_border(maze.size()) && !taken.contains(it)),
            Place::TopRow => gap(0)?,
            Place::BottomRow => gap(last.row)?,
            Place::Number(_) if maze.numbers.is_none() => return None,
            Place::Number(number) => open(&|&it| maze.number(it) == number),
        }))
    }
}

/// How many starts and how many goals a puzzle names or marks.
pub fn count_ends(puzzle: &Puzzle) -> [usize; 2] {
    [(&puzzle.starts, 'S'), (&puzzle.goals, 'G')].map(|(ends, mark)| match ends {
        Some(Ends::List(cells)) => cells.len(),
        Some(Ends::Name(_)) => 1,
        None => puzzle.grid.iter().flatten().map(|row| row.matches(mark).count()).sum(),
    })
}
