//! Tracks which vertices of one small strongly connected component a path can still reach, for
//! `unfold`.
//!
//! Each vertex of the component has a *place* from 0 to 127, so a set of vertices is one integer.

use crate::engine::graph::{Graph, Vertex};
use rustc_hash::FxHashMap;

pub type VertexSet = u128;

pub struct Reach {
    places: FxHashMap<Vertex, usize>,
    /// For each place, its successors.
    moves: Vec<VertexSet>,
    /// For each place, its successors and predecessors.
    neighbours: Vec<VertexSet>,
    required: VertexSet,
    /// The goals, and the vertices with a move out of the component.
    exits: VertexSet,
    /// One single-vertex set for each checkpoint, in the order that a path must pass them.
    checkpoints: Vec<VertexSet>,
}

impl Reach {
    /// Returns `None` if the component has more vertices than a set can hold.
    pub fn new(graph: &Graph, members: &[Vertex]) -> Option<Reach> {
        if members.len() > VertexSet::BITS as usize {
            return None;
        }
        let places: FxHashMap<_, _> = members.iter().copied().zip(0..).collect();
        let (mut moves, mut neighbours) = (vec![0; members.len()], vec![0; members.len()]);
        let (mut required, mut exits) = (0, 0);
        for (place, &vertex) in members.iter().enumerate() {
            required |= VertexSet::from(graph.mark(vertex).is_required) << place;
            exits |= VertexSet::from(graph.is_goal[vertex as usize]) << place;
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
        let checkpoints = graph.checkpoints_among(members.iter().copied());
        let checkpoints = checkpoints.into_iter().map(|vertex| 1 << places[&vertex]).collect();
        Some(Reach { places, moves, neighbours, required, exits, checkpoints })
    }

    pub fn all(&self) -> VertexSet {
        VertexSet::MAX >> (VertexSet::BITS as usize - self.moves.len())
    }

    pub fn only(&self, vertex: Vertex) -> VertexSet {
        1 << self.places[&vertex]
    }

    /// The vertices of `free` that can still be reached after landing on `vertex`. Returns `None`
    /// if the path clearly cannot land on `required` more required vertices and then leave the
    /// component or end.
    pub fn after(&self, vertex: Vertex, free: VertexSet, required: u64) -> Option<VertexSet> {
        let here = self.only(vertex);
        if !self.has_one_dead_end_at_most(here, free) {
            return None;
        }
        let reach = self.flood(here, free, 0) & !here;
        let is_possible = u64::from((reach & self.required).count_ones()) >= required
            && (reach | here) & self.exits != 0
            && self.can_join_checkpoints(here, reach);
        is_possible.then_some(reach)
    }

    /// A required vertex with only one free neighbour is a dead end, so the path must leave or end
    /// there.
    fn has_one_dead_end_at_most(&self, here: VertexSet, free: VertexSet) -> bool {
        let is_dead_end = |&place: &usize| (self.neighbours[place] & free).count_ones() < 2;
        let mut dead_ends = places_in(free & self.required & !here).filter(is_dead_end);
        dead_ends.next().is_none_or(|dead_end| self.exits >> dead_end & 1 == 1)
            && dead_ends.next().is_none()
    }

    /// Whether each checkpoint can be reached from the one before without passing another.
    fn can_join_checkpoints(&self, mut from: VertexSet, free: VertexSet) -> bool {
        let between = self.checkpoints.iter().fold(free, |free, checkpoint| free & !checkpoint);
        let mut ahead = self.checkpoints.iter().filter(|&checkpoint| checkpoint & free != 0);
        ahead.all(|&to| self.flood(std::mem::replace(&mut from, to), between | to, to) & to != 0)
    }

    /// The vertices that `from` reaches through `free`. It stops early on reaching `target`.
    fn flood(&self, from: VertexSet, free: VertexSet, target: VertexSet) -> VertexSet {
        let (mut reached, mut wave) = (from, from);
        while wave != 0 && reached & target == 0 {
            wave = places_in(wave).fold(0, |all, place| all | self.moves[place]) & free & !reached;
            reached |= wave;
        }
        reached
    }
}

fn places_in(mut set: VertexSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
