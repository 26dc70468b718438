//! Counts the paths of each number of moves with the flat table.
//!
//! On a chessboard a path alternates between light and dark tiles. So its number of moves follows
//! from the number of dark tiles that it leaves out, and that is cheap to keep track of: only the
//! ways that leave out a dark tile change their number. This file plans which of those numbers
//! matter in each row, and `polynomials.rs` does the counting.

use super::bound;
use super::matrix::TransferMatrix;
use super::phase::Phase;
use super::polynomials::{LANES, Polynomials, Window};
use super::residues::{Moduli, Residues, Vector};
use crate::engine::frontier::Term;
use crate::engine::graph::Block;
use crate::engine::refusal::Result;
use crate::engine::{Budget, is_full};
use crate::puzzle::Length;
use num_bigint::BigUint;
use num_traits::Zero;
use std::ops::Range;

/// The time for one vector to pass one step, on the same scale as the other predictions.
const NANOSECONDS_PER_VECTOR: f64 = 0.6;
const BITS_PER_PRIME: f64 = 30.99;
/// The weights that are tried for the bound on the counts. Larger ones suit shorter paths.
const WEIGHT_BITS: [u32; 3] = [0, 2, 3];

pub struct GradedTable {
    pub matrix: TransferMatrix,
    /// The numbers of dark tiles that a path with an allowed number of moves can leave out.
    left_out: Range<usize>,
    /// For each stage, its window, its slots, and its tiles.
    stages: Vec<(Window, u64, usize)>,
}

impl GradedTable {
    /// Plans to count the paths of `least` to `most` moves. Returns `None` if the block does not
    /// suit the flat table.
    pub fn plan(block: &Block, [least, most]: [u32; 2], budget: Budget) -> Option<GradedTable> {
        let matrix = TransferMatrix::plan(block.without_root().as_ref().unwrap_or(block), budget)?;
        let (grid, dark) = (&matrix.grid, matrix.grid.dark_from(0));
        let ends = grid.dark_anchors();
        let most_dark = ((most as usize).saturating_add(ends) / 2).min(dark);
        let least_dark =
            if least == 0 { 0 } else { (least as usize).saturating_add(ends).div_ceil(2) };
        let left_out = dark - most_dark..(dark + 1).saturating_sub(least_dark);

        let mut lowest = 0;
        let stage = |(phase, tiles): (usize, Range<usize>)| {
            let (ahead, after) = (grid.dark_from(tiles.start), grid.dark_from(tiles.end));
            let [landed, to_land] = grid.fewest_dark_around(tiles.start);
            lowest = (left_out.start + to_land).saturating_sub(ahead).max(lowest);
            let powers = lowest..left_out.end.min((dark - ahead + 1).saturating_sub(landed));
            let size = (powers.len() + ahead - after).div_ceil(LANES).max(1);
            (Window { powers, size }, matrix.phases[phase].slots(), tiles.len())
        };
        let stages = Phase::rows_of(&matrix.phases).map(stage).collect();
        Some(GradedTable { matrix, left_out, stages })
    }

    /// The predicted time of a count, on one thread.
    pub fn nanoseconds(&self) -> f64 {
        let work = |(window, slots, tiles): &(Window, u64, usize)| {
            (window.size * (tiles + 1)) as f64 * *slots as f64
        };
        // A path has at most three choices at each move, and seldom has more than two.
        let moves = self.moves(self.left_out.start);
        let passes = (self.matrix.rough_bits.min(1.3 * moves as f64) / BITS_PER_PRIME).ceil();
        let sweeping = self.stages.iter().map(work).sum::<f64>() * NANOSECONDS_PER_VECTOR;
        self.matrix.nanoseconds_to_compile() + passes.max(1.0) * sweeping
    }

    /// The memory for one pass.
    pub fn least_bytes(&self) -> u64 {
        let carried = self.matrix.carried() * (self.largest_slot() + 1);
        (self.most_vectors() + carried) * size_of::<Vector>() as u64 + self.matrix.program_bytes()
    }

    /// The allowed numbers of moves, each with its number of paths.
    pub fn terms(&self, budget: Budget) -> Result<Vec<Term>> {
        assert!(is_full());
        let most = (self.bits() / BITS_PER_PRIME).ceil().max(1.0) as usize;
        let compiled = self.matrix.compile_for(self.largest_slot() as usize);
        let windows = Vec::from_iter(self.stages.iter().map(|stage| stage.0.clone()));
        let threads = (budget.room() / self.least_bytes()).clamp(1, budget.threads as u64) as usize;
        let primes = Moduli::primes_up_to(Vector::LARGEST_MODULUS, most);
        let run = |passes: Range<usize>, budget: Budget| {
            let all = Vec::from_iter(passes);
            let shares =
                budget.in_parallel(all.chunks(all.len().div_ceil(threads)), |share, budget| {
                    let mut table = Polynomials::new(&compiled, self.most_vectors() as usize)?;
                    let pass = |(done, &pass)| {
                        table.count(primes.of_pass(pass), &windows, budget.part(done, share.len()))
                    };
                    share.iter().enumerate().map(pass).collect::<Result<Vec<_>>>()
                });
            shares.map(|shares| shares.concat())
        };
        // The bound is generous. If the counts of every length add up to the plain count, none of them
        // was too large for the primes so far, and the last pass is not needed.
        let is_whole = self.left_out == (0..self.matrix.grid.dark_from(0) + 1);
        let first = if is_whole && most > 2 && (most - 1).is_multiple_of(threads) {
            most - 1
        } else {
            most
        };
        let mut residues = run(0..first, budget)?;
        let terms = self.terms_from(&residues);
        let rest = budget.stage(1.0, 0.0);
        if first == most
            || terms.iter().map(|it| &it.count).sum::<BigUint>() == self.matrix.count(rest)?
        {
            return Ok(terms);
        }
        residues.extend(run(first..most, rest)?);
        Ok(self.terms_from(&residues))
    }

    /// The counts that have these residues, given for each pass and each number of tiles left out.
    fn terms_from(&self, residues: &[Vec<u32>]) -> Vec<Term> {
        let moduli = Moduli::primes_up_to(Vector::LARGEST_MODULUS, residues.len());
        let term = |power: usize| {
            let count = moduli.number(residues.iter().map(|it| it[power]));
            Term { moves: self.moves(power), length: Length::default(), count }
        };
        self.left_out.clone().map(term).filter(|term| !term.count.is_zero()).collect()
    }

    /// The moves of a path that leaves out this many dark tiles. Each move has one dark end, and
    /// each dark tile of a path has two moves, unless it is an anchor.
    fn moves(&self, left_out: usize) -> u32 {
        let grid = &self.matrix.grid;
        (2 * (grid.dark_from(0) - left_out)).saturating_sub(grid.dark_anchors()) as u32
    }

    /// An upper bound on the bits in each count (Chernoff's). Every path that is counted leaves out
    /// at least `left_out.start` dark tiles, so weighing those raises the total by a known factor.
    fn bits(&self) -> f64 {
        let bound = |&bits: &u32| {
            let weighted = bound::bits(&self.matrix.grid, f64::from(1 << bits));
            weighted - f64::from(bits) * self.left_out.start as f64
        };
        let tried = if self.left_out.start == 0 { &WEIGHT_BITS[..1] } else { &WEIGHT_BITS };
        tried.iter().map(bound).fold(self.matrix.rough_bits, f64::min)
    }

    fn largest_slot(&self) -> u64 {
        self.stages.iter().map(|stage| stage.0.size as u64).max().unwrap_or(1)
    }

    fn most_vectors(&self) -> u64 {
        self.matrix.slots() * self.largest_slot()
    }
}
