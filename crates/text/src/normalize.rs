//! Makes transcripts comparable: what was said stays, how it was written goes.

mod basic;
mod english;
mod fold;
mod same_speech;

use std::ops::Range;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, VariantNames};

use self::fold::Folding;
pub use self::same_speech::{SameSpeech, Spoken};
use crate::Language;
use crate::form::bare;
use crate::stop_words::StopWords;

/// How much of the spelling to disregard when two transcripts are compared.
///
/// ```
/// use earmark_text::Normalizer;
///
/// assert_eq!(Normalizer::Basic.normalize("Well, [noise] it’s 1.5!"), "well it's 1.5");
/// assert_eq!(Normalizer::English.normalize("Um, it’s $5.2M"), "it is five point two million dollars");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Normalizer {
    /// Words as they are.
    #[strum(message = "Split at white space")]
    None,
    /// Folds the case of A to Z and nothing else, as sclite does.
    #[strum(message = "Also fold the case of A to Z, as sclite does")]
    Case,
    /// Folds case, punctuation and Unicode forms, and drops tags such as `[noise]` and `<unk>`.
    #[strum(message = "Fold case, punctuation and Unicode forms, and drop tags")]
    Basic,
    /// As `Basic`, and drops fillers, expands contractions, spells the American way, and writes
    /// numbers, years, money and percentages as they are spoken.
    #[strum(message = "Also fillers, hyphens, contractions, British spellings and numbers")]
    English,
}

impl Normalizer {
    /// `English` for English and `Basic` for any other language.
    pub fn for_language(language: Language) -> Self {
        if language == Language::ENGLISH { Self::English } else { Self::Basic }
    }

    /// The one for the language of `words`, or `None` if nothing in them tells.
    pub fn for_words(words: &[&str]) -> Option<Self> {
        // Detection leans to English in a short text, where that would drop German "er" and "um".
        if has_foreign_function_words(words) {
            return Some(Self::Basic);
        }
        let is_foreign = |c: char| c.is_alphabetic() && !c.is_ascii();
        Language::detect(words.iter().copied())
            .map(Self::for_language)
            .or_else(|| words.iter().any(|word| word.contains(is_foreign)).then_some(Self::Basic))
    }

    /// Adds the rules of `language`: Turkish case, and whether vowel marks count.
    pub fn in_language(self, language: Option<Language>) -> Localized {
        Localized { normalizer: self, folding: Folding::of(language) }
    }

    /// As [`Localized::tokenize`], in no particular language.
    pub fn tokenize<'a>(
        self,
        words: impl IntoIterator<Item = &'a str>,
        emit: impl FnMut(&str, Range<usize>),
    ) {
        self.in_language(None).tokenize(words, emit);
    }

    /// The tokens of running text, with a space between each two.
    pub fn normalize(self, text: &str) -> String {
        let mut normal = String::with_capacity(text.len());
        self.tokenize(text.split_whitespace(), |token, _| {
            if !normal.is_empty() {
                normal.push(' ');
            }
            normal.push_str(token);
        });
        normal
    }
}

/// A normalizer with the rules of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Localized {
    normalizer: Normalizer,
    folding: Folding,
}

/// What becomes of a word, as far as the word alone tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It gives this one token, unless a word near it depends on its neighbours.
    Token(CompactString),
    /// It must be normalized together with the word before it and so many words after it.
    Depends {
        /// How many words after it.
        ahead: usize,
    },
}

impl Localized {
    /// Calls `emit` with each token of `words`, in order, and the positions of the words that it
    /// came from. A word can give no token or several, and a token can come from several words.
    pub fn tokenize<'a>(
        self,
        words: impl IntoIterator<Item = &'a str>,
        mut emit: impl FnMut(&str, Range<usize>),
    ) {
        let words = words.into_iter();
        let tokens = match self.normalizer {
            Normalizer::None => {
                return words.enumerate().for_each(|(at, word)| emit(word, at..at + 1));
            }
            Normalizer::Case => {
                let mut folded = String::new();
                return words.enumerate().for_each(|(at, word)| {
                    word.clone_into(&mut folded);
                    folded.make_ascii_lowercase();
                    emit(&folded, at..at + 1);
                });
            }
            Normalizer::Basic => basic::tokens(words, self.folding),
            Normalizer::English => english::tokens(&words.collect::<Vec<_>>()),
        };
        tokens.iter().for_each(|token| emit(&token.text, token.words()));
    }

    /// What becomes of `word`. A caller that keeps the answers need [`tokenize`](Self::tokenize)
    /// only the stretches round the words that depend on their neighbours.
    pub fn outcome(self, word: &str) -> Outcome {
        let is_english = self.normalizer == Normalizer::English;
        let folding = match self.normalizer {
            Normalizer::None => return Outcome::Token(word.into()),
            Normalizer::Case => return Outcome::Token(word.to_ascii_lowercase().into()),
            Normalizer::Basic => self.folding,
            Normalizer::English => Folding::English,
        };
        if basic::has_bracket(word) {
            return Outcome::Depends { ahead: basic::LONGEST_TAG };
        }
        match &basic::tokens([word].into_iter(), folding)[..] {
            [only] if !(is_english && english::may_change(only)) => {
                Outcome::Token(only.text.clone())
            }
            _ => Outcome::Depends { ahead: if is_english { english::LOOKAHEAD } else { 0 } },
        }
    }
}

fn has_foreign_function_words(words: &[&str]) -> bool {
    let words: Vec<_> = words.iter().map(|word| bare(word)).collect();
    let function_words = |language: Option<Language>| {
        let list = StopWords::of(language.map(Language::code));
        // Lone letters and hesitations such as "um" and "er" are on many lists.
        let tells = |word: &str| word.len() > 1 && !Language::ENGLISH.is_filler(word);
        words.iter().filter(|word| tells(word) && list.contains(word)).count()
    };
    let to_beat = function_words(Some(Language::ENGLISH)).max(words.len() / 4).max(1);
    let is_likelier = |code: &str| function_words(code.parse().ok()) > to_beat;
    ["de", "es", "fr", "it", "nl", "pt"].into_iter().any(is_likelier)
}
