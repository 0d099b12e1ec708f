//! Expected values are worked out by hand, or come from scikit-learn, SciPy or sclite as named.

use earmark_confidence::{
    Judged, Metrics, Roc, THRESHOLD, avgth, buckets, correlations, ece, nce, pearson, reliability,
    tradeoffs,
};

/// Has ties, values on bin edges, and a mistake at both 0 and 1.
fn sample() -> Vec<Judged> {
    let confidences = [
        1.0, 0.99, 0.97, 0.95, 0.95, 0.9, 0.9, 0.85, 0.7, 0.7, 0.7, 0.55, 0.5, 0.3, 0.3, 0.1, 0.0,
        1.0, 0.62, 0.81,
    ];
    judged(&confidences, "CCCCSCCCCSCSCSSSSSCC")
}

fn judged(confidences: &[f64], outcomes: &str) -> Vec<Judged> {
    let pairs = confidences.iter().zip(outcomes.chars());
    pairs.map(|(&confidence, outcome)| Judged::new(confidence, outcome == 'C').unwrap()).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "found {found}, expected {expected}");
}

#[test]
fn five_metrics() {
    let metrics = Metrics::of([1.0, 1.0, 0.25, 0.25], THRESHOLD).unwrap();
    assert_eq!(metrics, Metrics { sum: 2.5, avg: 0.625, count: 2.0, avgth: 0.5, geomean: 0.5 });
}

#[test]
fn the_threshold_itself_is_not_above_it() {
    assert_eq!(avgth([0.95, 0.951], THRESHOLD), Some(0.5));
}

#[test]
fn geometric_mean_survives_length_and_zero() {
    assert_near(Metrics::of(vec![0.1; 5000], THRESHOLD).unwrap().geomean, 0.1);
    assert_eq!(Metrics::of([0.0, 1.0], THRESHOLD).unwrap().geomean, 0.0);
}

#[test]
fn bucket_correlations_match_scipy() {
    let mut words = sample();
    words[2] = words[2].with_deletions(1);
    words[12] = words[12].with_deletions(2);
    let buckets = buckets(&words, 3, THRESHOLD);
    assert_eq!(buckets.len(), 6, "the last two words are no bucket");
    assert_near(buckets[4].paper_wer, 4.0 / 3.0);
    let expected = [-0.8778135537, -0.8778135537, -0.1495915184, -0.1495915184, -0.7890778740];
    for ((_, r), expected) in correlations(&buckets).labelled().into_iter().zip(expected) {
        assert_near(r.unwrap(), expected);
    }
}

#[test]
fn nce_matches_sclite() {
    assert_eq!(format!("{:.3}", nce(&sample()).unwrap()), "-0.820");
}

#[test]
fn nce_of_the_prior_is_zero() {
    assert_near(nce(&judged(&[0.75; 4], "CCSC")).unwrap(), 0.0);
}

#[test]
fn roc_matches_scikit_learn() {
    let roc = Roc::new(&sample()).unwrap();
    assert_near(roc.auc(), 0.75);
    let false_alarms = [0, 0, 0, 1, 1, 2, 4, 5, 6, 8, 9, 10, 11, 12].map(|n| f64::from(n) / 12.0);
    let caught = [1, 2, 4, 4, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8].map(|n| f64::from(n) / 8.0);
    let found: Vec<_> = roc.points().iter().map(|at| (at.false_alarms, at.caught)).collect();
    assert_eq!(found, false_alarms.into_iter().zip(caught).collect::<Vec<_>>());
    assert_eq!(roc.best().unwrap().threshold, 0.55);
    assert_eq!((roc.at(0.6).caught, roc.at(0.95).caught, roc.at(-1.0).caught), (0.625, 0.875, 0.0));
}

#[test]
fn an_outline_is_short_and_reaches_the_corner() {
    let words: Vec<_> =
        (0..5000).map(|n| Judged::new(f64::from(n) / 5000.0, n % 3 > 0).unwrap()).collect();
    let outline = Roc::new(&words).unwrap().outline(100);
    assert_eq!(outline.len(), 101);
    assert_eq!((outline[100].caught, outline[100].false_alarms), (1.0, 1.0));
}

#[test]
fn reliability_matches_scikit_learn() {
    let bins = reliability(&sample(), 10);
    assert_eq!(bins.iter().map(|bin| bin.words).collect::<Vec<_>>(), [2, 2, 1, 1, 4, 4, 6]);
    let accuracies = [0.0, 0.0, 1.0, 0.0, 0.75, 1.0, 2.0 / 3.0];
    let confidences = [0.05, 0.3, 0.5, 0.55, 0.68, 0.865, 0.9766666667];
    for ((bin, accuracy), confidence) in bins.iter().zip(accuracies).zip(confidences) {
        assert_near(bin.accuracy, accuracy);
        assert_near(bin.confidence, confidence);
    }
    assert_near(ece(&bins).unwrap(), 0.2215);
}

#[test]
fn what_is_undefined_is_none() {
    let flawless = judged(&[0.2, 0.9], "CC");
    assert_eq!(nce(&flawless), None);
    assert_eq!(Roc::new(&flawless), None);
    assert_eq!(Roc::new(&judged(&[0.2, 0.9], "CS")).unwrap().best(), None);
    assert_eq!(ece(&reliability(&flawless, 0)), None);
    assert_eq!(buckets(&flawless, 0, THRESHOLD), []);
    assert_eq!(Metrics::of([], THRESHOLD), None);
    assert_eq!(pearson([(0.1, 1.0), (0.1, 2.0), (0.1, 4.0)]), None);
    assert_eq!(pearson([]), None);
}

#[test]
fn a_confidence_is_within_zero_and_one() {
    for confidence in [-0.1, 1.1, f64::NAN] {
        assert!(Judged::new(confidence, true).is_err());
    }
}

#[test]
fn a_threshold_is_listed_if_it_doubts_more_words_but_not_all() {
    let words = judged(&[0.25, 0.55, 0.6, 0.97, 0.97], "SCSSC");
    let rows = tradeoffs(&Roc::new(&words).unwrap(), 0.4);
    assert_eq!(rows.iter().map(|row| row.point.threshold).collect::<Vec<_>>(), [0.3, 0.6]);
    assert_near(rows[1].doubted, 3.0 / 5.0);
    assert_near(rows[1].precision, 2.0 / 3.0);
    assert_near(rows[1].wrong_among_trusted, 1.0 / 2.0);
}
