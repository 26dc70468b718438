//! Works out, once for all rows, which stretches of the flat table each step adds to which.
//! `kernel.rs` performs the additions, and explains the main and deferred tables.
//!
//! A step at column `c` changes letters `c` and `c + 1` of a word, and at most one bracket's
//! partner. Words that agree up to the last changed letter are next to each other in the table, so
//! they move together as one *run*.
//!
//! Take a width of 4 with one anchor, and the step at column 0. It may slide the anchor's fragment
//! to the right, which turns `A.xy` into `.Axy`. Here `xy` is either `..` or `()`, so:
//!
//! ```text
//! place  word      place  word
//!   2    .A..  <-    5    A...     One run: starts 2 and 5, length 2.
//!   3    .A()  <-    6    A.()
//! ```
//!
//! No word has to be spelled out or looked up when a run is added, and in a wide table a run has
//! thousands of words. Two kinds of sharing keep the lists of runs small:
//!
//! - The first few letters of a word are its *stem*. Stems such as `.().` and `()..` can be
//!   followed by the same endings, so they have the same [`PrefixClass`]. The runs are listed once
//!   for each class, as a [`Routine`], and each stem *calls* that routine at its own place in the
//!   table.
//! - A join whose partner is far to the right has very many short runs. Those that reach into the
//!   last few letters are listed once in the same way, as a [`Tail`].

use super::words::Letter::{self, Anchor, Close, Dot, Open};
use super::words::{
    Dictionary, Grammar, MAX_WIDTH, PrefixClass, WordPrefix, join, nesting, occupied, unclosed,
};
use std::sync::{Arc, OnceLock};

/// Stems are this much shorter than a word, which keeps a routine small enough for the cache.
const LETTERS_AFTER_STEM: usize = 8;
/// Longer stems would make so many calls that the calls themselves would use much of the memory.
const LONGEST_STEM: usize = 10;
/// The programs up to this width take a few megabytes in all.
const WIDEST_KEPT: usize = 12;
const ENDS: [Letter; 3] = [Anchor, Close, Open];

/// `N` stretches of slots, of equal length. Each start is relative to the stem's first word in its
/// table.
#[derive(Clone, Copy)]
pub struct SlotRun<const N: usize> {
    pub starts: [u32; N],
    pub length: u32,
}

/// The runs of one step, for one class of stem. The letters shown are at the step's column and the
/// next.
#[derive(Default)]
pub struct Routine {
    /// Main `x.`, main `.x` and deferred `x`, for each letter `x` but the dot.
    pub slides: Vec<SlotRun<3>>,
    /// Main `..`, main `()` and deferred `.`. In the last column it repeats the first start.
    pub openings: Vec<SlotRun<3>>,
    /// Main `xy` and the deferred words made by joining `x` to `y`, grouped by how that changes the
    /// stem.
    joins: Vec<(Option<StemEdit>, Vec<SlotRun<2>>)>,
    /// Further joins, which do not change the stem: each tail's start in both tables, and its index.
    tails: Vec<([u32; 2], u32)>,
    /// The words of the main and the deferred table that do not have a dot at this column.
    pub downward: [Vec<SlotRun<1>>; 2],
    /// The main words that have a dot at this column, so that the cell has no edge yet.
    pub dots: Vec<SlotRun<1>>,
}

/// How a join changes a stem: one of its unclosed brackets, counted from the left, becomes `letter`.
#[derive(Clone, Copy, PartialEq)]
struct StemEdit {
    bracket: usize,
    letter: Letter,
}

/// The runs of one join, among the last few letters of the words.
type Tail = (TailKind, Vec<SlotRun<2>>);
/// What determines a tail: the class of the letters before it, the two letters joined, and the
/// depth of the brackets just after those two.
type TailKind = (PrefixClass, [Letter; 2], usize);

/// One step, for the words of one stem.
pub struct StemCall {
    column: u8,
    routine: u16,
    /// A bit for each letter of the stem that is not a dot.
    pub occupied: u16,
    /// How deeply the stem's brackets nest.
    pub nesting: u8,
    /// The stem's first word in the main table and in the deferred one.
    pub bases: [u32; 2],
    /// The index in [`RowProgram::join_bases`] of the deferred base for the routine's first group
    /// of joins.
    first_join_base: u32,
}

impl StemCall {
    #[inline(always)]
    pub fn column(&self) -> usize {
        self.column.into()
    }
}

#[derive(Default)]
pub struct RowProgram {
    routines: Vec<Routine>,
    tails: Vec<Tail>,
    /// The calls of a whole row, ordered to stay in one part of the table for as long as possible.
    pub calls: Vec<StemCall>,
    join_bases: Vec<u32>,
}

impl RowProgram {
    /// Compiling is a third of a narrow table's count, and editing a maze or searching for one counts
    /// the same width again and again. So the programs of narrow tables are kept.
    pub fn of(words: &Dictionary, width: usize, slot_size: usize) -> Arc<RowProgram> {
        static KEPT: [[OnceLock<Arc<RowProgram>>; Grammar::COUNT]; WIDEST_KEPT + 1] =
            [const { [const { OnceLock::new() }; Grammar::COUNT] }; WIDEST_KEPT + 1];
        let compile = || Arc::new(RowProgram::new(words, width, slot_size));
        match KEPT.get(width).filter(|_| slot_size == 1) {
            Some(kept) => kept[words.grammar.index()].get_or_init(compile).clone(),
            None => compile(),
        }
    }

    fn new(words: &Dictionary, width: usize, slot_size: usize) -> RowProgram {
        // Larger slots need longer stems, for the words of one stem to fit in the cache.
        let after_stem = LETTERS_AFTER_STEM - (slot_size.ilog(3) as usize).min(4);
        let longest_stem = width.saturating_sub(after_stem).min(LONGEST_STEM).max(width / 2);
        let deferred_base = |stem: &[Letter]| {
            words.read(WordPrefix::empty(width - 1), stem).map_or(0, |stem| stem.first)
        };
        let (mut routines, mut calls, mut join_bases) = (Vec::new(), Vec::new(), Vec::new());
        let mut tails = Vec::new();
        for column in 0..width {
            let mut known: Vec<(PrefixClass, usize)> = Vec::new();
            let is_stem = |prefix: WordPrefix| width - prefix.left == column.min(longest_stem);
            words.continuations(
                &mut Vec::new(),
                WordPrefix::empty(width),
                &is_stem,
                &mut |stem, prefix| {
                    let found = known.iter().find(|(class, _)| *class == prefix.class);
                    let routine = found.map(|&(_, routine)| routine).unwrap_or_else(|| {
                        let compiler = Compiler { words, width, column, stem };
                        routines.push(compiler.routine(prefix, &mut tails));
                        known.push((prefix.class, routines.len() - 1));
                        routines.len() - 1
                    });
                    let bases = [prefix.first, deferred_base(stem)];
                    let (column, first_join_base) = (column as u8, join_bases.len() as u32);
                    calls.push(StemCall {
                        column,
                        routine: routine as u16,
                        occupied: occupied(stem),
                        nesting: nesting(stem),
                        bases,
                        first_join_base,
                    });
                    join_bases.extend(routines[routine].joins.iter().map(|(edit, _)| {
                        let Some(StemEdit { bracket, letter }) = *edit else { return bases[1] };
                        let mut edited = [Dot; MAX_WIDTH];
                        edited[..stem.len()].copy_from_slice(stem);
                        edited[unclosed(stem)[bracket]] = letter;
                        deferred_base(&edited[..stem.len()])
                    }));
                },
            );
        }
        // No step changes which of the columns to its left are occupied. So after the step at `c`,
        // the words fall into families by which of the first `c + 1` columns are occupied, and one
        // family can finish the row while it is in the cache. The sort is stable, so within a
        // family the calls stay ordered by column and then by stem. That matters because a join
        // only ever turns a stem into an earlier one, whose openings must already be done.
        calls.sort_by_cached_key(|call| u64::from(call.occupied.reverse_bits()));
        calls.shrink_to_fit();
        join_bases.shrink_to_fit();
        RowProgram { routines, tails, calls, join_bases }
    }

    #[inline(always)]
    pub fn routine(&self, call: &StemCall) -> &Routine {
        &self.routines[usize::from(call.routine)]
    }

    /// A call's groups of joins, each with its bases in both tables.
    #[inline(always)]
    pub fn joins(&self, call: &StemCall) -> impl Iterator<Item = (&[SlotRun<2>], [u32; 2])> {
        let (routine, [main, deferred]) = (self.routine(call), call.bases);
        let bases = &self.join_bases[call.first_join_base as usize..];
        let own = routine.joins.iter().zip(bases);
        let tails = routine.tails.iter().map(move |&(starts, tail)| {
            (&self.tails[tail as usize].1[..], [main + starts[0], deferred + starts[1]])
        });
        own.map(move |((_, runs), &base)| (&runs[..], [main, base])).chain(tails)
    }
}

/// Sorts runs by length, since consecutive loops of equal length are easy on the branch predictor.
fn tidy<const N: usize>(runs: &mut Vec<SlotRun<N>>) {
    runs.sort_by_cached_key(|run| u64::from(run.length));
    runs.shrink_to_fit();
}

/// Lists the runs of one step for one stem, which stands for its whole class.
struct Compiler<'a> {
    words: &'a Dictionary,
    width: usize,
    column: usize,
    stem: &'a [Letter],
}

impl Compiler<'_> {
    fn routine(&self, stem: WordPrefix, tails: &mut Vec<Tail>) -> Routine {
        let mut routine = Routine::default();
        let is_head = |prefix: WordPrefix| self.width - prefix.left == self.column;
        let stem = WordPrefix { first: 0, ..stem };
        self.words.continuations(&mut self.stem.to_vec(), stem, &is_head, &mut |head, prefix| {
            self.add_runs(head, prefix, &mut routine, tails);
        });
        tidy(&mut routine.slides);
        tidy(&mut routine.openings);
        routine.joins.iter_mut().for_each(|(_, runs)| tidy(runs));
        routine.downward.iter_mut().chain([&mut routine.dots]).for_each(tidy);
        routine
    }

    /// Adds the runs of the words that have `head` to the left of the column.
    fn add_runs(
        &self,
        head: &mut Vec<Letter>,
        in_main: WordPrefix,
        routine: &mut Routine,
        tails: &mut Vec<Tail>,
    ) {
        let in_deferred = self.deferred(head);
        let main = |tail: &[Letter]| self.words.read(in_main, tail);
        let deferred = |tail: &[Letter]| self.words.read(in_deferred?, tail);
        routine.downward[0].extend(ENDS.iter().filter_map(|&x| self.run([main(&[x])])));
        routine.dots.extend(self.run([main(&[Dot])]));
        if self.column == self.width - 1 {
            return routine.openings.extend(self.run([main(&[Dot]), main(&[Dot]), in_deferred]));
        }
        routine.downward[1].extend(ENDS.iter().filter_map(|&x| self.run([deferred(&[x])])));
        let slide = |&x: &Letter| self.run([main(&[x, Dot]), main(&[Dot, x]), deferred(&[x])]);
        routine.slides.extend(ENDS.iter().filter_map(slide));
        routine.openings.extend(self.run([
            main(&[Dot, Dot]),
            main(&[Open, Close]),
            deferred(&[Dot]),
        ]));

        let pairs = ENDS.iter().flat_map(|&x| ENDS.map(|y| [x, y]));
        // Joining `()` would close a loop, and joining two anchors completes the path. Neither
        // changes a slot.
        for pair in pairs.filter(|&pair| pair != [Open, Close] && pair != [Anchor, Anchor]) {
            let Some(start) = main(&pair) else { continue };
            // If the partner that changes is on the right, a run consists of the words that agree
            // up to that partner.
            let reads_on = pair.contains(&Open) && !pair.contains(&Close);
            let enough = |prefix: WordPrefix| !reads_on || prefix.class.depth < start.class.depth;
            let is_tail = |prefix: WordPrefix| prefix.left == LETTERS_AFTER_STEM && !enough(prefix);
            head.extend(pair);
            let stops = |prefix| enough(prefix) || is_tail(prefix);
            self.words.continuations(head, start, &stops, &mut |source, prefix| {
                if is_tail(prefix) {
                    let kind = (prefix.class, pair, start.class.depth);
                    return routine.tails.push(self.tail(source, prefix, kind, &enough, tails));
                }
                let (edit, run) = self.join(source, prefix);
                match routine.joins.iter_mut().find(|(other, _)| *other == edit) {
                    Some((_, runs)) => runs.push(run),
                    None => routine.joins.push((edit, vec![run])),
                }
            });
            head.truncate(self.column);
        }
    }

    /// Where the words that begin with `source` start in both tables, and the index of their tail
    /// in `tails`.
    fn tail(
        &self,
        source: &mut Vec<Letter>,
        in_main: WordPrefix,
        kind: TailKind,
        enough: &dyn Fn(WordPrefix) -> bool,
        tails: &mut Vec<Tail>,
    ) -> ([u32; 2], u32) {
        let joined = [&source[..self.column], &[Dot], &source[self.column + 2..]].concat();
        let starts = [in_main.first, self.deferred(&joined).expect("it begins some word").first];
        let known = tails.iter().position(|(other, _)| *other == kind);
        let number = known.unwrap_or_else(|| {
            let mut runs = Vec::new();
            self.words.continuations(source, in_main, enough, &mut |source, prefix| {
                let SlotRun { starts: [main, deferred], length } = self.join(source, prefix).1;
                runs.push(SlotRun { starts: [main - starts[0], deferred - starts[1]], length });
            });
            tidy(&mut runs);
            tails.push((kind, runs));
            tails.len() - 1
        });
        (starts, number as u32)
    }

    /// The run that joins two loose ends in the words that begin with `source`, and how it changes
    /// the stem.
    fn join(&self, source: &[Letter], in_main: WordPrefix) -> (Option<StemEdit>, SlotRun<2>) {
        let joined = &mut [Dot; MAX_WIDTH][..source.len()];
        joined.copy_from_slice(source);
        let edit =
            join(joined, self.column).filter(|&at| at < self.stem.len()).map(|at| StemEdit {
                bracket: unclosed(self.stem).partition_point(|&open| open < at),
                letter: joined[at],
            });
        joined.copy_within(self.column + 1.., self.column);
        let run = self.run([Some(in_main), self.deferred(&joined[..source.len() - 1])]);
        (edit, run.expect("a join makes a word of a word"))
    }

    /// The deferred words that begin with `start`. Their place is relative to the first word with
    /// the same stem.
    fn deferred(&self, start: &[Letter]) -> Option<WordPrefix> {
        let (stem, rest) = start.split_at(self.stem.len());
        let stem = self.words.read(WordPrefix::empty(self.width - 1), stem)?;
        self.words.read(WordPrefix { first: 0, ..stem }, rest)
    }

    /// The run over the words with these prefixes, which must all have the same endings. `None` if
    /// it is empty.
    fn run<const N: usize>(&self, prefixes: [Option<WordPrefix>; N]) -> Option<SlotRun<N>> {
        let length =
            |prefix: Option<WordPrefix>| prefix.map_or(0, |prefix| self.words.endings(prefix));
        debug_assert!(prefixes.iter().all(|&prefix| length(prefix) == length(prefixes[0])));
        let starts = prefixes.map(|prefix| prefix.map_or(0, |prefix| prefix.first));
        Some(SlotRun { starts, length: length(prefixes[0]) as u32 }).filter(|run| run.length > 0)
    }
}
