//! A serde adapter between `BigUint` and JavaScript's bigint, since serde has no big integers.
//!
//! It fits a `BigUint`, and an `Option` or a `Vec` of them:
//!
//! ```text
//! #[cfg_attr(feature = "wasm", serde(with = "crate::wasm::bigint"), tsify(type = "bigint"))]
//! count: BigUint,
//! ```

use super::numbers::Whole;
use num_bigint::BigUint;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<T: BigIntegers, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
    value.to_js().serialize(out)
}

pub fn deserialize<'de, T: BigIntegers, D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
    T::Js::deserialize(source).map(T::from_js)
}

/// A type that the adapter fits. `Js` is the same type with a bigint in place of each `BigUint`.
pub trait BigIntegers {
    type Js: Serialize + DeserializeOwned;
    fn to_js(&self) -> Self::Js;
    fn from_js(js: Self::Js) -> Self;
}

impl BigIntegers for BigUint {
    type Js = Whole;
    fn to_js(&self) -> Whole {
        Whole(self.clone())
    }
    fn from_js(js: Whole) -> Self {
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
