//! Where words fall along a recording: by time, or by position where most words have no time.

use std::collections::HashMap;
use std::ops::Range;

use earmark_summarize::Passage;
use earmark_transcript::{Time, Transcript, Turn};

use crate::number;

/// How many columns the lane of doubtful words has, at most.
const BINS: usize = 120;
const LEAST_WORDS_PER_BIN: usize = 12;
/// The narrowest bar that can still be seen, in percent.
const NARROWEST: f64 = 0.15;
const HUES: usize = 8;

pub(super) struct Timeline<'a> {
    /// The seconds or the positions that each word spans.
    extents: Vec<Range<f64>>,
    duration: Option<Time>,
    /// Each speaker's place in order of appearance, and the bars of their turns.
    speakers: HashMap<&'a str, (usize, Vec<Range<f64>>)>,
}

/// A stretch of a lane, in percent of its length.
pub(super) struct Bar {
    pub left: f64,
    pub width: f64,
}

impl<'a> Timeline<'a> {
    pub fn new(transcript: &'a Transcript) -> Self {
        let turns = transcript.turns.iter();
        let words = transcript.word_count();
        let starts =
            turns.clone().flat_map(|turn| turn.words.iter().filter_map(|w| w.start.or(turn.start)));
        let ends = turns.clone().flat_map(|turn| [turn.start, turn.end]);
        let last = ends.chain(transcript.words().flat_map(|w| [w.start, w.end])).flatten().max();
        let timed = starts.count() * 2 > words;
        let duration = last.filter(|last| timed && last.seconds() > 0.0);

        let mut extents: Vec<Range<f64>> = Vec::with_capacity(words);
        if duration.is_some() {
            for (at, turn) in turns.enumerate() {
                let next = transcript.turns.get(at + 1).and_then(|next| next.start);
                let previous = extents.last().map_or(0.0, |extent| extent.end);
                extents.extend(seconds_of_words(turn, previous, next));
            }
        } else {
            extents.extend((0..words).map(|at| at as f64..at as f64 + 1.0));
        }

        let mut timeline = Self { extents, duration, speakers: HashMap::new() };
        timeline.place_speakers(transcript);
        timeline
    }

    fn place_speakers(&mut self, transcript: &'a Transcript) {
        for (turn, words) in transcript.turn_ranges().filter(|(_, words)| !words.is_empty()) {
            let Some(speaker) = &turn.speaker else { continue };
            let (extent, nth) = (self.percent(&words), self.speakers.len());
            let (_, bars) = self.speakers.entry(speaker).or_insert((nth, Vec::new()));
            match bars.last_mut() {
                Some(last) if (last.start..last.end + NARROWEST).contains(&extent.start) => {
                    last.end = last.end.max(extent.end);
                }
                _ => bars.push(extent),
            }
        }
    }

    fn extent(&self, words: &Range<usize>) -> Range<f64> {
        match self.extents.get(words.clone()).unwrap_or_default() {
            [] => 0.0..0.0,
            all @ [first, ..] => first.start..all[all.len() - 1].end,
        }
    }

    fn percent(&self, words: &Range<usize>) -> Range<f64> {
        let (extent, scale) = (self.extent(words), 100.0 / self.length());
        extent.start * scale..extent.end * scale
    }

    /// The recording's length: in seconds, or else in words.
    pub fn length(&self) -> f64 {
        self.duration.map_or(self.extents.len().max(1) as f64, Time::seconds)
    }

    pub fn duration(&self) -> Option<Time> {
        self.duration
    }

    /// The second or the position at which each word begins, with commas between.
    pub fn places(&self) -> String {
        let places = self.extents.iter().map(|extent| rounded(extent.start).to_string());
        places.collect::<Vec<_>>().join(",")
    }

    /// The seconds to play for `passage`. If its end is unknown, it plays on.
    pub fn seconds(&self, passage: &Passage) -> Range<f64> {
        let extent = self.extent(&passage.span());
        let start = passage.start.map_or(extent.start, Time::seconds);
        let end = passage.end.map_or(extent.end, Time::seconds);
        start..if end > start { end } else { f64::from(u32::MAX) }
    }

    pub fn bar(&self, words: &Range<usize>) -> Bar {
        Bar::from(&self.percent(words))
    }

    /// Which of the page's colours is this speaker's.
    pub fn hue(&self, speaker: &str) -> usize {
        self.speakers.get(speaker).map_or(0, |(nth, _)| nth % HUES)
    }

    /// The speaker's turns, as an SVG path.
    pub fn speaker_path(&self, speaker: &str) -> String {
        let bars = self.speakers.get(speaker).into_iter().flat_map(|(_, bars)| bars).map(Bar::from);
        bars.map(|bar| bar.path()).collect()
    }

    /// How many `doubtful` words each stretch has, as an SVG path of columns.
    pub fn doubt_path(&self, doubtful: &[bool]) -> Option<String> {
        let bins = (self.extents.len() / LEAST_WORDS_PER_BIN).clamp(1, BINS);
        let mut counts = vec![0_u32; bins];
        for (extent, _) in self.extents.iter().zip(doubtful).filter(|(_, doubtful)| **doubtful) {
            counts[((extent.start / self.length() * bins as f64) as usize).min(bins - 1)] += 1;
        }
        let most = *counts.iter().max().filter(|&&most| most > 0)?;
        let width = 100.0 / bins as f64;
        let column = |(bin, &count): (usize, &u32)| {
            let top = 1.0 - f64::from(count) / f64::from(most);
            format!("M{:.2} 1V{top:.2}h{:.2}V1z", bin as f64 * width, width * 0.8)
        };
        Some(counts.iter().enumerate().map(column).collect())
    }

    /// Labels for the start, each quarter and the end.
    pub fn ticks(&self) -> impl Iterator<Item = String> {
        (0..=4).map(|quarter| match self.duration {
            Some(duration) => Time::new(duration.seconds() * quarter as f64 / 4.0)
                .map(|time| time.to_string())
                .unwrap_or_default(),
            None => number::count(self.extents.len() * quarter / 4),
        })
    }
}

/// The seconds that each word spans. Words without times share their segment's evenly.
fn seconds_of_words(
    turn: &Turn,
    previous: f64,
    next: Option<Time>,
) -> impl Iterator<Item = Range<f64>> {
    let start = turn.start.map_or(previous, Time::seconds);
    let end = turn.end.or(next).map_or(start, Time::seconds).max(start);
    let each = (end - start) / turn.words.len() as f64;
    turn.words.iter().enumerate().map(move |(at, word)| {
        let start = word.start.map_or(start + at as f64 * each, Time::seconds);
        start..word.end.map_or(start + each, Time::seconds)
    })
}

impl Bar {
    /// As an SVG path in a lane 100 wide and 1 high.
    pub fn path(&self) -> String {
        let Self { left, width } = self;
        format!("M{left} 0h{width}v1h-{width}z")
    }
}

impl From<&Range<f64>> for Bar {
    fn from(extent: &Range<f64>) -> Self {
        let width = (extent.end - extent.start).max(NARROWEST);
        Self { left: rounded(extent.start), width: rounded(width) }
    }
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
