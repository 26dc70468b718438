use super::{END, by_cell, listing, moves, on_each};
use crate::tests::small_puzzles::Dice;
use mazeways::challenge::{Route, replay};
use mazeways::engine::Budget;
use mazeways::puzzle::{Cell, Maze, Prefix};
use mazeways::trace::{Backtracking, BacktrackingPicture, Call};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// Each step is compared, so a long search is left out.
const MOST_STEPS: u64 = 3000;

struct Student<'a> {
    maze: &'a Maze,
    about: String,
    code: Vec<&'static str>,
    pruning: bool,
    moves: BTreeMap<Cell, Vec<Cell>>,
    shown: std::vec::IntoIter<BacktrackingPicture>,
    marked: Vec<Cell>,
    memo: BTreeMap<Cell, BigUint>,
    recorded: u64,
    /// Every call, and the indices of those that have returned, in turn.
    calls: Vec<Call>,
    returned: Vec<usize>,
}

impl Student<'_> {
    /// The next step must show what the student has, just after carrying out this line.
    fn shows(&mut self, line: usize, cell: Option<Cell>, tried: Option<Cell>) {
        let it = self.shown.next().expect("another step");
        let about = format!("{}, step {}", self.about, it.step.number);
        // A move that is blocked leads to no cell of the student's.
        let shown = it.tried.filter(|_| it.event != "blocked");
        assert_eq!((it.step.line, it.step.cell, shown), (line, cell, tried), "{about}");
        assert_eq!((&it.stack, it.found), (&self.marked, self.recorded), "{about}");
        assert_eq!(by_cell(self.maze, &it.memo), self.memo, "{about}");
        let forgotten = &self.returned[..self.returned.len().saturating_sub(200)];
        let kept = self.calls.iter().enumerate().filter(|(at, _)| !forgotten.contains(at));
        assert!(it.tree.iter().eq(kept.map(|(_, call)| call)), "{about}");
        assert_eq!(it.calls, self.calls.len() as u64, "{about}");
    }

    fn with(&self, next: Cell) -> Vec<Cell> {
        [&self.marked[..], &[next]].concat()
    }

    fn is_allowed(&self, next: Cell) -> bool {
        let mut prefix = Prefix::new(self.maze);
        self.with(next).into_iter().all(|cell| prefix.push(Some(cell)).is_ok())
    }

    /// As the manual has it: marked cells cut off every goal, or a cell that the path must land on.
    fn is_hopeless(&self, next: Cell) -> bool {
        let (mut seen, mut at) = (self.with(next), self.marked.len());
        while let Some(&cell) = seen.get(at) {
            let mut landings = Vec::new();
            self.maze.moves_from(cell, &mut landings);
            landings.retain(|cell| !seen.contains(cell));
            seen.extend(landings);
            at += 1;
        }
        let required = seen.iter().filter(|&&cell| self.maze.mark(cell).is_required).count();
        let has_goal = seen[self.marked.len()..].iter().any(|&cell| self.maze.is_goal(cell));
        !has_goal || (required as u64) < self.maze.demands().required
    }

    fn records(&self, cell: Cell) -> bool {
        let (goal, all) = (self.maze.is_goal(cell), self.marked.len() == self.moves.len());
        let odd = self.marked.len() % 2 == 1;
        match self.code[2] {
            "record the path" => true,
            "if it is a goal: record the path" | "sum = 1 if it is a goal, else 0" => goal,
            "if all are marked: record the path" => all,
            "if a goal and all marked: record the path" => goal && all,
            "if all marked, odd count: record the path" => all && odd,
            "if a goal, all marked, odd count: record" => goal && all && odd,
            "if all rules are met: record the path"
            | "if all joined and rules are met: record"
            | "if a goal, and all rules are met: record" => {
                let route = Route::Cells(self.marked.clone());
                replay(self.maze, &route, Budget::default()).unwrap().solved
            }
            line => panic!("{line}"),
        }
    }

    /// What each move leads to, in order, if anything. A jump tries only its landings.
    fn tries(&self, cell: Cell) -> Vec<Option<Cell>> {
        let (rules, landings) = (&self.maze.rules, &self.moves[&cell]);
        let mut left = landings.clone();
        if rules.stride.jumps()
            || self.maze.hops_from(cell)
            || left.is_empty() && self.maze.is_goal(cell)
        {
            return left.into_iter().map(Some).collect();
        }
        let try_for = |&by: &mazeways::puzzle::Offset| {
            let along =
                |&to: &Cell| (1..9).any(|times| self.maze.board.shift(cell, by, times) == Some(to));
            let is_open = self.maze.step(cell, by).is_some();
            match left.first() {
                Some(to) if is_open && along(to) => Some(Some(left.remove(0))),
                // Two moves to the same cell are one move.
                _ if is_open && landings.iter().any(along) => None,
                _ => Some(None),
            }
        };
        let along_offsets = Vec::from_iter(rules.moves.offsets().iter().filter_map(try_for));
        // The moves through portals come last.
        along_offsets.into_iter().chain(left.into_iter().map(Some)).collect()
    }

    fn explore(&mut self, cell: Cell) -> BigUint {
        let (call, depth, held) =
            (self.calls.len(), self.marked.len() as u32, self.memo.get(&cell).cloned());
        self.calls.push(Call { cell, depth, paths: held.clone(), recalled: held.is_some() });
        if let Some(ways) = held {
            self.returned.push(call);
            self.shows(1, Some(cell), None);
            return ways;
        }
        self.marked.push(cell);
        self.shows(1, Some(cell), None);
        let (goal, records) = (self.maze.is_goal(cell), self.records(cell));
        self.recorded += u64::from(records);
        if goal {
            self.shows(2, Some(cell), None);
        }
        let (mut sum, mut is_dead_end) = (BigUint::from(records), !goal);
        let stops = goal && self.code[3].starts_with("if not a goal");
        for next in if stops { Vec::new() } else { self.tries(cell) } {
            match next {
                Some(next) if self.marked.contains(&next) => self.shows(4, Some(cell), Some(next)),
                Some(next) if self.is_allowed(next) => {
                    let is_pruned = self.pruning && self.is_hopeless(next);
                    self.shows(if is_pruned { 5 } else { 6 }, Some(cell), Some(next));
                    if !is_pruned {
                        sum += self.explore(next);
                        is_dead_end = false;
                    }
                }
                _ => self.shows(4, Some(cell), None),
            }
        }
        if is_dead_end {
            self.shows(3, Some(cell), None);
        }
        self.marked.pop();
        if self.code[7].starts_with("memo[cell] = sum") {
            self.memo.insert(cell, sum.clone());
        }
        self.calls[call].paths = Some(sum.clone());
        self.returned.push(call);
        self.shows(7, Some(cell), None);
        sum
    }
}

fn agrees(pruning: bool, memoises: bool) {
    let mut dice = Dice::new(1);
    on_each((0..1000).map(|_| dice.puzzle()), |maze, puzzle| {
        let plain = Backtracking::new(maze, None, pruning);
        let made = if memoises { plain.and_then(Backtracking::memoised) } else { plain };
        let Ok(mut search) = made else { return false };
        let mut picture = |step| search.picture(step, Budget::default());
        let Some(last) = picture(MOST_STEPS).step.last else { return false };
        let end = picture(END).step;
        let mut student = Student {
            maze,
            about: puzzle.to_string(),
            code: listing(&end),
            pruning,
            moves: moves(maze),
            shown: Vec::from_iter((0..=last).map(picture)).into_iter(),
            marked: Vec::new(),
            memo: BTreeMap::new(),
            recorded: 0,
            calls: Vec::new(),
            returned: Vec::new(),
        };
        student.shows(8, None, None);
        let mut starts = maze.open_starts();
        starts.retain(|&start| student.is_allowed(start));
        let total = starts.into_iter().map(|start| student.explore(start)).sum();
        student.shows(9, None, None);
        assert_eq!((student.shown.len(), end.answer), (0, Some(total)), "{puzzle}");
        true
    });
}

#[test]
fn plain() {
    agrees(false, false);
}

#[test]
fn pruned() {
    agrees(true, false);
}

#[test]
fn memoised() {
    agrees(false, true);
    agrees(true, true);
}
