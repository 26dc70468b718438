//! Colours, and how the main ones of a picture are chosen.

/// Colours that are closer than this differ only by noise.
const NOISE: f32 = 24.0;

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

/// How far the colour is from grey, from 0 to 1.
pub fn vividness([red, green, blue, _]: Colour) -> f32 {
    (red.max(green).max(blue) - red.min(green).min(blue)) / 255.0
}

pub fn colour_of([red, green, blue, alpha]: [u8; 4]) -> Colour {
    [red, green, blue, 255].map(|it| f32::from(it) * f32::from(alpha) / 255.0)
}

/// The three that stand out most among these groups of pixels, or fewer if there are fewer. The first is the
/// most common, and each of the others is both common and far from any blend of those before it.
pub fn main_colours(common: &[(f32, Colour)]) -> Vec<Colour> {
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
