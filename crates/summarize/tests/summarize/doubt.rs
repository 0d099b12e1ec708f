use earmark_summarize::{ConfidenceLevel, Options, Summary, Transcript, summarize};

use crate::talk::{BRIDGE, SCHOOL, about, at_ratio, heard, meeting, quotes, talk, texts, timed};

/// Ben is heard badly, on a recognizer whose scores run from `lowest` to `highest`.
fn muffled(lowest: f64, highest: f64) -> Transcript {
    heard(meeting(), |turn, word| {
        let score = if turn == 1 { 0.1 } else { 0.8 } + (word * 7 % 11) as f64 / 55.0;
        lowest + score * (highest - lowest)
    })
}

fn share(summary: &Summary, speaker: &str) -> f64 {
    summary.speakers.iter().find(|share| share.speaker == speaker).unwrap().summary
}

#[test]
fn a_badly_heard_speaker_is_quoted_less_but_not_silenced() {
    let clear = summarize(&meeting(), &at_ratio(0.4)).unwrap();
    let summary = summarize(&muffled(0.0, 1.0), &at_ratio(0.4)).unwrap();
    assert!(share(&summary, "Ben") < share(&clear, "Ben"));
    assert!(!summary.worth_a_listen.is_empty());
    for passage in &summary.worth_a_listen {
        assert_eq!(passage.speaker.as_deref(), Some("Ben"));
        assert!(
            summary.passages.iter().all(|quoted| !quoted.span().contains(&passage.span().start))
        );
    }
}

#[test]
fn the_recognizers_scale_does_not_matter() {
    let on_scale = |lowest, highest| quotes(&muffled(lowest, highest), &at_ratio(0.3));
    assert_eq!(on_scale(0.2, 0.6), on_scale(0.98, 1.0));
}

#[test]
fn doubt_hides_no_match_and_drops_no_word() {
    let summary = summarize(&muffled(0.0, 1.0), &about("farm", 12)).unwrap();
    assert_eq!(
        texts(&summary),
        ["Two farms have offered to deliver vegetables to the kitchen each morning."]
    );
    assert!(summary.passages[0].words.iter().any(|word| word.doubtful));
    assert_eq!(summary.query_matches, Some(1));
}

#[test]
fn a_confident_loop_is_never_quoted() {
    for phrase in ["The steel beams of the bridge cost millions. ", "and the bridge deck "] {
        let said = format!("{BRIDGE} {}{SCHOOL}", phrase.repeat(6));
        let transcript = heard(talk(&[("Ann", &said)]), |_, word| 0.9 + (word % 3) as f64 / 50.0);
        for options in [at_ratio(1.0), about("bridge", 100)] {
            assert!(!quotes(&transcript, &options).join(" ").contains(phrase.trim()));
        }
    }
}

#[test]
fn a_score_that_never_varies_checks_nothing() {
    let summary = summarize(&heard(meeting(), |_, _| 1.0), &Options::default()).unwrap();
    assert_eq!(summary.confidence_level, ConfidenceLevel::None);
    assert_eq!(texts(&summary), quotes(&meeting(), &Options::default()));
}

fn marked(summary: &Summary) -> Vec<&str> {
    let words = summary.passages.iter().flat_map(|passage| &passage.words);
    words.filter(|word| word.doubtful).map(|word| word.text.as_str()).collect()
}

#[test]
fn doubt_is_marked_where_it_matters_or_is_great() {
    // "The bridge over the river has cracks in two of its steel beams."
    let scores = [0.3, 0.3, 0.1, 0.3, 0.95, 0.3, 0.95, 0.3, 0.3];
    let transcript = heard(talk(&[("Ann", BRIDGE)]), |_, word| *scores.get(word).unwrap_or(&0.95));
    assert_eq!(marked(&summarize(&transcript, &at_ratio(1.0)).unwrap()), ["bridge", "over", "two"]);
}

#[test]
fn a_transcript_that_is_bad_throughout_is_marked_throughout() {
    let transcript = heard(meeting(), |_, word| 0.05 + (word % 5) as f64 / 50.0);
    let summary = summarize(&transcript, &at_ratio(0.3)).unwrap();
    assert_eq!(marked(&summary).len(), summary.summary_words);
    assert_eq!(summary.worth_a_listen, []);
}

#[test]
fn speech_at_an_impossible_pace_is_a_loop() {
    let rush = "Subscribers who pay the steel bridge toll will win four million dollars from the ferry engineers.";
    let mut transcript = timed(&format!("{BRIDGE} {rush} / {SCHOOL}"));
    let words =
        &mut transcript.turns[0].words[BRIDGE.split(' ').count()..][..rush.split(' ').count()];
    let now = words[0].start;
    words.iter_mut().for_each(|word| (word.start, word.end) = (now, now));
    let summary = quotes(&transcript, &at_ratio(1.0)).concat();
    assert!(!summary.contains("toll") && summary.contains("ferry can carry"), "{summary}");
}

#[test]
fn only_checked_words_are_quoted_if_so_asked() {
    let mut transcript = heard(meeting(), |_, _| 0.9);
    transcript.checked_against.push("second.json".into());
    transcript.turns[0].words.iter_mut().for_each(|word| word.confidence = None);
    let summary = summarize(&transcript, &at_ratio(1.0).with_only_checked(true)).unwrap();
    assert!(share(&summary, "Ann") == 0.0 && share(&summary, "Ben") > 0.4);
}
