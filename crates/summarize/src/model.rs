//! The learned weights, checked against the features that the code computes. `weights/README.md` is
//! their card.

use std::sync::OnceLock;

use earmark_text::Language;
use earmark_transcript::{Transcript, Turn};

use crate::network::{Ngrams, SentenceNetwork, Vocabulary, WeightsError, WordNetwork};
use crate::relevance::RelevanceInputs;
use crate::reliability::Signs;
use crate::sentences::sentence_end_features;
use crate::words::{Evidence, Speech};

/// All that the default method has learned for one language.
pub struct Model {
    /// Only English has these two.
    pub(crate) vocabulary: Option<Vocabulary>,
    pub(crate) ngrams: Ngrams,
    /// The log-odds that a sentence ends after a word.
    pub(crate) sentence_ends: WordNetwork,
    /// How much higher the log-odds are that a word was misheard than its recording's.
    pub(crate) risk: WordNetwork,
    pub(crate) relevance: SentenceNetwork,
}

macro_rules! networks {
    ($folder:literal) => {
        [
            include_bytes!(concat!("../weights/", $folder, "/sentence-ends.safetensors")),
            include_bytes!(concat!("../weights/", $folder, "/risk.safetensors")),
            include_bytes!(concat!("../weights/", $folder, "/relevance.safetensors")),
        ]
    };
}

/// `get_or_init` would deadlock if rayon, while `make` waits, gave this thread a job that asks again.
pub(crate) fn once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}

impl Model {
    /// Reads the files that training writes: the vocabulary and the n-grams, for English, and the networks for sentence ends, risk and relevance.
    pub fn read(
        english: Option<[&'static [u8]; 2]>,
        [sentence_ends, risk, relevance]: [&[u8]; 3],
    ) -> Result<Self, WeightsError> {
        let transcript = Transcript::new(vec![Turn::from_text("word")]);
        let speech = Speech::new(&transcript, Some(Language::ENGLISH));
        let evidence = Evidence::new(&speech, None);
        let inputs = RelevanceInputs::new(&evidence, &[], &Ngrams::default());
        Ok(Self {
            vocabulary: english.map(|[vocabulary, _]| Vocabulary::read(vocabulary)).transpose()?,
            ngrams: english
                .map(|[_, ngrams]| Ngrams::read(ngrams))
                .transpose()?
                .unwrap_or_default(),
            sentence_ends: WordNetwork::read(
                sentence_ends,
                &sentence_end_features(&evidence, &[]).names,
            )?,
            risk: WordNetwork::read(risk, &Signs::new(&evidence).features(&[]).names)?,
            relevance: SentenceNetwork::read(
                relevance,
                &inputs.word_features(&[]).names,
                &inputs.features.names,
            )?,
        })
    }

    pub(crate) fn of(language: Option<Language>) -> &'static Self {
        static ENGLISH: OnceLock<Model> = OnceLock::new();
        static OTHER: OnceLock<Model> = OnceLock::new();
        let is_english = language == Some(Language::ENGLISH);
        once(if is_english { &ENGLISH } else { &OTHER }, || {
            let model = if is_english {
                let vocabulary = include_bytes!("../weights/english/vocabulary.safetensors");
                let ngrams = include_bytes!("../weights/english/ngrams.safetensors");
                Self::read(Some([vocabulary, ngrams]), networks!("english"))
            } else {
                Self::read(None, networks!("other"))
            };
            model.expect("the embedded weights need retraining")
        })
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn weights_for_other_features_are_refused() {
        let risk = include_bytes!("../weights/other/risk.safetensors");
        let relevance = include_bytes!("../weights/other/relevance.safetensors");
        let swapped = Model::read(None, [risk, risk, relevance]).map(drop);
        assert_matches!(swapped, Err(WeightsError::Features { .. }));
    }
}
