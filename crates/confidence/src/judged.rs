/// A recognized word: its confidence, and whether it was right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub(crate) confidence: f64,
    pub(crate) correct: bool,
    pub(crate) deletions: u32,
}

/// A confidence outside 0 to 1, or not a number.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("expected a confidence from 0 to 1, found {0}")]
pub struct OutOfRange(pub f64);

impl Judged {
    /// A word that was `correct`, or else a substitution or an insertion.
    pub fn new(confidence: f64, correct: bool) -> Result<Self, OutOfRange> {
        if !(0.0..=1.0).contains(&confidence) {
            return Err(OutOfRange(confidence));
        }
        Ok(Self { confidence, correct, deletions: 0 })
    }

    /// Charges the word with `deletions` beside it. They count in [`buckets`](crate::buckets) only.
    #[must_use]
    pub fn with_deletions(self, deletions: u32) -> Self {
        Self { deletions, ..self }
    }

    /// The recognizer's score.
    pub fn confidence(&self) -> f64 {
        self.confidence
    }

    /// Whether the word was right.
    pub fn is_correct(&self) -> bool {
        self.correct
    }
}
