//! Tracing a best path back through checkpoints.
//!
//! A sweep keeps a few dozen rows. Once the path is known to end at a certain cell of one, the
//! stretch above it is swept again, now very narrowly, and so on down to single blocks. Memory
//! stays linear, and the repeated sweeps cost little beside the first.

use std::iter;

use rayon::prelude::*;

use super::BITS;
use super::row::Row;
use super::sweep::{Goal, LANES, Sweeper};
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
    // The last block is filled up with a new token on both sides, which every best path matches.
    let padding = reference.len().next_multiple_of(BITS) - reference.len();
    let (shared, unmatched) = (alphabet as u32, alphabet as u32 + 1);
    let padded = |tokens: &[u32]| [tokens, &[shared; BITS][..padding], &[unmatched; BITS]].concat();
    let (rows, columns) = (padded(reference), padded(hypothesis));
    let blocks = rows[..reference.len() + padding].as_chunks().0;
    let sweeper = || Sweeper::<W>::new(blocks, columns.as_chunks().0, alphabet + 2);

    let mut first = sweeper();
    let column = hypothesis.len() + padding;
    let end = Goal { block: blocks.len(), column, score: first.estimate(column) };
    let checkpoints = checkpoints(&mut first, &(0, Row::default()), end);
    let trace = |&order: &Order| {
        let mut tracer = Tracer { sweeper: sweeper(), order, path: Vec::with_capacity(rows.len()) };
        let start = tracer.through(&checkpoints, end);
        tracer.path.extend(iter::repeat_n(Op::Insertion, start.column));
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
    path: Vec<Op>,
}

impl<const W: usize> Tracer<'_, W> {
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
        let (said, heard) = (&self.sweeper.blocks[block], self.sweeper.chunks.as_flattened());
        let (mut row, mut column) = (BITS, goal.column);
        while row > 0 && column > edge {
            let moves = moves[column - edge - 1];
            let best = |rows: u64| rows >> (row - 1) & 1 == 1;
            let op = match self.order {
                Order::Leftmost if best(moves.insertion) => Op::Insertion,
                Order::Rightmost if best(moves.deletion) => Op::Deletion,
                _ if best(moves.diagonal) => Op::diagonal(said[row - 1] == heard[column - 1]),
                _ if best(moves.insertion) => Op::Insertion,
                _ => Op::Deletion,
            };
            self.path.push(op);
            (row, column) = op.before((row, column));
        }
        self.path.extend(iter::repeat_n(Op::Deletion, row));
        Goal { block, column, score: above.score(column) }
    }
}
