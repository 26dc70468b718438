//! The result of a search for one path, and the time that such a search may take.

use crate::engine::graph::Vertex;

pub enum Finding {
    Path(Vec<Vertex>),
    NoPath,
    /// The search ran out of time, or does not suit the rules.
    Unknown,
}

/// The nanoseconds that a search has left. They are estimated from its work and not measured, so
/// that it ends the same way on every machine.
pub struct Effort(pub f64);

impl Effort {
    pub fn spend(&mut self, nanoseconds: f64) {
        self.0 -= nanoseconds;
    }

    pub fn is_spent(&self) -> bool {
        self.0 <= 0.0
    }
}
