//! One leg of a path, and the search for its best way under the conditions of one case.

use super::winding::{self, EndCells};
use crate::engine::graph::{Dijkstra, Graph, ROOT, Vertex};
use crate::engine::search::finding::Effort;
use crate::puzzle::Length;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Stands for any goal, as the end of the last leg.
pub const GOAL: Vertex = ROOT;
/// If lengths do not matter, a leg makes a detour of up to this many moves to avoid another leg.
const DETOUR: u64 = 1000;
const NANOSECONDS_PER_MOVE: f64 = 12.0;

/// A way from one stop to the next, and the conditions that it must obey.
#[derive(Clone, Default)]
pub struct Leg {
    pub from: Vertex,
    pub to: Vertex,
    /// Its vertices after `from`, each with its *parities*: a bit for each of the `windings`, which
    /// says whether the way has wound round that leg so far.
    pub way: Vec<(Vertex, usize)>,
    pub length: Length,
    pub bans: Vec<Ban>,
    /// The ends of other legs, each with whether this one must wind round that leg.
    pub windings: Vec<(EndCells, bool)>,
}

/// A vertex that a leg may not land on, if its parities have these bits under the mask.
#[derive(Clone, Copy)]
pub struct Ban {
    pub vertex: Vertex,
    pub mask: usize,
    pub bits: usize,
}

/// Finds the ways of legs.
pub struct LegRouter<'a> {
    graph: &'a Graph,
    /// Whether each leg must be as short as it can be. If not, avoiding the others comes first.
    pub is_measured: bool,
    /// For each stop and for [`GOAL`], the distances to it.
    distances: Vec<(Vertex, Dijkstra)>,
}

/// The length of a way, and how often it meets another leg or itself.
type Price = (Length, u32);

impl Leg {
    pub fn needs_a_way(&self) -> bool {
        self.way.is_empty()
            || self.way.iter().any(|&(vertex, parities)| self.is_banned(vertex, parities))
    }

    fn is_banned(&self, vertex: Vertex, parities: usize) -> bool {
        self.bans.iter().any(|ban| ban.vertex == vertex && parities & ban.mask == ban.bits)
    }

    /// The parities, given the bit for each of the windings.
    fn parities(&self, bit: impl Fn(&(EndCells, bool)) -> bool) -> usize {
        self.windings.iter().rev().fold(0, |bits, it| 2 * bits + usize::from(bit(it)))
    }
}

impl<'a> LegRouter<'a> {
    pub fn new(graph: &'a Graph, stops: &[Vertex], effort: &mut Effort) -> LegRouter<'a> {
        let is_measured = graph.ranking.is_some() || graph.demands.most.is_some();
        let mut router = LegRouter { graph, is_measured, distances: Vec::new() };
        let predecessors = graph.predecessors();
        for &stop in stops.iter().chain(&[GOAL]) {
            let mut search = Dijkstra::new(graph.len());
            for end in graph.vertices().filter(|&it| router.is_end(it, stop)) {
                search.offer(end, Length::default());
            }
            while let Some((to, rest)) = search.take() {
                for &from in predecessors[to].iter().filter(|_| router.may_land(to, stop)) {
                    search.offer(from, rest + router.length(from, to));
                }
            }
            router.distances.push((stop, search));
            effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE);
        }
        router
    }

    /// The least length of a leg, or `None` if it has no way.
    pub fn distance(&self, from: Vertex, to: Vertex) -> Option<Length> {
        self.distances_to(to).distance(from)
    }

    /// The leg with its best way, by A* search on a copy of the graph for each value of the parities. `users` says how
    /// many legs land on each vertex, and includes this leg's last way.
    pub fn route(&self, leg: &Leg, mut users: Vec<u32>, effort: &mut Effort) -> Option<Leg> {
        let (graph, to_go, bits) = (self.graph, self.distances_to(leg.to), leg.windings.len());
        // If the last way met itself, its first visit stays put and its second gives way.
        let (mut first_parities, mut has_ban) = (vec![None; graph.len()], vec![false; graph.len()]);
        for &(vertex, parities) in leg.way.iter().rev() {
            users[vertex as usize] -= 1;
            first_parities[vertex as usize] = Some(parities);
        }
        leg.bans.iter().for_each(|ban| has_ban[ban.vertex as usize] = true);

        // A node is a vertex and its parities. Each has its best price so far, and the node before it.
        let parts = |node: usize| ((node >> bits) as Vertex, node & ((1 << bits) - 1));
        let mut reached = vec![None::<(Price, usize)>; graph.len() << bits];
        let (first, mut queue) = ((leg.from as usize) << bits, BinaryHeap::new());
        reached[first] = Some((Price::default(), first));
        queue.push((Reverse(Price::default()), Length::default(), first));
        effort.spend(reached.len() as f64 * NANOSECONDS_PER_MOVE / 2.0);
        let (mut last, length) = loop {
            let (_, length, node) = queue.pop()?;
            let ((from, parities), ((least, meetings), _)) = (parts(node), reached[node]?);
            if parities == leg.parities(|it| it.1) && self.is_end(from, leg.to) {
                break (node, least);
            }
            if length > least || from == leg.to && from != ROOT {
                continue;
            }
            for &to in graph.moves[from].iter().filter(|&&to| self.may_land(to, leg.to)) {
                effort.spend(2.5 * NANOSECONDS_PER_MOVE);
                let [a, b] = [from, to].map(|vertex| graph.cells[vertex as usize]);
                let parities =
                    parities ^ leg.parities(|it| from != ROOT && winding::changes(a, b, it.0));
                let is_banned = has_ban[to as usize] && leg.is_banned(to, parities);
                let Some(rest) = to_go.distance(to).filter(|_| !is_banned) else { continue };
                let meets_itself = first_parities[to as usize].is_some_and(|it| it != parities);
                let met = users[to as usize] + u32::from(meets_itself);
                let detour = if self.is_measured { 0 } else { DETOUR * u64::from(met) };
                let price = (length + self.length(from, to) + detour.into(), meetings + met);
                let next = (to as usize) << bits | parities;
                if reached[next].is_none_or(|(known, _)| price < known) {
                    reached[next] = Some((price, node));
                    queue.push((Reverse((price.0 + rest, price.1)), price.0, next));
                }
            }
        };
        let mut way = Vec::new();
        while last != first {
            way.push(parts(last));
            last = reached[last]?.1;
        }
        way.reverse();
        let length = if self.is_measured { length } else { Length::from(way.len() as u64) };
        Some(Leg { way, length, ..leg.clone() })
    }

    fn is_end(&self, vertex: Vertex, stop: Vertex) -> bool {
        if stop == GOAL { self.graph.is_goal[vertex as usize] } else { vertex == stop }
    }

    /// A leg lands on no stop but its own.
    fn may_land(&self, vertex: Vertex, stop: Vertex) -> bool {
        vertex == stop || !self.graph.mark(vertex).is_required
    }

    fn length(&self, from: Vertex, to: Vertex) -> Length {
        self.graph.ranking.as_ref().map_or(Length::from(1), |_| self.graph.move_length(from, to))
    }

    fn distances_to(&self, stop: Vertex) -> &Dijkstra {
        &self.distances.iter().find(|it| it.0 == stop).expect("it is a stop").1
    }
}
