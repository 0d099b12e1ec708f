//! Azure's batch transcription, in ticks, and its fast transcription, in milliseconds.

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn};
use serde::Deserialize;

use super::values::{Label, after, best, milliseconds, score, ticks};
use super::{Transcripts, channels};
use crate::respell::respell;
use crate::words::{Words, entry};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with `recognizedPhrases` or `phrases`")]
struct Reply {
    #[serde(alias = "phrases")]
    recognized_phrases: Vec<Item>,
}

/// A phrase, its best reading, or a word: they share most of their keys.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a phrase or word")]
struct Item {
    #[serde(deserialize_with = "ticks")]
    offset_in_ticks: Option<Time>,
    #[serde(deserialize_with = "ticks")]
    duration_in_ticks: Option<Time>,
    #[serde(deserialize_with = "milliseconds")]
    offset_milliseconds: Option<Time>,
    #[serde(deserialize_with = "milliseconds")]
    duration_milliseconds: Option<Time>,
    #[serde(alias = "word", alias = "display", alias = "displayText")]
    text: Option<CompactString>,
    #[serde(deserialize_with = "score")]
    confidence: Option<Confidence>,
    speaker: Option<Label>,
    channel: Option<Label>,
    locale: Option<CompactString>,
    #[serde(deserialize_with = "best")]
    n_best: Option<Box<Item>>,
    words: Option<Vec<Item>>,
    display_words: Option<Vec<Item>>,
}

impl Item {
    fn span(&self) -> (Option<Time>, Option<Time>) {
        let start = self.offset_in_ticks.or(self.offset_milliseconds);
        (start, after(start, self.duration_in_ticks.or(self.duration_milliseconds)))
    }
}

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    super::recordings(bytes, transcript)
}

fn transcript(Reply { recognized_phrases: mut phrases }: Reply) -> Transcript {
    phrases.sort_by_key(|phrase| phrase.span().0);
    let language = phrases.iter().find_map(|phrase| phrase.locale.clone());
    channels::transcript(language, phrases.into_iter().flat_map(turns).collect())
}

fn turns(mut phrase: Item) -> Vec<Turn> {
    let (start, end) = phrase.span();
    let channel = phrase.channel.take().map(Into::into);
    let mut words = Words::default();
    words.speaker(phrase.speaker.take());
    let best = phrase.n_best.take().map_or(phrase, |best| *best);
    // Only the lexical words have confidences.
    let listed = best.words.filter(|words| !words.is_empty()).or(best.display_words);
    for word in listed.into_iter().flatten() {
        let (start, end) = word.span();
        words.word(entry(word.text.unwrap_or_default(), start, end, word.confidence));
    }
    let text = best.text.unwrap_or_default();
    let segment = Turn { channel, start, end, confidence: best.confidence, ..Turn::default() };
    let mut turns = words.into_segment(segment, &text);
    respell(&mut turns, &text);
    turns
}
