//! Finds a shortest path through a few required cells, or proves that there is none, by
//! conflict-based search (CBS), the method that plans routes for several robots at once.
//!
//! The required cells, or *stops*, divide a path into *legs*. Each leg first takes its own shortest
//! way, which gives a lower bound. If two legs share a cell, the search splits into two cases, each
//! of which bans that cell from some of the legs, and plans those legs again. Cases are tried in the
//! order of their bounds, so the first one with no conflict is a shortest path.
//!
//! On a square grid, two legs that must cross would conflict wherever they were moved. `winding.rs`
//! recognises them, and the search then splits by which of the two goes round an end of the other.

use super::finding::{Effort, Finding};
use super::winding::{self, Ends};
use crate::engine::graph::{Dijkstra, Graph, ROOT, Vertex};
use crate::puzzle::{Demands, Length};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

/// Every order of the stops is a case, so there can be only so many.
const MOST_ORDERS: u64 = 5040;
const MOST_STOPS: u64 = 24;
/// Each winding that a leg must obey doubles the work of planning it.
const MOST_WINDINGS: usize = 4;
/// If lengths do not matter, a leg makes a detour of up to this many moves to avoid another leg.
const DETOUR: u64 = 1000;
const NANOSECONDS_PER_MOVE: f64 = 12.0;
/// Stands for any goal, as the end of the last leg.
const GOAL: Vertex = ROOT;

/// A way from one stop to the next, and the conditions that it was planned under.
#[derive(Clone, Default)]
struct Leg {
    from: Vertex,
    to: Vertex,
    /// Its vertices after `from`, each with its *sheet*: a bit for each of the `windings` so far.
    way: Vec<(Vertex, usize)>,
    length: Length,
    bans: Vec<Ban>,
    /// Other legs, each with whether this one must wind round it.
    windings: Vec<(usize, bool)>,
}

/// A vertex that a leg may not land on, if its sheet has these bits under the mask.
#[derive(Clone, Copy)]
struct Ban {
    vertex: Vertex,
    mask: usize,
    bits: usize,
}

/// The legs of one case of the search.
type Case = Vec<Rc<Leg>>;

struct Planner<'a> {
    graph: &'a Graph,
    /// Whether each leg must be as short as it can be. If not, avoiding the others comes first.
    is_measured: bool,
    /// For each stop and for [`GOAL`], the distances to it.
    distances: Vec<(Vertex, Dijkstra)>,
    is_planar: bool,
    /// How often each vertex, or one beside it, has been the cause of a split.
    splits: Vec<u32>,
    effort: &'a mut Effort,
}

/// The graph must be one that this search [`suits`]. It ignores any least number of moves. It gives up on a case as soon as `is_hopeless` holds for a
/// lower bound on its length, which is in moves if the graph has no ranking.
pub fn shortest(
    graph: &Graph,
    is_hopeless: &dyn Fn(Length) -> bool,
    effort: &mut Effort,
) -> Finding {
    let orders = orders_of_stops(graph);
    let mut planner = Planner::new(graph, &orders[0], effort);
    // Each entry is a case's bound, its conflicts, and its index. The latest of equal cases is first.
    let (mut queue, mut cases) = (BinaryHeap::new(), Vec::<Case>::new());
    let mut children =
        Vec::from_iter(orders.iter().map(|stops| planner.unplanned(stops)).flatten());
    loop {
        for case in children {
            let bound = case.iter().fold(Length::default(), |sum, leg| sum + leg.length);
            if !planner.is_measured || !is_hopeless(bound) {
                let level = if graph.ranking.is_some() {
                    graph.best().unwrap_or(bound)
                } else {
                    Length::default()
                };
                queue.push((Reverse((level, planner.trouble(&case), bound)), cases.len()));
                cases.push(case);
            }
        }
        let Some((_, index)) = queue.pop() else { return Finding::NoPath };
        let case = std::mem::take(&mut cases[index]);
        children = match planner.split(&case) {
            None => {
                return Finding::Path(case.iter().flat_map(|it| &it.way).map(|it| it.0).collect());
            }
            Some(_) if planner.effort.is_spent() => return Finding::Unknown,
            Some(children) => children.into_iter().filter_map(|it| planner.planned(it)).collect(),
        };
    }
}

/// Whether there are few enough stops, and orders of them.
pub fn suits(graph: &Graph) -> bool {
    let Demands { required, checkpoints, .. } = graph.demands;
    let mut orders = (u64::from(checkpoints) + 1..=required).scan(1, |orders, it| {
        *orders *= it;
        Some(*orders)
    });
    required <= MOST_STOPS && orders.all(|orders| orders <= MOST_ORDERS)
}

/// Every order of the required vertices that keeps the checkpoints in theirs.
fn orders_of_stops(graph: &Graph) -> Vec<Vec<Vertex>> {
    let mut orders = vec![graph.checkpoints_among(graph.vertices())];
    let is_visit = |&it: &Vertex| graph.mark(it).is_required && graph.mark(it).checkpoint == 0;
    for visit in graph.vertices().filter(is_visit) {
        let inserted = |order: &Vec<Vertex>, at| [&order[..at], &[visit], &order[at..]].concat();
        orders = orders.iter().flat_map(|it| (0..=it.len()).map(|at| inserted(it, at))).collect();
    }
    orders
}

impl<'a> Planner<'a> {
    fn new(graph: &'a Graph, stops: &[Vertex], effort: &'a mut Effort) -> Planner<'a> {
        let is_side_step = |(from, to): (Vertex, Vertex)| {
            from == ROOT
                || graph.cells[from as usize].offset_to(graph.cells[to as usize]).is_side_step()
        };
        let mut planner = Planner {
            graph,
            is_measured: graph.ranking.is_some() || graph.demands.most.is_some(),
            distances: Vec::new(),
            is_planar: graph.moves.pairs().all(is_side_step),
            splits: vec![0; graph.len()],
            effort,
        };
        let predecessors = graph.predecessors();
        for &stop in stops.iter().chain(&[GOAL]) {
            let mut search = Dijkstra::new(graph.len());
            for end in graph.vertices().filter(|&it| planner.is_end(it, stop)) {
                search.offer(end, Length::default());
            }
            while let Some((to, rest)) = search.take() {
                if to == stop || !graph.mark(to).is_required {
                    predecessors[to]
                        .iter()
                        .for_each(|&it| _ = search.offer(it, rest + planner.length(it, to)));
                }
            }
            planner.distances.push((stop, search));
            planner.effort.spend(graph.moves.total() as f64 * NANOSECONDS_PER_MOVE);
        }
        planner
    }

    fn is_end(&self, vertex: Vertex, stop: Vertex) -> bool {
        if stop == GOAL { self.graph.is_goal[vertex as usize] } else { vertex == stop }
    }

    fn length(&self, from: Vertex, to: Vertex) -> Length {
        if self.graph.ranking.is_some() {
            self.graph.move_length(from, to)
        } else {
            Length::from(1)
        }
    }

    fn distances_to(&self, stop: Vertex) -> &Dijkstra {
        &self.distances.iter().find(|it| it.0 == stop).expect("it is a stop").1
    }

    /// The case for one order of the stops. Its legs have their lengths, but no ways yet.
    fn unplanned(&self, stops: &[Vertex]) -> Option<Case> {
        let leg = |(&from, &to)| {
            let length = self.distances_to(to).distance(from)?;
            Some(Rc::new(Leg { from, to, length, ..Leg::default() }))
        };
        [ROOT].iter().chain(stops).zip(stops.iter().chain(&[GOAL])).map(leg).collect()
    }

    /// How many legs land on each vertex.
    fn users(&self, case: &Case) -> Vec<u32> {
        let mut users = vec![0; self.graph.len()];
        case.iter().flat_map(|leg| &leg.way).for_each(|&(vertex, _)| users[vertex as usize] += 1);
        users
    }

    /// A rough measure of how far a case is from being a path.
    fn trouble(&self, case: &Case) -> usize {
        let conflicts = self.users(case).iter().filter(|&&it| it > 1).count();
        let bans = case.iter().map(|leg| leg.bans.len()).max().unwrap_or(0);
        if case[0].way.is_empty() { 1 } else { conflicts + bans }
    }

    /// The cases that together hold all the paths of this one, or `None` if it is a path.
    fn split(&mut self, case: &Case) -> Option<Vec<Case>> {
        if case[0].way.is_empty() {
            return Some(vec![case.clone()]);
        }
        // A bottleneck causes conflicts again and again, so settling it first ends the search soonest.
        let users = self.users(case);
        let shared = self.graph.vertices().filter(|&it| users[it as usize] > 1);
        let vertex = shared.min_by_key(|&it| Reverse(self.splits[it as usize]))?;
        let changed = |change: &dyn Fn(usize, &mut Leg)| {
            let leg = |(index, leg): (usize, &Rc<Leg>)| {
                let mut leg = Leg::clone(leg);
                change(index, &mut leg);
                Rc::new(leg)
            };
            Vec::from_iter(case.iter().enumerate().map(leg))
        };
        if let Some((pair, differ)) = self.crossing(case) {
            let child = |winds: bool| {
                changed(&|index, leg| {
                    if let Some(side) = pair.iter().position(|&it| it == index) {
                        leg.windings.push([(pair[1], winds), (pair[0], winds != differ)][side]);
                        leg.way.clear();
                    }
                })
            };
            return Some(vec![child(false), child(true)]);
        }
        self.splits[vertex as usize] += 1;
        self.graph.moves[vertex].iter().for_each(|&it| self.splits[it as usize] += 1);
        let landings = (0..).zip(case).flat_map(|(index, leg)| {
            leg.way.iter().filter(|it| it.0 == vertex).map(move |it| (index, it.1))
        });
        let [(first, sheet), (second, other_sheet), ..] = Vec::from_iter(landings)[..] else {
            unreachable!("the vertex is shared")
        };
        let banning = |is_banned: &dyn Fn(usize) -> bool, mask: usize, bits: usize| {
            changed(&|index, leg| {
                leg.bans.extend(is_banned(index).then_some(Ban { vertex, mask, bits }))
            })
        };
        let mask = (1 << case[first].windings.len()) - 1;
        Some(match first == second {
            // A leg that has to wind round something may meet itself.
            true => vec![
                banning(&|it| it == first, mask, sheet),
                banning(&|it| it == first, mask, other_sheet),
            ],
            false => vec![banning(&|it| it == first, 0, 0), banning(&|it| it != first, 0, 0)],
        })
    }

    /// A leg's first and last cell, if they are the same on every path.
    fn ends(&self, leg: &Leg) -> Option<Ends> {
        let only = |vertices: Vec<Vertex>| (vertices.len() == 1).then(|| vertices[0]);
        let from = if leg.from == ROOT { only(self.graph.moves[ROOT].to_vec())? } else { leg.from };
        let to = if leg.to == GOAL { only(self.graph.goals().take(2).collect())? } else { leg.to };
        Some([from, to].map(|vertex| self.graph.cells[vertex as usize]))
    }

    /// Two legs that cross an odd number of times, and whether their windings must differ to avoid that.
    fn crossing(&self, case: &Case) -> Option<([usize; 2], bool)> {
        let ends = Vec::from_iter(case.iter().map(|leg| self.ends(leg).filter(|_| self.is_planar)));
        let mut pairs = (0..case.len()).flat_map(|a| (a + 2..case.len()).map(move |b| [a, b]));
        pairs.find_map(|[a, b]| {
            let (of_a, of_b) = (ends[a]?, ends[b]?);
            let winds = |leg: &Leg, [first, _]: Ends, other: Ends| {
                let cells = leg.way.iter().map(|it| self.graph.cells[it.0 as usize]);
                let moves = [first].into_iter().chain(cells.clone()).zip(cells);
                moves.fold(false, |winds, (from, to)| winds != winding::changes(from, to, other))
            };
            let differ = winding::must_differ(of_a, of_b);
            let crosses = (winds(&case[a], of_a, of_b) != winds(&case[b], of_b, of_a)) != differ;
            let has_room = [a, b].iter().all(|&it| case[it].windings.len() < MOST_WINDINGS);
            (crosses && has_room).then_some(([a, b], differ))
        })
    }

    /// The case with a new way for each leg that breaks its conditions, if there are such ways.
    fn planned(&mut self, mut case: Case) -> Option<Case> {
        for index in 0..case.len() {
            let leg = &case[index];
            let is_banned = |&(vertex, sheet): &(Vertex, usize)| leg.is_banned(vertex, sheet);
            if leg.way.is_empty() || leg.way.iter().any(is_banned) {
                case[index] = self.plan(&case, index)?.into();
            }
        }
        Some(case)
    }

    /// The best way for one leg, by A* search on a copy of the graph for each sheet.
    fn plan(&mut self, case: &Case, index: usize) -> Option<Leg> {
        let (graph, leg, mut users) = (self.graph, &case[index], self.users(case));
        leg.way.iter().for_each(|&(vertex, _)| users[vertex as usize] -= 1);
        let mut own_sheets = vec![None; graph.len()];
        leg.way.iter().rev().for_each(|&(vertex, sheet)| own_sheets[vertex as usize] = Some(sheet));
        let mut has_ban = vec![false; graph.len()];
        leg.bans.iter().for_each(|ban| has_ban[ban.vertex as usize] = true);
        let others = Vec::from_iter(leg.windings.iter().filter_map(|it| self.ends(&case[it.0])));
        let wanted = leg.windings.iter().rev().fold(0, |bits, it| 2 * bits + usize::from(it.1));
        let (to_go, bits) = (self.distances_to(leg.to), others.len());
        // For each vertex and sheet, the best length and conflicts so far, and the node before.
        let mut reached = vec![None::<((Length, u32), usize)>; graph.len() << bits];
        let (first, mut queue, mut tried) = ((leg.from as usize) << bits, BinaryHeap::new(), 0);
        reached[first] = Some((Default::default(), first));
        queue.push((Reverse(Default::default()), Length::default(), first));
        let last = loop {
            let Some((_, length, node)) = queue.pop() else { break None };
            let (from, sheet) = ((node >> bits) as Vertex, node & ((1 << bits) - 1));
            let Some(((_, conflicts), _)) = reached[node].filter(|it| it.0.0 == length) else {
                continue;
            };
            if sheet == wanted && self.is_end(from, leg.to) {
                break Some(node);
            }
            tried += 1 + graph.moves[from].len();
            for &to in graph.moves[from].iter().filter(|_| from != leg.to || from == ROOT) {
                let Some(rest) = to_go.distance(to) else { continue };
                let [a, b] = [from, to].map(|vertex| graph.cells[vertex as usize]);
                let flip = |bits, &ends| {
                    2 * bits + usize::from(from != ROOT && winding::changes(a, b, ends))
                };
                let sheet = sheet ^ others.iter().rev().fold(0, flip);
                if graph.mark(to).is_required && to != leg.to
                    || has_ban[to as usize] && leg.is_banned(to, sheet)
                {
                    continue;
                }
                let met = users[to as usize]
                    + u32::from(own_sheets[to as usize].is_some_and(|it| it != sheet));
                let detour = if self.is_measured { 0 } else { DETOUR * u64::from(met) };
                let price = (length + self.length(from, to) + detour.into(), conflicts + met);
                let next = (to as usize) << bits | sheet;
                if reached[next].is_none_or(|(known, _)| price < known) {
                    reached[next] = Some((price, node));
                    queue.push((Reverse((price.0 + rest, price.1)), price.0, next));
                }
            }
        };
        self.effort.spend((2 * tried + reached.len() / 2) as f64 * NANOSECONDS_PER_MOVE);
        let nodes = std::iter::successors(last, |&node| reached[node].map(|it| it.1));
        let nodes = nodes.take_while(|&node| node != first);
        let mut way =
            Vec::from_iter(nodes.map(|it| ((it >> bits) as Vertex, it & ((1 << bits) - 1))));
        way.reverse();
        let length = if self.is_measured {
            reached[last?]?.0.0
        } else {
            last.map(|_| way.len() as u64)?.into()
        };
        Some(Leg { way, length, ..Leg::clone(leg) })
    }
}

impl Leg {
    fn is_banned(&self, vertex: Vertex, sheet: usize) -> bool {
        self.bans.iter().any(|ban| ban.vertex == vertex && sheet & ban.mask == ban.bits)
    }
}
