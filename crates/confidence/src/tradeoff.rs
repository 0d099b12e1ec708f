//! What doubting the words below each of a few thresholds catches and costs.

use serde::{Deserialize, Serialize};

use crate::{Roc, RocPoint};

/// Closer together near 1, where some recognizers keep nearly all their scores.
const THRESHOLDS: [f64; 14] =
    [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999, 0.9999];

/// What comes of doubting every word whose confidence is at or below a threshold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tradeoff {
    /// The threshold, with the shares of the wrong and of the right words that it doubts.
    #[serde(flatten)]
    pub point: RocPoint,
    /// The share of all words that is doubted.
    pub doubted: f64,
    /// The share of the doubted words that is wrong.
    pub precision: f64,
    /// The share of the other words that is wrong.
    pub wrong_among_trusted: f64,
}

/// The tradeoff at each round threshold that doubts more words than the one before, but not all.
/// `accuracy` is the share of the words that is right.
pub fn tradeoffs(roc: &Roc, accuracy: f64) -> Vec<Tradeoff> {
    let points = THRESHOLDS.map(|threshold| roc.at(threshold)).into_iter();
    let useful = points
        .filter(|it| it.caught + it.false_alarms > 0.0 && it.caught.min(it.false_alarms) < 1.0);
    let rows = useful.map(|point| {
        let caught = point.caught * (1.0 - accuracy);
        let doubted = caught + point.false_alarms * accuracy;
        let missed = (1.0 - point.caught) * (1.0 - accuracy);
        Tradeoff {
            point,
            doubted,
            precision: caught / doubted,
            wrong_among_trusted: missed / (1.0 - doubted),
        }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.dedup_by_key(|row| row.doubted);
    rows
}
