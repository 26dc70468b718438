//! Cuts the sweep of a grid into *stages*: its rows, with a further cut at each anchor.
//!
//! This file also says what happens at the two events that a row's program does not handle: passing
//! an anchor, and completing a path.

use super::phase::Phase;
use super::program::{RowProgram, StemCall};
use super::residues::Residues;
use super::tiles::{Tile, TileGrid};
use super::words::{Anchored, Letter, MAX_WIDTH, anchor, is_blank};
use crate::engine::Budget;
use crate::engine::budget::reserve;
use crate::engine::refusal::Result;
use std::ops::Range;
use std::sync::Arc;

const CALLS_PER_REPORT: usize = 256;

/// A grid, with the program for each of its phases.
pub struct CompiledGrid<'a> {
    pub grid: &'a TileGrid,
    pub phases: &'a [Phase],
    pub programs: Vec<Arc<RowProgram>>,
}

/// The tiles of one row that lie in one phase. A phase with no tiles has one empty stage.
pub struct RowStage<'a> {
    pub phase: usize,
    pub program: &'a RowProgram,
    /// The index of the row's first tile.
    pub start: usize,
    pub row: &'a [Tile],
    pub columns: Range<usize>,
    /// Whether the stage's first tile is an anchor, which begins a new phase.
    pub is_anchored: bool,
    /// A bit for each of the first 16 columns whose tile has no link down.
    closed_below: u16,
    /// How deeply brackets can nest by this row. Each level of nesting needs one more row.
    most_nesting: usize,
}

/// What happens to the ways of a word when the sweep passes an anchor.
pub enum Carried {
    /// They move to the slot with this index in the next phase.
    To(u32),
    Finished,
    Lost,
}

impl CompiledGrid<'_> {
    pub fn stages(&self) -> impl Iterator<Item = RowStage<'_>> {
        let width = self.grid.width;
        Phase::rows_of(self.phases).map(move |(phase, tiles)| {
            let start = tiles.start / width * width;
            let row = &self.grid.tiles[start..start + width];
            RowStage {
                phase,
                program: &self.programs[phase],
                start,
                row,
                columns: tiles.start - start..tiles.end - start,
                is_anchored: phase > 0 && tiles.start == self.phases[phase].tiles.start,
                closed_below: (0..width.min(16))
                    .map(|at| u16::from(!row[at].links_down) << at)
                    .sum(),
                most_nesting: start / width + 1,
            }
        })
    }

    /// The slot of the main table whose ways this call completes, if there is one. A path is
    /// completed by joining two anchors' ends when the word has nothing else, and a loop by joining
    /// the two ends of the only fragment.
    #[inline(always)]
    pub fn finishing(&self, stage: &RowStage, call: &StemCall) -> Option<usize> {
        // Such a word begins with dots, so it belongs to the first stem.
        let may_finish = call.bases[0] == 0
            && stage.row[call.column()].links_right
            && self.grid.may_finish_on(stage.start + call.column() + 1);
        if !may_finish {
            return None;
        }
        let mut word = [Letter::Dot; MAX_WIDTH];
        word[call.column()..][..2].copy_from_slice(&self.last_ends());
        self.phases[stage.phase].words.place_of(&word[..self.grid.width]).map(|it| it as usize)
    }

    /// The two loose ends whose joining completes a path.
    pub fn last_ends(&self) -> [Letter; 2] {
        if self.grid.is_loop() { [Letter::Open, Letter::Close] } else { [Letter::Anchor; 2] }
    }

    /// Moves the ways in `table`, whose slots hold `size` residues each, to the slots of the stage's new
    /// phase. Returns the paths that its anchor completes.
    pub fn carry_all<R: Residues>(
        &self,
        stage: &RowStage,
        table: &mut Vec<R>,
        size: usize,
        moduli: R,
    ) -> Result<Vec<R>> {
        // An anchor takes only one edge, so the deferred words, in which it has two, are dropped.
        let main = table[..self.phases[stage.phase - 1].main_slots() * size].chunks(size);
        let live = (0_u32..).zip(main).filter(|(_, ways)| ways.iter().any(|&it| it != R::ZERO));
        let (count, mut places, mut carried) = (live.clone().count(), Vec::new(), Vec::new());
        reserve(&mut places, count)?;
        reserve(&mut carried, count * size)?;
        for (place, ways) in live {
            places.push(place);
            carried.extend_from_slice(ways);
        }
        table.clear();
        table.resize(self.phases[stage.phase].slots() as usize * size, R::ZERO);
        let mut finished = vec![R::ZERO; size];
        for (place, ways) in places.into_iter().zip(carried.chunks(size)) {
            let sums = match self.carry(stage, place) {
                Carried::To(place) => &mut table[place as usize * size..],
                Carried::Finished => &mut finished[..],
                Carried::Lost => continue,
            };
            sums.iter_mut().zip(ways).for_each(|(sum, &ways)| *sum = sum.plus(ways, moduli));
        }
        Ok(finished)
    }

    /// What the anchor at the beginning of `stage` does to the word at `place` in the previous phase.
    pub fn carry(&self, stage: &RowStage, place: u32) -> Carried {
        let (width, column) = (self.grid.width, stage.columns.start);
        let (word, words) =
            (&mut [Letter::Dot; MAX_WIDTH][..width], &self.phases[stage.phase].words);
        // The next phase's grammar may leave out a word that can never be reached.
        let to = |place: Option<u32>| place.map_or(Carried::Lost, Carried::To);
        self.phases[stage.phase - 1].words.spell(place, word);
        match anchor(word, column) {
            Anchored::Joined if is_blank(word) && self.grid.may_finish_on(stage.start + column) => {
                Carried::Finished
            }
            _ if stage.columns.is_empty() => Carried::Lost,
            Anchored::Joined => Carried::Lost,
            Anchored::Loose => to(words.place_of(word)),
            Anchored::Full => {
                word.copy_within(column + 1.., column);
                to(words.place_of(&word[..width - 1]).map(|it| words.count(width) as u32 + it))
            }
        }
    }
}

impl RowStage<'_> {
    /// Gives `make` each call that this stage must make, and reports the progress. `calls` are those of
    /// its program, in either order.
    #[inline(always)]
    pub fn for_each<'c>(
        &self,
        calls: impl Iterator<Item = &'c StemCall>,
        budget: Budget,
        mut make: impl FnMut(&StemCall),
    ) {
        for (done, call) in (1..).zip(calls) {
            if self.applies(call) {
                make(call);
            }
            if done % CALLS_PER_REPORT == 0 {
                budget.report(done as f64 / self.program.calls.len() as f64);
            }
        }
        budget.report(1.0);
    }

    /// A call is skipped if no path can have reached its stem.
    #[inline(always)]
    fn applies(&self, call: &StemCall) -> bool {
        let is_reachable = call.occupied & self.closed_below == 0
            && usize::from(call.nesting) <= self.most_nesting;
        is_reachable && self.columns.contains(&call.column()) && self.row[call.column()].is_open
    }
}
