//! Tries the ways in which a picture may hold a maze, and keeps the most plausible.
//!
//! Three things cannot be seen directly: how many margins and frames lie around the maze, which two
//! colours are its walls and its floor, and which of those is which. Each choice is read in full and
//! given a score, beginning with the usual choices.

use super::candidate::Candidate;
use super::colour::{Colour, lightness, main_colours, vividness};
use super::ink::Ink;
use super::options::{PictureOptions, Shade};
use super::pixels::{Area, Pixels, samples};
use crate::error::{Result, bad_input};

/// A picture may have a margin, a frame and another margin.
const MOST_MARGINS: usize = 3;
/// A maze with a border and this score is not searched for a smaller maze inside it.
const PLAUSIBLE: f32 = 0.75;
/// No other margins or colours are tried after a score this high.
const CONVINCING: f32 = 1.15;
/// Light walls are not tried if dark walls score this high.
const CERTAIN: f32 = 1.38;
/// Scores that differ by less than this are about equal.
const CLOSE: f32 = 0.08;

pub fn search(pixels: &Pixels, crop: &Area, options: &PictureOptions) -> Result<Candidate> {
    let (mut best, mut first_failure, mut outer) = (None::<Candidate>, None, crop.clone());
    for depth in 0..MOST_MARGINS {
        let Some(area) = pixels.content(&outer).filter(|it| depth == 0 || *it != outer) else {
            break;
        };
        let (margin, colours) =
            (pixels.margin_colour(&outer), main_colours(&pixels.histogram(samples(&area))));
        let in_crop =
            [0, 1].map(|it| area[it].start - crop[it].start..area[it].end - crop[it].start);
        for (choice, pair) in [[0, 1], [0, 2], [1, 2]].into_iter().enumerate() {
            let [Some(&a), Some(&b)] = pair.map(|it| colours.get(it)) else { continue };
            let read = |[wall, floor]: [Colour; 2], shade| {
                Candidate::new(
                    &Ink::new(pixels, crop, [wall, floor, margin]),
                    &in_crop,
                    shade,
                    options,
                )
            };
            match either_way([a, b], options.wall_colour, read) {
                Ok(mut found) => {
                    // A vivid colour is more often a drawn solution than a wall or the floor.
                    found.score -=
                        0.2 * (vividness(a) + vividness(b)) + 0.05 * (choice + depth) as f32;
                    if found.score >= CONVINCING {
                        return Ok(found);
                    }
                    best = best.filter(|it| it.score >= found.score).or(Some(found));
                }
                Err(failure) => first_failure = first_failure.or(Some(failure)),
            }
        }
        // A plausible border is kept, even if it could also be a frame around a smaller maze.
        if best.as_ref().is_some_and(|it| it.score >= PLAUSIBLE && it.walls.is_enclosed()) {
            break;
        }
        outer = area;
    }
    best.ok_or_else(|| {
        first_failure.unwrap_or(bad_input!("no maze was found: the picture is blank"))
    })
}

/// The better of the two readings in which one of these colours is the walls and the other the floor.
fn either_way(
    [a, b]: [Colour; 2],
    stated: Option<Shade>,
    read: impl Fn([Colour; 2], Shade) -> Result<Candidate>,
) -> Result<Candidate> {
    let [dark, light] = if lightness(a) < lightness(b) { [a, b] } else { [b, a] };
    let read =
        |shade| read(if shade == Shade::Dark { [dark, light] } else { [light, dark] }, shade);
    let first = read(stated.unwrap_or(Shade::Dark));
    if stated.is_some() || first.as_ref().is_ok_and(|it| it.score >= CERTAIN) {
        return first;
    }
    match (first, read(Shade::Light)) {
        (Ok(dark), Ok(light)) => {
            let is_reversible = (dark.score - light.score).abs() < CLOSE;
            Ok(Candidate { is_reversible, ..if light.score > dark.score { light } else { dark } })
        }
        (dark, light) => dark.or_else(|failure| light.or(Err(failure))),
    }
}
