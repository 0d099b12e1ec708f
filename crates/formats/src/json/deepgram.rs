//! Deepgram. `utterances` and `paragraphs` repeat the words, and are skipped.

use earmark_transcript::{CompactString, Confidence, Time};
use serde::Deserialize;

use super::Transcripts;
use super::channels::Channels;
use super::values::{Label, best, score, seconds};
use crate::words::entry;

#[derive(Deserialize)]
#[serde(expecting = "an object with `results`")]
struct Reply {
    results: Results,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `channels`")]
struct Results {
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
#[serde(expecting = "a channel")]
struct Channel {
    detected_language: Option<CompactString>,
    #[serde(deserialize_with = "best")]
    alternatives: Option<Alternative>,
}

#[derive(Deserialize)]
#[serde(expecting = "an alternative")]
struct Alternative {
    transcript: Option<String>,
    words: Option<Vec<Entry>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a word")]
struct Entry {
    word: CompactString,
    punctuated_word: Option<CompactString>,
    #[serde(default, deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end: Option<Time>,
    #[serde(default, deserialize_with = "score")]
    confidence: Option<Confidence>,
    speaker: Option<Label>,
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, |Reply { results }| {
        let several = results.channels.len() > 1;
        let (mut channels, mut language, mut texts) = (Channels::default(), None, Vec::new());
        for (number, channel) in results.channels.into_iter().enumerate() {
            language = language.or(channel.detected_language);
            let Some(best) = channel.alternatives else { continue };
            texts.extend(best.transcript);
            let words = channels.on(Some(Label(number.to_string().into())));
            for word in best.words.into_iter().flatten() {
                // Each channel numbers its speakers from 0.
                let qualify =
                    |Label(name)| if several { format!("{number}-{name}").into() } else { name };
                words.speaker(word.speaker.map(qualify));
                words.word(entry(
                    word.punctuated_word.unwrap_or(word.word),
                    word.start,
                    word.end,
                    word.confidence,
                ));
            }
        }
        channels.into_transcript(language, Some(texts.join(" ")))
    })
}
