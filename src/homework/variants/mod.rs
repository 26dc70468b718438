//! Makes one maze for each student: all different, and all about equally hard.
//!
//! `shuffler` makes random mazes that resemble the teacher's, and `search` adjusts each until its
//! answer lies in the wanted [`Range`].

mod range;
mod search;
mod shuffler;

pub use range::Range;
pub use search::{
    Brief, MAX_VARIANTS, Variant, Variants, answer_to, check_size, make_variants, why_too_alike,
};
