//! One column of an alignment.

use std::ops::Range;

use earmark_align::Op;
use earmark_transcript::{Confidence, Time};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::tokens::Origin;

/// One column of an alignment. It serializes with the `start`, `end` and `confidence` of what was
/// heard, or else the times of what was said.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// The outcome.
    pub op: Op,
    /// What was said. Absent for an insertion, and beside an optional word of the hypothesis.
    pub reference: Option<Token<'a>>,
    /// What was heard. Absent for a deletion, and beside an optional word that was left out.
    pub hypothesis: Option<Token<'a>>,
    /// Who speaks in the reference; for an insertion, who spoke last.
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

impl Serialize for Step<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let timed =
            self.hypothesis.into_iter().chain(self.reference).find(|it| it.start().is_some());
        let texts = [
            ("reference", self.reference.map(|token| token.text)),
            ("hypothesis", self.hypothesis.map(|token| token.text)),
            ("speaker", self.speaker),
        ];
        let times = [("start", timed.and_then(Token::start)), ("end", timed.and_then(Token::end))];
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("op", &self.op)?;
        entries(&mut map, texts)?;
        entries(&mut map, times)?;
        entries(&mut map, [("confidence", self.hypothesis.and_then(Token::confidence))])?;
        map.end()
    }
}

fn entries<M: SerializeMap, T: Serialize>(
    map: &mut M,
    entries: impl IntoIterator<Item = (&'static str, Option<T>)>,
) -> Result<(), M::Error> {
    let mut known = entries.into_iter().filter_map(|(key, value)| Some((key, value?)));
    known.try_for_each(|(key, value)| map.serialize_entry(key, &value))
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

    /// When its last source word ends, if words have times.
    pub fn end(self) -> Option<Time> {
        self.origin?.end
    }

    /// The mean confidence of its source words (their own, else their segment's). Within an
    /// alternation, that of the branch that was scored.
    pub fn confidence(self) -> Option<Confidence> {
        self.origin?.confidence
    }
}
