//! Words to the terms that say what they are about.

use std::ops::Range;

use compact_str::CompactString;
use foldhash::HashMap;

use crate::Language;
use crate::disfluency::{Turn, can_be_filler};
use crate::form::{Form, bare};
use crate::numeral::is_numeral;
use crate::terms::{Piece, Vocabulary};

/// For each word of a text: its form, whether it is a disfluency, and its terms.
///
/// A term is the id of a content word's stem or, in scripts without spaces, of two neighbouring
/// characters. Each distinct spelling is worked out once.
///
/// ```
/// use earmark_text::{Language, Tokens};
///
/// let tokens = Tokens::new(&["Um,", "the", "the", "budgets"], [], Some(Language::ENGLISH));
/// assert_eq!(tokens.disfluent(), [true, true, false, false]);
/// assert_eq!(tokens.stem(tokens.terms(0..4)[0]), "budget");
/// ```
pub struct Tokens {
    forms: Vec<Form>,
    form_ids: Vec<u32>,
    disfluent: Vec<bool>,
    terms: Vec<u32>,
    /// Where each word's terms begin, and one more for the end.
    term_starts: Vec<u32>,
    vocabulary: Vocabulary,
}

impl Tokens {
    /// Analyses `words`. No repetition reaches across a position in `turn_starts`.
    pub fn new(
        words: &[&str],
        turn_starts: impl IntoIterator<Item = usize>,
        language: Option<Language>,
    ) -> Self {
        let mut vocabulary = Vocabulary::new(language);
        let (mut forms, mut pieces) = (Vec::new(), Vec::<Piece>::new());
        let mut by_spelling = HashMap::<&str, u32>::default();
        let mut by_form = HashMap::<CompactString, u32>::default();
        let mut form_of = |word| {
            *by_spelling.entry(word).or_insert_with(|| {
                *by_form.entry(bare(word)).or_insert_with_key(|text| {
                    let first = pieces.len();
                    vocabulary.split(text, &mut pieces);
                    forms.push(Form {
                        text: text.clone(),
                        is_stop_word: vocabulary.is_stop_word(text),
                        is_numeral: is_numeral(text),
                        can_be_filler: can_be_filler(text, language),
                        pieces: first..pieces.len(),
                    });
                    forms.len() as u32 - 1
                })
            })
        };
        let form_ids: Vec<u32> = words.iter().map(|&word| form_of(word)).collect();

        let mut disfluent = vec![false; words.len()];
        let mut start = 0;
        for end in turn_starts.into_iter().chain([words.len()]) {
            let turn = start..end.clamp(start, words.len());
            start = turn.end;
            Turn {
                words: &words[turn.clone()],
                form_ids: &form_ids[turn.clone()],
                forms: &forms,
                language,
            }
            .mark_disfluencies(&mut disfluent[turn]);
        }

        let (mut terms, mut term_starts) = (Vec::new(), vec![0]);
        let mut open = None;
        for (at, &id) in form_ids.iter().enumerate() {
            let says_it_again =
                at > 0 && form_ids[at - 1] == id && words[at - 1].ends_with(char::is_alphabetic);
            if !disfluent[at] && !says_it_again {
                vocabulary.push_terms(
                    &pieces[forms[id as usize].pieces.clone()],
                    &mut open,
                    &mut terms,
                );
            }
            if open.is_some() && !words[at].ends_with(char::is_alphabetic) {
                open = None;
            }
            term_starts.push(terms.len() as u32);
        }
        Self { forms, form_ids, disfluent, terms, term_starts, vocabulary }
    }

    /// The distinct forms.
    #[inline]
    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    /// For each word, its place in [`Self::forms`].
    #[inline]
    pub fn form_ids(&self) -> &[u32] {
        &self.form_ids
    }

    /// For each word, whether it is a filled pause, a broken-off word or a stutter.
    #[inline]
    pub fn disfluent(&self) -> &[bool] {
        &self.disfluent
    }

    /// The terms of a range of words, in order; none if the range is out of bounds.
    #[inline]
    pub fn terms(&self, words: Range<usize>) -> &[u32] {
        match (self.term_starts.get(words.start), self.term_starts.get(words.end)) {
            (Some(&start), Some(&end)) if start < end => &self.terms[start as usize..end as usize],
            _ => &[],
        }
    }

    /// How many distinct terms there are. Their ids count from 0.
    pub fn term_count(&self) -> usize {
        self.vocabulary.stems().len()
    }

    /// The stem that a term stands for; empty for an unknown id.
    pub fn stem(&self, term: u32) -> &str {
        self.vocabulary.stems().get(term as usize).map_or("", CompactString::as_str)
    }

    /// The term of a stem, if the text has it.
    pub fn term(&self, stem: &str) -> Option<u32> {
        self.vocabulary.find(stem)
    }
}
