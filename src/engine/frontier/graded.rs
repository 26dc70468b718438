//! The evaluator that tells paths apart by their number of moves, by their length, or by both.
//!
//! In place of one count, a state has a *term* for each number of moves: a polynomial, in which
//! taking an edge of 3 moves multiplies by x³. Under a ranking, a term also has the best length of
//! its paths, and counts only those. If the moves do not matter, every state has just one term.
//!
//! ```text
//! state A: 2x⁴ + x⁶, skips the edge  ─┐
//!                                     ├─>  3x⁴ + 6x⁶
//! state B: x³ + 5x⁵, takes it (× x)  ─┘
//! ```
//!
//! On a square grid every other coefficient is 0, and is not stored.

use super::counts::{Counts, Move};
use super::layers::{IMPOSSIBLE, Layer};
use super::reduce::Edge;
use crate::engine::Budget;
use crate::engine::budget::filled;
use crate::engine::graph::Graph;
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use num_bigint::BigUint;
use std::cmp::Ordering;
use std::ops::Range;

const WHAT: &str = "the table of counts for each length";

/// What tells paths apart.
#[derive(Clone, Copy)]
pub struct Grading {
    /// The least and the most moves of a path that counts, if the moves are kept track of.
    pub moves: Option<[u32; 2]>,
    /// How a better length compares with a worse, if only the best count.
    pub prefers: Option<Ordering>,
}

/// The paths of one number of moves, or the best of them.
pub struct Term {
    /// Its place in the table.
    pub index: u32,
    pub moves: u32,
    pub length: Length,
    pub count: BigUint,
}

/// The terms of one layer, side by side. Term 0 is for [`IMPOSSIBLE`], and stays empty.
pub struct Graded {
    grading: Grading,
    rows: Vec<Row>,
    /// How many moves apart the terms of a row are.
    gap: u32,
    pub counts: Counts,
    /// Under a ranking, twice the length of each term that is not empty.
    lengths: Vec<Length>,
}

#[derive(Clone, Copy, Default)]
struct Row {
    first: u32,
    terms: u32,
    /// The moves of its first term.
    lowest: u32,
}

/// Forward counts the ways to reach each row, and backward the ways to finish from it.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Forward,
    Backward,
}

/// From a row of one table to a row of the next, and whether the edge is taken on the way.
type Arc = (u32, u32, bool);

impl Grading {
    /// Gives `None` if a plain count will do.
    pub fn of(graph: &Graph, by_moves: bool) -> Option<Grading> {
        let (demands, prefers) = (graph.demands, graph.ranking.as_ref().map(|it| it.prefers));
        let moves = |cells: u32| cells.saturating_sub(u32::from(!graph.is_loop));
        let moves = (by_moves || demands.counts_moves())
            .then(|| [moves(demands.fewest), demands.most.map_or(u32::MAX, moves)]);
        (moves.is_some() || prefers.is_some()).then_some(Grading { moves, prefers })
    }
}

impl Graded {
    /// One empty path, in one of so many rows.
    pub fn seed(grading: Grading, rows: usize, row: u32) -> Result<Graded> {
        let (mut rows, mut counts) = (filled(Row::default(), rows)?, Counts::new(2, 1)?);
        rows[row as usize] = Row { first: 1, terms: 1, lowest: 0 };
        counts.add(1, &[1]);
        Ok(Graded { grading, rows, gap: 2, counts, lengths: vec![Length::default(); 2] })
    }

    pub fn bytes(&self) -> u64 {
        self.counts.bytes() + (size_of_val(&self.rows[..]) + size_of_val(&self.lengths[..])) as u64
    }

    /// The terms of a row that are not empty.
    pub fn terms(&self, row: u32) -> Vec<Term> {
        let term = |(index, moves)| {
            let Length { straight, diagonal } = self.length(index);
            let length = Length { straight: straight / 2, diagonal: diagonal / 2 };
            Term { index, moves, length, count: self.counts.number(index) }
        };
        self.places(row).filter(|&(index, _)| !self.counts.is_zero(index)).map(term).collect()
    }

    /// The same step between terms in place of rows, given the ways to finish before and after it.
    pub fn refine(&self, layer: &Layer, edge: &Edge, after: &Graded) -> Result<Layer> {
        let mut children = filled([IMPOSSIBLE; 2], self.counts.len())?;
        for (row, child_rows) in (0..).zip(&layer.children) {
            for (index, moves) in self.places(row) {
                children[index as usize] = [false, true].map(|is_taken| {
                    let (shift, length) = self.gain(edge, is_taken);
                    let child = moves
                        .checked_sub(shift)
                        .and_then(|it| after.place_of(child_rows[usize::from(is_taken)], it));
                    let is_best = |&child: &u32| after.length(child) + length == self.length(index);
                    child.filter(is_best).unwrap_or(IMPOSSIBLE)
                });
            }
        }
        Ok(Layer { children, next_rows: after.counts.len() })
    }

    /// The table on the other side of a step, past which the edges can add at most `to_come` moves.
    // Browsers optimise a wasm function only between calls, so hot loops stay out of long-lived ones.
    #[inline(never)]
    pub fn pass(
        &self,
        layer: &Layer,
        way: Pass,
        edge: &Edge,
        to_come: u32,
        budget: Budget,
    ) -> Result<Graded> {
        let [least, most] = self.grading.moves.unwrap_or([0, 0]);
        let window = [least.saturating_sub(to_come), most];
        // The terms that an arc carries, and their fewest moves where it ends.
        let load =
            |(from, _, is_taken): Arc| self.within(from, self.gain(edge, is_taken).0, window);

        let size = if way == Pass::Backward { layer.children.len() } else { layer.next_rows };
        let (mut bounds, mut gap) = (filled([u32::MAX, 0], size)?, self.gap);
        for_each_arc(layer, way, |arc @ (_, to, _)| {
            if let Some(load) = load(arc) {
                self.make_room(load, &mut bounds[to as usize], &mut gap);
            }
        });
        let bits = self.counts.bits() + u64::from(layer.children.len().ilog2()) + 2;
        let mut next = self.laid_out(&bounds, gap, bits, budget.spend(self.bytes(), WHAT)?)?;
        for_each_arc(layer, way, |arc @ (_, to, is_taken)| {
            if let Some((terms, lowest)) = load(arc) {
                let row = next.rows[to as usize];
                let first = row.first + (lowest - row.lowest) / gap;
                next.add(first, self, terms, self.gain(edge, is_taken).1);
            }
        });
        Ok(next)
    }

    /// A table of so many rows, each the sum of some rows of these `tables`.
    pub fn gathered(
        tables: &[&Graded],
        moves: impl Iterator<Item = Move> + Clone,
        rows: usize,
        bits: u64,
        budget: Budget,
    ) -> Result<Graded> {
        let loads = moves.filter_map(|Move { table, from, to }| {
            Some((tables[table], tables[table].within(from, 0, [0, u32::MAX])?, to as usize))
        });
        let (mut bounds, mut gap) = (filled([u32::MAX, 0], rows)?, 2);
        for (table, load, to) in loads.clone() {
            gap = gap.min(table.gap);
            table.make_room(load, &mut bounds[to], &mut gap);
        }
        let mut next = tables[0].laid_out(&bounds, gap, bits, budget)?;
        for (table, (terms, lowest), to) in loads {
            let row = next.rows[to];
            next.add(row.first + (lowest - row.lowest) / gap, table, terms, Length::default());
        }
        Ok(next)
    }

    /// Widens a row's bounds on the moves, and narrows the gap, to take in some terms of this table.
    #[inline(always)]
    fn make_room(&self, (terms, lowest): (Range<u32>, u32), bounds: &mut [u32; 2], gap: &mut u32) {
        let [low, high] = *bounds;
        if low != u32::MAX && (low ^ lowest) & 1 == 1 {
            *gap = 1;
        }
        *bounds = [lowest.min(low), (lowest + (terms.len() as u32 - 1) * self.gap).max(high)];
    }

    /// An empty table whose rows have terms from and to these numbers of moves.
    fn laid_out(&self, bounds: &[[u32; 2]], gap: u32, bits: u64, budget: Budget) -> Result<Graded> {
        let terms =
            |&[low, high]: &[u32; 2]| high.checked_sub(low).map_or(0, |spread| spread / gap + 1);
        let total = 1 + bounds.iter().map(|it| u64::from(terms(it))).sum::<u64>();
        let ranked = if self.grading.prefers.is_some() { total } else { 0 };
        let bytes = total * Counts::bytes_for(1, bits) + 16 * ranked + 20 * bounds.len() as u64;
        // Terms are numbered in 32 bits.
        budget.spend(if total > u32::MAX.into() { u64::MAX } else { bytes }, WHAT)?;
        let mut first = 1;
        let row = |bounds: &[u32; 2]| {
            first += terms(bounds);
            Row { first: first - terms(bounds), terms: terms(bounds), lowest: bounds[0] }
        };
        let (rows, counts) = (bounds.iter().map(row).collect(), Counts::new(total as usize, bits)?);
        Ok(Graded {
            grading: self.grading,
            rows,
            gap,
            counts,
            lengths: filled(Length::default(), ranked as usize)?,
        })
    }

    /// Adds some terms of the table before, each made longer by `gain`, from term `first` on.
    #[inline(always)]
    fn add(&mut self, first: u32, before: &Graded, terms: Range<u32>, gain: Length) {
        if self.grading.prefers.is_none() && before.gap == self.gap {
            return self.counts.add_run(first, &before.counts, terms);
        }
        let places = (first..).step_by((before.gap / self.gap) as usize);
        for (from, to) in terms.zip(places).filter(|&(from, _)| !before.counts.is_zero(from)) {
            if let Some(prefers) = self.grading.prefers {
                let (length, best) =
                    (before.lengths[from as usize] + gain, &mut self.lengths[to as usize]);
                if self.counts.is_zero(to) || length.cmp(best) == prefers {
                    *best = length;
                    self.counts.clear(to);
                } else if length != *best {
                    continue;
                }
            }
            self.counts.add(to, before.counts.row(from));
        }
    }

    /// The terms of a row that lie in a window once they have `shift` more moves, and the fewest
    /// moves that they then have.
    #[inline(always)]
    fn within(&self, row: u32, shift: u32, [least, most]: [u32; 2]) -> Option<(Range<u32>, u32)> {
        let Row { first, terms, lowest } = self.rows[row as usize];
        let (lowest, halve) = (lowest.wrapping_add(shift), self.gap - 1);
        let skipped = (least.saturating_sub(lowest) + halve) >> halve;
        let end = terms.min((most.checked_sub(lowest)? >> halve).saturating_add(1));
        (skipped < end).then(|| (first + skipped..first + end, lowest + (skipped << halve)))
    }

    /// What an edge adds to the moves and to the length, as far as they are kept track of.
    #[inline(always)]
    fn gain(&self, edge: &Edge, is_taken: bool) -> (u32, Length) {
        let moves = if is_taken && self.grading.moves.is_some() { edge.moves } else { 0 };
        (moves, if is_taken { edge.length } else { Length::default() })
    }

    /// The index and the moves of each term of a row.
    fn places(&self, row: u32) -> impl Iterator<Item = (u32, u32)> {
        let Row { first, terms, lowest } = self.rows[row as usize];
        (0..terms).map(move |term| (first + term, lowest + term * self.gap))
    }

    fn place_of(&self, row: u32, moves: u32) -> Option<u32> {
        self.within(row, 0, [moves; 2]).map(|(terms, _)| terms.start)
    }

    fn length(&self, term: u32) -> Length {
        self.lengths.get(term as usize).copied().unwrap_or_default()
    }
}

#[inline(always)]
fn for_each_arc(layer: &Layer, way: Pass, mut visit: impl FnMut(Arc)) {
    for (row, children) in (0..).zip(&layer.children) {
        for (&child, is_taken) in children.iter().zip([false, true]) {
            if child != IMPOSSIBLE {
                visit(if way == Pass::Backward {
                    (child, row, is_taken)
                } else {
                    (row, child, is_taken)
                });
            }
        }
    }
}

/// For each of these edges, a bound on the moves that a path can make along those after it: the
/// moves that they hide, and one for each of their nodes.
pub fn moves_to_come<'a>(
    edges: impl DoubleEndedIterator<Item = &'a Edge>,
    nodes: usize,
) -> Vec<u32> {
    let (mut is_seen, mut most, mut bounds) = (vec![false; nodes], 0, Vec::new());
    for edge in edges.rev() {
        bounds.push(most);
        let is_new = |&&node: &&u32| !std::mem::replace(&mut is_seen[node as usize], true);
        most += edge.moves.saturating_sub(1) + edge.nodes.iter().filter(is_new).count() as u32;
    }
    bounds.reverse();
    bounds
}
