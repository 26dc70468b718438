//! Explains in a student's words why a move is forced.
//!
//! The player's route is drawn on a fresh worksheet, and reasoning continues until the next move is
//! drawn too. The justifications recorded on the way become the sentence and the marks on the
//! board.

use super::grade::{FAR, NEAR, try_each};
use super::links::{LinkId, LoopGraph, NodeId};
use super::worksheet::{Contradiction, Decision, Justification, Worksheet};
use crate::puzzle::{Cell, Maze};
use crate::wording::either;

/// A sentence or two, and what to mark on the board beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reason {
    pub text: String,
    /// The cells that the text refers to as "marked".
    pub marked: Vec<Cell>,
    /// Steps elsewhere that every solution takes, and that the reason depends on.
    pub forced: Vec<[Cell; 2]>,
    /// Steps that no solution takes.
    pub barred: Vec<[Cell; 2]>,
}

/// Why a route must continue to `next`, or `None` if the techniques cannot show it. The route must
/// not be empty.
pub fn why_forced(maze: &Maze, route: &[Cell], next: Cell) -> Option<Reason> {
    let links = LoopGraph::new(maze)?;
    let mut sheet = Worksheet::new(&links);
    let nodes: Vec<NodeId> =
        route.iter().map(|&cell| links.node_of(cell)).collect::<Option<_>>()?;
    let walked = Vec::from_iter(links.waypoints.first().into_iter().chain(&nodes).copied());
    for pair in walked.windows(2) {
        sheet.draw(links.between(pair[0], pair[1])?, Justification::Given).ok()?;
    }
    let head = *nodes.last()?;
    let onward = links.between(head, links.node_of(next)?)?;
    sheet.settle().ok()?;
    while !sheet.is_drawn(onward) {
        try_nearest(&mut sheet, head)?;
    }

    let is_new = |node| links.cell_of(node).is_some() && !nodes.contains(&node);
    let others = links.around[head].iter().copied();
    let others = others.filter(|&it| !sheet.is_drawn(it) && is_new(links.across(it, head)));
    let mut explainer = Explainer { sheet: &sheet, noun: maze.noun(), reason: Reason::default() };
    if sheet.decisions[onward]?.why == Justification::TwoWays(head) {
        explainer.rule_out(head, others)?;
    } else {
        explainer.reason.text = "That cell has only two ways left, and needs both.".into();
    }
    explainer.add_premises(onward, |link| {
        links.ends[link].into_iter().all(|it| is_new(it) || it == head)
    });
    Some(explainer.reason)
}

/// Makes the easiest trial that bars a link, preferring the links at `head`, the end of the route.
fn try_nearest(sheet: &mut Worksheet, head: NodeId) -> Option<()> {
    for reach in [NEAR, FAR, usize::MAX] {
        for &link in &sheet.links.around[head] {
            if sheet.try_out(link, reach).ok()? {
                return Some(());
            }
        }
        if try_each(sheet, reach).ok()? {
            return Some(());
        }
    }
    None
}

struct Explainer<'a> {
    sheet: &'a Worksheet<'a>,
    noun: &'static str,
    reason: Reason,
}

impl Explainer<'_> {
    /// Says what is wrong with each of the `others` links from `head`. Those that fail in the same
    /// way share a sentence.
    fn rule_out(&mut self, head: NodeId, others: impl Iterator<Item = LinkId>) -> Option<()> {
        let links = self.sheet.links;
        let mut faults: Vec<(Vec<String>, String)> = Vec::new();
        for link in others {
            let (from, to) = (links.cell_of(head)?, links.cell_of(links.across(link, head))?);
            let way = from.offset_to(to).in_words()?.into();
            let fault = match self.sheet.decisions[link]?.why {
                Justification::Makes(Contradiction::EarlyLoop(_)) => {
                    format!("finish the {} too soon", self.noun)
                }
                Justification::Makes(contradiction) => self.describe(contradiction),
                Justification::Trial(contradiction) => {
                    format!("in the end {}", self.describe(contradiction))
                }
                _ => {
                    self.reason.marked.push(to);
                    "take a marked cell that other cells need".into()
                }
            };
            match faults.iter_mut().find(|(_, known)| *known == fault) {
                Some((ways, _)) => ways.push(way),
                None => faults.push((vec![way], fault)),
            }
        }
        let sentence = |(ways, fault): &(Vec<String>, String)| {
            format!("Going {} would {fault}.", either(ways))
        };
        self.reason.text = match faults[..] {
            [] => "Only two ways are left here, and both are needed.".into(),
            _ => Vec::from_iter(faults.iter().map(sentence)).join(" "),
        };
        Some(())
    }

    /// The words that complete "Going left would …". It also marks the cells concerned.
    fn describe(&mut self, contradiction: Contradiction) -> String {
        let links = self.sheet.links;
        let waypoint = |number: u16| links.waypoints[usize::from(number)];
        let name = |number: u16| match links.cell_of(waypoint(number)) {
            Some(_) => format!("number {number}"),
            None => if number == 0 { "the start" } else { "the goal" }.into(),
        };
        let (nodes, words) = match contradiction {
            Contradiction::DeadEnd(node) | Contradiction::Fork(node)
                if links.cell_of(node).is_none() =>
            {
                (vec![], "leave the path no one place to end".into())
            }
            Contradiction::DeadEnd(node) => (vec![node], "make a marked cell a dead end".into()),
            Contradiction::Fork(node) => (vec![node], "need a marked cell twice".into()),
            Contradiction::EarlyLoop(link) => {
                (links.ends[link].into(), "join the marked cells and leave others out".into())
            }
            Contradiction::Order(a, b) => {
                (vec![waypoint(a), waypoint(b)], format!("join {} to {}", name(a), name(b)))
            }
        };
        self.reason.marked.extend(nodes.into_iter().filter_map(|node| links.cell_of(node)));
        words
    }

    /// Marks the decisions that led to the link `last`, if they pass `is_ahead`. It goes back only
    /// two steps of reasoning, since the whole chain could give most of the solution away.
    fn add_premises(&mut self, last: LinkId, is_ahead: impl Fn(LinkId) -> bool) {
        let Worksheet { links, decisions, .. } = self.sheet;
        let mut seen = vec![false; decisions.len()];
        let direct = self.premises_of(last);
        let behind = Vec::from_iter(direct.iter().flat_map(|&link| self.premises_of(link)));
        for link in [direct, behind].concat() {
            if std::mem::replace(&mut seen[link], true) {
                continue;
            }
            let step = links.cells_of(link).filter(|_| is_ahead(link));
            let Some((decision, step)) = decisions[link].zip(step) else { continue };
            match decision.why {
                _ if decision.is_drawn => self.reason.forced.push(step),
                Justification::Makes(_) | Justification::Trial(_) => self.reason.barred.push(step),
                // A link that is barred only because a cell is full is obvious, so it is not marked.
                _ => {}
            }
        }
    }

    /// The earlier decisions that this link's decision depends on. Those of a trial are left for
    /// the player to find.
    fn premises_of(&self, link: LinkId) -> Vec<LinkId> {
        let sheet = self.sheet;
        let Some(Decision { why, time, .. }) = sheet.decisions[link] else { return Vec::new() };
        let is_earlier = |other: LinkId| sheet.decisions[other].is_some_and(|it| it.time < time);
        let around = |node: NodeId, is_drawn| {
            let links = sheet.links.around[node].iter().copied();
            links.filter(|&it| is_earlier(it) && sheet.is_drawn(it) == is_drawn).collect()
        };
        match why {
            Justification::Given | Justification::Trial(_) => Vec::new(),
            Justification::TwoWays(node) => around(node, false),
            Justification::Full(node) => around(node, true),
            Justification::Makes(contradiction) => {
                // A wrong order is visible at the first waypoint along each fragment, so stop there.
                let shows = |at| {
                    matches!(contradiction, Contradiction::Order(..))
                        && sheet.links.waypoints.contains(&at)
                };
                let mut steps = Vec::new();
                for end in sheet.links.ends[link].into_iter().filter(|&end| !shows(end)) {
                    let walk = sheet.follow(end, is_earlier);
                    let stretch = walk.split_inclusive(|&(_, node)| shows(node)).next();
                    steps.extend(stretch.into_iter().flatten().map(|&(step, _)| step));
                }
                steps
            }
        }
    }
}
