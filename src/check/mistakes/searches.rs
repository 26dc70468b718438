//! Mistakes in searching: a search that visits each cell once, where that is not enough.
//!
//! What such a search finds depends on the order in which it tries the directions, so there is a
//! theory for each order.

use super::attempt::Attempt;
use super::catalog::*;
use crate::check::Question;
use crate::check::question::has_same_paths;
use crate::judges::Answer;
use crate::number::Numeral;
use crate::puzzle::{Cell, Length, Maze, Measure, Offset};
use crate::trace::MAX_TRACED_CELLS;
use std::collections::VecDeque;
use std::iter::successors;

/// The orders of directions that are tried, times the cells. All 8! fit a board of 5x5.
const MOST_WORK: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Search {
    method: Method,
    /// Which permutation of the directions.
    order: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// These three mark a cell when it joins the frontier.
    Stack,
    Queue,
    Cheapest,
    /// These two mark a cell when they get to it.
    DepthFirst,
    /// A goal is never marked, so it can be reached from each side.
    DepthFirstToOpenGoal,
}

/// A cell as the search got to it.
#[derive(Clone, Copy)]
struct Node {
    cell: Cell,
    parent: Option<usize>,
    cells: u64,
    length: Length,
}

/// The tree of a search, and the nodes on which it ended a path.
pub struct Found {
    nodes: Vec<Node>,
    arrivals: Vec<usize>,
}

/// Shows `visit` each search that a mistake would put in the right one's place.
pub fn for_each(maze: &Maze, question: &Question, visit: &mut dyn FnMut(Mistake, Search)) {
    let (rules, area) = (&maze.rules, maze.board.area());
    let directions = rules.moves.offsets().len() as u64;
    let is_plain = !maze.is_loop() && !maze.has_demands() && !rules.stride.jumps();
    if !is_plain || area > MAX_TRACED_CELLS || directions > 8 {
        return;
    }
    let mut methods = Vec::new();
    let wants_every_path = match question.form() {
        Answer::AllMoves | Answer::Longest(..) => true,
        _ => question.counts() && rules.paths.preference().is_none(),
    };
    if wants_least(question.form()) {
        if rules.length != Measure::Moves {
            methods.extend([(FIRST_ARRIVAL, Method::Queue), (FIRST_ARRIVAL, Method::Cheapest)]);
        }
        methods.extend([(STACK_FOR_QUEUE, Method::Stack), (STACK_FOR_QUEUE, Method::DepthFirst)]);
    } else if wants_every_path {
        methods.push((NEVER_UNMARKED, Method::DepthFirst));
    }
    if wants_least(question.form()) || wants_every_path {
        methods.push((NEVER_UNMARKED, Method::DepthFirstToOpenGoal));
    }
    let orders: u64 = (1..=directions).product();
    for (mistake, method) in methods {
        for order in (0..orders).step_by((orders * area).div_ceil(MOST_WORK) as usize) {
            visit(mistake, Search { method, order });
        }
    }
}

pub fn wants_least(form: Answer) -> bool {
    use Answer::*;
    matches!(form, Shortest(_) | LengthAndMoves | NearestTreasure(_) | CostAfterStart)
}

/// Whether the first number in an answer is this length.
fn gives_length(answer: &str, length: Length) -> bool {
    answer.split_whitespace().find_map(Numeral::read).is_some_and(|it| length.is_written_as(&it))
}

impl Search {
    /// Whether it gives what was printed.
    pub fn explains(self, attempt: &Attempt) -> bool {
        let (maze, form) = (attempt.maze, attempt.question.form());
        let found = self.run(maze);
        if attempt.question.counts() {
            return attempt.printed == found.arrivals.len().to_string();
        }
        let Some(best) = found.best(form) else { return attempt.is_right };
        let mut length = found.nodes[best].length;
        match form {
            Answer::AllMoves => {
                let moves = found.paths().map(|cells| maze.path(cells).moves + " ");
                return has_same_paths(&String::from_iter(moves), attempt.printed, " ");
            }
            Answer::Shortest(extra) | Answer::Longest(extra, _) => length.straight += extra,
            Answer::CostAfterStart => length.straight -= found.nodes[0].length.straight,
            _ => {}
        }
        // With the right length, it is the moves or the wording that are wrong.
        if !attempt.is_right && gives_length(attempt.expected, length) {
            return false;
        }
        // Words of another kind around it are another mistake.
        let words = |text: &str| text.split_whitespace().count();
        let has_form =
            attempt.question.judge.is_none() || words(attempt.printed) == words(attempt.expected);
        has_form && gives_length(attempt.printed, length)
    }

    pub fn run(self, maze: &Maze) -> Found {
        let (board, method, order) = (&maze.board, self.method, self.directions(maze));
        let marks_early = matches!(method, Method::Stack | Method::Queue | Method::Cheapest);
        let fewest_cells = if maze.rules.paths.covers() { board.open_cells() } else { 0 };
        let mut marked = vec![false; board.area() as usize];
        let mut mark = |cell| {
            let is_spared =
                method == Method::DepthFirstToOpenGoal && !maze.goals.listed().is_empty();
            is_spared && maze.is_goal(cell)
                || !std::mem::replace(&mut marked[board.index(cell)], true)
        };
        let start = |cell| Node { cell, parent: None, cells: 1, length: maze.length_of(&[cell]) };
        let mut frontier = VecDeque::from_iter(maze.open_starts().into_iter().map(start));
        frontier.retain(|node| !marks_early || mark(node.cell));
        let (mut found, mut landings) =
            (Found { nodes: Vec::new(), arrivals: Vec::new() }, Vec::new());
        while let Some(node) = frontier.pop_front() {
            if !marks_early && !mark(node.cell) {
                continue;
            }
            let (from, parent) = (node.cell, Some(found.nodes.len()));
            found
                .arrivals
                .extend(parent.filter(|_| maze.is_goal(from) && node.cells >= fewest_cells));
            found.nodes.push(node);
            maze.moves_from(from, &mut landings);
            let along =
                |&by: &Offset| landings.iter().find(|&&to| from.offset_to(to).points_along(by));
            for &cell in order.iter().filter_map(along).filter(|&&to| !marks_early || mark(to)) {
                let length = node.length + maze.move_length(from, cell);
                let place = match method {
                    Method::Queue => frontier.len(),
                    Method::Cheapest => frontier.partition_point(|it| it.length <= length),
                    _ => 0,
                };
                frontier.insert(place, Node { cell, parent, cells: node.cells + 1, length });
            }
        }
        if marks_early {
            found.arrivals.truncate(1);
        }
        found
    }

    /// `order` is read as a number whose digits each pick one of the directions that are left.
    fn directions(self, maze: &Maze) -> Vec<Offset> {
        let (mut directions, mut rest) = (maze.rules.moves.offsets().to_vec(), self.order as usize);
        for left in (1..=directions.len()).rev() {
            directions.swap(rest % left, left - 1);
            rest /= left;
        }
        directions
    }
}

impl Found {
    /// Every path that the search ended, in turn.
    pub fn paths(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.arrivals.iter().map(|&end| {
            let back = successors(Some(end), |&at| self.nodes[at].parent);
            let mut cells = Vec::from_iter(back.map(|at| self.nodes[at].cell));
            cells.reverse();
            cells
        })
    }

    fn best(&self, form: Answer) -> Option<usize> {
        let (arrivals, length) =
            (self.arrivals.iter().copied(), |&at: &usize| self.nodes[at].length);
        if wants_least(form) { arrivals.min_by_key(length) } else { arrivals.max_by_key(length) }
    }
}
