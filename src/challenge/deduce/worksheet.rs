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
    /// This link closes a loop that leaves nodes out. With pairs, no loop is allowed at all.
    EarlyLoop(LinkId),
    /// The waypoints with these numbers are joined, but do not follow each other.
    Order(u16, u16),
    /// The lines of these two pairs are joined.
    Mixed(u16, u16),
    /// The two ends of this pair cannot reach each other.
    CutOff(u16),
    /// This node must be passed, but no pair's line can come through it.
    Stranded(NodeId),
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
    /// Drawing the link blocks the way of others, which is this contradiction.
    Blocks(Contradiction),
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

/// The drawn links form fragments of the solution. `mate`, `waypoint` and `pair` are valid only at a
/// fragment's ends.
#[derive(Clone, Copy)]
struct NodeStatus {
    drawn: u16,
    undecided: u16,
    /// The fragment's other end.
    mate: NodeId,
    /// The number of the first waypoint along the fragment from this end.
    waypoint: Option<u16>,
    /// The pair that has a cell on the fragment.
    pair: Option<u16>,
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
            pair: None,
        };
        let mut nodes = Vec::from_iter(links.around.iter().enumerate().map(alone));
        (0..).zip(&links.waypoints).for_each(|(number, &node)| nodes[node].waypoint = Some(number));
        for (pair, ends) in (0..).zip(&links.pairs) {
            for &end in ends {
                (nodes[end].drawn, nodes[end].pair) = (1, Some(pair));
            }
        }
        let (decisions, changed) = (vec![None; links.ends.len()], (0..nodes.len()).collect());
        let mut sheet = Worksheet { links, decisions, nodes, changed, drawn: 0, time: 0 };
        if let [before, .., after] = links.waypoints[..] {
            _ = links.between(before, after).map(|link| sheet.draw(link, Justification::Given));
        }
        sheet
    }

    pub fn is_solved(&self) -> bool {
        match self.links.has_pairs() {
            true => {
                self.links.pairs.iter().all(|&[first, second]| self.nodes[first].mate == second)
            }
            false => self.drawn == self.nodes.len(),
        }
    }

    pub fn is_drawn(&self, link: LinkId) -> bool {
        self.decisions[link].is_some_and(|it| it.is_drawn)
    }

    /// The pair whose line has, or once had, an end on this node.
    pub fn pair_at(&self, node: NodeId) -> Option<u16> {
        self.nodes[node].pair
    }

    /// Applies the techniques that need no guessing, until they get stuck.
    pub fn settle(&mut self) -> Result<(), Contradiction> {
        self.settle_within(usize::MAX)?;
        while let Some((link, contradiction)) = self.blocking_link() {
            self.decide(link, false, Justification::Blocks(contradiction));
            self.settle_within(usize::MAX)?;
        }
        Ok(())
    }

    /// A link that would at once cut a pair off, or strand some cells.
    fn blocking_link(&self) -> Option<(LinkId, Contradiction)> {
        let links = if self.links.has_pairs() { 0..self.decisions.len() } else { 0..0 };
        links.filter(|&link| self.extends_a_line(link)).find_map(|link| {
            let mut pencil = self.clone();
            pencil.draw(link, Justification::Given).ok()?;
            Some((link, pencil.check_regions().err()?))
        })
    }

    fn extends_a_line(&self, link: LinkId) -> bool {
        let has_pair = |&node: &NodeId| self.nodes[node].pair.is_some();
        self.decisions[link].is_none() && self.links.ends[link].iter().any(has_pair)
    }

    /// Makes a trial: bars a link if drawing it leads to a contradiction within `reach` more links.
    /// Returns whether it did.
    pub fn try_out(&mut self, link: LinkId, reach: usize) -> Result<bool, Contradiction> {
        // A player of pairs tries ways to go on with a line, and not links in the middle of nowhere.
        if self.decisions[link].is_some() || self.links.has_pairs() && !self.extends_a_line(link) {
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
        self.check_regions()
    }

    /// Checks that each pair can still be joined, and that some pair can pass through each *region*: a
    /// connected group of the nodes that no line has reached.
    pub fn check_regions(&self) -> Result<(), Contradiction> {
        if !self.links.has_pairs() {
            return Ok(());
        }
        let regions = self.regions();
        let mut is_passable = vec![false; regions.len()];
        for (pair, &[first, second]) in (0..).zip(&self.links.pairs) {
            let (one, other) = (self.nodes[first].mate, self.nodes[second].mate);
            let mut can_join = one == second || self.ways_from(one).any(|to| to == other);
            for region in self.ways_from(one).filter_map(|to| regions[to]).filter(|_| one != second)
            {
                if self.ways_from(other).any(|to| regions[to] == Some(region)) {
                    (can_join, is_passable[region]) = (true, true);
                }
            }
            if !can_join {
                return Err(Contradiction::CutOff(pair));
            }
        }
        let is_stranded = |&node: &NodeId| {
            regions[node].is_some_and(|region| !is_passable[region]) && self.is_needed(node)
        };
        (0..regions.len()).find(is_stranded).map_or(Ok(()), |it| Err(Contradiction::Stranded(it)))
    }

    /// For each node that is in a region, that region's first node.
    fn regions(&self) -> Vec<Option<NodeId>> {
        let (mut regions, mut reached) = (vec![None; self.nodes.len()], Vec::with_capacity(64));
        for first in 0..regions.len() {
            let mut reach = |node: NodeId, reached: &mut Vec<NodeId>| {
                let NodeStatus { drawn, pair, .. } = self.nodes[node];
                if regions[node].is_none() && drawn < 2 && pair.is_none() {
                    regions[node] = Some(first);
                    reached.push(node);
                }
            };
            reach(first, &mut reached);
            while let Some(node) = reached.pop() {
                reach(self.nodes[node].mate, &mut reached);
                self.ways_from(node).for_each(|to| reach(to, &mut reached));
            }
        }
        regions
    }

    /// The nodes that an undecided link leads to.
    fn ways_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let links = self.links.around[node].iter().filter(|&&link| self.decisions[link].is_none());
        links.map(move |&link| self.links.across(link, node))
    }

    fn is_needed(&self, node: NodeId) -> bool {
        self.nodes[node].drawn > 0 || self.links.must_pass(node)
    }

    fn look_at(&mut self, node: NodeId) -> Result<(), Contradiction> {
        let NodeStatus { drawn, undecided, .. } = self.nodes[node];
        let is_needed = self.is_needed(node);
        if is_needed && drawn + undecided < 2 {
            return Err(Contradiction::DeadEnd(node));
        }
        for &link in &self.links.around[node] {
            if self.decisions[link].is_some() {
                continue;
            }
            if drawn == 2 {
                self.decide(link, false, Justification::Full(node));
            } else if drawn + undecided < 2 {
                self.decide(link, false, Justification::Makes(Contradiction::DeadEnd(node)));
            } else if is_needed && drawn + undecided == 2 {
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
            let is_early = self.links.has_pairs() || self.drawn + 1 < self.nodes.len();
            return is_early.then_some(Contradiction::EarlyLoop(link));
        }
        if let Some((one, other)) = self.nodes[a].pair.zip(self.nodes[b].pair) {
            return (one != other).then_some(Contradiction::Mixed(one.min(other), one.max(other)));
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
            end.pair = end.pair.or(far.pair);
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
