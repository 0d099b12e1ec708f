//! Aligning two sequences.

use std::hash::Hash;

use crate::alignment::Trace;
use crate::error::check_lengths;
use crate::{Alignment, Error, Weights, table};

/// Aligns a hypothesis with its reference, exactly.
///
/// # Errors
///
/// [`Error::TooLong`] if either side has more than [`MAX_TOKENS`](crate::MAX_TOKENS).
pub fn align<T: Eq + Hash>(
    reference: &[T],
    hypothesis: &[T],
    weights: Weights,
) -> Result<Alignment, Error> {
    check_lengths(reference.len(), hypothesis.len())?;
    let mut trace = Trace::default();
    table::trace(reference, hypothesis, weights, &mut trace);
    Ok(trace.finish())
}

/// [`align`] for tokens that are numbered already.
pub fn align_ids(
    reference: &[u32],
    hypothesis: &[u32],
    weights: Weights,
) -> Result<Alignment, Error> {
    align(reference, hypothesis, weights)
}
