use std::assert_matches;

use earmark_eval::{Problem, TrueWord, Truth};

use crate::{assert_near, marks, recording};

fn errors(said: &str, heard: &str) -> Vec<u32> {
    let recording = recording(said, heard, &[]);
    Truth::new(&recording).unwrap().words().iter().map(|word| word.errors).collect()
}

#[test]
fn a_deletion_belongs_to_a_neighbour_of_the_same_reference_turn() {
    assert_eq!(errors("red green blue", "red blue"), [1, 0]);
    assert_eq!(errors("red | pink green blue", "red blue"), [0, 2]);
    assert_eq!(errors("red pink | green blue", "red blue"), [1, 1]);
    assert_eq!(errors("red | green | blue", "red blue"), [0, 0]);
}

#[test]
fn a_misheard_word_keeps_its_relevance_but_gains_nothing() {
    let recording = recording("red green blue", "red grain um blue sky", &[marks(&[(1, 3)], &[])]);
    let truth = Truth::new(&recording).unwrap();
    let view = |word: &TrueWord| (word.tokens, word.errors, word.gain, word.relevance);
    let expected = [
        (1, 0, 0.0, Some(0.0)),
        (1, 1, 0.0, Some(1.0)),
        (0, 0, 0.0, None),
        (1, 0, 1.0, Some(1.0)),
        (1, 1, 0.0, None),
    ];
    assert_eq!(truth.words().iter().map(view).collect::<Vec<_>>(), expected);
}

#[test]
fn a_figure_and_its_spelling_agree() {
    let marks = [marks(&[(1, 3)], &[])];
    let recording = recording("about $5.2 million", "about five point two million dollars", &marks);
    let truth = Truth::new(&recording).unwrap();
    assert_near(truth.paper_wer(0..6), 0.0);
    assert_near(truth.accuracy(1..6), 1.0);
    assert!(truth.words()[1..].iter().all(|word| word.relevance == Some(1.0)));
}

#[test]
fn topics_carry_over_to_the_hypothesis() {
    let said = "red green | cats dogs | sun moon | fish";
    let recording =
        recording(said, "red green um | um sun moon | fish", &[marks(&[(2, 5)], &[2, 4, 6])]);
    let truth = Truth::new(&recording).unwrap();
    let topics: Vec<_> =
        truth.topics().iter().map(|it| (it.words.clone(), it.is_relevant)).collect();
    assert_eq!(topics, [(0..3, false), (3..3, true), (3..6, true), (6..7, false)]);
    assert_eq!(truth.boundaries().unwrap(), [3, 6]);
    assert_eq!(truth.topic_accuracy(&truth.topics()[0], 0..2), None);
    assert_near(truth.topic_accuracy(&truth.topics()[2], 4..6), 1.0);
}

#[test]
fn what_is_undefined_is_none() {
    let recording = recording("red green", "um red green", &[]);
    let truth = Truth::new(&recording).unwrap();
    assert_eq!((truth.accuracy(0..3), truth.boundaries()), (None, None));
    assert_eq!((truth.paper_wer(0..1), truth.paper_wer(7..9)), (None, None));
}

#[test]
fn a_mark_past_the_end_is_an_error() {
    let error = Truth::new(&recording("red", "red", &[marks(&[(0, 2)], &[])])).unwrap_err();
    assert_matches!(error.problem, Problem::Annotation(_));
    assert_eq!(error.recording, "call");
}
