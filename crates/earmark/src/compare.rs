//! What `wer` and `confidence` share: the way from their inputs to comparisons.

mod reading;
mod source;

use earmark_formats::Format;
use earmark_wer::{Comparison, Label, Options, compare_recordings};

use self::reading::Reading;
use self::source::Source;
use crate::error::Context;
use crate::input::check_stdin;
use crate::{Error, Input, Notice, NoticeKind, Result};

/// How to read a reference and a hypothesis, and to set one against the other.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CompareOptions {
    /// The format to read. By default it is told from the content.
    pub format: Option<Format>,
    /// Whether each line of plain text is compared with the same line of the reference.
    pub lines: bool,
    /// The normalizer, unit, weights and language.
    pub scoring: Options,
}

/// Each hypothesis against the reference.
pub(crate) struct Compared {
    /// In the order given, under the names that messages use.
    pub comparisons: Vec<(String, Comparison)>,
    /// Every file that was read.
    pub inputs: Vec<Input>,
}

/// Reads the files or folders and compares them. A notice names anything unmatched.
pub(crate) fn compare(
    reference: &Input,
    hypotheses: &[Input],
    options: &CompareOptions,
    notices: &mut Vec<Notice>,
) -> Result<Compared> {
    let first = hypotheses.first().ok_or_else(|| Error::usage("there is no hypothesis"))?;
    let inputs = hypotheses.iter().chain([reference]);
    check_stdin(inputs.clone())?;
    let reading = Reading::new(options.format, options.lines, inputs);
    let read = |input| {
        let mut notices = Vec::new();
        (Source::read(input, reading, &mut notices), notices)
    };
    let ((said, of_said), first) = rayon::join(|| read(reference), || read(first));
    notices.extend(of_said);
    let said = said?;
    let mut compared = Compared { comparisons: Vec::new(), inputs: said.inputs().collect() };
    let (mut scoring, mut first) = (options.scoring.clone(), Some(first));
    for hypothesis in hypotheses {
        let (heard, of_heard) = first.take().unwrap_or_else(|| read(hypothesis));
        notices.extend(of_heard);
        let heard = heard?;
        let (references, hypotheses) = said.pair(&heard, notices);
        let comparison = compare_recordings(&references, &hypotheses, &scoring)
            .context(format_args!("{hypothesis} against {reference}"))?;
        let found = pairing_notices(&comparison, said.shares_ids_with(&heard), options);
        notices.extend(found.into_iter().map(|notice| notice.in_file(hypothesis)));
        // Rates can be compared only if they were made alike.
        scoring.normalizer = Some(comparison.settings().normalizer);
        compared.inputs.extend(heard.inputs());
        compared.comparisons.push((hypothesis.to_string(), comparison));
    }
    Ok(compared)
}

/// Where the pairing may not be the one that the user meant.
fn pairing_notices(
    comparison: &Comparison,
    has_ids: bool,
    options: &CompareOptions,
) -> Vec<Notice> {
    let unmatched = earmark_report::wer::unmatched(comparison.unmatched(), 3).into_iter();
    let mut notices: Vec<_> = unmatched.map(|it| Notice::new(NoticeKind::Unmatched, it)).collect();
    if options.format.is_none() && has_ids {
        notices.push(Notice::new(
            NoticeKind::Guessed,
            "the first word of each line was scored, but looks like an utterance id; \
             --from kaldi pairs by it",
        ));
    }
    if options.lines && !comparison.utterances().all(|it| matches!(it.label(), Label::Line(_))) {
        notices.push(Notice::new(
            NoticeKind::Ignored,
            "--lines does not apply where neither file is plain text; \
             --from text reads them as such",
        ));
    }
    notices
}
