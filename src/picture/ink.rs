//! A picture reduced to *ink*: how close each pixel is to the colour of the walls.
//!
//! A pixel that is no blend of the walls' colour and the floor's is a *mark*, such as a drawn solution
//! or a coloured start. Marks have no ink.

use super::colour::{Colour, are_alike, dot, minus};
use super::pixels::{Area, Pixels};

const FULL: u8 = 254;
const MARK: u8 = 255;
/// Blends this close to either colour count as that colour, which removes noise.
const DEAD_ZONE: f32 = 0.15;

pub struct Ink {
    levels: Vec<u8>,
    /// The height and the width.
    pub size: [usize; 2],
    margin: u8,
    /// Whether the margin cannot be told from the floor.
    pub is_margin_floor: bool,
}

/// Where the ink begins and ends along one axis. Entry `k` is for the boundary between pixels `k - 1`
/// and `k`, summed over the other axis.
pub struct Profile {
    pub rises: Vec<f32>,
    pub falls: Vec<f32>,
}

impl Ink {
    /// The ink of the area `crop`, whose top left corner becomes the origin.
    pub fn new(pixels: &Pixels, crop: &Area, [wall, floor, margin]: [Colour; 3]) -> Ink {
        let line = minus(wall, floor);
        let length = dot(line, line);
        // JPEG keeps hue less sharply than lightness, so colourful walls stray further from the line.
        let grey = (line[0] + line[1] + line[2]) / 3.0;
        let hue = minus(line, [grey, grey, grey, line[3]]);
        let tolerance = (0.08 * length.sqrt() + 0.5 * dot(hue, hue).sqrt()).max(16.0);
        let level = |colour| {
            let offset = minus(colour, floor);
            let share = dot(offset, line) / length;
            let is_off_line = dot(offset, offset) - share * share * length > tolerance * tolerance;
            if is_off_line || share < -0.6 {
                return MARK;
            }
            (((share - DEAD_ZONE) / (1.0 - 2.0 * DEAD_ZONE)).clamp(0.0, 1.0) * f32::from(FULL))
                as u8
        };
        Ink {
            levels: pixels.map(crop, level),
            size: [crop[0].len(), crop[1].len()],
            margin: level(margin),
            is_margin_floor: are_alike(margin, floor),
        }
    }

    /// Whether the margin has the colour of the walls.
    pub fn is_margin_inked(&self) -> bool {
        (FULL / 4 * 3..MARK).contains(&self.margin)
    }

    /// Whether the margin has no ink.
    pub fn is_margin_clear(&self) -> bool {
        self.margin == 0
    }

    /// The ink on a pixel, from 0 to 1.
    #[inline]
    pub fn at(&self, place: [usize; 2]) -> f32 {
        f32::from(self.level(place)) / f32::from(FULL)
    }

    #[inline]
    fn level(&self, [y, x]: [usize; 2]) -> u8 {
        let level = self.levels[y * self.size[1] + x];
        if level == MARK { 0 } else { level }
    }

    #[inline]
    pub fn is_mark(&self, [y, x]: [usize; 2]) -> bool {
        self.levels[y * self.size[1] + x] == MARK
    }

    /// The profile of an area along an axis, including the steps across the area's own edges.
    pub fn profile(&self, area: &Area, axis: usize) -> Profile {
        let mut steps = area.clone();
        steps[axis] = area[axis].start.max(1)..(area[axis].end + 1).min(self.size[axis]);
        let mut sums = vec![[0_u32; 2]; self.size[axis] + 1];
        for y in steps[0].clone() {
            for x in steps[1].clone() {
                let (here, before) = (self.level([y, x]), self.level([y + axis - 1, x - axis]));
                let [rise, fall] = &mut sums[[y, x][axis]];
                *rise += u32::from(here.saturating_sub(before));
                *fall += u32::from(before.saturating_sub(here));
            }
        }
        let part = |kind: usize| sums.iter().map(|it| it[kind] as f32 / f32::from(FULL)).collect();
        Profile { rises: part(0), falls: part(1) }
    }

    /// Whether each pixel is a cell. Then few pixels are blends or marks, and many walls and many passages are
    /// exactly one pixel wide.
    pub fn is_one_pixel_a_cell(&self, [rows, columns]: &Area) -> bool {
        let (mut steps, mut walls, mut passages, mut blends, mut marks) = (0, 0, 0, 0, 0);
        for y in rows.clone() {
            for three in self.levels[y * self.size[1]..][columns.clone()].windows(3) {
                steps += usize::from(three[0] != three[1]);
                blends += usize::from((1..FULL).contains(&three[1]));
                marks += usize::from(three[1] == MARK);
                walls += usize::from(three == [0, FULL, 0]);
                passages += usize::from(three == [FULL, 0, FULL]);
            }
        }
        40 * walls.min(passages) > steps && 10 * blends < steps && 2 * marks < steps
    }
}
