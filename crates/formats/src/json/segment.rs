//! Parses a segment under any of the [names](crate::fields) that programs give its parts.

use std::fmt;

use earmark_transcript::{CompactString, Confidence, Time};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::values::{Label, Number, log_score, score, seconds};
use crate::fields::{self, Field, Key};
use crate::lines::number;
use crate::text::clock::clock;
use crate::text::stamp;

/// A segment, or a whole reply, which has the same keys and a list of segments.
#[derive(Default)]
pub(super) struct Segment {
    pub(super) text: Option<String>,
    pub(super) start: Option<Time>,
    pub(super) end: Option<Time>,
    pub(super) duration: Option<Time>,
    pub(super) speaker: Option<CompactString>,
    pub(super) channel: Option<CompactString>,
    pub(super) recording: Option<CompactString>,
    pub(super) language: Option<CompactString>,
    pub(super) confidence: Option<Confidence>,
    pub(super) avg_logprob: Option<Confidence>,
    pub(super) words: Option<Vec<Entry>>,
    /// Whether the entries are known to be pieces of words.
    pub(super) has_tokens: bool,
    pub(super) segments: Option<Vec<Segment>>,
}

/// The first fields are in the order of faster-whisper's older tuples.
#[derive(Default, Deserialize)]
#[serde(expecting = "a word")]
pub(super) struct Entry {
    #[serde(default, alias = "start_time", alias = "startTime", deserialize_with = "seconds")]
    pub(super) start: Option<Time>,
    #[serde(default, alias = "end_time", alias = "endTime", deserialize_with = "seconds")]
    pub(super) end: Option<Time>,
    #[serde(alias = "text")]
    pub(super) word: CompactString,
    #[serde(default, deserialize_with = "score")]
    pub(super) probability: Option<Confidence>,
    #[serde(default, deserialize_with = "score")]
    pub(super) confidence: Option<Confidence>,
    /// WhisperX's fit to the audio, which serves only where the recognizer's own score is missing.
    #[serde(default, deserialize_with = "score")]
    pub(super) score: Option<Confidence>,
    #[serde(default, alias = "speaker_id")]
    pub(super) speaker: Option<Label>,
}

/// One of OpenAI's `logprobs`. It may hold part of a character, which only `bytes` can show.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a token")]
struct Token {
    token: Option<CompactString>,
    bytes: Option<Vec<Number>>,
    #[serde(deserialize_with = "log_score")]
    logprob: Option<Confidence>,
}

fn entries(tokens: Vec<Token>) -> Vec<Entry> {
    let (mut entries, mut pending, mut scores) = (Vec::new(), Vec::new(), Vec::new());
    for Token { token, bytes, logprob } in tokens {
        match bytes.filter(|bytes| !bytes.is_empty()) {
            Some(bytes) => pending.extend(bytes.into_iter().map(|Number(byte)| byte as u8)),
            None => pending.extend(token.unwrap_or_default().bytes()),
        }
        scores.extend(logprob);
        if str::from_utf8(&pending).err().is_none_or(|error| error.error_len().is_some()) {
            let word = CompactString::from_utf8_lossy(&pending);
            entries.push(Entry {
                word,
                probability: Confidence::mean(scores.drain(..)),
                ..Entry::default()
            });
            pending.clear();
        }
    }
    entries
}

impl<'de> Deserialize<'de> for Segment {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        SegmentVisitor { in_sentences: false }.deserialize(from)
    }
}

#[derive(Clone, Copy)]
struct SegmentVisitor {
    /// In parakeet-mlx's `sentences`, `tokens` are pieces of words. Elsewhere they are numbers.
    in_sentences: bool,
}

impl<'de> DeserializeSeed<'de> for SegmentVisitor {
    type Value = Segment;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Segment, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for SegmentVisitor {
    type Value = Segment;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a segment, or a list of them")
    }

    fn visit_unit<E>(self) -> Result<Segment, E> {
        Ok(Segment::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Segment, A::Error> {
        let segments = std::iter::from_fn(|| list.next_element_seed(self).transpose());
        Ok(Segment { segments: Some(segments.collect::<Result<_, _>>()?), ..Segment::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Segment, A::Error> {
        let (mut segment, mut ranks) = (Segment::default(), [u8::MAX; Field::COUNT]);
        let mut diarized = Value::Null;
        while let Some(name) = map.next_key::<CompactString>()? {
            match name.as_str() {
                "words" => match map.next_value()? {
                    Some(Words::List(words)) => segment.words = Some(words),
                    Some(Words::Text(text)) => segment.text = segment.text.or(Some(text)),
                    None => {}
                },
                "tokens" if self.in_sentences => {
                    (segment.words, segment.has_tokens) = (map.next_value()?, true);
                }
                "logprobs" if segment.words.is_none() => {
                    segment.words = map.next_value::<Option<_>>()?.map(entries);
                    segment.has_tokens = segment.words.is_some();
                }
                "languages" => {
                    let code = map.next_value::<Value>()?[0]["code"].as_str().map(Into::into);
                    segment.language = segment.language.or(code);
                }
                // Every segment of Whisper's has these, so they are not looked up.
                "seek" | "tokens" | "temperature" | "compression_ratio" | "no_speech_prob" => {
                    map.next_value::<IgnoredAny>()?;
                }
                "speakers" => diarized = map.next_value()?,
                name => match fields::meaning(name) {
                    Some(key) if key.rank < ranks[key.field as usize] => {
                        if segment.read(name, key, &mut map)? {
                            ranks[key.field as usize] = key.rank;
                        }
                    }
                    _ => drop(map.next_value::<IgnoredAny>()?),
                },
            }
        }
        // insanely-fast-whisper lists its chunks a second time, with their speakers.
        let copies = diarized.as_array().into_iter().flatten();
        for (chunk, copy) in segment.segments.iter_mut().flatten().zip(copies) {
            if chunk.speaker.is_none() && copy["text"].as_str() == chunk.text.as_deref() {
                chunk.speaker = copy["speaker"].as_str().map(Into::into);
            }
        }
        Ok(segment)
    }
}

impl Segment {
    /// Reads the value of a key, and says whether it gave anything. Whisper's own keys must hold
    /// what they should. Other names may mean something else in some wrapper's file, such as a date
    /// under `timestamp`, and are then passed over.
    fn read<'de, A: MapAccess<'de>>(
        &mut self,
        name: &str,
        key: Key,
        map: &mut A,
    ) -> Result<bool, A::Error> {
        fn set<T>(place: &mut Option<T>, value: Option<T>) -> bool {
            value.map(|value| *place = Some(value)).is_some()
        }
        #[derive(Deserialize)]
        struct Score(#[serde(deserialize_with = "score")] Option<Confidence>);
        #[derive(Deserialize)]
        struct LogScore(#[serde(deserialize_with = "log_score")] Option<Confidence>);

        let time = |value: &Value| match value {
            Value::String(text) if text.contains(':') => clock(text),
            _ => {
                let count = value.as_f64().or_else(|| number(value.as_str()?))?;
                Time::new(count / key.per_second.unwrap_or(1.0)).ok()
            }
        };
        let label = |value: Value| match value.get("name").unwrap_or(&value) {
            Value::String(name) => Some(name.trim().into()),
            Value::Number(number) => Some(number.to_string().into()),
            _ => None,
        };
        Ok(match (key.field, name) {
            (_, "text") => set(&mut self.text, map.next_value()?),
            (_, "start") => {
                set(&mut self.start, map.next_value::<Option<Moment>>()?.map(|it| it.0))
            }
            (_, "end") => set(&mut self.end, map.next_value::<Option<Moment>>()?.map(|it| it.0)),
            (_, "confidence") => set(&mut self.confidence, map.next_value::<Score>()?.0),
            (Field::LogProbability, _) => {
                set(&mut self.avg_logprob, map.next_value::<LogScore>()?.0)
            }
            (Field::Segments, _) => {
                let list =
                    map.next_value_seed(SegmentVisitor { in_sentences: name == "sentences" })?;
                set(&mut self.segments, list.segments)
            }
            (Field::Text, _) => {
                set(&mut self.text, map.next_value::<Value>()?.as_str().map(Into::into))
            }
            (Field::Start, _) => set(&mut self.start, time(&map.next_value()?)),
            (Field::End, _) => set(&mut self.end, time(&map.next_value()?)),
            (Field::Duration, _) => set(&mut self.duration, time(&map.next_value()?)),
            (Field::Span, _) => {
                let (start, end) = match map.next_value()? {
                    Value::String(text) => {
                        stamp::span(&text).map_or((None, None), |(a, b)| (Some(a), b))
                    }
                    Value::Number(start) => (time(&start.into()).filter(is_offset), None),
                    Value::Array(pair) if pair.len() == 2 && !pair[0].is_array() => {
                        let moment = |at: usize| {
                            Option::<Moment>::deserialize(&pair[at]).map_err(Error::custom)
                        };
                        (moment(0)?.map(|it| it.0), moment(1)?.map(|it| it.0))
                    }
                    _ => (None, None),
                };
                (self.start, self.end) = (self.start.or(start), self.end.or(end));
                start.is_some()
            }
            (Field::Speaker, "name") | (Field::Id | Field::Audio | Field::Confidence, _) => {
                map.next_value::<IgnoredAny>().map(|_| false)?
            }
            (Field::Speaker, _) => set(&mut self.speaker, label(map.next_value()?)),
            (Field::Channel, _) => set(&mut self.channel, label(map.next_value()?)),
            (Field::Recording, _) => set(&mut self.recording, label(map.next_value()?)),
            (Field::Language, _) => set(&mut self.language, label(map.next_value()?)),
        })
    }
}

/// Whether a time lies in a recording, unlike a date in Unix time.
fn is_offset(time: &Time) -> bool {
    time.seconds() < 1e9
}

/// A number, or a time as a clock shows it.
struct Moment(Time);

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let seconds = value.as_f64().or_else(|| {
            let text = value.as_str()?;
            number(text).or_else(|| clock(text).map(Time::seconds))
        });
        let found = value.as_str().map_or(Unexpected::Other("another value"), Unexpected::Str);
        let seconds = seconds.ok_or_else(|| Error::invalid_value(found, &"a number"))?;
        Time::new(seconds).map(Self).map_err(Error::custom)
    }
}

/// A list of words or, in SegLST, their text.
enum Words {
    List(Vec<Entry>),
    Text(String),
}

// An untagged enum would copy the list first, and lose the path to an error.
impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(WordsVisitor)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Words;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of words, or text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Words, E> {
        Ok(Words::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Words, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(list)).map(Words::List)
    }
}
