//! One column of an alignment.

use std::ops::Range;

use earmark_align::Op;
use earmark_transcript::{Confidence, Time};
use serde::Serialize;

use crate::tokens::Origin;

/// One column of an alignment.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Step<'a> {
    /// The outcome.
    pub op: Op,
    /// What was said. Absent for an insertion, and beside an optional word of the hypothesis.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<Token<'a>>,
    /// What was heard. Absent for a deletion, and beside an optional word that was left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hypothesis: Option<Token<'a>>,
    /// Who speaks in the reference; for an insertion, who spoke last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<&'a str>,
}

/// A normalized word or a character, with what the transcript says of its source.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
pub struct Token<'a> {
    /// The text that was compared.
    pub text: &'a str,
    #[serde(skip)]
    pub(crate) origin: Option<&'a Origin>,
}

impl Step<'_> {
    /// When it was heard, or else when it was said.
    pub fn time(&self) -> Option<Time> {
        self.hypothesis.and_then(Token::start).or_else(|| self.reference?.start())
    }
}

impl Token<'_> {
    /// The positions of its source words in their transcript; within an alternation, those of the
    /// first branch. Empty if it came from plain text.
    pub fn words(self) -> Range<usize> {
        self.origin.map_or(0..0, |origin| origin.words.0 as usize..origin.words.1 as usize)
    }

    /// When its first source word begins, estimated from its turn if words have no times.
    pub fn start(self) -> Option<Time> {
        self.origin?.start
    }

    /// The mean confidence of its source words (their own, else their segment's). Within an
    /// alternation, that of the branch that was scored.
    pub fn confidence(self) -> Option<Confidence> {
        self.origin?.confidence
    }
}
