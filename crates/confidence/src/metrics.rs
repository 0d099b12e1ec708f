use serde::{Deserialize, Serialize};

/// The paper's threshold: a word counts as sure if its confidence is strictly above it.
pub const THRESHOLD: f64 = 0.95;

/// One value for each of the paper's five ways to sum up a passage's confidences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Metrics<T = f64> {
    /// Their sum.
    pub sum: T,
    /// Their arithmetic mean.
    pub avg: T,
    /// How many are above the threshold.
    pub count: T,
    /// The share that is above the threshold.
    pub avgth: T,
    /// Their geometric mean.
    pub geomean: T,
}

impl Metrics {
    /// The five metrics of `scores`, or `None` of no scores.
    pub fn of(scores: impl IntoIterator<Item = f64> + Clone, threshold: f64) -> Option<Self> {
        let avgth = avgth(scores.clone(), threshold)?;
        // Logarithms, since the product of a long passage's scores would underflow.
        let (words, sum, logs) =
            scores.into_iter().fold((0.0, 0.0, 0.0), |(n, sum, logs), score| {
                (n + 1.0, sum + score, logs + score.ln())
            });
        let (count, geomean) = (f64::round(avgth * words), f64::exp(logs / words));
        Some(Self { sum, avg: sum / words, count, avgth, geomean })
    }
}

impl<T> Metrics<T> {
    /// Each value with a label for readers, in the paper's order.
    pub fn labelled(self) -> [(&'static str, T); 5] {
        [
            ("sum", self.sum),
            ("mean", self.avg),
            ("count above threshold", self.count),
            ("avgth", self.avgth),
            ("geometric mean", self.geomean),
        ]
    }
}

/// The share of `scores` strictly above `threshold`, or `None` of no scores.
pub fn avgth(scores: impl IntoIterator<Item = f64>, threshold: f64) -> Option<f64> {
    let (above, all) = scores.into_iter().fold((0_usize, 0_usize), |(above, all), score| {
        (above + usize::from(score > threshold), all + 1)
    });
    (all > 0).then(|| above as f64 / all as f64)
}
