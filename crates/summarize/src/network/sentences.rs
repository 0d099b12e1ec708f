//! What judges sentences. A network pools their words' hidden states, joins them with their
//! features, and convolves along the recording. Boosted trees give a second opinion on relevance.

use std::ops::Range;

use rayon::prelude::*;

use super::features::{Features, Name, Scaler};
use super::forest::Forest;
use super::layers::{Convolutions, Linear, Matrix};
use super::tensors::{Tensors, WeightsError};
use super::words::{Encoder, WordInputs};

/// The sentences that are worked on at once: few enough to share a short recording between two
/// cores, and many enough that the overlap between blocks costs little.
const BLOCKS: Range<usize> = 64..384;
/// The sentences whose words are encoded at once, which then stay in the cache.
const POOLED: usize = 24;
/// The trees' share in the log-odds of relevance.
const TREES: f32 = 0.6;

/// What is said of one sentence, in log-odds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Output {
    /// That a reader would want it, against the recording's usual sentence.
    pub relevance: f32,
    /// That it is a greeting, housekeeping or an advertisement.
    pub chatter: f32,
    /// That a topic begins with it.
    pub topic_start: f32,
}

pub(crate) struct SentenceNetwork {
    word_scaler: Scaler,
    scaler: Scaler,
    encoder: Encoder,
    pooled: Linear,
    features: Linear,
    convolutions: Convolutions,
    head: Linear,
    forest: Forest,
}

impl SentenceNetwork {
    /// The two lists are the names of the features that it will be given.
    pub(crate) fn read(
        bytes: &[u8],
        word_features: &[Name],
        sentence_features: &[Name],
    ) -> Result<Self, WeightsError> {
        let tensors = Tensors::new(bytes)?;
        Ok(Self {
            word_scaler: Scaler::read(&tensors, "word_features", word_features)?,
            scaler: Scaler::read(&tensors, "sentence_features", sentence_features)?,
            encoder: Encoder::read(&tensors)?,
            pooled: Linear::read(&tensors, "pooled")?,
            features: Linear::read(&tensors, "features")?,
            convolutions: Convolutions::read(&tensors, "convolutions")?,
            head: Linear::read(&tensors, "head")?,
            forest: Forest::read(&tensors)?,
        })
    }

    /// Sentence `n` has the words from `edges[n]` to `edges[n + 1]` of `inputs`, and row `n` of `features`.
    pub(crate) fn predict(
        &self,
        inputs: &WordInputs,
        edges: &[usize],
        features: &Features,
    ) -> Vec<Output> {
        let count = edges.len() - 1;
        let (projected, by_trees) = rayon::join(
            || self.encoder.project(inputs.entries),
            || self.forest.predict(features, count),
        );
        let mut outputs = vec![Output::default(); count];
        let size = count.div_ceil(4).clamp(BLOCKS.start, BLOCKS.end);
        outputs.par_chunks_mut(size).enumerate().for_each(|(block, outputs)| {
            let rows = block * size..block * size + outputs.len();
            let field = self.convolutions.receptive_field(&rows, count);
            let mut hidden = self.features.apply(&self.scaler.standardize(features, field.clone()));
            self.pooled.add_to(
                &mut hidden,
                &self.pool(inputs, &edges[field.start..=field.end], projected.as_ref()),
            );
            let hidden = self.convolutions.apply(hidden.relu());
            for (output, row) in outputs.iter_mut().zip(rows) {
                let [relevance, chatter, topic_start] =
                    [0, 1, 2].map(|head| self.head.output(hidden.row(row - field.start), head));
                *output = Output {
                    relevance: TREES * by_trees[row] + (1.0 - TREES) * relevance,
                    chatter,
                    topic_start,
                };
            }
        });
        outputs
    }

    /// A row for each sentence: the mean of its words' hidden states, then their maximum.
    fn pool(&self, inputs: &WordInputs, edges: &[usize], projected: Option<&Matrix>) -> Matrix {
        let mut pooled = Vec::new();
        for first in (0..edges.len() - 1).step_by(POOLED) {
            let edges = &edges[first..edges.len().min(first + POOLED + 1)];
            let field = self.encoder.receptive_field(&(edges[0]..edges[edges.len() - 1]), inputs);
            let hidden = self.encoder.encode(inputs, field.clone(), &self.word_scaler, projected);
            for &[start, end] in edges.array_windows() {
                let at = pooled.len();
                pooled.resize(at + 2 * hidden.width(), 0.0f32);
                let (means, maxima) = pooled[at..].split_at_mut(hidden.width());
                for word in start - field.start..end - field.start {
                    for ((sum, most), &value) in
                        means.iter_mut().zip(&mut *maxima).zip(hidden.row(word))
                    {
                        (*sum, *most) = (*sum + value, most.max(value));
                    }
                }
                means.iter_mut().for_each(|sum| *sum /= (end - start) as f32);
            }
        }
        Matrix::from_values(pooled.len() / (edges.len() - 1), pooled)
    }
}
