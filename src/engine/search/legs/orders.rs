//! Lists the orders in which a path could make its stops, the shortest first.
//!
//! The length of an order is the sum of the distances from each stop to the next. A table holds the
//! least length that is still to come, for each set of stops made and each last stop (Held and Karp).
//! With that, a best-first search goes straight to each order in turn.

use super::leg::{GOAL, Leg, LegRouter};
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::engine::search::finding::Effort;
use crate::puzzle::Length;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_STOPS: u64 = 24;
/// Each visit doubles the stages, and this allows 13 visits.
const MOST_STAGES: u64 = 1 << 13;
const NANOSECONDS_PER_ENTRY: f64 = 3.0;

pub struct StopOrders {
    /// The visits, then the checkpoints in their order, and last the root.
    stops: Vec<Vertex>,
    visits: usize,
    /// From each stop to each other. The root stands for the goal as the end of a leg.
    distances: Vec<Vec<Option<Length>>>,
    /// For each stage and last stop. A *stage* has a bit for each visit that is made, and above those
    /// the number of checkpoints passed.
    to_come: Vec<Option<Length>>,
    queue: BinaryHeap<Beginning>,
}

/// The first stops of an order. The greatest is the one to extend next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Beginning {
    bound: Reverse<Length>,
    stage: usize,
    length: Length,
    stops: Vec<usize>,
}

/// Whether there are few enough stops for the table.
pub fn has_few_stops(graph: &Graph) -> bool {
    let (required, checkpoints) = (graph.demands.required, u64::from(graph.demands.checkpoints));
    required <= MOST_STOPS && (checkpoints + 1) << (required - checkpoints) <= MOST_STAGES
}

/// The visits, and then the checkpoints in their order.
pub fn stops_of(graph: &Graph) -> Vec<Vertex> {
    let is_visit = |&it: &Vertex| graph.mark(it).is_required && graph.mark(it).checkpoint == 0;
    graph.vertices().filter(is_visit).chain(graph.checkpoints_among(graph.vertices())).collect()
}

impl StopOrders {
    pub fn new(graph: &Graph, router: &LegRouter, effort: &mut Effort) -> StopOrders {
        let stops = [stops_of(graph), vec![ROOT]].concat();
        let (root, checkpoints) = (stops.len() - 1, graph.demands.checkpoints as usize);
        let from = |&from: &Vertex| stops.iter().map(|&to| router.distance(from, to)).collect();
        let (distances, visits) = (stops.iter().map(from).collect(), root - checkpoints);
        let stages = (checkpoints + 1) << visits;
        let (to_come, queue) = (vec![None; stages * stops.len()], BinaryHeap::new());
        let mut orders = StopOrders { stops, visits, distances, to_come, queue };
        for stage in (0..stages).rev() {
            let next = Vec::from_iter(orders.next_stops(stage));
            for last in 0..=root {
                let distances = &orders.distances[last];
                let by = |&(stop, stage)| Some(distances[stop]? + orders.to_come(stage, stop)?);
                let to_goal = distances[root].filter(|_| next.is_empty());
                orders.to_come[stage * (root + 1) + last] =
                    next.iter().filter_map(by).min().or(to_goal);
            }
        }
        effort.spend((orders.to_come.len() * root) as f64 * NANOSECONDS_PER_ENTRY);
        orders.offer(0, Length::default(), vec![root]);
        orders
    }

    /// The legs of the next order, which have their least lengths but no ways yet.
    pub fn next_legs(&mut self) -> Option<Vec<Leg>> {
        loop {
            let Beginning { stage, length, stops, .. } = self.queue.pop()?;
            let (last, next) = (stops[stops.len() - 1], Vec::from_iter(self.next_stops(stage)));
            if next.is_empty() {
                let leg = |(&from, &to): (&usize, &usize)| {
                    let length = self.distances[from][to]?;
                    Some(Leg {
                        from: self.stops[from],
                        to: self.stops[to],
                        length,
                        ..Leg::default()
                    })
                };
                const { assert!(GOAL == ROOT) };
                return stops.iter().zip(stops[1..].iter().chain(&stops[..1])).map(leg).collect();
            }
            for (stop, stage) in next {
                if let Some(distance) = self.distances[last][stop] {
                    self.offer(stage, length + distance, [&stops[..], &[stop]].concat());
                }
            }
        }
    }

    fn offer(&mut self, stage: usize, length: Length, stops: Vec<usize>) {
        if let Some(rest) = self.to_come(stage, stops[stops.len() - 1]) {
            self.queue.push(Beginning { bound: Reverse(length + rest), stage, length, stops });
        }
    }

    fn to_come(&self, stage: usize, last: usize) -> Option<Length> {
        self.to_come[stage * self.stops.len() + last]
    }

    /// Each stop that may come next, with the stage after it.
    fn next_stops(&self, stage: usize) -> impl Iterator<Item = (usize, usize)> {
        let visits = (0..self.visits).filter(move |visit| stage >> visit & 1 == 0);
        let checkpoint =
            Some(self.visits + (stage >> self.visits)).filter(|&it| it + 1 < self.stops.len());
        visits.chain(checkpoint).map(move |stop| (stop, stage + (1 << stop.min(self.visits))))
    }
}
