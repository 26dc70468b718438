//! Inputs for a judge: its edge cases, winding mazes, traps and random boards, in turns, so that
//! each kind comes early. The random ones grow.
//!
//! The same shapes are offered to every judge, and its bounds turn down those that it never gives.

use super::dice::{Dice, Size};
use super::terrain::Terrain;
use super::traps::Traps;
use super::trial::Trial;
use super::winding::Windings;
use crate::formats::{InputFormat, Legend, MatrixEnds, uses_amounts};
use crate::judges::{Judge, Outline};
use crate::puzzle::{Cell, Ends, Puzzle};
use rustc_hash::FxHashSet;
use std::iter::successors;

/// Open squares with these sides have counts just past 10^6, 2^31, 2^32, 2^53, 2^63 and 2^64.
const TELLING_SIDES: [u32; 6] = [13, 18, 19, 30, 35, 36];
/// Walls are drawn over at most this much of a board that only lists them.
const WIDEST_PATCH: u32 = 200;
/// Once so many boards in a row are old or turned down, the judge has no more.
const PATIENCE: usize = 1000;
/// Most boards that are made to catch a usual mistake come among the first so many.
const EARLY_RUNS: usize = 40;
/// A trap is picked from so many random boards, with sides up to this.
const TRAP_CANDIDATES: usize = 300;
const TRAP_SIDE: u32 = 10;
/// After this share of the inputs, the rest are as large as the judge allows.
const LARGEST_FROM: f64 = 0.96;

/// So many different trials, or all that the judge has. A seed gives the same on every machine.
pub struct Inputs {
    judge: &'static Judge,
    dice: Dice,
    runs: usize,
    /// The last comes first.
    edges: Vec<Puzzle>,
    windings: Windings,
    traps: Traps,
    given: FxHashSet<String>,
}

impl Iterator for Inputs {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        if self.given.len() == self.runs {
            return None;
        }
        (0..PATIENCE).find_map(|misses| {
            let trial = Trial::new(self.judge, self.cases(misses)).ok()?;
            self.given.insert(trial.input.clone()).then_some(trial)
        })
    }
}

impl Inputs {
    pub fn new(judge: &'static Judge, seed: u64, runs: usize) -> Inputs {
        let (dice, windings, traps) = (Dice::new(seed), Windings::new(judge), Traps::new(judge));
        let (edges, given) = Default::default();
        let mut inputs = Inputs { judge, dice, runs, edges, windings, traps, given };
        inputs.edges = inputs.edge_cases();
        inputs.edges.reverse();
        inputs
    }

    /// How many trials it has given so far.
    pub(super) fn given(&self) -> usize {
        self.given.len()
    }

    /// The name and the text of `001.in`, `001.out`, `002.in` and so on.
    pub fn files(self) -> impl Iterator<Item = (String, String)> {
        let digits = self.runs.to_string().len().max(2);
        (1..).zip(self).flat_map(move |(number, Trial { input, mut expected, .. }): (usize, _)| {
            expected.extend((!expected.is_empty()).then_some('\n'));
            [("in", input), ("out", expected)]
                .map(|(kind, text)| (format!("{number:0digits$}.{kind}"), text))
        })
    }

    /// `misses` were turned down just before.
    fn cases(&mut self, misses: usize) -> Vec<Puzzle> {
        let run = self.given.len();
        let progress = run as f64 / self.runs as f64;
        let (is_early, is_hopeful) = (run < EARLY_RUNS, misses < 10);
        let special = match run % 8 {
            _ if progress >= LARGEST_FROM => None,
            0 | 1 | 4 | 5 => self.edges.pop().map(|case| self.furnish(case)),
            2 if is_hopeful => self.windings.next(&mut self.dice),
            6 if is_hopeful && is_early => self.windings.next(&mut self.dice),
            7 if misses == 0 && is_early => self.trap(),
            _ => None,
        };
        special.map_or_else(|| self.random_cases(progress, misses), |case| vec![case])
    }

    fn furnish(&mut self, case: Puzzle) -> Puzzle {
        Terrain { judge: self.judge, dice: &mut self.dice }.furnish(case)
    }

    fn trap(&mut self) -> Option<Puzzle> {
        let count = if self.traps.are_needed() { TRAP_CANDIDATES } else { 0 };
        let candidates = Vec::from_iter((0..count).map(|_| self.random_case(TRAP_SIDE, false)));
        self.traps.choose(candidates)
    }

    /// The most telling come first.
    fn edge_cases(&mut self) -> Vec<Puzzle> {
        let [least, most] = self.judge.bounds.sides;
        let mut cases = self.small_boards(&[(1, 1), (2, 2), (least, least), (2, 3), (3, 3)]);
        let [fewest_walls, most_walls] = self.judge.bounds.walls;
        // One corridor beside a hall that is a dead end, where the ways pass any cap.
        let side = most.min(40);
        let beside =
            |rows: std::ops::Range<u32>, column| rows.map(move |row| Cell::new(row, column));
        cases.push(self.board((side, side), beside(1..side, side - 2).collect()));
        cases.push(self.board((side, side), beside(0..side - 1, 1).collect()));
        let squares = TELLING_SIDES.map(|side| (side, side));
        for size in squares.into_iter().chain([(least, most), (most, least)]) {
            // A judge that wants a wall gets one in a corner, which takes a single path away.
            cases.push(self.board(size, vec![Cell::new(0, size.1 - 1); fewest_walls]));
        }
        // The counts of these fall just short of what the judge promises.
        if self.judge.bounds.has_small_count {
            cases.extend([(17, 18), (23, 12), (9, 51)].map(|size| self.board(size, Vec::new())));
        }
        if let InputFormat::Walls(_) = self.judge.format {
            let walls = (1..=most_walls as u32).map(|at| Cell::new(at / most, at % most));
            cases.push(self.board((most, most), walls.collect()));
        }
        // The most cells that the walls of a vast board can shut in, and then with a gap.
        if least > WIDEST_PATCH {
            cases.push(self.board((least, least), diagonal(WIDEST_PATCH)));
            cases.push(self.board((least, least), diagonal(WIDEST_PATCH).split_off(1)));
        }
        cases.extend(self.small_boards(&[(1, 2), (2, 1), (1, 5), (5, 1)]));
        cases
    }

    /// Each open, with a wall on the start, with one on the goal, and with the start shut in.
    fn small_boards(&mut self, sizes: &[Size]) -> Vec<Puzzle> {
        let mut cases = Vec::new();
        for &size @ (rows, columns) in sizes {
            let [first, last] = [Cell::new(0, 0), Cell::new(rows - 1, columns - 1)];
            for walls in [vec![], vec![first], vec![last], diagonal(rows.min(columns).min(3))] {
                cases.push(self.board(size, walls));
            }
        }
        cases
    }

    /// Small boards show most faults and show them best, so large ones come only at the end.
    fn random_cases(&mut self, progress: f64, misses: usize) -> Vec<Puzzle> {
        let most = self.judge.bounds.sides[1];
        let longest = match progress {
            ..0.7 => 6 + misses as u32 / 10,
            ..LARGEST_FROM => 40,
            _ => most >> (misses / 10).min(31),
        };
        let takes_several = !self.judge.format.last_line().is_empty();
        let count = if takes_several { 1 + self.dice.below(4) } else { 1 };
        (0..count).map(|_| self.random_case(longest.max(2), longest == most)).collect()
    }

    fn random_case(&mut self, longest: u32, is_largest: bool) -> Puzzle {
        let bounds = self.judge.bounds;
        let [least, most] = bounds.sides;
        let mut side = || if is_largest { most } else { 1 + self.dice.below(longest.min(most)) };
        let (mut rows, mut columns) = (side(), side());
        // Where the sides alone would allow far too many cells, the board is thinner.
        if uses_amounts(&self.judge.rules())
            && bounds.most_cells < u64::from(rows) * u64::from(columns)
        {
            rows = 1 + self.dice.below(rows.min(1000));
            columns = columns.min((bounds.most_cells / u64::from(rows)) as u32);
        }
        let patch = if bounds.shape == Outline::Rectangle { (rows, columns) } else { (rows, rows) };
        let size = (patch.0.max(least), patch.1.max(least));
        // What is drawn at random fills the board, unless no board of this judge is small.
        let patch = if least > WIDEST_PATCH {
            (rows.min(WIDEST_PATCH), columns.min(WIDEST_PATCH))
        } else {
            size
        };
        let corner = match self.dice.below(2) {
            0 => Cell::new(0, 0),
            _ => Cell::new(size.0 - patch.0, size.1 - patch.1),
        };
        // On a vast board, nothing short of a thicket shuts a cell in.
        let percents = match self.judge.format {
            InputFormat::Blocked => [10, 30, 60, 100, 150, 200],
            _ => [0, 5, 10, 15, 25, 45],
        };
        let percent = percents[self.dice.below(6) as usize];
        let count = (u64::from(patch.0) * u64::from(patch.1) * percent).div_ceil(100) as usize;
        let count = count.clamp(bounds.walls[0], bounds.walls[1]);
        let mut walls: Vec<Cell> = (0..count).map(|_| self.dice.cell_from(corner, patch)).collect();
        walls.sort_unstable();
        walls.dedup();
        // A wall on a corner, or no way through, often leaves nothing else to get wrong.
        let (first, last) = (Cell::new(0, 0), Cell::new(size.0 - 1, size.1 - 1));
        let is_drawn = !matches!(self.judge.format, InputFormat::Walls(_) | InputFormat::Blocked);
        if is_drawn && (bounds.has_path || self.dice.below(2) == 0) {
            let corridor = self.corridor(last);
            walls.retain(|wall| !corridor.contains(wall));
        } else if self.dice.below(4) > 0 {
            walls.retain(|&wall| wall != first && wall != last);
        }

        let mut case = self.board(size, walls);
        let may_move_ends =
            matches!(self.judge.format, InputFormat::Matrix { ends: MatrixEnds::Optional(_), .. });
        if self.judge.format.needs_ends() || (may_move_ends && self.dice.below(2) == 0) {
            let goal_patch =
                if self.dice.below(2) == 0 { (corner, patch) } else { (Cell::new(0, 0), size) };
            case.starts = Some(Ends::List(vec![self.dice.cell_from(corner, patch)]));
            case.goals = Some(Ends::List(vec![self.dice.cell_from(goal_patch.0, goal_patch.1)]));
        }
        self.furnish(case)
    }

    /// With the ends in the corners, and with random jumps if the judge has those.
    fn board(&mut self, (rows, columns): Size, walls: Vec<Cell>) -> Puzzle {
        let longest = match self.judge.format.legend() {
            _ if uses_amounts(&self.judge.rules()) => None,
            // With long jumps alone, the walls would hardly matter.
            Some(Legend::Jumps) => {
                Some([3, 3, self.judge.bounds.largest_number][self.dice.below(3) as usize])
            }
            // Short jumps alone would give more paths than can be listed.
            Some(Legend::NoWalls) => Some(rows.max(2) - 1),
            _ => None,
        };
        let numbers = longest.map(|longest| {
            (0..rows)
                .map(|_| (0..columns).map(|_| 1 + self.dice.below(longest)).collect())
                .collect()
        });
        let end = |cell| self.judge.format.needs_ends().then(|| Ends::List(vec![cell]));
        Puzzle {
            size: Some((rows, columns)),
            walls: Some(walls),
            numbers,
            starts: end(Cell::new(0, 0)),
            goals: end(Cell::new(rows - 1, columns - 1)),
            ..Puzzle::default()
        }
    }

    /// The cells of a random way right and down to this one.
    fn corridor(&mut self, last: Cell) -> FxHashSet<Cell> {
        let back = |&Cell { row, column }: &Cell| {
            let goes_up = self.dice.below((row + column).max(1)) < row;
            Some(if goes_up {
                Cell::new(row - 1, column)
            } else {
                Cell::new(row, column.checked_sub(1)?)
            })
        };
        successors(Some(last), back).collect()
    }
}

/// So many walls that shut the top left corner in, to all but a diagonal step.
fn diagonal(length: u32) -> Vec<Cell> {
    (0..length).map(|row| Cell::new(row, length - 1 - row)).collect()
}
