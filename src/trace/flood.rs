//! The pictures and sentences for flood fill. On a maze that has starts and no goal, it marks the cells
//! that can be reached from the starts. On any other, it counts the regions.

use super::cell_graph::predecessors;
use super::checks::{check_not_walk, check_size};
use super::pseudocode;
use super::step::{StepBase, in_rows};
use crate::error::Result;
use crate::puzzle::{Cell, Maze};
use crate::wording::{counted, grouped};
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    serde_with::skip_serializing_none,
    derive(serde::Serialize, tsify::Tsify)
)]
#[cfg_attr(
    feature = "wasm",
    serde(tag = "name", rename = "flood", rename_all = "camelCase"),
    tsify(rename = "FloodStep")
)]
pub struct FloodPicture {
    #[cfg_attr(feature = "wasm", serde(flatten))]
    pub step: StepBase,
    /// Whether it counts the regions, instead of filling from the starts.
    pub counts_regions: bool,
    /// The mark on each cell, by row and column: the number of its region, counted from 1, or else its
    /// moves from a start.
    pub marks: Vec<Vec<Option<u32>>>,
    /// The number of regions so far, or else of marked cells.
    pub found: u32,
    /// The queue, beginning with the next cell to be taken.
    pub queue: Vec<Cell>,
    /// The cell that this step reaches from `step.cell`.
    pub reached: Option<Cell>,
}

#[derive(Clone, Copy)]
enum Event {
    Begin,
    /// The scan comes to a cell that has no mark.
    Seed(Cell),
    Take(Cell),
    Mark(Cell, Cell),
    End,
}
use Event::*;

/// A finished fill, whose events are replayed up to any step.
pub struct Flood {
    maze: Maze,
    counts_regions: bool,
    /// The open starts, unless it counts regions.
    starts: Vec<Cell>,
    /// Each cell's mark at the end.
    marks: Vec<Option<u32>>,
    events: Vec<Event>,
}

impl Flood {
    pub fn new(maze: &Maze) -> Result<Flood> {
        check_size(maze)?;
        check_not_walk(maze, "flood fill marks each cell once")?;
        let counts_regions =
            maze.has_pairs() || maze.starts.listed().is_empty() || !maze.open_goals().is_empty();
        let starts = if counts_regions { Vec::new() } else { maze.open_starts() };
        let marks = vec![None; maze.board.area() as usize];
        let mut flood =
            Flood { maze: maze.clone(), counts_regions, starts, marks, events: vec![Begin] };
        let (neighbours, mut regions) = (neighbours(maze, counts_regions), 0);
        flood.fill(flood.starts.clone(), 0, &neighbours);
        for cell in maze.board.open_cells().filter(|_| counts_regions) {
            if flood.mark_on(cell).is_none() {
                regions += 1;
                flood.events.push(Seed(cell));
                flood.fill(vec![cell], regions, &neighbours);
            }
        }
        flood.events.push(End);
        Ok(flood)
    }

    fn mark_on(&self, cell: Cell) -> Option<u32> {
        self.marks[self.maze.board.index(cell)]
    }

    fn fill(&mut self, seeds: Vec<Cell>, mark: u32, neighbours: &[Vec<Cell>]) {
        let board = &self.maze.board;
        seeds.iter().for_each(|&seed| self.marks[board.index(seed)] = Some(mark));
        let mut queue = VecDeque::from(seeds);
        while let Some(cell) = queue.pop_front() {
            self.events.push(Take(cell));
            let mark = self.marks[board.index(cell)].map(|it| it + u32::from(!self.counts_regions));
            for &next in &neighbours[board.index(cell)] {
                if self.marks[board.index(next)].is_none() {
                    self.marks[board.index(next)] = mark;
                    self.events.push(Mark(cell, next));
                    queue.push_back(next);
                }
            }
        }
    }

    pub fn picture(&self, step: u64) -> FloodPicture {
        let (maze, last) = (&self.maze, self.events.len() as u64 - 1);
        let number = step.min(last);
        let (mut marked, mut taken, mut regions) = (self.starts.clone(), 0, 0);
        for &event in &self.events[..=number as usize] {
            match event {
                Seed(cell) | Mark(_, cell) => marked.push(cell),
                Take(_) => taken += 1,
                Begin | End => {}
            }
            regions += u32::from(matches!(event, Seed(_)));
        }
        let mut marks = vec![None; self.marks.len()];
        marked.iter().for_each(|&cell| marks[maze.board.index(cell)] = self.mark_on(cell));
        let event = self.events[number as usize];
        let (cell, reached) = match event {
            Seed(cell) | Take(cell) => (Some(cell), None),
            Mark(cell, next) => (Some(cell), Some(next)),
            Begin | End => (None, None),
        };
        let (counts_regions, (line, sentence)) = (self.counts_regions, self.narrate(event));
        let (code, sentence) = (pseudocode::flood(counts_regions), grouped(sentence));
        let step = StepBase { number, last: Some(last), code, line, sentence, cell, answer: None };
        let found = if counts_regions { regions } else { marked.len() as u32 };
        let queue = marked.split_off(taken);
        FloodPicture { step, counts_regions, marks: in_rows(maze, marks), found, queue, reached }
    }

    /// The line of the pseudocode, and the sentence.
    fn narrate(&self, event: Event) -> (usize, String) {
        let mark = |cell| self.mark_on(cell).unwrap_or(0);
        let marks = || self.marks.iter().flatten().copied();
        let highest = marks().max().unwrap_or(0);
        match (event, self.counts_regions) {
            (Begin, true) => (0, "No cell is marked yet.".into()),
            (Begin, false) => {
                (0, format!("The queue begins with {}.", counted(&self.starts.len(), "start")))
            }
            (Seed(cell), _) => (
                2,
                format!("Region {} begins at {}, which has no mark.", mark(cell), cell.in_words()),
            ),
            (Take(cell), regions) => {
                (if regions { 3 } else { 1 }, format!("Take {} off the queue.", cell.in_words()))
            }
            (Mark(_, next), true) => (
                5,
                format!("Mark {} as part of region {}, and queue it.", next.in_words(), mark(next)),
            ),
            (Mark(_, next), false) => {
                (3, format!("Mark {} with {}, and queue it.", next.in_words(), mark(next)))
            }
            (End, true) => {
                let mut sizes = vec![0_u32; highest as usize + 1];
                marks().for_each(|region| sizes[region as usize] += 1);
                let largest = counted(sizes.iter().max().unwrap_or(&0), "cell");
                (
                    6,
                    format!(
                        "The answer: {}. The largest has {largest}.",
                        counted(&highest, "region")
                    ),
                )
            }
            (End, false) => {
                let (cells, moves) = (counted(&marks().count(), "cell"), counted(&highest, "move"));
                (4, format!("The answer: {cells} can be reached, the farthest in {moves}."))
            }
        }
    }
}

/// The cells one move from each cell. A region is joined by moves in either direction.
fn neighbours(maze: &Maze, is_both_ways: bool) -> Vec<Vec<Cell>> {
    let mut all = vec![Vec::new(); maze.board.area() as usize];
    for cell in maze.board.open_cells() {
        maze.moves_ignoring_goals(cell, &mut all[maze.board.index(cell)]);
    }
    if is_both_ways {
        let before = predecessors(maze, &all);
        all.iter_mut().zip(before).for_each(|(cells, more)| cells.extend(more));
    }
    all
}
