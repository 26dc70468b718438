//! The board: its size, and the walls, fences, goals, arrows, visits, checkpoints, keys, doors,
//! portals and pairs on its cells.
//!
//! Each cell has a byte of flags. An ordinary board *stores* them in an array. A very large one
//! only *lists* the cells that have any flag, and few questions can be answered on it.

use super::{
    Arrow, Cell, Fence, Fixture, Heading, Lettered, Letters, Obstacle, Offset, Pair, Side,
};
use crate::error::{Result, bad_input, too_large};
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_SIDE: u32 = 1_000_000_000;
/// A board with more cells than this is listed and not stored.
pub const MAX_STORED_CELLS: u64 = 5_000_000;

/// Portals of one letter all lead to each other, so their moves grow with the square of their number.
const MOST_PORTALS: usize = 1000;

const WALL: u8 = 1;
const GOAL: u8 = 2;
const RIGHT_FENCE: u8 = 4;
const LOWER_FENCE: u8 = 8;
const ARROW: u8 = 16;
const VISIT: u8 = 32;
const CHECKPOINT: u8 = 64;
const LETTER: u8 = 128;

fn fence_flag(side: Side) -> u8 {
    if side == Side::Right { RIGHT_FENCE } else { LOWER_FENCE }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    columns: u32,
    flags: CellFlags,
    arrows: BTreeSet<Arrow>,
    /// Each checkpoint, with its index in the order that a path must pass them. On a board with
    /// pairs, their cells are the checkpoints.
    checkpoints: BTreeMap<Cell, u32>,
    pairs: Vec<Pair>,
    /// For each [`Fixture`], the cells that have one, with the bits of their [`Letters`].
    letters: [BTreeMap<Cell, u32>; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum CellFlags {
    Stored(Vec<u8>),
    Listed(BTreeMap<Cell, u8>),
}

impl Board {
    /// An open board.
    pub(super) fn new(rows: u32, columns: u32) -> Result<Board> {
        if rows == 0 || columns == 0 {
            return Err(bad_input!("a board of {rows} x {columns} has no cells"));
        }
        if rows.max(columns) > MAX_SIDE {
            return Err(too_large!("a board of {rows} x {columns} has a side over {MAX_SIDE}"));
        }
        let flags = match u64::from(rows) * u64::from(columns) {
            cells @ ..=MAX_STORED_CELLS => CellFlags::Stored(vec![0; cells as usize]),
            _ => CellFlags::Listed(BTreeMap::new()),
        };
        let (arrows, checkpoints, pairs, letters) = Default::default();
        Ok(Board { rows, columns, flags, arrows, checkpoints, pairs, letters })
    }

    /// Refuses a size that is too large to give cell by cell, before any memory is allocated for it.
    pub fn check_storable(rows: u64, columns: u64) -> Result<()> {
        if rows.saturating_mul(columns) > MAX_STORED_CELLS {
            return Err(too_large!(
                "a board of {rows} x {columns} is over the limit of {MAX_STORED_CELLS} cells"
            ));
        }
        Ok(())
    }

    /// Refuses a listed board, for jobs that need a value for every cell.
    pub(crate) fn check_stored(&self) -> Result<()> {
        Board::check_storable(self.rows.into(), self.columns.into())
    }

    /// The top left and the bottom right.
    pub(crate) fn corners(&self) -> [Cell; 2] {
        [Cell::new(0, 0), Cell::new(self.rows - 1, self.columns - 1)]
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn columns(&self) -> u32 {
        self.columns
    }

    pub fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.columns)
    }

    /// Whether the board is small enough to hold a value for each cell.
    pub fn is_stored(&self) -> bool {
        matches!(self.flags, CellFlags::Stored(_))
    }

    /// The cells that have any flag, or `None` if the board is stored.
    pub(super) fn listed(&self) -> Option<impl ExactSizeIterator<Item = Cell>> {
        if let CellFlags::Listed(flags) = &self.flags { Some(flags.keys().copied()) } else { None }
    }

    /// The cell's index in reading order. The board must be stored.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.columns as usize + cell.column as usize
    }

    /// The cell with this [`index`](Board::index).
    pub(crate) fn cell_at(&self, index: u32) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell `times` offsets away, if it is on the board.
    #[inline]
    pub fn shift(&self, cell: Cell, Offset(down, right): Offset, times: u32) -> Option<Cell> {
        let along = |at: u32, by: i32| u32::try_from(at as i64 + by as i64 * times as i64).ok();
        let cell = Cell::new(along(cell.row, down)?, along(cell.column, right)?);
        self.contains(cell).then_some(cell)
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.flags_on(cell) & WALL == 0
    }

    #[inline]
    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.flags_on(cell) & GOAL != 0
    }

    /// Whether a fence separates two cells that share a side.
    #[inline]
    pub fn is_fenced(&self, a: Cell, b: Cell) -> bool {
        let fence = if a.row == b.row { RIGHT_FENCE } else { LOWER_FENCE };
        self.flags_on(a.min(b)) & fence != 0
    }

    /// The walls, in reading order.
    pub fn walls(&self) -> Vec<Cell> {
        self.cells_with(WALL)
    }

    /// The fences, in reading order.
    pub fn fences(&self) -> Vec<Fence> {
        let sides = |cell: Cell| {
            let fenced = [(RIGHT_FENCE, Side::Right), (LOWER_FENCE, Side::Down)].into_iter();
            let fenced = fenced.filter(move |(flag, _)| self.flags_on(cell) & flag != 0);
            fenced.map(move |(_, side)| Fence(cell.row, cell.column, side))
        };
        self.cells_with(RIGHT_FENCE | LOWER_FENCE).into_iter().flat_map(sides).collect()
    }

    /// The arrows, in reading order.
    pub fn arrows(&self) -> Vec<Arrow> {
        self.arrows.iter().copied().collect()
    }

    /// The cells to visit, in reading order.
    pub fn visits(&self) -> Vec<Cell> {
        self.cells_with(VISIT)
    }

    /// The checkpoints that the puzzle lists, in order.
    pub fn checkpoints(&self) -> Vec<Cell> {
        if self.has_pairs() {
            return Vec::new();
        }
        let mut cells = vec![Cell::default(); self.checkpoints.len()];
        self.checkpoints.iter().for_each(|(&cell, &place)| cells[place as usize] = cell);
        cells
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    #[inline]
    pub fn has_pairs(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// If the cell is in a pair, that pair's index, and 0 for its first cell or 1 for its second.
    pub fn pair_end(&self, cell: Cell) -> Option<(usize, usize)> {
        let place = self.checkpoint_place(cell).filter(|_| self.has_pairs())? as usize;
        Some((place / 2, place % 2))
    }

    /// The *stops*, which are the visits, the checkpoints and the cells of pairs, in reading order.
    pub(crate) fn stops(&self) -> Vec<Cell> {
        self.cells_with(VISIT | CHECKPOINT)
    }

    #[inline]
    pub(crate) fn is_stop(&self, cell: Cell) -> bool {
        self.flags_on(cell) & (VISIT | CHECKPOINT) != 0
    }

    pub(super) fn checkpoint_count(&self) -> u32 {
        self.checkpoints.len() as u32
    }

    /// The cell's place among the checkpoints, from 0, if it is one.
    pub(crate) fn checkpoint_place(&self, cell: Cell) -> Option<u32> {
        self.checkpoints.get(&cell).copied()
    }

    /// The keys, the doors or the portals, in reading order.
    pub fn lettered(&self, fixture: Fixture) -> Vec<Lettered> {
        let mut all = Vec::new();
        for (cell, &letters) in &self.letters[fixture as usize] {
            all.extend(Letters(letters).iter().map(|it| Lettered(cell.row, cell.column, it)));
        }
        all
    }

    pub fn has(&self, fixture: Fixture) -> bool {
        !self.letters[fixture as usize].is_empty()
    }

    #[inline]
    pub fn has_portals(&self) -> bool {
        self.has(Fixture::Portal)
    }

    /// Whether the cell has a key, a door or a portal.
    #[inline]
    pub fn has_letter(&self, cell: Cell) -> bool {
        self.flags_on(cell) & LETTER != 0
    }

    pub fn letters_on(&self, fixture: Fixture, cell: Cell) -> Letters {
        Letters(self.letters[fixture as usize].get(&cell).copied().unwrap_or(0))
    }

    /// Whether two cells are portals of the same letter.
    pub fn are_linked(&self, a: Cell, b: Cell) -> bool {
        a != b && self.letters_on(Fixture::Portal, a).meets(self.letters_on(Fixture::Portal, b))
    }

    /// The open portals that `from` leads to if it is an open portal, in reading order.
    pub(super) fn portal_exits(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let own = self.letters_on(Fixture::Portal, from);
        let all = (self.is_open(from) && !own.is_empty())
            .then(|| &self.letters[Fixture::Portal as usize]);
        let linked = all.into_iter().flatten().filter(move |it| own.meets(Letters(*it.1)));
        linked.map(|it| *it.0).filter(move |&to| to != from && self.is_open(to))
    }

    #[inline]
    pub(crate) fn has_arrow(&self, cell: Cell) -> bool {
        self.flags_on(cell) & ARROW != 0
    }

    /// Whether the arrows on `from`, if it has any, allow a move from it to `to`.
    pub(super) fn arrows_allow(&self, from: Cell, to: Cell) -> bool {
        let arrow = Arrow(from.row, from.column, Heading::of(from.offset_to(to)));
        !self.has_arrow(from) || self.arrows.contains(&arrow)
    }

    /// The cells that are not walls, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_open(cell))
    }

    /// The number of open cells. The board need not be stored.
    pub fn open_area(&self) -> u64 {
        self.area() - self.walls().len() as u64
    }

    pub(super) fn add_wall(&mut self, cell: Cell) -> Result<()> {
        self.flag("wall", cell, WALL)
    }

    /// Adds a wall or a fence to a stored board, or removes the one that is there.
    pub(super) fn flip(&mut self, obstacle: Obstacle) {
        let (cell, flag) = match obstacle {
            Obstacle::Wall(cell) => (cell, WALL),
            Obstacle::Fence(Fence(row, column, side)) => (Cell { row, column }, fence_flag(side)),
        };
        let index = self.index(cell);
        if let CellFlags::Stored(flags) = &mut self.flags {
            flags[index] ^= flag;
        }
    }

    pub(super) fn add_goal(&mut self, cell: Cell) -> Result<()> {
        self.flag("goal", cell, GOAL)
    }

    pub(super) fn add_fence(&mut self, Fence(row, column, side): Fence) -> Result<()> {
        self.flag("fence", Cell { row, column }, fence_flag(side))
    }

    pub(super) fn add_arrow(&mut self, arrow: Arrow) -> Result<()> {
        self.arrows.insert(arrow);
        self.flag("arrow", Cell::new(arrow.0, arrow.1), ARROW).map_err(|error| error.at("arrows"))
    }

    pub(super) fn add_visit(&mut self, cell: Cell) -> Result<()> {
        self.flag("cell", cell, VISIT).map_err(|error| error.at("visits"))
    }

    pub(super) fn add_checkpoint(&mut self, cell: Cell) -> Result<()> {
        self.add_in_order(cell).map_err(|error| error.at("checkpoints"))
    }

    pub(super) fn add_pair(&mut self, pair: Pair) -> Result<()> {
        self.pairs.push(pair);
        pair.iter().try_for_each(|&cell| self.add_in_order(cell)).map_err(|error| error.at("pairs"))
    }

    fn add_in_order(&mut self, cell: Cell) -> Result<()> {
        if self.checkpoints.insert(cell, self.checkpoints.len() as u32).is_some() {
            return Err(bad_input!("{cell} is given twice"));
        }
        self.flag("cell", cell, CHECKPOINT)
    }

    pub(super) fn add_lettered(&mut self, fixture: Fixture, it: Lettered) -> Result<()> {
        let all = &mut self.letters[fixture as usize];
        let letters = Letters(all.get(&it.cell()).copied().unwrap_or(0)).with(it.2.into());
        all.insert(it.cell(), letters.0);
        if fixture == Fixture::Portal && all.len() > MOST_PORTALS {
            return Err(too_large!("portals: a board may have at most {MOST_PORTALS}"));
        }
        self.flag("cell", it.cell(), LETTER).map_err(|error| error.at(fixture.plural()))
    }

    pub(crate) fn check_inside(&self, what: &str, cell: Cell) -> Result<()> {
        if self.contains(cell) {
            return Ok(());
        }
        let Board { rows, columns, .. } = self;
        Err(bad_input!(
            "the {what} at {cell} is outside the {rows} x {columns} board \
             (cells are [row, column], counted from 0)"
        ))
    }

    fn flag(&mut self, what: &str, cell: Cell, flag: u8) -> Result<()> {
        self.check_inside(what, cell)?;
        match &mut self.flags {
            CellFlags::Stored(flags) => {
                flags[(cell.row * self.columns + cell.column) as usize] |= flag
            }
            CellFlags::Listed(flags) => *flags.entry(cell).or_default() |= flag,
        }
        Ok(())
    }

    #[inline(always)]
    fn flags_on(&self, cell: Cell) -> u8 {
        match &self.flags {
            CellFlags::Stored(flags) => flags[self.index(cell)],
            CellFlags::Listed(flags) => flags.get(&cell).copied().unwrap_or(0),
        }
    }

    fn cells_with(&self, flag: u8) -> Vec<Cell> {
        match &self.flags {
            CellFlags::Stored(flags) => {
                let flagged = (0..).zip(flags).filter(|&(_, flags)| flags & flag != 0);
                flagged.map(|(index, _)| self.cell_at(index)).collect()
            }
            CellFlags::Listed(flags) => flags
                .iter()
                .filter(|&(_, flags)| flags & flag != 0)
                .map(|(&cell, _)| cell)
                .collect(),
        }
    }
}
