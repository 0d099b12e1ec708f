use serde::{Deserialize, Serialize};

use crate::{Judged, Metrics, pearson};

/// The size of the paper's buckets.
pub const BUCKET_WORDS: usize = 50;

/// A run of recognized words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bucket {
    /// What its confidences say.
    #[serde(flatten)]
    pub metrics: Metrics,
    /// The paper's WER: its errors, deletions included, per recognized word.
    pub paper_wer: f64,
}

impl Bucket {
    /// Measures `words`, or gives `None` of no words.
    pub fn of(words: &[Judged], threshold: f64) -> Option<Self> {
        let metrics = Metrics::of(words.iter().map(Judged::confidence), threshold)?;
        let errors: u64 =
            words.iter().map(|word| u64::from(!word.correct) + u64::from(word.deletions)).sum();
        Some(Self { metrics, paper_wer: errors as f64 / words.len() as f64 })
    }
}

/// Consecutive buckets of `size` words. A shorter last one is left out, since its sum and count
/// would be low for its length alone.
pub fn buckets(words: &[Judged], size: usize, threshold: f64) -> Vec<Bucket> {
    if size == 0 {
        return Vec::new();
    }
    words.chunks_exact(size).filter_map(|bucket| Bucket::of(bucket, threshold)).collect()
}

/// Pearson's r of each metric with the buckets' WER. Useful confidences give a negative one.
pub fn correlations(buckets: &[Bucket]) -> Metrics<Option<f64>> {
    let r = |metric: fn(&Metrics) -> f64| {
        pearson(buckets.iter().map(|bucket| (metric(&bucket.metrics), bucket.paper_wer)))
    };
    Metrics {
        sum: r(|metrics| metrics.sum),
        avg: r(|metrics| metrics.avg),
        count: r(|metrics| metrics.count),
        avgth: r(|metrics| metrics.avgth),
        geomean: r(|metrics| metrics.geomean),
    }
}
