use earmark_eval::{Annotation, Recording, Transcript, Turn, majority_boundaries};

use crate::marks;

fn relevance(annotations: &[Annotation], words: usize) -> Option<Vec<f64>> {
    earmark_eval::relevance(&Recording {
        reference: Transcript::new(vec![Turn::from_text(&"word ".repeat(words))]),
        annotations: annotations.to_vec(),
        ..Recording::default()
    })
}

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
