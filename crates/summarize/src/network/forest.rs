//! Boosted oblivious trees, as CatBoost grows them. Every node of a level asks the same question,
//! so a level is one comparison down a column, which the compiler vectorizes.

use rayon::prelude::*;

use super::features::Features;
use super::tensors::{Tensors, WeightsError};

const DEPTH: usize = 6;
/// Rows that stay in the first-level cache across all trees.
const BLOCK: usize = 128;

/// A sum of trees.
pub(crate) struct Forest {
    /// For each level of each tree, a column and a threshold. Being above it sets the level's bit.
    splits: Vec<(usize, f32)>,
    /// For each tree, what each combination of bits adds.
    leaves: Vec<f32>,
}

impl Forest {
    pub(super) fn read(tensors: &Tensors) -> Result<Self, WeightsError> {
        let columns = tensors.bytes("forest.columns")?.iter().map(|&column| usize::from(column));
        Ok(Self {
            splits: columns.zip(tensors.floats("forest.thresholds")?).collect(),
            leaves: tensors.floats("forest.leaves")?,
        })
    }

    /// The log-odds for each of the `rows` of `features`.
    pub(super) fn predict(&self, features: &Features, rows: usize) -> Vec<f32> {
        let mut sums = vec![0.0; rows];
        sums.par_chunks_mut(BLOCK)
            .enumerate()
            .for_each(|(block, sums)| add_trees(self, features, block * BLOCK, sums));
        sums
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn add_trees(forest: &Forest, features: &Features, first_row: usize, sums: &mut [f32]) {
    let trees = forest
        .splits
        .as_chunks::<DEPTH>()
        .0
        .iter()
        .zip(forest.leaves.as_chunks::<{ 1 << DEPTH }>().0);
    let mut reached = [0u32; BLOCK];
    let reached = &mut reached[..sums.len()];
    for (splits, leaves) in trees {
        reached.fill(0);
        for &(column, threshold) in splits.iter().rev() {
            for (leaf, &value) in reached.iter_mut().zip(&features.columns[column][first_row..]) {
                *leaf = 2 * *leaf + u32::from(value > threshold);
            }
        }
        for (sum, &leaf) in sums.iter_mut().zip(&*reached) {
            *sum += leaves[leaf as usize % leaves.len()];
        }
    }
}
