//! Percentile bootstrap intervals.

use serde::{Deserialize, Serialize};

pub(crate) const RESAMPLES: usize = 2000;
/// Fixed, so that the same input always gives the same report.
pub(crate) const SEED: u64 = 0x5EED;

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// The 2.5th percentile.
    pub low: f64,
    /// The 97.5th percentile.
    pub high: f64,
}

/// The 95% percentile interval of `statistic` over 2,000 seeded resamples of `items`. Resamples
/// where it is undefined are left out. Fewer than two items give no interval.
///
/// ```
/// let mean = |sample: &[&f64]| Some(sample.iter().copied().sum::<f64>() / sample.len() as f64);
/// let interval = earmark_wer::bootstrap(&[1.0, 2.0, 3.0, 4.0, 5.0], mean).unwrap();
/// assert!(1.0 < interval.low && interval.low < 3.0 && 3.0 < interval.high);
/// ```
pub fn bootstrap<T>(items: &[T], statistic: impl Fn(&[&T]) -> Option<f64>) -> Option<Interval> {
    if items.len() < 2 {
        return None;
    }
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut sample: Vec<&T> = items.iter().collect();
    let resample = |_| {
        sample.fill_with(|| &items[random.u64(..items.len() as u64) as usize]);
        statistic(&sample)
    };
    let mut values: Vec<f64> = (0..RESAMPLES).filter_map(resample).collect();
    values.sort_unstable_by(f64::total_cmp);
    let tail = values.len() / 40;
    Some(Interval { low: *values.get(tail)?, high: values[values.len() - 1 - tail] })
}
