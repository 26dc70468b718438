//! A sheet with its programs compiled, and its sweep cut into stages.

use super::phase::Phase;
use super::program::{Call, Program};
use super::sheet::{Sheet, Tile};
use super::words::{Anchored, Letter, MAX_WIDTH, anchor, is_blank};
use std::ops::Range;

pub const CALLS_PER_REPORT: usize = 256;

pub struct Course<'a> {
    pub sheet: &'a Sheet,
    pub phases: &'a [Phase],
    programs: Vec<Program>,
}

/// The tiles of one row that lie in one phase. A phase with no tiles has one empty stage.
pub struct Stage<'a> {
    pub phase: usize,
    pub program: &'a Program,
    /// The place of the row's first tile.
    pub start: usize,
    pub row: &'a [Tile],
    pub columns: Range<usize>,
    /// It begins its phase, on an anchor.
    pub is_anchored: bool,
    /// A bit for each of the first 16 columns that has no link down.
    plugged: u16,
    /// Each fragment that lies round another takes one more row.
    most_nesting: usize,
}

/// Where the ways of a word go at an anchor.
pub enum Carried {
    To(u32),
    Finished,
    Lost,
}

impl<'a> Course<'a> {
    pub fn new(sheet: &'a Sheet, phases: &'a [Phase]) -> Course<'a> {
        let compile = |phase: &Phase| match phase.tiles.is_empty() {
            true => Program::default(),
            false => Program::new(&phase.words, sheet.width),
        };
        Course { sheet, phases, programs: phases.iter().map(compile).collect() }
    }

    pub fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        let width = self.sheet.width;
        self.phases.iter().zip(&self.programs).enumerate().flat_map(
            move |(phase, (it, program))| {
                let Range { start: first, end } = it.tiles;
                let starts = (first / width * width..end.max(first + 1)).step_by(width);
                starts.map(move |start| Stage {
                    phase,
                    program,
                    start,
                    row: &self.sheet.tiles[start..start + width],
                    columns: first.saturating_sub(start)..width.min(end - start),
                    is_anchored: phase > 0 && start <= first,
                    plugged: (0..width.min(16))
                        .map(|at| u16::from(!self.sheet.tiles[start + at].links_down) << at)
                        .sum(),
                    most_nesting: start / width + 1,
                })
            },
        )
    }

    /// The main word whose ways this call finishes, if there is one. A path is finished by the edge
    /// between two anchors' ends with nothing else in the word, and a loop by that between the ends
    /// of one fragment.
    #[inline(always)]
    pub fn finishing(&self, stage: &Stage, call: &Call) -> Option<usize> {
        // That word starts with dots, so it belongs to the first stem.
        let may_finish = call.bases[0] == 0
            && stage.row[call.column()].links_right
            && self.sheet.may_finish_on(stage.start + call.column() + 1);
        if !may_finish {
            return None;
        }
        let mut word = [Letter::Dot; MAX_WIDTH];
        word[call.column()..][..2].copy_from_slice(&self.last_ends());
        self.phases[stage.phase].words.place_of(&word[..self.sheet.width]).map(|it| it as usize)
    }

    /// The two loose ends whose joining finishes a path.
    pub fn last_ends(&self) -> [Letter; 2] {
        if self.sheet.is_loop { [Letter::Open, Letter::Close] } else { [Letter::Anchor; 2] }
    }

    /// For a word of the phase before an anchored stage.
    pub fn carry(&self, stage: &Stage, place: u32) -> Carried {
        let (width, column) = (self.sheet.width, stage.columns.start);
        let (word, words) =
            (&mut [Letter::Dot; MAX_WIDTH][..width], &self.phases[stage.phase].words);
        // The next grammar may leave out a word that no way can reach.
        let to = |place: Option<u32>| place.map_or(Carried::Lost, Carried::To);
        self.phases[stage.phase - 1].words.spell(place, word);
        match anchor(word, column) {
            Anchored::Joined
                if is_blank(word) && self.sheet.may_finish_on(stage.start + column) =>
            {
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

impl Stage<'_> {
    /// A call is left out if no way can have reached its stem.
    #[inline(always)]
    pub fn is_due(&self, call: &Call) -> bool {
        let is_live =
            call.occupied & self.plugged == 0 && usize::from(call.nesting) <= self.most_nesting;
        is_live && self.columns.contains(&call.column()) && self.row[call.column()].is_open
    }
}
