//! Reads an upright rectangular maze from the pixels of a picture. The page and the command line each
//! decode the file, and then call [`read_picture`].
//!
//! 1. `margins` removes the margins, and `colour` finds the main colours.
//! 2. `ink` says how close each pixel is to the colour of the walls.
//! 3. `comb` and `lattice` find the lines between the cells, from where the ink begins and ends.
//! 4. `walls` samples each cell and each side of a cell, and `border` finds the border and its gaps.
//!
//! `candidate` takes these steps for one choice of colours, unless `slant` finds that the picture is of
//! some other kind. `search` keeps the best candidate, and `reading` describes it.

mod border;
mod candidate;
mod colour;
mod comb;
mod ink;
mod lattice;
mod margins;
mod options;
mod pixels;
mod reading;
mod search;
mod slant;
mod walls;

pub use options::{PictureOptions, Shade};
pub use pixels::{Pixels, check_size};
pub use reading::PictureReading;

/// Finds the maze in a picture. The time grows in proportion to the number of pixels.
pub fn read_picture(pixels: &Pixels, options: &PictureOptions) -> crate::Result<PictureReading> {
    let crop = options.area_of(pixels)?;
    Ok(PictureReading::new(&search::search(pixels, &crop, options)?, &crop))
}
