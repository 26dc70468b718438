//! The pseudocode that is shown beside each algorithm, in a version for each rule that changes it.
//!
//! A student who follows a listing to the letter must get the answer that the page shows. To fit a
//! projector, a listing has at most 10 lines of 44 characters. The steps refer to lines by number,
//! so all the versions of a listing keep their lines in the same places.

use super::best_first::Priority;
use super::settings::{Direction, Strategy, Weight};
use crate::puzzle::{Ends, Maze, Paths};

type Pseudocode = &'static [&'static str];

/// The last line of a search, which is reached only if no goal is ever taken.
const NO_PATH: &str = "answer = no path";

pub fn bfs(counts_ways: bool) -> Pseudocode {
    const TAKE: &str = "while the queue has cells: take the first";
    const GOAL: &str = "  if it is a goal:";
    const BACK: &str = "    walk back, from a cell to what queued it";
    const EACH: &str = "  for each cell one move on:";
    match counts_ways {
        true => &[
            "queue each start, at distance 0 with 1 way",
            TAKE,
            GOAL,
            BACK,
            "    answer = the nearest goals' ways; stop",
            EACH,
            "    if new: queue it, 1 farther, same ways",
            "    else if 1 farther: add these ways to it",
            NO_PATH,
        ],
        false => &[
            "queue each start, at distance 0",
            TAKE,
            GOAL,
            BACK,
            "    answer = that path; stop",
            EACH,
            "    if new: queue it, 1 farther",
            NO_PATH,
        ],
    }
}

pub fn search(maze: &Maze, priority: &Priority) -> Pseudocode {
    /// One listing for each `Measure`.
    const fn each(
        take: &'static str,
        then: &'static str,
        test: &'static str,
    ) -> [[&'static str; 10]; 3] {
        const fn listing<'a>(
            [start, sum]: [&'a str; 2],
            [take, then, test]: [&'a str; 3],
        ) -> [&'a str; 10] {
            [
                start,
                "while the frontier has cells:",
                take,
                then,
                "  if a goal: answer = the walk back; stop",
                "  for each cell one move on:",
                sum,
                test,
                "      set g and parent; put or move it in",
                NO_PATH,
            ]
        }
        const FREE: &str = "frontier = the starts, with g = 0";
        let own = [take, then, test];
        [
            listing([FREE, "    new g = this g + 1"], own),
            listing([FREE, "    new g = this g + the move's length"], own),
            listing(
                [
                    "frontier = the starts, with g = their cost",
                    "    new g = this g + that cell's cost",
                ],
                own,
            ),
        ]
    }
    const NEW: &str = "    if it was never reached:";
    const LOWER: &str = "    if never reached, or new g is lower:";
    const OLDEST: &str = "    (of equals, the oldest)";
    const NEAREST: &str = "    (of equals, least h, then the oldest)";
    let listings = match priority.strategy {
        Strategy::Bfs => {
            &const { each("  take out the oldest", "    (the frontier is a queue)", NEW) }
        }
        Strategy::Dfs => {
            &const {
                each(
                    "  take out the newest, and mark it visited",
                    "    (the frontier is a stack)",
                    "    if it is not visited:",
                )
            }
        }
        Strategy::Dijkstra => &const { each("  take out the one of least g", OLDEST, LOWER) },
        Strategy::Greedy => &const { each("  take out the one of least h", OLDEST, NEW) },
        Strategy::Astar if priority.weight == Weight::ONE => {
            &const { each("  take out the one of least f = g + h", NEAREST, LOWER) }
        }
        Strategy::Astar => {
            &const { each("  take out the least f = g + weight × h", NEAREST, LOWER) }
        }
    };
    &listings[maze.rules.length as usize]
}

pub fn cost_table(maze: &Maze, direction: Direction) -> Pseudocode {
    /// One listing for each `Measure`.
    const fn each<'a>(
        [free, paid]: [&'a str; 2],
        terms: &'a str,
        none: &'a str,
    ) -> [[&'a str; 7]; 3] {
        const FILL: &str = "for each open cell, after those it needs:";
        const KEEP: &str = "    if new is less: least[cell] = new";
        const BEST: &str = "else: answer = that least, and its path";
        [
            [FILL, free, terms, "    new = least[that] + 1", KEEP, none, BEST],
            [FILL, free, terms, "    new = least[that] + the move's length", KEEP, none, BEST],
            [FILL, paid, terms, "    new = least[that] + this cell's cost", KEEP, none, BEST],
        ]
    }
    const STARTS: [&str; 2] =
        ["  least[cell] = 0 on a start, else ∞", "  least[cell] = its cost on a start, else ∞"];
    const GOALS: [&str; 2] =
        ["  least[cell] = 0 on a goal, else ∞", "  least[cell] = its cost on a goal, else ∞"];
    const ON_GOAL: &str = "if the goals' least is ∞: answer = no path";
    const ON_START: &str = "if the starts' least is ∞: answer = no path";
    let listings = match (direction, stops_at_goal(maze)) {
        (Direction::FromStart, true) => {
            &const { each(STARTS, "  for each non-goal that leads to it:", ON_GOAL) }
        }
        (Direction::FromStart, false) => {
            &const { each(STARTS, "  for each cell that leads to it:", ON_GOAL) }
        }
        (Direction::ToGoal, true) => {
            &const { each(GOALS, "  if not a goal: for each cell it leads to:", ON_START) }
        }
        (Direction::ToGoal, false) => {
            &const { each(GOALS, "  for each cell it leads to:", ON_START) }
        }
    };
    &listings[maze.rules.length as usize]
}

pub fn table(maze: &Maze, direction: Direction) -> Pseudocode {
    const fn from_start(add: &str) -> [&str; 5] {
        [
            "for each open cell, after those it needs:",
            "  ways[cell] = 1 if it is a start, else 0",
            "  for each cell that leads to it:",
            add,
            "answer = the sum of the goals' ways",
        ]
    }
    const fn to_goal(each: &str) -> [&str; 5] {
        [
            "for each open cell, after those it needs:",
            "  ways[cell] = 1 if it is a goal, else 0",
            each,
            "    add its ways",
            "answer = the sum of the starts' ways",
        ]
    }
    match (direction, stops_at_goal(maze)) {
        (Direction::FromStart, true) => {
            &const { from_start("    if that is not a goal: add its ways") }
        }
        (Direction::FromStart, false) => &const { from_start("    add its ways") },
        (Direction::ToGoal, true) => {
            &const { to_goal("  if not a goal: for each cell it leads to:") }
        }
        (Direction::ToGoal, false) => &const { to_goal("  for each cell it leads to:") },
    }
}

const UNLESS_GOAL: &str = "  if not a goal: for each move, in order:";
const ALWAYS: &str = "  for each move, in order:";
const PRUNE: &str = "    if pruning, and it is hopeless: skip it";

/// Backtracking with a memo. Each line has the same number as the matching line of [`backtracking`].
pub fn memoised(maze: &Maze) -> Pseudocode {
    const fn ways(each: &str) -> [&str; 10] {
        [
            "ways(cell):",
            "  if the memo has it: return memo[cell]",
            "  sum = 1 if it is a goal, else 0",
            each,
            "    if blocked: skip it",
            PRUNE,
            "    add ways(next cell) to sum",
            "  memo[cell] = sum, and return it",
            "for each start: add ways(start) to total",
            "answer = total",
        ]
    }
    if stops_at_goal(maze) { &const { ways(UNLESS_GOAL) } } else { &const { ways(ALWAYS) } }
}

pub fn backtracking(maze: &Maze) -> Pseudocode {
    const fn explore(record: &'static str, each: &'static str) -> [&'static str; 10] {
        [
            "explore(cell):",
            "  mark the cell",
            record,
            each,
            "    if blocked or marked: skip it",
            PRUNE,
            "    explore(next cell)",
            "  unmark the cell",
            "for each start: explore(start)",
            "answer = the paths recorded",
        ]
    }
    match (maze.rules.paths, stops_at_goal(maze)) {
        (_, true) if maze.has_demands() => {
            &const { explore("  if a goal, and all rules are met: record", UNLESS_GOAL) }
        }
        (_, false) if maze.has_demands() => {
            &const { explore("  if all rules are met: record the path", ALWAYS) }
        }
        (Paths::Cover, true) => {
            &const { explore("  if a goal and all marked: record the path", UNLESS_GOAL) }
        }
        (Paths::Cover, false) => &const { explore("  if all are marked: record the path", ALWAYS) },
        (Paths::Meet, true) => {
            &const { explore("  if a goal, all marked, odd count: record", UNLESS_GOAL) }
        }
        (Paths::Meet, false) => {
            &const { explore("  if all marked, odd count: record the path", ALWAYS) }
        }
        (_, true) => &const { explore("  if it is a goal: record the path", UNLESS_GOAL) },
        (_, false) => &const { explore("  record the path", ALWAYS) },
    }
}

/// Whether a path ends on the first goal that it reaches. If every cell is a goal, it may go on.
fn stops_at_goal(maze: &Maze) -> bool {
    maze.goals != Ends::ANY
}
