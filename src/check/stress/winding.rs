//! Mazes of one winding corridor, which a program that leaves out a direction cannot get through.
//!
//! No cell of a corridor is one move from any but its two neighbours in it. So there is no short
//! cut, and every direction that it takes is needed.

use super::dice::{Dice, Size, cells};
use crate::formats::{Extra, Legend, uses_amounts};
use crate::judges::Judge;
use crate::puzzle::{
    Cell, Ends, Interval, Maze, Measure, MoveSet, Moves, Offset, Paths, Puzzle, Rules,
};

/// The best of so many corridors is taken.
const TRIES: usize = 200;
const SIDES: [u32; 2] = [7, 11];

pub struct Windings {
    judge: &'static Judge,
    /// Each direction, with how many corridors so far have needed it.
    needed: Vec<(Offset, u32)>,
}

impl Windings {
    pub fn new(judge: &'static Judge) -> Windings {
        let Rules { moves, length, paths, .. } = judge.rules().rules();
        // A valley that winds tempts a program to make moves that it may not.
        let has_valleys = (length, paths) == (Measure::Cost, Paths::Shortest);
        let moves = if has_valleys { Moves::Name(MoveSet::Four) } else { moves };
        Windings { judge, needed: moves.offsets().iter().map(|&by| (by, 0)).collect() }
    }

    /// `None` for a judge whose paths cannot wind, or whose boards have a shape of their own.
    pub fn next(&mut self, dice: &mut Dice) -> Option<Puzzle> {
        let (bounds, format) = (self.judge.bounds, self.judge.format);
        let is_shaped = format.extra() == Extra::Arrows;
        let jumps = self.judge.rules().rules().stride.jumps();
        if self.needed.len() < 4 || is_shaped || jumps || bounds.sides[0] > SIDES[0] {
            return None;
        }
        let mut side = bounds.sides[1].min(SIDES[0] + dice.below(SIDES[1] - SIDES[0] + 1));
        while u64::from(side * (side - 1))
            > bounds.most_cells.min(bounds.most_open_cells.saturating_mul(2))
        {
            side -= 1;
        }
        // It takes a long ramp to climb the whole alphabet.
        if format.extra() == Extra::Heights {
            side = SIDES[1];
        }
        let size = (side - u32::from(u64::from(side * side) > bounds.most_cells), side);
        let open = Maze::new(&Puzzle { size: Some(size), ..Puzzle::default() }).ok()?;
        let corridors = (0..TRIES).filter_map(|_| self.corridor(&open, dice));
        let corridor = corridors.max_by_key(|corridor| self.worth(corridor))?;
        for (by, needed) in &mut self.needed {
            *needed += u32::from(takes(&corridor, *by));
        }
        Some(self.board(size, &corridor))
    }

    /// A random depth-first walk from corner to corner that keeps clear of itself, if it gets there.
    fn corridor(&self, open: &Maze, dice: &mut Dice) -> Option<Vec<Cell>> {
        let board = open.board();
        let around = |cell| self.needed.iter().filter_map(move |&(by, _)| board.shift(cell, by, 1));
        let (mut corridor, mut tried) = (open.open_starts(), vec![false; board.area() as usize]);
        loop {
            let (&last, behind) = corridor.split_last()?;
            if open.is_goal(last) {
                return Some(corridor);
            }
            tried[board.index(last)] = true;
            let is_clear = |&next: &Cell| {
                !tried[board.index(next)] && !around(next).any(|cell| behind.contains(&cell))
            };
            match &Vec::from_iter(around(last).filter(is_clear))[..] {
                [] => _ = corridor.pop(),
                ways => corridor.push(ways[dice.below(ways.len() as u32) as usize]),
            }
        }
    }

    /// A direction is worth the more, the less it has been needed.
    fn worth(&self, corridor: &[Cell]) -> u32 {
        let taken = self.needed.iter().filter(|&&(by, _)| takes(corridor, by));
        taken.map(|&(_, needed)| 1000 / (1 + needed).pow(2)).sum()
    }

    /// Where there are no walls, the corridor is a cheap valley or a ramp.
    fn board(&self, size: Size, corridor: &[Cell]) -> Puzzle {
        let (format, rules) = (self.judge.format, self.judge.rules());
        let (least, most) = (self.judge.bounds.least_number, self.judge.bounds.largest_number);
        let number = |cell| match (corridor.iter().position(|&it| it == cell), rules.climb) {
            // Where a move may go down, the ramp has a drop near its foot, and cliffs beside it.
            (Some(step @ ..4), Some(Interval(None, _))) => least + step as u32,
            (Some(step), Some(Interval(None, _))) => most.min(least + step as u32 - 4),
            (None, Some(Interval(None, _)) | None) => most,
            (Some(step), Some(_)) => least + step as u32 % (most - least + 1),
            (Some(_), None) | (None, Some(_)) => least,
        };
        let row = |row| Vec::from_iter((0..size.1).map(|column| number(Cell::new(row, column))));
        let has_walls = format.legend() != Some(Legend::NoWalls);
        let walls = cells(size).filter(|cell| has_walls && !corridor.contains(cell));
        let gives_ends = format.needs_ends() || format.needs_start();
        let end = |cell: Option<&Cell>| Some(Ends::List(vec![*cell.filter(|_| gives_ends)?]));
        Puzzle {
            size: Some(size),
            walls: Some(walls.collect()),
            numbers: uses_amounts(&rules).then(|| (0..size.0).map(row).collect()),
            starts: end(corridor.first()),
            goals: end(corridor.last()),
            ..Puzzle::default()
        }
    }
}

fn takes(corridor: &[Cell], by: Offset) -> bool {
    corridor.windows(2).any(|pair| pair[0].offset_to(pair[1]) == by)
}
