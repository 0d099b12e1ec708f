//! A stretch of words to numbered tokens that remember where they came from.

mod custom;
mod map;
mod normalizing;
mod transcript;

use earmark_align::Symbol;
use earmark_transcript::{Confidence, Time};

pub use self::custom::CustomNormalizer;
use self::map::Map;
use self::normalizing::{Normalized, Normalizing};
use crate::pairing::Stretch;
use crate::units::Cutter;
use crate::vocabulary::Vocabulary;
use crate::{Normalizer, Options, Settings, Unit};

/// What a comparison goes by: the caller's lists, and the settled choices.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub settings: Settings,
    pub options: &'a Options,
}

/// What the transcript says of a token's source words.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub words: (u32, u32),
    pub start: Option<Time>,
    pub end: Option<Time>,
    pub confidence: Option<Confidence>,
    /// An id in the vocabulary.
    pub speaker: Option<u32>,
}

impl Origin {
    /// That of a token that comes from all of `sources`, which are in order.
    pub fn joint(sources: &[Self]) -> Option<Self> {
        let (&first, last) = (sources.first()?, sources.last()?);
        let confidence = match sources {
            [_] => first.confidence,
            _ => Confidence::mean(sources.iter().filter_map(|it| it.confidence)),
        };
        Some(Self { words: (first.words.0, last.words.1), end: last.end, confidence, ..first })
    }
}

/// One side of a pair. `from_digits` and `origins` are as long as `ids`, or empty.
#[derive(Clone, Default)]
pub(crate) struct Tokens {
    pub ids: Vec<u32>,
    pub from_digits: Vec<bool>,
    /// Plain text has none.
    pub origins: Vec<Origin>,
    /// Empty unless there are alternations or optional words. Its words are the `ids`.
    pub graph: Vec<Symbol<u32>>,
}

/// Normalizes words, applies the user's map, cuts the result into units and numbers those.
pub(crate) struct Tokenizer {
    pub settings: Settings,
    pub vocabulary: Vocabulary,
    normalizing: Normalizing,
    map: Map,
    cutter: Cutter,
    /// The ids of the words at hand, as they are written.
    words: Vec<u32>,
    normalized: Vec<Normalized>,
}

impl Tokenizer {
    pub fn new(Rules { settings, options }: Rules) -> Self {
        let (mut vocabulary, mut normalizing) =
            (Vocabulary::new(), Normalizing::new(settings, options));
        let map = Map::new(&options.map, |phrase| {
            let (mut words, mut normalized) = (Vec::new(), Vec::new());
            vocabulary.split(phrase, &mut words);
            normalizing.run(&words, &mut vocabulary, &mut normalized);
            if normalized.is_empty() {
                // Alone, "er" is a filler. As nothing, it would delete the phrases that equal it.
                return phrase
                    .split_whitespace()
                    .map(|it| vocabulary.id(&it.to_lowercase()))
                    .collect();
            }
            normalized.iter().map(|token| token.id).collect()
        });
        let (cutter, words, normalized) =
            (Cutter::characters(settings.compounds), Vec::new(), Vec::new());
        Self { settings, vocabulary, normalizing, map, cutter, words, normalized }
    }

    /// Replaces `tokens` with those of `stretch`.
    #[inline]
    pub fn read(&mut self, stretch: &Stretch, tokens: &mut Tokens) {
        tokens.ids.clear();
        tokens.from_digits.clear();
        tokens.origins.clear();
        tokens.graph.clear();
        self.cutter = Cutter::characters(self.settings.compounds);
        match stretch {
            Stretch::Text(text) => self.text(text, tokens),
            Stretch::Joined(list) => {
                (0..list.len()).for_each(|at| self.text(list.text(at), tokens))
            }
            Stretch::Slices(slices) => transcript::read(self, slices, tokens),
        }
    }

    #[inline]
    fn text(&mut self, text: &str, tokens: &mut Tokens) {
        let Settings { normalizer, unit, .. } = self.settings;
        if (normalizer, unit) == (Normalizer::None, Unit::Word) && self.map.is_empty() {
            let normalized = self.normalizing.custom.as_ref().map(|custom| (custom.0)(text));
            return self.vocabulary.split(normalized.as_deref().unwrap_or(text), &mut tokens.ids);
        }
        self.vocabulary.split(text, &mut self.words);
        self.flush(|id, token| {
            tokens.ids.push(id);
            tokens.from_digits.push(token.from_digits);
        });
    }

    /// Calls `emit` with each unit of the words at hand, and the token that it is part of.
    fn flush(&mut self, mut emit: impl FnMut(u32, &Normalized)) {
        self.normalizing.run(&self.words, &mut self.vocabulary, &mut self.normalized);
        self.words.clear();
        self.map.apply(&mut self.normalized);
        if self.settings.unit != Unit::Char {
            return self.normalized.iter().for_each(|token| emit(token.id, token));
        }
        let mut text = String::new();
        for token in &self.normalized {
            self.vocabulary.text(token.id).clone_into(&mut text);
            self.cutter.cut(&text, |unit| emit(self.vocabulary.id(unit), token));
        }
    }
}
