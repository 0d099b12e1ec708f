//! Word vectors, and ridge fits on them that come down to one number for each word.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use earmark_summarize::training::{Lexicon, Prior};
use nalgebra::{DMatrix, DVector};

const DIMENSIONS: usize = 384;

pub struct Vectors {
    /// The vocabulary, with every prior 0.
    pub blank: Lexicon,
    /// A column for each word.
    matrix: DMatrix<f32>,
}

/// Some words, whose mean vector should predict a target.
pub struct Sample {
    /// Their rows in the lexicon; `None` for an unknown word, which counts as the zero vector.
    pub words: Vec<Option<usize>>,
    pub target: f32,
    pub weight: f32,
}

/// The normal equations of some samples. Those of several add up.
#[derive(Clone)]
pub struct Equations {
    gram: DMatrix<f32>,
    moments: DVector<f32>,
}

impl Vectors {
    /// Reads what `xtask/recipes/word_vectors.py` wrote.
    pub fn read(folder: &Path) -> Result<Self> {
        let read = |name| {
            fs::read(folder.join(name)).with_context(|| {
                format!("{}: xtask/recipes/word_vectors.py makes it", folder.join(name).display())
            })
        };
        let (words, floats) = (String::from_utf8(read("words.txt")?)?, read("vectors.f32")?);
        let count = words.lines().count();
        ensure!(
            floats.len() == count * DIMENSIONS * 4,
            "expected {DIMENSIONS} floats for each of {count} words"
        );
        let words = fst::Map::from_iter(words.lines().zip(0..))?.map_data(Cow::Owned)?;
        let floats = floats.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        Ok(Self {
            blank: Lexicon { words, table: vec![0; count * Prior::COUNT].into() },
            matrix: DMatrix::from_iterator(DIMENSIONS, count, floats),
        })
    }

    pub fn equations(&self, samples: &[Sample]) -> Equations {
        // The last dimension is the intercept.
        let mut means = DMatrix::zeros(DIMENSIONS + 1, samples.len());
        for (sample, mut mean) in samples.iter().zip(means.column_iter_mut()) {
            for &word in sample.words.iter().flatten() {
                mean.rows_mut(0, DIMENSIONS).axpy(
                    sample.weight.sqrt() / sample.words.len() as f32,
                    &self.matrix.column(word),
                    1.0,
                );
            }
            mean[DIMENSIONS] = sample.weight.sqrt();
        }
        let targets = DVector::from_iterator(
            samples.len(),
            samples.iter().map(|sample| sample.target * sample.weight.sqrt()),
        );
        Equations { gram: &means * means.transpose(), moments: &means * targets }
    }

    /// Each word's prior under the ridge fit of the summed equations. `ridge` is relative to their total weight.
    pub fn priors<'a>(
        &self,
        equations: impl Iterator<Item = &'a Equations>,
        ridge: f32,
    ) -> DVector<f32> {
        let size = DIMENSIONS + 1;
        let (mut gram, mut moments) = (DMatrix::<f32>::zeros(size, size), DVector::zeros(size));
        for part in equations {
            gram += &part.gram;
            moments += &part.moments;
        }
        let penalty = ridge * gram[(DIMENSIONS, DIMENSIONS)];
        (0..DIMENSIONS).for_each(|at| gram[(at, at)] += penalty);
        // Without samples there is no solution, and no prior.
        let direction =
            gram.cholesky().map_or_else(|| DVector::zeros(size), |factors| factors.solve(&moments));
        self.matrix.tr_mul(&direction.rows(0, DIMENSIONS))
    }
}
