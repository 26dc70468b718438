//! For each state, the states before it on the shortest ways to it. Most states are on no shortest walk,
//! and these lists find the few that are without another pass over all of them.

use super::states::State;
use crate::engine::graph::ROOT;

#[derive(Default)]
pub struct Parents {
    /// For each state, the index in `links` of its latest parent.
    latest: Vec<u32>,
    /// A parent, and the index of the one before it, which is its own index if there is none.
    links: Vec<(State, u32)>,
}

impl Parents {
    /// A parent on a shorter way `replaces` the earlier ones.
    #[inline]
    pub fn add(&mut self, parent: State, state: State, replaces: bool) {
        if state as usize >= self.latest.len() {
            self.latest.resize(2 * state as usize, 0);
        }
        let link = self.links.len() as u32;
        let before = std::mem::replace(&mut self.latest[state as usize], link);
        self.links.push((parent, if replaces { link } else { before }));
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.latest[..]) + self.links.capacity() * size_of::<(State, u32)>()) as u64
    }

    /// For each of so many states, whether it is one of the `pending` or on a shortest way to one.
    pub fn ancestors(self, mut pending: Vec<State>, states: usize) -> Vec<bool> {
        let mut is_ancestor = vec![false; states];
        is_ancestor[ROOT as usize] = true;
        while let Some(state) = pending.pop() {
            if !std::mem::replace(&mut is_ancestor[state as usize], true) {
                let before =
                    |&link: &u32| Some(self.links[link as usize].1).filter(|&it| it != link);
                let links = std::iter::successors(Some(self.latest[state as usize]), before);
                pending.extend(links.map(|link| self.links[link as usize].0));
            }
        }
        is_ancestor
    }
}
