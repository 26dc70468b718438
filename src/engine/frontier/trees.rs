//! Orders the trees that hang from a core. Only free ends leave such trees, since a path can then
//! begin or end in a dead end.
//!
//! Each tree comes straight after the node that it hangs from, in depth-first order with the smaller
//! branches first. A node then stays on the frontier only while the sweep is in a branch of at most
//! half its tree, so a tree of n nodes adds at most log₂ n to the frontier.

use crate::engine::graph::{Adjacency, Node, peeled};

pub struct HangingTrees {
    /// The children of each node, the largest first.
    children: Adjacency<Node>,
    pub has_parent: Vec<bool>,
}

impl HangingTrees {
    pub fn new(neighbours: &Adjacency<Node>) -> HangingTrees {
        let nodes = neighbours.len();
        let (mut sizes, mut has_parent, mut links) =
            (vec![1_u64; nodes], vec![false; nodes], Vec::new());
        for leaf in peeled(neighbours, 0..nodes as Node) {
            if let Some(&parent) = neighbours[leaf].iter().find(|&&it| !has_parent[it as usize]) {
                sizes[parent as usize] += sizes[leaf as usize];
                has_parent[leaf as usize] = true;
                links.push((parent, leaf));
            }
        }
        links.sort_by_cached_key(|&(_, child)| !sizes[child as usize]);
        HangingTrees { children: Adjacency::grouped(nodes, links.into_iter()), has_parent }
    }

    /// An order of all the nodes. `stack` is an order of those that have no parent, from last to first.
    pub fn put_into(&self, mut stack: Vec<Node>) -> Vec<Node> {
        let mut order = Vec::new();
        while let Some(node) = stack.pop() {
            order.push(node);
            stack.extend(&self.children[node]);
        }
        order
    }
}
