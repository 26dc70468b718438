//! How much reasoning a puzzle takes.

use super::links::Links;
use super::sheet::{Flaw, Sheet};
use crate::puzzle::{Cell, Maze};

/// How many forced links a trial may follow, in a medium puzzle and in a hard one.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub difficulty: Difficulty,
    /// How often everything easier stalled.
    pub stalls: u32,
}

/// Nothing, unless reasoning of at most this difficulty solves the maze.
pub fn grade(maze: &Maze, most: Difficulty) -> Option<Grade> {
    solve(&mut Sheet::new(&Links::new(maze)?), most).ok()?
}

/// The cells that reasoning finds. No other path or loop covers the board, though `within` or a
/// second goal may rule out this one too.
pub fn only_solution(maze: &Maze) -> Option<Vec<Cell>> {
    let links = Links::new(maze)?;
    let mut sheet = Sheet::new(&links);
    solve(&mut sheet, Difficulty::Hard).ok()??;
    // From the node before the start, its first link leads to the goal, so the walk is backwards.
    let walk = sheet.follow(links.stations.first().copied().unwrap_or(0), |_| true);
    Some(walk.into_iter().rev().filter_map(|(_, node)| links.cell_of(node)).collect())
}

fn solve(sheet: &mut Sheet, most: Difficulty) -> Result<Option<Grade>, Flaw> {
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

/// Tries links until one is barred, and tells whether one was.
pub fn try_each(sheet: &mut Sheet, reach: usize) -> Result<bool, Flaw> {
    for link in 0..sheet.decisions.len() {
        if sheet.try_out(link, reach)? {
            return Ok(true);
        }
    }
    Ok(false)
}
