//! Divides the sweep of a grid into *phases*: before, between and after its two anchors (the
//! entrance and the exit).
//!
//! A word has one anchor letter for each anchor that the sweep has passed. So each phase has its
//! own set of words, and its own table.

use super::tiles::TileGrid;
use super::words::{Dictionary, Grammar};
use std::ops::Range;

/// The fixed cost of a step, in slots.
const SLOTS_PER_STEP: f64 = 50.0;

pub struct Phase {
    pub words: Dictionary,
    pub tiles: Range<usize>,
    width: usize,
}

impl Phase {
    /// The phases in order. Each but the first begins on an anchor. A grid of loops has only one phase.
    pub fn all_of(grid: &TileGrid) -> Vec<Phase> {
        let (mut grammar, mut start) = (Grammar { anchors: 0, nested: false }, 0);
        let phase = |grammar, tiles| Phase {
            words: Dictionary::new(grammar, grid.width),
            tiles,
            width: grid.width,
        };
        let mut phases = Vec::new();
        for &anchor in &grid.anchors {
            phases.push(phase(grammar, start..anchor));
            grammar.anchors += 1;
            grammar.nested |= grid.can_be_enclosed(anchor);
            start = anchor;
        }
        // If the last anchor is on the last open tile, the last phase has no tiles.
        let end = if start == grid.last_open { start } else { grid.last_open + 1 };
        phases.push(phase(grammar, start..end));
        phases
    }

    /// Cuts the phases into rows. Each piece is its phase's index and its tiles, and a phase with no
    /// tiles has one empty piece.
    pub fn rows_of(phases: &[Phase]) -> impl Iterator<Item = (usize, Range<usize>)> {
        phases.iter().enumerate().flat_map(|(index, phase)| {
            let (width, Range { start: first, end }) = (phase.width, phase.tiles.clone());
            let starts = (first / width * width..end.max(first + 1)).step_by(width);
            starts.map(move |start| (index, first.max(start)..end.min(start + width)))
        })
    }

    pub fn main_slots(&self) -> usize {
        self.slots().min(self.words.count(self.width)) as usize
    }

    /// The size of the main and the deferred table together. A first phase with no tiles needs only
    /// the word of all dots, and a later one needs nothing.
    pub fn slots(&self) -> u64 {
        let slots = self.words.count(self.width) + self.words.count(self.width - 1);
        if self.tiles.is_empty() { u64::from(self.tiles.end == 0) } else { slots }
    }

    /// The cost of the phase's steps, measured in slots updated.
    pub fn work(&self) -> f64 {
        self.tiles.len() as f64 * (self.slots() as f64 + SLOTS_PER_STEP)
    }
}
