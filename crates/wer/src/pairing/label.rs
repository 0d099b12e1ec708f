//! What the parts of a comparison are called.

use std::fmt;

use earmark_transcript::{CompactString, Time};
use serde::Serialize;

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
    /// The row of a table, or the item of a list, with this number, from 1.
    Row(usize),
    /// The utterance with this id.
    Id(CompactString),
    /// All of this channel.
    Channel(CompactString),
    /// The segment of this channel that begins at this time.
    Segment(CompactString, Time),
    /// All the words of this speaker: the reference's, or an extra one of the hypothesis.
    Speaker(CompactString),
}

impl Label {
    /// Whether it names an utterance in the usual sense, and not a whole recording, channel or speaker.
    pub fn is_utterance(&self) -> bool {
        !matches!(self, Self::Whole | Self::Channel(_) | Self::Speaker(_))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole => Ok(()),
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
            Self::Speaker(name) => write!(f, "speaker {name}"),
            Self::Id(id) => f.write_str(id),
            Self::Channel(channel) => write!(f, "channel {channel}"),
            Self::Segment(channel, start) => write!(f, "channel {channel} at {start}"),
        }
    }
}
