use earmark_summarize::{Boost, Budget, Method, Options, Paper, Summarizer, Transcript};

use crate::talk::{heard, talk, texts};

/// With `log`, the query weighs "tax" 1 + ln 3, "road" 1 + ln 2 and the rest 1. The turns then score
/// 1, 2·2.10 + 1.69 = 5.89 and 2.10 + 1.69 + 1 = 4.79.
fn debate() -> Transcript {
    talk(&[
        ("Ann", "so what is it about the weather"),
        ("Ben", "uh tax roads, tax them"),
        ("Cy", "a road tax hurts"),
    ])
}

fn picked(transcript: &Transcript, method: Method, topics: &[usize], words: usize) -> Vec<String> {
    let summarizer = Summarizer::new(transcript, &Options::default().with_method(method)).unwrap();
    let summary = summarizer
        .with_topics(topics.iter().copied())
        .summary_within(Budget::words(words).unwrap());
    texts(&summary).into_iter().map(str::to_owned).collect()
}

#[test]
fn turns_are_taken_in_rank_order_and_the_last_is_cut() {
    assert_eq!(
        picked(&debate(), Method::Paper(Paper::default()), &[], 6),
        ["tax roads, tax them", "a road …"]
    );
}

#[test]
fn boosting_prefers_the_turn_that_was_heard_well() {
    // Half of Ben's words are above 0.95, so EXP leaves him 5.89 / 8 and MULT 5.89 · 6, against 4.79 · 11.
    let transcript = heard(debate(), |turn, word| if turn == 1 && word > 2 { 0.95 } else { 0.99 });
    let best =
        |boost| picked(&transcript, Method::Paper(Paper { boost, ..Paper::default() }), &[], 4);
    assert_eq!(best(Boost::Exp(0.0)), ["tax roads, tax them"]);
    assert_eq!(best(Boost::Exp(3.0)), ["a road tax hurts"]);
    assert_eq!(best(Boost::Mult(10.0)), ["a road tax hurts"]);
}

#[test]
fn each_topic_gets_its_share() {
    assert_eq!(picked(&debate(), Method::Lead, &[4, 12], 4), ["so …", "… about the …", "a …"]);
}

#[test]
fn baselines_go_by_place_length_and_seed() {
    let turns =
        talk(&[("Ann", "one"), ("Ben", "two words"), ("Ann", "now three words"), ("Ben", "four")]);
    assert_eq!(picked(&turns, Method::Lead, &[], 3), ["one", "two words"]);
    assert_eq!(picked(&turns, Method::Longest, &[], 3), ["now three words"]);
    let random = |seed| picked(&turns, Method::Random { seed }, &[], 3);
    assert_eq!(random(1), random(1));
    assert!((2..20).any(|seed| random(seed) != random(1)));
}
