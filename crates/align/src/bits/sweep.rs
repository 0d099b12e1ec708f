//! Carrying a row of scores down the table, over the cells that can still matter.

use std::ops::Range;

use rayon::prelude::*;

use super::BITS;
use super::column::{self, Moves, Planes};
use super::row::Row;
use super::stripe::{LANES, Matches, Stripe};

/// The chunks that a thread takes at a time, and how many such batches make a thread worth it.
const BATCH: usize = 64;
const BATCHES_PER_THREAD: usize = 4;
/// Up to this many columns, an estimate costs more than it saves.
const ESTIMATE_ABOVE: usize = 1024;

/// A cell between two blocks, and a score that some path is known to reach there.
#[derive(Clone, Copy)]
pub struct Goal {
    pub block: usize,
    pub column: usize,
    pub score: usize,
}

impl Goal {
    /// What is left of the row above `block`, for the next `blocks`, without the cells that miss
    /// the goal even if every token from there on matches.
    fn prune<const W: usize>(self, row: &Row<W>, block: usize, blocks: usize) -> Row<W> {
        let rows = (self.block - block) * BITS;
        row.narrowed(self.column, blocks, |column, score| {
            score + W * rows.min(self.column - column) >= self.score
        })
    }
}

/// The best moves in one block, for each column after `edge`.
pub struct BlockMoves {
    pub edge: usize,
    pub columns: Vec<Moves>,
}

/// The two sides of a pair, and working space.
pub struct Sweeper<'a, const W: usize> {
    blocks: &'a [[u32; BITS]],
    chunks: &'a [[u32; BITS]],
    alphabet: usize,
    block: Matches<'a, 1>,
    stripes: Vec<Matches<'a, LANES>>,
}

impl<'a, const W: usize> Sweeper<'a, W> {
    pub fn new(blocks: &'a [[u32; BITS]], chunks: &'a [[u32; BITS]], alphabet: usize) -> Self {
        Self { blocks, chunks, alphabet, block: Matches::new(alphabet), stripes: Vec::new() }
    }

    /// The score of a good path to the last row's `column`, found in a beam around each row's
    /// cheapest cell. A poor estimate costs time later, but changes no result.
    pub fn estimate(&mut self, column: usize) -> usize {
        if column <= ESTIMATE_ABOVE {
            return 0;
        }
        let beam = (W * (4 * column.isqrt())) as isize;
        let merit = |column: usize, score: usize| 2 * score as isize - (W * column) as isize;
        let row = self.sweep(Row::default(), 0..self.blocks.len(), |row, _, blocks| {
            let outline = row.outline().take(row.chunks.len());
            let best = outline.map(|(column, score)| merit(column, score)).max().unwrap_or(0);
            row.narrowed(column, blocks, |column, score| merit(column, score) >= best - beam)
        });
        row.score(column)
    }

    /// The row below `blocks`, exact wherever a best path to `goal` crosses it.
    pub fn towards(&mut self, goal: Goal, above: Row<W>, blocks: Range<usize>) -> Row<W> {
        self.sweep(above, blocks, |row, block, blocks| goal.prune(row, block, blocks))
    }

    /// The part that matters of the block that ends at `goal`.
    pub fn moves(&mut self, goal: Goal, above: &Row<W>) -> BlockMoves {
        let block = goal.block - 1;
        let row = goal.prune(above, block, 1);
        self.block.load(&self.blocks[block..=block]);
        let mut vertical = [0; W];
        let mut moves = Vec::with_capacity(row.chunks.len() * BITS);
        for (mut horizontal, tokens) in row.chunks.into_iter().zip(&self.chunks[row.first..]) {
            moves.extend(tokens.iter().map(|&token| {
                column::advance(self.block.rows(token)[0], &mut vertical, &mut horizontal)
            }));
        }
        BlockMoves { edge: row.first * BITS, columns: moves }
    }

    /// `prune` is given a row, the block below it, and how many blocks its result must serve.
    fn sweep(
        &mut self,
        mut row: Row<W>,
        mut blocks: Range<usize>,
        prune: impl Fn(&Row<W>, usize, usize) -> Row<W>,
    ) -> Row<W> {
        while !blocks.is_empty() {
            let threads = match row.chunks.len() / (BATCH * BATCHES_PER_THREAD) {
                0 | 1 => 1,
                wanted => wanted.min(rayon::current_num_threads()),
            };
            let stripes = threads.min(blocks.len() / LANES);
            let taken = (stripes * LANES).max(1);
            row = prune(&row, blocks.start, taken);
            let tokens = &self.blocks[blocks.start..][..taken];
            if stripes == 0 {
                cross(&mut row, std::slice::from_mut(&mut self.block), tokens, self.chunks);
            } else {
                let room = stripes.max(self.stripes.len());
                self.stripes.resize_with(room, || Matches::new(self.alphabet));
                cross(&mut row, &mut self.stripes[..stripes], tokens, self.chunks);
            }
            blocks.start += taken;
        }
        row
    }
}

/// Takes `row` through one stripe for each of `matches`.
fn cross<'a, const W: usize, const L: usize>(
    row: &mut Row<W>,
    matches: &mut [Matches<'a, L>],
    blocks: &'a [[u32; BITS]],
    columns: &[[u32; BITS]],
) {
    let columns = &columns[row.first..][..row.chunks.len()];
    let lag = Stripe::<W, L>::LAG;
    let total_lag = matches.len() * lag;
    row.chunks.resize(columns.len() + total_lag, [0; W]);
    matches.iter_mut().zip(blocks.chunks(L)).for_each(|(matches, blocks)| matches.load(blocks));
    if let [only] = matches {
        Stripe::new(only, columns, 0).feed(&mut row.chunks);
    } else {
        let stripe = |(index, matches)| Stripe::new(matches, columns, index * lag);
        let mut stripes: Vec<_> = matches.iter().enumerate().map(stripe).collect();
        // From outside the pool, every round would put this thread to sleep.
        rayon::scope(|_| pipeline(&mut stripes, &mut row.chunks));
    }
    row.chunks.drain(..total_lag);
}

/// Feeds `chunks` to each stripe in turn, each on a thread and one batch behind the one above.
fn pipeline<const W: usize, const L: usize>(
    stripes: &mut [Stripe<W, L>],
    chunks: &mut [Planes<W>],
) {
    let mut batches: Vec<_> = chunks.chunks_mut(BATCH).collect();
    for round in 1..batches.len() + stripes.len() {
        let (finished, reached) = (round.saturating_sub(batches.len()), round.min(batches.len()));
        (stripes[finished..].par_iter_mut())
            .zip(batches[..reached].par_iter_mut().rev())
            .for_each(|(stripe, batch)| stripe.feed(batch));
    }
}
