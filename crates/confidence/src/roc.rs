use serde::{Deserialize, Serialize};

use crate::Judged;

/// What happens if every word with a confidence at or below a threshold is doubted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RocPoint {
    /// Words strictly above it are trusted, as in [`avgth`](crate::avgth).
    pub threshold: f64,
    /// The share of the wrong words that is doubted: the true positive rate.
    pub caught: f64,
    /// The share of the correct words that is doubted: the false positive rate.
    pub false_alarms: f64,
}

/// How well confidences tell wrong words from right ones, at every threshold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roc(Vec<RocPoint>);

impl Roc {
    /// The curve of `words`, or `None` unless some are right and some wrong.
    pub fn new(words: &[Judged]) -> Option<Self> {
        let mut sorted = words.to_vec();
        sorted.sort_unstable_by(|a, b| a.confidence.total_cmp(&b.confidence));
        let count_right = |words: &[Judged]| words.iter().filter(|word| word.correct).count();
        let right = count_right(words);
        let wrong = words.len() - right;
        if right == 0 || wrong == 0 {
            return None;
        }
        let (mut doubted, mut doubted_right) = (0, 0);
        let points = sorted.chunk_by(|a, b| a.confidence == b.confidence).map(|tied| {
            doubted += tied.len();
            doubted_right += count_right(tied);
            RocPoint {
                threshold: tied[0].confidence,
                caught: (doubted - doubted_right) as f64 / wrong as f64,
                false_alarms: doubted_right as f64 / right as f64,
            }
        });
        Some(Self(points.collect()))
    }

    /// A point for each distinct confidence, rising to (1, 1). The curve starts at (0, 0), which
    /// has no threshold and is not listed.
    pub fn points(&self) -> &[RocPoint] {
        &self.0
    }

    /// The curve at any `threshold`.
    pub fn at(&self, threshold: f64) -> RocPoint {
        let reached = &self.0[..self.0.partition_point(|point| point.threshold <= threshold)];
        let origin = RocPoint { threshold, caught: 0.0, false_alarms: 0.0 };
        RocPoint { threshold, ..*reached.last().unwrap_or(&origin) }
    }

    /// The area under the curve: the chance that a wrong word has a lower confidence than a
    /// correct one, with ties counting half.
    pub fn auc(&self) -> f64 {
        let (area, ..) = self.0.iter().fold((0.0, 0.0, 0.0), |(area, x, y), point| {
            let slice = (point.false_alarms - x) * (point.caught + y) / 2.0;
            (area + slice, point.false_alarms, point.caught)
        });
        area
    }

    /// The lowest threshold with the greatest lead of `caught` over `false_alarms` (Youden's J),
    /// or `None` if none does better than chance.
    pub fn best(&self) -> Option<RocPoint> {
        let lead = |point: &RocPoint| point.caught - point.false_alarms;
        let useful = self.0.iter().rev().filter(|point| lead(point) > 0.0);
        useful.max_by(|a, b| lead(a).total_cmp(&lead(b))).copied()
    }

    /// The first point in each of about `steps` equal stretches of the curve: enough to draw it.
    pub fn outline(&self, steps: u16) -> Vec<RocPoint> {
        let stretch = |point: &RocPoint| {
            ((point.caught + point.false_alarms) / 2.0 * f64::from(steps)) as u16
        };
        self.0.chunk_by(|a, b| stretch(a) == stretch(b)).map(|run| run[0]).collect()
    }
}
