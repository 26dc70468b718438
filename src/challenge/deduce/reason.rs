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

impl Reason {
    /// A reason that marks nothing.
    pub fn plain(text: String) -> Reason {
        Reason { text, ..Reason::default() }
    }
}

/// Why a route must continue to `next`, or `None` if the techniques cannot show it. The route must
/// not be empty.
pub fn why_forced(maze: &Maze, route: &[Cell], next: Cell) -> Option<Reason> {
    let links = LoopGraph::new(maze)?;
    let (mut sheet, taken) = sheet_with(&links, maze.lines_of(route))?;
    let head = *taken.last()?;
    let onward = links.between(head, links.node_of(next)?)?;
    sheet.settle().ok()?;
    while !sheet.is_drawn(onward) {
        try_nearest(&mut sheet, &[head])?;
    }
    Explainer::new(maze, &sheet).explain(head, onward, &taken)
}

/// The one of the `heads` whose next step follows most easily from a player's lines, and why.
pub fn easiest_step(maze: &Maze, lines: &[&[Cell]], heads: &[Cell]) -> Option<(Cell, Reason)> {
    let links = LoopGraph::new(maze)?;
    let (mut sheet, taken) = sheet_with(&links, lines.iter().copied())?;
    let heads = links.nodes_of(heads)?;
    sheet.settle().ok()?;
    loop {
        let ways =
            heads.iter().flat_map(|&head| links.around[head].iter().map(move |&it| (head, it)));
        let forced = ways.filter(|&(_, link)| sheet.is_drawn(link) && !is_given(&sheet, link));
        let explainer = Explainer::new(maze, &sheet);
        if let Some((head, onward)) = forced.min_by_key(|&(_, link)| explainer.effort(link)) {
            return Some((links.cell_of(head)?, explainer.explain(head, onward, &taken)?));
        }
        try_nearest(&mut sheet, &heads)?;
    }
}

/// Why the lines cannot all be part of a solution, if that shows without a trial. The sentence begins
/// with `going`, which names the move that is to blame.
pub fn why_stuck(maze: &Maze, lines: &[&[Cell]], going: &str) -> Option<Reason> {
    let links = LoopGraph::new(maze)?;
    let (mut sheet, _) = sheet_with(&links, lines.iter().copied())?;
    let (when, contradiction) = match sheet.check_regions() {
        Err(contradiction) => ("", contradiction),
        Ok(()) => ("in the end ", sheet.settle().err()?),
    };
    let mut explainer = Explainer::new(maze, &sheet);
    let text = format!("{going} would {when}{}.", explainer.describe(contradiction));
    Some(Reason { text, ..explainer.reason })
}

/// A worksheet on which the player's lines are drawn, and the nodes of those lines.
fn sheet_with<'a, 'b>(
    links: &'a LoopGraph,
    lines: impl Iterator<Item = &'b [Cell]>,
) -> Option<(Worksheet<'a>, Vec<NodeId>)> {
    let (mut sheet, mut taken) = (Worksheet::new(links), Vec::new());
    for line in lines {
        let nodes = links.nodes_of(line)?;
        let walked = Vec::from_iter(links.waypoints.first().into_iter().chain(&nodes).copied());
        for step in walked.windows(2) {
            sheet.draw(links.between(step[0], step[1])?, Justification::Given).ok()?;
        }
        taken.extend(nodes);
    }
    Some((sheet, taken))
}

fn is_given(sheet: &Worksheet, link: LinkId) -> bool {
    sheet.decisions[link].is_some_and(|it| it.why == Justification::Given)
}

/// Makes the easiest trial that bars a link, preferring the links at the `heads`, where the player
/// can go on.
fn try_nearest(sheet: &mut Worksheet, heads: &[NodeId]) -> Option<()> {
    let links = sheet.links;
    for reach in [NEAR, FAR, usize::MAX] {
        for &link in heads.iter().flat_map(|&head| &links.around[head]) {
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

impl<'a> Explainer<'a> {
    fn new(maze: &Maze, sheet: &'a Worksheet<'a>) -> Explainer<'a> {
        Explainer { sheet, noun: maze.noun(), reason: Reason::default() }
    }

    /// Says why the link `onward` from `head` is drawn. The player has been on the nodes `taken`.
    fn explain(mut self, head: NodeId, onward: LinkId, taken: &[NodeId]) -> Option<Reason> {
        let (sheet, links) = (self.sheet, self.sheet.links);
        let is_new = |node| links.cell_of(node).is_some() && !taken.contains(&node);
        let next = links.across(onward, head);
        if sheet.decisions[onward]?.why == Justification::TwoWays(head) {
            // That a line cannot go on to another pair's cell needs no saying.
            let is_way = |to| {
                is_new(to) && links.pair_of(to).is_none_or(|it| sheet.pair_at(head) == Some(it))
            };
            let others = links.around[head].iter().copied();
            self.rule_out(
                head,
                others.filter(|&it| !sheet.is_drawn(it) && is_way(links.across(it, head))),
            )?;
        } else {
            self.reason.marked.extend(links.cell_of(next).filter(|_| links.has_pairs()));
            self.reason.text = match links.pair_of(next) {
                Some(pair) => format!("The marked {} has no other way out.", pair + 1),
                None if links.has_pairs() => {
                    "The marked cell has only two ways left, and needs both.".into()
                }
                None => "That cell has only two ways left, and needs both.".into(),
            };
        }
        self.add_premises(onward, |link| match links.has_pairs() {
            true if sheet.is_drawn(link) => !is_given(sheet, link),
            true => {
                links.ends[link].into_iter().any(|it| is_new(it) && links.pair_of(it).is_none())
            }
            false => links.ends[link].into_iter().all(|it| is_new(it) || it == head),
        });
        Some(self.reason)
    }

    /// How much reasoning lies behind the decision on a link.
    fn effort(&self, link: LinkId) -> usize {
        let (mut behind, mut effort, mut next) = (vec![link], 0, 0);
        while let Some(&link) = behind.get(next) {
            effort += match self.sheet.decisions[link].map(|it| it.why) {
                None | Some(Justification::Given | Justification::Full(_)) => 0,
                Some(Justification::Makes(_)) => 1,
                Some(Justification::TwoWays(_)) => 3,
                Some(Justification::Blocks(_)) => 5,
                Some(Justification::Trial(_)) => 20,
            };
            let premises = self.premises_of(link).into_iter();
            behind.extend(Vec::from_iter(premises.filter(|it| !behind.contains(it))));
            next += 1;
        }
        effort
    }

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
                Justification::Makes(contradiction) | Justification::Blocks(contradiction) => {
                    self.describe(contradiction)
                }
                Justification::Trial(contradiction) => {
                    format!("in the end {}", self.describe(contradiction))
                }
                _ => {
                    self.reason.marked.push(to);
                    "use up a marked cell that the cells beside it need".into()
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
            [] if links.has_pairs() => "It has no other way to go.".into(),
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
            Contradiction::DeadEnd(node) if links.pair_of(node).is_some() => {
                (vec![node], "leave a marked number no way out".into())
            }
            Contradiction::DeadEnd(node) => (vec![node], "make a marked cell a dead end".into()),
            Contradiction::Fork(node) => {
                (vec![node], "send a line through a marked cell twice".into())
            }
            Contradiction::EarlyLoop(link) if links.has_pairs() => {
                (links.ends[link].into(), "close a loop through the marked cells".into())
            }
            Contradiction::EarlyLoop(link) => {
                (links.ends[link].into(), "join the marked cells and leave others out".into())
            }
            Contradiction::Order(a, b) => (
                vec![waypoint(a), waypoint(b)],
                format!("join {} to {} out of order", name(a), name(b)),
            ),
            Contradiction::Mixed(a, b) => {
                (vec![], format!("join line {} to line {}", a + 1, b + 1))
            }
            Contradiction::CutOff(pair) => (
                links.pairs[usize::from(pair)].into(),
                format!("cut the {}s off from each other", pair + 1),
            ),
            Contradiction::Stranded(node) => {
                (vec![node], "leave no line that can fill a marked cell".into())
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
                Justification::Makes(_) | Justification::Blocks(_) | Justification::Trial(_) => {
                    self.reason.barred.push(step)
                }
                // A link that is barred only because a cell is full is obvious, so it is not marked.
                _ => {}
            }
        }
    }

    /// The earlier decisions that this link's decision depends on. Those of a trial are left for
    /// the player to find, except with pairs, where any line on the board may be in the way.
    fn premises_of(&self, link: LinkId) -> Vec<LinkId> {
        let sheet = self.sheet;
        let Some(Decision { why, time, .. }) = sheet.decisions[link] else { return Vec::new() };
        let is_earlier = |other: LinkId| sheet.decisions[other].is_some_and(|it| it.time < time);
        let around = |node: NodeId, is_drawn| {
            let links = sheet.links.around[node].iter().copied();
            links.filter(|&it| is_earlier(it) && sheet.is_drawn(it) == is_drawn).collect()
        };
        match why {
            Justification::Blocks(_) | Justification::Trial(_) if sheet.links.has_pairs() => (0
                ..sheet.decisions.len())
                .filter(|&it| is_earlier(it) && sheet.is_drawn(it))
                .collect(),
            Justification::Given | Justification::Blocks(_) | Justification::Trial(_) => Vec::new(),
            Justification::TwoWays(node) | Justification::Makes(Contradiction::DeadEnd(node)) => {
                around(node, false)
            }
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
