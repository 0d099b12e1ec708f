//! Time-constrained alignment, as in tcpWER (von Neumann et al. 2023).

use std::ops::Range;

use crate::alignment::Trace;
use crate::corridor::Corridor;
use crate::error::check_lengths;
use crate::{Error, Op, Weights};

/// As [`align_into`](crate::align_into), but two tokens can be correct or substituted only if their
/// times overlap. Each side is its tokens and a time for each, which need not be in order. If they
/// roughly are, the time taken grows with the length alone.
///
/// ```
/// use earmark_align::{Op, Weights, align_timed};
///
/// let mut ops = Vec::new();
/// align_timed((&[7], &[0.0..1.0]), (&[7], &[4.0..5.0]), Weights::Unit, &mut ops)?;
/// assert_eq!(ops, [Op::Deletion, Op::Insertion]);
/// # Ok::<(), earmark_align::Error>(())
/// ```
///
/// # Panics
///
/// If a side has not as many times as tokens.
pub fn align_timed(
    (reference, said): (&[u32], &[Range<f64>]),
    (hypothesis, heard): (&[u32], &[Range<f64>]),
    weights: Weights,
    ops: &mut Vec<Op>,
) -> Result<(), Error> {
    assert_eq!((reference.len(), hypothesis.len()), (said.len(), heard.len()));
    check_lengths(reference.len(), hypothesis.len())?;
    let overlap = |i: usize, j: usize| said[i].start < heard[j].end && said[i].end > heard[j].start;
    let corridor = Corridor::new(reference, hypothesis, band(said, heard), weights, overlap);
    Trace::fill(ops, |trace| corridor.trace(trace));
    Ok(())
}

/// For each reference token, the hypothesis tokens that it or the next may overlap. The next counts,
/// so that a path can reach it by insertions.
fn band(said: &[Range<f64>], heard: &[Range<f64>]) -> Vec<Range<usize>> {
    let (said_starts, heard_starts) = (earliest_from_here(said), earliest_from_here(heard));
    let (mut start, mut end, mut latest) = (0, 0, f64::MIN);
    let spans = said_starts.iter().enumerate().map(|(at, &earliest)| {
        start += heard[start..].iter().take_while(|time| time.end <= earliest).count();
        latest = latest.max(said[at].end).max(said.get(at + 1).map_or(f64::MAX, |next| next.end));
        end += heard_starts[end..].iter().take_while(|&&time| time < latest).count();
        start..end
    });
    let mut spans: Vec<_> = spans.collect();
    let mut next_start = heard.len();
    for span in spans.iter_mut().rev() {
        span.end = span.end.max(next_start);
        next_start = span.start;
    }
    spans
}

fn earliest_from_here(times: &[Range<f64>]) -> Vec<f64> {
    let mut starts: Vec<f64> = times.iter().map(|time| time.start).collect();
    (1..starts.len()).rev().for_each(|at| starts[at - 1] = starts[at - 1].min(starts[at]));
    starts
}
