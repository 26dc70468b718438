//! Finds the cells at which each [`EndsRule`] would put the start and the goal of one case. Arrays
//! of two hold the start and then the goal.

use crate::error::Result;
use crate::formats::EndsRule::{self, *};
use crate::formats::beginning;
use crate::judges::Place;
use crate::puzzle::{Board, Cell, Maze, Puzzle};
use crate::reader::{Assumption, Case, Certainty, Found, GivenEnd, ReadOptions, bad_at, cell_at};

/// A border with more open cells or more gaps than these is not a wall round the maze.
const MAX_OPEN: usize = 12;
const MAX_GAPS: usize = 4;

/// The starts and the goals of one case. `None` stands for a marked cell or the usual corner, and
/// under [`Anywhere`] an empty list of goals stands for every cell.
pub type PlacedEnds = [Option<Vec<Cell>>; 2];

/// A case with its board, after its symbols have been given their meanings.
pub struct Locator<'a> {
    case: &'a Case<'a>,
    board: Board,
    pub is_marked: [bool; 2],
    pub is_replaced: [bool; 2],
    /// The numbers that the text gives for each end, unless a mark on the board overrides them.
    pub places: [Option<&'a GivenEnd<'a>>; 2],
}

impl<'a> Locator<'a> {
    pub fn new(
        found: &Found,
        case: &'a Case,
        puzzle: &Puzzle,
        options: &ReadOptions,
    ) -> Result<Self> {
        let board = Maze::new(puzzle).map_err(|error| found.source.locate(case.at, error))?.board;
        let is_marked =
            ['S', 'G'].map(|mark| puzzle.grid.iter().flatten().any(|row| row.contains(mark)));
        let places = [0, 1].map(|end| {
            let overrides =
                |place: &&GivenEnd| place.certainty == Certainty::Stated && !found.is_program;
            let is_wanted = |place: &&GivenEnd| match (place.certainty, options.format()) {
                (Certainty::Passed, _) if options.lenient => false,
                (Certainty::Unnamed | Certainty::Passed, Some(format)) => format.passes_ends(),
                _ => true,
            };
            case.ends[end].as_ref().filter(is_wanted).filter(|it| !is_marked[end] || overrides(it))
        });
        let mut is_replaced = options.replaces_ends;
        is_replaced[1] |=
            options.judge.as_ref().is_some_and(|it| it.setup.goals == Some(Place::Any));
        Ok(Locator { case, board, is_marked, is_replaced, places })
    }

    pub fn given(&self) -> impl Iterator<Item = &GivenEnd<'a>> {
        self.places.into_iter().flatten().filter(|place| !place.pairs.is_empty())
    }

    /// The ends by this rule, or an error if the rule does not fit the case.
    pub fn place(&self, found: &Found, rule: EndsRule) -> Result<PlacedEnds> {
        let suggested = match rule {
            Corners => Some([None, None]),
            Anywhere => Some([None, Some(Vec::new())]),
            Gaps => self.at_gaps(),
            Inside => self.inside(),
            Contest => self.as_in_contest(),
            _ => return Ok([self.numbered(found, rule, 0)?, self.numbered(found, rule, 1)?]),
        };
        let Some([start, goal]) = suggested else {
            let label = Assumption::Ends(rule).label();
            return Err(bad_at!(
                found.source,
                self.case.at,
                "this rule for the ends does not fit the maze: {label}"
            ));
        };
        Ok([start.filter(|_| !self.is_marked[0]), goal.filter(|_| !self.is_marked[1])])
    }

    fn numbered(&self, found: &Found, rule: EndsRule, end: usize) -> Result<Option<Vec<Cell>>> {
        let Some(place) = self.places[end].filter(|place| !place.pairs.is_empty()) else {
            return Ok(None);
        };
        let cell = |&pair: &[i64; 2]| cell_at(pair, self.case.size(), rule);
        let cells = place.pairs.iter().map(cell).collect::<Result<_>>();
        cells.map(Some).map_err(|error| found.source.locate(beginning(place.at), error))
    }

    /// The ends at the gaps in the border. If no end is marked, the first gap is the start.
    fn at_gaps(&self) -> Option<PlacedEnds> {
        let has_fences = self.case.puzzle.fences.is_some();
        let mut gaps = if has_fences { self.case.gaps.clone() } else { self.border_gaps()? };
        gaps.sort_unstable();
        gaps.dedup();
        let ends = match (self.is_marked, &gaps[..]) {
            ([false, false], [start, goals @ ..]) if !goals.is_empty() => {
                [vec![*start], goals.into()]
            }
            ([true, false] | [false, true], [_, ..]) => [gaps.clone(), gaps],
            _ => return None,
        };
        Some(ends.map(Some))
    }

    /// One cell of each gap in a wall of cells round the board, if it has such a wall.
    fn border_gaps(&self) -> Option<Vec<Cell>> {
        let (rows, columns) = self.case.size();
        let length = 2 * (u64::from(rows) + u64::from(columns)) - 4;
        if self.case.table.is_none()
            || rows.min(columns) < 3
            || length < 12
            || self.walled_end(&[None, None]).is_none()
        {
            return None;
        }
        let across = (0..columns).flat_map(|column| [0, rows - 1].map(|row| Cell { row, column }));
        let down =
            (1..rows - 1).flat_map(|row| [0, columns - 1].map(|column| Cell { row, column }));
        let open: Vec<Cell> = across
            .chain(down)
            .filter(|&cell| self.board.is_open(cell))
            .take(MAX_OPEN + 1)
            .collect();
        let follows =
            |cell: &Cell, other: &Cell| other < cell && other.offset_to(*cell).is_side_step();
        let gaps: Vec<Cell> =
            open.iter().copied().filter(|cell| !open.iter().any(|it| follows(cell, it))).collect();
        (4 * open.len() as u64 <= length && open.len() <= MAX_OPEN && gaps.len() <= MAX_GAPS)
            .then_some(gaps)
    }

    /// The first and the last open cell of a board that has a wall round it.
    fn inside(&self) -> Option<PlacedEnds> {
        self.border_gaps()?;
        let mut open = self.board.open_cells();
        Some([Some(vec![open.next()?]), Some(vec![open.last()?])])
    }

    /// In a micromouse contest, the start is the bottom left and the goal is the four middle cells.
    fn as_in_contest(&self) -> Option<PlacedEnds> {
        let (side, columns) = self.case.size();
        let is_contest =
            self.case.puzzle.fences.is_some() && side == columns && side >= 8 && side % 2 == 0;
        let middle = || [side / 2 - 1, side / 2];
        let centre = || {
            middle().iter().flat_map(|&row| middle().map(|column| Cell { row, column })).collect()
        };
        (is_contest && self.is_marked == [false; 2])
            .then(|| [Some(vec![Cell::new(side - 1, 0)]), Some(centre())])
    }

    /// The ends, with the usual corner for each that is neither placed nor marked. Those that the
    /// caller or the judge replaces are left out.
    pub fn in_effect(&self, ends: &PlacedEnds) -> PlacedEnds {
        let corners = self.board.corners();
        [0, 1].map(|end| {
            let corner = (!self.is_marked[end]).then(|| vec![corners[end]]);
            ends[end].clone().or(corner).filter(|_| !self.is_replaced[end])
        })
    }

    /// The first end that lies on a wall, if any: 0 for the start and 1 for the goal.
    pub fn walled_end(&self, ends: &PlacedEnds) -> Option<usize> {
        self.in_effect(ends)
            .iter()
            .position(|cells| cells.iter().flatten().any(|&it| !self.board.is_open(it)))
    }
}
