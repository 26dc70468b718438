//! The options that the JavaScript functions take.

use super::record::Record;
use crate::engine::{Budget, DEFAULT_MEMORY};
use crate::error::{Result, bad_input};
use js_sys::{Function, Reflect};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Options {
    /** The memory budget in bytes; 1 GiB unless given. */
    memory?: number;
    /** Called about ten times a second during long work, with the share done (0 to 1) if known. */
    onProgress?: (share: number | undefined) => void;
}
export interface CountOptions extends Options {
    /** Count modulo this number. */
    mod?: bigint | number;
}
export interface EnumerateOptions extends Options {
    /** The rank of the first path, counted from 0. */
    from?: bigint | number;
    /** The most paths to give; all that fit in the memory budget unless given. */
    limit?: number;
}
export interface SampleOptions extends Options {
    /** The same seed gives the same paths; a new one each time unless given. */
    seed?: bigint | number;
    /** How many paths to draw; 1 unless given. */
    limit?: number;
}
export interface EstimateOptions extends Options {
    /** The same seed gives the same estimate; a new one each time unless given. */
    seed?: bigint | number;
    /** How many random trials to make; about a second's worth unless given. */
    walks?: number;
}
"#;

const MILLISECONDS_PER_REPORT: f64 = 100.0;

pub struct Options(pub Record);

impl Options {
    /// Reads options that may have these keys besides `memory` and `onProgress`.
    pub fn read(options: Option<js_sys::Object>, keys: &[&str]) -> Result<Options> {
        let keys = [keys, &["memory", "onProgress"]].concat();
        Record::read("the options", options.into(), &keys).map(Options)
    }

    pub fn whole(&self, key: &str) -> Result<Option<BigUint>> {
        self.0.whole(key)
    }

    pub fn seed(&self) -> Result<u64> {
        match self.whole("seed")? {
            Some(seed) => seed.to_u64().ok_or_else(|| bad_input!("seed: expected less than 2^64")),
            None => Ok(js_sys::Math::random().to_bits()),
        }
    }

    /// A limit, for which any huge value is as good as another.
    pub fn limit(&self, key: &str) -> Result<Option<u64>> {
        match self.0.get(key) {
            Some(value) if value == f64::INFINITY => Ok(Some(u64::MAX)),
            _ => self.0.number(key),
        }
    }

    /// Runs `job` within the memory budget, passing its progress on.
    pub fn run<T>(&self, job: impl FnOnce(Budget) -> Result<T>) -> Result<T> {
        // 32-bit wasm cannot hold more, whatever the caller allows.
        let memory = self.limit("memory")?.unwrap_or(DEFAULT_MEMORY).min(3 << 30);
        let Some(listener) = self.0.get("onProgress") else {
            return job(Budget::new(memory));
        };
        let listener: &Function =
            listener.dyn_ref().ok_or_else(|| bad_input!("onProgress: expected a function"))?;
        let clock = Reflect::get(&js_sys::global(), &"performance".into());
        let clock: web_sys::Performance = clock.unwrap_throw().unchecked_into();
        let due = Cell::new(clock.now() + MILLISECONDS_PER_REPORT);
        let report = |share: Option<f64>| {
            if clock.now() >= due.get() {
                if let Err(thrown) = listener.call1(&JsValue::UNDEFINED, &share.into()) {
                    web_sys::console::error_1(&thrown);
                }
                due.set(clock.now() + MILLISECONDS_PER_REPORT);
            }
        };
        job(Budget::new(memory).with_progress(&report))
    }
}
