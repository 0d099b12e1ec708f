//! A quote never says what the speaker did not, and stands alone.

use crate::talk::{BRIDGE, SCHOOL, about, at_ratio, quotes, talk};

/// What is quoted for `query` when `turns` come between two other subjects.
fn quoted(turns: &[(&str, &str)], query: &str) -> String {
    let turns = [&[("Zed", BRIDGE)], turns, &[("Zed", SCHOOL)]].concat();
    quotes(&talk(&turns), &about(query, 5)).join(" | ")
}

#[test]
fn no_title_ends_a_sentence() {
    for title in ["Capt.", "Sgt.", "Lt. Col.", "Gen.", "Cllr.", "Rev.", "St."] {
        let said = format!("We will never let {title} Smith close the Leeds factory in March.");
        assert_eq!(quoted(&[("Ada", &said)], "Leeds"), said);
    }
}

#[test]
fn a_claim_comes_with_its_denial() {
    let claim = "The company will close the Leeds factory in March.";
    for denial in [
        "That is not true.",
        "But that's simply false.",
        "None of that is true.",
        "Well, it's a lie.",
        "That never happened.",
        "No, it won't.",
        "I'm just kidding.",
    ] {
        assert_eq!(
            quoted(&[("Ada", &format!("{claim} {denial}"))], "Leeds"),
            format!("{claim} {denial}")
        );
        assert_eq!(
            quoted(&[("Ada", claim), ("Ben", denial)], "Leeds"),
            format!("{claim} | {denial}")
        );
    }
    assert_eq!(quoted(&[("Ada", &format!("{claim} The weather is not right."))], "Leeds"), claim);
}

#[test]
fn a_reported_claim_comes_with_the_warning_before_it() {
    let said =
        "Here is what the newspaper falsely claimed. The company will close the Leeds factory.";
    assert_eq!(quoted(&[("Ada", said)], "Leeds"), said);
}

#[test]
fn a_grunted_no_is_an_answer() {
    let turns = [
        ("Ada", "Did you approve the payment?"),
        ("Ben", "Uh uh. The invoice went back on Friday."),
    ];
    assert_eq!(quoted(&turns, "payment"), format!("{} | {}", turns[0].1, turns[1].1));
}

#[test]
fn a_question_comes_with_its_real_answer() {
    let (question, answer) =
        ("Why did the orchard fail?", "Frost killed the blossom in two springs.");
    let reply = format!("Well, that's a good question. {answer}");
    assert_eq!(
        quoted(&[("Ada", question), ("Ben", &reply)], "orchard"),
        format!("{question} | {answer}")
    );
}

#[test]
fn an_unanswered_question_is_not_quoted() {
    let turns = [
        ("Ann", BRIDGE),
        (
            "Ben",
            "Will the engineers replace the steel beams of the bridge before the ferry closes?",
        ),
    ];
    assert!(!quotes(&talk(&turns), &at_ratio(0.6)).concat().contains('?'));
}

#[test]
fn a_pronoun_comes_with_what_it_stands_for() {
    for said in [
        "Last week I met Professor Okafor. He has mapped every orchard in the county.",
        "The council bought a drone. It has mapped every orchard in the county.",
    ] {
        assert_eq!(quoted(&[("Ada", said)], "orchard"), said);
    }
    let alone = "It is hard to map every orchard in the county.";
    assert_eq!(
        quoted(&[("Ada", &format!("The council bought a drone. {alone}"))], "orchard"),
        alone
    );
}
