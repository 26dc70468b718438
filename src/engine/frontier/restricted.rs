//! Counts the paths that take some links and avoid others, many times over, with one ZDD.
//!
//! The count is the ways to reach some step times the ways to finish after it. A condition on an
//! edge changes only the ways to reach later steps, and the ways to finish from earlier ones. As a
//! path grows, each new condition is on an edge near the last one, so only the few layers between
//! those two edges are passed over again.

use super::graded::Direction;
use super::sweep::Sweep;
use super::tables::Tables;
use super::ways::Ways;
use super::zdd::Zdd;
use crate::engine::Budget;
use crate::engine::graph::Vertex;
use crate::engine::refusal::{Refusal, Result};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub struct RestrictedZdd {
    zdd: Zdd,
    /// The ways to reach each row, by the number of steps done.
    forward: Tables,
    /// The step that decides each link, from either end.
    steps: FxHashMap<[Vertex; 2], usize>,
    /// The memory that is left for `forward`.
    room: u64,
}

impl RestrictedZdd {
    /// The sweep must keep parallel routes apart.
    pub fn new(sweep: Rc<Sweep>, budget: Budget) -> Result<RestrictedZdd> {
        if sweep.nanoseconds() > budget.nanoseconds {
            return Err(Refusal::TooSlow);
        }
        let mut steps = FxHashMap::default();
        for (step, edge) in sweep.edges().enumerate() {
            for [from, to] in sweep.core.links(vec![edge.part], &mut |_, _| true) {
                steps.insert([from, to], step);
                steps.entry([to, from]).or_insert(step);
            }
        }
        let mut left = budget.spend(sweep.bytes(), "remembering all the paths")?;
        let zdd = Zdd::new(sweep, &mut left)?;
        let forward = Tables::new(zdd.layers.first_ways()?, zdd.layers.len());
        Ok(RestrictedZdd { zdd, forward, steps, room: left.room() })
    }

    /// The number of paths that begin with the links in `taken`, and take none in `avoided`. It is quickest
    /// if only the conditions near the last taken link have changed since the previous call.
    pub fn count(
        &mut self,
        taken: &[[Vertex; 2]],
        avoided: &[[Vertex; 2]],
        budget: Budget,
    ) -> Result<BigUint> {
        let (mut choices, mut step) = (vec![[true; 2]; self.zdd.layers.len()], 0);
        for link in taken {
            let Some(its_step) = self.steps.get(link).copied() else { return Ok(BigUint::ZERO) };
            (choices[its_step][0], step) = (false, its_step);
        }
        avoided
            .iter()
            .filter_map(|link| self.steps.get(link))
            .for_each(|&at| choices[at][1] = false);

        let is_changed = |&at: &usize| choices[at] != self.zdd.layers.choices[at];
        let changed = Vec::from_iter((0..choices.len()).filter(is_changed));
        if let Some((&first, &last)) = changed.first().zip(changed.last()) {
            self.forward.forget_beyond(first);
            self.zdd.backward.forget_beyond(choices.len() - 1 - last);
        }
        self.zdd.layers.choices = choices;

        let after = self.zdd.ways_to_finish(step + 1, budget)?;
        let layers = &self.zdd.layers;
        let pass = |ways: &Ways, passed, budget: Budget| {
            layers.pass(ways, Direction::Forward, passed, budget)
        };
        let before = self.forward.after(step, &pass, budget.with_room(self.room))?;
        let allowed = [false, true].into_iter().filter(|&it| layers.choices[step][usize::from(it)]);
        allowed.map(|is_taken| self.zdd.paths_by(step, is_taken, [&before, &after])).sum()
    }
}
