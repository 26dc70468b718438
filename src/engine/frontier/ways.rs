//! The ways to reach each row of a layer, under either evaluator.

use super::counts::{Counts, Move};
use super::graded::{Graded, Grading, Pass, Term};
use super::layers::{FINISHED, FIRST_STATE, IMPOSSIBLE, Layer};
use super::reduce::Core;
use crate::engine::Budget;
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use num_bigint::BigUint;

const WHAT: &str = "the table of counts";

pub enum Ways {
    Plain(Counts),
    Graded(Graded),
}

impl Ways {
    /// One way to be in the first state.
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

    /// Those of the next layer, past which the edges can add at most `to_come` moves.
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
            Ways::Graded(graded) => Ways::Graded(graded.pass(
                layer,
                Pass::Forward,
                &core.edges[edge],
                to_come,
                budget,
            )?),
        };
        let (Ways::Plain(counts) | Ways::Graded(Graded { counts, .. })) = &mut next;
        counts.shorten(core.modulus)?;
        Ok(next)
    }

    /// A table of so many rows, each the sum of some rows of these `tables`, which are of one kind.
    pub fn gathered(
        tables: &[Ways],
        moves: impl Iterator<Item = Move> + Clone,
        rows: usize,
        bits: u64,
        budget: Budget,
    ) -> Result<Ways> {
        let graded =
            tables.iter().map(|it| if let Ways::Graded(it) = it { Some(it) } else { None });
        if let Some(tables) = graded.collect::<Option<Vec<_>>>() {
            return Graded::gathered(&tables, moves, rows, bits, budget).map(Ways::Graded);
        }
        budget.spend(Counts::bytes_for(rows, bits), WHAT)?;
        let mut counts = Counts::new(rows, bits)?;
        moves.for_each(|Move { table, from, to }| counts.add(to, tables[table].counts().row(from)));
        Ok(Ways::Plain(counts))
    }

    /// Room for a sum of one number from each of these tables.
    pub fn bits_for_sums(tables: &[Ways]) -> u64 {
        let most = tables.iter().map(|table| table.counts().bits()).max().unwrap_or(0);
        most + u64::from(tables.len().ilog2()) + 1
    }

    /// The whole paths.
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

/// One way to be in each of the `roots`.
pub fn first_counts(rows: usize, roots: &[u32]) -> Result<Counts> {
    let mut ways = Counts::new(rows, 1)?;
    roots.iter().for_each(|&root| ways.add(root, &[1]));
    Ok(ways)
}

/// The ways to reach each row of the next layer.
#[inline(never)]
pub fn pass_on(ways: &Counts, layer: &Layer, weight: &BigUint, budget: Budget) -> Result<Counts> {
    let bits = ways.bits() + weight.bits() + u64::from(layer.children.len().ilog2()) + 1;
    budget.spend(ways.bytes() + Counts::bytes_for(layer.next_rows, bits), WHAT)?;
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
