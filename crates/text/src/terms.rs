//! Stems and character pairs, numbered as they appear.

use std::borrow::Cow;

use compact_str::CompactString;
use earmark_transcript::is_unspaced;
use foldhash::HashMap;
use rust_stemmers::Stemmer;
use unicode_segmentation::UnicodeSegmentation;

use crate::Language;
use crate::stop_words::StopWords;

/// Nothing longer is a word, and stemmers slow down on it.
const LONGEST_STEMMED: usize = 64;

/// A part of a word.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Term(u32),
    /// A character of a script without spaces. It makes a term with its neighbour.
    Character(char),
    Stop,
}

pub(crate) struct Vocabulary {
    stop_words: Cow<'static, StopWords>,
    stemmer: Option<Stemmer>,
    ids: HashMap<CompactString, u32>,
    stems: Vec<CompactString>,
}

impl Vocabulary {
    pub(crate) fn new(language: Option<Language>) -> Self {
        let stemmer = language.and_then(Language::stemmer);
        Self {
            stop_words: StopWords::of(language.map(Language::code)),
            stemmer,
            ids: HashMap::default(),
            stems: Vec::new(),
        }
    }

    pub(crate) fn is_stop_word(&self, word: &str) -> bool {
        self.stop_words.contains(word)
    }

    pub(crate) fn stems(&self) -> &[CompactString] {
        &self.stems
    }

    pub(crate) fn find(&self, stem: &str) -> Option<u32> {
        self.ids.get(stem).copied()
    }

    /// Appends the pieces of a bare word.
    pub(crate) fn split(&mut self, word: &str, pieces: &mut Vec<Piece>) {
        if self.is_stop_word(word) || word.is_empty() {
            pieces.push(Piece::Stop);
        } else if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            pieces.push(self.piece(word));
        } else {
            pieces.extend(word.unicode_words().map(|part| self.piece(part)));
        }
    }

    fn piece(&mut self, part: &str) -> Piece {
        // French and Italian write an article onto its noun.
        let part = match part.split_once('\'') {
            Some((article, noun)) if article.len() <= 2 && noun.len() > 2 => noun,
            _ => part,
        };
        let first = part.chars().next().unwrap_or_default();
        let is_hiragana = ('\u{3041}'..='\u{3096}').contains(&first);
        if is_hiragana || self.is_stop_word(part) {
            return Piece::Stop;
        }
        if is_unspaced(first) && part.graphemes(true).nth(1).is_none() {
            return Piece::Character(first);
        }
        let stemmer = self.stemmer.as_ref().filter(|_| part.len() <= LONGEST_STEMMED);
        let stem = stemmer.map_or(Cow::Borrowed(part), |stemmer| stemmer.stem(part));
        Piece::Term(self.id(&stem))
    }

    /// Appends the terms of `pieces`. `open` is the character before them, and becomes their last.
    pub(crate) fn push_terms(
        &mut self,
        pieces: &[Piece],
        open: &mut Option<char>,
        terms: &mut Vec<u32>,
    ) {
        for &piece in pieces {
            let before = open.take();
            match piece {
                Piece::Term(term) => terms.push(term),
                Piece::Character(second) => {
                    *open = Some(second);
                    let pair = before.map(|first| CompactString::from_iter([first, second]));
                    terms.extend(
                        pair.filter(|pair| !self.stop_words.contains(pair))
                            .map(|pair| self.id(&pair)),
                    );
                }
                Piece::Stop => {}
            }
        }
    }

    fn id(&mut self, stem: &str) -> u32 {
        self.find(stem).unwrap_or_else(|| {
            self.ids.insert(stem.into(), self.stems.len() as u32);
            self.stems.push(stem.into());
            self.stems.len() as u32 - 1
        })
    }
}
