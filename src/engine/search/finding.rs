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

    /// Runs a search that may use this share of the time that is left.
    pub fn lend(&mut self, share: f64, search: impl FnOnce(&mut Effort) -> Finding) -> Finding {
        let mut lent = Effort(share * self.0);
        let finding = search(&mut lent);
        self.0 = (1.0 - share) * self.0 + lent.0;
        finding
    }

    pub fn is_spent(&self) -> bool {
        self.0 <= 0.0
    }
}
