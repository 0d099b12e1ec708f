use std::ops::Not;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::{Confidence, Time, is_cjk};

/// One word as the transcript spells it, punctuation included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Word {
    /// The spelling, without white space at its ends.
    pub text: CompactString,
    /// When it begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Time>,
    /// When it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end: Option<Time>,
    /// The recognizer's score for this very word. In a transcript that was
    /// [checked](crate::Transcript::checked_against) it is the word's chance of being right, and a
    /// word without one is unchecked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confidence: Option<Confidence>,
    /// What another transcript has in its place, where they disagree: one word or a few, without
    /// punctuation at the ends. It is boxed because few words have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alternative: Option<Box<CompactString>>,
    /// Written without a space before it, as in Chinese or Japanese.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub attached: bool,
    /// NIST's `(word)`: it may be left out without penalty.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub optional: bool,
}

// A transcript can have millions of words, so their size matters for speed and memory.
const _: () = assert!(size_of::<Word>() <= 56);

impl Word {
    /// A word of which only the spelling is known.
    pub fn new(text: impl Into<CompactString>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// Splits running text at white space, and Chinese and Japanese into attached characters.
/// Punctuation stays with its word.
pub fn split_words(text: &str) -> impl Iterator<Item = Word> {
    // What is left of the text, and of the piece between spaces that is being split.
    let (mut rest, mut piece) = (text, "");
    std::iter::from_fn(move || {
        let attached = !piece.is_empty();
        if !attached {
            rest = rest.trim_start();
            // Most words are ASCII, which needs no decoding.
            let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
            if let Some(b' ') | None = rest.as_bytes().get(ascii) {
                let word;
                (word, rest) = rest.split_at(ascii);
                return (!word.is_empty()).then(|| Word::new(word));
            }
            (piece, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        }
        let word;
        (word, piece) = piece.split_at(first_word_len(piece));
        Some(Word { attached, ..Word::new(word) })
    })
}

fn first_word_len(piece: &str) -> usize {
    if piece.is_ascii() {
        return piece.len();
    }
    let mut letters = piece.char_indices().filter(|(_, c)| c.is_alphanumeric());
    let alone = letters.next().is_some_and(|(_, c)| is_cjk(c));
    letters.find(|&(_, c)| alone || is_cjk(c)).map_or(piece.len(), |(at, _)| at)
}

/// The running text of `words`: the inverse of [`split_words`].
pub fn join_words<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    let mut text = String::new();
    for word in words {
        if !text.is_empty() && !word.attached {
            text.push(' ');
        }
        text.push_str(&word.text);
    }
    text
}
