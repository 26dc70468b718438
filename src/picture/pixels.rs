//! The pixels of a decoded picture, and ways to go over a part of it.

use super::colour::{Colour, colour_of};
use crate::error::{Result, bad_input, too_large};
use std::ops::Range;

/// Enough for a screenshot or a phone's photograph. Decoded, it takes 64 MB.
pub const MAX_PIXELS: u64 = 16_000_000;
/// An area's colours and directions are judged from no more than this many of its pixels.
const SAMPLES: usize = 200_000;

/// A rectangle of pixels: its rows, and then its columns. Throughout this module, axis 0 runs down
/// and axis 1 runs right.
pub type Area = [Range<usize>; 2];

/// The position that is `at` on this axis, and `along` on the other.
pub fn on_axis<T>(axis: usize, at: T, along: T) -> [T; 2] {
    if axis == 0 { [at, along] } else { [along, at] }
}

/// Pixels from all over an area. The golden ratio spreads them without falling into step with the maze.
pub fn samples([rows, columns]: &Area) -> impl Iterator<Item = [usize; 2]> {
    let pixels = rows.len() * columns.len();
    let count = SAMPLES.min(pixels);
    (0..count).map(move |sample| {
        let jitter = (sample as f64 * 0.618_033_988_75).fract();
        let at = ((sample as f64 + jitter) * pixels as f64 / count as f64) as usize;
        [rows.start + at / columns.len(), columns.start + at % columns.len()]
    })
}

/// Refuses a picture that has too many pixels. Callers check this before they decode one.
pub fn check_size(width: u32, height: u32) -> Result<()> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(too_large!(
            "a picture of {width} x {height} pixels is over the limit of {MAX_PIXELS} pixels; \
             crop it or scale it down first"
        ));
    }
    Ok(())
}

/// A decoded picture.
pub struct Pixels<'a> {
    rgba: &'a [[u8; 4]],
    /// The height and the width.
    pub size: [usize; 2],
}

impl<'a> Pixels<'a> {
    /// `rgba` has four bytes for each pixel, row by row.
    pub fn new(width: u32, height: u32, rgba: &'a [u8]) -> Result<Self> {
        check_size(width, height)?;
        let size = [height as usize, width as usize];
        let (found, wanted) = (rgba.len(), 4 * size[0] * size[1]);
        if wanted == 0 {
            return Err(bad_input!("the picture has no pixels"));
        } else if found != wanted {
            return Err(bad_input!("{width} x {height} pixels take {wanted} bytes, not {found}"));
        }
        Ok(Pixels { rgba: rgba.as_chunks().0, size })
    }

    #[inline]
    fn bytes(&self, [y, x]: [usize; 2]) -> [u8; 4] {
        self.rgba[y * self.size[1] + x]
    }

    /// Applies `judge` to the colour of each pixel of an area, row by row. Neighbours are often
    /// equal, so it is called only where the colour changes.
    pub fn map<T: Copy>(&self, [rows, columns]: &Area, judge: impl Fn(Colour) -> T) -> Vec<T> {
        let mut results = Vec::with_capacity(rows.len() * columns.len());
        let mut last = ([0; 4], judge([0.0; 4]));
        for y in rows.clone() {
            results.extend(self.rgba[y * self.size[1]..][columns.clone()].iter().map(|&bytes| {
                if bytes != last.0 {
                    last = (bytes, judge(colour_of(bytes)));
                }
                last.1
            }));
        }
        results
    }

    /// Groups these pixels by similar colour, and gives the size and mean colour of each group.
    pub fn histogram(&self, places: impl Iterator<Item = [usize; 2]>) -> Vec<(f32, Colour)> {
        let mut groups = vec![(0_u32, [0_u32; 4]); 1 << 16];
        for colour in places.map(|place| colour_of(self.bytes(place)).map(|it| it.round() as u32)) {
            let group = colour.iter().fold(0, |group, &it| group << 4 | it as usize >> 4);
            let (count, sum) = &mut groups[group];
            *count += 1;
            sum.iter_mut().zip(colour).for_each(|(sum, it)| *sum += it);
        }
        groups.retain(|&(count, _)| count > 0);
        let mean =
            |(count, sum): (u32, [u32; 4])| (count as f32, sum.map(|it| it as f32 / count as f32));
        groups.into_iter().map(mean).collect()
    }
}
