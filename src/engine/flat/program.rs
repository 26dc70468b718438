//! Works out, once for all rows, which stretches of the table each step adds to which.
//!
//! A step at column `c` changes letters `c` and `c + 1`, and at most one bracket's partner. Words
//! that agree up to the last changed letter lie side by side, so they move as one [`Run`].
//! The runs are listed once for each [`Class`] of *stem*, the first few letters, and every stem
//! of the class calls that [`Routine`] at its own place in the table.

use super::words::Letter::{self, Anchor, Close, Dot, Open};
use super::words::{Class, Dictionary, partner, unclosed};

/// Stems stop this far short of the width, which keeps a routine small enough to stay in cache.
const LETTERS_AFTER_STEM: usize = 8;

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
    /// Main `..`, main `()` and deferred `.`. Where `()` cannot be, it repeats the first start.
    pub openings: Vec<Run<3>>,
    /// Main `xy` and the deferred words that joining `x` to `y` makes, by what that does to the stem.
    pub joins: Vec<(Option<StemEdit>, Vec<Run<2>>)>,
    /// The main and the deferred words that do not have a dot at this column.
    pub plugs: [Vec<Run<1>>; 2],
}

/// A join gives one of the stem's unclosed brackets, counted from the left, another letter.
#[derive(Clone, Copy, PartialEq)]
pub struct StemEdit {
    bracket: usize,
    letter: Letter,
}

/// One step, for the words of one stem.
pub struct Call {
    pub column: usize,
    pub routine: usize,
    /// The stem's first word in the main table and in the deferred one.
    pub bases: [u32; 2],
    /// Where [`Program::join_bases`] has the deferred base for each of the routine's groups of joins.
    pub first_join_base: usize,
}

pub struct Program {
    pub routines: Vec<Routine>,
    /// In an order that does a whole row, and keeps to one part of the table for as long as it can.
    pub calls: Vec<Call>,
    pub join_bases: Vec<u32>,
}

impl Program {
    pub fn new(words: &Dictionary, width: usize) -> Program {
        let longest_stem = width.saturating_sub(LETTERS_AFTER_STEM).max(width / 2);
        let (mut routines, mut calls, mut join_bases) = (Vec::new(), Vec::new(), Vec::new());
        for column in 0..width {
            let mut known: Vec<(Class, usize)> = Vec::new();
            let is_stem = |letters, _| letters == column.min(longest_stem);
            words.continuations(&mut Vec::new(), width, &is_stem, &mut |stem| {
                let class = words.class_of(stem).expect("it begins a word");
                let found =
                    known.iter().find(|(other, _)| *other == class).map(|&(_, routine)| routine);
                let routine = found.unwrap_or_else(|| {
                    routines.push(Compiler { words, width, column, stem }.routine());
                    known.push((class, routines.len() - 1));
                    routines.len() - 1
                });
                let bases = [width, width - 1].map(|length| words.places(stem, length).start);
                let call = Call { column, routine, bases, first_join_base: join_bases.len() };
                join_bases.extend(routines[routine].joins.iter().map(|(edit, _)| match edit {
                    None => bases[1],
                    Some(StemEdit { bracket, letter }) => {
                        let mut edited = stem.clone();
                        edited[unclosed(stem)[*bracket]] = *letter;
                        words.places(&edited, width - 1).start
                    }
                }));
                let occupied = (0..longest_stem).map(|at| stem.get(at).is_some_and(|&l| l != Dot));
                calls.push((occupied.fold(0, |mask, bit| mask << 1 | u32::from(bit)), call));
            });
        }
        // No step changes which of the columns to its left are occupied. So once the step at `c` is
        // done, the words fall into families by the first `c + 1` columns, and one family can finish
        // the row while it is in cache. The sort is stable: within a family, calls stay by column and
        // then by stem. A join only turns a stem into an earlier one, whose openings are then done.
        calls.sort_by_key(|&(family, _)| family);
        Program { routines, calls: calls.into_iter().map(|(_, call)| call).collect(), join_bases }
    }
}

/// Lists the runs of one step for one stem, which stands for its whole class.
struct Compiler<'a> {
    words: &'a Dictionary,
    width: usize,
    column: usize,
    stem: &'a [Letter],
}

impl Compiler<'_> {
    fn routine(&self) -> Routine {
        let mut routine = Routine::default();
        let is_head = |letters, _| letters == self.column;
        self.words.continuations(&mut self.stem.to_vec(), self.width, &is_head, &mut |head| {
            self.add_runs(head, &mut routine);
        });
        // Loops of equal length in a row are easy on the branch predictor.
        routine.slides.sort_by_key(|run| run.length);
        routine.openings.sort_by_key(|run| run.length);
        routine.joins.iter_mut().for_each(|(_, runs)| runs.sort_by_key(|run| run.length));
        routine
    }

    /// Adds the runs of the words that have `head` to the left of the column.
    fn add_runs(&self, head: &[Letter], routine: &mut Routine) {
        let main = |tail: &[Letter]| self.stretch(&[head, tail].concat(), self.width);
        let deferred = |tail: &[Letter]| self.stretch(&[head, tail].concat(), self.width - 1);
        let ends = [Anchor, Close, Open];
        routine.plugs[0].extend(ends.iter().filter_map(|&x| main(&[x])));
        if self.column == self.width - 1 {
            routine.openings.extend(|| -> Option<_> {
                Some(together([main(&[Dot])?, main(&[Dot])?, deferred(&[])?]))
            }());
            return;
        }
        routine.plugs[1].extend(ends.iter().filter_map(|&x| deferred(&[x])));
        let slide =
            |&x: &Letter| Some(together([main(&[x, Dot])?, main(&[Dot, x])?, deferred(&[x])?]));
        routine.slides.extend(ends.iter().filter_map(slide));
        let opening =
            || Some(together([main(&[Dot, Dot])?, main(&[Open, Close])?, deferred(&[Dot])?]));
        routine.openings.extend(opening());

        for pair in ends.iter().flat_map(|&x| ends.map(|y| [x, y])) {
            // The first would close a loop, and the second finishes the path.
            if pair == [Open, Close] || pair == [Anchor, Anchor] {
                continue;
            }
            let mut start = [head, &pair].concat();
            let Some(Class { depth, .. }) = self.words.class_of(&start) else { continue };
            // If the partner that changes is on the right, a run is the words that agree up to it.
            let reads_on = pair.contains(&Open) && !pair.contains(&Close);
            let enough = |_, class: Class| !reads_on || class.depth < depth;
            self.words.continuations(&mut start, self.width, &enough, &mut |source| {
                self.add_join(source, routine);
            });
        }
    }

    fn add_join(&self, source: &[Letter], routine: &mut Routine) {
        let (left, right) = (self.column, self.column + 1);
        // The two far ends now belong to each other, and at most one must change its letter.
        let change = match (source[left], source[right]) {
            (Open, Open) => Some((partner(source, right), Open)),
            (Close, Close) => Some((partner(source, left), Close)),
            (Anchor, _) => Some((partner(source, right), Anchor)),
            (_, Anchor) => Some((partner(source, left), Anchor)),
            _ => None,
        };
        let (mut joined, mut edit) = (source.to_vec(), None);
        if let Some((at, letter)) = change {
            joined[at] = letter;
            let in_stem = (at < self.stem.len())
                .then(|| unclosed(self.stem).partition_point(|&open| open < at));
            edit = in_stem.map(|bracket| StemEdit { bracket, letter });
        }
        joined.splice(left..=right, [Dot]);
        let stretches = [self.stretch(source, self.width), self.stretch(&joined, self.width - 1)];
        let run =
            together(stretches.map(|stretch| stretch.expect("a join makes a word of a word")));
        match routine.joins.iter_mut().find(|(other, _)| *other == edit) {
            Some((_, runs)) => runs.push(run),
            None => routine.joins.push((edit, vec![run])),
        }
    }

    /// The words of this length that begin with `start`, if there are any.
    fn stretch(&self, start: &[Letter], length: usize) -> Option<Run<1>> {
        let places = Some(self.words.places(start, length)).filter(|places| !places.is_empty())?;
        let base = self.words.places(&start[..self.stem.len()], length).start;
        Some(Run { starts: [places.start - base], length: places.end - places.start })
    }
}

fn together<const N: usize>(stretches: [Run<1>; N]) -> Run<N> {
    debug_assert!(stretches.iter().all(|stretch| stretch.length == stretches[0].length));
    Run { starts: stretches.map(|stretch| stretch.starts[0]), length: stretches[0].length }
}
