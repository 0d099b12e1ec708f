//! The number of errors alone, without an alignment.

use crate::error::check_lengths;
use crate::sequence::trim;
use crate::{Error, Weights, align};

const BITS: usize = u64::BITS as usize;
/// Past this many cells, the aligner's pruning and SIMD win, though it traces a path too.
const MAX_CELLS: usize = 1 << 20;

/// Counts the fewest errors between sequences of small integers, by Myers's bit-parallel algorithm.
/// It keeps a table as long as the largest token, so use one for many pairs.
///
/// ```
/// assert_eq!(earmark_align::Distance::default().between(&[1, 2, 3, 4], &[1, 5, 3])?, 2);
/// # Ok::<(), earmark_align::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distance {
    /// For each token, the rows of the current block that hold it. All zero between calls.
    rows_of: Vec<u64>,
    /// For each column, whether the distance rises (bit 0) or falls (bit 1) along the block's top.
    steps: Vec<u8>,
}

impl Distance {
    /// Substitutions + deletions + insertions, as [`align`] counts them under unit weights.
    pub fn between(&mut self, reference: &[u32], hypothesis: &[u32]) -> Result<usize, Error> {
        check_lengths(reference.len(), hypothesis.len())?;
        let (_, [rows, columns], _) = trim(reference, hypothesis, Weights::Unit);
        if rows.len().saturating_mul(columns.len()) > MAX_CELLS {
            return Ok(align(rows, columns, Weights::Unit)?.counts().errors());
        }
        let Some(&largest) = rows.iter().max() else { return Ok(columns.len()) };
        if self.rows_of.len() <= largest as usize {
            self.rows_of.resize(largest as usize + 1, 0);
        }
        self.steps.clear();
        self.steps.resize(columns.len(), 1);
        let mut distance = columns.len();
        for block in rows.chunks(BITS) {
            block.iter().zip(0..).for_each(|(&it, row)| self.rows_of[it as usize] |= 1 << row);
            let [rises, falls] = self.sweep(columns).map(|bits| bits << (BITS - block.len()));
            distance = distance + rises.count_ones() as usize - falls.count_ones() as usize;
            block.iter().for_each(|&token| self.rows_of[token as usize] = 0);
        }
        Ok(distance)
    }

    /// Crosses one block, and gives the rows of its last column where the distance rises and falls.
    /// The names are those of Hyyrö (2003).
    #[inline]
    fn sweep(&mut self, columns: &[u32]) -> [u64; 2] {
        let (mut vp, mut vn) = (!0_u64, 0);
        for (&token, step) in columns.iter().zip(&mut self.steps) {
            let (rise, fall) = (u64::from(*step & 1), u64::from(*step >> 1));
            let x = self.rows_of.get(token as usize).unwrap_or(&0) | fall;
            let d0 = ((x & vp).wrapping_add(vp) ^ vp) | x | vn;
            let (hp, hn) = (vn | !(d0 | vp), d0 & vp);
            *step = (hp >> 63 | hn >> 63 << 1) as u8;
            let (hp, hn) = (hp << 1 | rise, hn << 1 | fall);
            (vp, vn) = (hn | !(d0 | hp), hp & d0);
        }
        [vp, vn]
    }
}
