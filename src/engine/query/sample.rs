//! Draws random paths, each exactly as likely as any other.
//!
//! The usual method is to know the number of ways to finish from every state, and to choose each
//! move in proportion to those numbers. [`Sampler`] lists the forms that this takes, and the slower
//! fallbacks.

use crate::Result;
use crate::engine::block_engine::Diagram;
use crate::engine::chain::Chain;
use crate::engine::frontier::Zdd;
use crate::engine::graph::{BEYOND, Graph, ROOT, Vertex};
use crate::engine::plan::Plan;
use crate::engine::refusal::{self, Refusal};
use crate::engine::search::listing;
use crate::engine::{Budget, Engine, Solver, dag};
use crate::puzzle::Path;
use crate::random::Random;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const PURPOSE: &str = "drawing a path at random";
/// A flat table with more than this many paths in hand counts as cheap to draw from.
const READY_PATHS: usize = 30;
/// How many random paths are picked out in one listing of all the paths.
const PATHS_PER_LISTING: usize = 256;

type LinkList = Vec<[Vertex; 2]>;

/// An endless iterator over random paths, from [`sample`](crate::engine::sample).
pub struct Samples<'a> {
    solver: Solver<'a>,
    sampler: Option<Sampler>,
    random: Random,
}

impl Samples<'_> {
    /// Whether the next few paths will be cheap, now that the first has been drawn.
    pub(crate) fn share_their_work(&self) -> bool {
        let is_ready = |it: &BlockSampler| {
            matches!(it.diagram, Diagram::Zdd(_)) || it.ready.len() > READY_PATHS
        };
        match &self.sampler {
            Some(Sampler::Blocks(_, (blocks, _))) => blocks.iter().all(is_ready),
            sampler => !matches!(sampler, Some(Sampler::Ranks(_))),
        }
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Path>;

    fn next(&mut self) -> Option<Result<Path>> {
        Some(self.solver.draw(self.sampler.as_mut()?, &mut self.random))
    }
}

impl<'a> Solver<'a> {
    pub fn sample(&self, seed: u64) -> Result<Samples<'a>> {
        let mut random = Random::new(seed);
        Ok(Samples { solver: self.clone(), sampler: self.sampler(&mut random)?, random })
    }

    /// Returns `None` if there is no path.
    fn sampler(&self, random: &mut Random) -> Result<Option<Sampler>> {
        let total = || Ok::<_, crate::Error>(Some(self.count()?).filter(|it| !it.is_zero()));
        Ok(match self.plan() {
            Plan::Pathless => None,
            Plan::Acyclic(graph) => {
                Some(Sampler::Table(graph.clone(), dag::ways_to_goal(graph, None, self.budget)?))
            }
            Plan::Blocks(chain) => match BlockSampler::of_each(chain, random, self.budget) {
                // Finding a path by its rank takes about one count for every four vertices.
                Err(_) if chain.is_quick_enough_to_repeat(self.graph.len() / 4, self.budget) => {
                    total()?.map(Sampler::Ranks)
                }
                blocks => blocks?.map(|blocks| Sampler::Blocks(chain.bridges.clone(), blocks)),
            },
            Plan::Listing(obstacle) => {
                let obstacle = obstacle.clone().without_size();
                let total = self.count_by_listing(obstacle.clone())?;
                let listing = Listing { total, obstacle, ready: Vec::new() };
                (!listing.total.is_zero()).then_some(Sampler::Listing(listing))
            }
        })
    }

    fn draw(&self, sampler: &mut Sampler, random: &mut Random) -> Result<Path> {
        Ok(match sampler {
            Sampler::Table(graph, ways) => {
                self.maze.path(graph.cells_of(&descend(graph, ways, random)))
            }
            Sampler::Blocks(bridges, (blocks, kept)) => {
                let mut links = bridges.clone();
                for block in blocks {
                    links.extend(block.draw(random, self.budget.open_ended(), kept)?);
                }
                self.path(&join_links(&self.graph, links))
            }
            Sampler::Ranks(total) => {
                let mut paths = self.enumerate(&random.big_below(total))?;
                paths.next().expect("the rank is below the count")?
            }
            Sampler::Listing(listing) => {
                self.path(&listing.next(&self.graph, random, self.budget.open_ended())?)
            }
        })
    }
}

enum Sampler {
    /// An acyclic graph, and the ways to the goal from each of its vertices.
    Table(Rc<Graph>, Vec<BigUint>),
    /// The links that every path takes, a sampler for each other block, and the memory that those
    /// occupy.
    Blocks(LinkList, (Vec<BlockSampler>, u64)),
    /// Only the count fits in memory, so a random rank is drawn and that path is looked up.
    Ranks(BigUint),
    /// No engine can count the paths, so they are all listed and some are picked out.
    Listing(Listing),
}

/// Draws a random rank, and follows the moves to the path that has it.
fn descend(graph: &Graph, ways: &[BigUint], random: &mut Random) -> Vec<Vertex> {
    let (mut path, mut at, mut rank) = (Vec::new(), ROOT, random.big_below(&ways[ROOT as usize]));
    // At a goal, the one rank that no successor holds is that of the path which stops there.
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

/// Draws paths through one block.
struct BlockSampler {
    diagram: Diagram,
    /// Paths may be drawn in batches, and these are not yet used.
    ready: Vec<LinkList>,
    /// Whether it may still try to replace its flat table with a ZDD.
    may_switch: bool,
}

impl BlockSampler {
    /// A sampler for each block, and the memory that they occupy. Returns `None` if there is no path.
    fn of_each(
        chain: &Chain,
        random: &mut Random,
        budget: Budget,
    ) -> refusal::Result<Option<(Vec<BlockSampler>, u64)>> {
        let (mut blocks, mut kept) = (Vec::new(), budget.room() - chain.charged_to(budget)?.room());
        for (engine, stage) in chain.stages(budget) {
            let mut left = stage.spend(kept, PURPOSE)?;
            let Some(diagram) = engine.diagram(&mut left, 1.0)? else { return Ok(None) };
            kept = stage.room() - left.room();
            let may_switch = budget.preferred != Some(Engine::FlatTable);
            blocks.push(BlockSampler { diagram, ready: Vec::new(), may_switch });
        }
        for (block, (_, stage)) in blocks.iter_mut().zip(chain.stages(budget)) {
            if let Diagram::Flat(matrix, _) = &block.diagram {
                block.ready = matrix.draw(random, stage.spend(kept, PURPOSE)?)?;
                if block.ready.is_empty() {
                    return Ok(None);
                }
            }
        }
        Ok(Some((blocks, kept)))
    }

    /// Draws one path. If it builds a new diagram, it adds that memory to `kept`.
    fn draw(&mut self, random: &mut Random, budget: Budget, kept: &mut u64) -> Result<LinkList> {
        let mut left = budget.spend(*kept, PURPOSE)?;
        // A caller who wants a second batch may want thousands, which a ZDD draws far more quickly.
        if let Diagram::Flat(_, block) = &self.diagram
            && self.ready.is_empty()
            && std::mem::take(&mut self.may_switch)
            && let Ok(Some(zdd)) = Zdd::of_block(block, None, &mut left)
        {
            (self.diagram, *kept) = (Diagram::Zdd(zdd.into()), budget.room() - left.room());
        }
        if self.ready.is_empty() {
            let budget = budget.spend(*kept, PURPOSE)?;
            self.ready = match &mut self.diagram {
                Diagram::Zdd(zdd) => zdd.draw(random, budget)?,
                Diagram::Flat(matrix, _) => matrix.draw(random, budget)?,
            };
        }
        Ok(self.ready.pop().expect("the block has a path"))
    }
}

/// Puts the links of a path in order, and returns its vertices.
fn join_links(graph: &Graph, links: LinkList) -> Vec<Vertex> {
    // Store the XOR of each vertex's two neighbours on the path, so that knowing one gives the other.
    let mut neighbours = FxHashMap::<Vertex, Vertex>::default();
    for &[a, b] in &links {
        *neighbours.entry(a).or_default() ^= b;
        *neighbours.entry(b).or_default() ^= a;
    }
    let (mut before, mut at) = (ROOT, ROOT);
    if let Some(&[first, _]) = links.iter().min().filter(|_| graph.is_loop) {
        // In its canonical form, a loop closes by the later of the two moves at its first vertex.
        let mut closing_vertices =
            graph.moves[first].iter().filter(|&&it| links.contains(&[first, it]));
        at = *closing_vertices.next_back().expect("the loop has two links there");
        before = neighbours[&at] ^ first;
    }
    let step = |_| {
        (before, at) = (at, neighbours[&at] ^ before);
        at
    };
    links.iter().filter(|link| link[1] != BEYOND).map(step).collect()
}

/// Draws a batch of random ranks, and picks out those paths while listing all of them.
struct Listing {
    total: BigUint,
    obstacle: Refusal,
    ready: Vec<Vec<Vertex>>,
}

impl Listing {
    fn next(&mut self, graph: &Graph, random: &mut Random, budget: Budget) -> Result<Vec<Vertex>> {
        if self.ready.is_empty() {
            let mut draw = || random.big_below(&self.total).to_u64().expect("they were all listed");
            let mut wanted: Vec<_> = (0..PATHS_PER_LISTING).map(|place| (draw(), place)).collect();
            wanted.sort_by_cached_key(|&(rank, _)| rank);
            let (mut wanted, mut rank) = (wanted.into_iter().peekable(), 0);
            let mut found = vec![Vec::new(); PATHS_PER_LISTING];
            listing::for_each_path(graph, self.obstacle.clone(), budget, |path, _| {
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
