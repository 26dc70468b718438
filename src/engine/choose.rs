//! The one place that picks an engine, by what applies and what it is predicted to cost.

use super::blocks::{self, Block};
use super::flat::Table;
use super::frontier::{Diagram, Sweep};
use super::graph::{Graph, Vertex};
use super::{Budget, acyclic, listing, parity};
use crate::error::{Error, Result, too_large};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use serde::Serialize;

/// A flat table that is this quick is not worth weighing against a sweep.
const QUICK_NANOSECONDS: f64 = 2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Engine {
    /// Sums along moves that never lead back.
    DynamicProgramming,
    /// Sweeps an open board with an array of every possible frontier.
    FlatTable,
    /// Shrinks a maze, and sweeps it with a hash table of the frontiers that occur.
    Frontier,
    /// Walks every path.
    Backtracking,
}

pub enum Plan<'a> {
    /// There is plainly no path.
    Pathless,
    Acyclic(&'a [Vertex]),
    /// The counts of these blocks multiply.
    Blocks(Vec<Counter>),
    /// Nothing but listing will do, for this reason.
    Listing(Error),
}

pub enum Counter {
    Flat(Table),
    Frontier(Box<Sweep>),
}

pub fn is_plainly_pathless(graph: &Graph) -> bool {
    graph.has_no_start() || parity::forbids_cover(graph)
}

pub fn count(graph: &Graph, budget: Budget) -> Result<BigUint> {
    count_without_listing(graph, budget).or_else(|obstacle| {
        let mut paths = 0_u64;
        listing::for_each_path(graph, obstacle, budget, |_| paths += 1)?;
        Ok(paths.into())
    })
}

pub fn count_without_listing(graph: &Graph, budget: Budget) -> Result<BigUint> {
    match Plan::new(graph, budget) {
        Plan::Pathless => Ok(BigUint::ZERO),
        Plan::Acyclic(order) => acyclic::count(graph, order, budget),
        Plan::Blocks(counters) => multiply(&counters, budget),
        Plan::Listing(obstacle) => Err(obstacle),
    }
}

/// The blocks that every path crosses, or `None` if there is plainly no path.
pub fn blocks_of(graph: &Graph, budget: Budget) -> Result<Option<Vec<Block>>> {
    if is_plainly_pathless(graph) {
        Ok(None)
    } else if budget.preferred == Some(Engine::Backtracking) {
        Err(too_large!("backtracking was asked for"))
    } else if !blocks::is_reversible(graph) {
        Err(too_large!("some moves cannot be taken back and others lead round in circles"))
    } else {
        budget.spend(blocks::bytes_for(graph), "splitting the maze into parts")?;
        Ok(blocks::split(graph))
    }
}

/// Every path of the graph as one diagram for each block, or `None` if there is no path.
pub fn diagrams_of(graph: &Graph, budget: &mut Budget) -> Result<Option<Vec<Diagram>>> {
    if budget.preferred == Some(Engine::FlatTable) {
        return Err(too_large!("the flat table was asked for"));
    }
    blocks_of(graph, *budget)?.map_or(Ok(None), |blocks| Diagram::of_each(&blocks, budget))
}

/// The forward order of the graph, if dynamic programming may use it.
pub fn forward_order<'a>(graph: &'a Graph, budget: Budget) -> Option<&'a [Vertex]> {
    graph.order.as_deref().filter(|_| budget.preferred != Some(Engine::Backtracking))
}

impl<'a> Plan<'a> {
    pub fn new(graph: &'a Graph, budget: Budget) -> Plan<'a> {
        if let Some(order) = forward_order(graph, budget).filter(|_| !graph.has_no_start()) {
            return Plan::Acyclic(order);
        }
        let counters = blocks_of(graph, budget).and_then(|blocks| {
            let Some(blocks) = blocks else { return Ok(None) };
            // A block of one link has one path.
            let looped = blocks.iter().filter(|block| block.links.len() > 1);
            looped.map(|block| Counter::new(block, budget)).collect()
        });
        match counters {
            Ok(Some(counters)) => Plan::Blocks(counters),
            Ok(None) => Plan::Pathless,
            Err(obstacle) => Plan::Listing(obstacle),
        }
    }
}

impl Counter {
    /// The quicker counter, or `None` if the block plainly has no path.
    fn new(block: &Block, budget: Budget) -> Result<Option<Counter>> {
        let table =
            Table::plan(block, budget).filter(|_| budget.preferred != Some(Engine::Frontier));
        // A sweep that would be slower than the table would not take less memory either.
        let rival = table.as_ref().map_or(f64::INFINITY, Table::nanoseconds);
        let is_settled = table.is_some() && budget.preferred == Some(Engine::FlatTable);
        if rival > QUICK_NANOSECONDS && !is_settled {
            match Sweep::plan(block, rival, budget) {
                Ok(None) => return Ok(None),
                Ok(Some(sweep)) if sweep.nanoseconds() < rival => {
                    sweep.check_fits(budget)?;
                    return Ok(Some(Counter::Frontier(Box::new(sweep))));
                }
                Err(obstacle) if table.is_none() => return Err(obstacle),
                _ => {}
            }
        }
        table.map(|table| table.check_fits(budget).map(|()| Counter::Flat(table))).transpose()
    }

    pub fn nanoseconds(&self) -> f64 {
        match self {
            Counter::Flat(table) => table.nanoseconds(),
            Counter::Frontier(sweep) => sweep.nanoseconds(),
        }
    }
}

fn multiply(counters: &[Counter], budget: Budget) -> Result<BigUint> {
    let mut product = BigUint::one();
    for (counter, budget) in counters.iter().zip(budget.stages(counters, Counter::nanoseconds)) {
        product *= match counter {
            Counter::Flat(table) => table.count(budget)?,
            Counter::Frontier(sweep) => sweep.count(budget)?,
        };
        if product.is_zero() {
            break;
        }
    }
    Ok(product)
}
