//! Makes the plain graph whose paths are a maze's walks. Its vertices are states, so several may have the
//! same cell.

use super::parents::Parents;
use super::shortest::Shortest;
use super::states::{MoveList, State, States};
use crate::engine::graph::{Adjacency, Graph, ROOT, Vertex, bytes_for};
use crate::engine::refusal::{Refusal, Result};
use crate::engine::{Budget, is_full};
use crate::puzzle::{Maze, Paths};

pub fn graph_of(maze: &Maze, budget: Budget) -> Result<Graph> {
    if !is_full() {
        return Err(Refusal::NotLoaded);
    }
    if maze.rules.paths != Paths::Shortest {
        return graph_with(States::new(maze, budget)?, &mut |_, _, _| {}, &|_| true);
    }
    let mut parents = Parents::default();
    let Shortest { states, mut bound, lengths, ends } =
        Shortest::new(maze, budget, Some(&mut parents))?;
    let Some(&end) = ends.first() else { return Ok(Graph::empty()) };
    let is_used = parents.ancestors(ends, states.len());
    let mut keep_tight = |states: &States, from, moves: &mut MoveList| {
        moves.retain(|&(to, _)| is_used.get(to as usize) == Some(&true));
        bound.iter_mut().for_each(|bound| bound.adjust(states, from, moves));
        moves.retain(|&(to, length)| {
            lengths.distance(from).map(|it| it + length) == lengths.distance(to)
        });
    };
    graph_with(states, &mut keep_tight, &|state| lengths.distance(state) == lengths.distance(end))
}

/// The graph of the moves that `filter` leaves in each state's list, and of the ends for which `counts` holds.
fn graph_with(
    mut states: States,
    filter: &mut dyn FnMut(&States, State, &mut MoveList),
    counts: &dyn Fn(State) -> bool,
) -> Result<Graph> {
    let (mut order, mut moves, mut vertex_of) = (vec![ROOT], Adjacency::new(), Vec::new());
    let mut successors = Vec::new();
    while let Some(&from) = order.get(moves.len()) {
        if !states.is_last(from) {
            states.follow(from, &mut successors)?;
            filter(&states, from, &mut successors);
        }
        vertex_of.resize(states.len(), ROOT);
        moves.push(successors.drain(..).map(|(to, _)| {
            if vertex_of[to as usize] == ROOT {
                vertex_of[to as usize] = order.len() as Vertex;
                order.push(to);
            }
            vertex_of[to as usize]
        }));
        let bytes = bytes_for(order.len(), moves.total());
        states.budget_left()?.spend(bytes, "the graph of the walks")?;
    }
    let cells = order.iter().map(|&state| states.cell(state)).collect();
    let is_goal = order.iter().map(|&state| states.is_end(state) && counts(state)).collect();
    Ok(Graph { moves, cells, is_goal, is_unfolded: true, ..Graph::empty() }.trimmed())
}
