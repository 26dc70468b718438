//! The options `memory` and `onProgress`, which every function that may run for long takes, and the
//! `Budget` that is made from them.

use super::boundary::{Raw, read, read_maze};
use super::numbers::Limit;
use crate::engine::{Budget, DEFAULT_MEMORY};
use crate::error::Result;
use crate::puzzle::{Maze, Puzzle};
use js_sys::{Function, Reflect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MILLISECONDS_PER_REPORT: f64 = 100.0;

/// Declares a struct of options, and adds `memory` and `onProgress` to its fields. Serde's `flatten`
/// cannot be used for this, since it cannot carry a JavaScript function.
macro_rules! options {
    ($(#[$attribute:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(Default, serde::Deserialize, tsify::Tsify)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        $(#[$attribute])*
        pub struct $name {
            $($fields)*
            /// The memory budget in bytes; the default is 1 GiB.
            #[tsify(type = "number")]
            memory: Option<super::numbers::Limit>,
            /// Called about ten times a second during long work, with the fraction done (0 to 1) if known.
            #[tsify(type = "(share: number | undefined) => void")]
            on_progress: Option<super::options::Listener>,
        }

        impl $name {
            /// Runs `job` with a budget that has this memory and reports to this listener.
            pub fn run<T>(&self, job: impl FnOnce(crate::engine::Budget) -> T) -> T {
                super::options::run(self.memory, self.on_progress.as_ref(), job)
            }
        }
    };
}
pub(super) use options;

options! {
    pub struct Options {}
}

pub fn read_options<T: Default + DeserializeOwned + Tsify>(options: Option<Ts<T>>) -> Result<T> {
    options.map_or_else(|| Ok(T::default()), |options| read("the options", options))
}

/// The whole body of a function that asks one question about a puzzle and has no options of its own.
pub fn ask<T>(
    puzzle: Ts<Puzzle>,
    options: Option<Ts<Options>>,
    question: impl FnOnce(&Maze, Budget) -> Result<T>,
) -> Result<T> {
    let maze = read_maze(puzzle)?;
    read_options(options)?.run(|budget| question(&maze, budget))
}

/// A JavaScript callback that was given as an option.
#[derive(Deserialize)]
#[serde(try_from = "Raw")]
pub struct Listener(Function);

impl Listener {
    /// Calls the callback. An exception is only logged, since it must not unwind through Rust.
    pub fn call(&self, argument: JsValue) {
        if let Err(thrown) = self.0.call1(&JsValue::UNDEFINED, &argument) {
            web_sys::console::error_1(&thrown);
        }
    }
}

impl TryFrom<Raw> for Listener {
    type Error = &'static str;

    fn try_from(Raw(value): Raw) -> Result<Listener, Self::Error> {
        value.dyn_into().map(Listener).or(Err("expected a function"))
    }
}

pub fn run<T>(
    memory: Option<Limit>,
    listener: Option<&Listener>,
    job: impl FnOnce(Budget) -> T,
) -> T {
    // A 32-bit wasm module cannot use much more than 3 GiB, whatever the caller allows.
    let budget = Budget::new(memory.map_or(DEFAULT_MEMORY, |memory| memory.0).min(3 << 30));
    let Some(listener) = listener else { return job(budget) };
    let report = throttled(listener);
    job(budget.with_progress(&|fraction| report(&|| fraction.into())))
}

/// Makes an argument and calls the listener with it, at most ten times a second. If the calls are slow,
/// they are spaced out further, so that they take no more than a fifth of the time.
pub fn throttled(listener: &Listener) -> impl Fn(&dyn Fn() -> JsValue) {
    let clock = Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance = clock.unwrap_throw().unchecked_into();
    let due = Cell::new(clock.now() + MILLISECONDS_PER_REPORT);
    move |argument| {
        let began = clock.now();
        if began >= due.get() {
            listener.call(argument());
            due.set(clock.now() + MILLISECONDS_PER_REPORT.max(4.0 * (clock.now() - began)));
        }
    }
}
