//! Tracing a best path back through checkpoints.
//!
//! A sweep keeps a few dozen rows. Once the path is known to end at a certain cell of one, the
//! stretch above it is swept again, now very narrowly, and so on down to single blocks. Memory
//! stays linear, and the repeated sweeps cost little beside the first.

use std::iter;

use rayon::prelude::*;

use super::BITS;
use super::column::Moves;
use super::row::Row;
use super::stripe::LANES;
use super::sweep::{Goal, Sweeper};
use crate::Op;

/// The most rows that one sweep keeps.
const CHECKPOINTS: usize = 64;
/// From this many blocks on, each path is traced on a thread of its own.
const PARALLEL_FROM: usize = 64;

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

/// The row above a block.
type Checkpoint<const W: usize> = (usize, Row<W>);

/// A best path for each order, from its end to its start. Tokens must be below `alphabet`.
pub fn paths<const W: usize>(
    reference: &[u32],
    hypothesis: &[u32],
    alphabet: usize,
    orders: &[Order],
) -> Vec<Vec<Op>> {
    // With the longer side across, scores level off along a row and leave nothing to prune by.
    let transposed = reference.len() < hypothesis.len();
    let (down, across) = if transposed { (hypothesis, reference) } else { (reference, hypothesis) };

    // The last block is filled up with a new token on both sides, which every best path matches.
    let padding = down.len().next_multiple_of(BITS) - down.len();
    let (shared, unmatched) = (alphabet as u32, alphabet as u32 + 1);
    let padded = |tokens: &[u32]| [tokens, &[shared; BITS][..padding], &[unmatched; BITS]].concat();
    let (rows, columns) = (padded(down), padded(across));
    let blocks = rows[..down.len() + padding].as_chunks().0;
    let sweeper = || Sweeper::<W>::new(blocks, columns.as_chunks().0, alphabet + 2);

    let mut first = sweeper();
    let column = across.len() + padding;
    let end = Goal { block: blocks.len(), column, score: first.estimate(column) };
    let checkpoints = checkpoints(&mut first, &(0, Row::default()), end);
    let trace = |&order: &Order| {
        let path = Vec::with_capacity(rows.len() + rows.len() / 4);
        let mut tracer = Tracer { sweeper: sweeper(), order, transposed, path };
        let start = tracer.through(&checkpoints, end);
        tracer.path.extend(iter::repeat_n(tracer.gaps().left, start.column));
        tracer.path.split_off(padding)
    };
    if blocks.len() < PARALLEL_FROM {
        orders.iter().map(trace).collect()
    } else {
        orders.par_iter().map(trace).collect()
    }
}

/// Rows at even distances from `top` down to `goal`: whole stripes apart, or single blocks.
fn checkpoints<const W: usize>(
    sweeper: &mut Sweeper<W>,
    top: &Checkpoint<W>,
    goal: Goal,
) -> Vec<Checkpoint<W>> {
    let blocks = goal.block - top.0;
    let step = if blocks <= LANES { 1 } else { (blocks / CHECKPOINTS + 1).next_multiple_of(LANES) };
    iter::successors(Some(top.clone()), |(block, row)| {
        let next = block + step;
        (next < goal.block).then(|| (next, sweeper.towards(goal, row.clone(), *block..next)))
    })
    .collect()
}

struct Tracer<'a, const W: usize> {
    sweeper: Sweeper<'a, W>,
    order: Order,
    transposed: bool,
    path: Vec<Op>,
}

/// What it means to go up a column or left along a row.
struct Gaps {
    up: Op,
    left: Op,
}

impl<const W: usize> Tracer<'_, W> {
    fn gaps(&self) -> Gaps {
        if self.transposed {
            Gaps { up: Op::Insertion, left: Op::Deletion }
        } else {
            Gaps { up: Op::Deletion, left: Op::Insertion }
        }
    }

    /// Traces from `goal` up to the first of `rows`, and tells where the path meets it.
    fn through(&mut self, rows: &[Checkpoint<W>], goal: Goal) -> Goal {
        rows.iter().rfold(goal, |goal, top| match goal.block - top.0 {
            0 => goal,
            1 => self.through_block(&top.1, goal),
            _ => {
                let rows = checkpoints(&mut self.sweeper, top, goal);
                self.through(&rows, goal)
            }
        })
    }

    fn through_block(&mut self, above: &Row<W>, goal: Goal) -> Goal {
        let block = goal.block - 1;
        let (edge, moves) = self.sweeper.moves(goal, above);
        let (down, across) = (&self.sweeper.blocks[block], self.sweeper.chunks.as_flattened());
        let gaps = self.gaps();
        let (mut row, mut column) = (BITS, goal.column);
        while row > 0 && column > edge {
            let Moves { diagonal, left, up } = moves[column - edge - 1];
            let (insertion, deletion) = if self.transposed { (up, left) } else { (left, up) };
            let best = |rows: u64| rows >> (row - 1) & 1 == 1;
            let op = match self.order {
                Order::Leftmost if best(insertion) => Op::Insertion,
                Order::Rightmost if best(deletion) => Op::Deletion,
                _ if best(diagonal) => Op::diagonal(down[row - 1] == across[column - 1]),
                _ if best(insertion) => Op::Insertion,
                _ => Op::Deletion,
            };
            self.path.push(op);
            row -= usize::from(op != gaps.left);
            column -= usize::from(op != gaps.up);
        }
        self.path.extend(iter::repeat_n(gaps.up, row));
        Goal { block, column, score: above.score(column) }
    }
}
