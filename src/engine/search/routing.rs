//! Finds a way through the visits and checkpoints by negotiation, as wires are routed on a chip.
//!
//! Each leg takes its cheapest way, even across another. A cell that two legs want grows dearer with
//! every round, until one of them goes round it. It needs no narrow board, but may fail where there
//! is a path.

use super::trail::Trail;
use crate::engine::Budget;
use crate::engine::graph::{Dijkstra, Graph, ROOT, Vertex};
use crate::puzzle::Length;
use crate::random::Random;
use std::cmp::Reverse;

/// In vertices searched. Even the largest graph may be searched so many times.
const MOST_EFFORT: usize = 4_000_000;
const FEWEST_SEARCHES: usize = 60;
const MOST_STOPS: u64 = 1000;
const MOST_ORDERS: usize = 20;
const ROUNDS_PER_ORDER: u64 = 40;

/// For a graph with no ranking. Gives `None` at once for one that it does not suit.
pub fn route(graph: &Graph, budget: Budget) -> Option<Vec<Vertex>> {
    if graph.is_loop || graph.demands.required > MOST_STOPS {
        return None;
    }
    let (mut random, mut effort) = (Random::new(0), 0);
    for attempt in 0..MOST_ORDERS {
        let stops = order_stops(graph, &mut random, attempt as f64);
        let mut legs = vec![Vec::new(); stops.len() + 1];
        let (mut users, mut history) = (vec![0; graph.len()], vec![1; graph.len()]);
        for round in 1..=ROUNDS_PER_ORDER {
            for (leg, vertices) in legs.iter_mut().enumerate() {
                effort += graph.len();
                budget.report(0.0);
                if effort > MOST_EFFORT.max(FEWEST_SEARCHES * graph.len()) {
                    return None;
                }
                vertices.iter().for_each(|&vertex: &Vertex| users[vertex as usize] -= 1);
                let price = |to: Vertex| history[to as usize] * (1 + round * users[to as usize]);
                let from = leg.checked_sub(1).map_or(ROOT, |before| stops[before]);
                *vertices =
                    cheapest(graph, from, stops.get(leg).copied(), &price).unwrap_or_default();
                vertices.iter().for_each(|&vertex| users[vertex as usize] += 1);
            }
            history
                .iter_mut()
                .zip(&users)
                .for_each(|(price, &users)| *price += u64::from(users > 1));
            if users.iter().all(|&users| users <= 1) {
                break;
            }
        }
        if let Some(path) = Some(legs.concat()).filter(|path| Trail::is_whole(graph, path)) {
            return Some(path);
        }
    }
    None
}

/// The checkpoints in their order, with each visit put in where it adds least, give or take `noise`.
fn order_stops(graph: &Graph, random: &mut Random, noise: f64) -> Vec<Vertex> {
    let required = graph.vertices().filter(|&vertex| graph.mark(vertex).is_required);
    let (mut stops, visits): (Vec<_>, Vec<_>) =
        required.partition(|&it| graph.mark(it).checkpoint > 0);
    stops.sort_by_cached_key(|&vertex| Reverse(graph.mark(vertex).checkpoint));
    let goal = graph.vertices().find(|&vertex| graph.is_goal[vertex as usize]);
    stops = graph.moves[ROOT][..1].iter().copied().chain(stops).chain(goal).collect();
    let apart = |a: Vertex, b: Vertex| {
        let by = graph.cells[a as usize].offset_to(graph.cells[b as usize]);
        f64::from(by.0.abs() + by.1.abs())
    };
    for visit in visits {
        let detour = |pair: &[Vertex]| {
            apart(pair[0], visit) + apart(visit, pair[1]) - apart(pair[0], pair[1])
        };
        let detours = stops.windows(2).map(|pair| detour(pair) + noise * random.fraction());
        let place = (1..).zip(detours).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(1, |it| it.0);
        stops.insert(place, visit);
    }
    stops[1..stops.len() - 1].to_vec()
}

/// The vertices after `from` on a cheapest way to a stop, or else to a goal, by no other stop.
fn cheapest(
    graph: &Graph,
    from: Vertex,
    stop: Option<Vertex>,
    price: &dyn Fn(Vertex) -> u64,
) -> Option<Vec<Vertex>> {
    let (mut search, mut before) = (Dijkstra::new(graph.len()), vec![ROOT; graph.len()]);
    search.offer(from, Length::default());
    loop {
        let (at, so_far) = search.take()?;
        if stop.map_or(graph.is_goal[at as usize], |stop| at == stop) {
            let back = std::iter::successors(Some(at), |&vertex| Some(before[vertex as usize]));
            let mut leg: Vec<_> = back.take_while(|&vertex| vertex != from).collect();
            leg.reverse();
            return Some(leg);
        }
        for &to in
            graph.moves[at].iter().filter(|&&to| Some(to) == stop || !graph.mark(to).is_required)
        {
            if search.offer(to, so_far + Length::from(price(to))) {
                before[to as usize] = at;
            }
        }
    }
}
