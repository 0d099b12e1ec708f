use earmark_eval::pk;

use crate::assert_near;

#[test]
fn pk_counts_the_probes_that_disagree() {
    // Two topics in 12 words give 9 probes that span 3, of which 3 cross the true boundary.
    assert_near(pk(&[6], &[0, 6], 12), 0.0);
    assert_near(pk(&[6], &[], 12), 3.0 / 9.0);
    assert_near(pk(&[6], &[7], 12), 2.0 / 9.0);
    assert_near(pk(&[6], &[3, 99], 12), 6.0 / 9.0);
    assert_eq!(pk(&[], &[], 1), None);
}

#[test]
fn pk_is_that_of_sliding_a_probe_word_by_word() {
    const WORDS: usize = 7;
    let every_choice = || {
        (0..1 << (WORDS - 1))
            .map(|set| (1..WORDS).filter(|word| set >> (word - 1) & 1 == 1).collect::<Vec<_>>())
    };
    for truth in every_choice() {
        let span = (WORDS as f64 / (truth.len() + 1) as f64 / 2.0).round() as usize;
        let parted =
            |boundaries: &[usize], at| boundaries.iter().any(|&b| at < b && b <= at + span);
        for found in every_choice() {
            let wrong = (0..WORDS - span).filter(|&at| parted(&truth, at) != parted(&found, at));
            assert_near(pk(&truth, &found, WORDS), wrong.count() as f64 / (WORDS - span) as f64);
        }
    }
}

#[test]
fn pk_takes_any_length() {
    assert_near(pk(&[usize::MAX / 2], &[usize::MAX], usize::MAX), 1.0 / 3.0);
}
