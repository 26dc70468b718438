//! What has been worked out so far, and the techniques that add to it.

use super::links::{Link, Links, Node};
use std::collections::VecDeque;

/// What no solution has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Fewer than two links are left here.
    DeadEnd(Node),
    /// A third link is needed here.
    Fork(Node),
    /// This link closes a loop that leaves nodes out.
    EarlyLoop(Link),
    /// The stations with these numbers are joined, and do not follow each other.
    Order(u16, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Given,
    TwoWays(Node),
    Full(Node),
    /// Drawing it is this flaw.
    Makes(Flaw),
    /// Drawing it leads to this flaw.
    Trial(Flaw),
}

#[derive(Clone, Copy)]
pub struct Decision {
    pub is_drawn: bool,
    pub why: Why,
    /// How many decisions came before it.
    pub time: u16,
}

/// The drawn links make fragments. `mate` and `station` are kept up only at a fragment's ends.
#[derive(Clone, Copy)]
struct Standing {
    drawn: u16,
    undecided: u16,
    /// The fragment's other end.
    mate: Node,
    /// The number of the first station along the fragment from this end.
    station: Option<u16>,
}

#[derive(Clone)]
pub struct Sheet<'a> {
    pub links: &'a Links,
    pub decisions: Vec<Option<Decision>>,
    nodes: Vec<Standing>,
    /// The nodes to look at again. Taking the oldest first keeps each chain of reasons short.
    changed: VecDeque<Node>,
    drawn: usize,
    time: u16,
}

impl<'a> Sheet<'a> {
    pub fn new(links: &'a Links) -> Sheet<'a> {
        let alone = |(mate, around): (Node, &Vec<Link>)| Standing {
            drawn: 0,
            undecided: around.len() as u16,
            mate,
            station: None,
        };
        let mut nodes = Vec::from_iter(links.around.iter().enumerate().map(alone));
        (0..).zip(&links.stations).for_each(|(number, &node)| nodes[node].station = Some(number));
        let (decisions, changed) = (vec![None; links.ends.len()], (0..nodes.len()).collect());
        let mut sheet = Sheet { links, decisions, nodes, changed, drawn: 0, time: 0 };
        if let [before, .., after] = links.stations[..] {
            _ = links.between(before, after).map(|link| sheet.draw(link, Why::Given));
        }
        sheet
    }

    pub fn is_solved(&self) -> bool {
        self.drawn == self.nodes.len()
    }

    pub fn is_drawn(&self, link: Link) -> bool {
        self.decisions[link].is_some_and(|it| it.is_drawn)
    }

    /// Applies the techniques that need no guess, until they stall.
    pub fn settle(&mut self) -> Result<(), Flaw> {
        self.settle_within(usize::MAX)
    }

    /// Bars a link, if drawing it leads to a flaw within `reach` more links. Tells whether it did.
    pub fn try_out(&mut self, link: Link, reach: usize) -> Result<bool, Flaw> {
        if self.decisions[link].is_some() {
            return Ok(false);
        }
        let mut pencil = self.clone();
        let tried = pencil.draw(link, Why::Given).and_then(|()| pencil.settle_within(reach));
        let Err(flaw) = tried else { return Ok(false) };
        self.decide(link, false, Why::Trial(flaw));
        self.settle().map(|()| true)
    }

    fn settle_within(&mut self, reach: usize) -> Result<(), Flaw> {
        let most = self.drawn.saturating_add(reach);
        while let Some(node) = self.changed.pop_front().filter(|_| self.drawn <= most) {
            self.look_at(node)?;
        }
        Ok(())
    }

    fn look_at(&mut self, node: Node) -> Result<(), Flaw> {
        let Standing { drawn, undecided, .. } = self.nodes[node];
        if drawn + undecided < 2 {
            return Err(Flaw::DeadEnd(node));
        }
        for &link in &self.links.around[node] {
            if self.decisions[link].is_some() {
                continue;
            }
            if drawn == 2 {
                self.decide(link, false, Why::Full(node));
            } else if drawn + undecided == 2 {
                self.draw(link, Why::TwoWays(node))?;
            } else {
                match self.flaw_in(link) {
                    // The full node has its own turn.
                    None | Some(Flaw::Fork(_)) => {}
                    Some(flaw) => self.decide(link, false, Why::Makes(flaw)),
                }
            }
        }
        Ok(())
    }

    fn flaw_in(&self, link: Link) -> Option<Flaw> {
        let [a, b] = self.links.ends[link];
        if let Some(full) = [a, b].into_iter().find(|&node| self.nodes[node].drawn == 2) {
            return Some(Flaw::Fork(full));
        }
        if self.nodes[a].mate == b {
            return (self.drawn + 1 < self.nodes.len()).then_some(Flaw::EarlyLoop(link));
        }
        let (one, other) = self.nodes[a].station.zip(self.nodes[b].station)?;
        // The last station is followed by the first.
        let follows = [1, self.links.stations.len() as u16 - 1].contains(&one.abs_diff(other));
        (!follows).then_some(Flaw::Order(one.min(other), one.max(other)))
    }

    pub fn draw(&mut self, link: Link, why: Why) -> Result<(), Flaw> {
        self.flaw_in(link).map_or(Ok(()), Err)?;
        self.decide(link, true, why);
        self.drawn += 1;
        let [a, b] = self.links.ends[link].map(|node| self.nodes[node]);
        for (near, far) in [(a, b), (b, a)] {
            let end = &mut self.nodes[near.mate];
            (end.mate, end.station) = (far.mate, end.station.or(far.station));
            self.changed.push_back(near.mate);
        }
        Ok(())
    }

    fn decide(&mut self, link: Link, is_drawn: bool, why: Why) {
        self.decisions[link] = Some(Decision { is_drawn, why, time: self.time });
        self.time += 1;
        for node in self.links.ends[link] {
            self.nodes[node].undecided -= 1;
            self.nodes[node].drawn += u16::from(is_drawn);
            self.changed.push_back(node);
        }
    }

    /// The drawn links from a node onwards, each with the node that it comes to. It sets off along
    /// the first that `counts`, and takes no other kind.
    pub fn follow(&self, from: Node, counts: impl Fn(Link) -> bool) -> Vec<(Link, Node)> {
        let mut walk: Vec<(Link, Node)> = Vec::new();
        loop {
            let (came_by, at) = walk.last().copied().unwrap_or((Link::MAX, from));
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
