use earmark_summarize::{Transcript, Turn};

use crate::talk::{BRIDGE, SCHOOL, about, at_ratio, quotes, talk, timed};

#[test]
fn a_quote_is_verbatim_but_for_hesitations_and_stutters() {
    let said = "Um, by twenty twenty the the clinic had had, uh, a very very long queue at the ER.";
    let quoted = "by twenty twenty the clinic had had, a very very long queue at the ER.";
    assert_eq!(quotes(&talk(&[("Ann", said)]), &at_ratio(1.0)), [quoted]);
}

#[test]
fn abbreviations_end_no_sentence() {
    let said = "Dr. Ames of the U.S. Navy met J. Smith at 3 p.m. on the pier.";
    assert_eq!(quotes(&talk(&[("Ann", &format!("{BRIDGE} {said}"))]), &about("pier", 5)), [said]);
}

#[test]
fn a_short_answer_brings_its_question() {
    let turns = [
        ("Ann", BRIDGE),
        ("Ben", "Did the mayor sign the contract?"),
        ("Ann", "No, the clerk did."),
        ("Ben", SCHOOL),
    ];
    for query in ["clerk", "mayor"] {
        assert_eq!(quotes(&talk(&turns), &about(query, 10)), [turns[1].1, turns[2].1]);
    }
}

#[test]
fn a_correction_or_condition_stays_with_its_claim() {
    for amendment in [
        "Sorry, Tuesday.",
        "No wait, it has been moved to the Tuesday of the week after.",
        "Unless it rains.",
    ] {
        let said = format!("The parade starts on Monday. {amendment}");
        assert_eq!(
            quotes(&talk(&[("Ann", &format!("{BRIDGE} {said}"))]), &about("parade", 5)),
            [said]
        );
    }
}

#[test]
fn an_interrupted_sentence_is_quoted_whole() {
    let turns = [
        ("Ann", BRIDGE),
        ("Ben", "The mayor said that we should not"),
        ("Ann", "Mm-hmm."),
        ("Ben", "sell the old harbour."),
    ];
    assert_eq!(
        quotes(&talk(&turns), &about("harbour", 4)),
        ["The mayor said that we should not …", "… sell the old harbour."]
    );
}

#[test]
fn pauses_end_sentences_where_nothing_is_punctuated() {
    let said = BRIDGE.to_lowercase().replace(',', "").replace('.', " /");
    assert_eq!(
        quotes(&timed(&said), &about("dollars", 5)),
        ["new steel beams cost four million dollars and take a year to make"]
    );
}

#[test]
fn no_pause_parts_a_claim_from_its_negation_or_condition() {
    let around = BRIDGE.to_lowercase().replace(',', "").replace('.', " /");
    let claim = "the council has said that it will not / raise the tax on small shops this year / unless the state cuts our grant again";
    let quotes = quotes(
        &timed(&format!("{around} {claim} / {}", SCHOOL.to_lowercase().replace('.', " /"))),
        &about("tax", 5),
    );
    assert_eq!(quotes, [claim.replace(" /", "")]);
}

#[test]
fn a_run_on_is_cut_and_the_cut_marked() {
    let run_on = format!("{SCHOOL} So {}.", BRIDGE.to_lowercase().replace('.', " and"));
    let quotes = quotes(&talk(&[("Ann", &run_on)]), &about("coat", 5));
    assert!(quotes[0].starts_with("… ") && quotes[0].ends_with(" …"), "{quotes:?}");
}

#[test]
fn neighbours_are_one_quote_only_where_the_speaker_is_known() {
    assert_eq!(quotes(&talk(&[("Ann", BRIDGE)]), &at_ratio(1.0)), [BRIDGE]);
    assert_eq!(quotes(&Transcript::new(vec![Turn::from_text(BRIDGE)]), &at_ratio(1.0)).len(), 9);
}

#[test]
fn nothing_is_said_twice_and_greetings_not_at_all() {
    let said = format!(
        "Good morning, everyone, and welcome. {BRIDGE} {SCHOOL} {BRIDGE} Thank you all for coming."
    );
    let summary = quotes(&talk(&[("Ann", &said)]), &at_ratio(1.0)).join(" ");
    assert_eq!(summary.matches("four million dollars").count(), 1);
    assert!(!summary.contains("welcome") && !summary.contains("Thank"), "{summary}");
}
