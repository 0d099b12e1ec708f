//! The bare distance and the time-constrained alignment against a plain table.

use std::ops::Range;

use earmark_align::{Distance, Op, Weights, align_timed};
use proptest::prelude::*;

fn fewest_errors(a: &[u32], b: &[u32], may_pair: impl Fn(usize, usize) -> bool) -> usize {
    let mut above: Vec<usize> = (0..=b.len()).collect();
    for (i, said) in a.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, heard) in b.iter().enumerate() {
            let paired = may_pair(i, j).then(|| above[j] + usize::from(said != heard));
            row.push(paired.unwrap_or(usize::MAX).min(row[j].min(above[j + 1]) + 1));
        }
        above = row;
    }
    above[b.len()]
}

/// Tokens whose times mostly rise, with pauses, and some that are out of order.
fn timed() -> impl Strategy<Value = (Vec<u32>, Vec<Range<f64>>)> {
    prop::collection::vec((0..4_u32, prop_oneof![9 => 0..3, 1 => -12..20], 0..6), 0..40).prop_map(
        |all| {
            let mut at = 0;
            let tokens = all.into_iter().map(|(token, step, length)| {
                at += step;
                (token, f64::from(at)..f64::from(at + length))
            });
            tokens.unzip()
        },
    )
}

proptest! {
    #[test]
    fn the_distance_is_the_fewest_errors(pairs in prop::collection::vec([0..150_usize, 0..150], 3), seed: u64) {
        let (mut distance, mut random) = (Distance::default(), fastrand::Rng::with_seed(seed));
        for lens in pairs {
            let [a, b] = lens.map(|len| (0..len).map(|_| random.u32(..5)).collect::<Vec<_>>());
            prop_assert_eq!(distance.between(&a, &b).unwrap(), fewest_errors(&a, &b, |_, _| true));
        }
    }

    #[test]
    fn only_tokens_that_overlap_are_paired((a, said) in timed(), (b, heard) in timed()) {
        let overlap = |i: usize, j: usize| said[i].start < heard[j].end && heard[j].start < said[i].end;
        let mut ops = Vec::new();
        align_timed((&a, &said), (&b, &heard), Weights::Unit, &mut ops).unwrap();
        let (mut i, mut j) = (0, 0);
        for &op in &ops {
            if matches!(op, Op::Correct | Op::Substitution) {
                prop_assert!(overlap(i, j) && (a[i] == b[j]) == (op == Op::Correct));
            }
            (i, j) = (i + usize::from(op != Op::Insertion), j + usize::from(op != Op::Deletion));
        }
        let errors = ops.iter().filter(|&&op| op != Op::Correct).count();
        prop_assert_eq!((i, j, errors), (a.len(), b.len(), fewest_errors(&a, &b, overlap)));
    }
}
