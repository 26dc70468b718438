//! Draws random paths from the flat table, one stage (a row, or part of one) at a time.
//!
//! From the word that a path has reached, every way to cross the next stage is listed. One is
//! picked with probability proportional to the ways to finish after it, which makes the whole path
//! uniform. A batch of paths advances together, so that the backward tables are computed once for
//! all of them.

use super::backward::Backward;
use super::matrix::TransferMatrix;
use super::residues::{Moduli, Residues, Vector};
use super::stages::{CompiledGrid, RowStage};
use super::words::Letter::{self, Anchor, Close, Dot, Open};
use super::words::{Anchored, MAX_WIDTH, anchor, is_blank, join};
use crate::engine::Budget;
use crate::engine::graph::Vertex;
use crate::engine::is_full;
use crate::engine::refusal::{Refusal, Result};
use crate::random::Random;
use num_traits::Zero;

/// On a 15x15 board, drawing this many paths takes about as long as computing the tables.
const PATHS_PER_BATCH: usize = 64;
/// On a long board the counts have many digits and picking is slow, so a batch is limited to this time.
const NANOSECONDS_PER_BATCH: f64 = 2e9;
const MOST_NANOSECONDS_PER_PATH: f64 = 6e10;
/// The time to pick one crossing is this times the square of the number of passes.
const NANOSECONDS_TO_PICK: f64 = 250.0;
/// The fraction of the time that the first backward pass takes.
const FIRST_SEEK: f64 = 0.6;

/// One way for a path to cross a stage, or the part of it so far.
#[derive(Clone, Copy)]
struct RowCrossing {
    word: [Letter; MAX_WIDTH],
    /// Whether the next tile already has both its edges.
    is_full: bool,
    is_finished: bool,
    /// A bit for each column where the path takes the edge to the right.
    rights: u32,
}

impl TransferMatrix {
    /// A batch of independent, uniformly random paths, each as a list of links. It is empty if
    /// there is no path.
    pub fn draw(&self, random: &mut Random, budget: Budget) -> Result<Vec<Vec<[Vertex; 2]>>> {
        assert!(is_full());
        let (compiled, passes) = (self.compile(), self.vector_passes());
        let stages = Vec::from_iter(compiled.stages());
        let nanoseconds = stages.len() as f64 * (passes as f64).powi(2) * NANOSECONDS_TO_PICK;
        if nanoseconds > MOST_NANOSECONDS_PER_PATH {
            return Err(Refusal::TooSlowToDraw);
        }
        let batch = ((NANOSECONDS_PER_BATCH / nanoseconds) as usize).clamp(1, PATHS_PER_BATCH);
        let moduli = Moduli::primes::<Vector>(passes);
        let links = (batch * self.grid.tiles.len() * size_of::<[Vertex; 2]>()) as u64;
        let shared = links + self.program_bytes();
        let least = shared + passes as u64 * self.backward_bytes(stages.len());
        budget.spend_in_all(least, "drawing a path at random")?;
        let most_kept = self.most_kept(stages.len(), (budget.room() - shared) / passes as u64);
        let table = |pass| Backward::new(&compiled, &stages, moduli.of_pass(pass), most_kept);
        let mut tables = (0..passes).map(table).collect::<Result<Vec<_>>>()?;

        let start =
            RowCrossing { word: [Dot; MAX_WIDTH], is_full: false, is_finished: false, rights: 0 };
        let mut paths = vec![(start, Vec::new()); batch];
        for (index, stage) in stages.iter().enumerate() {
            let budget = match index {
                0 => budget.stage(0.0, FIRST_SEEK),
                _ => budget.stage(FIRST_SEEK, 1.0 - FIRST_SEEK).part(index, stages.len()),
            };
            let shares = tables.chunks_mut(passes.div_ceil(budget.threads));
            budget.in_parallel(shares, |share, budget| {
                let parts = share.len();
                (0..).zip(share).try_for_each(|(done, it)| it.seek(index, budget.part(done, parts)))
            })?;
            for (at, links) in paths.iter_mut().filter(|(at, _)| !at.is_finished) {
                let crossings = at.crossings_of_next(&compiled, stage);
                let Some(chosen) = pick(&crossings, &compiled, stage, &tables, &moduli, random)
                else {
                    return Ok(Vec::new());
                };
                links.extend(self.links_of(chosen, stage));
                *at = chosen;
            }
            budget.report(1.0);
        }
        Ok(paths.into_iter().map(|(_, links)| links).collect())
    }

    fn links_of(
        &self,
        crossing: RowCrossing,
        stage: &RowStage,
    ) -> impl Iterator<Item = [Vertex; 2]> {
        let (vertices, width) = (&self.grid.vertices[stage.start..], self.grid.width);
        let rights = stage.columns.clone().filter(move |column| crossing.rights >> column & 1 == 1);
        let downs = stage.columns.clone().filter(move |&column| crossing.word[column] != Dot);
        let pairs = rights.map(|at| (at, at + 1)).chain(downs.map(move |at| (at, at + width)));
        pairs.map(|(a, b)| [vertices[a].min(vertices[b]), vertices[a].max(vertices[b])])
    }
}

/// Picks a crossing in proportion to the ways to finish after it. Returns `None` if those are all 0.
fn pick(
    crossings: &[RowCrossing],
    compiled: &CompiledGrid,
    stage: &RowStage,
    tables: &[Backward],
    moduli: &Moduli,
    random: &mut Random,
) -> Option<RowCrossing> {
    let words = &compiled.phases[stage.phase].words;
    let places = crossings.iter().map(|it| words.place_of(&it.word[..compiled.grid.width]));
    let places = Vec::from_iter(places);
    // Sums of residues are cheap, but recovering a number from them is not. So keep running sums,
    // and recover only those that a binary search looks at.
    let running_sums = |backward: &Backward| {
        let mut sum = Vector::ZERO;
        let add = |(crossing, place): (&RowCrossing, &Option<u32>)| {
            let ways = place.and_then(|place| backward.table().get(place as usize).copied());
            let ways =
                if crossing.is_finished { Vector::ONE } else { ways.unwrap_or(Vector::ZERO) };
            sum = sum.plus(ways, backward.moduli);
            sum
        };
        Vec::from_iter(crossings.iter().zip(&places).map(add))
    };
    let sums = Vec::from_iter(tables.iter().map(running_sums));
    let ways_up_to = |index: usize| moduli.number(sums.iter().map(|sums| sums[index]));
    let total = Some(ways_up_to(crossings.len().checked_sub(1)?)).filter(|it| !it.is_zero())?;
    let (rank, indices) = (random.big_below(&total), Vec::from_iter(0..crossings.len()));
    Some(crossings[indices.partition_point(|&index| ways_up_to(index) <= rank)])
}

impl RowCrossing {
    /// Every way to cross `stage`, starting from the word where this crossing ended.
    fn crossings_of_next(mut self, compiled: &CompiledGrid, stage: &RowStage) -> Vec<RowCrossing> {
        let (grid, first) = (compiled.grid, stage.columns.start);
        self.rights = 0;
        if stage.is_anchored {
            match anchor(&mut self.word, first) {
                Anchored::Joined => {
                    return Vec::from_iter(self.finished(grid.may_finish_on(stage.start + first)));
                }
                anchored => self.is_full = anchored == Anchored::Full,
            }
        }
        let (mut crossings, mut next) = (vec![self], Vec::new());
        for column in stage.columns.clone().filter(|&column| stage.row[column].is_open) {
            let tile = stage.row[column];
            for crossing in crossings.drain(..) {
                let is_loose = crossing.word[column] != Dot;
                let may_stop = if is_loose { tile.links_down } else { tile.may_skip };
                if crossing.is_finished || crossing.is_full || may_stop {
                    next.push(RowCrossing { is_full: false, ..crossing });
                }
                let may_go_right = tile.links_right && (is_loose || tile.links_down);
                if !crossing.is_finished && !crossing.is_full && may_go_right {
                    next.extend(crossing.going_right(compiled, stage.start, column));
                }
            }
            std::mem::swap(&mut crossings, &mut next);
        }
        // If the stage ends before the row does, the next tile is an anchor, which takes only one edge.
        crossings.retain(|it| !it.is_full);
        crossings
    }

    #[inline(always)]
    fn going_right(
        mut self,
        compiled: &CompiledGrid,
        row: usize,
        column: usize,
    ) -> Option<RowCrossing> {
        self.rights |= 1 << column;
        let pair = [self.word[column], self.word[column + 1]];
        self.is_full = pair[1] != Dot;
        [self.word[column], self.word[column + 1]] = match pair {
            [Dot, Dot] => [Open, Close],
            [left, Dot] => [Dot, left],
            [Dot, right] => [right, Dot],
            [Open, Close] | [Anchor, Anchor] => {
                [self.word[column], self.word[column + 1]] = [Dot; 2];
                let may_finish = compiled.grid.may_finish_on(row + column + 1);
                return self.finished(may_finish && pair == compiled.last_ends());
            }
            _ => {
                join(&mut self.word, column);
                [Dot; 2]
            }
        };
        Some(self)
    }

    fn finished(self, may_finish: bool) -> Option<RowCrossing> {
        let finished = RowCrossing { is_finished: true, is_full: false, ..self };
        (may_finish && is_blank(&self.word)).then_some(finished)
    }
}
