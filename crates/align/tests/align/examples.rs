//! Results worked out by hand, and the limits.

use earmark_align::{Alignment, Counts, Error, MAX_TOKENS, Op, Run, Weights, align};

fn words(reference: &str, hypothesis: &str, weights: Weights) -> Alignment {
    let [reference, hypothesis] =
        [reference, hypothesis].map(|text| text.split_whitespace().collect::<Vec<_>>());
    align(&reference, &hypothesis, weights).unwrap()
}

#[test]
fn a_tie_goes_to_the_most_correct_words() {
    // The first turn of the paper's Figure 1, where three substitutions are as few errors.
    let said = "this is to illustrate the idea";
    let counts = words(said, "this is to illuminate idea here", Weights::Unit).counts();
    assert_eq!(counts, Counts { correct: 4, substitutions: 1, deletions: 1, insertions: 1 });
    assert_eq!(counts.paper_wer(), Some(3.0 / 6.0));
}

#[test]
fn sclite_gives_an_error_for_two_correct_words() {
    let counts = |weights| words("a b c d e", "x y z a b", weights).counts();
    assert_eq!(counts(Weights::Unit), Counts { substitutions: 5, ..Counts::default() });
    let shifted = Counts { correct: 2, substitutions: 0, deletions: 3, insertions: 3 };
    assert_eq!(counts(Weights::Sclite), shifted);
}

#[test]
fn the_two_rates_divide_by_different_sides() {
    let rates = |said, heard| {
        let counts = words(said, heard, Weights::Unit).counts();
        (counts.wer(), counts.paper_wer())
    };
    assert_eq!(rates("a", "b c d e"), (Some(4.0), Some(1.0)));
    assert_eq!(rates("", "a"), (None, Some(1.0)));
    assert_eq!(rates("a", ""), (Some(1.0), None));
    assert_eq!(rates("", ""), (None, None));
}

#[test]
fn totals_pool_counts() {
    let pairs = [("a", "b"), ("a b c", "a b c")];
    let counts = pairs.map(|(said, heard)| words(said, heard, Weights::Unit).counts());
    assert_eq!(counts.into_iter().sum::<Counts>().wer(), Some(0.25));
}

#[test]
fn runs_have_index_ranges_and_survive_json() {
    let alignment = words("a b c", "a b x y c", Weights::Unit);
    let expected = [
        Run { op: Op::Correct, reference: 0..2, hypothesis: 0..2 },
        Run { op: Op::Insertion, reference: 2..2, hypothesis: 2..4 },
        Run { op: Op::Correct, reference: 2..3, hypothesis: 4..5 },
    ];
    assert_eq!(alignment.runs().collect::<Vec<_>>(), expected);
    let json = serde_json::to_string(&alignment).unwrap();
    assert_eq!(json, r#"[["correct",2],["insertion",2],["correct",1]]"#);
    assert_eq!(serde_json::from_str::<Alignment>(&json).unwrap(), alignment);
}

#[test]
fn the_limit_is_exact() {
    let tokens = vec![0_u8; MAX_TOKENS + 1];
    assert_eq!(align(&tokens[1..], &[], Weights::Unit).unwrap().counts().deletions, MAX_TOKENS);
    assert_eq!(align(&[], &tokens, Weights::Unit), Err(Error::TooLong { tokens: tokens.len() }));
}
