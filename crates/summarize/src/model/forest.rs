//! Boosted oblivious trees. Every node of a level asks the same question, so a level is one
//! comparison down a column, which the compiler vectorizes.

use std::ops::Range;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// Rows that stay in the first-level cache across all trees.
const BLOCK: usize = 256;

/// Named columns of equal length.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Each column's name.
    pub names: Vec<&'static str>,
    /// Each column's values, one for each row.
    pub columns: Vec<Vec<f32>>,
}

/// A sum of trees.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Forest {
    /// The prediction before any tree.
    pub base: f32,
    /// The trees.
    pub trees: Vec<Tree>,
}

/// A tree of at most eight levels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    /// For each level a column and a threshold. Being above it sets the level's bit, the first highest.
    pub splits: Vec<(u8, f32)>,
    /// What each combination of bits adds.
    pub leaves: Vec<f32>,
}

impl Features {
    pub(crate) fn add(&mut self, name: &'static str, values: impl IntoIterator<Item = f32>) {
        self.names.push(name);
        self.columns.push(values.into_iter().collect());
    }

    /// The column called `name`; empty if there is none.
    pub fn column(&self, name: &str) -> &[f32] {
        self.names.iter().position(|&own| own == name).map_or(&[], |at| &self.columns[at])
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, Vec::len)
    }
}

impl Forest {
    /// The log-odds for each row of the features that it was fitted on.
    pub fn predict(&self, features: &Features) -> Vec<f32> {
        let mut sums = vec![self.base; features.rows()];
        sums.par_chunks_mut(BLOCK)
            .enumerate()
            .for_each(|(block, sums)| add_trees(&self.trees, features, block * BLOCK, sums));
        sums
    }

    /// As [`Self::predict`], for `rows` whose features are made a block at a time and never all held.
    pub(crate) fn predict_by_blocks(
        &self,
        rows: usize,
        features: impl Fn(Range<usize>) -> Features + Sync,
    ) -> Vec<f32> {
        let mut sums = vec![self.base; rows];
        sums.par_chunks_mut(BLOCK).enumerate().for_each(|(block, sums)| {
            add_trees(&self.trees, &features(block * BLOCK..block * BLOCK + sums.len()), 0, sums);
        });
        sums
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn add_trees(trees: &[Tree], features: &Features, first_row: usize, sums: &mut [f32]) {
    let mut leaves = [0u32; BLOCK];
    let leaves = &mut leaves[..sums.len()];
    for tree in trees {
        leaves.fill(0);
        for &(column, threshold) in &tree.splits {
            for (leaf, &value) in
                leaves.iter_mut().zip(&features.columns[usize::from(column)][first_row..])
            {
                *leaf = 2 * *leaf + u32::from(value > threshold);
            }
        }
        for (sum, &leaf) in sums.iter_mut().zip(&*leaves) {
            *sum += tree.leaves[leaf as usize];
        }
    }
}

/// The probability that goes with `log_odds`.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
