//! Counts the ways to each state separately by their number of moves, or keeps only those of the
//! best length. Either is called *grading*.
//!
//! In place of one count, a state has a *term* for each number of moves. These are the coefficients
//! of a polynomial, in which taking an edge of 3 moves multiplies by x³. If only the shortest or
//! longest paths count, a term also holds the best length so far, and counts only the ways of that
//! length. If the number of moves does not matter, every state has just one term.
//!
//! ```text
//! state A: 2x⁴ + x⁶, skips the edge  ─┐
//!                                     ├─>  3x⁴ + 6x⁶
//! state B: x³ + 5x⁵, takes it (× x)  ─┘
//! ```
//!
//! On a square grid every other coefficient is 0, and those are not stored.

use super::counts::{Counts, RowTransfer};
use super::layers::{IMPOSSIBLE, Layer};
use super::reduce::{Core, Edge};
use crate::engine::Budget;
use crate::engine::budget::filled;
use crate::engine::graph::Graph;
use crate::engine::refusal::Result;
use crate::puzzle::Length;
use num_bigint::BigUint;
use std::cmp::Ordering;
use std::ops::Range;

const PURPOSE: &str = "the table of counts for each length";

/// Which properties of a path a sweep must keep track of.
#[derive(Clone, Copy)]
pub struct Grading {
    /// The least and the most moves that a path may have, if moves are tracked.
    pub moves: Option<[u32; 2]>,
    /// `Less` if only the shortest paths count, and `Greater` if only the longest.
    pub prefers: Option<Ordering>,
    /// The most moves that a path which counts can have, if any limit is known.
    pub limit: Option<u32>,
}

/// The paths with one number of moves or, under a ranking, the best of those.
pub struct Term {
    pub moves: u32,
    pub length: Length,
    pub count: BigUint,
}

/// The moves of a part of a path, and twice its length.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    moves: u32,
    length: Length,
}

impl Stretch {
    pub fn taking(self, edge: &Edge) -> Stretch {
        Stretch { moves: self.moves + edge.moves, length: self.length + edge.length }
    }
}

/// The terms of one layer, with a row of them for each state. Term 0 stands for [`IMPOSSIBLE`], and
/// stays empty.
pub struct Graded {
    grading: Grading,
    rows: Vec<TermRow>,
    /// The difference in moves between neighbouring terms of a row: 2 if parity allows, or else 1.
    gap: u32,
    pub counts: Counts,
    /// Under a ranking, twice the length of each term that is not empty. It is doubled so that a
    /// cell's cost can be split between the two edges of a path that meet there.
    lengths: Vec<Length>,
}

/// Where one row's terms are: `terms` of them, from index `first`.
#[derive(Clone, Copy, Default)]
struct TermRow {
    first: u32,
    terms: u32,
    /// The number of moves of the first term.
    lowest: u32,
}

/// Forward counts the ways to reach each row, and backward the ways to finish from it.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

/// A row of one table, the row of the next that it leads to, and whether the edge is taken.
type Transition = (u32, u32, bool);

impl Grading {
    /// The grading that a graph's rules need, or `None` if a plain count will do. `by_moves` asks
    /// for the moves to be tracked in any case.
    pub fn of(graph: &Graph, by_moves: bool) -> Option<Grading> {
        let (demands, prefers) = (graph.demands, graph.ranking.as_ref().map(|it| it.prefers));
        let moves = |cells: u32| cells.saturating_sub(u32::from(!graph.is_loop));
        let moves = (by_moves || demands.fewest > 0 || demands.most.is_some())
            .then(|| [moves(demands.fewest), demands.most.map_or(u32::MAX, moves)]);
        let limit = moves.map(|[_, most]| most).into_iter().chain(graph.fewest_moves()).min();
        let limit = limit.filter(|&most| most < u32::MAX);
        (moves.is_some() || prefers.is_some()).then_some(Grading { moves, prefers, limit })
    }

    /// Roughly how many times as long a state takes as it would with no grading.
    pub(super) fn cost(self, core: &Core) -> f64 {
        let all_moves: u32 = core.edges.iter().map(|edge| edge.moves).sum();
        let terms = self.moves.map_or(0, |[_, most]| most.min(all_moves / 2) / 4);
        2.0 + f64::from(terms) / 16.0
    }
}

impl Graded {
    /// A table of `rows` rows, with one path of no moves in row `row`.
    pub fn seed(grading: Grading, rows: usize, row: u32) -> Result<Graded> {
        let (mut rows, mut counts) = (filled(TermRow::default(), rows)?, Counts::new(2, 1)?);
        rows[row as usize] = TermRow { first: 1, terms: 1, lowest: 0 };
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
            Term { moves, length, count: self.counts.number(index) }
        };
        self.indices_and_moves(row)
            .filter(|&(index, _)| !self.counts.is_zero(index))
            .map(term)
            .collect()
    }

    /// Under a ranking, twice the best length among the terms of a row.
    pub fn best_length(&self, row: u32) -> Option<Length> {
        let terms = self.indices_and_moves(row).filter(|&(index, _)| !self.counts.is_zero(index));
        let (prefers, lengths) =
            (self.grading.prefers?, terms.map(|(index, _)| self.length(index)));
        lengths.reduce(|best, length| if length.cmp(&best) == prefers { length } else { best })
    }

    /// The terms of a row that make a path that counts, together with the stretch `so_far`.
    #[inline(always)]
    pub fn completions(
        &self,
        row: u32,
        so_far: Stretch,
        best: Option<Length>,
    ) -> impl Iterator<Item = u32> {
        let (shift, window) = self.grading.moves.map_or((0, [0; 2]), |it| (so_far.moves, it));
        let is_best =
            move |&term: &u32| best.is_none_or(|it| so_far.length + self.length(term) == it);
        self.within(row, shift, window).map_or(0..0, |(terms, _)| terms).filter(is_best)
    }

    /// [`Ways::joined_to`](super::ways::Ways::joined_to) for graded tables. `sum` is a row of zeros
    /// that is wide enough for the result.
    pub fn joined_to(
        &self,
        after: &Graded,
        rows: impl Iterator<Item = (u32, u32)> + Clone,
        gain: Stretch,
        best: Option<Length>,
        mut sum: Counts,
    ) -> Result<BigUint> {
        let (None, Some([least, most])) = (best, self.grading.moves) else {
            for (row, child) in rows {
                for (term, moves) in self.indices_and_moves(row) {
                    let so_far = Stretch {
                        moves: moves + gain.moves,
                        length: self.length(term) + gain.length,
                    };
                    for rest in after.completions(child, so_far, best) {
                        sum.add_product(0, self.counts.row(term), after.counts.row(rest));
                    }
                }
            }
            return Ok(sum.number(0));
        };
        // A term with fewer moves can be finished in all the ways that the one before it could, and
        // more. So a running total of those ways spares multiplying every pair of terms.
        let mut total = Counts::new(1, after.counts.bits() + 32)?;
        let mut up_to = |most: u32| {
            sum.clear(0);
            for (row, child) in rows.clone() {
                let mut rests = after.indices_and_moves(child).peekable();
                total.clear(0);
                for (term, moves) in self.indices_and_moves(row).rev() {
                    while let Some((rest, _)) =
                        rests.next_if(|it| moves + gain.moves + it.1 <= most)
                    {
                        total.add(0, after.counts.row(rest));
                    }
                    sum.add_product(0, self.counts.row(term), total.row(0));
                }
            }
            sum.number(0)
        };
        Ok(up_to(most) - least.checked_sub(1).map_or(BigUint::ZERO, up_to))
    }

    /// The table on the other side of a step. Terms that cannot reach the least number of moves,
    /// given that later edges add at most `to_come`, are dropped.
    // Browsers optimise a wasm function only between calls, so hot loops stay out of long-lived ones.
    #[inline(never)]
    pub fn pass(
        &self,
        layer: &Layer,
        direction: Direction,
        edge: &Edge,
        to_come: u32,
        budget: Budget,
    ) -> Result<Graded> {
        let [least, most] = self.grading.moves.unwrap_or([0, 0]);
        let window = [least.saturating_sub(to_come), most];
        // The terms that a transition carries, and the moves of the first of them on arrival.
        let carried = |(from, _, is_taken): Transition| {
            self.within(from, self.gain(edge, is_taken).0, window)
        };

        let size =
            if direction == Direction::Backward { layer.children.len() } else { layer.next_rows };
        let (mut bounds, mut gap) = (filled([u32::MAX, 0], size)?, self.gap);
        for_each_transition(layer, direction, |transition @ (_, to, _)| {
            if let Some(carried) = carried(transition) {
                self.make_room(carried, &mut bounds[to as usize], &mut gap);
            }
        });
        // A new term is a sum of at most two terms from each row, and `ilog2` rounds down.
        let bits = self.counts.bits() + u64::from(layer.children.len().ilog2()) + 2;
        let mut next = self.laid_out(&bounds, gap, bits, budget.spend(self.bytes(), PURPOSE)?)?;
        for_each_transition(layer, direction, |transition @ (_, to, is_taken)| {
            if let Some((terms, lowest)) = carried(transition) {
                let row = next.rows[to as usize];
                let first = row.first + (lowest - row.lowest) / gap;
                next.add(first, self, terms, self.gain(edge, is_taken).1);
            }
        });
        Ok(next)
    }

    /// A new table of `rows` rows, each the sum of the rows of `tables` that `transfers` sends to it.
    /// A large layer is kept in parts that fit the cache, and this merges their rows after a step.
    pub fn gathered(
        tables: &[&Graded],
        transfers: impl Iterator<Item = RowTransfer> + Clone,
        rows: usize,
        bits: u64,
        budget: Budget,
    ) -> Result<Graded> {
        let carried_terms = transfers.filter_map(|RowTransfer { table, from, to }| {
            Some((tables[table], tables[table].within(from, 0, [0, u32::MAX])?, to as usize))
        });
        let (mut bounds, mut gap) = (filled([u32::MAX, 0], rows)?, 2);
        for (table, carried, to) in carried_terms.clone() {
            gap = gap.min(table.gap);
            table.make_room(carried, &mut bounds[to], &mut gap);
        }
        let mut next = tables[0].laid_out(&bounds, gap, bits, budget)?;
        for (table, (terms, lowest), to) in carried_terms {
            let row = next.rows[to];
            next.add(row.first + (lowest - row.lowest) / gap, table, terms, Length::default());
        }
        Ok(next)
    }

    /// Widens a new row's range of moves, and narrows the gap if need be, to hold some terms of
    /// this table.
    #[inline(always)]
    fn make_room(&self, (terms, lowest): (Range<u32>, u32), bounds: &mut [u32; 2], gap: &mut u32) {
        let [low, high] = *bounds;
        if low != u32::MAX && (low ^ lowest) & 1 == 1 {
            *gap = 1;
        }
        *bounds = [lowest.min(low), (lowest + (terms.len() as u32 - 1) * self.gap).max(high)];
    }

    /// An empty table in which each row has terms for the range of moves given by `bounds`.
    fn laid_out(&self, bounds: &[[u32; 2]], gap: u32, bits: u64, budget: Budget) -> Result<Graded> {
        let terms =
            |&[low, high]: &[u32; 2]| high.checked_sub(low).map_or(0, |spread| spread / gap + 1);
        let total = 1 + bounds.iter().map(|it| u64::from(terms(it))).sum::<u64>();
        let ranked = if self.grading.prefers.is_some() { total } else { 0 };
        let bytes = total * Counts::bytes_for(1, bits)
            + ranked * size_of::<Length>() as u64
            + (bounds.len() * size_of::<(TermRow, [u32; 2])>()) as u64;
        // Terms are numbered in 32 bits.
        budget.spend(if total > u32::MAX.into() { u64::MAX } else { bytes }, PURPOSE)?;
        let mut first = 1;
        let row = |bounds: &[u32; 2]| {
            first += terms(bounds);
            TermRow { first: first - terms(bounds), terms: terms(bounds), lowest: bounds[0] }
        };
        let (rows, counts) = (bounds.iter().map(row).collect(), Counts::new(total as usize, bits)?);
        let lengths = filled(Length::default(), ranked as usize)?;
        Ok(Graded { grading: self.grading, rows, gap, counts, lengths })
    }

    /// Adds some terms of the previous table to those from index `first`, with `gain` added to
    /// their lengths.
    #[inline(always)]
    fn add(&mut self, first: u32, before: &Graded, terms: Range<u32>, gain: Length) {
        if self.grading.prefers.is_none() && before.gap == self.gap {
            return self.counts.add_run(first, &before.counts, terms);
        }
        let targets = (first..).step_by((before.gap / self.gap) as usize);
        for (from, to) in terms.zip(targets).filter(|&(from, _)| !before.counts.is_zero(from)) {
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

    /// The terms of a row whose moves are from `least` to `most` once `shift` is added, and the new
    /// moves of the first of them.
    #[inline(always)]
    fn within(&self, row: u32, shift: u32, [least, most]: [u32; 2]) -> Option<(Range<u32>, u32)> {
        let TermRow { first, terms, lowest } = self.rows[row as usize];
        // The gap is 1 or 2, so a bit shift does the work of a slower division.
        let (lowest, log2_gap) = (lowest.wrapping_add(shift), self.gap - 1);
        let skipped = (least.saturating_sub(lowest) + self.gap - 1) >> log2_gap;
        let end = terms.min((most.checked_sub(lowest)? >> log2_gap).saturating_add(1));
        (skipped < end).then(|| (first + skipped..first + end, lowest + (skipped << log2_gap)))
    }

    /// What an edge adds to the moves, if they are tracked, and to the length.
    #[inline(always)]
    fn gain(&self, edge: &Edge, is_taken: bool) -> (u32, Length) {
        let moves = if is_taken && self.grading.moves.is_some() { edge.moves } else { 0 };
        (moves, if is_taken { edge.length } else { Length::default() })
    }

    /// The index and the moves of each term of a row.
    fn indices_and_moves(&self, row: u32) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        let TermRow { first, terms, lowest } = self.rows[row as usize];
        (0..terms).map(move |term| (first + term, lowest + term * self.gap))
    }

    fn length(&self, term: u32) -> Length {
        self.lengths.get(term as usize).copied().unwrap_or_default()
    }
}

#[inline(always)]
fn for_each_transition(layer: &Layer, direction: Direction, mut visit: impl FnMut(Transition)) {
    for (row, children) in (0..).zip(&layer.children) {
        for (&child, is_taken) in children.iter().zip([false, true]) {
            if child != IMPOSSIBLE {
                visit(if direction == Direction::Backward {
                    (child, row, is_taken)
                } else {
                    (row, child, is_taken)
                });
            }
        }
    }
}

/// For each edge, an upper bound on the moves that a path can make along the later edges: one move
/// for each of their nodes, plus the moves inside edges that stand for corridors.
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
