//! Lays a block out as a rectangle of *tiles*, for the flat table to sweep row by row.
//!
//! The table's size depends on the width and on where the entrance and exit are. So every rotation
//! and reflection of the block is offered, and the caller picks the cheapest.

use super::words::MAX_WIDTH;
use crate::engine::graph::{Block, ROOT, Vertex};

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub is_open: bool,
    /// Whether the tile is open, and dark on a chessboard.
    pub is_dark: bool,
    /// Whether the tile is the block's entrance or exit.
    pub is_anchor: bool,
    /// Whether a path may leave the tile out.
    pub may_skip: bool,
    pub links_right: bool,
    pub links_down: bool,
}

pub struct TileGrid {
    pub width: usize,
    /// The tiles in reading order. Every row is complete, with closed tiles where the block has no
    /// cell.
    pub tiles: Vec<Tile>,
    /// The graph's vertex for each tile. A closed tile has the root.
    pub vertices: Vec<Vertex>,
    /// For each tile, and for one past the last, the number of dark tiles from there on.
    dark_from: Vec<u32>,
    /// The anchors' tiles, in order.
    pub anchors: Vec<usize>,
    pub last_open: usize,
    /// The last tile that every path must land on.
    last_required: usize,
}

impl TileGrid {
    /// Those of the block's eight rotations and reflections that are narrow enough. There are none
    /// unless every node is a cell, and every link is two-way and joins cells that share a side.
    pub fn all_of(block: &Block) -> impl Iterator<Item = TileGrid> {
        let is_plain = block.terminals <= 2 && block.links.iter().all(|link| !link.is_one_way);
        let is_flat = is_plain && block.is_planar() && block.cells.iter().all(Option::is_some);
        let along = |axis: usize| {
            block.cells.iter().flatten().map(move |&cell| <[u32; 2]>::from(cell)[axis] as usize)
        };
        let bounds = [0, 1]
            .map(|axis| [along(axis).min(), along(axis).max()].map(Option::unwrap_or_default));
        let side = move |axis: usize| bounds[axis][1] - bounds[axis][0] + 1;

        // Rows along the longer side are worth trying only if the two sides are nearly equal.
        let is_narrow = move |&(down, across): &(usize, usize)| {
            is_flat && side(across) <= MAX_WIDTH.min(side(down) + 3)
        };
        [(0, 1), (1, 0)].into_iter().filter(is_narrow).flat_map(move |(down, across)| {
            [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().map(move |mirrors| {
                let measure = |axis: usize| {
                    along(axis).map(move |at| at.abs_diff(bounds[axis][mirrors[axis]]))
                };
                let rows_and_columns = measure(down).zip(measure(across));
                let places = rows_and_columns.map(|(row, column)| row * side(across) + column);
                TileGrid::new(block, side(down), side(across), &Vec::from_iter(places))
            })
        })
    }

    /// `places` gives the index of each node's tile.
    fn new(block: &Block, height: usize, width: usize, places: &[usize]) -> TileGrid {
        let mut tiles = vec![Tile::default(); height * width];
        for (node, &place) in (0..).zip(places) {
            tiles[place] = Tile {
                is_open: true,
                is_dark: (place / width + place % width) % 2 == 1,
                is_anchor: node < block.terminals,
                may_skip: !block.is_required[node as usize],
                ..Tile::default()
            };
        }
        let mut vertices = vec![ROOT; tiles.len()];
        for link in &block.links {
            let [a, b] = link.nodes.map(|node| places[node as usize]);
            [vertices[a], vertices[b]] = link.vertices;
            let tile = &mut tiles[a.min(b)];
            tile.links_right |= a / width == b / width;
            tile.links_down |= a / width != b / width;
        }
        let last_open = places.iter().copied().max().unwrap_or(0);
        let last_required = tiles.iter().rposition(|it| it.is_open && !it.may_skip).unwrap_or(0);
        let mut dark_from = vec![0; tiles.len() + 1];
        for (at, tile) in tiles.iter().enumerate().rev() {
            dark_from[at] = dark_from[at + 1] + u32::from(tile.is_dark);
        }
        let anchors = Vec::from_iter((0..tiles.len()).filter(|&at| tiles[at].is_anchor));
        TileGrid { width, tiles, vertices, dark_from, anchors, last_open, last_required }
    }

    pub fn is_loop(&self) -> bool {
        self.anchors.is_empty()
    }

    pub fn dark_from(&self, tile: usize) -> usize {
        self.dark_from[tile] as usize
    }

    pub fn dark_anchors(&self) -> usize {
        self.anchors.iter().filter(|&&at| self.tiles[at].is_dark).count()
    }

    /// The fewest dark tiles that a path lands on before a tile, and from that tile on. It crosses
    /// every row between the anchors, and so lands on a dark tile in each pair of those rows.
    pub fn fewest_dark_around(&self, tile: usize) -> [usize; 2] {
        let [first, last] = self.anchors[..] else { return [0; 2] };
        let (top, bottom) = (first / self.width, last / self.width + 1);
        let above = (tile / self.width).clamp(top, bottom) - top;
        let below = bottom - tile.div_ceil(self.width).clamp(top, bottom);
        [above / 2, below / 2]
    }

    /// Whether a path may be complete at this tile, and leave out all the later ones.
    pub fn may_finish_on(&self, tile: usize) -> bool {
        tile >= self.last_required
    }

    /// Whether fragments can cross the frontier on both sides of a tile when the sweep reaches it.
    pub fn can_be_enclosed(&self, at: usize) -> bool {
        let row_start = at - at % self.width;
        let any_down = |tiles: &[Tile]| tiles.iter().any(|tile| tile.links_down);
        at >= self.width
            && any_down(&self.tiles[row_start..at])
            && any_down(&self.tiles[at + 1 - self.width..row_start])
    }
}
