//! An alignment, as runs and as pairs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Counts;

/// What became of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Op {
    /// Both sides have it.
    Correct,
    /// The hypothesis has another token in its place.
    Substitution,
    /// Only the reference has it.
    Deletion,
    /// Only the hypothesis has it.
    Insertion,
}

impl Op {
    pub(crate) fn diagonal(equal: bool) -> Self {
        if equal { Self::Correct } else { Self::Substitution }
    }

    /// The move that gave a cell its `score`, in sclite's order of preference.
    #[inline]
    pub(crate) fn best<S: Eq + Copy>(score: S, equal: bool, diagonal: S, left: S) -> Self {
        if score == diagonal {
            Self::diagonal(equal)
        } else if score == left {
            Self::Insertion
        } else {
            Self::Deletion
        }
    }

    /// The cell from which it leads to `cell`.
    #[inline]
    pub(crate) fn before(self, cell: (usize, usize)) -> (usize, usize) {
        (cell.0 - self.step().0, cell.1 - self.step().1)
    }

    /// How many tokens it takes from the reference and from the hypothesis.
    pub(crate) fn step(self) -> (usize, usize) {
        (usize::from(self != Self::Insertion), usize::from(self != Self::Deletion))
    }
}

/// Neighbouring tokens with the same outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The outcome of each.
    pub op: Op,
    /// Indices into the reference; empty for insertions.
    pub reference: Range<usize>,
    /// Indices into the hypothesis; empty for deletions.
    pub hypothesis: Range<usize>,
}

impl Run {
    /// The run's tokens, one pair at a time.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + Clone + use<> {
        let Self { op, mut reference, mut hypothesis } = self.clone();
        (0..reference.len().max(hypothesis.len())).map(move |_| Pair {
            op,
            reference: reference.next(),
            hypothesis: hypothesis.next(),
        })
    }
}

/// One column of an alignment. `None` is NIL, the partner of an insertion or a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// The outcome.
    pub op: Op,
    /// An index into the reference.
    pub reference: Option<usize>,
    /// An index into the hypothesis.
    pub hypothesis: Option<usize>,
}

/// A hypothesis set against its reference. It takes eight bytes a run, and serializes as a list
/// of operations with their lengths.
///
/// ```
/// use earmark_align::{Op, Weights, align};
///
/// let alignment = align(b"kitten", b"kiten", Weights::Unit)?;
/// let lost = alignment.pairs().find(|pair| pair.op == Op::Deletion).unwrap();
/// assert_eq!((lost.reference, lost.hypothesis), (Some(2), None));
/// # Ok::<(), earmark_align::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Alignment {
    runs: Vec<(Op, u32)>,
}

impl Alignment {
    /// The runs, in order. Together they cover both sides.
    pub fn runs(&self) -> impl Iterator<Item = Run> + Clone {
        self.runs.iter().scan((0, 0), |at, &(op, len)| {
            let (from, step) = (*at, op.step());
            *at = (from.0 + step.0 * len as usize, from.1 + step.1 * len as usize);
            Some(Run { op, reference: from.0..at.0, hypothesis: from.1..at.1 })
        })
    }

    /// Every token with its partner, in order.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + Clone {
        self.runs().flat_map(|run| run.pairs())
    }

    /// The totals.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        self.runs.iter().for_each(|&(op, len)| counts.record(op, len as usize));
        counts
    }
}

/// An alignment being traced from its end to its start.
pub(crate) struct Trace<'a> {
    ops: &'a mut Vec<Op>,
}

impl Trace<'_> {
    /// Replaces `ops` with what `trace` prepends.
    #[inline]
    pub fn fill(ops: &mut Vec<Op>, trace: impl FnOnce(&mut Trace)) {
        ops.clear();
        trace(&mut Trace { ops });
        ops.reverse();
    }

    /// `path` runs from its end to its start.
    pub fn prepend_path(&mut self, path: &[Op]) {
        self.ops.extend_from_slice(path);
    }

    #[inline]
    pub fn prepend(&mut self, op: Op, len: usize) {
        self.ops.extend(std::iter::repeat_n(op, len));
    }
}

impl From<&[Op]> for Alignment {
    fn from(ops: &[Op]) -> Self {
        Self { runs: ops.chunk_by(Op::eq).map(|run| (run[0], run.len() as u32)).collect() }
    }
}
