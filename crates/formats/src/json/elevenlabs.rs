//! ElevenLabs Scribe.

use earmark_transcript::{CompactString, Confidence, Time};
use serde::Deserialize;

use super::Transcripts;
use super::channels::Channels;
use super::values::{Label, log_score, seconds};
use crate::words::entry;

#[derive(Deserialize)]
#[serde(expecting = "an object with `words` or `transcripts`")]
struct Reply {
    language_code: Option<CompactString>,
    text: Option<String>,
    channel_index: Option<Label>,
    words: Option<Vec<Entry>>,
    /// A reply for each channel.
    transcripts: Option<Vec<Reply>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a word")]
struct Entry {
    text: CompactString,
    #[serde(rename = "type")]
    kind: Option<CompactString>,
    #[serde(default, deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end: Option<Time>,
    #[serde(default, deserialize_with = "log_score")]
    logprob: Option<Confidence>,
    speaker_id: Option<Label>,
    /// Given where the words of all channels are in one list.
    channel_index: Option<Label>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, |mut reply: Reply| {
        // The text also names sounds, so it serves only where there is no list of words.
        let text = reply.text.take().filter(|_| reply.words.is_none());
        let (mut channels, mut language) = (Channels::default(), None);
        for channel in reply.transcripts.take().unwrap_or_else(|| vec![reply]) {
            language = language.or(channel.language_code);
            for word in channel.words.into_iter().flatten() {
                if word.kind.is_none_or(|kind| kind == "word") {
                    let words = channels.on(word.channel_index.or(channel.channel_index.clone()));
                    words.speaker(word.speaker_id);
                    words.word(entry(word.text, word.start, word.end, word.logprob));
                }
            }
        }
        channels.into_transcript(language, text)
    })
}
