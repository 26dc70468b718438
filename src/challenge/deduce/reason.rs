//! Why a move is forced, in a student's words.

use super::grade::{FAR, NEAR, try_each};
use super::links::{Link, Links, Node};
use super::sheet::{Decision, Flaw, Sheet, Why};
use crate::puzzle::{Cell, Maze};
use crate::wording::either;

/// A sentence or two, and what to mark on the board beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reason {
    pub text: String,
    /// The cells that the text calls marked.
    pub marked: Vec<Cell>,
    /// Steps elsewhere that every solution takes, on which the reason rests.
    pub forced: Vec<[Cell; 2]>,
    /// Steps that no solution takes.
    pub barred: Vec<[Cell; 2]>,
}

/// Why a route of one cell or more must go on to `next`, if the techniques can tell.
pub fn why_forced(maze: &Maze, route: &[Cell], next: Cell) -> Option<Reason> {
    let links = Links::new(maze)?;
    let mut sheet = Sheet::new(&links);
    let nodes: Vec<Node> = route.iter().map(|&cell| links.node_of(cell)).collect::<Option<_>>()?;
    let walked = Vec::from_iter(links.stations.first().into_iter().chain(&nodes).copied());
    for pair in walked.windows(2) {
        sheet.draw(links.between(pair[0], pair[1])?, Why::Given).ok()?;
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
    let mut telling = Telling { sheet: &sheet, noun: maze.noun(), reason: Reason::default() };
    if sheet.decisions[onward]?.why == Why::TwoWays(head) {
        telling.rule_out(head, others)?;
    } else {
        telling.reason.text = "That cell has only two ways left, and needs both.".into();
    }
    telling.add_grounds(onward, |link| {
        links.ends[link].into_iter().all(|it| is_new(it) || it == head)
    });
    Some(telling.reason)
}

/// Makes the easiest trial that bars a link, and one at the head of the route if it can.
fn try_nearest(sheet: &mut Sheet, head: Node) -> Option<()> {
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

struct Telling<'a> {
    sheet: &'a Sheet<'a>,
    noun: &'static str,
    reason: Reason,
}

impl Telling<'_> {
    /// Says what is wrong with each of these links from the head, and those that fail alike at once.
    fn rule_out(&mut self, head: Node, others: impl Iterator<Item = Link>) -> Option<()> {
        let links = self.sheet.links;
        let mut faults: Vec<(Vec<String>, String)> = Vec::new();
        for link in others {
            let (from, to) = (links.cell_of(head)?, links.cell_of(links.across(link, head))?);
            let way = from.offset_to(to).in_words()?.into();
            let fault = match self.sheet.decisions[link]?.why {
                Why::Makes(Flaw::EarlyLoop(_)) => format!("finish the {} too soon", self.noun),
                Why::Makes(flaw) => self.describe(flaw),
                Why::Trial(flaw) => format!("in the end {}", self.describe(flaw)),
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

    /// What a move would do, with the cells concerned marked.
    fn describe(&mut self, flaw: Flaw) -> String {
        let links = self.sheet.links;
        let station = |number: u16| links.stations[usize::from(number)];
        let name = |number: u16| match links.cell_of(station(number)) {
            Some(_) => format!("checkpoint {number}"),
            None => if number == 0 { "the start" } else { "the goal" }.into(),
        };
        let (nodes, words) = match flaw {
            Flaw::DeadEnd(node) | Flaw::Fork(node) if links.cell_of(node).is_none() => {
                (vec![], "leave the path no one place to end".into())
            }
            Flaw::DeadEnd(node) => (vec![node], "make a marked cell a dead end".into()),
            Flaw::Fork(node) => (vec![node], "need a marked cell twice".into()),
            Flaw::EarlyLoop(link) => {
                (links.ends[link].into(), "join the marked cells and leave others out".into())
            }
            Flaw::Order(a, b) => {
                (vec![station(a), station(b)], format!("join {} to {}", name(a), name(b)))
            }
        };
        self.reason.marked.extend(nodes.into_iter().filter_map(|node| links.cell_of(node)));
        words
    }

    /// Adds the decisions that led to one, where they are `is_ahead` of the player. It goes back two
    /// steps of reasoning, since the whole chain can give most of the solution away.
    fn add_grounds(&mut self, last: Link, is_ahead: impl Fn(Link) -> bool) {
        let Sheet { links, decisions, .. } = self.sheet;
        let mut seen = vec![false; decisions.len()];
        let direct = self.grounds_of(last);
        let behind = Vec::from_iter(direct.iter().flat_map(|&link| self.grounds_of(link)));
        for link in [direct, behind].concat() {
            if std::mem::replace(&mut seen[link], true) {
                continue;
            }
            match (decisions[link], links.cells_of(link).filter(|_| is_ahead(link))) {
                (Some(Decision { is_drawn: true, .. }), Some(step)) => {
                    self.reason.forced.push(step)
                }
                // A full cell is plain to see.
                (Some(Decision { why: Why::Makes(_) | Why::Trial(_), .. }), Some(step)) => {
                    self.reason.barred.push(step)
                }
                _ => {}
            }
        }
    }

    /// The earlier decisions that one rests on. A trial's are left for the player to find.
    fn grounds_of(&self, link: Link) -> Vec<Link> {
        let sheet = self.sheet;
        let Some(Decision { why, time, .. }) = sheet.decisions[link] else { return Vec::new() };
        let is_earlier = |other: Link| sheet.decisions[other].is_some_and(|it| it.time < time);
        let around = |node: Node, is_drawn| {
            let links = sheet.links.around[node].iter().copied();
            links.filter(|&it| is_earlier(it) && sheet.is_drawn(it) == is_drawn).collect()
        };
        match why {
            Why::Given | Why::Trial(_) => Vec::new(),
            Why::TwoWays(node) => around(node, false),
            Why::Full(node) => around(node, true),
            Why::Makes(flaw) => {
                // A wrong order shows at the first station along each fragment.
                let shows =
                    |at| matches!(flaw, Flaw::Order(..)) && sheet.links.stations.contains(&at);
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
