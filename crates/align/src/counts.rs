//! Error counts and the rates made from them.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::Op;

/// How many tokens were correct, substituted, deleted and inserted.
///
/// Add counts up to pool utterances, and collect them from [`Op`]s to score a part of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts {
    /// Tokens that both sides have.
    pub correct: usize,
    /// Reference tokens heard as another token.
    pub substitutions: usize,
    /// Reference tokens that the hypothesis lacks.
    pub deletions: usize,
    /// Hypothesis tokens that the reference lacks.
    pub insertions: usize,
}

impl Counts {
    /// Counts `op` another `times` times.
    #[inline]
    pub fn record(&mut self, op: Op, times: usize) {
        *match op {
            Op::Correct => &mut self.correct,
            Op::Substitution => &mut self.substitutions,
            Op::Deletion => &mut self.deletions,
            Op::Insertion => &mut self.insertions,
        } += times;
    }

    /// S + D + I.
    pub fn errors(&self) -> usize {
        self.substitutions + self.deletions + self.insertions
    }

    /// C + S + D.
    pub fn reference_words(&self) -> usize {
        self.correct + self.substitutions + self.deletions
    }

    /// C + S + I.
    pub fn hypothesis_words(&self) -> usize {
        self.correct + self.substitutions + self.insertions
    }

    /// The usual word error rate: errors per reference word. It may pass 1, and is undefined for
    /// an empty reference.
    pub fn wer(&self) -> Option<f64> {
        self.errors_per(self.reference_words())
    }

    /// The error rate of Zechner and Waibel (2000): errors per hypothesis word. It may pass 1,
    /// and is undefined for an empty hypothesis.
    pub fn paper_wer(&self) -> Option<f64> {
        self.errors_per(self.hypothesis_words())
    }

    fn errors_per(&self, words: usize) -> Option<f64> {
        (words > 0).then(|| self.errors() as f64 / words as f64)
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            correct: self.correct + other.correct,
            substitutions: self.substitutions + other.substitutions,
            deletions: self.deletions + other.deletions,
            insertions: self.insertions + other.insertions,
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

impl FromIterator<Op> for Counts {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        let mut counts = Self::default();
        ops.into_iter().for_each(|op| counts.record(op, 1));
        counts
    }
}
