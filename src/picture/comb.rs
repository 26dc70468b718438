//! Finds the even spacing of the walls along one axis.
//!
//! Walls begin at evenly spaced places, so the rises of a [`Profile`] have peaks there, like the teeth
//! of a comb. Its falls make a second comb, one wall's thickness further on. To test a period, each
//! peak is treated as a vector that turns once in every period. The vectors of a true comb all point
//! the same way, and that direction gives the comb's position. This is one term of a Fourier transform.

use super::ink::Profile;
use std::f64::consts::TAU;
use std::ops::Range;

/// The period is searched for among this many peaks, and then refined on more and more of them.
const FIRST_PEAKS: usize = 48;
/// A shorter period cannot be told from the pixels' own.
const LEAST_PERIOD: f64 = 1.9;
/// With fewer rises or falls than this, almost any period fits them.
const ENOUGH_PEAKS: usize = 4;

/// Below this fit, the walls are not evenly spaced.
const LEAST_FIT: f64 = 0.6;
/// The blur that an edge may have, as a standard deviation in pixels.
const BLUR: f64 = 0.7;

/// Evenly spaced bands of ink.
#[derive(Clone, Copy)]
pub struct Comb {
    pub period: f64,
    /// Where one of the bands begins.
    pub start: f64,
    /// The width of a band. It is near 0, or near the period, if walls are whole cells.
    pub width: f64,
    /// How well the peaks agree with the comb, from 0 to 1.
    pub fit: f64,
    /// Whether the period rests on only a few walls.
    pub is_sparse: bool,
}

#[derive(Clone, Copy)]
struct Peak {
    at: f64,
    weight: f64,
    is_rise: bool,
}

impl Comb {
    /// `span` is where the maze lies. The comb's period is close to `wanted`, if that is given. Returns
    /// `None` if the profile has no such comb.
    pub fn new(profile: &Profile, span: &Range<usize>, wanted: Option<f64>) -> Option<Comb> {
        let [rises, falls] = [(&profile.rises, true), (&profile.falls, false)].map(peaks_of);
        let is_sparse = rises.len().min(falls.len()) < ENOUGH_PEAKS;
        let mut peaks = [rises, falls].concat();
        let typical = median(peaks.iter().map(|peak| peak.weight))?;
        // A frame is far heavier than any line of walls, and need not be on the comb.
        peaks.iter_mut().for_each(|peak| peak.weight = (peak.weight / typical).min(1.0));
        peaks.retain(|peak| peak.weight > 0.06);
        if is_sparse {
            // A few walls are taken for whole cells, whose sides are on one comb with the maze's edges.
            peaks.extend([span.start, span.end].map(|at| Peak {
                at: at as f64,
                weight: 1.0,
                is_rise: true,
            }));
            peaks.iter_mut().for_each(|peak| peak.is_rise = true);
        }
        peaks.sort_by(|a, b| a.at.total_cmp(&b.at));
        let frequency =
            refined(&peaks, wanted.map(f64::recip).or_else(|| rough_frequency(&peaks, is_sparse))?);
        let [rise, fall] = sums(&peaks, frequency).map(|[x, y]| y.atan2(x) / TAU / frequency);
        let period = 1.0 / frequency;
        let width = if is_sparse { 0.0 } else { (fall - rise).rem_euclid(period) };
        let comb = Comb { period, start: rise, width, fit: fit(&peaks, frequency), is_sparse };
        (comb.fit >= LEAST_FIT && is_sharp(profile, period)).then_some(comb)
    }
}

/// The local maxima of a list. Each has the weight of its whole hill, and lies at the centre of its top half.
fn peaks_of((heights, is_rise): (&Vec<f32>, bool)) -> Vec<Peak> {
    let (mut peaks, mut start) = (Vec::new(), 0);
    let (mut top, mut low) = (0.0_f32, 0.0_f32);
    for (at, &height) in heights.iter().chain(&[0.0]).enumerate() {
        // A hill ends where the ground has fallen to half its height, and stops falling.
        if top > 0.0 && low <= top / 2.0 && height >= low || at == heights.len() && top > 0.0 {
            let hill = (start..at).map(|it| (it as f64, f64::from(heights[it])));
            let upper =
                hill.clone().map(|(it, height)| (it, (height - f64::from(top) / 3.0).max(0.0)));
            let centre = upper.clone().map(|it| it.0 * it.1).sum::<f64>()
                / upper.map(|it| it.1).sum::<f64>();
            peaks.push(Peak { at: centre, weight: hill.map(|it| it.1).sum(), is_rise });
            (start, top) = (at, 0.0);
        }
        (top, low) = (top.max(height), height);
    }
    let heaviest = peaks.iter().map(|peak| peak.weight).fold(0.0, f64::max);
    peaks.retain(|peak| peak.weight > 0.03 * heaviest);
    peaks
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// The sum of the rises' vectors, and that of the falls'.
fn sums(peaks: &[Peak], frequency: f64) -> [[f64; 2]; 2] {
    let mut sums = [[0.0; 2]; 2];
    for peak in peaks {
        let (sine, cosine) = (TAU * frequency * peak.at).sin_cos();
        let [x, y] = &mut sums[usize::from(!peak.is_rise)];
        (*x, *y) = (*x + peak.weight * cosine, *y + peak.weight * sine);
    }
    sums
}

fn fit(peaks: &[Peak], frequency: f64) -> f64 {
    let lengths = sums(peaks, frequency).map(|[x, y]| x.hypot(y));
    (lengths[0] + lengths[1]) / peaks.iter().map(|peak| peak.weight).sum::<f64>()
}

/// Whether most of the profile is on the comb. Slanted lines can make small, even peaks on a high base.
fn is_sharp(profile: &Profile, period: f64) -> bool {
    let points = [(&profile.rises, true), (&profile.falls, false)].into_iter().flat_map(
        |(heights, is_rise)| {
            (0..).zip(heights).map(move |(at, &it)| Peak {
                at: f64::from(at),
                weight: it.into(),
                is_rise,
            })
        },
    );
    let kept_by_blur = (-(TAU * BLUR / period).powi(2) / 2.0).exp();
    fit(&Vec::from_iter(points), 1.0 / period) >= 0.55 * kept_by_blur
}

/// So many peaks from the middle of the list, and the distance from the first of them to the last.
fn middle(peaks: &[Peak], count: usize) -> (&[Peak], f64) {
    let some = &peaks[peaks.len().saturating_sub(count) / 2..][..count.min(peaks.len())];
    (some, (some[some.len() - 1].at - some[0].at).max(1.0))
}

fn rough_frequency(peaks: &[Peak], is_sparse: bool) -> Option<f64> {
    let (some, span) = middle(peaks, FIRST_PEAKS);
    let most_turns = (span / LEAST_PERIOD).min(4.0 * some.len() as f64 + 24.0);
    let frequencies = (12..=(16.0 * most_turns) as u32).map(|step| f64::from(step) / 16.0 / span);
    let fits = Vec::from_iter(frequencies.map(|it| (it, fit(some, it))));
    // Every multiple of the right frequency fits too, so take the lowest that fits nearly best.
    let mut tops =
        fits.windows(3).filter(|it| it[0].1 <= it[1].1 && it[1].1 >= it[2].1).map(|it| it[1]);
    let best = tops.clone().map(|it| it.1).reduce(f64::max)?;
    // A few peaks often fit a wrong one fairly well.
    tops.find(|it| it.1 >= best * if is_sparse { 0.96 } else { 0.88 }).map(|it| it.0)
}

fn refined(peaks: &[Peak], mut frequency: f64) -> f64 {
    let mut count = FIRST_PEAKS / 2;
    while count < peaks.len().max(FIRST_PEAKS) {
        count *= 2;
        let (some, span) = middle(peaks, count);
        let near = (-16..=16).map(|step| frequency + f64::from(step) / 64.0 / span);
        let fits = near.map(|it| (it, fit(some, it)));
        frequency = fits.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(frequency, |it| it.0);
    }
    frequency
}
