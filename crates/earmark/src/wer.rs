//! Word error rate of files or folders.

mod render;

use earmark_report::wer::View;
use earmark_wer::{Contender, Detail};

use crate::compare::compare;
use crate::error::with_notices;
use crate::{CompareOptions, Input, Notice, Result};

/// How to score hypotheses, and what to show of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WerOptions {
    /// How to read, pair and normalize.
    pub compare: CompareOptions,
    /// How far the analysis goes.
    pub detail: Detail,
    /// How much of the aligned text to show. By default a page has all of it, and the other
    /// formats none.
    pub alignment: Option<View>,
}

/// Each hypothesis's errors.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WerReport {
    /// The reference's name.
    pub reference: String,
    /// Each hypothesis in the order given, with its alignment and its analysis.
    pub contenders: Vec<Contender>,
    /// How much of the aligned text is rendered.
    pub alignment: Option<View>,
    /// Every file that was read.
    pub inputs: Vec<Input>,
    /// What was skipped, guessed or left unmatched.
    pub notices: Vec<Notice>,
}

/// Scores each of the `hypotheses` against the `reference`, and tests each against the first.
/// Files in folders are paired by name.
pub fn wer(
    reference: impl Into<Input>,
    hypotheses: impl IntoIterator<Item: Into<Input>>,
    options: &WerOptions,
) -> Result<WerReport> {
    let hypotheses: Vec<_> = hypotheses.into_iter().map(Into::into).collect();
    score(&reference.into(), &hypotheses, options)
}

fn score(reference: &Input, hypotheses: &[Input], options: &WerOptions) -> Result<WerReport> {
    let ((contenders, inputs), notices) = with_notices(|notices| {
        let compared = compare(reference, hypotheses, &options.compare, notices)?;
        Ok((Contender::all(compared.comparisons, options.detail)?, compared.inputs))
    })?;
    let (reference, alignment) = (reference.to_string(), options.alignment);
    Ok(WerReport { reference, contenders, alignment, inputs, notices })
}
