use serde::{Deserialize, Serialize};

use crate::{
    BUCKET_WORDS, Bin, Bucket, Judged, Metrics, Roc, RocPoint, THRESHOLD, Tradeoff, buckets,
    correlations, ece, nce, reliability, tradeoffs,
};

const BINS: u16 = 10;
const ROC_STEPS: u16 = 200;

/// Every measure of this crate, at the paper's threshold and bucket size and with ten bins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// How many words were judged.
    pub words: usize,
    /// The share of them that is correct.
    pub accuracy: Option<f64>,
    /// Their mean confidence.
    pub mean_confidence: Option<f64>,
    /// Normalized cross entropy: see [`nce`].
    pub nce: Option<f64>,
    /// The area under the ROC curve: see [`Roc::auc`].
    pub auc: Option<f64>,
    /// Expected calibration error: see [`ece`].
    pub ece: Option<f64>,
    /// Pearson's r of each metric with the WER of the `buckets`.
    pub correlations: Metrics<Option<f64>>,
    /// The threshold that best parts wrong words from right ones: see [`Roc::best`].
    pub best_threshold: Option<Cut>,
    /// What the paper's threshold does, for comparison.
    pub paper_threshold: Option<Cut>,
    /// What each of a few round thresholds catches and costs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub thresholds: Vec<Tradeoff>,
    /// The bins of a reliability diagram.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reliability: Vec<Bin>,
    /// Enough points to draw the ROC curve, from (0, 0), which is not listed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roc: Vec<RocPoint>,
    /// Confidence and WER of each run of [`BUCKET_WORDS`] words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buckets: Vec<Bucket>,
}

/// What one threshold does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    /// Its place on the ROC curve.
    #[serde(flatten)]
    pub point: RocPoint,
    /// Pearson's r of avgth at this threshold with the buckets' WER.
    pub avgth_correlation: Option<f64>,
}

impl Assessment {
    /// Measures `words`, which are in spoken order.
    pub fn new(words: &[Judged]) -> Self {
        let mean = |value: fn(&Judged) -> f64| {
            (!words.is_empty()).then(|| words.iter().map(value).sum::<f64>() / words.len() as f64)
        };
        let cut = |point: RocPoint| Cut {
            point,
            avgth_correlation: correlations(&buckets(words, BUCKET_WORDS, point.threshold)).avgth,
        };
        let (roc, accuracy) = (Roc::new(words), mean(|word| f64::from(word.correct)));
        let reliability = reliability(words, BINS);
        let buckets = buckets(words, BUCKET_WORDS, THRESHOLD);
        Self {
            words: words.len(),
            accuracy,
            mean_confidence: mean(Judged::confidence),
            nce: nce(words),
            auc: roc.as_ref().map(Roc::auc),
            ece: ece(&reliability),
            correlations: correlations(&buckets),
            best_threshold: roc.as_ref().and_then(Roc::best).map(cut),
            paper_threshold: roc.as_ref().map(|roc| cut(roc.at(THRESHOLD))),
            thresholds: roc
                .as_ref()
                .zip(accuracy)
                .map(|it| tradeoffs(it.0, it.1))
                .unwrap_or_default(),
            reliability,
            roc: roc.map(|roc| roc.outline(ROC_STEPS)).unwrap_or_default(),
            buckets,
        }
    }

    /// The same figures, without the data for charts and the table of thresholds.
    #[must_use]
    pub fn without_charts(self) -> Self {
        let (thresholds, reliability, roc, buckets) = Default::default();
        Self { thresholds, reliability, roc, buckets, ..self }
    }
}
