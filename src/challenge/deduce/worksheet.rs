//! The state of a puzzle that is being solved by reasoning: which links are drawn or barred so far,
//! and why. It applies the techniques that `mod.rs` lists.

use super::links::{LinkId, LoopGraph, NodeId};
use std::collections::VecDeque;

/// Something that cannot happen in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// This node has fewer than two links left.
    DeadEnd(NodeId),
    /// This node would need a third link.
    Fork(NodeId),
    /// This link closes a loop that leaves nodes out.
    EarlyLoop(LinkId),
    /// The waypoints with these numbers are joined, but do not follow each other.
    Order(u16, u16),
}

/// Why a link was drawn or barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justification {
    /// The player drew it, or it is assumed.
    Given,
    /// This node has only two links left.
    TwoWays(NodeId),
    /// This node already has two links drawn.
    Full(NodeId),
    /// Drawing the link is itself this contradiction.
    Makes(Contradiction),
    /// Drawing the link leads to this contradiction.
    Trial(Contradiction),
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub is_drawn: bool,
    pub why: Justification,
    /// How many decisions were made before this one.
    pub time: u16,
}

/// The drawn links form fragments of the loop. `mate` and `waypoint` are valid only at a fragment's
/// ends.
#[derive(Clone, Copy)]
struct NodeStatus {
    drawn: u16,
    undecided: u16,
    /// The fragment's other end.
    mate: NodeId,
    /// The number of the first waypoint along the fragment from this end.
    waypoint: Option<u16>,
}

#[derive(Clone)]
pub struct Worksheet<'a> {
    pub links: &'a LoopGraph,
    pub decisions: Vec<Option<Decision>>,
    nodes: Vec<NodeStatus>,
    /// The nodes to look at again. Taking the oldest first keeps each chain of reasons short.
    changed: VecDeque<NodeId>,
    drawn: usize,
    time: u16,
}

impl<'a> Worksheet<'a> {
    pub fn new(links: &'a LoopGraph) -> Worksheet<'a> {
        let alone = |(mate, around): (NodeId, &Vec<LinkId>)| NodeStatus {
            drawn: 0,
            undecided: around.len() as u16,
            mate,
            waypoint: None,
        };
        let mut nodes = Vec::from_iter(links.around.iter().enumerate().map(alone));
        (0..).zip(&links.waypoints).for_each(|(number, &node)| nodes[node].waypoint = Some(number));
        let (decisions, changed) = (vec![None; links.ends.len()], (0..nodes.len()).collect());
        let mut sheet = Worksheet { links, decisions, nodes, changed, drawn: 0, time: 0 };
        if let [before, .., after] = links.waypoints[..] {
            _ = links.between(before, after).map(|link| sheet.draw(link, Justification::Given));
        }
        sheet
    }

    pub fn is_solved(&self) -> bool {
        self.drawn == self.nodes.len()
    }

    pub fn is_drawn(&self, link: LinkId) -> bool {
        self.decisions[link].is_some_and(|it| it.is_drawn)
    }

    /// Applies the techniques that need no guessing, until they get stuck.
    pub fn settle(&mut self) -> Result<(), Contradiction> {
        self.settle_within(usize::MAX)
    }

    /// Makes a trial: bars a link if drawing it leads to a contradiction within `reach` more links.
    /// Returns whether it did.
    pub fn try_out(&mut self, link: LinkId, reach: usize) -> Result<bool, Contradiction> {
        if self.decisions[link].is_some() {
            return Ok(false);
        }
        let mut pencil = self.clone();
        let tried =
            pencil.draw(link, Justification::Given).and_then(|()| pencil.settle_within(reach));
        let Err(contradiction) = tried else { return Ok(false) };
        self.decide(link, false, Justification::Trial(contradiction));
        self.settle().map(|()| true)
    }

    fn settle_within(&mut self, reach: usize) -> Result<(), Contradiction> {
        let most = self.drawn.saturating_add(reach);
        while let Some(node) = self.changed.pop_front().filter(|_| self.drawn <= most) {
            self.look_at(node)?;
        }
        Ok(())
    }

    fn look_at(&mut self, node: NodeId) -> Result<(), Contradiction> {
        let NodeStatus { drawn, undecided, .. } = self.nodes[node];
        if drawn + undecided < 2 {
            return Err(Contradiction::DeadEnd(node));
        }
        for &link in &self.links.around[node] {
            if self.decisions[link].is_some() {
                continue;
            }
            if drawn == 2 {
                self.decide(link, false, Justification::Full(node));
            } else if drawn + undecided == 2 {
                self.draw(link, Justification::TwoWays(node))?;
            } else {
                match self.contradiction_in(link) {
                    // The full node will bar this link when its own turn comes.
                    None | Some(Contradiction::Fork(_)) => {}
                    Some(contradiction) => {
                        self.decide(link, false, Justification::Makes(contradiction))
                    }
                }
            }
        }
        Ok(())
    }

    fn contradiction_in(&self, link: LinkId) -> Option<Contradiction> {
        let [a, b] = self.links.ends[link];
        if let Some(full) = [a, b].into_iter().find(|&node| self.nodes[node].drawn == 2) {
            return Some(Contradiction::Fork(full));
        }
        if self.nodes[a].mate == b {
            return (self.drawn + 1 < self.nodes.len()).then_some(Contradiction::EarlyLoop(link));
        }
        let (one, other) = self.nodes[a].waypoint.zip(self.nodes[b].waypoint)?;
        // The last waypoint is followed by the first.
        let follows = [1, self.links.waypoints.len() as u16 - 1].contains(&one.abs_diff(other));
        (!follows).then_some(Contradiction::Order(one.min(other), one.max(other)))
    }

    pub fn draw(&mut self, link: LinkId, why: Justification) -> Result<(), Contradiction> {
        self.contradiction_in(link).map_or(Ok(()), Err)?;
        self.decide(link, true, why);
        self.drawn += 1;
        let [a, b] = self.links.ends[link].map(|node| self.nodes[node]);
        for (near, far) in [(a, b), (b, a)] {
            let end = &mut self.nodes[near.mate];
            (end.mate, end.waypoint) = (far.mate, end.waypoint.or(far.waypoint));
            self.changed.push_back(near.mate);
        }
        Ok(())
    }

    fn decide(&mut self, link: LinkId, is_drawn: bool, why: Justification) {
        self.decisions[link] = Some(Decision { is_drawn, why, time: self.time });
        self.time += 1;
        for node in self.links.ends[link] {
            self.nodes[node].undecided -= 1;
            self.nodes[node].drawn += u16::from(is_drawn);
            self.changed.push_back(node);
        }
    }

    /// Follows the drawn links that pass `counts`, starting at `from`. Returns each with the node
    /// that it leads to.
    pub fn follow(&self, from: NodeId, counts: impl Fn(LinkId) -> bool) -> Vec<(LinkId, NodeId)> {
        let mut walk: Vec<(LinkId, NodeId)> = Vec::new();
        loop {
            let (came_by, at) = walk.last().copied().unwrap_or((LinkId::MAX, from));
            let mut ways = self.links.around[at].iter().copied();
            match ways.find(|&link| link != came_by && self.is_drawn(link) && counts(link)) {
                Some(link) if at != from || walk.is_empty() => {
                    walk.push((link, self.links.across(link, at)))
                }
                _ => return walk,
            }
        }
    }
}
