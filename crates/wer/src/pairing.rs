//! Decides what is compared with what.

mod by_name;
mod by_time;
mod stretch;

use std::fmt;

use earmark_transcript::{CompactString, Time, Transcript};
use foldhash::HashMap;
use serde::Serialize;
pub(crate) use stretch::{Slice, Stretch};

use crate::Error;

/// One side of a recording.
#[derive(Clone, Copy, Debug)]
pub enum Content<'a> {
    /// Plain text, taken whole.
    Text(&'a str),
    /// Plain text with an utterance on each line, to be compared with another such text.
    Lines(&'a str),
    /// A transcript.
    Transcript(&'a Transcript),
}

/// One side of a recording, under the name that pairs it with the other side.
#[derive(Clone, Copy, Debug)]
pub struct Recording<'a> {
    /// The name.
    pub name: &'a str,
    /// What was said or heard.
    pub content: Content<'a>,
}

/// The kinds of thing that are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// By name.
    Recording,
    /// By name, within a recording.
    Channel,
    /// By id.
    Utterance,
    /// By number.
    Line,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Recording => "recording",
            Self::Channel => "channel",
            Self::Utterance => "utterance",
            Self::Line => "line",
        })
    }
}

/// Something that only one side has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unmatched {
    /// What it is.
    pub level: Level,
    /// Its name, id or number.
    pub name: String,
    /// The recording that it is part of, if that has a name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub recording: String,
    /// Whether the reference is the side that has it. If so, its words count as deleted. If not,
    /// a line's words count as inserted, and anything else is not scored.
    pub in_reference: bool,
}

/// Which part of its recording an utterance is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// All of it.
    Whole,
    /// The line with this number, from 1.
    Line(usize),
    /// The utterance with this id.
    Id(CompactString),
    /// All of this channel.
    Channel(CompactString),
    /// The segment of this channel that begins at this time.
    Segment(CompactString, Time),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole => Ok(()),
            Self::Line(number) => write!(f, "line {number}"),
            Self::Id(id) => f.write_str(id),
            Self::Channel(channel) => write!(f, "channel {channel}"),
            Self::Segment(channel, start) => write!(f, "channel {channel} at {start}"),
        }
    }
}

/// Two stretches of words to align.
pub(crate) struct Pair<'a> {
    pub recording: usize,
    pub label: Label,
    pub reference: Stretch<'a>,
    pub hypothesis: Stretch<'a>,
}

#[derive(Default)]
pub(crate) struct Pairing<'a> {
    pub recordings: Vec<String>,
    pub pairs: Vec<Pair<'a>>,
    pub unmatched: Vec<Unmatched>,
}

type Named<'a, T> = Vec<(&'a str, T)>;

pub(crate) fn pair<'a>(
    reference: &[Recording<'a>],
    hypothesis: &[Recording<'a>],
) -> Result<Pairing<'a>, Error> {
    let named = |side: &[Recording<'a>]| side.iter().map(|it| (it.name, it.content)).collect();
    let mut pairing = Pairing::default();
    for (name, said, heard) in
        pairing.by_name(Level::Recording, named(reference), named(hypothesis))?
    {
        pairing.recordings.push(name.to_owned());
        pairing.recording(said, heard)?;
    }
    Ok(pairing)
}

impl<'a> Pairing<'a> {
    fn recording(&mut self, said: Content<'a>, heard: Option<Content<'a>>) -> Result<(), Error> {
        let heard = heard.filter(|heard| heard.words().next().is_some());
        let (reference, hypothesis) = match (said, heard) {
            (Content::Lines(said), None) => return Ok(self.by_line(said, None)),
            (Content::Lines(said), Some(Content::Lines(heard))) => {
                return Ok(self.by_line(said, Some(heard)));
            }
            _ => (Stretch::from(said), heard.map(Stretch::from).unwrap_or_default()),
        };
        // An empty hypothesis is in no format, so the reference alone decides how to pair.
        let silent = heard.is_none();
        let (said, heard) = (reference.slices(), hypothesis.slices());
        let has_ids = |side: &[Slice]| all(side, |slice| slice.turn.id.is_some());
        let has_channels = |side: &[Slice]| all(side, |slice| slice.turn.channel.is_some());
        if has_ids(said) && (silent || has_ids(heard)) {
            self.by_id(said, heard)
        } else if has_channels(said) && (silent || has_channels(heard)) {
            self.by_channel(said, heard)
        } else {
            let hypothesis = by_time::without_ignored(said, hypothesis);
            Ok(self.push(Label::Whole, reference, hypothesis))
        }
    }

    fn by_line(&mut self, said: &'a str, heard: Option<&'a str>) {
        let (mut references, mut hypotheses) = (said.lines(), heard.unwrap_or_default().lines());
        for number in 1.. {
            let (reference, hypothesis) = (references.next(), hypotheses.next());
            match (reference, hypothesis) {
                (None, None) => break,
                // Blank lines at the end of one file are an editor's doing.
                (Some(only), None) | (None, Some(only)) if only.trim().is_empty() => continue,
                (Some(_), None) | (None, Some(_)) if heard.is_some() => {
                    self.lacks_partner(Level::Line, &number.to_string(), reference.is_some());
                }
                _ => {}
            }
            let stretch = |line: Option<&'a str>| Stretch::Text(line.unwrap_or_default());
            self.push(Label::Line(number), stretch(reference), stretch(hypothesis));
        }
    }

    fn by_id(&mut self, said: &[Slice<'a>], heard: &[Slice<'a>]) -> Result<(), Error> {
        let named = |side: &[Slice<'a>]| {
            let id = |slice: &Slice<'a>| slice.turn.id.as_deref().unwrap_or_default();
            side.iter().map(|slice| (id(slice), Stretch::Slices(vec![slice.clone()]))).collect()
        };
        for (id, said, heard) in self.by_name(Level::Utterance, named(said), named(heard))? {
            self.push(Label::Id(id.into()), said, heard.unwrap_or_default());
        }
        Ok(())
    }

    fn by_channel(&mut self, said: &[Slice<'a>], heard: &[Slice<'a>]) -> Result<(), Error> {
        let (said, mut heard) = (channels(said), channels(heard));
        // Tools disagree on what to call the only channel: 0, 1 or A.
        if let ([(name, _)], [(other, _)]) = (&said[..], &mut heard[..]) {
            *other = name;
        }
        for (channel, said, heard) in self.by_name(Level::Channel, said, heard)? {
            let heard = heard.unwrap_or_default();
            if let Some(segments) = by_time::segments(&said, &heard) {
                for (start, said, heard) in segments {
                    self.push(Label::Segment(channel.into(), start), said, heard);
                }
            } else {
                let heard = by_time::without_ignored(&said, Stretch::Slices(heard));
                self.push(Label::Channel(channel.into()), Stretch::Slices(said), heard);
            }
        }
        Ok(())
    }

    fn push(&mut self, label: Label, reference: Stretch<'a>, hypothesis: Stretch<'a>) {
        let recording = self.recordings.len() - 1;
        self.pairs.push(Pair { recording, label, reference, hypothesis });
    }

    fn lacks_partner(&mut self, level: Level, name: &str, in_reference: bool) {
        let recording = self.recordings.last().cloned().unwrap_or_default();
        self.unmatched.push(Unmatched { level, name: name.to_owned(), recording, in_reference });
    }
}

/// Whether there are slices, and `test` holds for each.
fn all(slices: &[Slice], test: impl Fn(&Slice) -> bool) -> bool {
    !slices.is_empty() && slices.iter().all(test)
}

/// The slices of each channel, whatever the case of its name.
fn channels<'a>(slices: &[Slice<'a>]) -> Named<'a, Vec<Slice<'a>>> {
    let mut places = HashMap::default();
    let mut channels: Named<Vec<Slice>> = Vec::new();
    for slice in slices {
        let Some(name) = &slice.turn.channel else { continue };
        let place = *places.entry(name.to_lowercase()).or_insert_with(|| {
            channels.push((name, Vec::new()));
            channels.len() - 1
        });
        channels[place].1.push(slice.clone());
    }
    channels
}
