//! Tracing a best path back through checkpoints.
//!
//! A sweep keeps a few dozen rows. Once the path is known to end at a certain cell of one, the
//! stretch above it is swept again, now very narrowly, and so on down to single blocks. Memory
//! stays linear, and the repeated sweeps cost little beside the first.

use std::iter;

use super::BITS;
use super::column::Moves;
use super::row::Row;
use super::stripe::LANES;
use super::sweep::{BlockMoves, Goal, Sweeper};
use crate::Op;

/// The most rows that one sweep keeps.
const CHECKPOINTS: usize = 64;

/// Which of the best moves to take when tracing back.
#[derive(Clone, Copy)]
pub enum Order {
    /// Insertion, diagonal, deletion: no best path passes to the left of this one.
    Leftmost,
    /// Deletion, diagonal, insertion: no best path passes to the right of this one.
    Rightmost,
    /// Diagonal, insertion, deletion.
    Sclite,
}

/// A best path for each order, from its end to its start. Tokens must be below `alphabet`.
pub fn paths<const W: usize, const N: usize>(
    reference: &[u32],
    hypothesis: &[u32],
    alphabet: usize,
    orders: [Order; N],
) -> [Vec<Op>; N] {
    // With the longer side across, scores level off along a row and leave nothing to prune by.
    let transposed = reference.len() < hypothesis.len();
    let (down, across) = if transposed { (hypothesis, reference) } else { (reference, hypothesis) };

    // The last block is filled up with a new token on both sides, which every best path matches.
    let padding = down.len().next_multiple_of(BITS) - down.len();
    let (shared, unmatched) = (alphabet as u32, alphabet as u32 + 1);
    let padded = |tokens: &[u32]| [tokens, &[shared; BITS][..padding], &[unmatched; BITS]].concat();
    let (rows, columns) = (padded(down), padded(across));
    let blocks = rows[..down.len() + padding].as_chunks().0;
    let mut sweeper = Sweeper::<W>::new(blocks, columns.as_chunks().0, alphabet + 2);

    let column = across.len() + padding;
    let at = Goal { block: blocks.len(), column, score: sweeper.estimate(column) };
    let mut paths = orders.map(|order| Path {
        order,
        transposed,
        at,
        ops: Vec::with_capacity(rows.len() + rows.len() / 4),
    });
    trace(&mut sweeper, 0, &Row::default(), &mut paths);
    paths.map(|mut path| {
        path.ops.extend(iter::repeat_n(path.gaps().left, path.at.column));
        path.ops.drain(..padding);
        path.ops
    })
}

/// Extends `paths`, which stand in one row, up to `top`, the row above `block`.
fn trace<const W: usize>(sweeper: &mut Sweeper<W>, block: usize, top: &Row<W>, paths: &mut [Path]) {
    // Paths are together most of the time, and then share their sweeps.
    for paths in paths.chunk_by_mut(|a, b| a.at.column == b.at.column) {
        let goal = paths[0].at;
        let step = match goal.block - block {
            0 => continue,
            1 => {
                let moves = sweeper.moves(goal, top);
                paths.iter_mut().for_each(|path| path.cross(&moves, top));
                continue;
            }
            2..=LANES => 1,
            blocks => (blocks / CHECKPOINTS + 1).next_multiple_of(LANES),
        };
        let checkpoints = iter::successors(Some((block, top.clone())), |(block, row)| {
            let next = block + step;
            (next < goal.block).then(|| (next, sweeper.towards(goal, row.clone(), *block..next)))
        });
        for (block, row) in checkpoints.collect::<Vec<_>>().into_iter().rev() {
            trace(sweeper, block, &row, paths);
        }
    }
}

/// A path, from its end back to `at`.
struct Path {
    order: Order,
    transposed: bool,
    at: Goal,
    ops: Vec<Op>,
}

/// What it means to go up a column or left along a row.
struct Gaps {
    up: Op,
    left: Op,
}

impl Path {
    fn gaps(&self) -> Gaps {
        if self.transposed {
            Gaps { up: Op::Insertion, left: Op::Deletion }
        } else {
            Gaps { up: Op::Deletion, left: Op::Insertion }
        }
    }

    /// Goes on through one block, to the row `above` it.
    fn cross<const W: usize>(&mut self, block: &BlockMoves, above: &Row<W>) {
        let gaps = self.gaps();
        let (mut row, mut column) = (BITS, self.at.column);
        while row > 0 && column > block.edge {
            let Moves { equal, diagonal, left, up } = block.columns[column - block.edge - 1];
            let (insertion, deletion) = if self.transposed { (up, left) } else { (left, up) };
            let here = |rows: u64| rows >> (row - 1) & 1 == 1;
            let op = match self.order {
                Order::Leftmost if here(insertion) => Op::Insertion,
                Order::Rightmost if here(deletion) => Op::Deletion,
                _ if here(diagonal) => Op::diagonal(here(equal)),
                _ if here(insertion) => Op::Insertion,
                _ => Op::Deletion,
            };
            self.ops.push(op);
            row -= usize::from(op != gaps.left);
            column -= usize::from(op != gaps.up);
        }
        self.ops.extend(iter::repeat_n(gaps.up, row));
        self.at = Goal { block: self.at.block - 1, column, score: above.score(column) };
    }
}
