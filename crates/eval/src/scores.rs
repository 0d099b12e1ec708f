//! The measures of a summary, and their means.

use earmark_wer::{Interval, bootstrap};
use serde::{Deserialize, Serialize};

/// One value for each measure. The paper's protocol has only the first two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores<T = f64> {
    /// The relevance of the summary's correct words, over the most that as many words can have.
    pub accuracy: Option<T>,
    /// The paper's WER within the summary, (S + I + D) / (S + I + C).
    pub paper_wer: Option<T>,
    /// The share of the relevant topics from which the summary takes five words or more.
    pub topics: Option<T>,
    /// Words per passage.
    pub passage: Option<T>,
    /// The summary's words over its budget.
    pub fill: Option<T>,
    /// The error of the method's topic boundaries: see [`pk`](crate::pk()).
    pub pk: Option<T>,
}

impl Scores {
    pub(crate) const UNDEFINED: Self =
        Self { accuracy: None, paper_wer: None, topics: None, passage: None, fill: None, pk: None };

    /// Reduces each measure over the `rows` where it is defined.
    pub(crate) fn reduce<T>(rows: &[Self], reduce: impl Fn(&[f64]) -> Option<T>) -> Scores<T> {
        let column = |measure: fn(&Self) -> Option<f64>| {
            reduce(&rows.iter().filter_map(measure).collect::<Vec<_>>())
        };
        Scores {
            accuracy: column(|row| row.accuracy),
            paper_wer: column(|row| row.paper_wer),
            topics: column(|row| row.topics),
            passage: column(|row| row.passage),
            fill: column(|row| row.fill),
            pk: column(|row| row.pk),
        }
    }
}

/// A mean over recordings, with its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// The plain mean.
    pub mean: f64,
    /// Its 95% interval, from a seeded bootstrap. One recording gives none.
    #[serde(flatten)]
    pub interval: Option<Interval>,
    /// How many recordings it is the mean of.
    pub recordings: usize,
}

impl Estimate {
    /// Of one value for each recording, or `None` of no values. For a paired comparison, give it
    /// each recording's difference.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let values: Vec<f64> = values.into_iter().collect();
        Some(Self {
            mean: mean(&values)?,
            interval: bootstrap(&values, |sample| mean(sample.iter().copied())),
            recordings: values.len(),
        })
    }
}

/// The plain mean, without an [`Estimate`]'s resampling; `None` of no values.
pub fn mean<'a>(values: impl IntoIterator<Item = &'a f64>) -> Option<f64> {
    let (sum, count) =
        values.into_iter().fold((0.0, 0_u32), |(sum, n), value| (sum + value, n + 1));
    (count > 0).then(|| sum / f64::from(count))
}
