//! Further readings that a text may have, though nothing in it says so: a judge's input, a common
//! layout, or a matrix of costs or heights. They are offered to the user and never assumed.

pub mod amounts;
pub mod judges;
pub mod layouts;
