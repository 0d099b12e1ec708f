use std::ops::{Not, Range};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::{Confidence, Time, Word, join_words, split_words};

/// A stretch of one speaker's words: a speaker turn, or the file's own segment, cue or utterance.
/// Neighbours may share a speaker; [`Transcript::speaker_turns`](crate::Transcript::speaker_turns)
/// joins them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// The utterance id, in formats that pair utterances by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<CompactString>,
    /// Who speaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<CompactString>,
    /// The audio channel, in formats that score channels apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub channel: Option<CompactString>,
    /// When it begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Time>,
    /// When it ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<Time>,
    /// The recognizer's score for the whole segment, where its words have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// The words, with the first branch of each alternation.
    pub words: Vec<Word>,
    /// Other readings of some of the words, in order and without overlap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternations: Vec<Alternation>,
    /// NIST's ignored span: it has no words, and what a hypothesis says during it is not scored.
    #[serde(skip_serializing_if = "Not::not")]
    pub ignored: bool,
}

/// NIST's `{ a / b c / @ }`: any one branch is right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternation {
    /// The words of the turn that the branches stand for; empty if the first branch is.
    pub words: Range<usize>,
    /// Every branch, the first included.
    pub branches: Vec<Vec<Piece>>,
}

/// One step of an alternation's branch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Piece {
    /// The branches of a nested alternation.
    Branches(Vec<Vec<Piece>>),
    /// A word.
    Word(Word),
}

impl Turn {
    /// A turn that spans its words' times.
    pub fn new(words: Vec<Word>) -> Self {
        let start = words.iter().find_map(|word| word.start);
        let end = words.iter().filter_map(|word| word.end).max();
        Self { start, end, words, ..Self::default() }
    }

    /// A turn of running text, split by [`split_words`].
    pub fn from_text(text: &str) -> Self {
        Self { words: split_words(text).collect(), ..Self::default() }
    }

    /// Names the speaker.
    #[must_use]
    pub fn by(self, speaker: impl Into<CompactString>) -> Self {
        Self { speaker: Some(speaker.into()), ..self }
    }

    /// The words as running text.
    pub fn text(&self) -> String {
        join_words(&self.words)
    }
}
