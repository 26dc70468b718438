//! The JavaScript functions. Each reads its arguments, asks the library and writes the answer.
//!
//! `Ts<T>` is a JavaScript value that TypeScript knows as `T`; it is not checked until it is read.

mod allocator;
mod boundary;
mod built_in;
mod challenge;
mod check;
mod engine;
mod formats;
mod homework;
mod hunt;
mod link;
mod make;
mod numbers;
mod options;
mod picture;
mod puzzle;
mod shares;
mod trace;
