//! Networks that read words: each word's vector and features, then convolutions along the text.

use std::ops::Range;

use rayon::prelude::*;

use super::features::{Features, Name, Scaler};
use super::layers::{Convolutions, Linear, Matrix};
use super::tensors::{Tensors, WeightsError};
use super::vocabulary::{DIMENSIONS, Entry};

/// The words that are worked on at once, so that no step holds a whole recording's.
const BLOCK: usize = 512;

/// A sequence of words, as a network reads it.
pub(crate) struct WordInputs<'a> {
    /// Their positions in the recording.
    pub words: &'a [usize],
    /// The form of each of the recording's words, and each form's entry.
    pub form_ids: &'a [u32],
    pub entries: &'a [Entry],
    /// The features of some of the words.
    pub features: &'a (dyn Fn(&[usize]) -> Features + Sync),
}

/// Gives each word a hidden state that knows its neighbours.
pub(super) struct Encoder {
    vectors: Option<Linear>,
    features: Linear,
    convolutions: Convolutions,
}

impl Encoder {
    pub(super) fn read(tensors: &Tensors) -> Result<Self, WeightsError> {
        let has_vectors = tensors.has("encoder.vectors.weight");
        Ok(Self {
            vectors: has_vectors.then(|| Linear::read(tensors, "encoder.vectors")).transpose()?,
            features: Linear::read(tensors, "encoder.features")?,
            convolutions: Convolutions::read(tensors, "encoder.convolutions")?,
        })
    }

    /// `rows` of `inputs` with all that their hidden states depend on.
    pub(super) fn receptive_field(&self, rows: &Range<usize>, inputs: &WordInputs) -> Range<usize> {
        self.convolutions.receptive_field(rows, inputs.words.len())
    }

    /// What each form's vector adds to the first layer, which is then a look-up for each word.
    pub(super) fn project(&self, entries: &[Entry]) -> Option<Matrix> {
        let layer = self.vectors.as_ref()?;
        let project = |entries: &[Entry]| {
            let values = entries.iter().flat_map(|entry| entry.vector.map(f32::from)).collect();
            layer.apply(&Matrix::from_values(DIMENSIONS, values))
        };
        let blocks: Vec<Matrix> = entries.par_chunks(BLOCK).map(project).collect();
        let values = blocks.iter().flat_map(|block| block.slice(0..block.len())).copied();
        Some(Matrix::from_values(blocks.first()?.width(), values.collect()))
    }

    /// The hidden states of the `rows` of `inputs`.
    pub(super) fn encode(
        &self,
        inputs: &WordInputs,
        rows: Range<usize>,
        scaler: &Scaler,
        projected: Option<&Matrix>,
    ) -> Matrix {
        let words = &inputs.words[rows];
        let features = scaler.standardize(&(inputs.features)(words), 0..words.len());
        let mut hidden = self.features.apply(&features);
        if let Some(projected) = projected {
            for (row, &word) in hidden.rows_mut().zip(words) {
                let own = projected.row(inputs.form_ids[word] as usize);
                row.iter_mut().zip(own).for_each(|(sum, value)| *sum += value);
            }
        }
        self.convolutions.apply(hidden.relu())
    }
}

/// Gives log-odds for each word.
pub(crate) struct WordNetwork {
    scaler: Scaler,
    encoder: Encoder,
    head: Linear,
}

impl WordNetwork {
    /// `features` are the names of those that it will be given.
    pub(crate) fn read(bytes: &[u8], features: &[Name]) -> Result<Self, WeightsError> {
        let tensors = Tensors::new(bytes)?;
        Ok(Self {
            scaler: Scaler::read(&tensors, "word_features", features)?,
            encoder: Encoder::read(&tensors)?,
            head: Linear::read(&tensors, "head")?,
        })
    }

    pub(crate) fn predict(&self, inputs: &WordInputs) -> Vec<f32> {
        let mut log_odds = vec![0.0; inputs.words.len()];
        if log_odds.is_empty() {
            return log_odds;
        }
        let projected = self.encoder.project(inputs.entries);
        log_odds.par_chunks_mut(BLOCK).enumerate().for_each(|(block, log_odds)| {
            let rows = block * BLOCK..block * BLOCK + log_odds.len();
            let field = self.encoder.receptive_field(&rows, inputs);
            let hidden =
                self.encoder.encode(inputs, field.clone(), &self.scaler, projected.as_ref());
            for (log_odds, row) in log_odds.iter_mut().zip(rows) {
                *log_odds = self.head.output(hidden.row(row - field.start), 0);
            }
        });
        log_odds
    }
}
