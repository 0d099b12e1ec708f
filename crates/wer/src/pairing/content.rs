//! What one side of a comparison may be.

use std::fmt;

use earmark_transcript::{Transcript, Turn};

/// One side of a recording.
#[derive(Clone, Copy, Debug)]
pub enum Content<'a> {
    /// Plain text, taken whole.
    Text(&'a str),
    /// Plain text with an utterance on each line. A transcript set against it gives a line per turn.
    Lines(&'a str),
    /// A list of utterances, such as a column of a table.
    Utterances(&'a dyn Utterances),
    /// A transcript.
    Transcript(&'a Transcript),
}

/// One side of a recording, under the name that pairs it with the other side.
#[derive(Clone, Copy, Debug)]
pub struct NamedContent<'a> {
    /// The name.
    pub name: &'a str,
    /// What was said or heard.
    pub content: Content<'a>,
}

/// Utterances in plain text, wherever the caller keeps them. A slice of strings is such a list.
pub trait Utterances: Sync {
    /// How many there are.
    fn len(&self) -> usize;

    /// Whether there are none.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The text of the one at `index`.
    fn text(&self, index: usize) -> &str;

    /// Its id or audio path. Either all have one, or none has.
    fn id(&self, _index: usize) -> Option<&str> {
        None
    }
}

impl<S: AsRef<str> + Sync> Utterances for &[S] {
    fn len(&self) -> usize {
        <[S]>::len(self)
    }

    fn text(&self, index: usize) -> &str {
        self[index].as_ref()
    }
}

impl fmt::Debug for dyn Utterances + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len()).map(|at| self.text(at))).finish()
    }
}

impl<'a> Content<'a> {
    pub(crate) fn unnamed(self) -> [NamedContent<'a>; 1] {
        [NamedContent { name: "", content: self }]
    }

    pub(crate) fn words(self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Text(text) | Self::Lines(text) => Box::new(text.split_whitespace()),
            Self::Utterances(list) => {
                Box::new((0..list.len()).flat_map(|at| list.text(at).split_whitespace()))
            }
            Self::Transcript(it) => Box::new(it.words().map(|word| word.text.as_str())),
        }
    }

    pub(super) fn has_ids(self) -> bool {
        match self {
            Self::Utterances(list) => !list.is_empty() && list.id(0).is_some(),
            _ => self.has_in_every_turn(|turn| turn.id.is_some()),
        }
    }

    pub(super) fn has_channels(self) -> bool {
        self.has_in_every_turn(|turn| turn.channel.is_some())
    }

    fn has_in_every_turn(self, has: fn(&Turn) -> bool) -> bool {
        matches!(self, Self::Transcript(it) if !it.turns.is_empty() && it.turns.iter().all(has))
    }
}
