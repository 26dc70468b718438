//! The functions that JavaScript calls. Each converts its arguments, calls the rest of the crate and
//! converts the result. Their doc comments become those of the package's TypeScript declarations.
//!
//! Most arguments and results are the crate's own types, which derive serde's traits and `Tsify`
//! under the feature `wasm`. The public items here are the adapters that their serde attributes name.
//! `Ts<T>` is a JavaScript value that TypeScript knows as `T`; it is not checked until it is read.
//!
//! The site first loads a small build without the feature `full`, which only counts, lists paths and
//! handles links. The linker leaves out whatever the remaining functions do not reach.

#[cfg(target_arch = "wasm32")]
mod allocator;
pub mod bigint;
mod boundary;
mod count;
pub mod link;
pub mod numbers;
mod options;
mod puzzle;

#[cfg(feature = "full")]
mod challenge;
#[cfg(feature = "full")]
mod check;
#[cfg(feature = "full")]
mod engine;
#[cfg(feature = "full")]
mod formats;
#[cfg(feature = "full")]
mod homework;
#[cfg(feature = "full")]
mod judges;
#[cfg(feature = "full")]
mod picture;
#[cfg(feature = "full")]
mod reasons;
#[cfg(feature = "full")]
mod trace;

pub use boundary::{is_default, judge, judge_text, nested, nested_or_default};
