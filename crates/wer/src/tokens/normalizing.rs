//! Runs the normalizer only where it has to.
//!
//! Most words give the same token wherever they stand, so that is worked out once for each.

use std::ops::Range;

use earmark_text::{Localized, Outcome};
use earmark_transcript::{CompactString, is_unspaced};

use crate::units::Cutter;
use crate::vocabulary::{Memo, Vocabulary};
use crate::{CustomNormalizer, Options, Settings, Unit};

/// Among so few words, too few repeat for it to pay to remember them.
const FEW_WORDS: usize = 200;

/// A normalized word, or a character of a script without spaces.
#[derive(Clone)]
pub(super) struct Normalized {
    pub id: u32,
    /// Which of the words it came from.
    pub words: Range<u32>,
    pub from_digits: bool,
}

#[derive(Clone, Copy)]
enum Known {
    Token(u32),
    Depends { ahead: u8 },
}

pub(super) struct Normalizing {
    normalizer: Localized,
    pub custom: Option<CustomNormalizer>,
    /// `Word`, or `Mixed` to part the characters of scripts without spaces.
    unit: Unit,
    known: Memo<Known>,
    words_seen: usize,
    texts: Vec<CompactString>,
}

impl Normalizing {
    pub fn new(settings: Settings, options: &Options) -> Self {
        Self {
            normalizer: settings.normalizer.in_language(settings.language),
            custom: options.custom_normalizer.clone(),
            unit: if settings.unit == Unit::Word { Unit::Word } else { Unit::Mixed },
            known: Memo::default(),
            words_seen: 0,
            texts: Vec::new(),
        }
    }

    /// Replaces `tokens` with those of `words`.
    pub fn run(
        &mut self,
        words: &[u32],
        vocabulary: &mut Vocabulary,
        tokens: &mut Vec<Normalized>,
    ) {
        if let Some(custom) = &self.custom {
            return custom.run(words, self.unit, vocabulary, tokens);
        }
        tokens.clear();
        self.words_seen += words.len();
        if self.words_seen <= FEW_WORDS {
            return self.together(words, 0..words.len(), vocabulary, tokens);
        }
        // The words that must be normalized together, once it is known where they end.
        let mut waiting = 0..0;
        for (at, &word) in words.iter().enumerate() {
            match self.known(word, vocabulary) {
                Known::Depends { ahead } => {
                    // The word before joins them, unless it is among them already.
                    if waiting.end < at || waiting.is_empty() {
                        self.together(words, waiting.clone(), vocabulary, tokens);
                        tokens.pop_if(|_| waiting.end < at);
                        waiting.start = at.saturating_sub(1);
                    }
                    waiting.end = waiting.end.max(at + 1 + usize::from(ahead)).min(words.len());
                }
                Known::Token(_) if at < waiting.end => {}
                Known::Token(id) => {
                    if !waiting.is_empty() {
                        self.together(words, waiting.clone(), vocabulary, tokens);
                        waiting.start = waiting.end;
                    }
                    let words = at as u32..at as u32 + 1;
                    tokens.push(Normalized { id, words, from_digits: false });
                }
            }
        }
        self.together(words, waiting, vocabulary, tokens);
    }

    #[inline]
    fn known(&mut self, word: u32, vocabulary: &mut Vocabulary) -> Known {
        self.known.get(word, || match self.normalizer.outcome(vocabulary.text(word)) {
            Outcome::Token(text) if self.unit == Unit::Word || !text.contains(is_unspaced) => {
                Known::Token(vocabulary.id(&text))
            }
            Outcome::Token(_) => Known::Depends { ahead: 0 },
            Outcome::Depends { ahead } => Known::Depends { ahead: ahead as u8 },
        })
    }

    fn together(
        &mut self,
        words: &[u32],
        range: Range<usize>,
        vocabulary: &mut Vocabulary,
        tokens: &mut Vec<Normalized>,
    ) {
        if range.is_empty() {
            return;
        }
        self.texts.clear();
        self.texts.extend(words[range.clone()].iter().map(|&id| vocabulary.text(id).into()));
        let (texts, mut cutter) = (&self.texts, Cutter::new(self.unit));
        self.normalizer.tokenize(texts.iter().map(CompactString::as_str), |text, sources| {
            let from_digits = texts[sources.clone()].iter().any(|it| it.contains(char::is_numeric));
            let words = (range.start + sources.start) as u32..(range.start + sources.end) as u32;
            cutter.cut(text, |unit| {
                tokens.push(Normalized {
                    id: vocabulary.id(unit),
                    words: words.clone(),
                    from_digits,
                });
            });
        });
    }
}
