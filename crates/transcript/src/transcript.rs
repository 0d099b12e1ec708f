use std::ops::Range;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::{Confidence, ConfidenceLevel, Turn, Word};

/// What was said in one recording.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// The recording's name, where the file gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recording: Option<CompactString>,
    /// The language as the file names it, such as `en`, `en-US`, `eng` or `english`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<CompactString>,
    /// The other transcripts or the recording that the words were checked against: file names,
    /// without their folders.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checked_against: Vec<CompactString>,
    /// The turns in spoken order.
    pub turns: Vec<Turn>,
}

impl Transcript {
    /// A transcript of `turns`, with no name or language.
    pub fn new(turns: Vec<Turn>) -> Self {
        Self { turns, ..Self::default() }
    }

    /// All words in order.
    pub fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.turns.iter().flat_map(|turn| &turn.words)
    }

    /// How many words there are.
    pub fn word_count(&self) -> usize {
        self.turns.iter().map(|turn| turn.words.len()).sum()
    }

    /// Each turn with the positions of its words.
    pub fn turn_ranges(&self) -> impl Iterator<Item = (&Turn, Range<usize>)> {
        self.turns.iter().scan(0, |at, turn| {
            let start = *at;
            *at += turn.words.len();
            Some((turn, start..*at))
        })
    }

    /// The word positions of each speaker turn: neighbours of one named speaker are joined, turns
    /// without a speaker stay apart, and turns without words are left out.
    pub fn speaker_turns(&self) -> Vec<(Option<&str>, Range<usize>)> {
        let mut joined: Vec<(Option<&str>, Range<usize>)> = Vec::new();
        for (turn, words) in self.turn_ranges().filter(|(_, words)| !words.is_empty()) {
            let speaker = turn.speaker.as_deref();
            match joined.last_mut() {
                Some((last, range)) if speaker.is_some() && *last == speaker => {
                    range.end = words.end
                }
                _ => joined.push((speaker, words)),
            }
        }
        joined
    }

    /// The finest level at which there are confidences.
    pub fn confidence_level(&self) -> ConfidenceLevel {
        if self.words().any(|word| word.confidence.is_some()) {
            ConfidenceLevel::Word
        } else if self.confidences().any(|confidence| confidence.is_some()) {
            ConfidenceLevel::Segment
        } else {
            ConfidenceLevel::None
        }
    }

    /// For each word its own confidence, else its segment's.
    pub fn confidences(&self) -> impl Iterator<Item = Option<Confidence>> {
        self.turns
            .iter()
            .flat_map(|turn| turn.words.iter().map(|word| word.confidence.or(turn.confidence)))
    }
}
