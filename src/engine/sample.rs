//! Paths drawn at random, each exactly as likely as any other.

use super::blocks::BEYOND;
use super::choose::{self, Plan};
use super::frontier::Diagram;
use super::graph::{Graph, ROOT, Vertex};
use super::random::Random;
use super::{Budget, acyclic, enumerate, listing};
use crate::error::{Error, Result};
use crate::puzzle::{Maze, Path};
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rustc_hash::FxHashMap;

/// How many paths one pass of listing picks out.
const PATHS_PER_LISTING: usize = 256;

/// Independent random paths without end, or none if there is no path. A seed gives the same
/// paths on every machine.
pub fn sample<'a>(
    maze: &'a Maze,
    seed: u64,
    budget: Budget<'a>,
) -> Result<impl Iterator<Item = Result<Path>> + 'a> {
    let graph = Graph::new(maze, budget)?;
    let mut source = Source::new(&graph, graph.charged_to(budget)?)?;
    let (mut random, budget) = (Random::new(seed), budget.open_ended());
    Ok(std::iter::from_fn(move || {
        let vertices = match source.as_mut()? {
            Source::Table(ways) => Ok(descend(&graph, ways, &mut random)),
            Source::Diagrams(diagrams) => Ok(join_links(diagrams, &mut random)),
            Source::Listing(listing) => listing.next(&graph, &mut random, budget),
            Source::Ranks(total) => {
                return enumerate(maze, &random.below(total), budget)
                    .map(|mut paths| paths.next())
                    .transpose();
            }
        };
        Some(vertices.map(|vertices| maze.path(graph.cells_of(&vertices))))
    }))
}

enum Source {
    /// The ways to the goal from each vertex.
    Table(Vec<BigUint>),
    Diagrams(Vec<Diagram>),
    /// The count alone fits in memory, so each path is found by its rank.
    Ranks(BigUint),
    Listing(Listing),
}

impl Source {
    /// Gives `None` if there is no path.
    fn new(graph: &Graph, budget: Budget) -> Result<Option<Source>> {
        if let Some(order) = choose::forward_order(graph, budget) {
            let ways = acyclic::ways_to_goal(graph, order, None, budget)?;
            return Ok((!graph.has_no_start()).then_some(Source::Table(ways)));
        }
        if let Ok(diagrams) = choose::diagrams_of(graph, &mut { budget }) {
            return Ok(diagrams.map(Source::Diagrams));
        }
        let total = choose::count(graph, budget)?;
        Ok((!total.is_zero()).then(|| match Plan::new(graph, budget) {
            Plan::Listing(obstacle) => {
                Source::Listing(Listing { total, obstacle, ready: Vec::new() })
            }
            _ => Source::Ranks(total),
        }))
    }
}

fn descend(graph: &Graph, ways: &[BigUint], random: &mut Random) -> Vec<Vertex> {
    let (mut path, mut at, mut rank) = (Vec::new(), ROOT, random.below(&ways[ROOT as usize]));
    // The path that stops on a goal takes the one rank that the moves onward leave over.
    while let Some(&next) = graph.moves[at].iter().find(|&&next| {
        let holds_rank = rank < ways[next as usize];
        if !holds_rank {
            rank -= &ways[next as usize];
        }
        holds_rank
    }) {
        path.push(next);
        at = next;
    }
    path
}

fn join_links(diagrams: &[Diagram], random: &mut Random) -> Vec<Vertex> {
    // Each vertex's two neighbours on the path, xored: knowing one gives the other.
    let mut neighbours = FxHashMap::<Vertex, Vertex>::default();
    let mut links = 0;
    for diagram in diagrams {
        diagram.sample(random, |[a, b]| {
            *neighbours.entry(a).or_default() ^= b;
            *neighbours.entry(b).or_default() ^= a;
            links += usize::from(b != BEYOND);
        });
    }
    let (mut before, mut at) = (ROOT, ROOT);
    let step = |_| {
        (before, at) = (at, neighbours[&at] ^ before);
        at
    };
    (0..links).map(step).collect()
}

struct Listing {
    total: BigUint,
    obstacle: Error,
    ready: Vec<Vec<Vertex>>,
}

impl Listing {
    fn next(&mut self, graph: &Graph, random: &mut Random, budget: Budget) -> Result<Vec<Vertex>> {
        if self.ready.is_empty() {
            let mut draw = || random.below(&self.total).to_u64().expect("they were all listed");
            let mut wanted: Vec<_> = (0..PATHS_PER_LISTING).map(|place| (draw(), place)).collect();
            wanted.sort_by_key(|&(rank, _)| rank);
            let (mut wanted, mut rank) = (wanted.into_iter().peekable(), 0);
            let mut found = vec![Vec::new(); PATHS_PER_LISTING];
            listing::for_each_path(graph, self.obstacle.clone(), budget, |path| {
                while let Some((_, place)) = wanted.next_if(|&(due, _)| due == rank) {
                    found[place] = path.to_vec();
                }
                rank += 1;
            })?;
            self.ready = found;
        }
        Ok(self.ready.pop().expect("it was just filled"))
    }
}
