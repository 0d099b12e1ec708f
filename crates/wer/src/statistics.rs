//! How sure a rate is, and whether two rates differ.

use earmark_align::{Counts, Op};
use serde::Serialize;

use crate::bootstrap::{RESAMPLES, SEED};
use crate::{Comparison, Interval, Utterance, bootstrap};

/// With fewer recordings or utterances than this, smaller units are resampled.
const FEWEST_UNITS: usize = 10;
/// More units than this are pooled with their neighbours, for speed. That does not change the variance
/// of independent units, and gives a truer one where neighbours are correlated.
const MOST_UNITS: usize = 1000;
/// Errors come in bursts, so a stretch should be far longer than a burst.
const STRETCH_WORDS: usize = 100;
/// Shorter stretches than this say nothing of the variance.
const SHORTEST_STRETCH: usize = 5;

/// What is drawn in resampling: the largest unit of which there are enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Resampled {
    /// Whole recordings.
    Recordings,
    /// Lines, utterances or segments.
    Utterances,
    /// Equal stretches of the reference.
    Stretches,
}

/// A 95% bootstrap interval, and what it rests on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Uncertainty {
    /// The interval.
    #[serde(flatten)]
    pub interval: Interval,
    /// What was drawn.
    pub resampled: Resampled,
}

/// How one hypothesis differs from another on the same reference.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Its rate less the baseline's: negative is better. Undefined for an empty reference.
    pub difference: Option<f64>,
    /// The paired bootstrap interval of that difference.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Uncertainty>,
    /// The chance of so large a difference in errors, either way, if the two were equally good:
    /// a paired permutation test. Undefined where there is too little text to resample.
    pub p_value: Option<f64>,
}

impl Comparison {
    /// The 95% bootstrap interval of the error rate, unless there is too little text.
    pub fn interval(&self) -> Option<Uncertainty> {
        let (resampled, [units]) = units([self])?;
        let interval =
            bootstrap(&units, |sample| sample.iter().copied().copied().sum::<Counts>().wer())?;
        Some(Uncertainty { interval, resampled })
    }

    /// Sets this against the `baseline`, another hypothesis of the same reference.
    ///
    /// ```
    /// use earmark_wer::{Options, compare_lines};
    ///
    /// let said = "see you soon\n".repeat(20);
    /// let score = |heard: &str| compare_lines(&said, &heard.repeat(20), &Options::default());
    /// let difference = score("see you soon\n")?.against(&score("see you\n")?);
    /// assert!(difference.difference < Some(0.0) && difference.p_value.unwrap() < 0.01);
    /// # Ok::<(), earmark_wer::Error>(())
    /// ```
    pub fn against(&self, baseline: &Self) -> Difference {
        let difference = |ours: Counts, theirs: Counts| Some(ours.wer()? - theirs.wer()?);
        let total = difference(self.counts(), baseline.counts());
        let Some((resampled, [ours, theirs])) = units([self, baseline]) else {
            return Difference { difference: total, interval: None, p_value: None };
        };
        let pairs: Vec<(Counts, Counts)> = ours.into_iter().zip(theirs).collect();
        let interval = bootstrap(&pairs, |sample| {
            difference(sample.iter().map(|it| it.0).sum(), sample.iter().map(|it| it.1).sum())
        });
        let gaps = pairs.iter().map(|(ours, theirs)| ours.errors() as i64 - theirs.errors() as i64);
        Difference {
            difference: total,
            interval: interval.map(|interval| Uncertainty { interval, resampled }),
            p_value: Some(sign_flip_test(&gaps.collect::<Vec<_>>())),
        }
    }

    fn units(&self, kind: Resampled, count: usize) -> Vec<Counts> {
        match kind {
            Resampled::Recordings => pooled(self.by_recording().iter().map(|it| it.counts), count),
            Resampled::Utterances => pooled(self.utterances().map(Utterance::counts), count),
            Resampled::Stretches => self.stretches(count.min(MOST_UNITS)),
        }
    }

    /// The counts of `count` equal stretches of the reference.
    fn stretches(&self, count: usize) -> Vec<Counts> {
        let words = self.counts().reference_words();
        let mut stretches = vec![Counts::default(); count];
        let (mut stretch, mut said) = (0, 0);
        for op in self.batches.iter().flat_map(|batch| &batch.columns).map(|it| it.op()) {
            if op != Op::Insertion {
                stretch += usize::from(said * count >= (stretch + 1) * words);
                said += 1;
            }
            stretches[stretch].record(op, 1);
        }
        stretches
    }
}

/// The same units of each comparison.
fn units<const N: usize>(all: [&Comparison; N]) -> Option<(Resampled, [Vec<Counts>; N])> {
    let words = all[0].counts().reference_words();
    let stretches = (words / STRETCH_WORDS).max((words / SHORTEST_STRETCH).min(2 * FEWEST_UNITS));
    let kinds = [
        (Resampled::Recordings, all.map(|it| it.recordings.len())),
        (Resampled::Utterances, all.map(Comparison::utterance_count)),
        (Resampled::Stretches, [stretches; N]),
    ];
    let serves = |counts: &[usize]| counts.iter().all(|&it| it == counts[0] && it >= FEWEST_UNITS);
    let (kind, counts) = kinds.into_iter().find(|(_, counts)| serves(counts))?;
    Some((kind, all.map(|comparison| comparison.units(kind, counts[0]))))
}

/// `count` units in no more than [`MOST_UNITS`] pools of neighbours.
fn pooled(mut units: impl Iterator<Item = Counts>, count: usize) -> Vec<Counts> {
    let size = count.div_ceil(MOST_UNITS);
    (0..count.div_ceil(size)).map(|_| units.by_ref().take(size).sum()).collect()
}

/// If two systems are equally good, each unit's gap is as likely to have the other sign.
fn sign_flip_test(gaps: &[i64]) -> f64 {
    const TRIALS: usize = 5 * RESAMPLES - 1;
    let observed = gaps.iter().sum::<i64>().abs();
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut flipped =
        || gaps.iter().map(|&gap| if random.bool() { gap } else { -gap }).sum::<i64>();
    let as_large = (0..TRIALS).filter(|_| flipped().abs() >= observed).count();
    // The observed signs count as one more trial, so that the chance is never 0.
    (as_large + 1) as f64 / (TRIALS + 1) as f64
}
