//! The part of a row of scores that is still of interest.

use std::iter;

use super::BITS;
use super::column::Planes;

/// Scores from the left edge of chunk `first` on. Past its chunks, a row stays level.
#[derive(Clone, Default)]
pub struct Row<const W: usize> {
    pub first: usize,
    /// The score at the left edge.
    base: usize,
    /// Differences, with each chunk's first column in the top bit.
    pub chunks: Vec<Planes<W>>,
}

impl<const W: usize> Row<W> {
    pub fn score(&self, column: usize) -> usize {
        let (whole, part) = (column / BITS - self.first, column % BITS);
        let last = self.chunks.get(whole).map_or(0, |chunk| rise(chunk, !(u64::MAX >> part)));
        self.base
            + self.chunks.iter().take(whole).map(|chunk| rise(chunk, !0)).sum::<usize>()
            + last
    }

    /// Each chunk's first column and last score, without end.
    pub fn outline(&self) -> impl Iterator<Item = (usize, usize)> {
        let rises = self.chunks.iter().map(|chunk| rise(chunk, !0)).chain(iter::repeat(0));
        let scores = rises.scan(self.base, |score, rise| {
            *score += rise;
            Some(*score)
        });
        (self.first * BITS..).step_by(BITS).zip(scores)
    }

    /// The chunks from the first to the last whose outline is worth keeping, and `spare` more,
    /// up to the one with `last_column`. What is dropped on a level stretch must stay dropped.
    pub fn narrowed(
        &self,
        last_column: usize,
        spare: usize,
        keep: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let limit = last_column / BITS + 1 - self.first;
        let mut kept = (self.outline().take(limit).enumerate())
            .map(|(index, (column, score))| (index, keep(column, score)))
            .take_while(|&(index, kept)| kept || index < self.chunks.len())
            .filter_map(|(index, kept)| kept.then_some(index));
        let start = kept.next().unwrap_or(0);
        let end = limit.min(kept.last().unwrap_or(start) + 1 + spare);
        let chunks = (start..end).map(|index| self.chunks.get(index).copied().unwrap_or([0; W]));
        let first = self.first + start;
        Self { first, base: self.score(first * BITS), chunks: chunks.collect() }
    }
}

fn rise<const W: usize>(chunk: &Planes<W>, columns: u64) -> usize {
    chunk.iter().map(|plane| (plane & columns).count_ones() as usize).sum()
}
