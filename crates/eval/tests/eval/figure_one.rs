use earmark_eval::{Truth, figure_one, relevance};
use earmark_wer::Op;

use crate::assert_near;

#[test]
fn relevance_and_confidences() {
    let recording = figure_one();
    let expected = [0.5, 0.5, 0.5, 0.5, 0.75, 0.75, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0];
    assert_eq!(relevance(&recording).unwrap(), expected);
    let confidences: Vec<f64> =
        recording.hypothesis.confidences().flatten().map(f64::from).collect();
    assert_eq!(confidences, [1.0, 1.0, 1.0, 0.9, 0.8, 0.8, 0.8, 0.7, 0.8, 0.8, 0.9]);
}

#[test]
fn outcomes() {
    let recording = figure_one();
    let truth = Truth::new(&recording).unwrap();
    let ops: Vec<Op> = truth.comparison().steps().map(|step| step.op).collect();
    // Where a deletion falls among substitutions is a true tie.
    let count = |ops: &[Op], op| ops.iter().filter(|&&it| it == op).count();
    let lost = |ops: &[Op]| (count(ops, Op::Substitution), count(ops, Op::Deletion));
    assert_eq!(ops[..3], [Op::Correct; 3]);
    assert_eq!(lost(&ops[3..5]), (1, 1));
    assert_eq!(ops[5..8], [Op::Correct, Op::Insertion, Op::Correct]);
    assert_eq!((lost(&ops[8..]), ops.len()), ((4, 2), 14));
}

#[test]
fn summaries_of_the_reference() {
    let recording = figure_one();
    let truth = Truth::of_reference(&recording).unwrap();
    assert_near(truth.accuracy(0..6), 3.5 / 6.0);
    assert_near(truth.accuracy(6..13), 6.0 / 6.75);
    assert_near(truth.paper_wer(0..13), 0.0);
}

#[test]
fn summaries_of_the_hypothesis() {
    let recording = figure_one();
    let truth = Truth::new(&recording).unwrap();
    let gains: Vec<f64> = truth.words().iter().map(|word| word.gain).collect();
    assert_eq!((gains[..6].iter().sum(), gains[6..].iter().sum()), (2.25, 0.0));
    assert_near(truth.accuracy(0..6), 2.25 / 2.25);
    assert_near(truth.accuracy(6..11), 0.0 / 2.25);
    assert_near(truth.paper_wer(0..6), 3.0 / 6.0);
    assert_near(truth.paper_wer(6..11), 6.0 / 5.0);
}
