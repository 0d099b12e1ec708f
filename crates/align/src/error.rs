//! Why a pair is refused.

/// The most tokens on either side of a pair. A day of speech has about 1.3 million characters.
pub const MAX_TOKENS: usize = 5_000_000;

/// Why a pair was not aligned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One side has more than [`MAX_TOKENS`].
    #[error("{tokens} tokens are too many to align as one pair: the limit is {MAX_TOKENS}")]
    TooLong {
        /// The length of the longer side.
        tokens: usize,
    },
    /// The product of the lengths of two graphs is too large.
    #[error(
        "{reference} by {hypothesis} tokens are too many to align as one pair with alternations \
         or optional words: the limit of their product is {limit}"
    )]
    GraphTooLarge {
        /// The symbols of the reference.
        reference: usize,
        /// The symbols of the hypothesis.
        hypothesis: usize,
        /// The largest product allowed.
        limit: usize,
    },
    /// Alternations are nested too deeply.
    #[error("alternations are nested too deeply: the limit is {limit}")]
    TooDeep {
        /// The deepest nesting allowed.
        limit: usize,
    },
    /// An alternation is never closed, or is divided or closed without having been opened.
    #[error("an alternation is not balanced: expected `{{ one / other }}`")]
    Unbalanced,
}

pub(crate) fn check_lengths(reference: usize, hypothesis: usize) -> Result<(), Error> {
    let tokens = reference.max(hypothesis);
    if tokens > MAX_TOKENS { Err(Error::TooLong { tokens }) } else { Ok(()) }
}
