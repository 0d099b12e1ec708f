//! AssemblyAI. `utterances` repeats the words, and is skipped.

use earmark_transcript::{CompactString, Confidence, Time};
use serde::Deserialize;

use super::Transcripts;
use super::channels::Channels;
use super::values::{Label, milliseconds, score};
use crate::words::entry;

#[derive(Deserialize)]
#[serde(expecting = "an object with `words`")]
struct Reply {
    language_code: Option<CompactString>,
    text: Option<String>,
    // Required, though null until the job is done.
    #[serde(deserialize_with = "Option::deserialize")]
    words: Option<Vec<Entry>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a word")]
struct Entry {
    text: CompactString,
    #[serde(default, deserialize_with = "milliseconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "milliseconds")]
    end: Option<Time>,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
    speaker: Option<Label>,
    channel: Option<Label>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, |reply: Reply| {
        let mut channels = Channels::default();
        for word in reply.words.into_iter().flatten() {
            let words = channels.on(word.channel);
            words.speaker(word.speaker);
            words.word(entry(word.text, word.start, word.end, word.confidence));
        }
        channels.into_transcript(reply.language_code, reply.text)
    })
}
