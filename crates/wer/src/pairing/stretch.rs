//! The words on one side of an utterance, borrowed from wherever they are.

use std::ops::Range;

use earmark_transcript::{Alternation, Piece, Time, Transcript, Turn, Word};

use super::{Content, Utterances};

#[derive(Clone)]
pub(crate) enum Stretch<'a> {
    Text(&'a str),
    /// All the utterances of a list, run together.
    Joined(&'a dyn Utterances),
    Slices(Vec<Slice<'a>>),
}

/// Neighbouring words of one turn.
#[derive(Clone)]
pub(crate) struct Slice<'a> {
    pub turn: &'a Turn,
    /// The position of the turn's first word in its transcript.
    pub offset: usize,
    pub words: Range<usize>,
    pub alternations: &'a [Alternation],
}

impl Default for Stretch<'_> {
    fn default() -> Self {
        Self::Text("")
    }
}

impl<'a> From<Content<'a>> for Stretch<'a> {
    fn from(content: Content<'a>) -> Self {
        match content {
            Content::Text(text) | Content::Lines(text) => Self::Text(text),
            Content::Utterances(list) => Self::Joined(list),
            Content::Transcript(transcript) => Self::Slices(Slice::turns(transcript).collect()),
        }
    }
}

impl<'a> From<Slice<'a>> for Stretch<'a> {
    fn from(slice: Slice<'a>) -> Self {
        Self::Slices(vec![slice])
    }
}

impl<'a> Stretch<'a> {
    pub fn slices(&self) -> &[Slice<'a>] {
        match self {
            Self::Text(_) | Self::Joined(_) => &[],
            Self::Slices(slices) => slices,
        }
    }
}

impl<'a> Slice<'a> {
    fn turns(transcript: &'a Transcript) -> impl Iterator<Item = Self> {
        transcript.turn_ranges().map(|(turn, words)| Self {
            turn,
            offset: words.start,
            words: 0..words.len(),
            alternations: &turn.alternations,
        })
    }

    /// A slice for each alternation, and for each word outside one.
    pub fn items(&self) -> impl Iterator<Item = Self> + use<'a> {
        let mut rest = self.clone();
        std::iter::from_fn(move || {
            let start = rest.words.start;
            let (alternations, end) = match rest.alternations.first() {
                Some(next) if next.words.start <= start => (1, next.words.end),
                _ if rest.words.is_empty() => return None,
                _ => (0, start + 1),
            };
            rest.words.start = end.clamp(start, rest.words.end);
            let alternations = rest.alternations.split_off(..alternations)?;
            Some(Self { words: start..rest.words.start, alternations, ..rest })
        })
    }

    /// The word of an item, unless the item is an alternation.
    pub fn word(&self) -> Option<&'a Word> {
        self.turn.words.get(self.words.start).filter(|_| self.alternations.is_empty())
    }

    /// The middle of an item, in seconds. For an alternation, that of its latest word.
    pub fn midpoint(&self) -> Option<f64> {
        match self.alternations.first() {
            Some(alternation) => latest_midpoint(&alternation.branches),
            None => self.word().and_then(midpoint).or(self.start().map(Time::seconds)),
        }
    }

    /// When an item begins; without word times, as if its turn were spoken at an even pace.
    pub fn start(&self) -> Option<Time> {
        self.turn.words.get(self.words.start).and_then(|word| word.start).or_else(|| {
            let start = self.turn.start?.seconds();
            let length = self.turn.end.map_or(0.0, |end| end.seconds() - start);
            let share = self.words.start as f64 / self.turn.words.len().max(1) as f64;
            Time::new(start + length * share).ok()
        })
    }
}

fn midpoint(word: &Word) -> Option<f64> {
    let start = word.start?.seconds();
    // From the duration as a CTM gives it, so that it rounds as in sclite.
    let duration = word.end.and_then(|end| Time::new(end.seconds() - start).ok());
    Some(start + duration.map_or(0.0, Time::seconds) / 2.0)
}

fn latest_midpoint(branches: &[Vec<Piece>]) -> Option<f64> {
    let midpoints = branches.iter().flatten().filter_map(|piece| match piece {
        Piece::Word(word) => midpoint(word),
        Piece::Branches(nested) => latest_midpoint(nested),
    });
    midpoints.reduce(f64::max)
}
