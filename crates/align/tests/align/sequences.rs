//! Every route through `align` gives what the plain table gives.

use std::ops::Range;

use earmark_align::{Alignment, Counts, Op, Weights, align};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rapidfuzz::distance::levenshtein;

use crate::pairs::{self, KINDS, Kind};
use crate::plain;

/// Aligns, and checks that the result covers both sides in order and labels each pair truly.
fn checked(reference: &[u32], hypothesis: &[u32], weights: Weights) -> Alignment {
    let alignment = align(reference, hypothesis, weights).unwrap();
    assert!(alignment.pairs().filter_map(|pair| pair.reference).eq(0..reference.len()));
    assert!(alignment.pairs().filter_map(|pair| pair.hypothesis).eq(0..hypothesis.len()));
    for pair in alignment.pairs() {
        let op = match (pair.reference, pair.hypothesis) {
            (Some(i), Some(j)) if reference[i] == hypothesis[j] => Op::Correct,
            (Some(_), Some(_)) => Op::Substitution,
            (Some(_), None) => Op::Deletion,
            (None, _) => Op::Insertion,
        };
        assert_eq!(pair.op, op);
    }
    assert!(alignment.runs().zip(alignment.runs().skip(1)).all(|(a, b)| a.op != b.op));
    alignment
}

fn agrees_with_the_table((reference, hypothesis): &(Vec<u32>, Vec<u32>)) {
    let counts: Counts = plain::align(reference, hypothesis, Weights::Unit).into_iter().collect();
    assert_eq!(checked(reference, hypothesis, Weights::Unit).counts(), counts);
    let path = plain::align(reference, hypothesis, Weights::Sclite);
    assert!(checked(reference, hypothesis, Weights::Sclite).pairs().map(|pair| pair.op).eq(path));
}

/// A recipe for a pair; short enough to read when a test fails.
fn recipes(lengths: Range<usize>) -> impl Strategy<Value = (Kind, (usize, usize), u32, u64)> {
    let alphabets = select(&[1, 2, 4, 27, 300, 100_000]);
    (select(&KINDS), (lengths.clone(), lengths), alphabets, any::<u64>().no_shrink())
}

pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2000);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn utterances() {
    proptest!(cases(5000), |((kind, lengths, alphabet, seed) in recipes(0..20))| {
        agrees_with_the_table(&pairs::make(kind, lengths, alphabet, seed));
    });
}

#[test]
fn a_few_blocks() {
    proptest!(cases(2000), |((kind, lengths, alphabet, seed) in recipes(40..270))| {
        agrees_with_the_table(&pairs::make(kind, lengths, alphabet, seed));
    });
}

#[test]
fn a_few_stripes() {
    proptest!(cases(80), |((kind, lengths, alphabet, seed) in recipes(900..3300))| {
        agrees_with_the_table(&pairs::make(kind, lengths, alphabet, seed));
    });
}

#[test]
fn wider_than_the_beam() {
    proptest!(cases(12), |((kind, lengths, alphabet, seed) in recipes(4200..7000))| {
        agrees_with_the_table(&pairs::make(kind, lengths, alphabet, seed));
    });
}

#[test]
fn lengths_at_the_edges_of_blocks_and_stripes() {
    let edges = [0, 1, 63, 64, 65, 128, 1023, 1024, 1025, 1088];
    for (seed, lengths) in (0..).zip(edges.into_iter().flat_map(|n| edges.map(|m| (n, m)))) {
        let (mut reference, hypothesis) = pairs::make(Kind::Unrelated, lengths, 4, seed);
        // Ends that differ are not trimmed.
        reference.first_mut().into_iter().for_each(|token| *token = 9);
        reference.last_mut().into_iter().for_each(|token| *token = 9);
        agrees_with_the_table(&(reference, hypothesis));
    }
}

#[test]
fn very_unequal_lengths() {
    for kind in [Kind::Unrelated, Kind::Periodic, Kind::Sparse] {
        for lengths in [(70_000, 200), (200, 70_000), (1, 20_000), (20_000, 1)] {
            agrees_with_the_table(&pairs::make(kind, lengths, 300, 1));
        }
    }
}

#[test]
fn wide_ties_that_the_weightings_settle_differently() {
    // The match is worth an extra error to sclite, so the corridor itself has to be searched.
    let mut reference = vec![1; 6000];
    let mut hypothesis = vec![2; 3000];
    (reference[0], reference[1], hypothesis[2], hypothesis[3]) = (3, 4, 5, 3);
    (reference[2], reference[5000], hypothesis[4], hypothesis[2500]) = (6, 7, 4, 7);
    let errors = |weights| align(&reference, &hypothesis, weights).unwrap().counts().errors();
    assert!(errors(Weights::Unit) < errors(Weights::Sclite));
    agrees_with_the_table(&(reference, hypothesis));
}

#[test]
fn threads_change_nothing() {
    // Rows this wide go through a pipeline of three stripes.
    let (reference, hypothesis) = pairs::make(Kind::Unrelated, (90_000, 80_000), 3000, 2);
    for weights in [Weights::Unit, Weights::Sclite] {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| checked(&reference, &hypothesis, weights))
        });
        assert!(one == three);
    }
}

#[test]
fn errors_equal_rapidfuzz_distance() {
    for (seed, kind) in (0..).zip(KINDS) {
        let (reference, hypothesis) = pairs::make(kind, (30_000, 26_000), 200, seed);
        let errors = checked(&reference, &hypothesis, Weights::Unit).counts().errors();
        assert_eq!(errors, levenshtein::distance(reference, hypothesis), "{kind:?}");
    }
}
