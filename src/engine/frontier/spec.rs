//! The interface between a sweep and the kind of path that it counts.
//!
//! As in the TdZdd library, a *spec* defines a state and how one edge changes it, and the sweep
//! does the rest. A state has a *slot* for each node on the frontier. A node holds the same slot
//! from its first edge to its last, after which the slot is reused.

/// A state of the frontier, and how one more edge changes it.
pub trait Spec: Copy + PartialEq + Send + Sync {
    /// The state before any edge.
    const ROOT: Self;

    /// The next state if the step's edge is skipped, and if it is taken.
    fn children(self, step: &SweepStep) -> [Child<Self>; 2];

    /// A hash of the state, whose high bits are well mixed.
    fn hash(&self) -> u64;

    /// Called when an equal state is reached in another way.
    #[inline(always)]
    fn merge(&mut self, _other: Self) {}

    /// 0 if the slot is untouched, 1 if it is done, and 2 if it is a loose end.
    fn condition(&self, slot: u8) -> u8;

    /// The number of slots that are loose ends.
    fn loose_ends(&self) -> u32;

    /// Calls `visit` with each slot that is a loose end, and with the slot of its fragment's other
    /// end unless that is a terminal.
    fn for_each_loose_end(&self, step: &SweepStep, visit: impl FnMut(u8, Option<u8>));
}

/// The result of skipping or taking an edge.
pub enum Child<State> {
    Impossible,
    /// The path is complete, and takes no later edge.
    Finished,
    Open(State),
}

/// The value of a slot whose node has no taken edge, and of a slot that no node holds.
pub const UNTOUCHED: u8 = 0;
/// The value of a slot whose node can take no more edges. Any higher value means a *loose end*: the
/// node has one edge, and needs another.
pub const DONE: u8 = 1;

/// All that a state needs to know about one edge of the sweep.
#[derive(Clone)]
pub struct SweepStep {
    /// The edge's index in the core.
    pub edge: usize,
    pub ends: [EdgeEnd; 2],
    /// Whether the edge can be taken from the first end to the second, and from the second to the
    /// first.
    pub passes: [bool; 2],
    /// Whether every path must take the edge.
    pub is_forced: bool,
    /// How many terminals the block has.
    pub terminals: u8,
    /// A bit for each slot that is in use during this step.
    pub held: u64,
    /// A bit for each slot that holds a required node.
    pub required_slots: u64,
    /// A bit for each slot whose node a later edge can enter, or (below) leave.
    pub can_enter: u64,
    pub can_leave: u64,
    /// Whether a required node or a forced edge has yet to be reached, so that no path can finish here.
    pub has_required_ahead: bool,
    pub has_terminal_ahead: bool,
    /// Set in a sweep that drops the states which need too many moves (see `bounded.rs`).
    pub limit: Option<Box<MoveLimit>>,
}

/// What a state needs to know, after one step, to tell whether it has enough moves left.
#[derive(Clone)]
pub struct MoveLimit {
    /// The most moves that a path may have.
    pub most: u32,
    /// The moves that the step's edge stands for.
    pub edge_moves: u32,
    /// The number of *points*, which are the slots and then the two terminals.
    pub points: usize,
    /// For each two points, the fewest moves between them by the undecided edges.
    pub distances: Vec<u16>,
    /// The points of the terminals that have no decided edge yet.
    pub terminals_ahead: Vec<u8>,
}

/// One of the two nodes of a step's edge.
#[derive(Clone, Copy)]
pub struct EdgeEnd {
    pub slot: u8,
    /// The node's number, if it is a terminal and this is its first edge.
    pub terminal: Option<u8>,
    pub is_required: bool,
    /// How many edges the node has after this one, up to 2.
    pub edges_ahead: u8,
}
