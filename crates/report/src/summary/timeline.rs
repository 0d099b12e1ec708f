//! Where words fall along a recording, in percent of its length: by time, or by position where most
//! words have no time.

use std::collections::HashMap;
use std::ops::Range;

use earmark_transcript::{Time, Transcript, Turn};

use crate::number;

/// How many stretches the confidence lane averages over, at most.
const BINS: usize = 160;
const LEAST_WORDS_PER_BIN: usize = 12;
/// The narrowest bar that can still be seen.
const NARROWEST: f64 = 0.15;
const HUES: usize = 8;

pub(super) struct Timeline<'a> {
    transcript: &'a Transcript,
    /// Each word's own start, else its segment's.
    starts: Vec<Option<Time>>,
    extents: Vec<Range<f64>>,
    duration: Option<Time>,
    /// Each speaker's place in order of appearance, and the bars of their turns.
    speakers: HashMap<&'a str, (usize, Vec<Range<f64>>)>,
}

/// A stretch of a lane.
pub(super) struct Bar {
    pub left: f64,
    pub width: f64,
}

/// The recognizer's confidence along the recording, stretched over its own range.
pub(super) struct ConfidenceLane {
    pub path: String,
    pub range: String,
}

impl<'a> Timeline<'a> {
    pub fn new(transcript: &'a Transcript) -> Self {
        let turns = transcript.turns.iter();
        let starts =
            turns.clone().flat_map(|turn| turn.words.iter().map(|word| word.start.or(turn.start)));
        let starts: Vec<_> = starts.collect();
        let ends = turns.clone().flat_map(|turn| [turn.start, turn.end]);
        let last = ends.chain(transcript.words().flat_map(|w| [w.start, w.end])).flatten().max();
        let timed = starts.iter().flatten().count() * 2 > starts.len();
        let duration = last.filter(|last| timed && last.seconds() > 0.0);

        let mut extents: Vec<Range<f64>> = Vec::with_capacity(starts.len());
        if duration.is_some() {
            for (at, turn) in turns.enumerate() {
                let next = transcript.turns.get(at + 1).and_then(|next| next.start);
                let previous = extents.last().map_or(0.0, |extent| extent.end);
                extents.extend(seconds_of_words(turn, previous, next));
            }
        } else {
            extents.extend((0..starts.len()).map(|at| at as f64..at as f64 + 1.0));
        }
        let scale = 100.0 / duration.map_or(starts.len() as f64, Time::seconds);
        extents.iter_mut().for_each(|extent| *extent = extent.start * scale..extent.end * scale);

        let mut timeline = Self { transcript, starts, extents, duration, speakers: HashMap::new() };
        timeline.place_speakers();
        timeline
    }

    fn place_speakers(&mut self) {
        for (turn, words) in self.transcript.turn_ranges().filter(|(_, words)| !words.is_empty()) {
            let Some(speaker) = &turn.speaker else { continue };
            let (extent, nth) = (self.extent(&words), self.speakers.len());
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

    pub fn duration(&self) -> Option<Time> {
        self.duration
    }

    pub fn starts(&self) -> &[Option<Time>] {
        &self.starts
    }

    pub fn places(&self) -> Vec<f32> {
        self.extents.iter().map(|extent| rounded(extent.start) as f32).collect()
    }

    pub fn bar(&self, words: &Range<usize>) -> Bar {
        Bar::from(&self.extent(words))
    }

    /// Which of the page's colours is this speaker's.
    pub fn hue(&self, speaker: &str) -> usize {
        self.speakers.get(speaker).map_or(0, |(nth, _)| nth % HUES)
    }

    /// The speaker's turns, as an SVG path in a lane 100 wide and 1 high.
    pub fn speaker_path(&self, speaker: &str) -> String {
        let bars = self.speakers.get(speaker).into_iter().flat_map(|(_, bars)| bars).map(Bar::from);
        bars.map(|Bar { left, width }| format!("M{left} 0h{width}v1h-{width}z")).collect()
    }

    pub fn confidence(&self) -> Option<ConfidenceLane> {
        let bins = (self.extents.len() / LEAST_WORDS_PER_BIN).clamp(1, BINS);
        let mut sums = vec![(0.0, 0.0); bins];
        for (extent, confidence) in self.extents.iter().zip(self.transcript.confidences()) {
            let bin = &mut sums[((extent.start / 100.0 * bins as f64) as usize).min(bins - 1)];
            if let Some(confidence) = confidence {
                *bin = (bin.0 + confidence.get(), bin.1 + 1.0);
            }
        }
        let means = sums.iter().map(|(sum, count)| sum / count).enumerate();
        let means = means.filter(|(_, mean)| mean.is_finite());
        let low = means.clone().map(|(_, mean)| mean).reduce(f64::min)?;
        let high = means.clone().map(|(_, mean)| mean).fold(low, f64::max);
        let width = 100.0 / bins as f64;
        let column = |(bin, mean): (usize, f64)| {
            // The lowest column keeps a stub, to tell it from silence.
            let top = 0.85 * (high - mean) / (high - low).max(0.01);
            format!("M{:.2} 1V{top:.2}h{:.2}V1z", bin as f64 * width, width * 0.8)
        };
        let range = format!("{}–{}", number::decimal(low, 2), number::decimal(high, 2));
        Some(ConfidenceLane { path: means.map(column).collect(), range })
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

impl From<&Range<f64>> for Bar {
    fn from(extent: &Range<f64>) -> Self {
        let width = (extent.end - extent.start).max(NARROWEST);
        Self { left: rounded(extent.start), width: rounded(width) }
    }
}

fn rounded(percent: f64) -> f64 {
    (percent * 100.0).round() / 100.0
}
