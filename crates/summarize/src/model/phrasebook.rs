//! What everyday words and their pairs suggest: "we expect", "has to", "I guess". Any other word
//! counts only as a blank, so no subject's vocabulary can be learned.

use earmark_text::Tokens;
use earmark_transcript::CompactString;
use serde::{Deserialize, Serialize};

const BLANK: u32 = 0;
const EDGE: u32 = 1;

/// Linear weights over hashed words and pairs of words.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Phrasebook {
    /// The everyday words, sorted.
    pub words: Vec<CompactString>,
    /// For each slot, what it says of a passage's relevance.
    pub relevance: Vec<i8>,
    /// For each slot, what it says of a sentence's end.
    pub sentence_end: Vec<i8>,
}

/// One recording's words as a [`Phrasebook`] sees them.
pub struct Phrasing<'a> {
    book: &'a Phrasebook,
    form_ids: &'a [u32],
    classes: Vec<u32>,
}

impl Phrasebook {
    /// How many slots there are.
    pub const SLOTS: usize = 1 << 15;
}

impl<'a> Phrasing<'a> {
    /// Looks up each distinct word of `tokens`.
    pub fn new(tokens: &'a Tokens, book: &'a Phrasebook) -> Self {
        let class = |word: &str| {
            book.words
                .binary_search_by(|own| own.as_str().cmp(word))
                .map_or(BLANK, |at| EDGE + 2 + at as u32)
        };
        let classes = tokens
            .forms()
            .iter()
            .map(|form| if form.is_numeral { EDGE + 1 } else { class(&form.text) });
        Self { book, form_ids: tokens.form_ids(), classes: classes.collect() }
    }

    /// The slots of a passage: each of its `words`, and each pair with its two edges.
    pub fn passage_slots(&self, words: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        let mut before = EDGE;
        let classes = words.map(|word| self.class(word)).chain([EDGE]);
        classes.flat_map(move |class| {
            [slot(0, class, 0), slot(1, std::mem::replace(&mut before, class), class)]
        })
    }

    /// The slots of the gap after `word`.
    pub fn gap_slots(&self, word: usize) -> [usize; 5] {
        let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| self.class(word.wrapping_add_signed(offset)));
        [slot(0, a, b), slot(1, b, c), slot(2, c, d), slot(3, b, 0), slot(4, c, 0)]
    }

    pub(crate) fn of_passage(&self, words: impl Iterator<Item = usize>) -> f32 {
        score(&self.book.relevance, self.passage_slots(words))
    }

    pub(crate) fn of_gap(&self, word: usize) -> f32 {
        score(&self.book.sentence_end, self.gap_slots(word))
    }

    /// Whether a word is neither an everyday one nor a number.
    pub(crate) fn is_particular(&self, word: usize) -> bool {
        self.class(word) == BLANK
    }

    fn class(&self, word: usize) -> u32 {
        self.form_ids.get(word).map_or(EDGE, |&form| self.classes[form as usize])
    }
}

/// Fibonacci hashing, which is the same on every machine.
fn slot(kind: u32, first: u32, second: u32) -> usize {
    let key = u64::from(kind) << 40 | u64::from(first) << 20 | u64::from(second);
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - Phrasebook::SLOTS.ilog2())) as usize
}

/// The summed weights over the root of their number.
fn score(weights: &[i8], slots: impl IntoIterator<Item = usize>) -> f32 {
    let weights =
        slots.into_iter().map(|slot| weights.get(slot).map_or(0, |&weight| i32::from(weight)));
    let (sum, count) = weights.fold((0, 0), |(sum, count), weight| (sum + weight, count + 1));
    sum as f32 / (count as f32).sqrt()
}
