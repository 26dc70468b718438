//! Solves a puzzle by reasoning, and grades it by the hardest kind of reasoning that it needed.

use super::links::{LoopGraph, NodeId};
use super::worksheet::{Contradiction, Worksheet};
use crate::puzzle::{Cell, Maze};
use std::iter::once;

/// How many forced links a trial may follow in a medium puzzle, and (below) in a hard one.
pub const NEAR: usize = 3;
pub const FAR: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Difficulty {
    /// Every move can be worked out with nothing to try
    Easy,
    /// Some moves must be tried, and soon go wrong
    #[default]
    Medium,
    /// Some wrong moves must be followed a long way
    Hard,
}

/// A greater grade is harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub difficulty: Difficulty,
    /// How many trials of this difficulty were needed, because everything easier was stuck.
    pub stalls: u32,
}

/// The maze's grade, or `None` if reasoning up to the difficulty `most` does not solve it.
pub fn grade(maze: &Maze, most: Difficulty) -> Option<Grade> {
    progress(maze, most)?.ok()
}

/// Like [`grade`], but if reasoning gets stuck, it gives the number of links that are left undecided.
pub fn progress(maze: &Maze, most: Difficulty) -> Option<Result<Grade, usize>> {
    let links = LoopGraph::new(maze)?;
    let mut sheet = Worksheet::new(&links);
    let grade = solve(&mut sheet, most).ok()?;
    Some(grade.ok_or_else(|| sheet.decisions.iter().filter(|it| it.is_none()).count()))
}

/// The cells of the solution, if reasoning finds it. There can then be no
/// other, but `within` or a second goal may still rule out this one.
pub fn only_solution(maze: &Maze) -> Option<Vec<Cell>> {
    let links = LoopGraph::new(maze)?;
    let mut sheet = Worksheet::new(&links);
    solve(&mut sheet, Difficulty::Hard).ok()??;
    if links.has_pairs() {
        let line = |&[first, _]: &[NodeId; 2]| {
            once(first).chain(sheet.follow(first, |_| true).into_iter().map(|(_, node)| node))
        };
        return links.pairs.iter().flat_map(line).map(|node| links.cell_of(node)).collect();
    }
    // The first link of the node before the start leads towards the goal, so the walk is backwards.
    let walk = sheet.follow(links.waypoints.first().copied().unwrap_or(0), |_| true);
    Some(walk.into_iter().rev().filter_map(|(_, node)| links.cell_of(node)).collect())
}

fn solve(sheet: &mut Worksheet, most: Difficulty) -> Result<Option<Grade>, Contradiction> {
    let (mut near, mut far) = (0, 0);
    sheet.settle()?;
    while !sheet.is_solved() {
        if most >= Difficulty::Medium && try_each(sheet, NEAR)? {
            near += 1;
        } else if most == Difficulty::Hard && try_each(sheet, FAR)? {
            far += 1;
        } else {
            return Ok(None);
        }
    }
    Ok(Some(match (near, far) {
        (0, 0) => Grade { difficulty: Difficulty::Easy, stalls: 0 },
        (stalls, 0) => Grade { difficulty: Difficulty::Medium, stalls },
        (_, stalls) => Grade { difficulty: Difficulty::Hard, stalls },
    }))
}

/// Makes a trial of each link until one is barred, and returns whether one was.
pub fn try_each(sheet: &mut Worksheet, reach: usize) -> Result<bool, Contradiction> {
    for link in 0..sheet.decisions.len() {
        if sheet.try_out(link, reach)? {
            return Ok(true);
        }
    }
    Ok(false)
}
