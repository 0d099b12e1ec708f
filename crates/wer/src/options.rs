//! What the caller asks for, and what that comes to for the texts at hand.

use earmark_align::Weights;
use earmark_text::{Language, Normalizer, SameSpeech};
use earmark_transcript::Time;
use serde::{Serialize, Serializer};

use crate::{Content, CustomNormalizer, NamedContent, Pairing, Unit};

/// Enough words to tell a language by.
const SAMPLE: usize = 400;

/// How to compare. What is `None` is chosen to suit the texts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// By default `Case` under sclite's weights, else `English` for English, else `Basic`.
    pub normalizer: Option<Normalizer>,
    /// Takes the place of `normalizer`.
    pub custom_normalizer: Option<CustomNormalizer>,
    /// By default `Word` under the normalizers `None` and `Case`, else `Mixed`.
    pub unit: Option<Unit>,
    /// Which alignment is best.
    pub weights: Weights,
    /// By default the one that a transcript names, else the one detected.
    pub language: Option<Language>,
    /// What is compared with what, within a recording.
    pub pairing: Pairing,
    /// With [`Pairing::Speaker`], how far in time a word may be from its partner: tcpWER.
    pub collar: Option<Time>,
    /// Whether words that differ only in spacing are equal: "cap ex", "capex".
    pub compounds: bool,
    /// Lists of equal words and phrases. Each is scored as the first of its list, which may be empty.
    pub map: Vec<Vec<String>>,
    /// Names and terms, whose recall and precision are wanted.
    pub keywords: Vec<String>,
}

/// How a comparison was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Settings {
    /// What was disregarded.
    pub normalizer: Normalizer,
    /// Whether the caller's own normalizer was used. If so, `normalizer` is `None`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub custom_normalizer: bool,
    /// What was counted.
    pub unit: Unit,
    /// Which alignment was best.
    pub weights: Weights,
    /// The language whose own rules the normalizer `Basic` followed.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "code")]
    pub language: Option<Language>,
    /// Whether spacing was forgiven.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub compounds: bool,
    /// The pairing that was asked for.
    #[serde(skip)]
    pub pairing: Pairing,
    /// How far in time a word could be from its partner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collar: Option<Time>,
}

fn code<S: Serializer>(language: &Option<Language>, serializer: S) -> Result<S::Ok, S::Error> {
    language.map(Language::code).serialize(serializer)
}

impl Settings {
    pub(crate) fn same_speech(self) -> SameSpeech {
        SameSpeech::new(self.normalizer, self.language, self.compounds)
    }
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

    /// Sets [`pairing`](Self::pairing).
    #[must_use]
    pub fn with_pairing(self, pairing: Pairing) -> Self {
        Self { pairing, ..self }
    }

    pub(crate) fn settle(
        &self,
        reference: &[NamedContent],
        hypothesis: &[NamedContent],
    ) -> Settings {
        let named = self.language.or_else(|| named_language(reference));
        let custom_normalizer = self.custom_normalizer.is_some();
        let (normalizer, language) = match (self.normalizer, self.weights, named) {
            _ if custom_normalizer => (Normalizer::None, named),
            (Some(normalizer), ..) => (normalizer, named),
            (None, Weights::Sclite, _) => (Normalizer::Case, named),
            (None, _, Some(language)) => (Normalizer::for_language(language), named),
            (None, _, None) => detect(reference, hypothesis),
        };
        let unit = self.unit.unwrap_or(match normalizer {
            Normalizer::None | Normalizer::Case => Unit::Word,
            Normalizer::Basic | Normalizer::English => Unit::Mixed,
        });
        let language = language.filter(|_| normalizer == Normalizer::Basic);
        let Self { weights, compounds, pairing, collar, .. } = *self;
        Settings {
            normalizer,
            custom_normalizer,
            unit,
            weights,
            language,
            compounds,
            pairing,
            collar,
        }
    }
}

/// The reference decides where it can, so that all its hypotheses are treated alike.
fn detect(
    reference: &[NamedContent],
    hypothesis: &[NamedContent],
) -> (Normalizer, Option<Language>) {
    let words = reference.iter().flat_map(|recording| recording.content.words());
    let sample: Vec<&str> = words.take(SAMPLE).collect();
    match Normalizer::for_words(&sample) {
        Some(Normalizer::English) => (Normalizer::English, None),
        Some(other) => {
            let detected = Language::detect(sample).filter(|&it| it != Language::ENGLISH);
            (other, detected.or_else(|| named_language(hypothesis)))
        }
        None => {
            let named = named_language(hypothesis);
            (named.map_or(Normalizer::English, Normalizer::for_language), named)
        }
    }
}

fn named_language(recordings: &[NamedContent]) -> Option<Language> {
    recordings.iter().find_map(|recording| match recording.content {
        Content::Transcript(transcript) => transcript.language.as_ref()?.parse().ok(),
        _ => None,
    })
}
