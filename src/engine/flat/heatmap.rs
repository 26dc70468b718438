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
    /// Calls `visit` with each vertex and the total number of links that all paths take there,
    /// which is two for each path through it, or one at an anchor. Returns the number of paths.
    pub fn usage(&self, budget: Budget, visit: &mut dyn FnMut(Vertex, BigUint)) -> Result<BigUint> {
        let (compiled, passes) = (self.compile(), self.vector_passes());
        let (stages, tiles) = (compiled.stages().count(), &self.grid.tiles);
        // For every tile: its residues, its number, and that number times the other blocks' counts.
        let answer = 3 * tiles.len() as u64 * (passes as u64 + 4) * SlotKind::Vector.bytes();
        let own = self.bytes(SlotKind::Vector) + self.tape_slots() * SlotKind::Vector.bytes();
        let least = own + self.backward_bytes(stages);
        let spare = budget.spend_in_all(answer + least, PURPOSE)?.room();
        let (threads, budget) = (1 + spare / least, budget.spend(answer, PURPOSE)?);
        let threads = threads.min(budget.threads as u64) as usize;

        let moduli = Moduli::primes::<Vector>(passes);
        let shares = (0..passes).collect::<Vec<_>>();
        let missed =
            budget.in_parallel(shares.chunks(passes.div_ceil(threads)), |share, budget| {
                let most_kept = self.most_kept(stages, budget.room() - own);
                let pass = |(done, &pass)| {
                    let budget = budget.part(done, share.len());
                    self.missed(&compiled, moduli.of_pass(pass), most_kept, budget)
                };
                share.iter().enumerate().map(pass).collect::<Result<Vec<_>>>()
            })?;
        let missing = |tile: usize| moduli.number(missed.iter().flatten().map(|it| it[tile]));
        let total = missing(tiles.len());
        for (at, tile) in tiles.iter().enumerate().filter(|(_, tile)| tile.is_open) {
            visit(self.grid.vertices[at], (&total - missing(at)) << u8::from(!tile.is_anchor));
        }
        Ok(total)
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
