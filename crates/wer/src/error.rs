//! Why two transcripts cannot be compared.

use crate::Level;

/// Why two transcripts cannot be compared.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One side uses a name twice, so its partner is ambiguous.
    #[error("the {side} has the {level} \"{name}\" twice")]
    Duplicate {
        /// `reference` or `hypothesis`.
        side: &'static str,
        /// What the name is of.
        level: Level,
        /// The name.
        name: String,
    },
    /// One side lacks what the pairing goes by.
    #[error("the {side} has no {needed} to pair by")]
    Lacks {
        /// `reference` or `hypothesis`.
        side: &'static str,
        /// `speakers`, `times`, `utterance ids` or `channels`.
        needed: &'static str,
    },
    /// A collar was given with another pairing than by speaker.
    #[error("a collar applies only to pairing by speaker")]
    Collar,
    /// Two lists of utterances differ in length.
    #[error("expected a hypothesis for each of {references} references, found {hypotheses}")]
    Lengths {
        /// How many references there are.
        references: usize,
        /// How many hypotheses there are.
        hypotheses: usize,
    },
    /// The aligner cannot take a pair.
    #[error(transparent)]
    Align(#[from] earmark_align::Error),
}

impl Error {
    pub(crate) fn check_lengths(references: usize, hypotheses: usize) -> Result<(), Self> {
        if references == hypotheses {
            Ok(())
        } else {
            Err(Self::Lengths { references, hypotheses })
        }
    }
}
