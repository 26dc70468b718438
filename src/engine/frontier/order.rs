//! Chooses the order in which a sweep meets the nodes.
//!
//! The number of states grows exponentially with the size of the frontier, so a good order matters
//! more than anything else. Row by row and column by column are tried first. Then a beam search
//! builds orders one node at a time, keeping the few beginnings with the least predicted work. It
//! is repeated with a wider beam for as long as it costs much less than the sweep that it might
//! shorten.

use super::breadth::{Degree, breadth_of, states_for};
use super::reduce::{Core, Edge};
use super::schedule::{MAX_SLOTS, Schedule};
use super::trees::HangingTrees;
use crate::engine::graph::{Adjacency, Node};
use crate::puzzle::{Cell, sort_key};
use rustc_hash::FxHashSet;

/// Extending one candidate order by one node takes about as long as this many states of the sweep.
const STATES_PER_EXTENSION: f64 = 40.0;
/// Limits the search to about a second, however slow the sweep looks.
const MAX_EXTENSIONS: f64 = 600_000.0;
/// The same for a graph with many neighbours for each node, in neighbours of neighbours looked at.
const MAX_EFFORT: usize = 300_000_000;
/// If the sweep is this many times slower than the other engine, a better order is unlikely to save it.
const FAR_BEHIND: f64 = 12.0;
/// A candidate is scored as if it kept its present breadth for this many more steps.
const LOOKAHEAD: f64 = 16.0;

/// Sort keys for going row by row, column by column, and along each diagonal.
pub const DIRECTIONS: [fn(Cell) -> u64; 4] = [
    |it| sort_key(it.row, it.column),
    |it| sort_key(it.column, it.row),
    |it| sort_key(it.row + it.column, it.row),
    |it| sort_key(it.row + (1 << 30) - it.column, it.row),
];

/// The best schedule found, or `None` if every order had too large a frontier. `rival` is the time
/// that another engine would take, measured in states, and limits how long the search is worth
/// running.
pub fn schedule(core: &Core, rival: f64) -> Option<Schedule> {
    let search = BeamSearch::new(core);
    let mut best: Option<Schedule> = None;
    // Tries an order forwards and backwards, and returns the least work so far.
    let mut offer = |mut order: Vec<Node>| {
        for _ in 0..2 {
            let found = Schedule::new(core, &[&search.hubs[..], &order].concat());
            best = best.take().into_iter().chain(found).min_by(|a, b| a.work.total_cmp(&b.work));
            order.reverse();
        }
        best.as_ref().map_or(f64::INFINITY, |best| best.work)
    };

    let nodes = search.nodes.len().max(1) as f64;
    let mut work = f64::INFINITY;
    for order in straight(core, &DIRECTIONS[..2]) {
        work = offer(order[search.hubs.len()..].to_vec());
    }
    let (mut beam, mut effort) = (1, 0);
    loop {
        // Each candidate carries a bit for every node, and is copied as it branches.
        let extensions = nodes * beam as f64 * if beam > 1 { 1.0 + nodes / 50_000.0 } else { 1.0 };
        let is_hopeless = beam > 1 && work > FAR_BEHIND * rival;
        let worth = if is_hopeless { rival / (4.0 * FAR_BEHIND) } else { work.min(rival) };
        if extensions * STATES_PER_EXTENSION * 4.0 > worth
            || beam > 1 && (extensions > MAX_EXTENSIONS || 4 * effort > MAX_EFFORT)
        {
            return best;
        }
        effort = 0;
        match search.run(beam, &mut effort) {
            Some(order) => work = offer(search.trees.put_into(order)),
            None if beam > 1 => return best,
            None => {}
        }
        beam *= 4;
    }
}

/// For each direction, the order that crosses the board that way. The nodes with no cell go first.
pub fn straight(core: &Core, directions: &[fn(Cell) -> u64]) -> impl Iterator<Item = Vec<Node>> {
    directions.iter().map(|key| {
        let mut order = Vec::from_iter(0..core.cells.len() as Node);
        order.sort_by_cached_key(|&node| core.cells[node as usize].map_or(0, |cell| 1 + key(cell)));
        order
    })
}

struct BeamSearch {
    /// The nodes that have no cell, such as the root. They may touch every other node, so they go
    /// first.
    hubs: Vec<Node>,
    /// The other nodes, except those in the `trees`, which are put into the order afterwards.
    nodes: Vec<Node>,
    trees: HangingTrees,
    /// Each node's neighbours, with the degree that the edge to each gives it.
    neighbours: Adjacency<(Node, Degree)>,
    /// The number of terminals that count towards the breadth.
    terminals: Node,
}

/// The beginning of an order.
#[derive(Clone, Default)]
struct Candidate {
    /// A bit for each node that is in the order.
    placed: Vec<u64>,
    /// The unplaced nodes beside the placed ones.
    fringe: Vec<Node>,
    /// Every node before this index in [`BeamSearch::nodes`] is placed.
    first_unplaced: usize,
    score: Score,
    /// The index of the candidate's last node in the search's history.
    last: usize,
}

#[derive(Clone, Copy, Default)]
struct Score {
    breadth: u32,
    work: f64,
    /// The work so far and soon to come. It is stored as a float's bits, which sort as the float does.
    outlook: u64,
    /// A hash of the set of placed nodes. Of candidates with the same set, only the best is kept.
    fingerprint: u64,
}

impl Candidate {
    fn has(&self, node: Node) -> bool {
        self.placed[node as usize / 64] >> (node % 64) & 1 == 1
    }
}

impl BeamSearch {
    fn new(core: &Core) -> BeamSearch {
        let has_cell = |node: &Node| core.cells[*node as usize].is_some();
        let (mut nodes, hubs): (Vec<_>, _) = (0..core.cells.len() as Node).partition(has_cell);
        let mut inner = core.edges.clone();
        inner.retain(|edge| edge.nodes.iter().all(has_cell));
        inner.dedup_by(|twin, edge| {
            let is_twin = twin.nodes == edge.nodes;
            edge.passes = [0, 1].map(|way| edge.passes[way] || is_twin && twin.passes[way]);
            is_twin
        });
        let both_ways = inner.iter().flat_map(|&Edge { nodes: [a, b], .. }| [(a, b), (b, a)]);
        let trees = HangingTrees::new(&Adjacency::grouped(core.cells.len(), both_ways));
        let is_left = |node: &Node| !trees.has_parent[*node as usize];
        nodes.retain(is_left);
        inner.retain(|edge| edge.nodes.iter().all(is_left));
        let from_each_end = |[(a, at_a), (b, at_b)]: [_; 2]| [(a, (b, at_a)), (b, (a, at_b))];
        let both_ways = inner.iter().map(Degree::of).flat_map(from_each_end);
        let neighbours = Adjacency::grouped(core.cells.len(), both_ways);
        BeamSearch { hubs, nodes, trees, neighbours, terminals: core.terminals.min(2) }
    }

    /// The best order found with `beam` candidates at a time. It is reversed, which the caller does
    /// not mind. It adds the work that it does to `effort`.
    fn run(&self, beam: usize, effort: &mut usize) -> Option<Vec<Node>> {
        let placed = vec![0; self.neighbours.len().div_ceil(64)];
        let mut candidates = vec![Candidate { placed, ..Candidate::default() }];
        // Each entry is a node and the index of the entry before it, so candidates share their
        // beginnings.
        let mut history = vec![(0, 0)];
        let (mut options, mut seen) = (Vec::new(), FxHashSet::default());
        for step in 0..self.nodes.len() {
            options.clear();
            for (parent, candidate) in candidates.iter_mut().enumerate() {
                while candidate.has(self.nodes[candidate.first_unplaced]) {
                    candidate.first_unplaced += 1;
                }
                let choices = match &candidate.fringe[..] {
                    _ if step == 0 && beam > 1 => &self.nodes,
                    [] => &self.nodes[candidate.first_unplaced..][..1],
                    fringe => fringe,
                };
                options.extend(
                    choices.iter().map(|&node| (self.score(candidate, node), parent, node)),
                );
            }
            *effort += options.len() * (self.neighbours.total() / self.nodes.len() + 1).pow(2);
            options.retain(|(score, ..)| score.breadth < 4 * MAX_SLOTS as u32);
            options.sort_by_cached_key(|(score, ..): &(Score, usize, Node)| score.outlook);
            seen.clear();
            options.retain(|(score, ..)| seen.len() < beam && seen.insert(score.fingerprint));

            // A parent's last child takes over its memory, so a beam of one copies nothing.
            let mut children = vec![0; candidates.len()];
            options.iter().for_each(|&(_, parent, _)| children[parent] += 1);
            let mut parents: Vec<_> = candidates.drain(..).map(Some).collect();
            for &(score, parent, node) in &options {
                children[parent] -= 1;
                let inherits = children[parent] == 0;
                let mut child =
                    if inherits { parents[parent].take() } else { parents[parent].clone() }?;
                history.push((node, child.last));
                (child.score, child.last) = (score, history.len() - 1);
                self.place(&mut child, node);
                candidates.push(child);
            }
        }
        let entries =
            std::iter::successors(Some(candidates.first()?.last), |&at| Some(history[at].1));
        Some(entries.take(self.nodes.len()).map(|at| history[at].0).collect())
    }

    /// The score that a candidate would have with one more node.
    fn score(&self, candidate: &Candidate, node: Node) -> Score {
        let sides = |node| {
            let mut sides = [Degree::default(); 2];
            for &(other, degree) in &self.neighbours[node] {
                let side = &mut sides[usize::from(!candidate.has(other))];
                *side = *side + degree;
            }
            sides
        };
        let [behind, ahead] = sides(node);
        let mut breadth =
            candidate.score.breadth + breadth_of(behind, ahead) + u32::from(node < self.terminals);
        for &(other, degree) in self.neighbours[node].iter().filter(|it| candidate.has(it.0)) {
            let ([behind, ahead], degree) = (sides(other), degree.turned());
            breadth =
                breadth + breadth_of(behind + degree, ahead - degree) - breadth_of(behind, ahead);
        }
        let scattered = u64::from(node + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let work = candidate.score.work + states_for(breadth);
        Score {
            breadth,
            work,
            outlook: (work + LOOKAHEAD * states_for(breadth)).to_bits(),
            fingerprint: candidate.score.fingerprint ^ scattered.wrapping_mul(scattered >> 29 | 1),
        }
    }

    fn place(&self, candidate: &mut Candidate, node: Node) {
        candidate.placed[node as usize / 64] |= 1 << (node % 64);
        candidate.fringe.retain(|&other| other != node);
        for &(other, _) in &self.neighbours[node] {
            if !candidate.has(other) && !candidate.fringe.contains(&other) {
                candidate.fringe.push(other);
            }
        }
    }
}
