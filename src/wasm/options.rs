//! The options that every long function takes.

use super::boundary::{Raw, read};
use super::numbers::Limit;
use crate::engine::{Budget, DEFAULT_MEMORY};
use crate::error::Result;
use js_sys::{Function, Reflect};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MILLISECONDS_PER_REPORT: f64 = 100.0;

/// Declares options that also have `memory` and `onProgress`. Serde's `flatten` would not do,
/// since it cannot carry a function.
macro_rules! options {
    (pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(Default, serde::Deserialize, tsify::Tsify)]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        pub struct $name {
            $($fields)*
            /// The memory budget in bytes; 1 GiB unless given.
            #[tsify(type = "number")]
            memory: Option<super::numbers::Limit>,
            /// Called about ten times a second during long work, with the share done (0 to 1) if known.
            #[tsify(type = "(share: number | undefined) => void")]
            on_progress: Option<super::options::Listener>,
        }

        impl $name {
            /// Runs `job` within the memory budget, passing its progress on.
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

/// Lets a function be given to an array's `map`, which passes an index where the options go.
pub fn unless_index<T: Tsify>(options: Option<Ts<T>>) -> Option<Ts<T>> {
    options.filter(|options| options.js_value().as_f64().is_none())
}

#[derive(Deserialize)]
#[serde(try_from = "Raw")]
pub struct Listener(Function);

impl Listener {
    /// What it throws is logged, since the work cannot be left half done.
    pub fn tell(&self, news: JsValue) {
        if let Err(thrown) = self.0.call1(&JsValue::UNDEFINED, &news) {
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
    // 32-bit wasm cannot hold more, whatever the caller allows.
    let budget = Budget::new(memory.map_or(DEFAULT_MEMORY, |memory| memory.0).min(3 << 30));
    let Some(listener) = listener else { return job(budget) };
    let clock = Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance = clock.unwrap_throw().unchecked_into();
    let due = Cell::new(clock.now() + MILLISECONDS_PER_REPORT);
    let report = |share: Option<f64>| {
        if clock.now() >= due.get() {
            listener.tell(share.into());
            due.set(clock.now() + MILLISECONDS_PER_REPORT);
        }
    };
    job(budget.with_progress(&report))
}
