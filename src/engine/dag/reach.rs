//! What a path can still reach in one small component, with a bit for each of its vertices.

use crate::engine::graph::{Graph, Vertex};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

pub type Set = u128;

pub struct Reach {
    places: FxHashMap<Vertex, usize>,
    /// By place: where its moves land, and all that it has a move to or from.
    moves: Vec<Set>,
    neighbours: Vec<Set>,
    required: Set,
    /// The goals, and the vertices with a move out of the component.
    exits: Set,
    /// In their order.
    checkpoints: Vec<Set>,
}

impl Reach {
    /// Gives `None` if there are too many.
    pub fn new(graph: &Graph, members: &[Vertex]) -> Option<Reach> {
        if members.len() > Set::BITS as usize {
            return None;
        }
        let places: FxHashMap<_, _> = members.iter().copied().zip(0..).collect();
        let (mut moves, mut neighbours) = (vec![0; members.len()], vec![0; members.len()]);
        let (mut required, mut exits) = (0, 0);
        for (place, &vertex) in members.iter().enumerate() {
            required |= Set::from(graph.mark(vertex).is_required) << place;
            exits |= Set::from(graph.is_goal[vertex as usize]) << place;
            for to in &graph.moves[vertex] {
                let Some(&other) = places.get(to) else {
                    exits |= 1 << place;
                    continue;
                };
                moves[place] |= 1 << other;
                neighbours[place] |= 1 << other;
                neighbours[other] |= 1 << place;
            }
        }
        let mut checkpoints =
            Vec::from_iter(members.iter().filter(|&&it| graph.mark(it).checkpoint > 0));
        checkpoints.sort_by_cached_key(|&&vertex| Reverse(graph.mark(vertex).checkpoint));
        let checkpoints = checkpoints.into_iter().map(|vertex| 1 << places[vertex]).collect();
        Some(Reach { places, moves, neighbours, required, exits, checkpoints })
    }

    pub fn all(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.moves.len())
    }

    pub fn only(&self, vertex: Vertex) -> Set {
        1 << self.places[&vertex]
    }

    /// What is left in reach of `free` after landing on one of them. It is `None` if
    /// the path plainly cannot go on to land on so many `required` vertices and get out.
    pub fn after(&self, vertex: Vertex, free: Set, required: u64) -> Option<Set> {
        let here = self.only(vertex);
        if !self.has_one_pocket_at_most(here, free) {
            return None;
        }
        let reach = self.flood(here, free, 0) & !here;
        let has_hope = u64::from((reach & self.required).count_ones()) >= required
            && (reach | here) & self.exits != 0
            && self.can_join_checkpoints(here, reach);
        has_hope.then_some(reach)
    }

    /// A required vertex with one free neighbour must be where the path gets out.
    fn has_one_pocket_at_most(&self, here: Set, free: Set) -> bool {
        let is_pocket = |&place: &usize| (self.neighbours[place] & free).count_ones() < 2;
        let mut pockets = places_in(free & self.required & !here).filter(is_pocket);
        pockets.next().is_none_or(|pocket| self.exits >> pocket & 1 == 1)
            && pockets.next().is_none()
    }

    /// Whether each leg has a way that keeps off the other checkpoints.
    fn can_join_checkpoints(&self, mut from: Set, free: Set) -> bool {
        let between = self.checkpoints.iter().fold(free, |free, checkpoint| free & !checkpoint);
        let mut ahead = self.checkpoints.iter().filter(|&checkpoint| checkpoint & free != 0);
        ahead.all(|&to| self.flood(std::mem::replace(&mut from, to), between | to, to) & to != 0)
    }

    /// What `from` reaches through `free`, or enough of that to hold the `target`.
    fn flood(&self, from: Set, free: Set, target: Set) -> Set {
        let (mut reached, mut wave) = (from, from);
        while wave != 0 && reached & target == 0 {
            wave = places_in(wave).fold(0, |all, place| all | self.moves[place]) & free & !reached;
            reached |= wave;
        }
        reached
    }
}

fn places_in(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
