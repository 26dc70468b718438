//! The pixels of a picture, their colours, and the part of the picture that is not margin.

use crate::error::{Result, bad_input, too_large};
use std::ops::Range;

/// Safari on a phone refuses a canvas that is not much larger than this.
pub const MAX_PIXELS: u64 = 16_000_000;
/// An area's colours and directions are judged from no more than this many of its pixels.
const SAMPLES: usize = 200_000;
/// Colours that are closer than this differ only by noise.
const NOISE: f32 = 24.0;

/// A rectangle of pixels: its rows, and then its columns. Throughout this module, axis 0 runs down
/// and axis 1 runs right.
pub type Area = [Range<usize>; 2];

/// Red, green, blue and alpha, from 0 to 255. The first three are multiplied by alpha, so that
/// transparency is one more colour, and a blend of two colours lies on the line between them.
pub type Colour = [f32; 4];

pub fn minus(a: Colour, b: Colour) -> Colour {
    std::array::from_fn(|channel| a[channel] - b[channel])
}

pub fn dot(a: Colour, b: Colour) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

fn squared_distance(a: Colour, b: Colour) -> f32 {
    dot(minus(a, b), minus(a, b))
}

fn nearest_blend(a: Colour, b: Colour, to: Colour) -> Colour {
    let share = (dot(minus(to, a), minus(b, a)) / squared_distance(a, b)).clamp(0.0, 1.0);
    std::array::from_fn(|channel| a[channel] + share * (b[channel] - a[channel]))
}

/// Whether two colours differ only by noise.
pub fn are_alike(a: Colour, b: Colour) -> bool {
    squared_distance(a, b) <= NOISE * NOISE
}

/// How light the colour looks on a grey page.
pub fn lightness([red, green, blue, alpha]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue + (255.0 - alpha) / 2.0
}

/// The position that is `at` on this axis, and `along` on the other.
pub fn on_axis<T>(axis: usize, at: T, along: T) -> [T; 2] {
    if axis == 0 { [at, along] } else { [along, at] }
}

/// How far the colour is from grey, from 0 to 1.
pub fn vividness([red, green, blue, _]: Colour) -> f32 {
    (red.max(green).max(blue) - red.min(green).min(blue)) / 255.0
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

    /// The three colours that stand out most in an area, or fewer if it has fewer. The first is the
    /// most common, and each of the others is both common and far from any blend of those before it.
    pub fn main_colours(&self, area: &Area) -> Vec<Colour> {
        let common = self.histogram(samples(area));
        let mut chosen = Vec::new();
        for _ in 0..3 {
            let weight = |&(count, colour): &(f32, Colour)| {
                let distance = match chosen[..] {
                    [] => return count,
                    [first] => squared_distance(first, colour),
                    [first, second, ..] => {
                        squared_distance(nearest_blend(first, second, colour), colour)
                    }
                };
                count * (distance - NOISE * NOISE).max(0.0)
            };
            let best = common.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)));
            let best = best.filter(|it| weight(it) > 0.0).map(|it| it.1);
            chosen.extend(best);
        }
        chosen
    }

    /// The most common colour around the edge of an area.
    pub fn margin_colour(&self, area: &Area) -> Colour {
        let sides = (0..2).flat_map(|axis| {
            let ends = [area[axis].start, area[axis].end - 1];
            area[1 - axis].clone().flat_map(move |along| ends.map(|at| on_axis(axis, at, along)))
        });
        let most = self.histogram(sides).into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        most.expect("an area has pixels").1
    }

    /// Groups these pixels by similar colour, and gives the size and mean colour of each group.
    fn histogram(&self, places: impl Iterator<Item = [usize; 2]>) -> Vec<(f32, Colour)> {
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

    /// The area without its margins, and without any title or other small thing that stands apart in
    /// them. Returns `None` if it has only one colour.
    pub fn content(&self, area: &Area) -> Option<Area> {
        let margin = self.margin_colour(area);
        let differs = self.map(area, |colour| !are_alike(colour, margin));
        let (mut inner, width) = (area.clone().map(|it| 0..it.len()), area[1].len());
        // Something beside the maze can join it to a title above, so the rows are cut twice.
        for axis in [0, 1, 0] {
            let mut lines = vec![Line::default(); area[axis].len()];
            for y in inner[0].clone() {
                for x in inner[1].clone() {
                    lines[[y, x][axis]].add(differs[y * width + x]);
                }
            }
            inner[axis] = main_bands(&lines)?;
        }
        Some([0, 1].map(|it| area[it].start + inner[it].start..area[it].start + inner[it].end))
    }
}

fn colour_of([red, green, blue, alpha]: [u8; 4]) -> Colour {
    [red, green, blue, 255].map(|it| f32::from(it) * f32::from(alpha) / 255.0)
}

/// The content in one row or column of pixels.
#[derive(Clone, Copy, Default)]
struct Line {
    content: u32,
    run: u32,
    longest_run: u32,
}

impl Line {
    fn add(&mut self, is_content: bool) {
        self.content += u32::from(is_content);
        self.run = if is_content { self.run + 1 } else { 0 };
        self.longest_run = self.longest_run.max(self.run);
    }
}

/// Splits the lines into bands at the empty ones, and returns the range that spans the main bands. Those
/// have much content, or else a long straight stroke such as a border.
fn main_bands(lines: &[Line]) -> Option<Range<usize>> {
    let (mut spans, mut start) = (Vec::<Range<usize>>::new(), 0);
    for length in lines.split(|line| line.content == 0).map(<[Line]>::len) {
        match spans.last_mut() {
            // A grid line may have the margin's colour.
            Some(last) if 8 * (start - last.end) <= last.len().min(length) => {
                last.end = start + length
            }
            _ => spans.extend((length > 0).then_some(start..start + length)),
        }
        start += length + 1;
    }
    let mut bands = Vec::from_iter(spans.into_iter().map(|span| {
        let band = lines[span.clone()].iter();
        (
            span,
            band.clone().map(|line| line.content).sum::<u32>(),
            band.fold(0, |most, line| line.longest_run.max(most)),
        )
    }));
    let (fullest, longest) =
        (bands.iter().map(|it| it.1).max()?, bands.iter().map(|it| it.2).max()?);
    bands.retain(|&(_, content, stroke)| 4 * content > fullest || 5 * stroke > 4 * longest);
    // An arrow or a badge may stick out of the maze.
    let most = lines.iter().map(|line| line.content).max()?;
    let mut full =
        (bands.first()?.0.start..bands.last()?.0.end).filter(|&at| 30 * lines[at].content > most);
    let first = full.next()?;
    Some(first..full.next_back().unwrap_or(first) + 1)
}
