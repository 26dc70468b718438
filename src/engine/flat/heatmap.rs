//! Counts the paths that land on each tile, as all the paths minus those that miss it.
//!
//! A path misses a tile if it is complete before the sweep gets there, or if its word has a dot
//! there and the step takes no edge. For one such word, the paths are the ways to reach it times
//! the ways to finish from it. The ways to finish are computed in reverse order, so a row's worth
//! of them is pushed onto a stack, the *tape*, and popped as the forward pass needs them.

use super::backward::Backward;
use super::forward::Forward;
use super::matrix::TransferMatrix;
use super::passes::SlotKind;
use super::phase::Phase;
use super::program::{RowProgram, StemCall};
use super::residues::{Moduli, Residues, Vector};
use super::stages::CompiledGrid;
use crate::engine::Budget;
use crate::engine::budget::reserve;
use crate::engine::graph::Vertex;
use crate::engine::refusal::Result;
use num_bigint::BigUint;

const PURPOSE: &str = "the heat map";
/// The fraction of the time that the first backward pass takes.
const FIRST_SEEK: f64 = 0.25;

impl TransferMatrix {
    /// For each pass in turn, the residues of the paths that miss each tile, on as many threads as fit.
    pub fn missing(&self, budget: Budget) -> Result<Vec<u32>> {
        let shares = self.heat_shares(budget)?;
        let share = |index, budget: Budget| self.missing_share(index, shares, budget);
        Ok(budget.in_parallel(0..shares, share)?.concat())
    }

    /// The number of threads or workers that can share [`TransferMatrix::missing`] under this budget.
    pub fn heat_shares(&self, budget: Budget) -> Result<usize> {
        let (passes, least) =
            (self.vector_passes(), self.heat_bytes() + self.backward_bytes(self.stages()));
        let spare = budget.spend_in_all(least, PURPOSE)?.room();
        let threads = (1 + spare / least).min(budget.threads as u64) as usize;
        Ok(passes.div_ceil(passes.div_ceil(threads)))
    }

    /// One of that many shares. `budget` is this share's part of the memory.
    pub fn missing_share(&self, index: usize, shares: usize, budget: Budget) -> Result<Vec<u32>> {
        let (compiled, all) = (self.compile(), self.vector_passes());
        let passes = index * all / shares..(index + 1) * all / shares;
        let most_kept = self.most_kept(self.stages(), budget.room() - self.heat_bytes());
        let (moduli, mut residues) = (Moduli::primes::<Vector>(all), Vec::new());
        for (done, pass) in passes.clone().enumerate() {
            let budget = budget.part(done, passes.len());
            let missed = self.missed(&compiled, moduli.of_pass(pass), most_kept, budget)?;
            residues.extend(missed.into_iter().flat_map(Vector::to_array));
        }
        Ok(residues)
    }

    /// Calls `visit` with each vertex and the total number of links that all paths take there,
    /// which is two for each path through it, or one at an anchor. Returns the number of paths.
    pub fn usage(&self, missing: &[u32], visit: &mut dyn FnMut(Vertex, BigUint)) -> BigUint {
        let (tiles, moduli) = (&self.grid.tiles, Moduli::primes::<Vector>(self.vector_passes()));
        let passes = missing.as_chunks().0.chunks(tiles.len() + 1);
        let missing = |tile: usize| moduli.number(passes.clone().map(|it| Vector::new(it[tile])));
        let total = missing(tiles.len());
        for (at, tile) in tiles.iter().enumerate().filter(|(_, tile)| tile.is_open) {
            visit(self.grid.vertices[at], (&total - missing(at)) << u8::from(!tile.is_anchor));
        }
        total
    }

    /// The memory of one share, besides that of its backward pass.
    fn heat_bytes(&self) -> u64 {
        // For every tile: its residues, its number, and that number times the other blocks' counts.
        let answer = 3 * self.grid.tiles.len() as u64 * (self.vector_passes() as u64 + 4);
        self.bytes(SlotKind::Vector) + (answer + self.tape_slots()) * SlotKind::Vector.bytes()
    }

    fn stages(&self) -> usize {
        Phase::rows_of(&self.phases).count()
    }

    /// The size of the tape. For each column, as many words have a dot there as there are deferred
    /// words.
    fn tape_slots(&self) -> u64 {
        let deferred = self.phases.iter().map(|phase| phase.slots() - phase.main_slots() as u64);
        deferred.max().unwrap_or(0) * self.grid.width as u64
    }

    /// The residues of the paths that miss each tile. One extra entry is for a tile past the end,
    /// which every path misses, so it is the count.
    fn missed(
        &self,
        compiled: &CompiledGrid,
        moduli: Vector,
        most_kept: usize,
        budget: Budget,
    ) -> Result<Vec<Vector>> {
        let (stages, tiles) = (Vec::from_iter(compiled.stages()), self.grid.tiles.len());
        let mut backward = Backward::new(compiled, &stages, moduli, most_kept)?;
        backward.seek(0, budget.stage(0.0, FIRST_SEEK))?;
        let (mut forward, mut tape) = (Forward::new(compiled, self.slots())?, Vec::new());
        forward.restart(moduli);
        reserve(&mut tape, self.tape_slots() as usize)?;
        let mut skipping = vec![Sum::default(); tiles + 1];
        let mut finished = vec![Vector::ZERO; tiles + 1];

        for (index, stage) in stages.iter().enumerate() {
            let budget = budget.stage(FIRST_SEEK, 1.0 - FIRST_SEEK).part(index, stages.len());
            let may_skip = |call: &StemCall| stage.row[call.column()].may_skip;
            backward.seek(index, budget.stage(0.0, 0.0))?;
            backward.replay(budget.part(0, 2), &mut |call, table| {
                if may_skip(call) {
                    record(stage.program, call, table, &mut tape);
                }
            })?;
            let ending = forward.run(stage, budget.part(1, 2), &mut |call, table| {
                if may_skip(call) {
                    let sum = &mut skipping[stage.start + call.column()];
                    add_products(stage.program, call, table, &mut tape, sum);
                }
            })?;
            for (sum, ways) in finished[stage.start + 1..].iter_mut().zip(ending) {
                *sum = sum.plus(ways, moduli);
            }
        }
        let mut earlier = Vector::ZERO;
        let missed = skipping.iter().zip(finished).map(|(skipping, finished)| {
            earlier = earlier.plus(finished, moduli);
            earlier.plus(skipping.residues(moduli), moduli)
        });
        Ok(missed.collect())
    }
}

/// A sum of products in each lane. The low and high halves are added separately, so 2^32 products fit.
#[derive(Clone, Copy, Default)]
struct Sum {
    low: [u64; 4],
    high: [u64; 4],
}

impl Sum {
    fn residues(&self, moduli: Vector) -> Vector {
        Vector::new(std::array::from_fn(|lane| {
            let sum = (u128::from(self.high[lane]) << 32) + u128::from(self.low[lane]);
            (sum % u128::from(moduli.lane(lane))) as u32
        }))
    }
}

/// Pushes the ways to finish from each word that has a dot at the call's column.
#[inline(never)]
fn record(program: &RowProgram, call: &StemCall, table: &[Vector], tape: &mut Vec<Vector>) {
    for run in program.routine(call).dots.iter().rev() {
        let start = (call.bases[0] + run.starts[0]) as usize;
        table[start..][..run.length as usize].iter().for_each(|&ways| tape.push(ways));
    }
}

/// Pops what [`record`] pushed, multiplies it by the ways to reach the same words, and adds that to
/// `sum`.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
#[inline(never)]
fn add_products(
    program: &RowProgram,
    call: &StemCall,
    table: &[Vector],
    tape: &mut Vec<Vector>,
    sum: &mut Sum,
) {
    let (Sum { mut low, mut high }, mut end) = (*sum, tape.len());
    for run in &program.routine(call).dots {
        let (start, length) = ((call.bases[0] + run.starts[0]) as usize, run.length as usize);
        end -= length;
        for (before, after) in table[start..][..length].iter().zip(&tape[end..]) {
            let (before, after) = (before.to_array(), after.to_array());
            for lane in 0..4 {
                let product = u64::from(before[lane]) * u64::from(after[lane]);
                low[lane] += product & 0xffff_ffff;
                high[lane] += product >> 32;
            }
        }
    }
    tape.truncate(end);
    *sum = Sum { low, high };
}
