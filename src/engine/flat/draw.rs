//! Paths drawn at random, a stage at a time.
//!
//! From the word that a path has come to, every way through the next stage is listed. One is picked
//! in proportion to the ways to finish after it. A batch of paths goes along together, so that the
//! tables are worked out once for all of them.

use super::backward::Backward;
use super::course::{Course, Stage};
use super::matrix::TransferMatrix;
use super::residues::{Moduli, Residues, Vector};
use super::words::Letter::{self, Anchor, Close, Dot, Open};
use super::words::{Anchored, MAX_WIDTH, anchor, is_blank, join};
use crate::engine::Budget;
use crate::engine::graph::Vertex;
use crate::engine::refusal::{Refusal, Result};
use crate::random::Random;
use num_traits::Zero;

/// On a board of 15x15, walking so many takes about as long as the tables.
const PATHS_PER_BATCH: usize = 64;
/// On a long board the numbers are long, so a batch has only as many paths as take this time.
const NANOSECONDS_PER_BATCH: f64 = 2e9;
const MOST_NANOSECONDS_PER_PATH: f64 = 6e10;
/// The time to pick a crossing, for each square of the passes.
const NANOSECONDS_TO_PICK: f64 = 250.0;
/// The share of the time that the first pass backwards takes.
const FIRST_SEEK: f64 = 0.6;

/// A path's way through one stage.
#[derive(Clone, Copy)]
struct Crossing {
    word: [Letter; MAX_WIDTH],
    /// The next tile has both its edges.
    is_full: bool,
    is_finished: bool,
    /// A bit for each column whose edge to the right it takes.
    rights: u32,
}

impl TransferMatrix {
    /// The links of some independent paths, each as likely as any other. There are none if there is
    /// no path.
    pub fn draw(&self, random: &mut Random, budget: Budget) -> Result<Vec<Vec<[Vertex; 2]>>> {
        let (course, passes) = (self.course(), self.vector_passes());
        let stages = Vec::from_iter(course.stages());
        let nanoseconds = stages.len() as f64 * (passes as f64).powi(2) * NANOSECONDS_TO_PICK;
        if nanoseconds > MOST_NANOSECONDS_PER_PATH {
            return Err(Refusal::TooSlowToDraw);
        }
        let batch = ((NANOSECONDS_PER_BATCH / nanoseconds) as usize).clamp(1, PATHS_PER_BATCH);
        let moduli = Moduli::primes::<Vector>(passes);
        let links = (batch * self.sheet.tiles.len() * size_of::<[Vertex; 2]>()) as u64;
        let shared = links + self.program_bytes();
        let least = shared + passes as u64 * self.backward_bytes(stages.len());
        budget.spend_in_all(least, "drawing a path at random")?;
        let most_kept = self.most_kept(stages.len(), (budget.room() - shared) / passes as u64);
        let table = |pass| Backward::new(&course, &stages, moduli.of_pass(pass), most_kept);
        let mut tables = (0..passes).map(table).collect::<Result<Vec<_>>>()?;

        let start =
            Crossing { word: [Dot; MAX_WIDTH], is_full: false, is_finished: false, rights: 0 };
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
                let crossings = at.all_through(&course, stage);
                let Some(chosen) = pick(&crossings, &course, stage, &tables, &moduli, random)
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

    fn links_of(&self, crossing: Crossing, stage: &Stage) -> impl Iterator<Item = [Vertex; 2]> {
        let (vertices, width) = (&self.sheet.vertices[stage.start..], self.sheet.width);
        let rights = stage.columns.clone().filter(move |column| crossing.rights >> column & 1 == 1);
        let downs = stage.columns.clone().filter(move |&column| crossing.word[column] != Dot);
        let pairs = rights.map(|at| (at, at + 1)).chain(downs.map(move |at| (at, at + width)));
        pairs.map(|(a, b)| [vertices[a].min(vertices[b]), vertices[a].max(vertices[b])])
    }
}

/// One of the crossings, by the ways to finish after it, or `None` if there are none.
fn pick(
    crossings: &[Crossing],
    course: &Course,
    stage: &Stage,
    tables: &[Backward],
    moduli: &Moduli,
    random: &mut Random,
) -> Option<Crossing> {
    let words = &course.phases[stage.phase].words;
    let places = crossings.iter().map(|it| words.place_of(&it.word[..course.sheet.width]));
    let places = Vec::from_iter(places);
    // For each pass, the ways after each crossing and all before it.
    let running_sums = |backward: &Backward| {
        let mut sum = Vector::ZERO;
        let add = |(crossing, place): (&Crossing, &Option<u32>)| {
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

impl Crossing {
    /// The ways through a stage from the end of this one.
    fn all_through(mut self, course: &Course, stage: &Stage) -> Vec<Crossing> {
        let (sheet, first) = (course.sheet, stage.columns.start);
        self.rights = 0;
        if stage.is_anchored {
            match anchor(&mut self.word, first) {
                Anchored::Joined => {
                    return Vec::from_iter(self.finished(sheet.may_finish_on(stage.start + first)));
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
                    next.push(Crossing { is_full: false, ..crossing });
                }
                let may_go_right = tile.links_right && (is_loose || tile.links_down);
                if !crossing.is_finished && !crossing.is_full && may_go_right {
                    next.extend(crossing.going_right(course, stage.start, column));
                }
            }
            std::mem::swap(&mut crossings, &mut next);
        }
        // An anchor comes next, and takes only one edge.
        crossings.retain(|it| !it.is_full);
        crossings
    }

    #[inline(always)]
    fn going_right(mut self, course: &Course, row: usize, column: usize) -> Option<Crossing> {
        self.rights |= 1 << column;
        let pair = [self.word[column], self.word[column + 1]];
        self.is_full = pair[1] != Dot;
        [self.word[column], self.word[column + 1]] = match pair {
            [Dot, Dot] => [Open, Close],
            [left, Dot] => [Dot, left],
            [Dot, right] => [right, Dot],
            [Open, Close] | [Anchor, Anchor] => {
                [self.word[column], self.word[column + 1]] = [Dot; 2];
                let may_finish = course.sheet.may_finish_on(row + column + 1);
                return self.finished(may_finish && pair == course.last_ends());
            }
            _ => {
                join(&mut self.word, column);
                [Dot; 2]
            }
        };
        Some(self)
    }

    fn finished(self, may_finish: bool) -> Option<Crossing> {
        let finished = Crossing { is_finished: true, is_full: false, ..self };
        (may_finish && is_blank(&self.word)).then_some(finished)
    }
}
