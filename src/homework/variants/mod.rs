//! Makes mazes that are all different, and all about equally hard. `shuffler` makes random mazes
//! that resemble the teacher's, and `search` adjusts each until its answer lies in an [`AnswerRange`].

mod range;
mod search;
mod shuffler;
mod variant;

pub use range::AnswerRange;
pub use search::VariantSearch;
pub use variant::{Variant, answer_to, check_board_size};
