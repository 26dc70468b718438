//! The number of ways to reach each row of a layer, and how a step passes those numbers on.

use super::counts::{Counts, RowTransfer};
use super::graded::{Direction, Graded, Grading, Stretch, Term};
use super::layers::{FINISHED, IMPOSSIBLE, Layer};
use super::reduce::{Core, Edge};
use crate::engine::refusal::Result;
use crate::engine::{Budget, is_full};
use crate::puzzle::Length;
use num_bigint::BigUint;

const PURPOSE: &str = "the table of counts";

/// One number for each row or, if moves or lengths matter, several (see `graded.rs`).
pub enum Ways {
    Plain(Counts),
    Graded(Graded),
}

impl Ways {
    /// A table of `rows` rows, with one way to be in row `row`.
    pub fn seed(grading: Option<Grading>, rows: usize, row: u32) -> Result<Ways> {
        if let Some(grading) = grading {
            return Graded::seed(grading, rows, row).map(Ways::Graded);
        }
        let mut counts = Counts::new(rows, 1)?;
        counts.add(row, &[1]);
        Ok(Ways::Plain(counts))
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Ways::Plain(counts) => counts.bytes(),
            Ways::Graded(graded) => graded.bytes(),
        }
    }

    /// The ways on the other side of a step. `to_come` is the most moves that the steps beyond it can
    /// add.
    pub fn pass(
        &self,
        layer: &Layer,
        direction: Direction,
        core: &Core,
        edge: &Edge,
        to_come: u32,
        budget: Budget,
    ) -> Result<Ways> {
        let weight = &core.ways[edge.part];
        let mut next = match self {
            Ways::Graded(graded) => {
                Ways::Graded(graded.pass(layer, direction, edge, to_come, budget)?)
            }
            Ways::Plain(counts) if is_full() && direction == Direction::Backward => {
                Ways::Plain(pass_back(counts, layer, weight, budget)?)
            }
            Ways::Plain(counts) => Ways::Plain(pass_on(counts, layer, weight, budget)?),
        };
        let (Ways::Plain(counts) | Ways::Graded(Graded { counts, .. })) = &mut next;
        counts.shorten(core.modulus)?;
        Ok(next)
    }

    /// A new table of `rows` rows, each the sum of the rows of `tables` that `transfers` sends to it.
    /// The tables must be all plain or all graded.
    pub fn gathered(
        tables: &[Ways],
        transfers: impl Iterator<Item = RowTransfer> + Clone,
        rows: usize,
        bits: u64,
        budget: Budget,
    ) -> Result<Ways> {
        let graded =
            tables.iter().map(|it| if let Ways::Graded(it) = it { Some(it) } else { None });
        if let Some(tables) = graded.collect::<Option<Vec<_>>>() {
            return Graded::gathered(&tables, transfers, rows, bits, budget).map(Ways::Graded);
        }
        budget.spend(Counts::bytes_for(rows, bits), PURPOSE)?;
        let mut counts = Counts::new(rows, bits)?;
        transfers.for_each(|RowTransfer { table, from, to }| {
            counts.add(to, tables[table].counts().row(from))
        });
        Ok(Ways::Plain(counts))
    }

    /// The bits needed for a sum of one number from each of these tables.
    pub fn bits_for_sums(tables: &[Ways]) -> u64 {
        let most = tables.iter().map(|table| table.counts().bits()).max().unwrap_or(0);
        most + u64::from(tables.len().ilog2()) + 1
    }

    /// The ways that are complete paths.
    pub fn finished(&self) -> Vec<Term> {
        match self {
            Ways::Plain(counts) => {
                let count = counts.number(FINISHED);
                vec![Term { moves: 0, length: Length::default(), count }]
            }
            Ways::Graded(graded) => graded.terms(FINISHED),
        }
    }

    /// Under a ranking, twice the best length of the ways in a row.
    pub fn best_length(&self, row: u32) -> Option<Length> {
        if let Ways::Graded(graded) = self { graded.best_length(row) } else { None }
    }

    /// Of the ways to finish from a row, those that make a path that counts, after the stretch
    /// `so_far`. Under a ranking, `best` is twice the length of such a path.
    pub fn completions(&self, row: u32, so_far: Stretch, best: Option<Length>) -> BigUint {
        match self {
            Ways::Plain(counts) => counts.number(row),
            Ways::Graded(graded) => {
                graded.completions(row, so_far, best).map(|it| graded.counts.number(it)).sum()
            }
        }
    }

    /// The paths that count, among those that reach a row of this table, take the stretch `gain`,
    /// and finish from a row of `after`. `rows` lists those pairs of rows.
    #[inline(never)]
    pub fn joined_to(
        &self,
        after: &Ways,
        rows: impl Iterator<Item = (u32, u32)> + Clone,
        gain: Stretch,
        best: Option<Length>,
    ) -> Result<BigUint> {
        // There are fewer than 2^32 terms in each table.
        let mut sum = Counts::new(1, self.counts().bits() + after.counts().bits() + 64)?;
        if let (Ways::Graded(before), Ways::Graded(after)) = (self, after) {
            return before.joined_to(after, rows, gain, best, sum);
        }
        rows.for_each(|(row, child)| {
            sum.add_product(0, self.counts().row(row), after.counts().row(child))
        });
        Ok(sum.number(0))
    }

    #[inline(always)]
    fn counts(&self) -> &Counts {
        let (Ways::Plain(counts) | Ways::Graded(Graded { counts, .. })) = self;
        counts
    }
}

/// The ways to reach each row of the next layer. Taking the edge multiplies them by its `weight`.
#[inline(never)]
fn pass_on(ways: &Counts, layer: &Layer, weight: &BigUint, budget: Budget) -> Result<Counts> {
    let bits = ways.bits() + weight.bits() + u64::from(layer.children.len().ilog2()) + 1;
    budget.spend(ways.bytes() + Counts::bytes_for(layer.next_rows, bits), PURPOSE)?;
    let (mut next, weight) = (Counts::new(layer.next_rows, bits)?, weight.to_u64_digits());
    for (row, &[skipped, taken]) in (0..).zip(&layer.children) {
        if skipped != IMPOSSIBLE {
            next.add(skipped, ways.row(row));
        }
        if taken != IMPOSSIBLE {
            next.add_product(taken, ways.row(row), &weight);
        }
    }
    Ok(next)
}

/// The ways to finish from each row before a step, from those `after` it.
#[inline(never)]
fn pass_back(after: &Counts, layer: &Layer, weight: &BigUint, budget: Budget) -> Result<Counts> {
    let (rows, bits) = (layer.children.len(), after.bits() + weight.bits());
    budget.spend(Counts::bytes_for(rows, bits), PURPOSE)?;
    let (mut before, weight) = (Counts::new(rows, bits)?, weight.to_u64_digits());
    for (row, &[skipped, taken]) in (0..).zip(&layer.children) {
        before.add(row, after.row(skipped));
        before.add_product(row, after.row(taken), &weight);
    }
    Ok(before)
}
