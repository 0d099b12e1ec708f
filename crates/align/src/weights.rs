//! What each kind of error costs.

use serde::{Deserialize, Serialize};

/// Which alignment is best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weights {
    /// The fewest errors and, among those, the most correct tokens. This fixes every count.
    #[default]
    Unit,
    /// As NIST's sclite: a substitution costs 4, an insertion or a deletion 3. Tracing back from
    /// the end, ties go to the diagonal, then to an insertion, then to a deletion.
    Sclite,
}

impl Weights {
    /// The cost of an insertion or a deletion, where a substitution costs one more.
    ///
    /// Among alignments with as many errors, the one with the fewest substitutions has the most
    /// correct tokens. So unit weights are any gap cost above the number of substitutions.
    pub(crate) fn gap(self, most_substitutions: usize) -> usize {
        match self {
            Self::Unit => most_substitutions + 1,
            Self::Sclite => 3,
        }
    }
}
