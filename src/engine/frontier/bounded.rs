//! The states of a sweep for paths with few moves to spare.
//!
//! A state here also holds the fewest moves that lead to it, and is dropped if it clearly cannot be
//! finished within the limit on the moves. The rest of a path must go from one of its two *tips* to the
//! other, through every other fragment. So it is at least as long as a minimum spanning tree of those
//! fragments, plus the way from each tip to its nearest fragment.
//!
//! ```text
//! S─┐   ┌─┐     The tips are a and the goal. The rest needs 2 moves from a to the fragment bc,
//!   a · b c     and 1 from there to the goal. With the 5 moves so far, that makes at least 8.
//!         G
//! ```
//!
//! Only a few fragments close together can survive, so the number of states depends on the moves to
//! spare, and hardly on the width of the board.

use super::reduce::Core;
use super::schedule::MAX_SLOTS;
use super::spec::{Child, MoveLimit, Spec, SweepStep};

/// Stands for no way at all, and for any greater distance.
const FAR: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct Bounded<S> {
    inner: S,
    /// The fewest moves that lead to the state.
    moves: u32,
}

impl<S: PartialEq> PartialEq for Bounded<S> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<S: Spec> Spec for Bounded<S> {
    const ROOT: Self = Bounded { inner: S::ROOT, moves: 0 };

    #[inline(always)]
    fn children(self, step: &SweepStep) -> [Child<Self>; 2] {
        let limit = step.limit.as_deref().expect("a bounded sweep has one at every step");
        let checked = |child: Child<S>, moves: u32| match child {
            Child::Open(inner) if limit.allows(&inner, moves, step) => {
                Child::Open(Bounded { inner, moves })
            }
            Child::Finished if moves <= limit.most => Child::Finished,
            _ => Child::Impossible,
        };
        let [skipped, taken] = self.inner.children(step);
        [checked(skipped, self.moves), checked(taken, self.moves + limit.edge_moves)]
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.inner.hash()
    }

    #[inline(always)]
    fn merge(&mut self, other: Self) {
        self.moves = self.moves.min(other.moves);
    }

    #[inline(always)]
    fn condition(&self, slot: u8) -> u8 {
        self.inner.condition(slot)
    }

    fn loose_ends(&self) -> u32 {
        self.inner.loose_ends()
    }

    fn for_each_loose_end(&self, step: &SweepStep, visit: impl FnMut(u8, Option<u8>)) {
        self.inner.for_each_loose_end(step, visit);
    }
}

impl MoveLimit {
    pub fn bytes_for(slots: usize) -> u64 {
        (size_of::<MoveLimit>() + 2 * (slots + 2).pow(2) + 64) as u64
    }

    /// Gives each step its limit. The distances are built up from the last step to the first, one
    /// edge at a time. Returns the fewest moves between the terminals, or 0 for loops. The core must
    /// have no checkpoints.
    pub fn add_to(steps: &mut [SweepStep], core: &Core, slots: usize) -> u32 {
        let points = slots + 2;
        let (distances, terminals_ahead) = (vec![FAR; points * points], Vec::new());
        let mut rest = MoveLimit { most: 0, edge_moves: 0, points, distances, terminals_ahead };
        for step in steps.iter_mut().rev() {
            let edge = &core.edges[step.edge];
            step.limit = Some(Box::new(MoveLimit { edge_moves: edge.moves, ..rest.clone() }));
            for end in step.ends.iter().filter(|end| end.edges_ahead == 0) {
                rest.set_distances(end.slot, &vec![FAR; points]);
            }
            let [from_u, from_v] = [0, 1].map(|end| {
                // No way passes through a terminal.
                let (slot, is_terminal) = (step.ends[end].slot, edge.nodes[end] < core.terminals);
                let mut row = if is_terminal { vec![FAR; points] } else { rest.row(slot).to_vec() };
                row[usize::from(slot)] = 0;
                row
            });
            let moves = edge.moves.min(FAR.into()) as u16;
            for (a, row) in rest.distances.chunks_mut(points).enumerate() {
                let [via_u, via_v] = [from_u[a], from_v[a]].map(|it| it.saturating_add(moves));
                for ((distance, &to_u), &to_v) in row.iter_mut().zip(&from_u).zip(&from_v) {
                    let by_edge = via_u.saturating_add(to_v).min(via_v.saturating_add(to_u));
                    *distance = by_edge.min(*distance);
                }
            }
            for end in &step.ends {
                if let Some(terminal) = end.terminal {
                    let row = rest.row(end.slot).to_vec();
                    rest.set_distances(slots as u8 + terminal, &row);
                    rest.terminals_ahead.push(slots as u8 + terminal);
                }
            }
        }
        if core.terminals == 0 { 0 } else { rest.row(slots as u8)[slots + 1].into() }
    }

    /// Whether a state that has made `moves` moves might be finished within the limit.
    #[inline(always)]
    fn allows(&self, state: &impl Spec, moves: u32, step: &SweepStep) -> bool {
        let (mut tips, mut fragments) = ([0; 2], [[0; 2]; MAX_SLOTS / 2]);
        let (mut found, mut count) = (self.terminals_ahead.len(), 0);
        tips.iter_mut().zip(&self.terminals_ahead).for_each(|(tip, &point)| *tip = point);
        state.for_each_loose_end(step, |slot, mate| match mate {
            None => (tips[found % 2], found) = (slot, found + 1),
            Some(mate) if slot < mate => (fragments[count], count) = ([slot, mate], count + 1),
            Some(_) => {}
        });
        // A loop goes from one end of any of its fragments to the other end.
        if step.terminals == 0 {
            let Some(last) = count.checked_sub(1) else { return true };
            (tips, count) = (fragments[last], last);
        }
        self.most
            .checked_sub(moves)
            .is_some_and(|left| self.can_join(tips, &mut fragments[..count], left))
    }

    #[inline(always)]
    fn can_join(&self, [p, q]: [u8; 2], fragments: &mut [[u8; 2]], left: u32) -> bool {
        let between = |a: u8, b: u8| u32::from(self.row(a)[usize::from(b)]);
        let to = |point: u8, [a, b]: [u8; 2]| between(point, a).min(between(point, b));
        let nearest =
            |tip: u8| fragments.iter().fold(u32::MAX, |least, &it| least.min(to(tip, it)));
        let mut needed = match *fragments {
            [] => between(p, q),
            [[a, b]] => (between(p, a) + between(b, q)).min(between(p, b) + between(a, q)),
            _ => nearest(p) + nearest(q),
        };
        // Prim's algorithm. The fragments before `joined` are in the tree.
        let mut gaps = [u32::MAX; MAX_SLOTS / 2];
        for joined in 1..fragments.len() {
            let ([a, b], mut next) = (fragments[joined - 1], joined);
            for other in joined..fragments.len() {
                gaps[other] = gaps[other].min(to(a, fragments[other])).min(to(b, fragments[other]));
                next = if gaps[other] < gaps[next] { other } else { next };
            }
            needed += gaps[next];
            (fragments[next], fragments[joined]) = (fragments[joined], fragments[next]);
            gaps[next] = gaps[joined];
        }
        needed <= left
    }

    #[inline(always)]
    fn row(&self, point: u8) -> &[u16] {
        &self.distances[usize::from(point) * self.points..][..self.points]
    }

    fn set_distances(&mut self, point: u8, distances: &[u16]) {
        for (other, &distance) in distances.iter().enumerate() {
            self.distances[usize::from(point) * self.points + other] = distance;
            self.distances[other * self.points + usize::from(point)] = distance;
        }
    }
}
