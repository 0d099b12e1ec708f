use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

const STEPS: f64 = 1e9;

/// A score from 0 to 1, kept to nine decimals. A recognizer's own is not the chance of being right;
/// that of a [checked](crate::Transcript::checked_against) transcript is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Confidence(NonZeroU32); // One more than the steps, so that `Option<Confidence>` is no larger.

/// A confidence outside 0 to 1, or not a number.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("expected a confidence from 0 to 1, found {0}")]
pub struct InvalidConfidence(pub f64);

/// What a transcript's confidences are attached to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ConfidenceLevel {
    /// Words have their own.
    Word,
    /// Only whole segments have one.
    Segment,
    /// The transcript has none.
    None,
}

impl Confidence {
    /// Accepts 0 to 1.
    #[inline]
    pub fn new(value: f64) -> Result<Self, InvalidConfidence> {
        if !(0.0..=1.0).contains(&value) {
            return Err(InvalidConfidence(value));
        }
        Ok(Self(NonZeroU32::MIN.saturating_add((value * STEPS + 0.5) as u32)))
    }

    /// The score, from 0 to 1.
    #[inline]
    pub fn get(self) -> f64 {
        f64::from(self.0.get() - 1) / STEPS
    }

    /// The one value of `scores`, if there are at least `fewest` and they never vary. Such scores
    /// say nothing of any word.
    pub fn constant(scores: impl IntoIterator<Item = Self>, fewest: usize) -> Option<Self> {
        let mut scores = scores.into_iter();
        let first = scores.next()?;
        let count = scores.try_fold(1, |count, score| (score == first).then_some(count + 1))?;
        (count >= fewest).then_some(first)
    }

    /// The arithmetic mean, or `None` of nothing.
    pub fn mean(scores: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) =
            scores.into_iter().fold((0.0, 0.0), |(sum, n), c| (sum + c.get(), n + 1.0));
        Self::new(sum / count).ok()
    }
}

impl TryFrom<f64> for Confidence {
    type Error = InvalidConfidence;

    fn try_from(value: f64) -> Result<Self, InvalidConfidence> {
        Self::new(value)
    }
}

impl From<Confidence> for f64 {
    fn from(confidence: Confidence) -> f64 {
        confidence.get()
    }
}

impl fmt::Debug for Confidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
