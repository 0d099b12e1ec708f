//! Why two transcripts cannot be compared.

use crate::Level;

/// Why two transcripts cannot be compared.
#[derive(Debug, thiserror::Error)]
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
    /// The aligner cannot take a pair.
    #[error(transparent)]
    Align(#[from] earmark_align::Error),
}
