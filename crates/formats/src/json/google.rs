//! Google Cloud Speech-to-Text, versions 1 and 2, with keys in either case.

use std::fmt;

use earmark_transcript::{CompactString, Confidence, Time, Transcript, Turn};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::{Label, Number, best, score};
use super::{Transcripts, channels};
use crate::lines::{Groups, number};
use crate::notice::{NoticeKind, Notices, quote};
use crate::words::{Words, entry};

/// Results, or one of the wrappers round them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with `results`")]
struct Reply {
    results: Option<Results>,
    #[serde(alias = "inlineResult", alias = "inline_result")]
    response: Option<Box<Reply>>,
    transcript: Option<Box<Reply>>,
    error: Option<Status>,
    /// Where a batch put a file's transcript, if not in the reply.
    #[serde(alias = "cloud_storage_result")]
    cloud_storage_result: Option<IgnoredAny>,
}

/// Its code is 0, or left out, if nothing failed.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an error")]
struct Status {
    code: i64,
    message: String,
}

enum Results {
    List(Vec<Segment>),
    /// A batch, by each file's address.
    Files(Groups<CompactString, Reply>),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a result")]
struct Segment {
    #[serde(deserialize_with = "best")]
    alternatives: Option<Alternative>,
    #[serde(alias = "channel_tag")]
    channel_tag: Option<Label>,
    #[serde(alias = "language_code")]
    language_code: Option<CompactString>,
    #[serde(alias = "result_end_time", alias = "resultEndOffset", alias = "result_end_offset")]
    result_end_time: Option<Offset>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an alternative")]
struct Alternative {
    transcript: String,
    #[serde(deserialize_with = "score")]
    confidence: Option<Confidence>,
    words: Vec<Entry>,
    /// IBM Watson's replies look like Google's, but for this.
    #[serde(deserialize_with = "refuse_watson")]
    #[serde(rename = "timestamps")]
    _timestamps: (),
}

fn refuse_watson<'de, D: Deserializer<'de>>(_: D) -> Result<(), D::Error> {
    Err(Error::custom("expected Google's words, found IBM Watson's; save them as CTM or subtitles"))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a word")]
struct Entry {
    word: CompactString,
    #[serde(alias = "start_time", alias = "startOffset", alias = "start_offset")]
    start_time: Option<Offset>,
    #[serde(alias = "end_time", alias = "endOffset", alias = "end_offset")]
    end_time: Option<Offset>,
    #[serde(deserialize_with = "score")]
    confidence: Option<Confidence>,
    #[serde(alias = "speaker_tag")]
    speaker_tag: u32,
    #[serde(alias = "speaker_label")]
    speaker_label: CompactString,
}

impl Entry {
    /// Google leaves out a start of zero.
    fn start(&self) -> Option<Time> {
        let zero = || self.end_time.and(Time::new(0.0).ok());
        self.start_time.map(|Offset(time)| time).or_else(zero)
    }

    fn speaker(&self) -> Option<CompactString> {
        let tag = || (self.speaker_tag > 0).then(|| self.speaker_tag.to_string().into());
        (!self.speaker_label.is_empty()).then(|| self.speaker_label.clone()).or_else(tag)
    }
}

pub(crate) fn read(bytes: &[u8], notices: &mut Notices) -> Transcripts {
    let mut failures = Vec::new();
    let replies = super::objects(bytes)?.into_iter();
    let found: Vec<_> = replies.flat_map(|reply| transcripts(reply, &mut failures)).collect();
    if let Some((_, reason)) = failures.first().filter(|_| found.is_empty()) {
        return Err(crate::Error::JobFailed(reason.clone()));
    }
    for (address, reason) in failures {
        let message = format!("no transcript of {}: {reason:?}", quote(&address));
        notices.say(NoticeKind::Failed, None, message);
    }
    Ok(found)
}

/// `failures` gets the address of each file of a batch that has no transcript, and the reason.
fn transcripts(reply: Reply, failures: &mut Vec<(CompactString, String)>) -> Vec<Transcript> {
    match (reply.results, reply.response.or(reply.transcript)) {
        (Some(Results::List(segments)), _) => vec![transcript(segments)],
        (Some(Results::Files(files)), _) => {
            let mut all = Vec::new();
            for (address, mut file) in files {
                let error = file.error.take().filter(|it| it.code != 0 || !it.message.is_empty());
                let is_elsewhere = file.cloud_storage_result.is_some();
                let found = transcripts(file, failures);
                match error {
                    Some(Status { code, message }) => {
                        failures.push((address.clone(), format!("error {code}: {message:.300}")));
                    }
                    None if is_elsewhere && found.is_empty() => {
                        failures.push((address.clone(), "it was saved to Cloud Storage".into()));
                    }
                    None => {}
                }
                let name = |one| Transcript { recording: Some(address.clone()), ..one };
                all.extend(found.into_iter().map(name));
            }
            all
        }
        (None, inner) => inner.map(|reply| transcripts(*reply, failures)).unwrap_or_default(),
    }
}

fn transcript(segments: Vec<Segment>) -> Transcript {
    let language = segments.iter().find_map(|segment| segment.language_code.clone());
    let mut by_channel = Groups::<_, Vec<_>>::default();
    for Segment { alternatives, channel_tag, result_end_time, .. } in segments {
        let end = result_end_time.map(|Offset(time)| time);
        let speech =
            alternatives.filter(|best| !best.words.is_empty() || !best.transcript.is_empty());
        by_channel
            .entry(channel_tag.map(CompactString::from))
            .or_default()
            .extend(speech.map(|best| (best, end)));
    }
    let set = |score: &Confidence| score.get() > 0.0;
    let mut turns = Vec::new();
    for (channel, mut results) in by_channel {
        share_out_repeats(&mut results);
        for (best, end) in results {
            let mut words = Words::default();
            let end = end.filter(|_| best.words.iter().all(|word| word.end_time.is_none()));
            for word in &best.words {
                // A Japanese word has its reading after a bar.
                let text = word.word.split('|').next().unwrap_or_default();
                words.speaker(word.speaker());
                words.word(entry(
                    text,
                    word.start(),
                    word.end_time.map(|end| end.0),
                    word.confidence.filter(set),
                ));
            }
            let confidence = best.confidence.filter(set);
            let segment = Turn { channel: channel.clone(), end, confidence, ..Turn::default() };
            turns.extend(words.into_segment(segment, &best.transcript));
        }
    }
    channels::transcript(language, turns)
}

/// With diarization, the last result lists every word again, now with its speaker. Hands those
/// words to the earlier results, which have the confidences.
fn share_out_repeats(results: &mut [(Alternative, Option<Time>)]) {
    let [earlier @ .., (last, _)] = results else { return };
    let (Some((first, _)), Some(opening)) = (earlier.first(), last.words.first()) else { return };
    let starts_over = match first.words.first() {
        Some(word) if word.start().is_some() => opening.start() <= word.start(),
        _ => first.transcript.trim_start().starts_with(opening.word.as_str()),
    };
    if !starts_over || last.words.iter().all(|word| word.speaker().is_none()) {
        return;
    }
    let mut repeats = std::mem::take(&mut last.words).into_iter().peekable();
    for (result, _) in earlier {
        let own = std::mem::take(&mut result.words);
        match own.last().and_then(Entry::start) {
            Some(until) => result
                .words
                .extend(std::iter::from_fn(|| repeats.next_if(|word| word.start() <= Some(until)))),
            None => result
                .words
                .extend(repeats.by_ref().take(result.transcript.split_whitespace().count())),
        }
        for (word, own) in result.words.iter_mut().zip(own) {
            if word.start() == own.start() {
                word.confidence = word.confidence.max(own.confidence);
            }
        }
        result.transcript.clear();
    }
    last.words = repeats.collect();
    last.transcript.clear();
}

/// `"1.3s"`, `{"seconds": "1", "nanos": 300000000}`, or seconds as a number.
#[derive(Clone, Copy)]
struct Offset(Time);

impl<'de> Deserialize<'de> for Offset {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Time::new(from.deserialize_any(OffsetVisitor)?).map(Self).map_err(Error::custom)
    }
}

struct OffsetVisitor;

impl<'de> Visitor<'de> for OffsetVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a time such as \"1.3s\"")
    }

    fn visit_f64<E>(self, seconds: f64) -> Result<f64, E> {
        Ok(seconds)
    }

    fn visit_u64<E>(self, seconds: u64) -> Result<f64, E> {
        Ok(seconds as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<f64, E> {
        number(text.trim_end_matches('s'))
            .ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<f64, A::Error> {
        #[derive(Deserialize)]
        struct Parts {
            seconds: Option<Number>,
            nanos: Option<Number>,
        }
        let Parts { seconds, nanos } = Parts::deserialize(MapAccessDeserializer::new(map))?;
        Ok(seconds.map_or(0.0, |Number(whole)| whole)
            + nanos.map_or(0.0, |Number(part)| part / 1e9))
    }
}

// An untagged enum would copy the whole file first, and lose the path to an error.
impl<'de> Deserialize<'de> for Results {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ResultsVisitor)
    }
}

struct ResultsVisitor;

impl<'de> Visitor<'de> for ResultsVisitor {
    type Value = Results;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of results")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Results, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(list)).map(Results::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Results, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(map)).map(Results::Files)
    }
}
