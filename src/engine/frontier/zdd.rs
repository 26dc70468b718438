//! A sweep with every layer kept, which is a zero-suppressed decision diagram (ZDD) of the block's
//! paths.
//!
//! A backward pass finds the number of ways to finish from each state. A random path is then drawn
//! by choosing at each edge in proportion to those numbers. The paths that take an edge are counted
//! as the ways to reach it times the ways to finish after it.

use super::counts::Counts;
use super::graded::{Direction, Graded, Grading, moves_to_come};
use super::layers::{self, FINISHED, FIRST_STATE, IMPOSSIBLE, Layer};
use super::reduce::Composition;
use super::sweep::Sweep;
use super::ways::{first_counts, pass_on};
use crate::engine::Budget;
use crate::engine::dag::bytes_of;
use crate::engine::graph::{Block, Vertex};
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use crate::random::Random;
use num_bigint::BigUint;
use num_traits::Zero;
use std::rc::Rc;

const PURPOSE: &str = "remembering all the paths";
/// A state's children and its count take about twice this, but the prediction may be too high.
const LEAST_BYTES_PER_PREDICTED_STATE: f64 = 10.0;

pub struct Zdd {
    sweep: Rc<Sweep>,
    /// With a grading, the rows are terms, so that every route through the layers is a path that
    /// counts.
    layers: Vec<Layer>,
    /// The rows that paths begin on.
    roots: Vec<u32>,
    /// The ways to finish a path from each row, before each step and after the last.
    ways_to_finish: Vec<Counts>,
}

impl Zdd {
    /// Plans a sweep of the block and builds its diagram. Returns `None` if the block clearly has
    /// no path.
    pub fn of_block(block: &Block, budget: &mut Budget) -> Result<Option<Zdd>> {
        let sweep = Sweep::plan(block, None, f64::INFINITY, *budget)?;
        let Some(sweep) = sweep else { return Ok(None) };
        *budget = budget.spend(sweep.bytes(), PURPOSE)?;
        Zdd::new(sweep.into(), budget).map(Some)
    }

    /// Builds the diagram, and takes its memory out of `budget`.
    pub fn new(sweep: Rc<Sweep>, budget: &mut Budget) -> Result<Zdd> {
        let states = sweep.schedule.work * sweep.schedule.fullness.min(1.0);
        budget.spend((states * LEAST_BYTES_PER_PREDICTED_STATE) as u64, PURPOSE)?;
        let mut left = budget.stage(0.0, 0.8);
        let layers = layers::all(&sweep.schedule, &mut left)?;
        *budget = budget.spend(budget.room() - left.room(), PURPOSE)?;

        let mut zdd = Zdd { sweep, layers, roots: vec![FIRST_STATE], ways_to_finish: Vec::new() };
        match zdd.sweep.grading {
            Some(grading) => zdd.grade_back(grading, budget)?,
            None => zdd.count_back(budget)?,
        }
        zdd.ways_to_finish.reverse();
        Ok(zdd)
    }

    fn count_back(&mut self, budget: &mut Budget) -> Result<()> {
        let mut after = first_counts(self.last_rows(), &[FINISHED])?;
        for (layer, step) in self.layers.iter().zip(&self.sweep.schedule.steps).rev() {
            let before = pass_back(&after, layer, self.sweep.core.weight(step.edge), budget)?;
            self.ways_to_finish.push(std::mem::replace(&mut after, before));
            budget.report(0.8 + 0.2 * self.ways_to_finish.len() as f64 / self.layers.len() as f64);
        }
        self.ways_to_finish.push(after);
        Ok(())
    }

    /// The backward pass with a grading. It also rewrites the layers so that their rows are terms.
    fn grade_back(&mut self, grading: Grading, budget: &mut Budget) -> Result<()> {
        let (mut after, steps) =
            (Graded::seed(grading, self.last_rows(), FINISHED)?, self.layers.len());
        let to_come = moves_to_come(self.sweep.edges().rev(), self.sweep.core.cells.len());
        for ((layer, edge), to_come) in
            self.layers.iter_mut().zip(self.sweep.edges()).rev().zip(to_come)
        {
            let before = after.pass(layer, Direction::Backward, edge, to_come, *budget)?;
            let more_rows = before.counts.len().saturating_sub(layer.children.len());
            *budget = budget.spend(before.counts.bytes() + 8 * more_rows as u64, PURPOSE)?;
            *layer = before.refine(layer, edge, &after)?;
            self.ways_to_finish.push(std::mem::replace(&mut after, before).counts);
            budget.report(0.8 + 0.2 * self.ways_to_finish.len() as f64 / steps as f64);
        }
        let terms = after.terms(FIRST_STATE);
        let is_beaten =
            |length: Length| terms.iter().any(|it| Some(it.length.cmp(&length)) == grading.prefers);
        self.roots = terms.iter().filter(|it| !is_beaten(it.length)).map(|it| it.index).collect();
        self.ways_to_finish.push(after.counts);
        Ok(())
    }

    fn last_rows(&self) -> usize {
        self.layers.last().map_or(0, |layer| layer.next_rows)
    }

    pub fn count(&self) -> BigUint {
        self.roots.iter().map(|&root| self.ways_to_finish[0].number(root)).sum()
    }

    /// The links of a path drawn uniformly at random. There must be a path.
    pub fn sample(&self, random: &mut Random) -> Vec<[Vertex; 2]> {
        let core = &self.sweep.core;
        let (mut row, mut rank, mut parts) =
            (IMPOSSIBLE, random.big_below(&self.count()), Vec::new());
        for &root in &self.roots {
            row = root;
            let ways = self.ways_to_finish[0].number(root);
            if rank < ways {
                break;
            }
            rank -= ways;
        }
        for ((layer, after), step) in
            self.layers.iter().zip(&self.ways_to_finish[1..]).zip(&self.sweep.schedule.steps)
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
        let mut links = Vec::new();
        while let Some(part) = parts.pop() {
            match core.parts[part] {
                Composition::Link(vertices) => links.push(vertices),
                Composition::Series(both) => parts.extend(both),
                Composition::Parallel([a, b]) => {
                    let takes_first = random.big_below(&core.ways[part]) < core.ways[a];
                    parts.push(if takes_first { a } else { b });
                }
            }
        }
        links
    }

    /// Calls `visit` with each link and the number of the block's paths that take it.
    pub fn usage(
        &self,
        budget: Budget,
        mut visit: impl FnMut([Vertex; 2], &BigUint),
    ) -> Result<()> {
        let core = &self.sweep.core;
        // Each part has a number, and the caller keeps one for both ends of each link.
        let budget =
            budget.spend(2 * core.parts.len() as u64 * bytes_of(&self.count()), PURPOSE)?;
        let mut through = vec![BigUint::ZERO; core.parts.len()];
        let (mut ways, bits) =
            (first_counts(self.ways_to_finish[0].len(), &self.roots)?, self.count().bits());
        for (done, (layer, step)) in self.layers.iter().zip(&self.sweep.schedule.steps).enumerate()
        {
            let (weight, after) = (core.weight(step.edge), &self.ways_to_finish[done + 1]);
            through[core.edges[step.edge].part] =
                ways_through_edge(&ways, layer, after, bits)? * weight;
            ways = pass_on(&ways, layer, weight, budget)?;
            budget.report(done as f64 / self.layers.len() as f64);
        }
        // Divide each edge's paths among the links that it stands for.
        while let Some(paths) = through.pop() {
            match core.parts[through.len()] {
                _ if paths.is_zero() => {}
                Composition::Link(vertices) => visit(vertices, &paths),
                Composition::Series([a, b]) => (through[a], through[b]) = (paths.clone(), paths),
                Composition::Parallel([a, b]) => {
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
    after: &Counts,
    layer: &Layer,
    weight: &BigUint,
    budget: &mut Budget,
) -> Result<Counts> {
    let (rows, bits) = (layer.children.len(), after.bits() + weight.bits());
    *budget = budget.spend(Counts::bytes_for(rows, bits), PURPOSE)?;
    let (mut before, weight) = (Counts::new(rows, bits)?, weight.to_u64_digits());
    for (row, &[skipped, taken]) in (0..).zip(&layer.children) {
        before.add(row, after.row(skipped));
        before.add_product(row, after.row(taken), &weight);
    }
    Ok(before)
}

/// The ways to reach a step, take its edge, and finish, before multiplying by the edge's weight.
#[inline(never)]
fn ways_through_edge(before: &Counts, layer: &Layer, after: &Counts, bits: u64) -> Result<BigUint> {
    let mut around = Counts::new(1, bits)?;
    for (row, &[_, taken]) in (0..).zip(&layer.children) {
        if taken != IMPOSSIBLE {
            around.add_product(0, before.row(row), after.row(taken));
        }
    }
    Ok(around.number(0))
}
