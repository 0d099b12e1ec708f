//! Each network's inputs, from the code that uses them, for fitting new weights.

use std::ops::Range;

use earmark_text::Language;
use earmark_transcript::Transcript;

use crate::Summarizer;
pub use crate::model::Model;
pub use crate::network::{Features, WeightsError};
use crate::network::{Ngrams, Vocabulary, WordNetwork};
use crate::relevance::{RelevanceInputs, is_judged};
use crate::reliability::Signs;
use crate::sentences::{find_sentences, mark_after, sentence_end_features};
use crate::words::{Evidence, Speech};

impl<'a> Summarizer<'a> {
    /// Uses `model` in place of the embedded one.
    #[must_use]
    pub fn with_model(mut self, model: &'a Model) -> Self {
        self.model = Some(model);
        self
    }
}

/// What a network reads of one recording.
#[derive(Default)]
pub struct Inputs {
    /// The positions of the words that it reads.
    pub words: Vec<usize>,
    /// Their features.
    pub word_features: Features,
    /// For each of them, its row in `vectors`.
    pub forms: Vec<u32>,
    /// The vector of each distinct word, row after row.
    pub vectors: Vec<i8>,
    /// Each sentence's rows in `words`, for the network that judges sentences.
    pub sentences: Vec<Range<usize>>,
    /// Their features.
    pub sentence_features: Features,
    /// For each word, its slot and its pair's in the ridge regression.
    pub ngrams: Vec<u32>,
}

/// Computes the inputs for English speech, with or without the English vocabulary.
pub struct Extractor(Option<Vocabulary>);

impl Extractor {
    /// Reads the vocabulary's file, if one is given.
    pub fn new(vocabulary: Option<&'static [u8]>) -> Result<Self, WeightsError> {
        vocabulary.map(Vocabulary::read).transpose().map(Self)
    }

    /// Each word without case or punctuation, and whether its punctuation ends a sentence.
    pub fn written(transcript: &Transcript) -> Vec<(String, bool)> {
        let speech = Speech::new(transcript, Some(Language::ENGLISH));
        let word = |word| (speech.text(word).to_owned(), mark_after(&speech, word).ends_sentence());
        (0..speech.len()).map(word).collect()
    }

    /// For the network that finds sentence ends.
    pub fn sentence_ends(&self, transcript: &Transcript) -> Inputs {
        self.with(transcript, |evidence| {
            let words: Vec<usize> = (0..evidence.speech.len()).collect();
            Inputs {
                word_features: sentence_end_features(evidence, &words),
                words,
                ..Inputs::default()
            }
        })
    }

    /// For the network that finds misheard words.
    pub fn risk(&self, transcript: &Transcript) -> Inputs {
        self.with(transcript, |evidence| {
            let words: Vec<usize> = (0..evidence.speech.len()).collect();
            Inputs {
                word_features: Signs::new(evidence).features(&words),
                words,
                ..Inputs::default()
            }
        })
    }

    /// For what judges sentences, given the weights that find them and those of the n-grams, if any.
    pub fn relevance(
        &self,
        transcript: &Transcript,
        sentence_ends: &[u8],
        ngrams: Option<&'static [u8]>,
    ) -> Result<Inputs, WeightsError> {
        let network = WordNetwork::read(
            sentence_ends,
            &self.sentence_ends(&Transcript::default()).word_features.names,
        )?;
        let ngrams = ngrams.map(Ngrams::read).transpose()?.unwrap_or_default();
        Ok(self.with(transcript, |evidence| {
            let mut sentences = find_sentences(evidence, &network);
            sentences.retain(|sentence| is_judged(evidence, sentence));
            let inputs = RelevanceInputs::new(evidence, &sentences, &ngrams);
            let slots = sentences.iter().flat_map(|sentence| {
                Ngrams::slots(sentence.shown(evidence.speech).map(|word| evidence.entry(word).row))
            });
            Inputs {
                word_features: inputs.word_features(&inputs.words),
                sentences: inputs.edges.array_windows().map(|&[start, end]| start..end).collect(),
                sentence_features: inputs.features,
                words: inputs.words,
                ngrams: slots.flatten().collect(),
                ..Inputs::default()
            }
        }))
    }

    fn with(&self, transcript: &Transcript, extract: impl FnOnce(&Evidence) -> Inputs) -> Inputs {
        let speech = Speech::new(transcript, Some(Language::ENGLISH));
        let evidence = Evidence::new(&speech, self.0.as_ref());
        let inputs = extract(&evidence);
        Inputs {
            forms: inputs.words.iter().map(|&word| speech.tokens.form_ids()[word]).collect(),
            vectors: evidence.entries.iter().flat_map(|entry| entry.vector).collect(),
            ..inputs
        }
    }
}
