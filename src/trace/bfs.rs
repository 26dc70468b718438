//! Breadth-first search, which finds a shortest path, and can count them all on the way.

use super::code;
use super::frontier::{Event, Priority, run};
use super::settings::Strategy;
use super::step::{Step, check_searchable, successors_by_cell};
use crate::error::{Result, bad_input};
use crate::puzzle::{Cell, Length, Maze, Measure};
use crate::wording::{counted, grouped};
use num_bigint::BigUint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BfsPicture {
    pub step: Step,
    /// In moves, by cell in reading order; `None` for a cell not reached yet.
    pub distances: Vec<Option<u32>>,
    /// The shortest ways to each cell found so far. It is empty unless they are counted.
    pub ways: Vec<BigUint>,
    /// The next cell to be taken comes first.
    pub queue: Vec<Cell>,
    /// The distance of the cell last taken.
    pub wave: u32,
    /// The cell that this step reaches from its own.
    pub reached: Option<Cell>,
    /// The walk back so far, from the goal.
    pub path: Vec<Cell>,
}

/// A finished search, whose events are replayed up to any step.
pub struct Bfs {
    maze: Maze,
    counts_ways: bool,
    events: Vec<Event>,
}

impl Bfs {
    pub fn new(maze: &Maze) -> Result<Bfs> {
        Bfs::counting(maze, true)
    }

    /// Without `counts_ways` it takes fewer steps, and ends on a path but no count.
    pub fn counting(maze: &Maze, counts_ways: bool) -> Result<Bfs> {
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
            if let Event::Take(cell) | Event::Arrive(cell) = event {
                (taken, wave) = (taken + 1, distances[at(cell)].unwrap_or(0));
            }
            if let Event::Put(_, next) = event {
                distances[at(next)] = Some(wave + 1);
                queue.push(next);
            }
            if let Event::Put(cell, next) | Event::Tie(cell, next) = event {
                ways[at(next)] = &ways[at(next)] + &ways[at(cell)];
            }
            if let Event::Arrive(cell) | Event::WalkBack(cell) = event {
                path.push(cell);
            }
        }

        // The search stops on the first goal, so all the goals of its wave have their ways by then.
        let nearest =
            maze.open_goals().into_iter().filter(|&goal| distances[at(goal)] == Some(wave));
        let answer: BigUint = nearest.map(|goal| &ways[at(goal)]).sum();
        let (moves, ways_to) = (counted(&wave, "move"), |cell| counted(&ways[at(cell)], "way"));
        let code = code::bfs(self.counts_ways);
        let (line, cell, reached, sentence) = match self.events[number as usize] {
            Event::Begin => (
                0,
                None,
                None,
                format!("The queue begins with {}.", counted(&queue.len(), "start")),
            ),
            Event::Take(cell) => (
                1,
                Some(cell),
                None,
                format!("Take {} off the queue: it is {moves} from the start.", cell.in_words()),
            ),
            Event::Put(cell, next) => {
                let to = next.in_words();
                let ways =
                    if self.counts_ways { format!(", {}", ways_to(next)) } else { "".into() };
                (
                    6,
                    Some(cell),
                    Some(next),
                    format!("Queue {to}, which is new: distance {}{ways}.", wave + 1),
                )
            }
            Event::Tie(cell, next) => {
                let (to, added, ways) = (next.in_words(), ways_to(cell), ways_to(next));
                (
                    7,
                    Some(cell),
                    Some(next),
                    format!("Add {added} to {to}, which is already queued: it now has {ways}."),
                )
            }
            Event::Arrive(cell) => (
                2,
                Some(cell),
                None,
                format!("The goal comes off the queue, {moves} from the start."),
            ),
            Event::WalkBack(cell) => {
                (3, Some(cell), None, format!("Walk back to {}, one move nearer.", cell.in_words()))
            }
            Event::End if path.is_empty() => (
                code.len() - 1,
                None,
                None,
                "The queue is empty and no goal was reached: there is no path.".into(),
            ),
            Event::End if !self.counts_ways => {
                (4, None, None, format!("The answer: a shortest path, of {moves}."))
            }
            Event::End => (
                4,
                None,
                None,
                format!("The answer: {}, of {moves}.", counted(&answer, "shortest path")),
            ),
        };
        let sentence = grouped(sentence);
        let answer = (number == last && self.counts_ways).then_some(answer);
        let ways = if self.counts_ways { ways } else { Vec::new() };
        let step = Step { number, last: Some(last), code, line, sentence, cell, answer };
        BfsPicture { step, distances, ways, queue: queue.split_off(taken), wave, reached, path }
    }
}

fn check_lengths(maze: &Maze, successors: &[Vec<Cell>]) -> Result<()> {
    let mut usual: Option<Length> = None;
    if maze.rules.length == Measure::Cost {
        return Err(bad_input!("breadth-first search counts moves, not costs; try Dijkstra"));
    }
    for (from, successors) in maze.board.cells().zip(successors) {
        if successors
            .iter()
            .map(|&to| maze.move_length(from, to))
            .any(|span| *usual.get_or_insert(span) != span)
        {
            return Err(bad_input!(
                "breadth-first search needs moves that are all equally long; try Dijkstra"
            ));
        }
    }
    Ok(())
}
