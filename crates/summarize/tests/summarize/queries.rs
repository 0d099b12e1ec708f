use earmark_summarize::summarize;

use crate::talk::{BRIDGE, LIBRARY, SCHOOL, about, meeting, quotes, talk};

#[test]
fn a_question_is_answered_from_where_it_is_discussed() {
    let summary =
        summarize(&meeting(), &about("What did they say about the price of a lunch?", 200))
            .unwrap();
    assert_eq!(summary.query.as_deref(), Some("What did they say about the price of a lunch?"));
    assert!(summary.passages.iter().all(|passage| passage.speaker.as_deref() == Some("Ben")));
    let best = summary.passages.iter().find(|passage| passage.why.rank == 1).unwrap();
    assert!(best.text.contains("rise by twenty cents"), "{}", best.text);
}

#[test]
fn nothing_is_quoted_where_nothing_bears_on_the_query() {
    for query in ["volcano", "What did the group discuss about penguins?"] {
        let summary = summarize(&meeting(), &about(query, 100)).unwrap();
        assert_eq!((summary.passages.len(), summary.query_matches), (0, Some(0)));
    }
}

#[test]
fn accents_sounds_and_near_meanings_match() {
    for (query, said) in [
        ("cafe", "Our café opens on Monday."),
        ("Zoë", "Zoe signed the lease on Monday."),
        ("resume", "Send your résumés by Monday."),
        ("Katherine", "The lease went to Kathryn on Monday."),
        ("Kubernetes", "We moved to cooper netties on Monday."),
        ("Siobhan Kowalski", "The lease went to Cowalsky on Monday."),
        ("physician", "A doctor came round on Monday."),
        ("outlook", "We raised our guidance on Monday."),
    ] {
        let transcript = talk(&[("Ann", BRIDGE), ("Ben", said), ("Cy", LIBRARY)]);
        assert_eq!(quotes(&transcript, &about(query, 100)), [said], "{query}");
    }
}

#[test]
fn a_named_speaker_comes_first() {
    let turns = [
        ("Ann Lee", "Parking should cost more in the centre."),
        ("Cy", SCHOOL),
        ("Ben Ode", "Parking should be free in the evening."),
    ];
    for (name, said) in [turns[0], turns[2]] {
        assert_eq!(
            quotes(&talk(&turns), &about(&format!("What did {name} say about parking?"), 8)),
            [said]
        );
    }
}

#[test]
fn a_word_that_was_heard_right_matches_no_distant_sound_alike() {
    let said = "Half of the caffeine is still there at noon.";
    let transcript = talk(&[("Ann", "We took Kevin to the clinic once."), ("Ben", said)]);
    assert_eq!(quotes(&transcript, &about("caffeine", 100)), [said]);
}
