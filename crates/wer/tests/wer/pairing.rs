use earmark_transcript::{Alternation, Piece, Time, Transcript, Turn, Word};
use earmark_wer::*;

use crate::{counts, verbatim};

fn utterances(all: &[(&str, &str)]) -> Transcript {
    let turn = |&(id, text): &(&str, _)| Turn { id: Some(id.into()), ..Turn::from_text(text) };
    Transcript::new(all.iter().map(turn).collect())
}

fn segment(channel: &str, start: f64, end: f64, text: &str) -> Turn {
    let (start, end) = (Time::new(start).ok(), Time::new(end).ok());
    Turn { channel: Some(channel.into()), start, end, ..Turn::from_text(text) }
}

/// Half a second a word, from the start of each second.
fn timed(channel: Option<&str>, text: &str) -> Turn {
    let word = |(second, text): (u8, _)| {
        let at = |offset| Time::new(f64::from(second) + offset).ok();
        Word { start: at(0.0), end: at(0.5), ..Word::new(text) }
    };
    Turn {
        channel: channel.map(Into::into),
        ..Turn::new((0..).zip(text.split(' ')).map(word).collect())
    }
}

fn unmatched(comparison: &Comparison) -> Vec<(&str, bool)> {
    comparison.unmatched().iter().map(|it| (it.name.as_str(), it.in_reference)).collect()
}

#[test]
fn ids_pair_in_any_order_and_exact_case_first() {
    let said = utterances(&[("a", "one"), ("A", "two"), ("b", "three"), ("lost", "four five")]);
    let heard = utterances(&[("B", "three"), ("stray", "six"), ("A", "two"), ("a", "one")]);
    let comparison = compare(&said, &heard, &verbatim()).unwrap();
    assert_eq!(counts(&comparison), [3, 0, 2, 0]);
    assert_eq!(unmatched(&comparison), [("stray", false), ("lost", true)]);
}

#[test]
fn recordings_may_be_named_for_utterances() {
    let said = utterances(&[("u1", "one two"), ("u2", "three")]);
    let said = [NamedContent { name: "text", content: Content::Transcript(&said) }];
    let heard = [("u2", "three"), ("u1", "one")]
        .map(|(name, text)| NamedContent { name, content: Content::Text(text) });
    assert_eq!(counts(&compare_recordings(&said, &heard, &verbatim()).unwrap()), [2, 0, 1, 0]);
}

#[test]
fn lines_without_a_partner_are_counted_and_named() {
    let comparison = compare_lines("a\nb\n", "a\nb\nc\n\n\n", &verbatim()).unwrap();
    assert_eq!((counts(&comparison), unmatched(&comparison)), ([2, 0, 0, 1], vec![("3", false)]));
    assert_eq!(counts(&compare_lines("a\n\nb", "a\nb\n\n", &verbatim()).unwrap()), [1, 0, 1, 1]);
}

#[test]
fn timed_words_count_only_in_their_own_segment_and_channel() {
    let said = Transcript::new(vec![
        segment("a", 0.0, 1.0, "one two"),
        segment("b", 0.0, 9.0, "yes"),
        segment("a", 2.0, 3.0, "three"),
    ]);
    let heard =
        Transcript::new(vec![timed(Some("B"), "yes"), timed(Some("A"), "one two three four")]);
    assert_eq!(counts(&compare(&said, &heard, &verbatim()).unwrap()), [3, 0, 1, 2]);
}

#[test]
fn ignored_spans_hold_with_and_without_channels() {
    let ignored = Turn { ignored: true, ..segment("1", 1.0, 3.0, "") };
    let said = Transcript::new(vec![
        segment("1", 0.0, 1.0, "one"),
        ignored,
        segment("1", 3.0, 4.0, "two"),
    ]);
    for channel in [Some("A"), None] {
        let heard = Transcript::new(vec![timed(channel, "one la la two")]);
        assert_eq!(counts(&compare(&said, &heard, &verbatim()).unwrap()), [2, 0, 0, 0]);
    }
}

#[test]
fn alternations_and_optional_words_are_normalized_too() {
    let mut turn = Turn::from_text("Well, it's FINE");
    turn.words[0].optional = true;
    let branch = |text| Turn::from_text(text).words.into_iter().map(Piece::Word).collect();
    turn.alternations
        .push(Alternation { words: 2..3, branches: vec![branch("FINE"), branch("All Right!")] });
    let heard = Transcript::new(vec![Turn::from_text("it is alright")]);
    let comparison = compare(&Transcript::new(vec![turn]), &heard, &Options::default()).unwrap();
    assert_eq!(counts(&comparison), [5, 0, 0, 0]);
    assert_eq!(comparison.steps().last().unwrap().reference.unwrap().words(), 2..3);
    assert_eq!(comparison.character_counts().unwrap().errors(), 0);
}
