//! Looks for a path through the visits and checkpoints by negotiated congestion, the method that
//! routes wires on a chip.
//!
//! The required cells, or *stops*, are put in some order, and each leg between two stops takes its
//! cheapest way, even across another leg. A cell that two legs use costs more with every round,
//! until one of them goes round it. This works on boards too wide to count, but it may fail even
//! though there is a path.

use super::trail::Trail;
use crate::engine::Budget;
use crate::engine::graph::{Dijkstra, Graph, ROOT, Vertex, retrace};
use crate::puzzle::Length;
use crate::random::Random;

/// The time of a search, for each vertex of the graph.
const NANOSECONDS_PER_VERTEX: f64 = 100.0;
const MOST_STOPS: u64 = 1000;
const MOST_ORDERS: usize = 20;
const ROUNDS_PER_ORDER: u64 = 40;

/// The graph must have no ranking. Returns `None` at once for loops, or if there are too many stops.
pub fn route(graph: &Graph, nanoseconds: f64, budget: Budget) -> Option<Vec<Vertex>> {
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
                if effort as f64 * NANOSECONDS_PER_VERTEX > nanoseconds {
                    return None;
                }
                vertices.iter().for_each(|&vertex: &Vertex| users[vertex as usize] -= 1);
                let price = |to: Vertex| history[to as usize] * (1 + round * users[to as usize]);
                let from = leg.checked_sub(1).map_or(ROOT, |before| stops[before]);
                *vertices =
                    cheapest(graph, from, stops.get(leg).copied(), &price).unwrap_or_default();
                vertices.iter().for_each(|&vertex| users[vertex as usize] += 1);
            }
            for (price, &users) in history.iter_mut().zip(&users) {
                *price += u64::from(users > 1);
            }
            if users.iter().all(|&users| users <= 1) {
                break;
            }
        }
        if let Some(path) = Some(legs.concat()).filter(|path| Trail::is_path_of(graph, path)) {
            return Some(path);
        }
    }
    None
}

/// The checkpoints in order, with each visit inserted where it adds the least distance. Up to
/// `noise` is added to those distances at random, so that each attempt tries another order.
fn order_stops(graph: &Graph, random: &mut Random, noise: f64) -> Vec<Vertex> {
    let required = graph.vertices().filter(|&vertex| graph.mark(vertex).is_required);
    let visits = required.filter(|&vertex| graph.mark(vertex).checkpoint == 0);
    let (start, checkpoints) = (graph.moves[ROOT][0], graph.checkpoints_among(graph.vertices()));
    let mut stops =
        Vec::from_iter([start].into_iter().chain(checkpoints).chain(graph.goals().next()));
    let apart = |a: Vertex, b: Vertex| {
        f64::from(graph.cells[a as usize].manhattan_distance(graph.cells[b as usize]))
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

/// The vertices after `from` on a cheapest way to `stop`, or to a goal if that is `None`. It avoids
/// other stops.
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
            return Some(retrace(from, at, &|vertex| before[vertex as usize]));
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
