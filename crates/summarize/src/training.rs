//! The features of each learned judgement, from the code that uses them, for fitting new weights.

use std::ops::Range;

use earmark_text::Tokens;

use crate::Summarizer;
use crate::evidence::Evidence;
pub use crate::model::forest::{Features, Forest, Tree, chance};
pub use crate::model::lexicon::{Lexicon, Prior};
pub use crate::model::network::{Input, Layer, Network};
pub use crate::model::phrasebook::{Phrasebook, Phrasing};
pub use crate::model::{Forests, Model};
use crate::passages::find_units;
use crate::passages::punctuation::mark_after;
use crate::passages::run_ons::sentence_end_features;
use crate::relevance::relevance_features;
use crate::reliability::Signs;
use crate::topics::{find_topics, term_track, topic_start_features};

impl<'a> Summarizer<'a> {
    /// Uses `model` in place of the embedded one. Later stages' features need the earlier forests only.
    #[must_use]
    pub fn with_model(mut self, model: &'a Model) -> Self {
        self.model = model;
        self
    }

    fn evidence(&self) -> Evidence<'_> {
        Evidence::new(&self.speech, self.model)
    }

    /// The recording's tokens.
    pub fn tokens(&self) -> &Tokens {
        &self.speech.tokens
    }

    /// For each word, whether its punctuation ends a sentence.
    pub fn written_sentence_ends(&self) -> Vec<bool> {
        (0..self.speech.len()).map(|word| mark_after(&self.speech, word).ends_sentence()).collect()
    }

    /// The word ranges of each passage that could be quoted.
    pub fn units(&self) -> Vec<Vec<Range<usize>>> {
        let units = find_units(&self.evidence());
        units
            .into_iter()
            .map(|unit| unit.sentences.into_iter().map(|sentence| sentence.span).collect())
            .collect()
    }

    /// For [`Forests::sentence_end`]: a row for each word.
    pub fn sentence_end_features(&self) -> Features {
        sentence_end_features(&self.evidence(), &(0..self.speech.len()).collect::<Vec<_>>())
    }

    /// For [`Forests::risk`]: a row for each word.
    pub fn risk_features(&self) -> Features {
        Signs::new(&self.evidence()).features(0..self.speech.len())
    }

    /// For [`Forests::topic_start`]: a row for each of [`Self::units`].
    pub fn topic_start_features(&self) -> Features {
        let evidence = self.evidence();
        topic_start_features(&evidence, &find_units(&evidence), &term_track(&evidence))
    }

    /// For [`Forests::relevance`]: a row for each of [`Self::units`].
    pub fn relevance_features(&self) -> Features {
        let evidence = self.evidence();
        let units = find_units(&evidence);
        relevance_features(&evidence, &units, || find_topics(&evidence, &units)).0
    }
}
