//! A quick upper bound on the count, which says how many primes are needed to recover it exactly.
//!
//! It counts, in floats, the sets of edges that give each anchor one edge and every other tile two
//! or none. Such a set is a path together with any number of separate loops. Since loops are
//! allowed, a state needs only a bit for each column, and not matched brackets. On an open board
//! the bound has about 8% more bits than the count.

use super::tiles::{Tile, TileGrid};

/// Added to every scaled number, so that none is lost by underflow.
const TINY: f64 = 1e-200;
/// A margin in bits. A float operation has a relative error of at most 2^-53, and no number here
/// depends on a chain of 2^30 operations, so this covers all rounding.
const ROUNDING: f64 = 1e-3;

/// A number `b` such that the count is below 2^`b`, even if each path is counted `weight` times
/// over for each dark tile that it leaves out. The weight must be at least 1.
pub fn bits(grid: &TileGrid, weight: f64) -> f64 {
    // Both tables are indexed by the set of columns where an edge crosses the frontier. `entered`
    // counts the ways in which the next tile has an edge from its left, and `alone` those in which
    // it has not.
    let [mut alone, mut entered] = [0; 2].map(|_| vec![0.0; 1 << grid.width]);
    alone[0] = 1.0;
    let mut bits = ROUNDING;
    for row in grid.tiles.chunks(grid.width) {
        for (column, &tile) in row.iter().enumerate().filter(|(_, tile)| tile.is_open) {
            let skip = f64::from(tile.may_skip) * if tile.is_dark { weight } else { 1.0 };
            step(&mut alone, &mut entered, 1 << column, tile, skip);
        }
        // Scaling by a power of two is exact, and the same on every machine.
        let exponent = (alone.iter().sum::<f64>() + TINY).to_bits() >> 52;
        let scale = f64::from_bits((2046 - exponent) << 52);
        alone.iter_mut().for_each(|ways| *ways = *ways * scale + TINY);
        bits += exponent as f64 - 1023.0;
    }
    // Between two powers of two, the logarithm lies less than 0.09 above the straight line.
    let logarithm = alone[0].to_bits() as f64 / (1_u64 << 52) as f64 - 1023.0 + 0.09;
    bits + logarithm
}

// Browsers optimise a wasm function only between calls, so this stays out of its caller.
#[inline(never)]
fn step(alone: &mut [f64], entered: &mut [f64], bit: usize, tile: Tile, skip: f64) {
    let [right, down] = [tile.links_right, tile.links_down].map(f64::from);
    for (alone, entered) in alone.chunks_exact_mut(2 * bit).zip(entered.chunks_exact_mut(2 * bit)) {
        let ((alone, above), (left, both)) = (alone.split_at_mut(bit), entered.split_at_mut(bit));
        for (((alone, above), left), both) in alone.iter_mut().zip(above).zip(left).zip(both) {
            // The ways in which the tile has 0, 1 and 2 edges so far. An anchor has one extra, from
            // outside.
            let [none, one, two] = match tile.is_anchor {
                true => [0.0, *alone, *above + *left],
                false => [*alone, *above + *left, *both],
            };
            (*alone, *above) = (none * skip + two, one * down);
            (*left, *both) = (one * right, none * right * down);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Budget;
    use crate::engine::graph::{Blocks, Graph};
    use crate::puzzle::{Maze, Puzzle};

    fn bits_of(puzzle: &str) -> f64 {
        let maze = Maze::new(&serde_json::from_str::<Puzzle>(puzzle).unwrap()).unwrap();
        let graph = Graph::new(&maze, Budget::default()).unwrap();
        bits(&TileGrid::all_of(&Blocks::new(&graph).unwrap().apart()[0]).next().unwrap(), 1.0)
    }

    #[test]
    fn it_is_just_above_the_paths_with_their_loops() {
        // A 3x3 board has 12 paths, and two of them, along the border, have room for a loop beside
        // them.
        let small = bits_of(r#"{ "size": [3, 3] }"#) - 14_f64.log2();
        // No loop fits beside a path along a ladder, and 2^2999 is far past what a float holds.
        let long = bits_of(r#"{ "size": [2, 3000] }"#) - 2999.0;
        assert!([small, long].iter().all(|spare| (0.0..0.1).contains(spare)), "{small} {long}");
    }
}
