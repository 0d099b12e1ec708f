//! How much a reader would want each sentence. No feature names a subject.

mod cohesion;
mod phrasing;
mod place;
mod salience;
mod similarity;
mod wording;

use rayon::prelude::*;

pub(crate) use self::similarity::sentence_vector;
use self::wording::Mentions;
use crate::network::{Features, Ngrams, Output, SentenceNetwork};
use crate::sentences::Sentence;
use crate::words::Evidence;

/// A sentence of fewer words says nothing alone.
const FEWEST_WORDS: usize = 3;
/// The sentences whose words' features are held at once.
const POOLED: usize = 128;

/// Whether the network judges a sentence. Leaving out "Yeah." and its like lets the convolutions
/// reach further.
pub(crate) fn is_judged(evidence: &Evidence, sentence: &Sentence) -> bool {
    sentence.size >= FEWEST_WORDS && sentence.words().any(|word| !evidence.terms(word).is_empty())
}

/// What the network reads of the sentences that it judges.
pub(crate) struct RelevanceInputs<'a> {
    evidence: &'a Evidence<'a>,
    /// The words that they show, and where in that list each sentence begins and the last ends.
    pub words: Vec<usize>,
    pub edges: Vec<usize>,
    /// A row for each sentence.
    pub features: Features,
    mentions: Mentions,
}

impl<'a> RelevanceInputs<'a> {
    pub(crate) fn new(evidence: &'a Evidence, sentences: &[Sentence], ngrams: &Ngrams) -> Self {
        let by_terms = || {
            let mut features = Features::default();
            wording::add(&mut features, evidence, sentences);
            salience::add(&mut features, evidence, sentences);
            phrasing::add(&mut features, evidence, sentences, ngrams);
            place::add(&mut features, evidence, sentences);
            cohesion::add(&mut features, evidence, sentences);
            features
        };
        let by_vectors = || {
            let (features, centre) = similarity::features(evidence, sentences);
            (features, Mentions::new(evidence, sentences, &centre))
        };
        let (mut features, (similarities, mentions)) = rayon::join(by_terms, by_vectors);
        features.append(similarities);
        let (mut words, mut edges) = (Vec::new(), vec![0]);
        for sentence in sentences {
            words.extend(sentence.shown(evidence.speech));
            edges.push(words.len());
        }
        let pool = |first: usize| {
            let edges = &edges[first..edges.len().min(first + POOLED + 1)];
            mentions.features(evidence, &words[edges[0]..edges[edges.len() - 1]]).pooled(edges)
        };
        let blocks: Vec<Features> =
            (0..sentences.len()).into_par_iter().step_by(POOLED).map(pool).collect();
        let mut pooled = mentions.features(evidence, &[]).pooled(&[0]);
        blocks.into_iter().for_each(|block| pooled.extend(block));
        features.append(pooled);
        Self { evidence, words, edges, features, mentions }
    }

    /// A row for each of `words`.
    pub(crate) fn word_features(&self, words: &[usize]) -> Features {
        self.mentions.features(self.evidence, words)
    }

    pub(crate) fn judge(&self, network: &SentenceNetwork) -> Vec<Output> {
        let features = |words: &[usize]| self.word_features(words);
        network.predict(&self.evidence.inputs(&self.words, &features), &self.edges, &self.features)
    }
}
