//! Turns a graph with cycles or demands into an acyclic graph with the same paths, in the same order.
//!
//! Each new vertex is a state: an old vertex, the demands still to be met, and which vertices the
//! path may not land on again. A path never returns to a strongly connected component that it has
//! left, so the state needs to remember only the current component:
//!
//! - If the component is a tree, it is enough to remember the previous vertex and not turn back. A
//!   row of a board with moves down, left and right is such a tree. The row `a b c` becomes `a b c`
//!   as entered from above, `b c` going right, and `a b` going left.
//! - In any other small component, the state holds the set of vertices that can still be reached.
//!   This amounts to backtracking with memoisation.

use super::reach::{Reach, VertexSet};
use crate::engine::Budget;
use crate::engine::graph::{Adjacency, Components, Graph, ROOT, Vertex};
use crate::puzzle::Demands;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

const BYTES_PER_STATE: u64 = 256;
/// Once a depth has this many states, their growth is assumed to go on for this many more depths.
const STATES_TO_FORECAST: usize = 20_000;
const DEPTHS_TO_FORECAST: i32 = 4;
const STATES_PER_REPORT: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PathState {
    vertex: Vertex,
    /// What the path has still to do.
    left: Demands,
    memory: Memory,
}

/// What a state remembers about the current component.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Memory {
    /// In a tree: the previous vertex, or the root if the path has just entered the component.
    CameFrom(Vertex),
    /// In any other component: the vertices that the path can still reach.
    InReach(VertexSet),
}

struct Unfolder<'a> {
    graph: &'a Graph,
    components: Components,
    /// For each component that is not a tree.
    reaches: FxHashMap<u32, Reach>,
    /// For each component, the number of required vertices in it and in all later ones.
    required_from: Vec<u64>,
}

/// Returns `None` if it would need more than `most_states` states, or if a component is too large.
pub fn unfold(graph: &Graph, most_states: usize, budget: Budget) -> Option<Graph> {
    let most_states = most_states.min((budget.room() / BYTES_PER_STATE) as usize);
    let unfolder = Unfolder::new(graph)?;
    let root = PathState { vertex: ROOT, left: graph.demands, memory: Memory::CameFrom(ROOT) };
    let (mut states, mut moves) = (IndexSet::with_hasher(FxBuildHasher), Adjacency::new());
    states.insert(root);
    // The states are made in order of their depth. These are the first ones of the last two depths.
    let mut depths = [0, 0];
    while let Some(&state) = states.get_index(moves.len()) {
        if moves.len() == depths[1] {
            let (before, size) = (depths[1] - depths[0], states.len() - depths[1]);
            let soon = size as f64 * (size as f64 / before as f64).powi(DEPTHS_TO_FORECAST);
            if size > STATES_TO_FORECAST && soon > most_states as f64 {
                return None;
            }
            depths = [depths[1], states.len()];
        }
        if states.len() > most_states {
            return None;
        }
        if moves.len() % STATES_PER_REPORT == STATES_PER_REPORT - 1 {
            budget.open_ended().report(0.0);
        }
        let next = graph.moves[state.vertex].iter().filter_map(|&to| unfolder.follow(state, to));
        moves.push(next.map(|next| states.insert_full(next).0 as Vertex));
    }
    let mut unfolded = graph.copying(&Vec::from_iter(states.iter().map(|it| it.vertex)), moves);
    for (is_goal, state) in unfolded.is_goal.iter_mut().zip(states) {
        *is_goal &= state.left.shortfall().is_none();
    }
    let (demands, marks) = (Demands::default(), Vec::new());
    Some(Graph { demands, marks, is_unfolded: !graph.is_acyclic(), ..unfolded }.trimmed())
}

impl Unfolder<'_> {
    fn new(graph: &Graph) -> Option<Unfolder<'_>> {
        let components = Components::new(&graph.moves);
        let count = components.members.len();
        // Count the ends of the links in each component. A tree has one link fewer than it has
        // vertices.
        let mut half_links = vec![0; count];
        for (from, to, returns) in graph.moves_with_reversibility() {
            if components.of[from as usize] == components.of[to as usize] {
                half_links[components.of[from as usize] as usize] += if returns { 1 } else { 2 };
            }
        }
        let (mut reaches, mut required_from) = (FxHashMap::default(), vec![0; count + 1]);
        for component in (0..count).rev() {
            let members = &components.members[component as u32];
            if half_links[component] > 2 * (members.len() - 1) {
                reaches.insert(component as u32, Reach::new(graph, members)?);
            }
            let required = members.iter().filter(|&&it| graph.mark(it).is_required).count();
            required_from[component] = required_from[component + 1] + required as u64;
        }
        Some(Unfolder { graph, components, reaches, required_from })
    }

    /// The state after a move, or `None` if the move breaks a rule or clearly cannot lead to a path.
    fn follow(&self, state: PathState, to: Vertex) -> Option<PathState> {
        let (from, mark) = (state.vertex, self.graph.mark(to));
        let component = self.components.of[to as usize];
        let is_inside = component == self.components.of[from as usize];
        let reach = self.reaches.get(&component);
        let memory = is_inside.then_some(state.memory);
        let is_free = match (memory, reach) {
            (Some(Memory::InReach(free)), Some(reach)) => free & reach.only(to) != 0,
            _ => memory != Some(Memory::CameFrom(to)),
        };
        let has_missed_one = state.left.required > self.required_from[component as usize];
        if !is_free || has_missed_one || state.left.breach(mark).is_some() {
            return None;
        }
        let left = state.left.after(mark);
        let required = left.required.saturating_sub(self.required_from[component as usize + 1]);
        let memory = match (memory, reach) {
            (Some(Memory::InReach(free)), Some(reach)) => {
                Memory::InReach(reach.after(to, free, required)?)
            }
            (_, Some(reach)) => Memory::InReach(reach.after(to, reach.all(), required)?),
            (_, None) => Memory::CameFrom(if is_inside { from } else { ROOT }),
        };
        Some(PathState { vertex: to, left, memory })
    }
}
