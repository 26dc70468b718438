//! What a person can say about a picture, in place of what would be found or guessed.

use super::pixels::{Area, Pixels};
use crate::error::{Result, bad_input};
use crate::puzzle::Board;
use serde::{Deserialize, Serialize};

/// Which of a picture's two colours is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PictureOptions {
    /// The part of the picture to read, in pixels: its left, top, right and bottom edges.
    pub crop: Option<(u32, u32, u32, u32)>,
    /// The maze's numbers of rows and columns.
    pub cells: Option<(u32, u32)>,
    /// Whether the walls are darker or lighter than the floor.
    pub wall_colour: Option<Shade>,
}

impl PictureOptions {
    /// Checks the options against the picture, and returns the part of it to read.
    pub(super) fn area_of(&self, pixels: &Pixels) -> Result<Area> {
        let [height, width] = pixels.size.map(|it| it as u32);
        let (left, top, right, bottom) = self.crop.unwrap_or((0, 0, width, height));
        if left >= right || top >= bottom || right > width || bottom > height {
            return Err(bad_input!(
                "crop: expected the left, top, right and bottom of a part of the {width} x {height} pixels"
            ));
        }
        if let Some((rows, columns)) = self.cells {
            Board::check_storable(rows.into(), columns.into())?;
            if !(1..=bottom - top).contains(&rows) || !(1..=right - left).contains(&columns) {
                let (height, width) = (bottom - top, right - left);
                return Err(bad_input!(
                    "this picture has room for 1 to {height} rows and 1 to {width} columns"
                ));
            }
        }
        Ok([top as usize..bottom as usize, left as usize..right as usize])
    }
}
