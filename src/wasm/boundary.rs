//! Values on their way between JavaScript and Rust.

use crate::Error;
use crate::error::{Result, bad_input};
use crate::puzzle::{Maze, read_strictly};
use js_sys::{BigInt, Reflect};
use num_bigint::BigUint;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let code = match error {
            Error::BadInput(_) => "bad-input",
            Error::TooLarge(_) => "too-large",
        };
        let thrown = js_sys::Error::new(&error.to_string());
        Reflect::set(&thrown, &"code".into(), &code.into()).expect_throw("an error takes keys");
        thrown.into()
    }
}

/// Reads an object, which errors call `what`.
pub fn read<T: DeserializeOwned>(what: &str, value: JsValue) -> Result<T> {
    if !value.is_object() || value.is_array() {
        let advice = if value.is_string() { "; `parse` reads a maze from text" } else { "" };
        return Err(bad_input!("{what}: expected an object{advice}"));
    }
    read_strictly(serde_wasm_bindgen::Deserializer::from(value)).map_err(|(key, cause)| {
        let cause = String::from(js_sys::Error::from(JsValue::from(cause)).message());
        bad_input!("{}{cause}", if key.is_empty() { format!("{what}: ") } else { key })
    })
}

pub fn read_maze(puzzle: JsValue) -> Result<Maze> {
    Maze::new(&read("the puzzle", puzzle)?)
}

/// Reads a bigint, or a number that is exact.
pub fn read_whole(what: &str, value: &JsValue) -> Result<BigUint> {
    let exact = value.is_bigint() || js_sys::Number::is_safe_integer(value);
    let digits = exact.then(|| BigInt::new(value).ok()?.to_string(16).ok()).flatten();
    digits
        .and_then(|digits| BigUint::parse_bytes(String::from(digits).as_bytes(), 16))
        .ok_or_else(|| bad_input!("{what}: expected a bigint or a safe integer, 0 or more"))
}

pub fn write(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect_throw("results are plain data")
}

pub fn write_whole(number: &BigUint) -> BigInt {
    BigInt::new(&format!("{number:#x}").into()).expect_throw("hexadecimal digits make a bigint")
}
