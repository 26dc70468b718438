//! Finds the part of a picture that is not margin.

use super::colour::{Colour, are_alike};
use super::pixels::{Area, Pixels, on_axis};
use std::ops::Range;

impl Pixels<'_> {
    /// The most common colour around the edge of an area.
    pub fn margin_colour(&self, area: &Area) -> Colour {
        let sides = (0..2).flat_map(|axis| {
            let ends = [area[axis].start, area[axis].end - 1];
            area[1 - axis].clone().flat_map(move |along| ends.map(|at| on_axis(axis, at, along)))
        });
        let most = self.histogram(sides).into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        most.expect("an area has pixels").1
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
