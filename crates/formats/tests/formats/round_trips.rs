//! What is written reads back the same, whatever the words look like.

use std::assert_matches;

use earmark_formats::{Output, WriteError, read, write};
use earmark_transcript::{Confidence, Time, Transcript, Turn, Word};
use fastrand::Rng;

use crate::{fixtures, one};

const WORDS: [&str; 36] = [
    "ferry",
    "left.",
    "café",
    "Note:",
    "Ada:",
    "-->",
    "<i>",
    "</script>",
    "<v",
    "Ben>",
    "&",
    "&amp;",
    "R&D",
    "[horn]",
    "[Ada]:",
    "-",
    ">>",
    "42",
    "0.5",
    "00:00:01,000",
    "10:30",
    "WEBVTT",
    "NOTE",
    "{\\an8}",
    "{\"text\":",
    "a;b",
    ";;",
    "#",
    "<ALT>",
    "@",
    "==>",
    "token|",
    "Transcript",
    "===",
    "BEN:",
    "start,end,text",
];
const SPEAKERS: [&str; 9] = [
    "Ada",
    "Dr. Ben Okri",
    "0",
    "who is it?",
    "a --> <b> & c",
    "Note",
    "agent",
    "Project X",
    "- [a]",
];

fn written(transcripts: &[Transcript], output: Output) -> Result<String, WriteError> {
    let mut bytes = Vec::new();
    write(transcripts, output, &mut bytes)?;
    Ok(String::from_utf8(bytes).unwrap())
}

fn random_transcript(rng: &mut Rng) -> Transcript {
    let mut now = 0;
    let mut time = |rng: &mut Rng| {
        now += rng.u32(0..900);
        Time::new(f64::from(now) / 1e3).ok()
    };
    let named = rng.f64() * 2.0;
    let turns = (0..rng.usize(1..5)).map(|_| {
        let words = (0..rng.usize(1..7)).map(|_| Word {
            start: time(rng),
            end: time(rng),
            confidence: Confidence::new(rng.f64()).ok(),
            ..Word::new(rng.choice(WORDS).unwrap())
        });
        let turn = Turn::new(words.collect());
        if rng.f64() < named - 0.5 { turn.by(rng.choice(SPEAKERS).unwrap()) } else { turn }
    });
    Transcript { recording: Some("the quay".into()), ..Transcript::new(turns.collect()) }
}

fn speech(transcript: &Transcript) -> Vec<(Option<&str>, &str)> {
    let turns = transcript.turns.iter();
    turns
        .flat_map(|turn| turn.words.iter().map(|word| (turn.speaker.as_deref(), &*word.text)))
        .collect()
}

#[test]
fn hostile_words_and_speakers_survive() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let transcripts = [random_transcript(&mut rng)];
        let [original] = &transcripts;
        assert_eq!(&one(&written(&transcripts, Output::Json).unwrap()), original);
        let ctm = written(&transcripts, Output::Ctm).unwrap();
        assert!(one(&ctm).words().eq(original.words()), "{ctm}");
        for output in [Output::Text, Output::Srt, Output::Vtt] {
            let text = written(&transcripts, output).unwrap();
            assert_eq!(speech(&one(&text)), speech(original), "{text}");
            if output != Output::Text {
                let cues =
                    text.split("\n\n").filter(|&block| !block.is_empty() && block != "WEBVTT");
                assert_eq!(text.matches("-->").count(), cues.count(), "{text}");
            }
        }
    }
}

#[test]
fn an_unknown_speaker_among_named_ones_is_said_to_be() {
    let transcripts = [one(r#"{"turns": [
        {"speaker": "Ada", "start": 1, "end": 2, "text": "Ready?"},
        {"start": 2, "end": 3, "text": "Yes."}]}"#)];
    let [text, srt] = [Output::Text, Output::Srt].map(|to| written(&transcripts, to).unwrap());
    assert_eq!(text, "Ada: Ready?\n[unknown speaker]: Yes.\n");
    assert!(srt.contains("\nAda: Ready?\n") && srt.ends_with("\n- Yes.\n\n"), "{srt}");
}

#[test]
fn json_keeps_everything() {
    let fixtures = fixtures::all();
    let all: Vec<_> =
        fixtures.iter().flat_map(|fixture| fixture.read(&fixture.bytes).unwrap()).collect();
    assert_eq!(read(written(&all, Output::Json).unwrap().as_bytes(), None).unwrap(), all);
}

#[test]
fn several_recordings_stay_apart() {
    let two = read(b"a 1 0.0 0.5 one\nb 1 0.0 0.5 two\n", None).unwrap();
    for output in [Output::Text, Output::Ctm] {
        let again = read(written(&two, output).unwrap().as_bytes(), None).unwrap();
        let again: Vec<_> =
            again.iter().map(|one| (one.recording.as_deref(), speech(one))).collect();
        assert_eq!(again, [(Some("a"), vec![(None, "one")]), (Some("b"), vec![(None, "two")])]);
    }
    assert_matches!(written(&two, Output::Srt), Err(WriteError::SeveralRecordings(2)));
}

#[test]
fn missing_times_are_spread_or_refused() {
    let transcript = one(r#"{"turns": [
        {"speaker": "Ada", "start": 1, "end": 2.5, "text": "Fish & chips?"},
        {"speaker": "Ben", "start": 3, "words": [{"text": "No,\n\nthanks."}, {"text": "\u001b[2J"}]}]}"#);
    let transcripts = [transcript];
    let outputs = [Output::Text, Output::Ctm, Output::Srt, Output::Vtt];
    insta::assert_snapshot!(
        outputs.map(|output| written(&transcripts, output).unwrap()).join("=====\n")
    );
    for output in &outputs[1..] {
        assert_matches!(written(&[one("No times here.")], *output), Err(WriteError::NoTimes));
    }
}
