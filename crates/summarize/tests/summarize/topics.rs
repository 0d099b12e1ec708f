use earmark_summarize::{Options, summarize};

use crate::talk::{BRIDGE, LIBRARY, SCHOOL, talk};

#[test]
fn subjects_are_found_named_and_each_quoted() {
    let monologue = talk(&[("Ann", &[BRIDGE, SCHOOL, LIBRARY].join(" "))]);
    let summary = summarize(&monologue, &Options::default()).unwrap();
    let words = |text: &str| text.split(' ').count();
    let starts = [0, words(BRIDGE), words(BRIDGE) + words(SCHOOL)];
    assert_eq!(summary.topics.iter().map(|topic| topic.first_word).collect::<Vec<_>>(), starts);
    for (at, keyword) in ["bridge", "kitchen", "library"].into_iter().enumerate() {
        assert!(summary.topics[at].keywords.contains(&keyword.to_owned()), "{:?}", summary.topics);
        assert!(summary.passages.iter().any(|passage| passage.topic == at));
    }
}

#[test]
fn one_subject_is_one_topic() {
    assert_eq!(summarize(&talk(&[("Ann", BRIDGE)]), &Options::default()).unwrap().topics.len(), 1);
}
