//! Converts between `BigUint` and JavaScript's bigint, since serde has no type for big integers.
//!
//! The module is also a serde adapter for a `BigUint`, or for any `Option` or `Vec` of them:
//!
//! ```text
//! #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
//! count: BigUint,
//! ```

use super::boundary::Raw;
use js_sys::{BigInt, Number};
use num_bigint::BigUint;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::prelude::*;

pub fn to_bigint(number: &BigUint) -> BigInt {
    BigInt::new(&format!("{number:#x}").into()).expect_throw("hexadecimal digits make a bigint")
}

/// A `BigUint` that serde writes as a bigint, and reads from a bigint or from a safe integer.
#[derive(Clone, Deserialize)]
#[serde(try_from = "Raw")]
pub struct JsBigUint(pub BigUint);

impl Serialize for JsBigUint {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Raw(to_bigint(&self.0).into()).serialize(out)
    }
}

impl TryFrom<Raw> for JsBigUint {
    type Error = &'static str;

    fn try_from(Raw(value): Raw) -> Result<JsBigUint, Self::Error> {
        let exact = value.is_bigint() || Number::is_safe_integer(&value);
        let digits = exact.then(|| BigInt::new(&value).ok()?.to_string(16).ok()).flatten();
        digits
            .and_then(|digits| BigUint::parse_bytes(String::from(digits).as_bytes(), 16))
            .map(JsBigUint)
            .ok_or("expected a bigint or a safe integer, 0 or more")
    }
}

pub fn serialize<T: BigIntegers, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
    value.to_js().serialize(out)
}

pub fn deserialize<'de, T: BigIntegers, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
    T::Js::deserialize(source).map(T::from_js)
}

/// A type that the adapter accepts. `Js` is that type with `JsBigUint` in place of `BigUint`.
pub trait BigIntegers {
    type Js: Serialize + DeserializeOwned;
    fn to_js(&self) -> Self::Js;
    fn from_js(js: Self::Js) -> Self;
}

impl BigIntegers for BigUint {
    type Js = JsBigUint;
    fn to_js(&self) -> JsBigUint {
        JsBigUint(self.clone())
    }
    fn from_js(js: JsBigUint) -> Self {
        js.0
    }
}

impl<T: BigIntegers> BigIntegers for Option<T> {
    type Js = Option<T::Js>;
    fn to_js(&self) -> Self::Js {
        self.as_ref().map(T::to_js)
    }
    fn from_js(js: Self::Js) -> Self {
        js.map(T::from_js)
    }
}

impl<T: BigIntegers> BigIntegers for Vec<T> {
    type Js = Vec<T::Js>;
    fn to_js(&self) -> Self::Js {
        self.iter().map(T::to_js).collect()
    }
    fn from_js(js: Self::Js) -> Self {
        js.into_iter().map(T::from_js).collect()
    }
}
