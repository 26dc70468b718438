//! Small objects read and written key by key, which takes far less wasm than deriving each.

use super::boundary::read_whole;
use crate::error::{Error, Result, bad_input};
use crate::formats::check_text_length;
use crate::puzzle::Cell;
use js_sys::{Array, JsString, Object, Reflect};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use wasm_bindgen::prelude::*;

/// The names of an enum's values in JavaScript.
pub type Names<T> = [(&'static str, T)];

/// An object with no unknown keys. A missing object reads as an empty one.
pub struct Record(JsValue);

impl Record {
    pub fn read(what: &str, value: JsValue, keys: &[&str]) -> Result<Record> {
        if value.is_undefined() {
            return Ok(Record(Object::new().into()));
        }
        if !value.is_object() || value.is_array() {
            return Err(expected(what, "an object"));
        }
        let mut given = Object::keys(value.unchecked_ref::<Object>()).into_iter();
        match given.find_map(|key| key.as_string().filter(|key| !keys.contains(&key.as_str()))) {
            Some(key) => {
                Err(bad_input!("{what}: unknown key `{key}`, expected {}", keys.join(", ")))
            }
            None => Ok(Record(value)),
        }
    }

    pub fn get(&self, key: &str) -> Option<JsValue> {
        Reflect::get(&self.0, &key.into()).ok().filter(|value| !value.is_undefined())
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key).map(|value| read_text(key, &value)).transpose()
    }

    pub fn texts(&self, key: &str) -> Result<Option<Vec<String>>> {
        let Some(list) = self.get(key) else { return Ok(None) };
        let list: Array = list.dyn_into().map_err(|_| expected(key, "a list of strings"))?;
        list.iter().map(|item| read_text(key, &item)).collect::<Result<_>>().map(Some)
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        let read = |value: JsValue| value.as_bool().ok_or_else(|| expected(key, "true or false"));
        self.get(key).map(read).transpose()
    }

    pub fn whole(&self, key: &str) -> Result<Option<BigUint>> {
        self.get(key).map(|value| read_whole(key, &value)).transpose()
    }

    /// A whole number, for which any huge value is as good as another.
    pub fn number(&self, key: &str) -> Result<Option<u64>> {
        Ok(self.whole(key)?.map(|number| number.to_u64().unwrap_or(u64::MAX)))
    }

    pub fn choice<T: Copy>(&self, key: &str, names: &Names<T>) -> Result<Option<T>> {
        let Some(given) = self.text(key)? else { return Ok(None) };
        let known = names.iter().find(|(name, _)| *name == given).ok_or_else(|| {
            let names: Vec<_> = names.iter().map(|(name, _)| *name).collect();
            bad_input!("{key}: unknown value `{given}`, expected {}", names.join(", "))
        })?;
        Ok(Some(known.1))
    }
}

pub fn expected(key: &str, what: &str) -> Error {
    bad_input!("{key}: expected {what}")
}

/// Measures a string before copying it in, since the module's memory never shrinks.
pub fn read_text(what: &str, value: &JsValue) -> Result<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| expected(what, "a string"))?;
    check_text_length(text.length() as usize)?;
    Ok(text.into())
}

pub fn read_cell(what: &str, value: JsValue) -> Result<Cell> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|_| expected(what, "[row, column], each 0 or more"))
}

pub fn read_cells(what: &str, value: JsValue) -> Result<Vec<Cell>> {
    let list: Array = value.dyn_into().map_err(|_| expected(what, "a list of cells"))?;
    list.iter().map(|cell| read_cell(what, cell)).collect()
}

pub fn name_of<T: PartialEq>(value: T, names: &Names<T>) -> JsValue {
    names.iter().find(|(_, named)| *named == value).map(|(name, _)| *name).into()
}

/// An object of the entries whose values are defined.
pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries.iter().filter(|(_, value)| !value.is_undefined()) {
        Reflect::set(&object, &(*key).into(), value).expect_throw("an object takes keys");
    }
    object.into()
}

pub fn list(items: impl IntoIterator<Item = impl Into<JsValue>>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}
