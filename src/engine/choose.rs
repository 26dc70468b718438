use super::graph::Graph;
use super::{Budget, acyclic, backtrack};
use crate::Result;
use num_bigint::BigUint;

pub fn is_plainly_pathless(graph: &Graph) -> bool {
    graph.has_no_start() || super::parity::forbids_cover(graph)
}
pub fn count_without_listing(graph: &Graph, budget: Budget) -> Result<Option<BigUint>> {
    graph.order.as_ref().map(|order| acyclic::count(graph, order, budget)).transpose()
}
pub fn count(graph: &Graph, budget: Budget) -> Result<BigUint> {
    if is_plainly_pathless(graph) {
        return Ok(BigUint::ZERO);
    }
    Ok(count_without_listing(graph, budget)?.unwrap_or_else(|| {
        let mut n = 0u64;
        backtrack::for_each_path(graph, budget, |_| n += 1);
        n.into()
    }))
}
