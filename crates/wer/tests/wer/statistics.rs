use earmark_wer::{Comparison, Resampled, compare_lines, compare_text};

use crate::verbatim;

/// Lines of one word, wrong where `is_wrong` says.
fn lines(count: usize, is_wrong: impl Fn(usize) -> bool) -> Comparison {
    let heard: String = (0..count).map(|at| if is_wrong(at) { "no\n" } else { "yes\n" }).collect();
    compare_lines(&"yes\n".repeat(count), &heard, &verbatim()).unwrap()
}

#[test]
fn the_interval_of_independent_errors_is_the_binomial_one() {
    // The larger count is resampled in pools.
    for count in [900, 20_000] {
        let mut random = fastrand::Rng::with_seed(3);
        let wrong: Vec<bool> = (0..count).map(|_| random.f64() < 0.2).collect();
        let comparison = lines(count, |at| wrong[at]);
        let (rate, found) = (comparison.counts().wer().unwrap(), comparison.interval().unwrap());
        let margin = 1.96 * (rate * (1.0 - rate) / count as f64).sqrt();
        assert_eq!(found.resampled, Resampled::Utterances);
        assert!((rate - margin - found.interval.low).abs() < 0.15 * margin, "{found:?}");
        assert!((rate + margin - found.interval.high).abs() < 0.15 * margin, "{found:?}");
    }
}

#[test]
fn a_long_text_is_resampled_in_stretches_and_a_short_one_not_at_all() {
    let score =
        |times| compare_text(&"a b c d ".repeat(times), &"a x c d ".repeat(times), &verbatim());
    let long = score(500).unwrap().interval().unwrap();
    assert_eq!(
        (long.resampled, long.interval.low, long.interval.high),
        (Resampled::Stretches, 0.25, 0.25)
    );
    assert_eq!(score(3).unwrap().interval(), None);
}

/// With gaps of one error, the permutation test is the sign test: 2 P(X ≤ 2) for X ~ B(12, ½).
#[test]
fn the_paired_test_is_the_exact_one() {
    let (old, new) = (lines(40, |at| at < 15), lines(40, |at| (10..17).contains(&at)));
    let found = new.against(&old);
    assert!((found.difference.unwrap() + 0.2).abs() < 1e-12);
    assert!((found.p_value.unwrap() - 2.0 * 79.0 / 4096.0).abs() < 0.006, "{found:?}");
    assert!(found.interval.unwrap().interval.high < 0.0);
    assert_eq!(old.against(&old).p_value, Some(1.0));
}
