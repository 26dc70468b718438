//! The blocks that every path crosses, each with the engine that suits it.

use super::flat::TransferMatrix;
use super::frontier::{Grading, Sweep, Term, Zdd};
use super::graph::{Block, Blocks, Graph, Tally, Vertex, blocks};
use super::refusal::{Refusal, Result};
use super::{Budget, Engine, Share};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::rc::Rc;

const WHAT: &str = "splitting the maze into parts";
/// An engine that is this quick is not worth weighing against another.
pub const QUICK_NANOSECONDS: f64 = 2e6;
/// How much of a sweep the search for its order may reckon with, if it is only to be thinned.
const THINNED_NANOSECONDS: f64 = 3e8;
/// The most time for an answer that takes many counts, for want of memory: some minutes.
const REPEATED_NANOSECONDS: f64 = 3e11;
/// A count that is forecast to take over a day is hopeless.
const MOST_NANOSECONDS: f64 = 8.64e13;
/// A narrower table has so few words that a diagram of them all is small, and quicker to draw from.
const WIDE_TABLE: usize = 10;
/// One worker counts the blocks that are not shared, so they must be a small part of the whole.
const SHARED_PART: f64 = 0.7;

/// The counts of the blocks multiply.
pub struct Chain {
    /// The blocks of a single link.
    pub bridges: Vec<[Vertex; 2]>,
    pub counters: Vec<Counter>,
    /// The memory that it keeps.
    bytes: u64,
}

pub enum Counter {
    Flat(Rc<TransferMatrix>, Rc<Block>),
    Frontier(Rc<Sweep>),
}

/// What knows every way through a block, for heat maps and samples.
pub enum Diagram {
    Flat(Rc<TransferMatrix>, Rc<Block>),
    Zdd(Zdd),
}

/// A sweep of each block, however wide, for an estimate. `None` if there is plainly no path.
pub fn sweeps_to_thin(graph: &Graph, budget: Budget) -> Result<Option<Vec<Sweep>>> {
    if Grading::of(graph, false).is_some() {
        return Err(Refusal::NotPreferred);
    }
    let Some((_, blocks)) = split(graph, false, budget)? else { return Ok(None) };
    let budget = budget.spend(blocks.iter().map(Block::bytes).sum(), WHAT)?;
    blocks.iter().map(|block| Sweep::plan(block, None, THINNED_NANOSECONDS, budget)).collect()
}

/// The paths by their number of moves, from a sweep.
pub fn terms_by_moves(graph: &Graph, budget: Budget) -> Result<Vec<Term>> {
    let Some(chain) = Chain::new(graph, Grading::of(graph, true), budget)? else {
        return Ok(vec![]);
    };
    chain.graded().expect("it was given a grading").terms(chain.charged_to(budget)?)
}

/// The bridges, and the other blocks.
type Split = (Vec<[Vertex; 2]>, Vec<Block>);

/// Lengths and checkpoints tie the blocks together, so they are then swept as one.
fn split(graph: &Graph, is_graded: bool, budget: Budget) -> Result<Option<Split>> {
    if graph.has_no_start() {
        return Ok(None);
    }
    if budget.preferred == Some(Engine::Backtracking) {
        return Err(Refusal::NotPreferred);
    }
    budget.spend(blocks::bytes_for(graph), WHAT)?;
    Ok(if graph.is_loop {
        Some((Vec::new(), vec![Block::of_loops(graph)]))
    } else if is_graded || graph.demands.checkpoints > 0 {
        Blocks::new(graph).and_then(|blocks| Some((Vec::new(), vec![blocks.together()?])))
    } else {
        Blocks::new(graph).map(|blocks| (blocks.bridges(), blocks.apart()))
    })
}

impl Chain {
    /// Gives `None` if there is plainly no path.
    pub fn new(graph: &Graph, grading: Option<Grading>, budget: Budget) -> Result<Option<Chain>> {
        let Some((bridges, blocks)) = split(graph, grading.is_some(), budget)? else {
            return Ok(None);
        };
        let mut left = budget.spend(blocks.iter().map(Block::bytes).sum(), WHAT)?;
        let mut chain =
            Chain { bytes: size_of_val(&bridges[..]) as u64, bridges, counters: vec![] };
        for block in blocks {
            let Some(counter) = Counter::new(block, grading, left)? else { return Ok(None) };
            chain.bytes += counter.bytes();
            left = left.spend(counter.bytes(), WHAT)?;
            chain.counters.push(counter);
        }
        if chain.nanoseconds() > MOST_NANOSECONDS {
            return Err(Refusal::TooSlow);
        }
        // Tables come first, since a sweep leaves gaps in memory that a table cannot use.
        chain.counters.sort_by_cached_key(|it| u64::from(matches!(it, Counter::Frontier(_))));
        // Only the largest table's need is enough for all.
        if let Some(matrix) = chain.matrices().max_by_key(|(_, it)| it.least_bytes()).map(|it| it.1)
        {
            let what = format!("an exact count of a maze {} cells across", matrix.width());
            chain.charged_to(budget)?.spend_in_all(matrix.least_bytes(), &what)?;
        }
        Ok(Some(chain))
    }

    /// What is left of a budget that holds this chain.
    pub fn charged_to<'a>(&self, budget: Budget<'a>) -> Result<Budget<'a>> {
        budget.spend(self.bytes, WHAT)
    }

    pub fn nanoseconds(&self) -> f64 {
        self.counters.iter().map(Counter::nanoseconds).sum()
    }

    /// Whether it has flat tables, which are known to fit, and its other blocks fit too.
    pub fn fits_with_tables(&self, budget: Budget) -> bool {
        let sweeps = self.counters.iter().filter(|it| matches!(it, Counter::Frontier(_)));
        let count = |budget: Budget| product(sweeps.map(|it| (it, budget.open_ended())));
        self.matrices().next().is_some() && self.charged_to(budget).and_then(count).is_ok()
    }

    /// Whether it is quick enough to be counted so many times over.
    pub fn bears_repeating(&self, times: usize) -> bool {
        self.nanoseconds() * times as f64 <= REPEATED_NANOSECONDS
    }

    /// Each counter, with its share of the progress.
    pub fn stages<'a>(&self, budget: Budget<'a>) -> impl Iterator<Item = (&Counter, Budget<'a>)> {
        self.counters.iter().zip(budget.stages(&self.counters, Counter::nanoseconds))
    }

    pub fn tally(&self, graph: &Graph, budget: Budget) -> Result<Tally> {
        let budget = self.charged_to(budget)?;
        let Some(sweep) = self.graded() else { return Ok(product(self.stages(budget))?.into()) };
        let mut tally = Tally::default();
        for term in sweep.terms(budget)? {
            tally.add(term.count, term.length, graph.ranking.as_ref());
        }
        Ok(tally)
    }

    pub fn shares(&self, budget: Budget) -> usize {
        let shared = self.shared().zip(self.charged_to(budget).ok());
        shared.map_or(1, |((_, matrix), budget)| matrix.shares(budget))
    }

    /// Where there are two [`Chain::shares`] or more.
    pub fn count_share(&self, index: usize, budget: Budget) -> Result<Share> {
        let (place, matrix) = self.shared().expect("only such a table is shared");
        let budget = self.charged_to(budget)?;
        let share = matrix.count_share(index, budget)?;
        // The first worker counts the other blocks, once the tables have given their memory back.
        let others = self.counters.iter().enumerate().filter(|&(at, _)| index == 0 && at != place);
        Ok(Share { factor: product(others.map(|(_, it)| (it, budget.stage(1.0, 0.0))))?, ..share })
    }

    /// The table that takes nearly all the time, and its place.
    fn shared(&self) -> Option<(usize, &TransferMatrix)> {
        let whole = self.nanoseconds();
        self.matrices().find(|(_, matrix)| matrix.nanoseconds() >= SHARED_PART * whole)
    }

    fn matrices(&self) -> impl Iterator<Item = (usize, &TransferMatrix)> {
        self.counters.iter().enumerate().filter_map(|(place, counter)| match counter {
            Counter::Flat(matrix, _) => Some((place, &**matrix)),
            Counter::Frontier(_) => None,
        })
    }

    /// Its only sweep, if that tells paths apart by their length.
    fn graded(&self) -> Option<&Sweep> {
        match &self.counters[..] {
            [Counter::Frontier(sweep)] if sweep.is_graded() => Some(sweep),
            _ => None,
        }
    }
}

fn product<'a>(counters: impl Iterator<Item = (&'a Counter, Budget<'a>)>) -> Result<BigUint> {
    let mut product = BigUint::one();
    for (counter, budget) in counters {
        product *= match counter {
            Counter::Flat(matrix, _) => matrix.count(budget)?,
            Counter::Frontier(sweep) => sweep.count(budget)?,
        };
        if product.is_zero() {
            break;
        }
    }
    Ok(product)
}

impl Counter {
    /// The quicker counter, or `None` if the block plainly has no path.
    fn new(block: Block, grading: Option<Grading>, budget: Budget) -> Result<Option<Counter>> {
        let may_be_flat = grading.is_none() && budget.preferred != Some(Engine::Frontier);
        let matrix = may_be_flat.then(|| TransferMatrix::plan(&block, budget)).flatten();
        // A sweep that would be slower than the table would not take less memory either.
        let rival = matrix.as_ref().map_or(f64::INFINITY, TransferMatrix::nanoseconds);
        let is_settled = matrix.is_some() && budget.preferred == Some(Engine::FlatTable);
        if rival > QUICK_NANOSECONDS.max(Sweep::nanoseconds_to_plan(&block)) && !is_settled {
            match Sweep::plan(&block, grading, rival, budget) {
                Ok(None) => return Ok(None),
                Ok(Some(sweep)) if sweep.nanoseconds() < rival => {
                    sweep.check_fits(budget)?;
                    return Ok(Some(Counter::Frontier(sweep.into())));
                }
                Err(obstacle) if matrix.is_none() => return Err(obstacle),
                _ => {}
            }
        }
        Ok(Some(Counter::Flat(matrix.ok_or(Refusal::TooWide)?.into(), block.into())))
    }

    pub fn nanoseconds(&self) -> f64 {
        match self {
            Counter::Flat(matrix, _) => matrix.nanoseconds(),
            Counter::Frontier(sweep) => sweep.nanoseconds(),
        }
    }

    fn bytes(&self) -> u64 {
        match self {
            Counter::Flat(matrix, block) => matrix.plan_bytes() + block.bytes(),
            Counter::Frontier(sweep) => sweep.bytes(),
        }
    }

    /// Gives `None` if the block has no path, though a flat one may have none all the same. A ZDD
    /// takes the memory that it keeps out of `budget`, and this `share` of the progress.
    pub fn diagram(&self, budget: &mut Budget, share: f64) -> Result<Option<Diagram>> {
        let mut left = budget.stage(0.0, share);
        let zdd = match self {
            Counter::Frontier(sweep) => Zdd::new(sweep.clone(), &mut left).map(Some)?,
            Counter::Flat(matrix, block) => {
                let is_narrow =
                    matrix.width() < WIDE_TABLE && budget.preferred != Some(Engine::FlatTable);
                match is_narrow.then(|| Zdd::of_block(block, &mut left)) {
                    Some(Ok(zdd)) => zdd,
                    _ => return Ok(Some(Diagram::Flat(matrix.clone(), block.clone()))),
                }
            }
        };
        *budget = budget.stage(share, 1.0 - share).spend(budget.room() - left.room(), WHAT)?;
        Ok(zdd.filter(|zdd| !zdd.count().is_zero()).map(Diagram::Zdd))
    }
}
