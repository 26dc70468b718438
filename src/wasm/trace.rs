//! The steps of the teaching algorithms, for JavaScript.

use super::record::Names;
use crate::trace::Direction;

pub const DIRECTIONS: &Names<Direction> =
    &[("from-start", Direction::FromStart), ("to-goal", Direction::ToGoal)];
