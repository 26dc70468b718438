//! Counts a graph as a chain of blocks, with the quicker of two engines for each.
//!
//! Every path crosses the same blocks in the same order (see `graph/blocks.rs`), so the count is
//! the product of the blocks' counts. `block_engine.rs` chooses the engine for each.

use super::block_engine::BlockEngine;
use super::flat::TransferMatrix;
use super::frontier::{Grading, RestrictedZdd, Sweep, Term};
use super::graph::{Block, Blocks, Graph, Tally, Vertex, blocks};
use super::refusal::{MOST_NANOSECONDS, Refusal, Result};
use super::{Budget, Engine, Share};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::rc::Rc;

const PURPOSE: &str = "splitting the maze into parts";
/// The time that an estimate's sweep is assumed to take, which limits the search for a good order.
const THINNED_NANOSECONDS: f64 = 3e8;
/// The limit, of some minutes, on an answer that is put together from many counts for lack of memory.
const REPEATED_NANOSECONDS: f64 = 3e11;
/// Workers share the count of one flat table, and only if it takes at least this fraction of the time.
const SHARED_PART: f64 = 0.7;

pub struct Chain {
    /// The blocks that are a single link, which have one path each.
    pub bridges: Vec<[Vertex; 2]>,
    /// The other blocks.
    pub engines: Vec<BlockEngine>,
    /// The memory that the plans occupy.
    bytes: u64,
}

/// Plans a frontier sweep of each block, however wide. Returns `None` if there is clearly no path.
pub fn sweeps_for_estimate(graph: &Graph, budget: Budget) -> Result<Option<Vec<Sweep>>> {
    if Grading::of(graph, false).is_some() {
        return Err(Refusal::NotPreferred);
    }
    let Some((_, blocks)) = split(graph, false, budget)? else { return Ok(None) };
    let budget = budget.spend(blocks.iter().map(Block::bytes).sum(), PURPOSE)?;
    blocks.iter().map(|block| Sweep::plan(block, None, THINNED_NANOSECONDS, budget)).collect()
}

/// Counts the paths of each number of moves. `planned` is the graph's chain, which already does so if
/// the moves are bounded.
pub fn terms_by_moves(graph: &Graph, planned: &Chain, budget: Budget) -> Result<Vec<Term>> {
    let is_by_moves = Grading::of(graph, false).is_some_and(|it| it.moves.is_some());
    let own = if is_by_moves { None } else { Chain::new(graph, Grading::of(graph, true), budget)? };
    let Some(chain) = own.as_ref().or(is_by_moves.then_some(planned)) else { return Ok(vec![]) };
    chain.terms(chain.charged_to(budget)?).expect("it was given a grading")
}

/// One diagram of all the graph's paths, which counts those with any given beginning. Returns `None`
/// if there is clearly no path. It uses the sweep of `planned`, the graph's chain, if that suits it.
pub fn restricted_zdd(
    graph: &Graph,
    planned: Option<&Chain>,
    budget: Budget,
) -> Result<Option<RestrictedZdd>> {
    let grading = Grading::of(graph, false);
    let sweep = match planned.map(|chain| &chain.engines[..]) {
        Some([BlockEngine::Frontier(sweep)]) if grading.is_some() || graph.is_loop => {
            Some(sweep.clone())
        }
        _ => match split(graph, true, budget)? {
            Some((_, blocks)) => Sweep::plan_each_route(&blocks[0], grading, budget)?.map(Rc::new),
            None => None,
        },
    };
    sweep.map(|sweep| RestrictedZdd::new(sweep, budget)).transpose()
}

/// The bridges, and the other blocks.
type Split = (Vec<[Vertex; 2]>, Vec<Block>);

/// Splits the graph into blocks, or returns `None` if there is clearly no path. Lengths and
/// checkpoints make the blocks depend on each other, so they are then joined into one.
fn split(graph: &Graph, is_joined: bool, budget: Budget) -> Result<Option<Split>> {
    if graph.has_no_start() {
        return Ok(None);
    }
    if budget.preferred == Some(Engine::Backtracking) {
        return Err(Refusal::NotPreferred);
    }
    budget.spend(blocks::bytes_for(graph), PURPOSE)?;
    Ok(if graph.is_loop {
        Some((Vec::new(), vec![Block::of_loops(graph)]))
    } else if is_joined || graph.demands.checkpoints > 0 {
        Blocks::new(graph).and_then(|blocks| Some((Vec::new(), vec![blocks.together()?])))
    } else {
        Blocks::new(graph).map(|blocks| (blocks.bridges(), blocks.apart()))
    })
}

impl Chain {
    /// Plans each block's count. Returns `None` if there is clearly no path.
    pub fn new(graph: &Graph, grading: Option<Grading>, budget: Budget) -> Result<Option<Chain>> {
        let Some((bridges, blocks)) = split(graph, grading.is_some(), budget)? else {
            return Ok(None);
        };
        let mut left = budget.spend(blocks.iter().map(Block::bytes).sum(), PURPOSE)?;
        let mut chain = Chain { bytes: size_of_val(&bridges[..]) as u64, bridges, engines: vec![] };
        for block in blocks {
            let Some(engine) = BlockEngine::new(block, grading, left)? else { return Ok(None) };
            chain.bytes += engine.bytes();
            left = left.spend(engine.bytes(), PURPOSE)?;
            chain.engines.push(engine);
        }
        if chain.nanoseconds() > MOST_NANOSECONDS.min(budget.nanoseconds) {
            return Err(Refusal::TooSlow);
        }
        // Flat tables go first, since a sweep fragments the memory and a table needs it in one piece.
        chain.engines.sort_by_cached_key(|it| u64::from(matches!(it, BlockEngine::Frontier(_))));
        // Check the largest table, so that a refusal names an amount of memory that is enough for all.
        let sizes = chain.engines.iter().filter_map(BlockEngine::table_size);
        if let Some((width, bytes)) = sizes.max_by_key(|&(_, bytes)| bytes) {
            let what = format!("an exact count of a maze {width} cells across");
            chain.charged_to(budget)?.spend_in_all(bytes, &what)?;
        }
        Ok(Some(chain))
    }

    /// What is left of `budget` once this chain's memory is taken from it.
    pub fn charged_to<'a>(&self, budget: Budget<'a>) -> Result<Budget<'a>> {
        budget.spend(self.bytes, PURPOSE)
    }

    pub fn nanoseconds(&self) -> f64 {
        self.engines.iter().map(BlockEngine::nanoseconds).sum()
    }

    pub fn has_table(&self) -> bool {
        self.engines.iter().any(|it| it.table_size().is_some())
    }

    /// Whether there is a flat table and the whole count fits in memory. Tables are known to fit,
    /// so only the other blocks are counted to find out.
    pub fn fits_with_tables(&self, budget: Budget) -> bool {
        let sweeps = self.engines.iter().filter(|it| matches!(it, BlockEngine::Frontier(_)));
        let count = |budget: Budget| product(sweeps.map(|it| (it, budget.open_ended())));
        self.has_table() && self.charged_to(budget).and_then(count).is_ok()
    }

    /// Whether the count could be made this many times within some minutes.
    pub fn is_quick_enough_to_repeat(&self, times: usize, budget: Budget) -> bool {
        self.nanoseconds() * times as f64 <= REPEATED_NANOSECONDS.min(budget.nanoseconds)
    }

    /// Each block's engine, with a budget for its share of the progress.
    pub fn stages<'a>(
        &self,
        budget: Budget<'a>,
    ) -> impl Iterator<Item = (&BlockEngine, Budget<'a>)> {
        self.engines.iter().zip(budget.stages(&self.engines, BlockEngine::nanoseconds))
    }

    pub fn tally(&self, graph: &Graph, budget: Budget) -> Result<Tally> {
        let budget = self.charged_to(budget)?;
        let Some(terms) = self.terms(budget) else {
            return Ok(product(self.stages(budget))?.into());
        };
        let mut tally = Tally::default();
        for term in terms? {
            tally.add(term.count, term.length, graph.ranking.as_ref());
        }
        Ok(tally)
    }

    /// The number of workers that can share the count.
    pub fn shares(&self, budget: Budget) -> usize {
        let shared = self.shared().zip(self.charged_to(budget).ok());
        shared.map_or(1, |(matrix, budget)| matrix.shares(budget))
    }

    /// Counts one share. There must be at least two [`Chain::shares`].
    pub fn count_share(&self, index: usize, budget: Budget) -> Result<Share> {
        let matrix = self.shared().expect("only such a table is shared");
        let budget = self.charged_to(budget)?;
        let share = matrix.count_share(index, budget)?;
        // The first worker also counts the other blocks, after its table has been freed.
        let is_shared = |it: &BlockEngine| it.matrix().is_some_and(|it| self.is_shared(it));
        let others = self.engines.iter().filter(|it| index == 0 && !is_shared(it));
        Ok(Share { factor: product(others.map(|it| (it, budget.stage(1.0, 0.0))))?, ..share })
    }

    /// The flat table that takes nearly all the time, if there is one.
    pub fn shared(&self) -> Option<&TransferMatrix> {
        let whole = self.nanoseconds();
        self.matrices().find(|matrix| matrix.nanoseconds() >= SHARED_PART * whole)
    }

    pub fn is_shared(&self, matrix: &TransferMatrix) -> bool {
        self.shared().is_some_and(|it| std::ptr::eq(it, matrix))
    }

    fn matrices(&self) -> impl Iterator<Item = &TransferMatrix> {
        self.engines.iter().filter_map(BlockEngine::matrix)
    }

    /// If the chain keeps track of moves or lengths, it has only one block. This counts its terms.
    fn terms(&self, budget: Budget) -> Option<Result<Vec<Term>>> {
        match &self.engines[..] {
            [BlockEngine::Frontier(sweep)] if sweep.grading.is_some() => Some(sweep.terms(budget)),
            [BlockEngine::GradedFlat(table, ..)] => Some(table.terms(budget)),
            _ => None,
        }
    }
}

fn product<'a>(engines: impl Iterator<Item = (&'a BlockEngine, Budget<'a>)>) -> Result<BigUint> {
    let mut product = BigUint::one();
    for (engine, budget) in engines {
        product *= match engine {
            BlockEngine::Flat(matrix, _) => matrix.count(budget)?,
            BlockEngine::GradedFlat(table, ..) => {
                table.terms(budget)?.iter().map(|it| &it.count).sum()
            }
            BlockEngine::Frontier(sweep) => sweep.count(budget)?,
        };
        if product.is_zero() {
            break;
        }
    }
    Ok(product)
}
