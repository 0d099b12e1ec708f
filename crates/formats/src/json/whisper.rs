//! Whisper and its relatives: OpenAI's API, faster-whisper, WhisperX and whisper-timestamped.

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn};
use serde::Deserialize;

use super::values::{Label, log_score, score, seconds};
use crate::Error;
use crate::respell::respell;
use crate::turns::cut_at_pauses;
use crate::words::{Words, entry, is_speech};

/// A whole reply has the keys of a segment, and dumps of faster-whisper are bare segments.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `segments`, `words` or `text`")]
struct Segment {
    language: Option<CompactString>,
    segments: Option<Vec<Segment>>,
    #[serde(deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(deserialize_with = "seconds")]
    end: Option<Time>,
    text: Option<String>,
    speaker: Option<Label>,
    #[serde(deserialize_with = "log_score")]
    avg_logprob: Option<Confidence>,
    #[serde(deserialize_with = "score")]
    confidence: Option<Confidence>,
    words: Option<Vec<Entry>>,
}

/// The fields are in the order of faster-whisper's older tuples.
#[derive(Deserialize)]
#[serde(expecting = "a word")]
struct Entry {
    #[serde(default, deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end: Option<Time>,
    #[serde(alias = "text")]
    word: CompactString,
    #[serde(default, deserialize_with = "score")]
    probability: Option<Confidence>,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
    /// WhisperX's fit to the audio, which serves only where the recognizer's own score is missing.
    #[serde(default, deserialize_with = "score")]
    score: Option<Confidence>,
    #[serde(default)]
    speaker: Option<Label>,
}

/// whisper-timestamped's mark for a hesitation.
const HESITATION: &str = "[*]";

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Transcript>, Error> {
    let (mut replies, segments): (Vec<Segment>, _) =
        (super::objects::<Segment>(bytes)?.into_iter()).partition(|one| {
            one.segments.is_some() || one.start.or(one.end).is_none() && one.words.is_some()
        });
    let all = replies.iter().flat_map(|reply| reply.segments.iter().flatten());
    if all.chain(&segments).any(|segment| segment.text.is_none() && segment.words.is_none()) {
        return Err(Error::UnknownJson { found: "a segment without `text` or `words`".to_owned() });
    }
    if !segments.is_empty() {
        let language = segments.iter().find_map(|segment| segment.language.clone());
        replies.push(Segment { language, segments: Some(segments), ..Segment::default() });
    }
    Ok(replies.into_iter().map(transcript).collect())
}

fn transcript(mut reply: Segment) -> Transcript {
    let language = reply.language.take();
    let turns = match reply.segments.take().filter(|segments| !segments.is_empty()) {
        Some(mut segments) => {
            if segments.iter().all(|segment| segment.words.as_ref().is_none_or(Vec::is_empty)) {
                share_out(reply.words.unwrap_or_default(), &mut segments);
            }
            let spaced = has_leading_spaces(&segments);
            segments.into_iter().flat_map(|segment| turns(segment, spaced)).collect()
        }
        None => {
            let spaced = has_leading_spaces(std::slice::from_ref(&reply));
            cut_at_pauses(turns(reply, spaced))
        }
    };
    Transcript { language, ..Transcript::new(turns) }
}

/// Whether an entry without a leading space continues a word, as in Whisper's own output.
fn has_leading_spaces(segments: &[Segment]) -> bool {
    let entries = segments.iter().flat_map(|segment| segment.words.iter().flatten());
    let speech = entries.filter(|entry| is_speech(&entry.word));
    let (spaced, all) = speech.take(200).fold((0, 0), |(spaced, all), entry| {
        (spaced + usize::from(entry.word.starts_with(' ')), all + 1)
    });
    spaced > 0 && 5 * spaced >= all
}

/// Moves the API's top-level words into the segments in which they were said.
fn share_out(entries: Vec<Entry>, segments: &mut [Segment]) {
    let mut at = 0;
    for entry in entries {
        let middle = entry.start.zip(entry.end).map(|(a, b)| a.seconds().midpoint(b.seconds()));
        let is_past = |segment: &Segment| {
            segment.end.zip(middle).is_some_and(|(end, middle)| middle > end.seconds())
        };
        while at + 1 < segments.len() && is_past(&segments[at]) {
            at += 1;
        }
        segments[at].words.get_or_insert_default().push(entry);
    }
}

fn turns(segment: Segment, spaced: bool) -> Vec<Turn> {
    let mut words = Words::default();
    words.speaker(segment.speaker);
    for Entry { start, end, word, probability, confidence, score, speaker } in
        segment.words.into_iter().flatten()
    {
        if word.trim() == HESITATION {
            continue;
        }
        words.speaker(speaker);
        let add = if spaced { Words::token } else { Words::word };
        add(&mut words, entry(word, start, end, probability.or(confidence).or(score)));
    }
    let text = segment.text.unwrap_or_default();
    let confidence = segment.confidence.or(segment.avg_logprob);
    let frame = Turn { start: segment.start, end: segment.end, confidence, ..Turn::default() };
    let mut turns = words.into_segment(frame, &text);
    if !spaced {
        respell(&mut turns, &text);
    }
    turns
}
