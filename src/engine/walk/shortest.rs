//! Finds the shortest walks by Dijkstra's algorithm on their states, or by A* if there are many layers.

use super::parents::Parents;
use super::states::{State, States};
use super::tour_bound::TourBound;
use crate::engine::Budget;
use crate::engine::graph::{Dijkstra, ROOT};
use crate::engine::refusal::Result;
use crate::puzzle::{Length, Maze, Puzzle};

/// A search that has gone as far as the nearest end of a walk.
pub struct Shortest<'a> {
    pub states: States<'a>,
    pub bound: Option<TourBound>,
    /// The length of a shortest way to each state, plus its bound.
    pub lengths: Dijkstra,
    /// The states in which the shortest walks end.
    pub ends: Vec<State>,
}

/// What a walk had spent when it reached a state.
#[derive(Clone, Copy)]
struct Spent {
    length: Length,
    breaks: u32,
    moves: u32,
}

impl<'a> Shortest<'a> {
    /// It fills `parents`, if they are given.
    pub fn new(
        maze: &'a Maze,
        budget: Budget<'a>,
        parents: Option<&mut Parents>,
    ) -> Result<Shortest<'a>> {
        Shortest::search(maze, true, budget, parents)
    }

    fn search(
        maze: &'a Maze,
        stops_at_goals: bool,
        mut budget: Budget<'a>,
        mut parents: Option<&mut Parents>,
    ) -> Result<Shortest<'a>> {
        let is_aimed = stops_at_goals && maze.board.is_stored();
        let mut bound = is_aimed.then(|| TourBound::new(maze, &mut budget)).flatten();
        let (mut states, mut lengths) = (States::new(maze, budget)?, Dijkstra::new(1));
        // Going there and back for nothing costs at least as much in turns as it could save.
        states.skips_idle_returns = maze.rules.within.0.is_none() && !maze.has_free_cells();
        let (mut ends, mut best, mut thriftiest) = (Vec::new(), None, Vec::new());
        let mut moves = Vec::new();
        let has_limits = maze.rules.breaks > 0 || maze.rules.within.1.is_some();
        lengths.offer(ROOT, Length::default());
        // Go on while the length equals the best, since there may be more ends that are as near.
        while let Some((from, so_far)) = lengths.take()
            && best.is_none_or(|best| so_far == best)
        {
            if stops_at_goals && states.is_end(from) {
                best = Some(so_far);
                ends.push(from);
                if states.is_last(from) {
                    continue;
                }
            }
            if has_limits
                && from != ROOT
                && is_dominated(&mut states, &mut thriftiest, from, so_far)
            {
                continue;
            }
            states.follow(from, &mut moves)?;
            states.check_growth(parents.as_ref().map_or(0, |it| it.bytes()))?;
            bound.iter_mut().for_each(|bound| bound.adjust(&states, from, &mut moves));
            for &(to, length) in &moves {
                let is_shorter = lengths.offer(to, so_far + length);
                if let Some(parents) = &mut parents
                    && lengths.distance(to) == Some(so_far + length)
                {
                    parents.add(from, to, is_shorter);
                }
            }
        }
        Ok(Shortest { states, bound, lengths, ends })
    }
}

/// Whether a shorter walk has reached the same cell with no more breaks or moves, and all else equal.
/// No shortest walk then passes this state. Without this test, a generous limit would multiply the states.
fn is_dominated(
    states: &mut States,
    thriftiest: &mut Vec<Option<Spent>>,
    state: State,
    length: Length,
) -> bool {
    let (carried, unspent) = (states.carried(state), states.unspent(state));
    let own = Spent { length, breaks: carried.breaks, moves: carried.moves };
    thriftiest.resize(states.len(), None);
    // Only one rival is kept: the first with the fewest breaks, and then with the fewest moves.
    let rival = thriftiest[unspent as usize].get_or_insert(own);
    if (own.breaks, own.moves) < (rival.breaks, rival.moves) {
        *rival = own;
    }
    rival.length < own.length && rival.breaks <= own.breaks && rival.moves <= own.moves
}

/// The length of a shortest walk.
pub fn shortest_length(maze: &Maze, budget: Budget) -> Result<Option<Length>> {
    let Shortest { lengths, ends, .. } = Shortest::new(maze, budget, None)?;
    Ok(ends.first().and_then(|&end| lengths.distance(end)))
}

/// For each cell in reading order, the least length of a walk to it, in any state. The goals, visits,
/// checkpoints and bounds on the moves are ignored.
pub fn distances(maze: &Maze, budget: Budget) -> crate::Result<Vec<Option<Length>>> {
    let wandering = Maze::new(&Puzzle {
        visits: None,
        checkpoints: None,
        within: None,
        ..maze.unranked().to_puzzle()
    })?;
    let Shortest { states, lengths, .. } = Shortest::search(&wandering, false, budget, None)?;
    let mut least = vec![None; maze.board.area() as usize];
    for state in 1..states.len() as State {
        let here = &mut least[maze.board.index(states.cell(state))];
        *here = lengths.distance(state).into_iter().chain(*here).min();
    }
    Ok(least)
}
