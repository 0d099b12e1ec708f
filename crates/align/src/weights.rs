//! What each kind of error costs.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, VariantNames};

/// Which alignment is best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Weights {
    /// The fewest errors and, among those, the most correct tokens. This fixes every count.
    #[default]
    #[strum(message = "The fewest errors, as in jiwer")]
    Unit,
    /// As NIST's sclite: a substitution costs 4, an insertion or a deletion 3. Tracing back from
    /// the end, ties go to the diagonal, then to an insertion, then to a deletion.
    #[strum(message = "Substitution 4, insertion and deletion 3")]
    Sclite,
}

impl Weights {
    /// What a match and a substitution earn, where a gap earns nothing, so that the best
    /// alignment of two sides has the highest sum. `shorter` is the length of the shorter side.
    pub(crate) fn scores(self, shorter: usize) -> Scores {
        // Both weightings price a substitution at one more than a gap. Among alignments with as
        // many errors, the fewest substitutions mean the most correct tokens, so unit weights are
        // any gap cost above the number of substitutions.
        let gap = match self {
            Self::Unit => shorter as u64 + 1,
            Self::Sclite => 3,
        };
        Scores { correct: 2 * gap, substitution: gap - 1 }
    }
}

/// What a diagonal move saves beside two gaps.
#[derive(Clone, Copy)]
pub(crate) struct Scores {
    correct: u64,
    substitution: u64,
}

impl Scores {
    #[inline]
    pub fn of(self, equal: bool) -> u64 {
        std::hint::select_unpredictable(equal, self.correct, self.substitution)
    }
}
