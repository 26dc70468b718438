//! The tiles from one anchor to the next, whose words have one grammar.

use super::sheet::Sheet;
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
    /// Before, between and after the two anchors. Each phase but the first begins on one.
    /// A loop has no anchors, and one phase.
    pub fn all_of(sheet: &Sheet) -> Vec<Phase> {
        let (mut grammar, mut start) = (Grammar { anchors: 0, nested: false }, 0);
        let phase = |grammar, tiles| Phase {
            words: Dictionary::new(grammar, sheet.width),
            tiles,
            width: sheet.width,
        };
        let mut phases = Vec::new();
        for anchor in (0..sheet.tiles.len()).filter(|&at| sheet.tiles[at].is_anchor) {
            phases.push(phase(grammar, start..anchor));
            grammar.anchors += 1;
            grammar.nested |= sheet.can_be_enclosed(anchor);
            start = anchor;
        }
        // An anchor on the last tile has nothing left to do.
        let end = if start == sheet.last_open { start } else { sheet.last_open + 1 };
        phases.push(phase(grammar, start..end));
        phases
    }

    pub fn main_slots(&self) -> usize {
        self.slots().min(self.words.count(self.width)) as usize
    }

    /// The size of the main and the deferred table together. With no tiles, it needs only the first
    /// word, and only if it is the first phase.
    pub fn slots(&self) -> u64 {
        let slots = self.words.count(self.width) + self.words.count(self.width - 1);
        if self.tiles.is_empty() { u64::from(self.tiles.end == 0) } else { slots }
    }

    /// The cost of its steps, in slots.
    pub fn work(&self) -> f64 {
        self.tiles.len() as f64 * (self.slots() as f64 + SLOTS_PER_STEP)
    }
}
