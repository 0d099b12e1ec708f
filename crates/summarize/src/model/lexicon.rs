//! What each English word suggests, whatever the recording.

use std::borrow::Cow;

use earmark_text::{Form, Tokens};

/// What a word's prior is about. Each is a ridge fit on word vectors, kept as one signed byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prior {
    /// It is in passages that annotators mark.
    Relevant,
    /// It ends sentences.
    Ends,
    /// It begins sentences.
    Begins,
    /// It is among a topic's first words.
    Opens,
    /// It is among a topic's last words.
    Closes,
    /// It is often a recognizer's mistake.
    Misheard,
}

impl Prior {
    /// How many priors a word has.
    pub const COUNT: usize = 6;
}

/// A general English vocabulary with each word's priors.
#[derive(Clone)]
pub struct Lexicon {
    /// Each word's row in the table.
    pub words: fst::Map<Cow<'static, [u8]>>,
    /// A row of [`Prior::COUNT`] signed bytes for each word.
    pub table: Cow<'static, [u8]>,
}

impl Lexicon {
    pub(super) fn embedded() -> Self {
        let words = fst::Map::new(Cow::Borrowed(&include_bytes!("../../weights/words.fst")[..]));
        let table = Cow::Borrowed(&include_bytes!("../../weights/priors.bytes")[..]);
        Self { words: words.expect("training wrote the embedded vocabulary"), table }
    }

    /// The row that stands for a form: its own, else that of a number, its noun or its last part.
    pub fn row(&self, form: &Form) -> Option<usize> {
        let word = form.text.as_str();
        let stand_in = if form.is_numeral {
            "twenty"
        } else {
            word.trim_end_matches("'s").rsplit('-').next()?
        };
        let row = self.words.get(word).or_else(|| self.words.get(stand_in))?;
        Some(row as usize)
    }
}

/// The priors of one recording's words. They are 0 for unknown words, and without a lexicon.
pub(crate) struct Priors<'a> {
    form_ids: &'a [u32],
    by_form: Vec<[u8; Prior::COUNT]>,
}

impl<'a> Priors<'a> {
    pub(crate) fn new(tokens: &'a Tokens, lexicon: Option<&Lexicon>) -> Self {
        let row = |form| lexicon?.table.as_chunks().0.get(lexicon?.row(form)?).copied();
        let by_form = tokens.forms().iter().map(|form| row(form).unwrap_or_default()).collect();
        Self { form_ids: tokens.form_ids(), by_form }
    }

    /// The prior of the word at a position; 0 outside the recording.
    pub(crate) fn get(&self, word: usize, prior: Prior) -> f32 {
        self.form_ids.get(word).map_or(0.0, |&form| {
            f32::from(self.by_form[form as usize][prior as usize].cast_signed())
        })
    }

    pub(crate) fn is_known(&self, word: usize) -> bool {
        self.by_form[self.form_ids[word] as usize] != [0; Prior::COUNT]
    }
}
