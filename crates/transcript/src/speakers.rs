//! Joins a diarizer's speakers to a transcript's words.

use std::path::Path;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::{Time, Transcript, Turn};

/// What diarizers write where they were given no name.
const NAMELESS: [&str; 6] = ["<NA>", "audio", "file", "recording", "stream", "waveform"];
/// No real word or segment holds more changes of speaker; the cap keeps absurd ones cheap.
const MOST_SPANS_WEIGHED: usize = 128;
/// How far, in seconds, speech may lie from a span and still be its speaker's. Diarizers and
/// recognizers disagree by less on where a turn begins and ends.
const MOST_GAP: f64 = 2.0;

/// Who spoke when, as a diarizer reports it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpeakerSpan {
    /// Who speaks.
    pub speaker: CompactString,
    /// When they begin.
    pub start: Time,
    /// When they end.
    pub end: Time,
}

/// The speaker spans of one recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diarization {
    /// The recording's name.
    pub recording: CompactString,
    /// The spans, in any order. They may overlap.
    pub spans: Vec<SpeakerSpan>,
}

/// How much of a transcript a diarization covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The transcript's words.
    pub words: usize,
    /// Those that are far from every span, or have no time.
    pub without_speaker: usize,
}

/// Why speakers could not be joined to a transcript.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpeakerError {
    /// There is nothing to join.
    #[error("there are no speaker spans to join")]
    NoSpans,
    /// The transcript does not say when anything was said.
    #[error("speakers are joined by time, and the transcript has no times")]
    NoTimes,
    /// The spans belong to other recordings.
    #[error("there are no speakers for recording {wanted:?}, only for {found:?}{}",
        if *.others > 0 { format!(" and {others} more") } else { String::new() })]
    OtherRecording {
        /// The transcript's name.
        wanted: CompactString,
        /// The first recording that has spans.
        found: CompactString,
        /// How many more have.
        others: usize,
    },
}

impl Transcript {
    /// Gives each word the speaker who overlaps it most, else the nearest within 2 seconds, else
    /// none, and splits turns where the speaker changes. A segment whose words have no times goes to
    /// one speaker.
    ///
    /// The diarization is chosen by the transcript's recording name. A transcript without one takes
    /// the only diarization, or among several the one called `name`, such as its file's stem.
    pub fn join_speakers(
        &mut self,
        diarizations: &[Diarization],
        name: &str,
    ) -> Result<Coverage, SpeakerError> {
        let timeline = Timeline::new(&self.choose(diarizations, name)?.spans)?;
        let timed = |turn: &Turn| {
            turn.start.or(turn.end).is_some() || turn.words.iter().any(|word| word.start.is_some())
        };
        if self.word_count() > 0 && !self.turns.iter().any(timed) {
            return Err(SpeakerError::NoTimes);
        }
        let mut coverage = Coverage { words: self.word_count(), without_speaker: 0 };
        for turn in std::mem::take(&mut self.turns) {
            let heard = turn.words.iter().map(|word| timeline.speaker(word.start, word.end));
            // A word without a time goes with the word before it, or else with the first timed one.
            let first = (heard.clone().flatten().next())
                .or_else(|| timeline.speaker(turn.start, turn.end))
                .flatten();
            let speakers: Vec<_> = heard
                .scan(first, |speaker, heard| {
                    *speaker = heard.unwrap_or(*speaker);
                    Some(*speaker)
                })
                .collect();
            coverage.without_speaker += speakers.iter().filter(|name| name.is_none()).count();
            let mut at = 0;
            for mut part in turn.split_where(|_, word| speakers[word] != speakers[word - 1]) {
                part.speaker = speakers.get(at).copied().unwrap_or(first).map(Into::into);
                at += part.words.len();
                self.turns.push(part);
            }
        }
        Ok(coverage)
    }

    fn choose<'a>(
        &self,
        diarizations: &'a [Diarization],
        name: &str,
    ) -> Result<&'a Diarization, SpeakerError> {
        let (first, others) = diarizations.split_first().ok_or(SpeakerError::NoSpans)?;
        let own = self.recording.as_deref().filter(|own| !NAMELESS.contains(own));
        if others.is_empty() && (own.is_none() || NAMELESS.contains(&first.recording.as_str())) {
            return Ok(first);
        }
        let wanted = self.recording.as_deref().unwrap_or(name);
        (diarizations.iter().find(|found| found.recording == wanted))
            .or_else(|| diarizations.iter().find(|found| same_file(&found.recording, wanted)))
            .ok_or_else(|| SpeakerError::OtherRecording {
                wanted: wanted.into(),
                found: first.recording.clone(),
                others: others.len(),
            })
    }
}

/// Whether the names differ only in case, or one is the other's path, as `in/Call.wav` is `call`'s.
fn same_file(a: &str, b: &str) -> bool {
    let is_stem = |stem, path| {
        Path::new(path).file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem))
    };
    a.eq_ignore_ascii_case(b) || is_stem(a, b) || is_stem(b, a)
}

struct Timeline<'a> {
    by_start: Vec<&'a SpeakerSpan>,
    by_end: Vec<&'a SpeakerSpan>,
    /// For each of `by_start`, the span that ends last among those up to it.
    longest_lasting: Vec<&'a SpeakerSpan>,
}

impl<'a> Timeline<'a> {
    fn new(spans: &'a [SpeakerSpan]) -> Result<Self, SpeakerError> {
        let mut by_start: Vec<_> = spans.iter().collect();
        by_start.sort_by_key(|span| span.start);
        let mut by_end = by_start.clone();
        by_end.sort_by_key(|span| span.end);
        let first = *by_start.first().ok_or(SpeakerError::NoSpans)?;
        let longest_lasting = by_start.iter().scan(first, |last, &span| {
            *last = if span.end > last.end { span } else { last };
            Some(*last)
        });
        Ok(Self { longest_lasting: longest_lasting.collect(), by_start, by_end })
    }

    /// None if there is no time, and `Some(None)` if nobody speaks near it.
    fn speaker(&self, start: Option<Time>, end: Option<Time>) -> Option<Option<&'a str>> {
        let start = start.or(end)?;
        Some(self.nearest(start, end.unwrap_or(start).max(start)))
    }

    fn nearest(&self, start: Time, end: Time) -> Option<&'a str> {
        let (begun, later) =
            self.by_start.split_at(self.by_start.partition_point(|s| s.start <= start));
        let before = self.longest_lasting[..begun.len()].last();
        if let Some(covering) = before.filter(|span| span.end >= end) {
            return Some(&covering.speaker);
        }
        // No span covers it, so each that overlaps it begins or ends inside it.
        let ending = self.by_end[self.by_end.partition_point(|span| span.end <= start)..].iter();
        let ending = ending.take_while(|span| span.end < end).take(MOST_SPANS_WEIGHED);
        let beginning = later.iter().take_while(|span| span.start < end).take(MOST_SPANS_WEIGHED);
        // Negative across a gap, so that the greatest is also the nearest.
        let overlap = |s: &SpeakerSpan| s.end.min(end).seconds() - s.start.max(start).seconds();
        let mut totals: Vec<(&str, f64)> = Vec::new();
        for span in ending.filter(|span| span.start <= start).chain(beginning) {
            match totals.iter_mut().find(|(speaker, _)| *speaker == span.speaker) {
                Some((_, total)) => *total += overlap(span),
                None => totals.push((&span.speaker, overlap(span))),
            }
        }
        let neighbours = before.into_iter().chain(later.first());
        let neighbours = neighbours.map(|span| (span.speaker.as_str(), overlap(span)));
        let best = totals.into_iter().chain(neighbours).min_by(|a, b| b.1.total_cmp(&a.1));
        best.filter(|&(_, overlap)| overlap >= -MOST_GAP).map(|(speaker, _)| speaker)
    }
}
