//! A band of the table that is known to hold a best path, traced in bounded memory.

use std::ops::Range;

use crate::alignment::Trace;
use crate::weights::Scores;
use crate::{Op, Weights};

/// The most cells whose moves are held at once.
const MAX_CELLS: usize = 1 << 20;
/// The rows kept by a sweep over more cells than that.
const CHECKPOINTS: usize = 8;

/// The cells of the band.
pub struct Corridor<'a, F> {
    reference: &'a [u32],
    hypothesis: &'a [u32],
    /// For each reference token, the hypothesis tokens that it may face or be followed by.
    spans: Vec<Range<usize>>,
    scores: Scores,
    /// Whether the tokens at these indices may face each other.
    may_pair: F,
}

/// Scores from column `first` on. A cell outside the corridor keeps the score of one above it, or
/// zero: too low at worst, which harms no best path.
#[derive(Clone)]
struct Row {
    first: usize,
    scores: Vec<u64>,
}

/// The cells from the leftmost to the rightmost path with the fewest errors. The paths run from end
/// to start.
pub fn between<'a>(
    reference: &'a [u32],
    hypothesis: &'a [u32],
    left: &[Op],
    right: &[Op],
) -> Corridor<'a, impl Fn(usize, usize) -> bool + use<>> {
    let mut spans = vec![hypothesis.len()..0; reference.len()];
    for path in [left, right] {
        let mut at = (reference.len(), hypothesis.len());
        for op in path {
            if let Some(span) = at.0.checked_sub(1).map(|row| &mut spans[row]) {
                *span = span.start.min(at.1.saturating_sub(1))..span.end.max(at.1);
            }
            at = op.before(at);
        }
    }
    Corridor::new(reference, hypothesis, spans, Weights::Unit, |_, _| true)
}

impl<'a, F: Fn(usize, usize) -> bool> Corridor<'a, F> {
    /// The starts of the `spans` must not fall, nor their ends, and the last must end the hypothesis.
    pub fn new(
        reference: &'a [u32],
        hypothesis: &'a [u32],
        spans: Vec<Range<usize>>,
        weights: Weights,
        may_pair: F,
    ) -> Self {
        let scores = weights.scores(reference.len().min(hypothesis.len()));
        Self { reference, hypothesis, spans, scores, may_pair }
    }

    pub fn cells(&self) -> usize {
        self.spans.iter().fold(0, |cells, span| cells.saturating_add(span.len()))
    }

    /// Traces the path with the fewest errors and the most correct tokens.
    pub fn trace(&self, trace: &mut Trace) {
        let top = Row { first: 0, scores: Vec::new() };
        let column = self.trace_rows(top, 0..self.reference.len(), self.hypothesis.len(), trace);
        trace.prepend(Op::Insertion, column);
    }

    /// Traces from `column` of the last of `rows` up to `row`, and tells where it arrives.
    fn trace_rows(
        &self,
        mut row: Row,
        rows: Range<usize>,
        column: usize,
        trace: &mut Trace,
    ) -> usize {
        let span = |index: usize| self.spans[index].start..self.spans[index].end.min(column);
        let cells = rows.clone().map(|index| span(index).len() as u64).sum::<u64>();
        if cells > MAX_CELLS as u64 && rows.len() > 1 {
            let step = rows.len().div_ceil(CHECKPOINTS);
            let mut parts = Vec::new();
            for start in rows.clone().step_by(step) {
                let part = start..rows.end.min(start + step);
                row.scores.drain(..row.scores.len().min(span(start).start - row.first));
                row.first = span(start).start;
                parts.push((row.clone(), part.clone()));
                if part.end < rows.end {
                    part.for_each(|index| self.advance(&mut row, index, span(index), |_| ()));
                }
            }
            let parts = parts.into_iter();
            return parts
                .rfold(column, |column, (row, part)| self.trace_rows(row, part, column, trace));
        }
        let mut ops = Vec::with_capacity(cells as usize);
        rows.clone()
            .for_each(|index| self.advance(&mut row, index, span(index), |op| ops.push(op)));
        let mut at = column;
        for span in rows.rev().map(span) {
            let start = ops.len() - span.len();
            loop {
                let op =
                    if at > span.start { ops[start + at - 1 - span.start] } else { Op::Deletion };
                trace.prepend(op, 1);
                at -= op.step().1;
                if op != Op::Insertion {
                    break;
                }
            }
            ops.truncate(start);
        }
        at
    }

    #[inline]
    fn advance(&self, row: &mut Row, index: usize, span: Range<usize>, mut record: impl FnMut(Op)) {
        let (start, end) = (span.start - row.first, span.end - row.first);
        if row.scores.len() <= end {
            row.scores.resize(end + 1, 0);
        }
        let said = self.reference[index];
        let (mut corner, mut left) = (row.scores[start], row.scores[start]);
        let tokens = self.hypothesis[span.clone()].iter().zip(span);
        for (cell, (&heard, column)) in row.scores[start + 1..=end].iter_mut().zip(tokens) {
            let diagonal =
                (self.may_pair)(index, column).then(|| corner + self.scores.of(said == heard));
            let best = diagonal.unwrap_or(0).max(*cell).max(left);
            record(Op::best(Some(best), said == heard, diagonal, Some(left)));
            (corner, left, *cell) = (*cell, best, best);
        }
    }
}
