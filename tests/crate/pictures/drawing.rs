//! Draws mazes as other programs do. It shares no code with the reader.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use mazeways::random::Random;

/// Rows of walls. For thin walls, the even rows and columns are the lines between the cells.
pub type Plan = Vec<Vec<bool>>;

/// A spanning tree of so many rooms with a few more doors, and a gap on two opposite sides.
pub fn plan(random: &mut Random, [rows, columns]: [usize; 2]) -> Plan {
    let mut plan = vec![vec![true; 2 * columns + 1]; 2 * rows + 1];
    let mut doors = vec![([1_usize, 1], [1_usize, 1])];
    let is_depth_first = random.chance(0.5);
    while !doors.is_empty() {
        let at = if is_depth_first {
            doors.len() - 1 - random.below(doors.len().min(3))
        } else {
            random.below(doors.len())
        };
        let ([y, x], door) = doors.swap_remove(at);
        let is_new = std::mem::replace(&mut plan[y][x], false);
        if is_new || random.chance(0.03) {
            plan[door[0]][door[1]] = false;
        }
        if is_new {
            let rooms = [[y.wrapping_sub(2), x], [y + 2, x], [y, x.wrapping_sub(2)], [y, x + 2]];
            let rooms =
                rooms.into_iter().filter(|room| room[0] < 2 * rows && room[1] < 2 * columns);
            doors.extend(rooms.map(|room| (room, [(room[0] + y) / 2, (room[1] + x) / 2])));
        }
    }
    let is_upright = random.chance(0.5);
    for far in 0..2 {
        match is_upright {
            true => plan[far * 2 * rows][1 + 2 * random.below(columns)] = false,
            false => plan[1 + 2 * random.below(rows)][far * 2 * columns] = false,
        }
    }
    plan
}

#[derive(Clone, Debug)]
pub struct Style {
    /// The widths of a wall and of a passage, in pixels.
    pub wall: f64,
    pub passage: f64,
    /// How much taller the picture is drawn.
    pub stretch: f64,
    pub margin: f64,
    /// The walls, the floor and the margin.
    pub colours: [[u8; 4]; 3],
    pub has_title: bool,
    pub is_smooth: bool,
    pub blur: f32,
    pub jpeg_quality: Option<u8>,
    pub degrees: f64,
}

pub const BLACK: [u8; 4] = [0, 0, 0, 255];
pub const WHITE: [u8; 4] = [255; 4];

impl Style {
    pub fn plain(wall: f64, passage: f64) -> Style {
        let colours = [BLACK, WHITE, WHITE];
        Style {
            wall,
            passage,
            stretch: 1.0,
            margin: 0.0,
            colours,
            has_title: false,
            is_smooth: false,
            blur: 0.0,
            jpeg_quality: None,
            degrees: 0.0,
        }
    }

    pub fn draw(&self, plan: &Plan) -> RgbaImage {
        let period = self.wall + self.passage;
        let length = |slots: usize| (slots / 2) as f64 * period + (slots % 2) as f64 * self.wall;
        let [height, width] = [length(plan.len()), length(plan[0].len())];
        let top = self.margin + if self.has_title { 30.0 } else { 0.0 };
        let slot = |at: f64| 2 * (at / period) as usize + usize::from(at % period >= self.wall);
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        self.paint(
            [(top + height + self.margin) * self.stretch, width + 2.0 * self.margin],
            |[y, x]| {
                let is_letter =
                    (8.0..16.0).contains(&y) && (x * 0.9 + y * 0.4).sin() > 0.3 && x < width * 0.6;
                let [y, x] = [y / self.stretch - top - height / 2.0, x - self.margin - width / 2.0];
                let [y, x] =
                    [y * cosine + x * sine + height / 2.0, x * cosine - y * sine + width / 2.0];
                match (0.0..height).contains(&y) && (0.0..width).contains(&x) {
                    true => usize::from(!plan[slot(y)][slot(x)]),
                    false => {
                        if self.has_title && is_letter {
                            0
                        } else {
                            2
                        }
                    }
                }
            },
        )
    }

    /// `colour_at` gives the index in `colours` of each point.
    pub fn paint(
        &self,
        [height, width]: [f64; 2],
        colour_at: impl Fn([f64; 2]) -> usize,
    ) -> RgbaImage {
        let samples = if self.is_smooth { 3 } else { 1 };
        let mut picture =
            RgbaImage::from_fn(width.round() as u32, height.round() as u32, |x, y| {
                let place = |pixel: u32, sample: u32| {
                    f64::from(pixel) + (f64::from(sample) + 0.5) / f64::from(samples)
                };
                let points = (0..samples * samples)
                    .map(|it| [place(y, it / samples), place(x, it % samples)]);
                let colours = Vec::from_iter(
                    points.map(|point| self.colours[colour_at(point)].map(u32::from)),
                );
                let alpha: u32 = colours.iter().map(|it| it[3]).sum();
                let mean = |channel: usize| {
                    colours.iter().map(|it| it[channel] * it[3]).sum::<u32>() / alpha.max(1)
                };
                Rgba([mean(0), mean(1), mean(2), alpha / (samples * samples)].map(|it| it as u8))
            });
        if self.blur > 0.0 {
            picture = imageops::blur(&picture, self.blur);
        }
        let Some(quality) = self.jpeg_quality else { return picture };
        let mut file = Vec::new();
        let opaque = DynamicImage::from(picture).into_rgb8();
        opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).unwrap();
        image::load_from_memory(&file).unwrap().into_rgba8()
    }
}
