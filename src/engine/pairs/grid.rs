//! A board with pairs as rows of bits, turned so that the search can begin from any of its four sides.

use crate::puzzle::{Cell, Maze, Offset, Stride};

/// A set of cells in a row is one `u64`.
pub const MOST_COLUMNS: usize = 64;
/// A byte names a column below this value, and a pair from it onwards.
pub const FIRST_PAIR: u8 = MOST_COLUMNS as u8 + 1;

pub struct Grid {
    /// The rows of the board, and one more that has no cells.
    pub rows: Vec<GridRow>,
    pub columns: u8,
    is_upside_down: bool,
    is_transposed: bool,
}

/// Sets of the cells in a row, with a bit for each column.
#[derive(Clone)]
pub struct GridRow {
    pub open: u64,
    /// The cells of the pairs.
    pub ends: u64,
    /// The cells that can link to the right, and down.
    pub rights: u64,
    pub downs: u64,
    /// The top left cells of the 2x2 squares that have all four links.
    pub squares: u64,
    /// Where a taut path can have a top left corner, and a top right corner.
    pub left_corners: u64,
    pub right_corners: u64,
    /// Each cell's pair, or else its own column.
    pub marks: [u8; MOST_COLUMNS],
}

impl Grid {
    /// The board as seen from each side that is short enough. There are none unless the maze has
    /// pairs on open cells, and its moves are plain steps in four directions.
    pub fn all(maze: &Maze) -> Vec<Grid> {
        let (board, offsets) = (&maze.board, maze.rules.moves.offsets());
        let has_plain_steps = maze.rules.stride == Stride::Step
            && offsets.iter().all(|by| by.is_side_step())
            && Offset::SIDES.iter().all(|by| offsets.contains(by))
            && !maze.has_one_way_cells()
            && !board.has_portals();
        let suits = has_plain_steps
            && board.is_stored()
            && (1..=usize::from(u8::MAX - FIRST_PAIR)).contains(&board.pairs().len())
            && board.pairs().as_flattened().iter().all(|&cell| board.is_open(cell));
        let sides = (0..4).filter(|_| suits);
        sides.filter_map(|side| Grid::new(maze, side % 2 == 1, side >= 2)).collect()
    }

    fn new(maze: &Maze, is_upside_down: bool, is_transposed: bool) -> Option<Grid> {
        let (board, (rows, columns)) = (&maze.board, maze.size());
        let (height, width) = if is_transposed { (columns, rows) } else { (rows, columns) };
        let columns = (width as usize <= MOST_COLUMNS).then_some(width as u8)?;
        let blank = GridRow {
            open: 0,
            ends: 0,
            rights: 0,
            downs: 0,
            squares: 0,
            left_corners: 0,
            right_corners: 0,
            marks: std::array::from_fn(|column| column as u8),
        };
        let rows = vec![blank; height as usize + 1];
        let mut grid = Grid { rows, columns, is_upside_down, is_transposed };
        for index in (0..height).rev() {
            let (mut row, below) =
                (grid.rows[index as usize].clone(), &grid.rows[index as usize + 1]);
            for column in (0..width).filter(|&it| board.is_open(grid.cell(index, it))) {
                let cell = grid.cell(index, column);
                let links_to = |to: Cell| maze.step(cell, cell.offset_to(to)).is_some();
                let bit = |is_so: bool| u64::from(is_so) << column;
                row.open |= bit(true);
                row.rights |= bit(column + 1 < width && links_to(grid.cell(index, column + 1)));
                row.downs |= bit(index + 1 < height && links_to(grid.cell(index + 1, column)));
                if let Some((pair, _)) = board.pair_end(cell) {
                    row.ends |= bit(true);
                    row.marks[column as usize] = FIRST_PAIR + pair as u8;
                }
            }
            row.squares = row.rights & row.downs & row.downs >> 1 & below.rights;
            // A corner is held up by a wall or fence, by an end, or by another such corner.
            let (left, right) = (below.ends | below.left_corners, below.ends | below.right_corners);
            row.left_corners = row.rights & row.downs & (!row.squares | left >> 1);
            row.right_corners = (row.rights & (!row.squares | right)) << 1 & row.downs;
            grid.rows[index as usize] = row;
        }
        Some(grid)
    }

    /// The number of rows on the board.
    pub fn height(&self) -> u32 {
        self.rows.len() as u32 - 1
    }

    /// The number of open cells.
    pub fn area(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.open.count_ones())).sum()
    }

    /// The cell of the board that is in this place.
    pub fn cell(&self, row: u32, column: u32) -> Cell {
        let row = if self.is_upside_down { self.height() - 1 - row } else { row };
        if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }
}
