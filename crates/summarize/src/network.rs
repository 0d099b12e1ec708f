//! Runs what `xtask/training` trains: small convolutional networks over words and sentences, boosted
//! trees, and a ridge regression.
//!
//! Every sum is taken in a fixed order and without fused multiply-adds, so that every machine picks
//! the same quotes. That rules out BLAS libraries and `algebraic_add`.

mod features;
mod forest;
mod layers;
mod ngrams;
mod sentences;
mod tensors;
mod vocabulary;
mod words;

pub use self::features::Features;
pub(crate) use self::ngrams::Ngrams;
pub(crate) use self::sentences::{Output, SentenceNetwork};
pub use self::tensors::WeightsError;
pub(crate) use self::vocabulary::{DIMENSIONS, Entry, Vector, Vocabulary, cosine, unit_vector};
pub(crate) use self::words::{WordInputs, WordNetwork};

/// The probability that goes with `log_odds`.
pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
