//! The textbook table, as the twin of every faster path.

use earmark_align::{Op, Weights};

/// Costs are compared first by weight, then by the number of tokens that are not correct.
pub fn align(reference: &[u32], hypothesis: &[u32], weights: Weights) -> Vec<Op> {
    let extend = |(weight, correct): (u32, i32), op| match (weights, op) {
        (Weights::Unit, Op::Correct) => ((weight, correct - 1), op),
        (Weights::Unit, _) => ((weight + 1, correct), op),
        (Weights::Sclite, Op::Correct) => ((weight, 0), op),
        (Weights::Sclite, Op::Substitution) => ((weight + 4, 0), op),
        (Weights::Sclite, _) => ((weight + 3, 0), op),
    };
    let width = hypothesis.len() + 1;
    let mut ops = Vec::with_capacity((reference.len() + 1) * width);
    let (mut above, mut row) = (vec![(0, 0); width], vec![(0, 0); width]);
    for i in 0..=reference.len() {
        for j in 0..width {
            let (cost, op) = match (i, j) {
                (0, 0) => ((0, 0), Op::Correct),
                (0, _) => extend(row[j - 1], Op::Insertion),
                (_, 0) => extend(above[j], Op::Deletion),
                _ => {
                    let equal = reference[i - 1] == hypothesis[j - 1];
                    let diagonal = if equal { Op::Correct } else { Op::Substitution };
                    let better = |a: (_, Op), b: (_, Op)| if b.0 < a.0 { b } else { a };
                    let best =
                        better(extend(above[j - 1], diagonal), extend(row[j - 1], Op::Insertion));
                    better(best, extend(above[j], Op::Deletion))
                }
            };
            row[j] = cost;
            ops.push(op);
        }
        (above, row) = (row, above);
    }
    let (mut i, mut j, mut path) = (reference.len(), hypothesis.len(), Vec::new());
    while i + j > 0 {
        let op = ops[i * width + j];
        i -= usize::from(op != Op::Insertion);
        j -= usize::from(op != Op::Deletion);
        path.push(op);
    }
    path.reverse();
    path
}
