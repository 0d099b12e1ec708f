//! A ridge regression on a sentence's words and pairs of words: "we decided", "the problem".

use super::tensors::{Tensors, WeightsError};

/// Words have their rows in the vocabulary as slots, and pairs are hashed to the slots after those.
const WORD_SLOTS: u32 = 1 << 15;
const SLOTS: u32 = 1 << 18;
/// What stands before a sentence's first word.
const START: u32 = WORD_SLOTS - 1;
/// The row of a word that the vocabulary lacks, and of a figure.
pub(super) const UNKNOWN_WORD: u32 = WORD_SLOTS - 2;
pub(super) const FIGURE: u32 = WORD_SLOTS - 3;

/// For each slot, what it says of the relevance of its own sentence, of the next and of the previous.
#[derive(Default)]
pub(crate) struct Ngrams {
    weights: &'static [[u8; 3]],
    scale: f32,
}

impl Ngrams {
    pub(crate) fn read(bytes: &'static [u8]) -> Result<Self, WeightsError> {
        let tensors = Tensors::new(bytes)?;
        let scale = tensors.floats("scale")?.first().copied().unwrap_or_default();
        Ok(Self { weights: tensors.bytes("weights")?.as_chunks().0, scale })
    }

    /// For each of a sentence's words, by their rows: its own slot, and that of its pair with the word before.
    pub(crate) fn slots(rows: impl Iterator<Item = u32>) -> impl Iterator<Item = [u32; 2]> {
        rows.scan(START, |before, row| {
            // Fibonacci hashing, which is the same on every machine.
            let pair = u64::from(std::mem::replace(before, row) * WORD_SLOTS + row);
            let hash = (pair.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as u32;
            Some([row, WORD_SLOTS + hash % (SLOTS - WORD_SLOTS)])
        })
    }

    /// The summed weights of a sentence's slots, over the root of its length.
    pub(crate) fn score(&self, rows: impl Iterator<Item = u32>) -> [f32; 3] {
        let (mut sums, mut words) = ([0i32; 3], 0.0f32);
        for slots in Self::slots(rows) {
            for weights in slots.into_iter().filter_map(|slot| self.weights.get(slot as usize)) {
                sums.iter_mut()
                    .zip(weights)
                    .for_each(|(sum, weight)| *sum += i32::from(weight.cast_signed()));
            }
            words += 1.0;
        }
        sums.map(|sum| self.scale * sum as f32 / words.sqrt())
    }
}
