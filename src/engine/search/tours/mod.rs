//! Finds a longest path, or one that covers the board, or proves that there is none. It uses branch
//! and bound, as for the asymmetric travelling salesman problem (Carpaneto and Toth, 1980).
//!
//! A best assignment of successors (`assignment.rs`) bounds the length. If its subtours can all be
//! merged into its path (`patching.rs`), that path is a longest one. If not, the arcs that no path can
//! take are removed (`pruning.rs`). A path must also lack some arc of each subtour that is left, so
//! the search splits into one case for each arc of one of them.

mod assignment;
mod patching;
mod pruning;

use super::finding::{Effort, Finding};
use crate::engine::graph::{Graph, ROOT, Vertex};
use crate::puzzle::{Cell, Length, sort_key};
use crate::random::Random;
use assignment::{Arcs, Matching, NONE, arcs_of};
use patching::{cycle_from, merge_subtours, subtours_of};
use pruning::{pruned, retained};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// So many short subtours are tried, to see which leaves the fewest cases (strong branching).
const MOST_TRIED: usize = 12;
const SHORT: usize = 4;
const NANOSECONDS_TO_PRUNE: f64 = 50.0;

/// What one search leaves for the next.
pub struct TourMemory {
    /// The successor and the price of each cell in the last path that was found. A search of a
    /// slightly different graph begins from these, and has little to change.
    last: FxHashMap<Cell, (Option<Cell>, i64)>,
    random: Random,
}

/// One case of the search: some of the paths, with a best assignment of their arcs and its length.
#[derive(Clone)]
struct Relaxation {
    arcs: Arcs,
    assignment: Matching,
    length: i64,
}

struct TourSearch<'a> {
    /// Only paths of at least this length are wanted.
    floor: i64,
    random: &'a mut Random,
    effort: &'a mut Effort,
}

impl Default for TourMemory {
    fn default() -> TourMemory {
        TourMemory { last: FxHashMap::default(), random: Random::new(0) }
    }
}

/// It obeys the required vertices, but not the order of the checkpoints or the bounds on the moves.
/// It looks only among the `usable` vertices, for a path of at least the length `least`.
pub fn longest(
    graph: &Graph,
    usable: &[bool],
    least: Length,
    memory: &mut TourMemory,
    effort: &mut Effort,
) -> Finding {
    let Some(arcs) = arcs_of(graph, usable).filter(|_| least.diagonal == 0) else {
        return Finding::Unknown;
    };
    let (least, assignment) = (least.straight as i64, memory.recall(graph, &arcs));
    let mut search = TourSearch { floor: least, random: &mut memory.random, effort };
    let Some(whole) = search.solved(arcs, assignment) else { return Finding::NoPath };
    // A high floor prunes the most, so it is lowered only as far as it must be.
    let (mut slack, mut ceiling) = (0, if graph.best().is_some() { least } else { whole.length });
    loop {
        let floor = (ceiling - slack).max(least);
        search.floor = floor;
        match search.best(&whole, ceiling) {
            Err(OutOfTime) => return Finding::Unknown,
            Ok(None) if floor == least => return Finding::NoPath,
            Ok(None) => (slack, ceiling) = (1 + slack + slack / 2, floor - 1),
            Ok(Some(assignment)) => {
                memory.store(graph, &assignment);
                return Finding::Path(cycle_from(&assignment.next, ROOT).split_off(1));
            }
        }
    }
}

struct OutOfTime;

impl TourSearch<'_> {
    /// The longest path of a case, as an assignment with no subtours. None is longer than `ceiling`.
    fn best(&mut self, whole: &Relaxation, ceiling: i64) -> Result<Option<Matching>, OutOfTime> {
        let (mut best, mut stack, mut next) = (None, Vec::new(), Some(whole.clone()));
        while self.floor <= ceiling {
            if let Some(mut case) = next.take() {
                let is_path = self.patch(&mut case);
                match if is_path { Some(case) } else { self.prune(case) } {
                    Some(case) if subtours_of(&case.assignment.next).is_empty() => {
                        (self.floor, best) = (case.length + 1, Some(case.assignment));
                    }
                    Some(case) => {
                        let subtour = self.subtour_to_split(&case);
                        let (size, parent) = (subtour.len(), Rc::new((case, subtour)));
                        stack.extend((0..size).rev().map(|avoided| (parent.clone(), avoided)));
                    }
                    None => {}
                }
            } else if let Some((parent, avoided)) = stack.pop() {
                if self.effort.is_spent() {
                    return Err(OutOfTime);
                }
                next = self.child(&parent.0, &parent.1, avoided);
            } else {
                break;
            }
        }
        Ok(best)
    }

    /// The case with these arcs, unless its paths are clearly too short. It begins from `assignment`.
    fn solved(&mut self, arcs: Arcs, mut assignment: Matching) -> Option<Relaxation> {
        let length = assignment.solve(&arcs, self.effort).filter(|&it| it >= self.floor)?;
        Some(Relaxation { arcs, assignment, length })
    }

    fn patch(&mut self, case: &mut Relaxation) -> bool {
        merge_subtours(&mut case.assignment, &case.arcs, self.random, self.effort)
    }

    /// Removes arcs for as long as that is possible, and then patches what that has broken.
    fn prune(&mut self, mut case: Relaxation) -> Option<Relaxation> {
        let before = case.assignment.next.clone();
        while !self.effort.is_spent() {
            let arcs = pruned(&case.arcs, &case.assignment, case.length - self.floor);
            self.effort.spend(case.arcs.total() as f64 * NANOSECONDS_TO_PRUNE);
            if arcs.total() == case.arcs.total() {
                break;
            }
            case = self.solved(arcs, case.assignment)?;
        }
        if case.assignment.next != before {
            self.patch(&mut case);
        }
        Some(case)
    }

    fn subtour_to_split(&mut self, case: &Relaxation) -> Vec<Vertex> {
        let mut subtours = subtours_of(&case.assignment.next);
        subtours
            .sort_by_cached_key(|it| sort_key(it.len() as u32, self.random.below(1 << 30) as u32));
        let mut chosen = (i64::MAX, 0);
        for (index, subtour) in subtours.iter().enumerate().take(MOST_TRIED) {
            if subtour.len() <= SHORT && subtours.len() > 1 && chosen.0 > 0 {
                let (children, floor) = (0..subtour.len(), self.floor);
                let children = children.filter_map(|avoided| self.child(case, subtour, avoided));
                chosen = chosen.min((children.map(|it| it.length - floor + 1).sum(), index));
            }
        }
        subtours.swap_remove(chosen.1)
    }

    /// The paths of a case that take the first few arcs of a subtour, and avoid the next.
    fn child(
        &mut self,
        case: &Relaxation,
        subtour: &[Vertex],
        avoided: usize,
    ) -> Option<Relaxation> {
        let mut is_taken = vec![None; case.arcs.len()];
        (0..=avoided).for_each(|at| is_taken[subtour[at] as usize] = Some(at < avoided));
        let next = &case.assignment.next;
        let obeys = |from: Vertex, to| {
            is_taken[from as usize].is_none_or(|it| it == (to == next[from as usize]))
        };
        self.solved(retained(&case.arcs, obeys), case.assignment.clone())
    }
}

impl TourMemory {
    /// An assignment to begin from, which need not be complete or best.
    fn recall(&self, graph: &Graph, arcs: &Arcs) -> Matching {
        let mut assignment = Matching::empty(arcs);
        for from in graph.vertices() {
            if let Some(&(next, price)) = self.last.get(&graph.cells[from as usize]) {
                let mut successors = arcs[from].iter().map(|arc| arc.0);
                assignment.next[from as usize] =
                    successors.find(|&it| cell_of(graph, it) == next).unwrap_or(NONE);
                assignment.prices[from as usize] = price;
            }
        }
        assignment
    }

    fn store(&mut self, graph: &Graph, Matching { next, prices }: &Matching) {
        let entry = |at: usize| (cell_of(graph, next[at]), prices[at] - prices[ROOT as usize]);
        self.last.extend((1..graph.len()).map(|at| (graph.cells[at], entry(at))));
    }
}

fn cell_of(graph: &Graph, vertex: Vertex) -> Option<Cell> {
    (vertex != ROOT).then(|| graph.cells[vertex as usize])
}
