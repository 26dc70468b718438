//! The number of ways to reach each row of a layer, and how a step passes those numbers on.

use super::counts::{Counts, RowTransfer};
use super::graded::{Direction, Graded, Grading, Term};
use super::layers::{FINISHED, FIRST_STATE, IMPOSSIBLE, Layer};
use super::reduce::Core;
use crate::engine::Budget;
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use num_bigint::BigUint;

const PURPOSE: &str = "the table of counts";

/// One number for each row or, if moves or lengths matter, several (see `graded.rs`).
pub enum Ways {
    Plain(Counts),
    Graded(Graded),
}

impl Ways {
    /// The table before the first step, with one way to be in the first state.
    pub fn seed(grading: Option<Grading>) -> Result<Ways> {
        let rows = FIRST_STATE as usize + 1;
        match grading {
            Some(grading) => Graded::seed(grading, rows, FIRST_STATE).map(Ways::Graded),
            None => first_counts(rows, &[FIRST_STATE]).map(Ways::Plain),
        }
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Ways::Plain(counts) => counts.bytes(),
            Ways::Graded(graded) => graded.bytes(),
        }
    }

    /// The ways in the next layer. `to_come` is the most moves that later edges can add.
    pub fn pass(
        &self,
        layer: &Layer,
        core: &Core,
        edge: usize,
        to_come: u32,
        budget: Budget,
    ) -> Result<Ways> {
        let mut next = match self {
            Ways::Plain(counts) => Ways::Plain(pass_on(counts, layer, core.weight(edge), budget)?),
            Ways::Graded(graded) => {
                let edge = &core.edges[edge];
                Ways::Graded(graded.pass(layer, Direction::Forward, edge, to_come, budget)?)
            }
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
                vec![Term { index: FINISHED, moves: 0, length: Length::default(), count }]
            }
            Ways::Graded(graded) => graded.terms(FINISHED),
        }
    }

    #[inline(always)]
    fn counts(&self) -> &Counts {
        let (Ways::Plain(counts) | Ways::Graded(Graded { counts, .. })) = self;
        counts
    }
}

/// A table with 1 in each of the rows `roots`, and 0 elsewhere.
pub fn first_counts(rows: usize, roots: &[u32]) -> Result<Counts> {
    let mut ways = Counts::new(rows, 1)?;
    roots.iter().for_each(|&root| ways.add(root, &[1]));
    Ok(ways)
}

/// The ways to reach each row of the next layer. Taking the edge multiplies them by its `weight`.
#[inline(never)]
pub fn pass_on(ways: &Counts, layer: &Layer, weight: &BigUint, budget: Budget) -> Result<Counts> {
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
