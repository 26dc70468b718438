//! Paths drawn at random, each exactly as likely as any other.

use crate::Result;
use crate::engine::chain::{Chain, Diagram};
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

const WHAT: &str = "drawing a path at random";
const FEW: usize = 30;
/// How many paths one pass of listing picks out.
const PATHS_PER_LISTING: usize = 256;

type Links = Vec<[Vertex; 2]>;

/// An endless iterator over random paths. See [`Solver::sample`].
pub struct Samples<'a> {
    solver: Solver<'a>,
    source: Option<Source>,
    random: Random,
}

impl Samples<'_> {
    /// Whether the next few paths cost little once the first is drawn.
    pub fn share_their_work(&self) -> bool {
        let is_ready = |it: &Drawer| matches!(it.diagram, Diagram::Zdd(_)) || it.ready.len() > FEW;
        match &self.source {
            Some(Source::Blocks(_, (drawers, _))) => drawers.iter().all(is_ready),
            source => !matches!(source, Some(Source::Ranks(_))),
        }
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Path>;

    fn next(&mut self) -> Option<Result<Path>> {
        Some(self.solver.draw(self.source.as_mut()?, &mut self.random))
    }
}

impl<'a> Solver<'a> {
    /// Independent random paths without end, or none if there is no path. A seed gives the same
    /// paths on every machine.
    pub fn sample(&self, seed: u64) -> Result<Samples<'a>> {
        let mut random = Random::new(seed);
        Ok(Samples { solver: self.clone(), source: self.source(&mut random)?, random })
    }

    /// Gives `None` if there is no path.
    fn source(&self, random: &mut Random) -> Result<Option<Source>> {
        let total = || Ok::<_, crate::Error>(Some(self.count()?).filter(|it| !it.is_zero()));
        Ok(match self.plan() {
            Plan::Pathless => None,
            Plan::Acyclic(graph) => {
                Some(Source::Table(graph.clone(), dag::ways_to_goal(graph, None, self.budget)?))
            }
            Plan::Blocks(chain) => match Drawer::of_each(chain, random, self.budget) {
                // A path is found by its rank with about one count for every four vertices.
                Err(_) if chain.bears_repeating(self.graph.len() / 4) => {
                    total()?.map(Source::Ranks)
                }
                drawers => drawers?.map(|drawers| Source::Blocks(chain.bridges.clone(), drawers)),
            },
            Plan::Listing(obstacle) => {
                let obstacle = obstacle.clone().without_size();
                let total = self.count_by_listing(obstacle.clone())?;
                let listing = Listing { total, obstacle, ready: Vec::new() };
                (!listing.total.is_zero()).then_some(Source::Listing(listing))
            }
        })
    }

    fn draw(&self, source: &mut Source, random: &mut Random) -> Result<Path> {
        Ok(match source {
            Source::Table(graph, ways) => {
                self.maze.path(graph.cells_of(&descend(graph, ways, random)))
            }
            Source::Blocks(bridges, (drawers, kept)) => {
                let mut links = bridges.clone();
                for drawer in drawers {
                    links.extend(drawer.draw(random, self.budget.open_ended(), kept)?);
                }
                self.path(&join_links(&self.graph, links))
            }
            Source::Ranks(total) => {
                let mut paths = self.enumerate(&random.big_below(total))?.or_refusals();
                paths.next().expect("the rank is below the count")?
            }
            Source::Listing(listing) => {
                self.path(&listing.next(&self.graph, random, self.budget.open_ended())?)
            }
        })
    }
}

enum Source {
    /// An acyclic graph, and the ways to the goal from each of its vertices.
    Table(Rc<Graph>, Vec<BigUint>),
    /// The links that every path takes, and the ways through each other block with their bytes.
    Blocks(Links, (Vec<Drawer>, u64)),
    /// The count alone fits in memory, so each path is found by its rank.
    Ranks(BigUint),
    Listing(Listing),
}

fn descend(graph: &Graph, ways: &[BigUint], random: &mut Random) -> Vec<Vertex> {
    let (mut path, mut at, mut rank) = (Vec::new(), ROOT, random.big_below(&ways[ROOT as usize]));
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

/// Draws ways through one block.
struct Drawer {
    diagram: Diagram,
    /// The flat table draws a batch at a time.
    ready: Vec<Links>,
    may_switch: bool,
}

impl Drawer {
    /// With the bytes that they keep. Gives `None` if there is no path.
    fn of_each(
        chain: &Chain,
        random: &mut Random,
        budget: Budget,
    ) -> refusal::Result<Option<(Vec<Drawer>, u64)>> {
        let (mut drawers, mut kept) =
            (Vec::new(), budget.room() - chain.charged_to(budget)?.room());
        for (counter, stage) in chain.stages(budget) {
            let mut left = stage.spend(kept, WHAT)?;
            let Some(diagram) = counter.diagram(&mut left, 1.0)? else { return Ok(None) };
            kept = stage.room() - left.room();
            drawers.push(Drawer {
                diagram,
                ready: Vec::new(),
                may_switch: budget.preferred != Some(Engine::FlatTable),
            });
        }
        for (drawer, (_, stage)) in drawers.iter_mut().zip(chain.stages(budget)) {
            if let Diagram::Flat(matrix, _) = &drawer.diagram {
                drawer.ready = matrix.draw(random, stage.spend(kept, WHAT)?)?;
                if drawer.ready.is_empty() {
                    return Ok(None);
                }
            }
        }
        Ok(Some((drawers, kept)))
    }

    /// Adds the bytes of any new diagram to `kept`.
    fn draw(&mut self, random: &mut Random, budget: Budget, kept: &mut u64) -> Result<Links> {
        let mut left = budget.spend(*kept, WHAT)?;
        // Whoever wants more than one batch may want thousands, which a ZDD draws far more quickly.
        if let Diagram::Flat(_, block) = &self.diagram
            && self.ready.is_empty()
            && std::mem::take(&mut self.may_switch)
            && let Ok(Some(zdd)) = Zdd::of_block(block, &mut left)
        {
            (self.diagram, *kept) = (Diagram::Zdd(zdd), budget.room() - left.room());
        }
        match &self.diagram {
            Diagram::Zdd(zdd) => {
                let mut links = Vec::new();
                zdd.sample(random, |link| links.push(link));
                Ok(links)
            }
            Diagram::Flat(matrix, _) => {
                if self.ready.is_empty() {
                    self.ready = matrix.draw(random, budget.spend(*kept, WHAT)?)?;
                }
                Ok(self.ready.pop().expect("the first batch had paths"))
            }
        }
    }
}

/// The path that takes these links.
fn join_links(graph: &Graph, links: Links) -> Vec<Vertex> {
    // Each vertex's two neighbours on the path, xored: knowing one gives the other.
    let mut neighbours = FxHashMap::<Vertex, Vertex>::default();
    for &[a, b] in &links {
        *neighbours.entry(a).or_default() ^= b;
        *neighbours.entry(b).or_default() ^= a;
    }
    let (mut before, mut at) = (ROOT, ROOT);
    if let Some(&[first, _]) = links.iter().min().filter(|_| graph.is_loop) {
        // A loop closes by the later of its two moves from its first vertex.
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
