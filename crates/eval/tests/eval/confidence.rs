use earmark_eval::{ConfidenceCheck, Recording, Truth, figure_one};

use crate::assert_near;

fn check(recording: &Recording) -> Option<ConfidenceCheck> {
    ConfidenceCheck::new(Truth::new(recording).unwrap().comparison())
}

#[test]
fn figure_one_is_judged_word_by_word() {
    let total = check(&figure_one()).unwrap().total;
    assert_near(total.accuracy, 5.0 / 11.0);
    // Three right words beat all six wrong ones; two beat one and tie with three.
    assert_near(total.auc, (3.0 * 6.0 + 2.0 * 2.5) / 30.0);
    assert_eq!(total.best_threshold.unwrap().point.threshold, 0.9);
}

#[test]
fn buckets_count_deletions() {
    let mut recording = figure_one();
    for transcript in [&mut recording.reference, &mut recording.hypothesis] {
        transcript.turns = vec![transcript.turns[0].clone(); 25];
        transcript.turns.iter_mut().for_each(|turn| turn.words.truncate(5));
    }
    // Each "this is to illustrate the" is heard as "this to".
    for turn in &mut recording.hypothesis.turns {
        turn.words.retain(|word| word.text == "this" || word.text == "to");
    }
    let buckets = check(&recording).unwrap().total.buckets;
    assert_eq!(buckets.iter().map(|bucket| bucket.paper_wer).collect::<Vec<_>>(), [1.5]);
}

#[test]
fn words_without_a_confidence_are_left_out() {
    let mut recording = figure_one();
    recording.hypothesis.turns[1].words.iter_mut().for_each(|word| word.confidence = None);
    let partial = check(&recording).unwrap();
    assert_eq!((partial.total.words, partial.unscored_words), (6, 5));
    recording.hypothesis = recording.reference.clone();
    assert_eq!(check(&recording), None);
}
