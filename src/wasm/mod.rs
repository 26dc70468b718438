//! The JavaScript functions. Each reads its arguments, asks the library and writes the answer.
//!
//! `Ts<T>` is a JavaScript value that TypeScript knows as `T`; it is not checked until it is read.
//!
//! The site first loads a small build without the feature `full`, which only counts, lists paths and
//! handles links. The linker leaves out whatever the remaining functions do not reach.

#[cfg(target_arch = "wasm32")]
mod allocator;
pub mod bigint;
mod boundary;
mod count;
mod judges;
mod link;
mod numbers;
mod options;
mod puzzle;

#[cfg(feature = "full")]
mod built_in;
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
mod hunt;
#[cfg(feature = "full")]
mod make;
#[cfg(feature = "full")]
mod picture;
#[cfg(feature = "full")]
mod shares;
#[cfg(feature = "full")]
mod trace;
