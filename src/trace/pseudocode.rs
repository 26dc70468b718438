//! The pseudocode that is shown beside each algorithm, in a version for each rule that changes it.
//!
//! A student who follows a listing to the letter must get the answer that the page shows. To fit a
//! projector, a listing has at most 10 lines of 44 characters. The steps refer to lines by number,
//! so all the versions of a listing keep their lines in the same places.

use super::best_first::Priority;
use super::settings::{Direction, Marks, Strategy, Weight};
use crate::puzzle::{Ends, Maze, Measure, Paths};

type Pseudocode = Vec<&'static str>;

const EACH_CELL: &str = "for each open cell, after those it needs:";
const PRUNE: &str = "    if pruning, and it is hopeless: skip it";

pub fn bfs(maze: &Maze, counts_ways: bool, marks: Marks) -> Pseudocode {
    let ways = |with, without| if counts_ways { with } else { without };
    let mut code = vec![
        ways("queue each start, at distance 0 with 1 way", "queue each start, at distance 0"),
        if_walk(
            maze,
            "while the queue has states: take the first",
            "while the queue has cells: take the first",
        ),
        if may_pass_goals(maze) {
            "  if it is a goal, with nothing left to do:"
        } else {
            "  if it is a goal:"
        },
        if_walk(
            maze,
            "    retrace the moves that led to it",
            "    walk back, from a cell to what queued it",
        ),
        ways(
            "    answer = the nearest goals' ways; stop",
            if_walk(maze, "    answer = that walk; stop", "    answer = that path; stop"),
        ),
        each_next(maze),
        match marks {
            Marks::States => ways(
                "    if new: queue it, 1 farther, same ways",
                "    if new: queue it, 1 farther",
            ),
            Marks::Cells => ways(
                "    if new cell: queue, 1 farther, same ways",
                "    if its cell is new: queue it, 1 farther",
            ),
        },
    ];
    code.extend(counts_ways.then_some("    else if 1 farther: add these ways to it"));
    code.push(no_path(maze));
    code
}

pub fn flood(counts_regions: bool) -> Pseudocode {
    match counts_regions {
        true => vec![
            "regions = 0",
            "for each open cell with no mark, row by row:",
            "  add 1 to regions; mark it, and queue it",
            "  while the queue has cells: take the first",
            "    for each cell that a move joins to it:",
            "      if it has no mark: mark and queue it",
            "answer = regions",
        ],
        false => vec![
            "mark each start with 0, and queue it",
            "while the queue has cells: take the first",
            "  for each cell one move on, with no mark:",
            "    mark it 1 higher, and queue it",
            "answer = the number of marked cells",
        ],
    }
}

pub fn search(maze: &Maze, priority: &Priority) -> Pseudocode {
    const NEW: &str = "    if it was never reached:";
    const LOWER: &str = "    if never reached, or new g is lower:";
    const OLDEST: &str = "    (of equals, the oldest)";
    const NEAREST: &str = "    (of equals, least h, then the oldest)";
    let [take, remark, test] = match priority.strategy {
        Strategy::Bfs => ["  take out the oldest", "    (the frontier is a queue)", NEW],
        Strategy::Dfs => [
            "  take out the newest, and mark it visited",
            "    (the frontier is a stack)",
            "    if it is not visited:",
        ],
        Strategy::Dijkstra => ["  take out the one of least g", OLDEST, LOWER],
        Strategy::Greedy => ["  take out the one of least h", OLDEST, NEW],
        Strategy::Astar if priority.weight == Weight::ONE => {
            ["  take out the one of least f = g + h", NEAREST, LOWER]
        }
        Strategy::Astar => ["  take out the least f = g + weight × h", NEAREST, LOWER],
    };
    vec![
        match maze.rules.length {
            Measure::Cost => "frontier = the starts, with g = their cost",
            _ => "frontier = the starts, with g = 0",
        },
        if_walk(maze, "while the frontier has states:", "while the frontier has cells:"),
        take,
        remark,
        match may_pass_goals(maze) {
            true => "  if a goal, all done: answer = walk; stop",
            false => "  if a goal: answer = the walk back; stop",
        },
        each_next(maze),
        match (maze.rules.length, maze.rules.turn) {
            (Measure::Moves, 0) => "    new g = this g + 1",
            (Measure::Moves, _) => "    new g = this g + 1 + any turn",
            (Measure::Distance, 0) => "    new g = this g + the move's length",
            (Measure::Distance, _) => "    new g = this g + its length + any turn",
            (Measure::Cost, 0) => "    new g = this g + that cell's cost",
            (Measure::Cost, _) => "    new g = this g + cell's cost + any turn",
        },
        test,
        "      set g and parent; put or move it in",
        no_path(maze),
    ]
}

pub fn cost_table(maze: &Maze, direction: Direction) -> Pseudocode {
    vec![
        EACH_CELL,
        match (direction, maze.rules.length) {
            (Direction::FromStart, Measure::Cost) => "  least[cell] = its cost on a start, else ∞",
            (Direction::FromStart, _) => "  least[cell] = 0 on a start, else ∞",
            (Direction::ToGoal, Measure::Cost) => "  least[cell] = its cost on a goal, else ∞",
            (Direction::ToGoal, _) => "  least[cell] = 0 on a goal, else ∞",
        },
        match direction {
            Direction::FromStart if stops_at_goal(maze) => "  for each non-goal that leads to it:",
            Direction::FromStart => "  for each cell that leads to it:",
            Direction::ToGoal => each_successor(maze),
        },
        match maze.rules.length {
            Measure::Moves => "    new = least[that] + 1",
            Measure::Distance => "    new = least[that] + the move's length",
            Measure::Cost => "    new = least[that] + this cell's cost",
        },
        "    if new is less: least[cell] = new",
        match direction {
            Direction::FromStart => "if the goals' least is ∞: answer = no path",
            Direction::ToGoal => "if the starts' least is ∞: answer = no path",
        },
        "else: answer = that least, and its path",
    ]
}

pub fn table(maze: &Maze, direction: Direction) -> Pseudocode {
    match direction {
        Direction::FromStart => vec![
            EACH_CELL,
            "  ways[cell] = 1 if it is a start, else 0",
            "  for each cell that leads to it:",
            match stops_at_goal(maze) {
                true => "    if that is not a goal: add its ways",
                false => "    add its ways",
            },
            "answer = the sum of the goals' ways",
        ],
        Direction::ToGoal => vec![
            EACH_CELL,
            "  ways[cell] = 1 if it is a goal, else 0",
            each_successor(maze),
            "    add its ways",
            "answer = the sum of the starts' ways",
        ],
    }
}

/// Backtracking with a memo. Each line has the same number as the matching line of [`backtracking`].
pub fn memoised(maze: &Maze) -> Pseudocode {
    vec![
        "ways(cell):",
        "  if the memo has it: return memo[cell]",
        "  sum = 1 if it is a goal, else 0",
        each_move(maze),
        "    if blocked: skip it",
        PRUNE,
        "    add ways(next cell) to sum",
        "  memo[cell] = sum, and return it",
        "for each start: add ways(start) to total",
        "answer = total",
    ]
}

pub fn backtracking(maze: &Maze) -> Pseudocode {
    vec![
        "explore(cell):",
        "  mark the cell",
        match (maze.rules.paths, stops_at_goal(maze)) {
            _ if maze.has_pairs() => "  if all joined and rules are met: record",
            (_, true) if maze.has_demands() => "  if a goal, and all rules are met: record",
            (_, false) if maze.has_demands() => "  if all rules are met: record the path",
            (Paths::Cover, true) => "  if a goal and all marked: record the path",
            (Paths::Cover, false) => "  if all are marked: record the path",
            (Paths::Meet, true) => "  if a goal, all marked, odd count: record",
            (Paths::Meet, false) => "  if all marked, odd count: record the path",
            (_, true) => "  if it is a goal: record the path",
            (_, false) => "  record the path",
        },
        each_move(maze),
        "    if blocked or marked: skip it",
        PRUNE,
        "    explore(next cell)",
        "  unmark the cell",
        if maze.has_pairs() {
            "explore(first cell of pair 1)"
        } else {
            "for each start: explore(start)"
        },
        if maze.has_pairs() {
            "answer = the solutions recorded"
        } else {
            "answer = the paths recorded"
        },
    ]
}

fn if_walk(maze: &Maze, of_walks: &'static str, of_paths: &'static str) -> &'static str {
    if maze.is_walk() { of_walks } else { of_paths }
}

/// Whether a walk may come to a goal with something left to do.
fn may_pass_goals(maze: &Maze) -> bool {
    maze.has_demands() || maze.rules.straight.0.is_some()
}

fn each_next(maze: &Maze) -> &'static str {
    if_walk(maze, "  for each state one move on:", "  for each cell one move on:")
}

/// The last line of a search, which is reached only if no goal is ever taken.
fn no_path(maze: &Maze) -> &'static str {
    if_walk(maze, "answer = no walk", "answer = no path")
}

fn each_successor(maze: &Maze) -> &'static str {
    match stops_at_goal(maze) {
        _ if maze.has_pairs() => "  for each move, or on to the next pair:",
        true => "  if not a goal: for each cell it leads to:",
        false => "  for each cell it leads to:",
    }
}

fn each_move(maze: &Maze) -> &'static str {
    match stops_at_goal(maze) {
        true => "  if not a goal: for each move, in order:",
        false => "  for each move, in order:",
    }
}

/// Whether a path ends on the first goal that it reaches. If every cell is a goal, it may go on.
fn stops_at_goal(maze: &Maze) -> bool {
    maze.goals != Ends::ANY
}
