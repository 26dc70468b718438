//! Turns an order of the nodes into the steps of a sweep, and predicts how many states each step
//! will have.
//!
//! The edges are sorted by the later of their two nodes. Each node gets the lowest free slot at its
//! first edge, and gives it back after its last.

use super::breadth::{Degree, breadth_of, states_for};
use super::directed::Directed;
use super::reduce::{Core, Edge};
use super::spec::{EdgeEnd, MoveLimit, SweepStep};
use crate::engine::graph::Node;
use crate::engine::is_full;
use crate::puzzle::sort_key;

pub const MAX_SLOTS: usize = 64;

#[derive(Clone)]
pub struct Schedule {
    pub steps: Vec<SweepStep>,
    /// The states predicted after each step.
    pub states: Vec<f64>,
    /// The sum of `states`.
    pub work: f64,
    /// The most slots held at once.
    pub slots: usize,
    /// If the directed spec is needed, the number of terminals.
    pub directed: Option<u32>,
    /// An upper estimate of real states per predicted state, once the layers have stopped growing.
    pub fullness: f64,
}

impl Schedule {
    pub const BYTES_PER_STEP: u64 = (size_of::<SweepStep>() + size_of::<f64>()) as u64;

    /// Returns `None` if the frontier would be too large for any spec.
    pub fn new(core: &Core, order: &[Node]) -> Option<Schedule> {
        let mut place = vec![0; order.len()];
        order.iter().zip(0_u32..).for_each(|(&node, at)| place[node as usize] = at);
        let mut edges: Vec<_> = (0..core.edges.len()).collect();
        edges.sort_by_cached_key(|&edge| {
            let [a, b] = core.edges[edge].nodes.map(|node| place[node as usize]);
            sort_key(a.max(b), a.min(b))
        });

        // For each node, the degree of its decided and of its undecided edges.
        let [mut behind, mut ahead] = [0; 2].map(|_| vec![Degree::default(); order.len()]);
        for (node, degree) in core.edges.iter().flat_map(Degree::of) {
            ahead[node as usize] = ahead[node as usize] + degree;
        }
        let (mut can_enter, mut can_leave) = (0, 0);
        let required = core.is_required.iter().filter(|&&it| it).count();
        let mut required_ahead = required + core.edges.iter().filter(|edge| edge.is_forced).count();
        let (mut terminals_ahead, terminals) = (core.terminals, u8::try_from(core.terminals).ok()?);
        let (mut slot_of, mut held, mut required_slots) = (vec![0; order.len()], 0_u64, 0);
        let (mut steps, mut states, mut breadth) = (Vec::new(), Vec::new(), 0);
        for edge in edges {
            let Edge { nodes, passes, is_forced, .. } = core.edges[edge];
            let nodes = nodes.map(|node| node as usize);
            let is_terminal = |node: usize| node < terminals.into();
            // A node joins the frontier at its first edge.
            for node in nodes.into_iter().filter(|&node| behind[node].edges == 0) {
                slot_of[node] = held.trailing_ones() as u8;
                held |= 1_u64.checked_shl(slot_of[node].into())?;
                required_slots |= u64::from(core.is_required[node]) << slot_of[node];
                breadth += breadth_of(behind[node], ahead[node]);
                required_ahead -= usize::from(core.is_required[node]);
                terminals_ahead -= u32::from(is_terminal(node));
            }
            required_ahead -= usize::from(is_forced);
            // The edge moves from ahead to behind, and a node that has no edge ahead gives up its slot.
            let held_now = held;
            let ends = Degree::of(&core.edges[edge]).map(|(node, degree)| {
                let (node, bit) = (node as usize, 1 << slot_of[node as usize]);
                breadth -= breadth_of(behind[node], ahead[node]);
                (behind[node], ahead[node]) = (behind[node] + degree, ahead[node] - degree);
                breadth += breadth_of(behind[node], ahead[node]);
                let keep_if =
                    |slots: u64, is_so: bool| if is_so { slots | bit } else { slots & !bit };
                held = keep_if(held, ahead[node].edges > 0);
                can_enter = keep_if(can_enter, ahead[node].entering > 0);
                can_leave = keep_if(can_leave, ahead[node].leaving > 0);
                EdgeEnd {
                    slot: slot_of[node],
                    terminal: (is_terminal(node) && behind[node].edges == 1).then_some(node as u8),
                    is_required: core.is_required[node],
                    edges_ahead: ahead[node].edges.min(2) as u8,
                }
            });
            steps.push(SweepStep {
                edge,
                ends,
                passes,
                is_forced,
                terminals,
                held: held_now,
                required_slots,
                can_enter,
                can_leave,
                has_required_ahead: required_ahead > 0,
                has_terminal_ahead: terminals_ahead > 0,
                limit: None,
            });
            required_slots &= held;
            // A terminal's fragment may end on any slot, but no slot holds two.
            let loose_terminals = (core.terminals - terminals_ahead).min(held.count_ones().max(2));
            states.push(states_for(breadth + loose_terminals));
        }
        let slots = steps.iter().map(|step| step.held.count_ones() as usize).max().unwrap_or(0);
        let directed = core.is_directed().then_some(core.terminals);
        // Fragments that can cross pair up in more ways, and having to cover the board rules out
        // many states.
        let fullness =
            if core.is_planar { 1.0 } else { 8.0 } * if core.is_covered() { 0.25 } else { 1.0 };
        let schedule =
            Schedule { work: states.iter().sum(), steps, states, slots, directed, fullness };
        directed.is_none_or(|terminals| Directed::<8>::holds(slots, terminals)).then_some(schedule)
    }

    /// Whether the steps have limits on the moves.
    pub fn is_bounded(&self) -> bool {
        is_full() && self.steps.first().is_some_and(|step| step.limit.is_some())
    }

    pub fn set_limit(&mut self, most: u32) {
        self.steps.iter_mut().flat_map(|step| &mut step.limit).for_each(|limit| limit.most = most);
    }

    pub fn bytes(&self) -> u64 {
        let limit = if self.is_bounded() { MoveLimit::bytes_for(self.slots) } else { 0 };
        self.steps.len() as u64 * (Schedule::BYTES_PER_STEP + limit)
    }

    /// The predicted size of the largest layer.
    pub fn peak(&self) -> f64 {
        self.states.iter().copied().fold(1.0, f64::max)
    }
}
