//! Which columns of a table or manifest hold the reference, the hypothesis and the ids.

use earmark_formats::table::Columns;

use crate::{Error, Result};

const REFERENCE: &[&str] = &[
    "reference",
    "ref",
    "references",
    "reference_text",
    "ref_text",
    "ground_truth",
    "gt",
    "truth",
    "gold",
];
const HYPOTHESIS: &[&str] = &[
    "pred_text",
    "hypothesis",
    "hyp",
    "hypotheses",
    "hypothesis_text",
    "hyp_text",
    "prediction",
    "predictions",
    "predicted",
    "predicted_text",
    "pred",
    "asr",
    "asr_text",
    "recognized",
];
/// Names that are as often those of a class, so they count only if no other is there.
const LABEL: &[&str] = &["target", "target_text", "label"];
/// Keys of a recognizer's own reply.
const REPLY: &[&str] = &["words", "result", "results", "status"];

/// Which side of a comparison a file is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Reference,
    Hypothesis,
}

/// The positions of the columns that say which utterance a row is.
#[derive(Clone, Copy)]
pub struct Keys {
    pub id: Option<usize>,
    pub path: Option<usize>,
    /// NeMo tells the segments of one audio file apart by it.
    pub offset: Option<usize>,
}

impl Keys {
    pub fn of(columns: &Columns) -> Self {
        let path = columns.audio();
        Self { id: columns.id(), path, offset: path.and(columns.find(&["offset"])) }
    }

    pub fn any(self) -> bool {
        self.id.or(self.path).is_some()
    }
}

/// The column of one side in a file of its own. A file for one side may well have the other side's
/// name, as when one recognizer is scored against another.
pub fn of_side(columns: &Columns, side: Side) -> Option<usize> {
    let [reference, label, hypothesis] = [REFERENCE, LABEL, HYPOTHESIS].map(|it| columns.find(it));
    let text = texts(columns).next();
    match side {
        Side::Reference => reference.or(text).or(label).or(hypothesis),
        Side::Hypothesis => hypothesis.or(text).or(reference).or(label),
    }
}

/// The columns of speech whose names do not say which side they are.
fn texts(columns: &Columns) -> impl Iterator<Item = usize> {
    columns.texts().filter(|&at| HYPOTHESIS.iter().all(|name| columns.find(&[name]) != Some(at)))
}

/// The reference's column in a file that holds both sides.
pub fn reference(columns: &Columns, hypotheses: &[usize]) -> Option<usize> {
    let mut all =
        columns.find(REFERENCE).into_iter().chain(texts(columns)).chain(columns.find(LABEL));
    all.find(|column| !hypotheses.contains(column))
}

/// The hypothesis's column in such a file. Beside `reference`, `text` is the hypothesis.
pub fn hypothesis(columns: &Columns, reference: Option<usize>) -> Option<usize> {
    let beside = reference.or_else(|| columns.find(REFERENCE));
    let text = || texts(columns).next().filter(|_| beside.is_some());
    columns.find(HYPOTHESIS).or_else(text).filter(|&column| Some(column) != beside)
}

pub fn has_both_sides(columns: &Columns) -> bool {
    hypothesis(columns, None).is_some_and(|heard| reference(columns, &[heard]).is_some())
}

/// Whether the rows are parts of one recording, which another recognizer would cut elsewhere.
pub fn is_transcript(columns: &Columns) -> bool {
    let is_dialogue = columns.speaker().is_some() && !Keys::of(columns).any();
    columns.has_times() || columns.find(REPLY).is_some() || is_dialogue
}

/// The column that an option names.
pub fn named(columns: &Columns, name: &str) -> Result<usize> {
    columns.find(&[name]).ok_or_else(|| missing(columns, &format!("the column {name:?}"), ""))
}

/// The error for a table without a column for `side`.
pub fn lacks(columns: &Columns, side: Side) -> Error {
    let side = if side == Side::Reference { "reference" } else { "hypothesis" };
    missing(
        columns,
        &format!("a column for the {side}"),
        &format!("; name it with --{side}-column"),
    )
}

fn missing(columns: &Columns, what: &str, advice: &str) -> Error {
    let names: Vec<_> = columns.names().iter().take(20).map(|name| format!("{name:.40}")).collect();
    Error::unsuitable(format!("expected {what}, found {}{advice}", names.join(", ")))
}
