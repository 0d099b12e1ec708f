//! Speechmatics: version 2's `results`, also as real-time messages, and version 1's `words`.

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Word};
use serde::Deserialize;

use super::Transcripts;
use super::channels::Channels;
use super::values::{Label, after, best, score, seconds};
use crate::turns::join_spans;
use crate::words::entry;

const UNKNOWN_SPEAKER: &str = "UU";

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `results` or `words`")]
struct Reply {
    message: Option<CompactString>,
    metadata: Metadata,
    results: Vec<Item>,
    job: Job,
    words: Vec<OldEntry>,
    speakers: Option<Vec<OldEntry>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    language_pack_info: LanguagePack,
}

#[derive(Default, Deserialize)]
struct LanguagePack {
    word_delimiter: Option<CompactString>,
}

#[derive(Default, Deserialize)]
struct Job {
    lang: Option<CompactString>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a result")]
struct Item {
    #[serde(rename = "type")]
    kind: CompactString,
    #[serde(deserialize_with = "seconds")]
    start_time: Option<Time>,
    #[serde(deserialize_with = "seconds")]
    end_time: Option<Time>,
    #[serde(deserialize_with = "best")]
    alternatives: Option<Alternative>,
    attaches_to: Option<CompactString>,
    channel: Option<Label>,
}

#[derive(Deserialize)]
#[serde(expecting = "an alternative")]
struct Alternative {
    content: CompactString,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
    speaker: Option<CompactString>,
    language: Option<CompactString>,
}

/// A word or a speaker's span in version 1.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with `name` and `time`")]
struct OldEntry {
    name: Option<CompactString>,
    #[serde(deserialize_with = "seconds")]
    time: Option<Time>,
    #[serde(deserialize_with = "seconds")]
    duration: Option<Time>,
    #[serde(deserialize_with = "score")]
    confidence: Option<Confidence>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    let (messages, mut replies): (Vec<Reply>, _) =
        super::objects::<Reply>(bytes)?.into_iter().partition(|reply| reply.message.is_some());
    if !messages.is_empty() {
        // Partial results are repeated by the final ones.
        let finals =
            messages.into_iter().filter(|reply| reply.message.as_deref() == Some("AddTranscript"));
        replies.push(Reply {
            results: finals.flat_map(|reply| reply.results).collect(),
            ..Reply::default()
        });
    }
    Ok(replies.into_iter().map(transcript).collect())
}

fn transcript(reply: Reply) -> Transcript {
    let unspaced =
        reply.metadata.language_pack_info.word_delimiter.is_some_and(|text| text.is_empty());
    let (mut channels, mut language, mut attached) = (Channels::default(), reply.job.lang, false);
    for item in reply.results {
        let words = channels.on(item.channel);
        match (item.kind.as_str(), item.alternatives) {
            ("speaker_change", _) => words.end_turn(),
            (_, None) => {}
            ("punctuation", Some(mark)) => match item.attaches_to.as_deref() {
                Some("next") => words.open(&mark.content),
                side => {
                    words.mark(&mark.content);
                    attached = side == Some("both");
                }
            },
            (_, Some(word)) => {
                language = language.or(word.language);
                words.speaker(word.speaker.filter(|speaker| speaker != UNKNOWN_SPEAKER));
                let attached = std::mem::take(&mut attached) || unspaced;
                words.word(Word {
                    attached,
                    ..entry(word.content, item.start_time, item.end_time, word.confidence)
                });
            }
        }
    }
    for OldEntry { name, time, duration, confidence } in reply.words {
        channels.on(None).word(entry(
            name.unwrap_or_default(),
            time,
            after(time, duration),
            confidence,
        ));
    }
    let spans = reply.speakers.into_iter().flatten().map(|span| {
        (
            span.name.filter(|name| name != UNKNOWN_SPEAKER),
            span.time,
            after(span.time, span.duration),
        )
    });
    join_spans(channels.into_transcript(language, None), spans)
}
