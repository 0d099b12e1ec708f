//! Vosk. It has no file format, so utterances are taken wherever a wrapper has put them.

use std::fmt;

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn};
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Transcripts;
use super::values::{best, score, seconds};
use crate::words::{Words, entry};

/// What any JSON value holds.
#[derive(Default)]
struct Found {
    text: Option<CompactString>,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
#[serde(expecting = "a word")]
struct Entry {
    #[serde(alias = "text")]
    word: CompactString,
    #[serde(default, deserialize_with = "seconds")]
    start: Option<Time>,
    #[serde(default, deserialize_with = "seconds")]
    end: Option<Time>,
    #[serde(default, alias = "confidence", deserialize_with = "score")]
    conf: Option<Confidence>,
    /// A wrapper's own `result` may list utterances, not words.
    result: Option<Vec<Entry>>,
}

fn add(words: &mut Words, entries: Vec<Entry>) {
    for Entry { word, start, end, conf, result } in entries {
        match result {
            Some(entries) => {
                add(words, entries);
                words.end_turn();
            }
            None => words.word(entry(word, start, end, conf)),
        }
    }
}

#[derive(Deserialize)]
struct Best(#[serde(deserialize_with = "best")] Option<Found>);

pub(crate) fn read(bytes: &[u8]) -> Transcripts {
    let found = super::stream::<Found>(bytes)?;
    Ok(vec![Transcript::new(found.into_iter().flat_map(|found| found.turns).collect())])
}

impl<'de> Deserialize<'de> for Found {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Found {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let (mut words, mut text) = (Words::default(), None);
        while let Some(key) = map.next_key::<CompactString>()? {
            match key.as_str() {
                "result" | "words" | "terms" => {
                    add(&mut words, map.next_value::<Option<_>>()?.unwrap_or_default());
                }
                "text" => text = map.next_value::<Self>()?.text,
                "alternatives" => {
                    self.turns.extend(map.next_value::<Best>()?.0.unwrap_or_default().turns)
                }
                "partial_result" => drop(map.next_value::<IgnoredAny>()?),
                _ => self.turns.extend(map.next_value::<Self>()?.turns),
            }
        }
        // A wrapper's own words and text repeat its utterances.
        if self.turns.is_empty() {
            self.turns = words.into_segment(Turn::default(), &text.unwrap_or_default());
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Self { turns, .. }) = list.next_element()? {
            self.turns.extend(turns);
        }
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self { text: Some(text.into()), ..self })
    }

    fn visit_f64<E>(self, _: f64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_i64<E>(self, _: i64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }
}
