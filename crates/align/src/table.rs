//! The whole table, for pairs so short that nothing cleverer pays.

use crate::alignment::Trace;
use crate::{Op, Weights};

/// Up to this many cells, the table is the quickest way.
const MAX_CELLS: usize = 8192;

pub fn suits(reference: usize, hypothesis: usize) -> bool {
    reference.saturating_mul(hypothesis) <= MAX_CELLS
}

pub fn trace<T: Eq>(reference: &[T], hypothesis: &[T], weights: Weights, trace: &mut Trace) {
    let (mut i, mut j) = (reference.len(), hypothesis.len());
    if i > 0 && j > 0 {
        let scores = weights.scores(i.min(j));
        let width = j + 1;
        // Most utterances fit on the stack. The shorter side has 90 tokens at most, so no score
        // passes 2 × 91 × 90.
        let (mut small, mut large) = ([0_u16; 512], Vec::new());
        let table = small.get_mut(..(i + 1) * width).unwrap_or_else(|| {
            large.resize((i + 1) * width, 0);
            &mut large
        });
        let score = |equal| scores.of(equal) as u16;
        let (mut above, rest) = table.split_at_mut(width);
        for (said, row) in reference.iter().zip(rest.chunks_exact_mut(width)) {
            let mut best = 0;
            for ((cell, &[diagonal, up]), heard) in
                row[1..].iter_mut().zip(above.array_windows()).zip(hypothesis)
            {
                best = up.max(diagonal + score(said == heard)).max(best);
                *cell = best;
            }
            above = row;
        }
        while i > 0 && j > 0 {
            let (at, equal) = (i * width + j, reference[i - 1] == hypothesis[j - 1]);
            let op =
                Op::best(table[at], equal, table[at - width - 1] + score(equal), table[at - 1]);
            trace.prepend(op, 1);
            (i, j) = op.before((i, j));
        }
    }
    trace.prepend(Op::Deletion, i);
    trace.prepend(Op::Insertion, j);
}
