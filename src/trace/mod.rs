//! The teaching algorithms, step by step.

/// What the numbers in the table count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// The ways from a start to each cell.
    #[default]
    FromStart,
    /// The ways from each cell to a goal.
    ToGoal,
}
