//! File formats that have a fixed grammar, so that little or nothing has to be guessed.

pub mod heights;
pub mod hex;
pub mod json;
pub mod micromouse;
pub mod mms;
pub mod moving_ai;
pub mod rules_beside;
mod thin_walls;
pub mod wall_list;
