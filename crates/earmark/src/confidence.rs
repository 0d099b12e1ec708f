//! Whether the confidences in a file or folder mean anything.

use std::io::Write;

use earmark_eval::ConfidenceCheck;
use earmark_report::confidence_document;
use earmark_wer::Comparison;
use serde::Serialize;

use crate::compare::compare;
use crate::error::{Context, with_notices};
use crate::render::{DOCUMENT_FORMATS, write_document};
use crate::{CompareOptions, Error, Input, Notice, RenderOptions, Report, ReportFormat, Result};

/// A hypothesis's confidences, set against its errors.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ConfidenceReport {
    /// The reference's name.
    #[serde(skip)]
    pub reference: String,
    /// The hypothesis's name.
    #[serde(skip)]
    pub hypothesis: String,
    /// The measures.
    #[serde(flatten)]
    pub check: ConfidenceCheck,
    /// Every file that was read.
    #[serde(skip)]
    pub inputs: Vec<Input>,
    /// What was skipped, guessed or left unmatched.
    #[serde(skip)]
    pub notices: Vec<Notice>,
}

/// Checks how well the confidences of `hypothesis` tell its right words from its wrong ones.
pub fn confidence(
    reference: impl Into<Input>,
    hypothesis: impl Into<Input>,
    options: &CompareOptions,
) -> Result<ConfidenceReport> {
    let (reference, hypotheses) = (reference.into(), [hypothesis.into()]);
    let ((check, inputs), notices) = with_notices(|notices| {
        let compared = compare(&reference, &hypotheses, options, notices)?;
        let (name, comparison) = &compared.comparisons[0];
        Ok((check(comparison).in_file(name)?, compared.inputs))
    })?;
    let (reference, hypothesis) = (reference.to_string(), hypotheses[0].to_string());
    Ok(ConfidenceReport { reference, hypothesis, check, inputs, notices })
}

fn check(comparison: &Comparison) -> Result<ConfidenceCheck> {
    if comparison.steps().all(|step| step.hypothesis.is_none()) {
        return Err(Error::unsuitable("no recognized words to check against the reference"));
    }
    ConfidenceCheck::new(comparison).ok_or_else(|| {
        Error::unsuitable(
            "no confidences to check, or only one that never varies. The reference comes first \
             and the hypothesis second. Whisper gives confidences with --word_timestamps True",
        )
    })
}

impl Report for ConfidenceReport {
    const FORMATS: &[ReportFormat] = DOCUMENT_FORMATS;

    fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn write(&self, out: &mut dyn Write, options: &RenderOptions) -> Result<()> {
        write_document(out, options, &self.check, |check| {
            confidence_document(&self.reference, &self.hypothesis, check)
        })
    }
}
