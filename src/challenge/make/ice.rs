//! Makes an ice puzzle, graded by its false leads.
//!
//! A slide to a stop that could have been reached sooner is plainly no use. Any other wrong slide
//! is a *false lead*, as long as the most slides that it can go on for before every way on is
//! plainly no use, or the moves have run out.
//!
//! ```text
//! S → a → b → G      The slide to x is a false lead of 2: from y, each slide goes back to
//!     ↓              somewhere that was reached sooner.
//!     x → y
//! ```
//!
//! Walls are moved at random, keeping each change that is no worse, and the goal is put on the best
//! of the stops that have just one shortest way.

use super::sketch::{GOAL, OPEN, START, Sketch, WALL};
use crate::Result;
use crate::challenge::deduce::Difficulty;
use crate::engine::Budget;
use crate::puzzle::{Cell, Ends, Maze, Paths, Puzzle, Stride};
use crate::random::Random;
use std::cmp::Reverse;

const CHANGES_PER_CELL: usize = 60;
const CELLS_PER_WALL: usize = 7;
const WANTED_LEADS: usize = 2;
/// The longest false lead of an easy puzzle, and of a medium one.
const LONGEST_LEADS: [usize; 2] = [1, 3];

/// A cell that the ball can come to rest on.
struct Stop {
    cell: Cell,
    moves: usize,
    /// The stop before it, on a shortest way.
    from: usize,
    has_one_way: bool,
    /// The stops that it leads to by a shortest way.
    onward: Vec<usize>,
    /// The most slides in a row that go onward from it.
    depth: usize,
}

/// How good a goal is. The greater is the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    moves: usize,
    /// False leads that are as long as the difficulty asks, up to as many as are wanted.
    leads: usize,
    tidiness: Reverse<usize>,
}

pub fn attempt(
    size: (u32, u32),
    difficulty: Difficulty,
    random: &mut Random,
    budget: Budget,
) -> Result<Option<Puzzle>> {
    let (stride, paths) = (Some(Stride::Roll), Some(Paths::Shortest));
    let rules = Puzzle { stride, paths, goals: Some(Ends::List(Vec::new())), ..Puzzle::default() };
    let side = (size.0 + size.1) as usize / 2;
    let wanted_moves = [side - 1, side + 1, side + side / 2][difficulty as usize] + random.below(2);

    let mut sketch = Sketch::filled(size, OPEN);
    let start =
        Cell::new(random.below(size.0 as usize) as u32, random.below(size.1 as usize) as u32);
    sketch[start] = START;
    let (mut merit, mut goal) = (Merit::default(), start);
    for _ in 0..CHANGES_PER_CELL * sketch.area() {
        budget.report(0.0);
        let next = changed(&sketch, random);
        let stops = survey(&Maze::new(&next.under(&rules))?, start);
        let tidiness = Reverse(untidiness(&next, &stops));
        let merit_of = |goal: usize| {
            let leads = false_leads(&stops, goal);
            let is_allowed = leads.iter().all(|&lead| difficulty_of(lead) <= difficulty);
            let leads = leads.iter().filter(|&&lead| difficulty_of(lead) == difficulty).count();
            let Stop { moves, cell, .. } = stops[goal];
            is_allowed.then_some((Merit { moves, leads: leads.min(WANTED_LEADS), tidiness }, cell))
        };
        let may_be_goal = |&it: &usize| stops[it].has_one_way && stops[it].moves <= wanted_moves;
        let best = (1..stops.len()).filter(may_be_goal).filter_map(merit_of).max();
        if let Some(best) = best.filter(|best| best.0 >= merit) {
            ((merit, goal), sketch) = (best, next);
        }
    }
    sketch[goal] = GOAL;
    let is_fit = merit.moves == wanted_moves && merit.leads == WANTED_LEADS;
    Ok(is_fit.then(|| Puzzle { goals: None, ..sketch.under(&rules) }))
}

/// Too few walls are as dull as too many, and one that no stop lies against is only in the way.
fn untidiness(sketch: &Sketch, stops: &[Stop]) -> usize {
    let is_beside = |wall, stop: &Stop| stop.cell.offset_to(wall).is_side_step();
    let idle = sketch.cells(WALL).filter(|&wall| !stops.iter().any(|stop| is_beside(wall, stop)));
    let surplus = sketch.cells(WALL).count().abs_diff(sketch.area() / CELLS_PER_WALL);
    2 * idle.count() + surplus + sketch.touches()
}

fn difficulty_of(lead: usize) -> Difficulty {
    match LONGEST_LEADS {
        [easy, _] if lead <= easy => Difficulty::Easy,
        [_, medium] if lead <= medium => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// Takes a wall away, adds one or two, or does both.
fn changed(sketch: &Sketch, random: &mut Random) -> Sketch {
    let mut next = sketch.clone();
    for (old, new, chance) in [(WALL, OPEN, 0.7), (OPEN, WALL, 0.7), (OPEN, WALL, 0.2)] {
        if let Some(cell) = next.pick(old, random).filter(|_| random.chance(chance)) {
            next[cell] = new;
        }
    }
    next
}

/// The stops, nearest first.
fn survey(maze: &Maze, start: Cell) -> Vec<Stop> {
    let stop = |cell, moves, from, has_one_way| Stop {
        cell,
        moves,
        from,
        has_one_way,
        onward: Vec::new(),
        depth: 0,
    };
    let (mut stops, mut successors, mut from) = (vec![stop(start, 0, 0, true)], Vec::new(), 0);
    while let Some(&Stop { cell, moves, has_one_way, .. }) = stops.get(from) {
        maze.moves_from(cell, &mut successors);
        for &landing in &successors {
            let to = stops.iter().position(|it| it.cell == landing).unwrap_or(stops.len());
            match stops.get_mut(to) {
                None => stops.push(stop(landing, moves + 1, from, has_one_way)),
                Some(known) if known.moves > moves => known.has_one_way = false,
                Some(_) => continue,
            }
            stops[from].onward.push(to);
        }
        from += 1;
    }
    for at in (0..stops.len()).rev() {
        stops[at].depth = stops[at].onward.iter().map(|&to| 1 + stops[to].depth).max().unwrap_or(0);
    }
    stops
}

/// The length of each that leaves the one shortest way to a goal.
fn false_leads(stops: &[Stop], goal: usize) -> Vec<usize> {
    let (mut leads, mut at) = (Vec::new(), goal);
    while at > 0 {
        let fork = &stops[stops[at].from];
        let moves_left = stops[goal].moves - fork.moves;
        let wrong = fork.onward.iter().filter(|&&to| to != at);
        leads.extend(wrong.map(|&to| moves_left.min(1 + stops[to].depth)));
        at = stops[at].from;
    }
    leads
}
