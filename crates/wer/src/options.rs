//! What the caller asks for, and what that comes to for the texts at hand.

use earmark_align::Weights;
use earmark_text::{Language, Normalizer};
use serde::Serialize;

use crate::{Content, NamedContent, Unit};

/// Enough words to tell a language by.
const SAMPLE: usize = 400;

/// How to compare. What is `None` is chosen to suit the texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// By default `Case` under sclite's weights, else `English` for English, else `Basic`.
    pub normalizer: Option<Normalizer>,
    /// By default `Word` under the normalizers `None` and `Case`, else `Mixed`.
    pub unit: Option<Unit>,
    /// Which alignment is best.
    pub weights: Weights,
    /// By default the one that a transcript names, else the one detected.
    pub language: Option<Language>,
}

/// How a comparison was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// What was disregarded.
    pub normalizer: Normalizer,
    /// What was counted.
    pub unit: Unit,
    /// Which alignment was best.
    pub weights: Weights,
}

impl Options {
    /// Sets [`normalizer`](Self::normalizer).
    #[must_use]
    pub fn with_normalizer(self, normalizer: Normalizer) -> Self {
        Self { normalizer: Some(normalizer), ..self }
    }

    /// Sets [`unit`](Self::unit).
    #[must_use]
    pub fn with_unit(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// Sets [`weights`](Self::weights).
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Sets [`language`](Self::language).
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    pub(crate) fn settle(
        &self,
        reference: &[NamedContent],
        hypothesis: &[NamedContent],
    ) -> Settings {
        let normalizer = self.normalizer.unwrap_or_else(|| match self.weights {
            Weights::Sclite => Normalizer::Case,
            Weights::Unit => self.normalizer_for(reference, hypothesis),
        });
        let unit = self.unit.unwrap_or(match normalizer {
            Normalizer::None | Normalizer::Case => Unit::Word,
            Normalizer::Basic | Normalizer::English => Unit::Mixed,
        });
        Settings { normalizer, unit, weights: self.weights }
    }

    /// The reference decides where it can, so that all its hypotheses are treated alike.
    fn normalizer_for(
        &self,
        reference: &[NamedContent],
        hypothesis: &[NamedContent],
    ) -> Normalizer {
        let words = reference.iter().flat_map(|recording| recording.content.words());
        let sample: Vec<&str> = words.take(SAMPLE).collect();
        let named = self.language.or_else(|| named_language(reference));
        (named.map(Normalizer::for_language))
            .or_else(|| Normalizer::for_words(&sample))
            .or_else(|| named_language(hypothesis).map(Normalizer::for_language))
            .unwrap_or(Normalizer::English)
    }
}

fn named_language(recordings: &[NamedContent]) -> Option<Language> {
    recordings.iter().find_map(|recording| match recording.content {
        Content::Transcript(transcript) => transcript.language.as_ref()?.parse().ok(),
        Content::Text(_) | Content::Lines(_) => None,
    })
}
