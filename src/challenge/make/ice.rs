//! Makes an ice puzzle, in which a ball slides until it hits something and must reach the goal in
//! the fewest moves. A cell where it can come to rest is called a *place*.
//!
//! The difficulty comes from false leads. A slide to a place that could have been reached sooner is
//! obviously useless. Any other wrong slide is a *false lead*. Its length is the most slides that
//! the player can go on for, before every next slide is obviously useless or the moves run out.
//!
//! ```text
//! S → a → b → G      The slide to x is a false lead of 2: from y, each slide goes back to
//!     ↓              somewhere that was reached sooner.
//!     x → y
//! ```
//!
//! The search is hill climbing. It moves walls at random, puts the goal on the best of the places
//! that have exactly one shortest way, and keeps each change that is no worse.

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

/// A resting place, as a breadth-first search from the start finds it.
struct RestingPlace {
    cell: Cell,
    moves: usize,
    /// The index of the place before this one on a shortest way.
    from: usize,
    /// Whether there is exactly one shortest way here.
    has_one_way: bool,
    /// The places that are one slide from here, and one move farther from the start.
    onward: Vec<usize>,
    /// The most `onward` slides that can be made in a row from here.
    depth: usize,
}

/// How good a place would be as the goal. Greater is better, and the fields compare in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    moves: usize,
    /// The number of false leads of the length that the difficulty asks for, up to [`WANTED_LEADS`].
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
        let places = resting_places(&Maze::new(&next.under(&rules))?, start);
        let tidiness = Reverse(untidiness(&next, &places));
        let merit_of = |goal: usize| {
            let leads = false_leads(&places, goal);
            let is_allowed = leads.iter().all(|&lead| difficulty_of(lead) <= difficulty);
            let leads = leads.iter().filter(|&&lead| difficulty_of(lead) == difficulty).count();
            let RestingPlace { moves, cell, .. } = places[goal];
            is_allowed.then_some((Merit { moves, leads: leads.min(WANTED_LEADS), tidiness }, cell))
        };
        let may_be_goal = |&it: &usize| places[it].has_one_way && places[it].moves <= wanted_moves;
        let best = (1..places.len()).filter(may_be_goal).filter_map(merit_of).max();
        if let Some(best) = best.filter(|best| best.0 >= merit) {
            ((merit, goal), sketch) = (best, next);
        }
    }
    sketch[goal] = GOAL;
    let is_fit = merit.moves == wanted_moves && merit.leads == WANTED_LEADS;
    Ok(is_fit.then(|| Puzzle { goals: None, ..sketch.under(&rules) }))
}

/// A penalty for having too few or too many walls, walls that touch, and walls that no place is next to.
fn untidiness(sketch: &Sketch, places: &[RestingPlace]) -> usize {
    let is_beside = |wall, place: &RestingPlace| place.cell.offset_to(wall).is_side_step();
    let idle =
        sketch.cells(WALL).filter(|&wall| !places.iter().any(|place| is_beside(wall, place)));
    let surplus = sketch.cells(WALL).count().abs_diff(sketch.area() / CELLS_PER_WALL);
    2 * idle.count() + surplus + sketch.touches()
}

/// The easiest puzzle that may have a false lead of this length.
fn difficulty_of(lead: usize) -> Difficulty {
    match lead {
        ..=1 => Difficulty::Easy,
        2..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

/// A copy of the board with one wall removed, one or two added, or both.
fn changed(sketch: &Sketch, random: &mut Random) -> Sketch {
    let mut next = sketch.clone();
    for (old, new, chance) in [(WALL, OPEN, 0.7), (OPEN, WALL, 0.7), (OPEN, WALL, 0.2)] {
        if let Some(cell) = next.pick(old, random).filter(|_| random.chance(chance)) {
            next[cell] = new;
        }
    }
    next
}

/// The places, nearest to the start first.
fn resting_places(maze: &Maze, start: Cell) -> Vec<RestingPlace> {
    let place = |cell, moves, from, has_one_way| RestingPlace {
        cell,
        moves,
        from,
        has_one_way,
        onward: Vec::new(),
        depth: 0,
    };
    let (mut places, mut successors, mut from) = (vec![place(start, 0, 0, true)], Vec::new(), 0);
    while let Some(&RestingPlace { cell, moves, has_one_way, .. }) = places.get(from) {
        maze.moves_from(cell, &mut successors);
        for &next in &successors {
            let to = places.iter().position(|it| it.cell == next).unwrap_or(places.len());
            match places.get_mut(to) {
                None => places.push(place(next, moves + 1, from, has_one_way)),
                Some(known) if known.moves > moves => known.has_one_way = false,
                Some(_) => continue,
            }
            places[from].onward.push(to);
        }
        from += 1;
    }
    for at in (0..places.len()).rev() {
        places[at].depth =
            places[at].onward.iter().map(|&to| 1 + places[to].depth).max().unwrap_or(0);
    }
    places
}

/// The length of each false lead that leaves the only shortest way to `goal`.
fn false_leads(places: &[RestingPlace], goal: usize) -> Vec<usize> {
    let (mut leads, mut at) = (Vec::new(), goal);
    while at > 0 {
        let fork = &places[places[at].from];
        let moves_left = places[goal].moves - fork.moves;
        let wrong = fork.onward.iter().filter(|&&to| to != at);
        leads.extend(wrong.map(|&to| moves_left.min(1 + places[to].depth)));
        at = places[at].from;
    }
    leads
}
