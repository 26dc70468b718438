//! Programming problems. A [`Judge`] is read from a problem's `file`, and the problems of the online
//! judges in `judges.json` are read in the same way.
//!
//! | File | Part of a problem |
//! |---|---|
//! | `setup` | Its rules, and the starts and goals that its input does not give |
//! | `answer`, `wording` | What it asks, and the words round the answer |
//! | `bounds` | What its statement promises of its tests |
//! | `walks` | How the rules of walks and portals must fit the rest |

mod answer;
mod bounds;
mod file;
mod judge;
mod setup;
mod walks;
mod wording;

pub use answer::{Answer, path_matrix};
pub use bounds::{Bounds, Span};
pub use file::{JUDGES, is_problem};
pub use judge::Judge;
pub use setup::{Place, Setup};
pub use wording::Wording;
