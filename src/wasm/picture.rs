//! Reading a maze from a picture, for JavaScript.

use super::boundary::{read_value, write};
use super::options::read_options;
use crate::error::{Result, bad_input};
use crate::picture::{self, PictureOptions, PictureReading, Pixels};
use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Finds the maze in a decoded picture, such as a canvas's `ImageData`. Its `data` has four bytes for each
/// pixel: red, green, blue and alpha.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(
    #[wasm_bindgen(
        unchecked_param_type = "{ width: number, height: number, data: Uint8ClampedArray | Uint8Array }"
    )]
    picture: JsValue,
    options: Option<Ts<PictureOptions>>,
) -> Result<Ts<PictureReading>> {
    let field = |name: &str| Reflect::get(&picture, &name.into()).unwrap_or_default();
    let data = field("data");
    if !ArrayBuffer::is_view(&data) {
        return Err(bad_input!("the picture: expected `width`, `height`, and its bytes as `data`"));
    }
    let (width, height) =
        (read_value("width", field("width"))?, read_value("height", field("height"))?);
    picture::check_size(width, height)?;
    let rgba = Uint8Array::new(&data).to_vec();
    Ok(write(&picture::read_picture(&Pixels::new(width, height, &rgba)?, &read_options(options)?)?))
}

/// Throws if a picture has too many pixels. The page asks this before it decodes one.
#[wasm_bindgen(js_name = __checkPictureSize)]
pub fn check_picture_size(width: u32, height: u32) -> Result<()> {
    picture::check_size(width, height)
}
