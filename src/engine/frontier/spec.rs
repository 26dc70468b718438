//! What the sweep needs of a kind of path.

/// A state of the frontier, and how one more edge changes it.
pub trait Spec: Copy + PartialEq + Send + Sync {
    /// The state before any edge.
    const ROOT: Self;

    /// What becomes of this state when the edge is skipped, and when it is taken.
    fn children(self, step: &Step) -> [Child<Self>; 2];

    /// Its bits, for hashing.
    fn words(&self) -> &[u64];

    /// Whether a slot is untouched, done or a loose end, as 0, 1 or 2.
    fn condition(&self, slot: u8) -> u8;

    /// How many fragments of a path end on the frontier.
    fn loose_ends(&self) -> u32;
}

pub enum Child<State> {
    Impossible,
    /// The path is whole, and takes no later edge.
    Finished,
    Open(State),
}

/// No taken edge meets the node. A slot that no node holds reads the same.
pub const UNTOUCHED: u8 = 0;
/// The node can take no more edges. Any higher value is the loose end of a fragment.
pub const DONE: u8 = 1;

/// All that a state needs to know about one edge of the sweep.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its index in the core.
    pub edge: usize,
    pub ends: [End; 2],
    /// Whether it can be taken from the first end to the second, and back.
    pub passes: [bool; 2],
    pub is_forced: bool,
    /// How many terminals the block has.
    pub terminals: u8,
    /// A bit for each slot that is held during this step, and for each that a required node holds.
    pub held: u64,
    pub required_slots: u64,
    /// The same for the nodes that a later edge can enter, and those that one can leave.
    pub can_enter: u64,
    pub can_leave: u64,
    /// A required node or a forced edge lies wholly ahead, so no path is finished here.
    pub has_required_ahead: bool,
    pub has_terminal_ahead: bool,
}

#[derive(Clone, Copy)]
pub struct End {
    pub slot: u8,
    /// The node is this terminal, and this is its first edge.
    pub terminal: Option<u8>,
    pub is_required: bool,
    /// How many edges the node has after this one, up to 2.
    pub edges_ahead: u8,
}
