//! The pictures and sentences for breadth-first search, which finds a shortest path and can count
//! all the shortest paths as it goes.

use super::best_first::SearchEvent::*;
use super::best_first::{Priority, SearchEvent, run};
use super::pseudocode;
use super::settings::Strategy;
use super::step::{StepBase, check_searchable, in_rows, successors_by_cell};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Maze, Measure};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
#[cfg_attr(feature = "wasm", serde(tag = "name", rename = "bfs"), tsify(rename = "BfsStep"))]
pub struct BfsPicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// Each cell's distance in moves, by row and column, or `None` if it has not been reached.
    pub distances: Vec<Vec<Option<u32>>>,
    /// The number of shortest ways to each cell so far. It is empty unless ways are counted.
    #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint[][]"))]
    pub ways: Vec<Vec<BigUint>>,
    /// The queue, beginning with the next cell to be taken.
    pub queue: Vec<Cell>,
    /// The distance of the cell last taken.
    pub wave: u32,
    /// The cell that this step reaches from `step.cell`.
    pub reached: Option<Cell>,
    /// The walk back so far, from the goal.
    pub path: Vec<Cell>,
}

/// A finished search, whose events are replayed up to any step.
pub struct Bfs {
    maze: Maze,
    counts_ways: bool,
    events: Vec<SearchEvent>,
}

impl Bfs {
    /// Without `counts_ways` the search takes fewer steps, and ends with a path but no count.
    pub fn new(maze: &Maze, counts_ways: bool) -> Result<Bfs> {
        check_searchable(maze, "breadth-first search")?;
        let successors = successors_by_cell(maze);
        check_lengths(maze, &successors)?;
        let events = run(maze, &successors, &Priority::uninformed(Strategy::Bfs), counts_ways)?;
        Ok(Bfs { maze: maze.clone(), counts_ways, events })
    }

    pub fn picture(&self, step: u64) -> BfsPicture {
        let (maze, last) = (&self.maze, self.events.len() as u64 - 1);
        let (number, at) = (step.min(last), |cell| maze.board.index(cell));
        let area = maze.board.area() as usize;
        let (mut distances, mut ways) = (vec![None; area], vec![BigUint::ZERO; area]);
        let (mut queue, mut taken, mut wave, mut path) = (maze.open_starts(), 0, 0, Vec::new());
        for &start in &queue {
            (distances[at(start)], ways[at(start)]) = (Some(0), 1_u32.into());
        }
        for &event in &self.events[..=number as usize] {
            if let Take(cell) | Arrive(cell) = event {
                (taken, wave) = (taken + 1, distances[at(cell)].unwrap_or(0));
            }
            if let Put(_, next) = event {
                distances[at(next)] = Some(wave + 1);
                queue.push(next);
            }
            if let Put(cell, next) | Tie(cell, next) = event {
                ways[at(next)] = &ways[at(next)] + &ways[at(cell)];
            }
            if let Arrive(cell) | WalkBack(cell) = event {
                path.push(cell);
            }
        }

        // The search stops at the first goal. By then, every goal at that distance has all its ways.
        let nearest =
            maze.open_goals().into_iter().filter(|&goal| distances[at(goal)] == Some(wave));
        let answer: BigUint = nearest.map(|goal| &ways[at(goal)]).sum();
        let (moves, ways_to) = (counted(&wave, "move"), |cell| counted(&ways[at(cell)], "way"));
        let code = pseudocode::bfs(self.counts_ways);
        let event = self.events[number as usize];
        let (line, sentence) = match event {
            Begin => (0, format!("The queue begins with {}.", counted(&queue.len(), "start"))),
            Take(cell) => {
                let here = cell.in_words();
                (1, format!("Take {here} off the queue: it is {moves} from the start."))
            }
            Put(_, next) => {
                let (to, distance) = (next.in_words(), wave + 1);
                let ways =
                    if self.counts_ways { format!(", {}", ways_to(next)) } else { "".into() };
                (6, format!("Queue {to}, which is new: distance {distance}{ways}."))
            }
            Tie(cell, next) => {
                let (to, added, ways) = (next.in_words(), ways_to(cell), ways_to(next));
                (7, format!("Add {added} to {to}, which is already queued: it now has {ways}."))
            }
            Arrive(_) => (2, format!("The goal comes off the queue, {moves} from the start.")),
            WalkBack(cell) => (3, format!("Walk back to {}, one move nearer.", cell.in_words())),
            End if path.is_empty() => {
                let sentence = "The queue is empty and no goal was reached: there is no path.";
                (code.len() - 1, sentence.into())
            }
            End if !self.counts_ways => (4, format!("The answer: a shortest path, of {moves}.")),
            End => (4, format!("The answer: {}, of {moves}.", counted(&answer, "shortest path"))),
        };
        let ((cell, reached), sentence) = (event.cells(), grouped(sentence));
        let answer = (number == last && self.counts_ways).then_some(answer);
        let ways = if self.counts_ways { ways } else { Vec::new() };
        let step = StepBase { number, last: Some(last), code, line, sentence, cell, answer };
        let (distances, ways) = (in_rows(maze, distances), in_rows(maze, ways));
        BfsPicture { step, distances, ways, queue: queue.split_off(taken), wave, reached, path }
    }
}

/// Refuses a maze whose moves differ in length, since a queue would not find its shortest paths.
fn check_lengths(maze: &Maze, successors: &[Vec<Cell>]) -> Result<()> {
    if maze.rules.length == Measure::Cost {
        return Err(bad_input!("breadth-first search counts moves, not costs; try Dijkstra"));
    }
    let moves = maze.board.cells().zip(successors);
    let mut lengths =
        moves.flat_map(|(from, all)| all.iter().map(move |&to| maze.move_length(from, to)));
    let first = lengths.next();
    if lengths.any(|length| Some(length) != first) {
        return Err(bad_input!(
            "breadth-first search needs moves that are all equally long; try Dijkstra"
        ));
    }
    Ok(())
}
