//! Measures the directions of a picture's lines, to say why it is not an upright rectangular maze.

use super::ink::Ink;
use super::pixels::{Area, samples};

/// A maze that is turned by less than this many degrees is called upright.
const LEAST_TILT: f32 = 1.0;

/// What is wrong with the directions of the ink's edges, if they are not nearly all level or upright.
///
/// Each edge gives a unit vector at its own angle. Multiplying the angles by 4 makes the vectors of a
/// square pattern agree, and multiplying them by 6 those of a hexagonal or triangular one.
pub fn slant(ink: &Ink, area: &Area) -> Option<String> {
    let (mut sums, mut total) = ([[0.0_f32; 2]; 2], 0.0);
    let inner = area.clone().map(|it| it.start + 2..it.end.saturating_sub(2));
    for [down, right] in samples(&inner).map(|place| gradient(ink, place)) {
        let weight = down * down + right * right;
        for (sum, folds) in sums.iter_mut().zip([4.0, 6.0]).filter(|_| weight > 0.0) {
            let (sine, cosine) = (folds * down.atan2(right)).sin_cos();
            *sum = [sum[0] + weight * cosine, sum[1] + weight * sine];
        }
        total += weight;
    }
    let [square, hexagonal] = sums.map(|[x, y]| x.hypot(y) / total);
    let tilt = sums[0][1].atan2(sums[0][0]).to_degrees().abs() / 4.0;
    if hexagonal > square.max(0.2) {
        Some("its walls run in three directions, as in a hexagonal or triangular maze".into())
    } else if square < 0.3 {
        Some(
            "its lines are curved or run in many directions, as in a round maze or a photograph"
                .into(),
        )
    } else {
        (square >= 0.5 && tilt >= LEAST_TILT)
            .then(|| format!("it is skewed by about {tilt:.0}°, as a photograph often is"))
    }
}

/// The Sobel operator on 5 x 5 pixels, which is wide enough to smooth the steps of a slanted line.
fn gradient(ink: &Ink, [y, x]: [usize; 2]) -> [f32; 2] {
    const SMOOTH: [f32; 5] = [1.0, 4.0, 6.0, 4.0, 1.0];
    const SLOPE: [f32; 5] = [-1.0, -2.0, 0.0, 2.0, 1.0];
    let mut sum = [0.0; 2];
    for (row, column) in (0..25).map(|it| (it / 5, it % 5)) {
        let level = ink.at([y + row - 2, x + column - 2]);
        sum = [
            sum[0] + level * SLOPE[row] * SMOOTH[column],
            sum[1] + level * SMOOTH[row] * SLOPE[column],
        ];
    }
    sum
}
