use earmark_eval::{Annotation, majority_boundaries, pk, relevance};

use crate::{assert_near, marks};

#[test]
fn a_missing_key_is_no_vote_but_an_empty_one_is() {
    let annotations = [marks(&[(0, 1)], &[2]), marks(&[], &[]), Annotation::default()];
    assert_eq!(relevance(&annotations, 3).unwrap(), [0.5, 0.0, 0.0]);
    assert_eq!(majority_boundaries(&annotations).unwrap(), [2]);
    assert_eq!(relevance(&annotations[2..], 3), None);
    assert_eq!(majority_boundaries(&annotations[2..]), None);
}

#[test]
fn an_annotator_has_one_vote_on_each_word() {
    let twice = marks(&[(1, 3), (0, 2), (1, 2)], &[4, 4, 2, 0]);
    let annotations = [twice, marks(&[], &[2, 0]), marks(&[], &[]), marks(&[(2, 9)], &[3])];
    assert_eq!(relevance(&annotations, 4).unwrap(), [0.25, 0.25, 0.5, 0.25]);
    assert_eq!(majority_boundaries(&annotations).unwrap(), [2]);
}

#[test]
fn pk_counts_the_probes_that_disagree() {
    // Two topics in 12 words give 9 probes that span 3, of which 3 cross the true boundary.
    assert_near(pk(&[6], &[0, 6], 12), 0.0);
    assert_near(pk(&[6], &[], 12), 3.0 / 9.0);
    assert_near(pk(&[6], &[7], 12), 2.0 / 9.0);
    assert_near(pk(&[6], &[3, 99], 12), 6.0 / 9.0);
    assert_eq!(pk(&[], &[], 1), None);
}
