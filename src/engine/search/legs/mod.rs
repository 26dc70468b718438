//! Finds a shortest path through a few required cells, or proves that there is none, by
//! conflict-based search (CBS), the method that plans routes for several robots at once.
//!
//! The required cells, or *stops*, divide a path into *legs*. For each order of the stops, each leg first takes its own shortest
//! way, which gives a lower bound. If two legs share a cell, the search splits into two cases, each
//! of which bans that cell from some of the legs, and finds their ways again. Cases are tried in the
//! order of their bounds, so the first one with no conflict is a shortest path.
//!
//! On a square grid, two legs that must cross would conflict wherever they were moved. `winding.rs`
//! recognises them, and the search then splits by which of the two goes round an end of the other.

mod leg;
mod orders;
mod winding;

use super::finding::{Effort, Finding};
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::puzzle::Length;
use leg::{Ban, GOAL, Leg, LegRouter};
pub use orders::has_few_stops;
use orders::{StopOrders, stops_of};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use winding::EndCells;

/// Each winding that a leg must obey doubles the work of finding its way.
const MOST_WINDINGS: usize = 4;

/// One case of the search. Its first leg has no way until the case is taken up.
type Legs = Vec<Leg>;

struct ConflictSearch<'a> {
    graph: &'a Graph,
    router: LegRouter<'a>,
    is_planar: bool,
    /// How often each vertex, or one beside it, has been the cause of a split.
    splits: Vec<u32>,
}

/// The graph must pass [`has_few_stops`]. The search ignores any least number of moves. It
/// drops a case as soon as `is_hopeless` holds for a lower bound on its length, which is in moves if
/// the graph has no ranking.
pub fn shortest(
    graph: &Graph,
    is_hopeless: &dyn Fn(Length) -> bool,
    effort: &mut Effort,
) -> Finding {
    let router = LegRouter::new(graph, &stops_of(graph), effort);
    let (mut orders, mut orders_begun) = (StopOrders::new(graph, &router, effort), 0);
    let mut children = Vec::from_iter(orders.next_legs());
    let offset = |(from, to)| graph.cells[from as usize].offset_to(graph.cells[to as usize]);
    let is_planar = graph.moves.pairs().all(|it| it.0 == ROOT || offset(it).is_side_step());
    let mut search = ConflictSearch { graph, router, is_planar, splits: vec![0; graph.len()] };
    // Each entry is a case's priority and its index. The latest of equal cases is first.
    let (mut queue, mut cases) = (BinaryHeap::new(), Vec::new());
    loop {
        for legs in children {
            let bound = legs.iter().fold(Length::default(), |sum, leg| sum + leg.length);
            if !search.router.is_measured || !is_hopeless(bound) {
                // The bounds set the order only while the best length is unknown.
                let level =
                    Some(bound).filter(|_| graph.ranking.is_some() && graph.best().is_none());
                let defects =
                    if legs[0].way.is_empty() { 1 + orders_begun } else { search.defects(&legs) };
                queue.push((Reverse((level, defects, bound)), cases.len()));
                cases.push(legs);
            }
        }
        let Some((_, index)) = queue.pop() else { return Finding::NoPath };
        let legs = std::mem::take(&mut cases[index]);
        children = match search.split(&legs) {
            None => {
                return Finding::Path(legs.iter().flat_map(|it| &it.way).map(|it| it.0).collect());
            }
            Some(_) if effort.is_spent() => return Finding::Unknown,
            Some(cases) => cases.into_iter().filter_map(|it| search.routed(it, effort)).collect(),
        };
        // Only the shortest of the orders that are left needs to be in the queue.
        if legs[0].way.is_empty() {
            orders_begun += 1;
            children.extend(orders.next_legs());
        }
    }
}

impl ConflictSearch<'_> {
    /// How many legs land on each vertex.
    fn users(&self, legs: &[Leg]) -> Vec<u32> {
        let mut users = vec![0; self.graph.len()];
        legs.iter().flat_map(|leg| &leg.way).for_each(|&(vertex, _)| users[vertex as usize] += 1);
        users
    }

    /// A rough measure of how far a case is from being a path. It includes the bans, so that one
    /// stubborn case does not take all the time.
    fn defects(&self, legs: &[Leg]) -> usize {
        let conflicts = self.users(legs).iter().filter(|&&it| it > 1).count();
        conflicts + legs.iter().map(|leg| leg.bans.len()).max().unwrap_or(0)
    }

    /// The case with a new way for each leg that needs one, if there are such ways.
    fn routed(&self, mut legs: Legs, effort: &mut Effort) -> Option<Legs> {
        for index in 0..legs.len() {
            if legs[index].needs_a_way() {
                legs[index] = self.router.route(&legs[index], self.users(&legs), effort)?;
            }
        }
        Some(legs)
    }

    /// The cases that together hold all the paths of this one, or `None` if it is a path.
    fn split(&mut self, legs: &Legs) -> Option<Vec<Legs>> {
        if legs[0].way.is_empty() {
            return Some(vec![legs.clone()]);
        }
        // A bottleneck causes conflicts again and again, so settling it first ends the search soonest.
        let users = self.users(legs);
        let shared = self.graph.vertices().filter(|&it| users[it as usize] > 1);
        let vertex = shared.min_by_key(|&it| Reverse(self.splits[it as usize]))?;
        Some(self.split_by_winding(legs).unwrap_or_else(|| self.split_at(legs, vertex)).into())
    }

    /// In one case the first leg on a shared vertex avoids it, and in the other all the rest do.
    fn split_at(&mut self, legs: &Legs, vertex: Vertex) -> [Legs; 2] {
        let near = self.graph.moves[vertex].iter().chain([&vertex]);
        near.for_each(|&it| self.splits[it as usize] += 1);
        let landings = legs.iter().enumerate().flat_map(|(index, leg)| {
            leg.way.iter().filter(|it| it.0 == vertex).map(move |it| (index, it.1))
        });
        let [(first, parities), (second, other_parities), ..] = Vec::from_iter(landings)[..] else {
            unreachable!("the vertex is shared")
        };
        let banning = |is_banned: &dyn Fn(usize) -> bool, mask: usize, bits: usize| {
            let (mut legs, ban) = (legs.clone(), Ban { vertex, mask, bits });
            (0..)
                .zip(&mut legs)
                .for_each(|(at, leg)| leg.bans.extend(is_banned(at).then_some(ban)));
            legs
        };
        if first != second {
            return [banning(&|it| it == first, 0, 0), banning(&|it| it != first, 0, 0)];
        }
        // A leg that winds round something has met itself, so it gives up one landing or the other.
        let mask = (1 << legs[first].windings.len()) - 1;
        [parities, other_parities].map(|parities| banning(&|it| it == first, mask, parities))
    }

    /// If two legs cross an odd number of times, the two ways in which they could wind instead.
    fn split_by_winding(&self, legs: &Legs) -> Option<[Legs; 2]> {
        let may_wind = |leg: &Leg| self.is_planar && leg.windings.len() < MOST_WINDINGS;
        let ends = Vec::from_iter(legs.iter().map(|leg| self.ends(leg).filter(|_| may_wind(leg))));
        let winds = |leg: &Leg, [first, _]: EndCells, others: EndCells| {
            let cells = leg.way.iter().map(|it| self.graph.cells[it.0 as usize]);
            let moves = [first].into_iter().chain(cells.clone()).zip(cells);
            moves.filter(|&(from, to)| winding::changes(from, to, others)).count() % 2 == 1
        };
        let mut pairs = (0..legs.len()).flat_map(|a| (a + 2..legs.len()).map(move |b| (a, b)));
        pairs.find_map(|(a, b)| {
            let (of_a, of_b) = (ends[a]?, ends[b]?);
            let must_differ = winding::must_differ(of_a, of_b);
            let differ = winds(&legs[a], of_a, of_b) != winds(&legs[b], of_b, of_a);
            let case = |first_winds: bool| {
                let mut legs = legs.clone();
                legs[a].windings.push((of_b, first_winds));
                legs[b].windings.push((of_a, first_winds != must_differ));
                [a, b].into_iter().for_each(|it| legs[it].way.clear());
                legs
            };
            (differ != must_differ).then(|| [false, true].map(case))
        })
    }

    /// A leg's first and last cell, if they are the same on every path.
    fn ends(&self, leg: &Leg) -> Option<EndCells> {
        let only = |vertices: &[Vertex]| (vertices.len() == 1).then(|| vertices[0]);
        let goals = || Vec::from_iter(self.graph.goals().take(2));
        let from = if leg.from == ROOT { only(&self.graph.moves[ROOT])? } else { leg.from };
        let to = if leg.to == GOAL { only(&goals())? } else { leg.to };
        Some([from, to].map(|vertex| self.graph.cells[vertex as usize]))
    }
}
