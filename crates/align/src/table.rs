//! The plain table.

use crate::alignment::Trace;
use crate::{Op, Weights};

pub fn trace<T: Eq>(reference: &[T], hypothesis: &[T], weights: Weights, trace: &mut Trace) {
    let (mut i, mut j) = (reference.len(), hypothesis.len());
    let gap = weights.gap(i.min(j));
    let width = j + 1;
    let mut ops = vec![Op::Insertion; (i + 1) * width];
    let mut costs: Vec<usize> = (0..width).map(|j| j * gap).collect();
    for (said, ops) in reference.iter().zip(ops[width..].chunks_mut(width)) {
        let mut corner = costs[0];
        costs[0] += gap;
        ops[0] = Op::Deletion;
        for (j, heard) in hypothesis.iter().enumerate() {
            let mut best =
                (corner + (gap + 1) * usize::from(said != heard), Op::diagonal(said == heard));
            for other in [(costs[j] + gap, Op::Insertion), (costs[j + 1] + gap, Op::Deletion)] {
                if other.0 < best.0 {
                    best = other;
                }
            }
            corner = costs[j + 1];
            (costs[j + 1], ops[j + 1]) = best;
        }
    }
    while i + j > 0 {
        let op = ops[i * width + j];
        trace.prepend(op, 1);
        (i, j) = (i - op.step().0, j - op.step().1);
    }
}
