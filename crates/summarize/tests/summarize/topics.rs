use earmark_summarize::{Options, Transcript, Turn, summarize};

use crate::talk::{BRIDGE, LIBRARY, SCHOOL, at_ratio, talk};

#[test]
fn subjects_are_found_named_and_each_quoted() {
    let monologue = talk(&[("Ann", &[BRIDGE, SCHOOL, LIBRARY].join(" "))]);
    let summary = summarize(&monologue, &Options::default()).unwrap();
    let words = |text: &str| text.split(' ').count();
    let starts = [0, words(BRIDGE), words(BRIDGE) + words(SCHOOL)];
    assert_eq!(summary.topics.iter().map(|topic| topic.first_word).collect::<Vec<_>>(), starts);
    for (at, keyword) in ["bridge", "kitchen", "librarians"].into_iter().enumerate() {
        assert!(summary.topics[at].keywords.contains(&keyword.to_owned()), "{:?}", summary.topics);
        assert!(summary.passages.iter().any(|passage| passage.topic == at));
    }
}

#[test]
fn one_subject_is_one_topic() {
    assert_eq!(summarize(&talk(&[("Ann", BRIDGE)]), &Options::default()).unwrap().topics.len(), 1);
}

#[test]
fn a_topic_is_named_by_a_phrase() {
    let said = "Logical replication copies rows between two databases. We moved every customer with logical \
        replication last year. A dump takes the database offline, and logical replication does not.";
    let summary = summarize(&talk(&[("Ann", said)]), &Options::default()).unwrap();
    assert_eq!(summary.topics[0].keywords[0], "logical replication");
}

#[test]
fn only_a_long_summary_has_a_gist() {
    let text = [BRIDGE, SCHOOL, LIBRARY].join(" ");
    let transcript = Transcript::new(vec![Turn::from_text(&text)]);
    let gist = |ratio| {
        let summary = summarize(&transcript, &at_ratio(ratio)).unwrap();
        summary
            .passages
            .iter()
            .filter(|passage| passage.gist)
            .map(|passage| passage.topic)
            .collect::<Vec<_>>()
    };
    assert_eq!(gist(1.0), [0, 1, 2]);
    assert!(gist(0.5).is_empty());
}
