//! Mistakes in searching: the program visits each cell only once, where that is not enough.
//!
//! Such a search keeps the first route that it finds to each cell. Its result therefore depends on
//! the order in which it tries the directions, so each order is a separate theory.

use super::catalog::*;
use super::response::Response;
use crate::check::question::{Question, has_same_paths};
use crate::judges::Answer;
use crate::puzzle::{Cell, Length, Maze, Measure, Paths, Shape};
use crate::trace::MAX_TRACED_CELLS;
use std::collections::VecDeque;
use std::iter::successors;

/// A limit on the number of orders tried times the number of cells. All 8! orders fit a 5x5 board.
const MAX_WORK: u64 = 1 << 20;
/// A greedy program is tried only if it has at most this many starts to walk from.
const MAX_WALKS: usize = 100;

#[derive(Clone, Copy)]
pub struct FaultySearch {
    traversal: Traversal,
    /// The number of a permutation of the directions.
    order: u64,
}

/// The first four mark a cell when it joins the frontier, and the others when they enter it.
#[derive(Clone, Copy, PartialEq)]
enum Traversal {
    Stack,
    Queue,
    CheapestFirst,
    /// The cell that is nearest to the goal, if walls are ignored.
    NearestFirst,
    DepthFirst,
    /// A goal is never marked, so it can be reached from each side.
    DepthFirstToOpenGoal,
    /// From each start, it always takes the best single move, and never goes back.
    Greedy,
}
use Traversal::*;

/// A cell, with the route by which the search reached it.
#[derive(Clone, Copy)]
struct TreeNode {
    cell: Cell,
    parent: Option<usize>,
    /// The number of cells on the route, and its length.
    cells: u64,
    length: Length,
}

/// The routes that a search took.
#[derive(Default)]
pub struct RouteTree {
    nodes: Vec<TreeNode>,
    /// The indices of the nodes at which the search completed a path.
    path_ends: Vec<usize>,
}

impl FaultySearch {
    /// Every faulty search that a student might write for this question.
    pub fn all(maze: &Maze, question: &Question) -> Vec<(Mistake, FaultySearch)> {
        let (rules, area) = (&maze.rules, maze.board.area());
        let directions = rules.moves.offsets().len() as u64;
        let moves_by_offsets = !rules.stride.jumps() && !maze.board.has_portals();
        let is_plain = rules.shape == Shape::Path && !maze.has_demands() && moves_by_offsets;
        let needs_every_path = question.form() == Answer::AllMoves
            || question.asks_for_longest()
            || question.is_count() && rules.paths.preference().is_none();
        let mut kinds = Vec::new();
        if !is_plain || area > MAX_TRACED_CELLS || directions > 8 {
            return Vec::new();
        } else if question.asks_for_shortest() {
            if rules.length != Measure::Moves {
                kinds.extend([(FIRST_ARRIVAL, Queue), (FIRST_ARRIVAL, CheapestFirst)]);
            }
            kinds.extend([(STACK_FOR_QUEUE, Stack), (STACK_FOR_QUEUE, DepthFirst)]);
            kinds.push((NEVER_UNMARKED, DepthFirstToOpenGoal));
        } else if needs_every_path {
            kinds.extend([(NEVER_UNMARKED, DepthFirst), (NEVER_UNMARKED, DepthFirstToOpenGoal)]);
        }
        if question.form().is_length()
            && rules.length == Measure::Cost
            && maze.open_starts().len() <= MAX_WALKS
        {
            kinds.push((GREEDY_CHOICE, Greedy));
        } else if question.asks_for_shortest() && maze.goals.listed().len() == 1 {
            kinds.push((GREEDY_CHOICE, NearestFirst));
        }
        let orders: u64 = (1..=directions).product();
        let orders = (0..orders).step_by((orders * area).div_ceil(MAX_WORK) as usize);
        let in_each_order = |(mistake, traversal)| {
            orders.clone().map(move |order| (mistake, FaultySearch { traversal, order }))
        };
        kinds.into_iter().flat_map(in_each_order).collect()
    }

    /// Whether this search gives the answer that was printed.
    pub fn explains(self, response: &Response) -> bool {
        let Response { maze, question, printed, is_right, .. } = *response;
        if question.is_count() {
            // The search reaches a cell at most once from each direction.
            let most = maze.board.area() * (1 + maze.rules.moves.offsets().len() as u64);
            let is_found =
                |count| count <= most && count == self.run(response).path_ends.len() as u64;
            return response.value().parse().map_or(is_right && is_found(0), is_found);
        }
        let (form, tree) = (question.form(), self.run(response));
        let lengths = tree.path_ends.iter().map(|&end| tree.nodes[end].length);
        let best = if question.asks_for_shortest() { lengths.min() } else { lengths.max() };
        match best {
            None => is_right,
            Some(_) if form == Answer::AllMoves => {
                let moves = tree.paths().map(|cells| maze.path(cells).moves + " ");
                has_same_paths(&String::from_iter(moves), printed, " ")
            }
            length => response.states(length),
        }
    }

    pub fn run(self, response: &Response) -> RouteTree {
        if self.traversal == Greedy {
            return self.walk_greedily(response);
        }
        let (maze, moves) = (response.maze, response.moves_by_direction());
        let (board, traversal, directions) = (&maze.board, self.traversal, self.directions(maze));
        let marks_early = matches!(traversal, Stack | Queue | CheapestFirst | NearestFirst);
        let spares_goals = traversal == DepthFirstToOpenGoal && !maze.goals.listed().is_empty();
        let fewest_cells = if maze.rules.paths.covers() { board.open_area() } else { 0 };
        let mut marked = vec![false; board.area() as usize];
        // Marks a cell, and returns whether the search may enter it.
        let mut mark = |cell| {
            spares_goals && maze.is_goal(cell)
                || !std::mem::replace(&mut marked[board.index(cell)], true)
        };
        let root = |cell| TreeNode::root(maze, cell);
        let to_goal =
            |cell: Cell| maze.goals.listed().first().map_or(0, |&it| cell.manhattan_distance(it));
        let mut frontier = VecDeque::from_iter(maze.open_starts().into_iter().map(root));
        frontier.retain(|node| !marks_early || mark(node.cell));
        let mut tree = RouteTree::default();
        while let Some(node) = frontier.pop_front() {
            if !marks_early && !mark(node.cell) {
                continue;
            }
            let (from, parent) = (node.cell, Some(tree.nodes.len()));
            if maze.is_goal(from) && node.cells >= fewest_cells {
                tree.path_ends.push(tree.nodes.len());
            }
            tree.nodes.push(node);
            // A search with a frontier stops at the first goal, but a recursive one goes on.
            if marks_early && !tree.path_ends.is_empty() {
                break;
            }
            let next = directions.iter().filter_map(|&it| moves[board.index(from)][it]);
            for cell in next.filter(|&to| !marks_early || mark(to)) {
                let length = node.length + maze.move_length(from, cell);
                let place = match traversal {
                    Queue => frontier.len(),
                    CheapestFirst => frontier.partition_point(|it| it.length <= length),
                    NearestFirst => {
                        frontier.partition_point(|it| to_goal(it.cell) <= to_goal(cell))
                    }
                    _ => 0,
                };
                frontier.insert(place, TreeNode { cell, parent, cells: node.cells + 1, length });
            }
        }
        tree
    }

    fn walk_greedily(self, response: &Response) -> RouteTree {
        let (maze, moves, mut tree) =
            (response.maze, response.moves_by_direction(), RouteTree::default());
        let (directions, sign) =
            (self.directions(maze), if maze.rules.paths == Paths::Longest { -1 } else { 1 });
        // The cells that a walk has entered hold the number of its start.
        let mut entered = vec![usize::MAX; maze.board.area() as usize];
        for (walk, start) in maze.open_starts().into_iter().enumerate() {
            let mut next = Some(TreeNode::root(maze, start));
            while let Some(node @ TreeNode { cell: from, cells, length, .. }) = next {
                let (index, parent) = (maze.board.index(from), Some(tree.nodes.len()));
                entered[index] = walk;
                tree.path_ends.extend(parent.filter(|_| maze.is_goal(from)));
                tree.nodes.push(node);
                let free = directions.iter().filter_map(|&it| moves[index][it]);
                let free = free.filter(|&to| entered[maze.board.index(to)] != walk);
                next =
                    free.min_by_key(|&to| sign * i64::from(maze.number(to))).map(|cell| TreeNode {
                        cell,
                        parent,
                        cells: cells + 1,
                        length: length + maze.move_length(from, cell),
                    });
            }
        }
        tree
    }

    /// Decodes `order` in the factorial number system: each digit picks one of the directions left.
    fn directions(self, maze: &Maze) -> Vec<usize> {
        let mut directions = Vec::from_iter(0..maze.rules.moves.offsets().len());
        let mut rest = self.order as usize;
        for left in (1..=directions.len()).rev() {
            directions.swap(rest % left, left - 1);
            rest /= left;
        }
        directions
    }
}

impl TreeNode {
    fn root(maze: &Maze, cell: Cell) -> TreeNode {
        TreeNode { cell, parent: None, cells: 1, length: maze.length_of(&[cell]) }
    }
}

impl RouteTree {
    /// The paths that the search completed, in the order in which it found them.
    pub fn paths(&self) -> impl Iterator<Item = Vec<Cell>> {
        self.path_ends.iter().map(|&end| {
            let back = successors(Some(end), |&at| self.nodes[at].parent);
            let mut cells = Vec::from_iter(back.map(|at| self.nodes[at].cell));
            cells.reverse();
            cells
        })
    }
}
