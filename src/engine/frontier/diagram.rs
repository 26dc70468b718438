//! A sweep kept whole, which can draw a path at random and tell how many paths take each link.

use super::layers::{self, FINISHED, FIRST_STATE, IMPOSSIBLE, Layer};
use super::reduce::Part;
use super::tallies::Tallies;
use super::{Sweep, first_tallies, pass_on};
use crate::Result;
use crate::engine::Budget;
use crate::engine::blocks::Block;
use crate::engine::graph::Vertex;
use crate::engine::random::Random;
use num_bigint::BigUint;
use num_traits::Zero;

const WHAT: &str = "remembering all the paths";
/// A state's children and its count take about twice this. The prediction may be high.
const LEAST_BYTES_PER_PREDICTED_STATE: f64 = 10.0;

pub struct Diagram {
    sweep: Sweep,
    layers: Vec<Layer>,
    /// The ways to finish a path from each row, before each step and after the last.
    ways_on: Vec<Tallies>,
}

impl Diagram {
    /// One diagram for each block, or `None` if there is no path. Takes the memory that they keep
    /// out of `budget`.
    pub fn of_each(blocks: &[Block], budget: &mut Budget) -> Result<Option<Vec<Diagram>>> {
        let sweeps = blocks.iter().map(|block| Sweep::plan(block, f64::INFINITY, *budget));
        let Some(sweeps) = sweeps.collect::<Result<Option<Vec<_>>>>()? else { return Ok(None) };
        let (stages, mut kept) = (budget.stages(&sweeps, Sweep::nanoseconds), 0);
        let mut diagrams = Vec::new();
        for (sweep, stage) in sweeps.into_iter().zip(stages) {
            let mut left = stage.spend(kept, WHAT)?;
            diagrams.push(Diagram::new(sweep, &mut left)?);
            kept = stage.room() - left.room();
        }
        *budget = budget.spend(kept, WHAT)?;
        Ok(diagrams.iter().all(|diagram| !diagram.count().is_zero()).then_some(diagrams))
    }

    fn new(sweep: Sweep, budget: &mut Budget) -> Result<Diagram> {
        let states = sweep.schedule.work * sweep.schedule.fullness.min(1.0);
        budget.spend((states * LEAST_BYTES_PER_PREDICTED_STATE) as u64, WHAT)?;
        let (mut layers, mut bytes) = (Vec::new(), 0);
        layers::sweep(&sweep.schedule, budget.stage(0.0, 0.8), &mut |_, layer, _| {
            bytes += 8 * layer.children.len() as u64;
            layers.push(layer);
            Ok(bytes)
        })?;
        *budget = budget.spend(bytes, WHAT)?;

        let mut after = Tallies::new(layers.last().map_or(0, |layer| layer.next_rows), 1)?;
        after.add(FINISHED, &[1]);
        let mut ways_on = Vec::new();
        for (layer, step) in layers.iter().zip(&sweep.schedule.steps).rev() {
            let before = pass_back(&after, layer, sweep.core.weight(step.edge), budget)?;
            ways_on.push(std::mem::replace(&mut after, before));
            budget.report(1.0 - 0.2 * (layers.len() - ways_on.len()) as f64 / layers.len() as f64);
        }
        ways_on.push(after);
        ways_on.reverse();
        Ok(Diagram { sweep, layers, ways_on })
    }

    pub fn count(&self) -> BigUint {
        self.ways_on[0].number(FIRST_STATE)
    }

    /// Shows `visit` the links of one path, each path being as likely. There must be a path.
    pub fn sample(&self, random: &mut Random, mut visit: impl FnMut([Vertex; 2])) {
        let core = &self.sweep.core;
        let (mut row, mut rank, mut parts) = (FIRST_STATE, random.below(&self.count()), Vec::new());
        for ((layer, after), step) in
            self.layers.iter().zip(&self.ways_on[1..]).zip(&self.sweep.schedule.steps)
        {
            let [skipped, taken] = layer.children[row as usize];
            let skipping = after.number(skipped);
            if rank < skipping {
                row = skipped;
            } else {
                (row, rank) = (taken, (rank - skipping) / core.weight(step.edge));
                parts.push(core.edges[step.edge].part);
            }
        }
        while let Some(part) = parts.pop() {
            match core.parts[part] {
                Part::Link(vertices) => visit(vertices),
                Part::Series(both) => parts.extend(both),
                Part::Parallel([a, b]) => {
                    parts.push(if random.below(&core.ways[part]) < core.ways[a] { a } else { b });
                }
            }
        }
    }

    /// Shows `visit` each link with the number of the block's paths that take it.
    pub fn usage(
        &self,
        budget: Budget,
        mut visit: impl FnMut([Vertex; 2], &BigUint),
    ) -> Result<()> {
        let core = &self.sweep.core;
        let mut through = vec![BigUint::ZERO; core.parts.len()];
        let (mut ways, bits) = (first_tallies()?, self.count().bits());
        for (done, (layer, step)) in self.layers.iter().zip(&self.sweep.schedule.steps).enumerate()
        {
            let (weight, after) = (core.weight(step.edge), &self.ways_on[done + 1]);
            through[core.edges[step.edge].part] = ways_around(&ways, layer, after, bits)? * weight;
            ways = pass_on(&ways, layer, weight, budget)?;
            budget.report(done as f64 / self.layers.len() as f64);
        }
        while let Some(paths) = through.pop() {
            match core.parts[through.len()] {
                _ if paths.is_zero() => {}
                Part::Link(vertices) => visit(vertices, &paths),
                Part::Series([a, b]) => (through[a], through[b]) = (paths.clone(), paths),
                Part::Parallel([a, b]) => {
                    through[a] = &paths / &core.ways[through.len()] * &core.ways[a];
                    through[b] = paths - &through[a];
                }
            }
        }
        Ok(())
    }
}

/// The ways to finish from each row before a step, from those `after` it.
#[inline(never)]
fn pass_back(
    after: &Tallies,
    layer: &Layer,
    weight: &BigUint,
    budget: &mut Budget,
) -> Result<Tallies> {
    let (rows, bits) = (layer.children.len(), after.bits() + weight.bits());
    *budget = budget.spend(Tallies::bytes_for(rows, bits), WHAT)?;
    let (mut before, weight) = (Tallies::new(rows, bits)?, weight.to_u64_digits());
    for (row, &[skipped, taken]) in (0..).zip(&layer.children) {
        before.add(row, after.row(skipped));
        before.add_product(row, after.row(taken), &weight);
    }
    Ok(before)
}

/// The ways to reach a step, take its edge by one given route, and finish.
#[inline(never)]
fn ways_around(before: &Tallies, layer: &Layer, after: &Tallies, bits: u64) -> Result<BigUint> {
    let mut around = Tallies::new(1, bits)?;
    for (row, &[_, taken]) in (0..).zip(&layer.children) {
        if taken != IMPOSSIBLE {
            around.add_product(0, before.row(row), after.row(taken));
        }
    }
    Ok(around.number(0))
}
