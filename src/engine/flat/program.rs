//! Works out, once for all rows, which stretches of the table each step adds to which.
//!
//! A step at column `c` changes letters `c` and `c + 1`, and at most one bracket's partner. Words
//! that agree up to the last changed letter lie side by side, so they move as one [`Run`].
//! The runs are listed once for each [`Class`] of *stem*, the first few letters, and every stem
//! of the class calls that [`Routine`] at its own place in the table.
//!
//! Take a width of 4 with one anchor, and the step at column 0. It may slide the anchor's fragment
//! to the right, which turns `A.xy` into `.Axy`. Whatever `xy` is, it is one of `..` and `()`, so:
//!
//! ```text
//! place  word      place  word
//!   2    .A..  <-    5    A...     One run: starts 2 and 5, length 2.
//!   3    .A()  <-    6    A.()
//! ```
//!
//! No word is spelled or ranked when the run is added. In a wide table a run has thousands of
//! words, and the stems `.().` and `()..` share a routine, since the same endings follow both.
//!
//! A join whose partner lies far to the right has very many short runs. Those that reach into the
//! last few letters make a [`Tail`], which is listed once in the same way.

use super::words::Letter::{self, Anchor, Close, Dot, Open};
use super::words::{Class, Dictionary, MAX_WIDTH, Prefix, join, nesting, occupied, unclosed};

/// Stems stop this far short of the width, which keeps a routine small enough to stay in cache.
const LETTERS_AFTER_STEM: usize = 8;
/// Longer stems would make so many calls that they took a good part of the memory.
const LONGEST_STEM: usize = 10;
const ENDS: [Letter; 3] = [Anchor, Close, Open];

/// Stretches of equal length. Each start is relative to the stem's first word, in the main table
/// or the deferred one.
#[derive(Clone, Copy)]
pub struct Run<const N: usize> {
    pub starts: [u32; N],
    pub length: u32,
}

#[derive(Default)]
pub struct Routine {
    /// Main `x.`, main `.x` and deferred `x`, for each letter `x` but the dot.
    pub slides: Vec<Run<3>>,
    /// Main `..`, main `()` and deferred `.`. In the last column it repeats the first start.
    pub openings: Vec<Run<3>>,
    /// Main `xy` and the deferred words that joining `x` to `y` makes, by what that does to the stem.
    joins: Vec<(Option<StemEdit>, Vec<Run<2>>)>,
    /// More joins, which leave the stem as it is: where each tail starts in both tables, and its number.
    tails: Vec<([u32; 2], u32)>,
    /// The main and the deferred words that do not have a dot at this column.
    pub plugs: [Vec<Run<1>>; 2],
    /// The main words that do, in which the cell has no edge yet.
    pub dots: Vec<Run<1>>,
}

/// A join gives one of the stem's unclosed brackets, counted from the left, another letter.
#[derive(Clone, Copy, PartialEq)]
struct StemEdit {
    bracket: usize,
    letter: Letter,
}

/// The runs of a join among the endings of some words.
type Tail = (TailKind, Vec<Run<2>>);
/// The class of the words' beginning, the two letters joined, and the depth just after those.
type TailKind = (Class, [Letter; 2], usize);

/// One step, for the words of one stem.
pub struct Call {
    column: u8,
    routine: u16,
    /// A bit for each of the stem's columns that has no dot, and how deep its brackets nest.
    pub occupied: u16,
    pub nesting: u8,
    /// The stem's first word in the main table and in the deferred one.
    pub bases: [u32; 2],
    /// Where [`Program::join_bases`] has the deferred base for each of the routine's groups of joins.
    first_join_base: u32,
}

impl Call {
    #[inline(always)]
    pub fn column(&self) -> usize {
        self.column.into()
    }
}

#[derive(Default)]
pub struct Program {
    routines: Vec<Routine>,
    tails: Vec<Tail>,
    /// In an order that does a whole row, and keeps to one part of the table for as long as it can.
    pub calls: Vec<Call>,
    join_bases: Vec<u32>,
}

impl Program {
    pub fn new(words: &Dictionary, width: usize) -> Program {
        let longest_stem =
            width.saturating_sub(LETTERS_AFTER_STEM).min(LONGEST_STEM).max(width / 2);
        let deferred_base = |stem: &[Letter]| {
            words.read(Prefix::empty(width - 1), stem).map_or(0, |stem| stem.first)
        };
        let (mut routines, mut calls, mut join_bases) = (Vec::new(), Vec::new(), Vec::new());
        let mut tails = Vec::new();
        for column in 0..width {
            let mut known: Vec<(Class, usize)> = Vec::new();
            let is_stem = |prefix: Prefix| width - prefix.left == column.min(longest_stem);
            words.continuations(
                &mut Vec::new(),
                Prefix::empty(width),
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
                    calls.push(Call {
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
        // No step changes which of the columns to its left are occupied. So once the step at `c` is
        // done, the words fall into families by the first `c + 1` columns, and one family can finish
        // the row while it is in cache. The sort is stable: within a family, calls stay by column and
        // then by stem. A join only turns a stem into an earlier one, whose openings are then done.
        calls.sort_by_cached_key(|call| u32::from(call.occupied.reverse_bits()));
        calls.shrink_to_fit();
        join_bases.shrink_to_fit();
        Program { routines, tails, calls, join_bases }
    }

    #[inline(always)]
    pub fn routine(&self, call: &Call) -> &Routine {
        &self.routines[usize::from(call.routine)]
    }

    /// A call's groups of joins, each with its bases in both tables.
    #[inline(always)]
    pub fn joins(&self, call: &Call) -> impl Iterator<Item = (&[Run<2>], [u32; 2])> {
        let (routine, [main, deferred]) = (self.routine(call), call.bases);
        let bases = &self.join_bases[call.first_join_base as usize..];
        let own = routine.joins.iter().zip(bases);
        let tails = routine.tails.iter().map(move |&(starts, tail)| {
            (&self.tails[tail as usize].1[..], [main + starts[0], deferred + starts[1]])
        });
        own.map(move |((_, runs), &base)| (&runs[..], [main, base])).chain(tails)
    }
}

/// Loops of equal length in a row are easy on the branch predictor.
fn tidy<const N: usize>(runs: &mut Vec<Run<N>>) {
    runs.sort_by_cached_key(|run| run.length);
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
    fn routine(&self, stem: Prefix, tails: &mut Vec<Tail>) -> Routine {
        let mut routine = Routine::default();
        let is_head = |prefix: Prefix| self.width - prefix.left == self.column;
        let stem = Prefix { first: 0, ..stem };
        self.words.continuations(&mut self.stem.to_vec(), stem, &is_head, &mut |head, prefix| {
            self.add_runs(head, prefix, &mut routine, tails);
        });
        tidy(&mut routine.slides);
        tidy(&mut routine.openings);
        routine.joins.iter_mut().for_each(|(_, runs)| tidy(runs));
        routine.plugs.iter_mut().chain([&mut routine.dots]).for_each(tidy);
        routine
    }

    /// Adds the runs of the words that have `head` to the left of the column.
    fn add_runs(
        &self,
        head: &mut Vec<Letter>,
        in_main: Prefix,
        routine: &mut Routine,
        tails: &mut Vec<Tail>,
    ) {
        let in_deferred = self.deferred(head);
        let main = |tail: &[Letter]| self.words.read(in_main, tail);
        let deferred = |tail: &[Letter]| self.words.read(in_deferred?, tail);
        routine.plugs[0].extend(ENDS.iter().filter_map(|&x| self.run([main(&[x])])));
        routine.dots.extend(self.run([main(&[Dot])]));
        if self.column == self.width - 1 {
            return routine.openings.extend(self.run([main(&[Dot]), main(&[Dot]), in_deferred]));
        }
        routine.plugs[1].extend(ENDS.iter().filter_map(|&x| self.run([deferred(&[x])])));
        let slide = |&x: &Letter| self.run([main(&[x, Dot]), main(&[Dot, x]), deferred(&[x])]);
        routine.slides.extend(ENDS.iter().filter_map(slide));
        routine.openings.extend(self.run([
            main(&[Dot, Dot]),
            main(&[Open, Close]),
            deferred(&[Dot]),
        ]));

        let pairs = ENDS.iter().flat_map(|&x| ENDS.map(|y| [x, y]));
        // The first would close a loop, and the second finishes the path.
        for pair in pairs.filter(|&pair| pair != [Open, Close] && pair != [Anchor, Anchor]) {
            let Some(start) = main(&pair) else { continue };
            // If the partner that changes is on the right, a run is the words that agree up to it.
            let reads_on = pair.contains(&Open) && !pair.contains(&Close);
            let enough = |prefix: Prefix| !reads_on || prefix.class.depth < start.class.depth;
            let is_tail = |prefix: Prefix| prefix.left == LETTERS_AFTER_STEM && !enough(prefix);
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

    /// Where the words that begin with `source` start in both tables, and the number of their tail.
    fn tail(
        &self,
        source: &mut Vec<Letter>,
        in_main: Prefix,
        kind: TailKind,
        enough: &dyn Fn(Prefix) -> bool,
        tails: &mut Vec<Tail>,
    ) -> ([u32; 2], u32) {
        let joined = [&source[..self.column], &[Dot], &source[self.column + 2..]].concat();
        let starts = [in_main.first, self.deferred(&joined).expect("it begins some word").first];
        let known = tails.iter().position(|(other, _)| *other == kind);
        let number = known.unwrap_or_else(|| {
            let mut runs = Vec::new();
            self.words.continuations(source, in_main, enough, &mut |source, prefix| {
                let Run { starts: [main, deferred], length } = self.join(source, prefix).1;
                runs.push(Run { starts: [main - starts[0], deferred - starts[1]], length });
            });
            tidy(&mut runs);
            tails.push((kind, runs));
            tails.len() - 1
        });
        (starts, number as u32)
    }

    fn join(&self, source: &[Letter], in_main: Prefix) -> (Option<StemEdit>, Run<2>) {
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

    /// The deferred words that begin with `start`, placed relative to the first with the same stem.
    fn deferred(&self, start: &[Letter]) -> Option<Prefix> {
        let (stem, rest) = start.split_at(self.stem.len());
        let stem = self.words.read(Prefix::empty(self.width - 1), stem)?;
        self.words.read(Prefix { first: 0, ..stem }, rest)
    }

    /// The words of these prefixes, which go on alike, if there are any.
    fn run<const N: usize>(&self, prefixes: [Option<Prefix>; N]) -> Option<Run<N>> {
        let length = |prefix: Option<Prefix>| prefix.map_or(0, |prefix| self.words.endings(prefix));
        debug_assert!(prefixes.iter().all(|&prefix| length(prefix) == length(prefixes[0])));
        let starts = prefixes.map(|prefix| prefix.map_or(0, |prefix| prefix.first));
        Some(Run { starts, length: length(prefixes[0]) as u32 }).filter(|run| run.length > 0)
    }
}
