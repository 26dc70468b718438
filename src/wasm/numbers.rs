//! Reads numbers: those that are typed into the page, and the limits that options set.

use super::bigint::{JsBigUint, to_bigint};
use super::boundary::{Raw, message, read_text};
use crate::error::Result;
use crate::number;
use js_sys::{BigInt, JsString};
use num_traits::{Signed, ToPrimitive};
use serde::{Deserialize, Deserializer, de};
use wasm_bindgen::prelude::*;

/// Reads a whole number as a person types it.
#[wasm_bindgen(js_name = __readInteger)]
pub fn read_integer(text: JsString) -> Result<BigInt> {
    let integer: num_bigint::BigInt = number::read_integer(&read_text("the number", text)?)?;
    let size = to_bigint(integer.magnitude());
    Ok(if integer.is_negative() { -size } else { size })
}

/// Reads a number that may have decimals, as a person types it.
#[wasm_bindgen(js_name = __readDecimal)]
pub fn read_decimal(text: JsString) -> Result<f64> {
    number::read_decimal(&read_text("the number", text)?)
}

/// A whole number in an option: most often an upper limit, but also an index or a seed. `Infinity`,
/// and any number that is too large for 64 bits, is read as `u64::MAX`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Raw")]
pub struct Limit(pub u64);

impl TryFrom<Raw> for Limit {
    type Error = &'static str;

    fn try_from(value: Raw) -> Result<Limit, Self::Error> {
        if value.0 == f64::INFINITY {
            return Ok(Limit(u64::MAX));
        }
        Ok(Limit(JsBigUint::try_from(value)?.0.to_u64().unwrap_or(u64::MAX)))
    }
}

/// A serde adapter for a board's size, given as `[rows, columns]` or as the side of a square.
pub fn size_or_side<'de, D: Deserializer<'de>>(source: D) -> Result<(u32, u32), D::Error> {
    let Raw(size) = Raw::deserialize(source)?;
    let size = match size.as_f64() {
        Some(_) => serde_wasm_bindgen::from_value(size).map(|side| (side, side)),
        None => serde_wasm_bindgen::from_value(size),
    };
    size.map_err(|cause| de::Error::custom(message(cause)))
}
