//! Aligning two sequences.

use std::hash::Hash;

use foldhash::HashMap;

use crate::alignment::Trace;
use crate::error::check_lengths;
use crate::{Alignment, Error, Op, Weights, long, table};

/// Aligns a hypothesis with its reference, exactly.
///
/// Short pairs compare their tokens directly, so many of them are quickest as integers. Long
/// pairs take memory in proportion to their length, time in proportion to length times errors,
/// and use rayon's threads. The result depends on neither the threads nor the processor.
///
/// # Errors
///
/// [`Error::TooLong`] if either side has more than [`MAX_TOKENS`](crate::MAX_TOKENS).
pub fn align<T: Eq + Hash>(
    reference: &[T],
    hypothesis: &[T],
    weights: Weights,
) -> Result<Alignment, Error> {
    let mut ops = Vec::new();
    align_into(reference, hypothesis, weights, &mut ops)?;
    Ok(ops.as_slice().into())
}

/// As [`align`], but replaces `ops` with the outcome of each column, so that many short pairs can
/// share one buffer.
pub fn align_into<T: Eq + Hash>(
    reference: &[T],
    hypothesis: &[T],
    weights: Weights,
    ops: &mut Vec<Op>,
) -> Result<(), Error> {
    check_lengths(reference.len(), hypothesis.len())?;
    let (prefix, [reference, hypothesis], suffix) = trim(reference, hypothesis, weights);
    Trace::fill(ops, |trace| {
        trace.prepend(Op::Correct, suffix);
        if table::suits(reference.len(), hypothesis.len()) {
            table::trace(reference, hypothesis, weights, trace);
        } else {
            let (reference, hypothesis, alphabet) = number(reference, hypothesis);
            long::trace(&reference, &hypothesis, alphabet, weights, trace);
        }
        trace.prepend(Op::Correct, prefix);
    });
    Ok(())
}

/// How many tokens both sides begin with, the rest of each, and how many both end with.
#[inline]
pub(crate) fn trim<'a, T: Eq>(
    reference: &'a [T],
    hypothesis: &'a [T],
    weights: Weights,
) -> (usize, [&'a [T]; 2], usize) {
    let suffix = shared(reference.iter().rev(), hypothesis.iter().rev());
    let [reference, hypothesis] = [reference, hypothesis].map(|side| &side[..side.len() - suffix]);
    let prefix = match weights {
        Weights::Unit => shared(reference.iter(), hypothesis.iter()),
        // Of a doubled first token, sclite pairs the later copy.
        Weights::Sclite => 0,
    };
    (prefix, [&reference[prefix..], &hypothesis[prefix..]], suffix)
}

fn shared<T: Eq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// Both sides as small numbers, and a bound on those. Tokens that the reference lacks are all 0.
fn number<T: Eq + Hash>(reference: &[T], hypothesis: &[T]) -> (Vec<u32>, Vec<u32>, usize) {
    let mut ids = HashMap::with_capacity_and_hasher(reference.len().min(2048), Default::default());
    let reference = reference.iter().map(|token| {
        let next = ids.len() as u32 + 1;
        *ids.entry(token).or_insert(next)
    });
    let reference = reference.collect();
    let hypothesis = hypothesis.iter().map(|token| ids.get(token).copied().unwrap_or(0));
    (reference, hypothesis.collect(), ids.len() + 1)
}
