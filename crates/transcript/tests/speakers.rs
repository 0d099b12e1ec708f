//! Joining speakers, against a plain search of every span.

use std::assert_matches;

use earmark_transcript::{Diarization, SpeakerError, SpeakerSpan, Time, Transcript, Turn, Word};

fn time(seconds: u32) -> Time {
    Time::new(seconds.into()).unwrap()
}

fn diarization(recording: &str, spans: &[(&str, u32, u32)]) -> Diarization {
    let span = |&(speaker, start, end): &(&str, _, _)| SpeakerSpan {
        speaker: speaker.into(),
        start: time(start),
        end: time(end),
    };
    Diarization { recording: recording.into(), spans: spans.iter().map(span).collect() }
}

fn word(start: u32, end: u32) -> Word {
    Word { start: Some(time(start)), end: Some(time(end)), ..Word::new("word") }
}

#[test]
fn a_word_goes_to_the_most_overlap_or_else_the_nearest() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut spans = Vec::new();
        for speaker in ["a", "b", "c"] {
            let mut edges = rng.choose_multiple(0..60, 6);
            edges.sort_unstable();
            spans.extend(edges.chunks(2).map(|edge| (speaker, edge[0], edge[1])));
        }
        let start = rng.u32(0..70);
        let end = start + rng.u32(0..20);
        let merit = |speaker: &str| {
            let own = spans.iter().filter(|span| span.0 == speaker);
            let overlaps =
                own.map(|span| i64::from(span.2.min(end)) - i64::from(span.1.max(start)));
            (
                overlaps.clone().filter(|&overlap| overlap > 0).sum::<i64>(),
                overlaps.max().unwrap().min(0),
            )
        };
        let mut transcript = Transcript::new(vec![Turn::new(vec![word(start, end)])]);
        transcript.join_speakers(&[diarization("call", &spans)], "").unwrap();
        assert_eq!(
            transcript.turns[0].speaker.as_deref().map(merit),
            ["a", "b", "c"].map(merit).into_iter().max().filter(|&(_, gap)| gap >= -2),
            "{start}..{end} in {spans:?}"
        );
    }
}

#[test]
fn turns_split_where_the_speaker_changes() {
    let timed = Turn {
        start: Some(time(0)),
        end: Some(time(9)),
        ..Turn::new(vec![word(1, 2), Word::new("2014"), word(6, 7)])
    };
    let cue =
        Turn { start: Some(time(9)), end: Some(time(20)), ..Turn::from_text("no word times") };
    let mut transcript = Transcript::new(vec![timed, cue]);
    transcript
        .join_speakers(&[diarization("call", &[("a", 0, 4), ("b", 5, 11), ("a", 11, 20)])], "")
        .unwrap();
    assert_eq!(
        transcript.speaker_turns(),
        [(Some("a"), 0..2), (Some("b"), 2..3), (Some("a"), 3..6)]
    );
    let spans: Vec<_> =
        transcript.turns.iter().map(|turn| (turn.start.unwrap(), turn.end.unwrap())).collect();
    assert_eq!(spans, [(0, 2), (6, 9), (9, 20)].map(|(start, end)| (time(start), time(end))));
}

#[test]
fn speech_far_from_every_span_has_no_speaker() {
    let words = vec![word(0, 1), word(3, 4), word(60, 61), Word::new("2014")];
    let mut transcript = Transcript::new(vec![Turn::new(words), Turn::from_text("untimed")]);
    let coverage = transcript.join_speakers(&[diarization("call", &[("a", 0, 2)])], "").unwrap();
    assert_eq!(transcript.speaker_turns(), [(Some("a"), 0..2), (None, 2..4), (None, 4..5)]);
    assert_eq!((coverage.words, coverage.without_speaker), (5, 3));
}

#[test]
fn the_recording_must_match() {
    let join = |own: Option<&str>, file, recordings: &[&str]| {
        let mut transcript = Transcript {
            recording: own.map(Into::into),
            ..Transcript::new(vec![Turn::new(vec![word(0, 1)])])
        };
        let all: Vec<_> =
            recordings.iter().map(|&name| diarization(name, &[(name, 0, 1)])).collect();
        transcript.join_speakers(&all, file).map(|_| transcript.turns[0].speaker.clone().unwrap())
    };
    assert_eq!(join(None, "any", &["call"]).unwrap(), "call");
    assert_eq!(join(None, "talk", &["call", "talk"]).unwrap(), "talk");
    assert_eq!(join(Some("in/Talk.wav"), "call", &["call", "talk"]).unwrap(), "talk");
    assert_eq!(join(Some("talk"), "", &["<NA>"]).unwrap(), "<NA>");
    assert_matches!(
        join(Some("talk"), "call", &["call"]),
        Err(SpeakerError::OtherRecording { others: 0, .. })
    );
    assert_matches!(
        join(None, "any", &["call", "talk"]),
        Err(SpeakerError::OtherRecording { others: 1, .. })
    );
    assert_eq!(join(None, "any", &[]), Err(SpeakerError::NoSpans));
}

#[test]
fn a_transcript_without_times_is_refused() {
    let mut transcript = Transcript::new(vec![Turn::from_text("no times")]);
    assert_eq!(
        transcript.join_speakers(&[diarization("call", &[("a", 0, 1)])], ""),
        Err(SpeakerError::NoTimes)
    );
}
