//! Long pairs: bit-parallel paths, and the choice among those with equally few errors.

use crate::alignment::Trace;
use crate::bits::{self, Order};
use crate::{Counts, Op, Weights, corridor, table};

/// Roughly how many cells the bit-parallel aligner covers in the time of one plain cell.
const BIT_PARALLEL_GAIN: usize = 16;

/// Tokens must be below `alphabet`.
pub fn trace(
    reference: &[u32],
    hypothesis: &[u32],
    alphabet: usize,
    weights: Weights,
    trace: &mut Trace,
) {
    if weights == Weights::Sclite {
        return trace.prepend_path(&sclite_path(reference, hypothesis, alphabet));
    }
    // Every path with the fewest errors lies between these two. Wherever they meet, it is there
    // too, so each stretch in which they part is a small problem of its own.
    let [left, right] =
        bits::paths::<2, _>(reference, hypothesis, alphabet, [Order::Leftmost, Order::Rightmost]);
    let (mut left, mut right) = (left.as_slice(), right.as_slice());
    let mut end = (reference.len(), hypothesis.len());
    while !left.is_empty() {
        let (start, steps) = next_meeting(end, left, right);
        if steps == (1, 1) {
            trace.prepend(left[0], 1);
        } else {
            let (said, heard) = (&reference[start.0..end.0], &hypothesis[start.1..end.1]);
            settle(said, heard, alphabet, &left[..steps.0], &right[..steps.1], trace);
        }
        (end, left, right) = (start, &left[steps.0..], &right[steps.1..]);
    }
}

fn sclite_path(reference: &[u32], hypothesis: &[u32], alphabet: usize) -> Vec<Op> {
    let [path] = bits::paths::<3, _>(reference, hypothesis, alphabet, [Order::Sclite]);
    path
}

/// The next cell that two paths from `end` share, and the steps that each takes to it.
fn next_meeting(
    end: (usize, usize),
    left: &[Op],
    right: &[Op],
) -> ((usize, usize), (usize, usize)) {
    let (mut a, mut b) = (left[0].before(end), right[0].before(end));
    let mut steps = (1, 1);
    while a != b {
        if a.0 + a.1 >= b.0 + b.1 {
            a = left[steps.0].before(a);
            steps.0 += 1;
        } else {
            b = right[steps.1].before(b);
            steps.1 += 1;
        }
    }
    (a, steps)
}

/// Traces the path with the most correct tokens among those between `left` and `right`.
fn settle(
    reference: &[u32],
    hypothesis: &[u32],
    alphabet: usize,
    left: &[Op],
    right: &[Op],
    trace: &mut Trace,
) {
    if table::suits(reference.len(), hypothesis.len()) {
        return table::trace(reference, hypothesis, Weights::Unit, trace);
    }
    let corridor = corridor::between(reference, hypothesis, left, right);
    let rectangle = reference.len().saturating_mul(hypothesis.len());
    // Another bit-parallel pass also has to clear a table as large as the alphabet.
    if corridor.cells() > alphabet + rectangle / BIT_PARALLEL_GAIN {
        // sclite minimizes 3 × errors + substitutions. If its path has the fewest errors, none
        // of the others that do has fewer substitutions. That settles most loops and blanks.
        let path = sclite_path(reference, hypothesis, alphabet);
        let errors = |path: &[Op]| path.iter().copied().collect::<Counts>().errors();
        if errors(&path) == errors(left) {
            return trace.prepend_path(&path);
        }
    }
    corridor.trace(trace);
}
