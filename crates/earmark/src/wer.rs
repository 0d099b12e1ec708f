//! Word error rate of files or folders.

mod render;

use earmark_report::wer::View;
use earmark_wer::{Contender, Detail};

use crate::compare::{compare, lists};
use crate::error::{Context, with_notices};
use crate::{CompareOptions, Error, Input, Notice, Result};

/// How to score hypotheses, and what to show of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WerOptions {
    /// How to read, pair and normalize.
    pub compare: CompareOptions,
    /// A file of names and terms, to add to the keywords in `compare`.
    pub keywords: Option<Input>,
    /// The highest rate that passes, as a fraction: see [`WerReport::failures`].
    pub max_wer: Option<f64>,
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
    /// A sentence for each hypothesis whose rate is above [`WerOptions::max_wer`], or undefined.
    pub failures: Vec<String>,
    /// Every file that was read.
    pub inputs: Vec<Input>,
    /// What was skipped, guessed or left unmatched.
    pub notices: Vec<Notice>,
}

/// Scores each of the `hypotheses` against the `reference`, and tests each against the first.
/// Files in folders are paired by name. Without hypotheses, `reference` is a table or manifest that
/// holds both sides.
pub fn wer(
    reference: impl Into<Input>,
    hypotheses: impl IntoIterator<Item: Into<Input>>,
    options: &WerOptions,
) -> Result<WerReport> {
    let hypotheses: Vec<_> = hypotheses.into_iter().map(Into::into).collect();
    score(&reference.into(), &hypotheses, options)
}

fn score(reference: &Input, hypotheses: &[Input], options: &WerOptions) -> Result<WerReport> {
    if options.max_wer.is_some_and(|limit| !(limit >= 0.0 && limit.is_finite())) {
        return Err(Error::usage("--max-wer must be 0 or more"));
    }
    hypotheses.iter().try_for_each(|hypothesis| check_lengths(reference, hypothesis))?;
    let (report, notices) = with_notices(|notices| {
        let mut compare_options = options.compare.clone();
        let keywords = options.keywords.as_ref().map(lists::read_keywords).transpose()?;
        compare_options.scoring.keywords.extend(keywords.unwrap_or_default());
        let compared = compare(reference, hypotheses, &compare_options, notices)?;
        let contenders = Contender::all(compared.comparisons, options.detail)?;
        let failure = |it| earmark_report::wer::over_limit(it, options.max_wer?);
        Ok(WerReport {
            reference: compared.reference,
            failures: contenders.iter().filter_map(failure).collect(),
            contenders,
            alignment: options.alignment,
            inputs: compared.inputs.into_iter().chain(options.keywords.clone()).collect(),
            notices: Vec::new(),
        })
    })?;
    Ok(WerReport { notices, ..report })
}

/// Lists without ids are paired by position, so one that is too short is out of step.
fn check_lengths(reference: &Input, hypothesis: &Input) -> Result<()> {
    let Some((said, heard)) = reference.as_list().zip(hypothesis.as_list()) else { return Ok(()) };
    let (references, hypotheses) = (said.0.len(), heard.0.len());
    let has_ids = [said, heard].iter().all(|list| !list.0.is_empty() && list.0.id(0).is_some());
    if references == hypotheses || has_ids {
        return Ok(());
    }
    Err(earmark_wer::Error::Lengths { references, hypotheses }).in_file(hypothesis)
}
