//! Summarizing methods, scored on an annotated corpus.

use std::io::Write;
use std::path::Path;

use earmark_eval::{Evaluation, Method, Paper, Protocol};
use earmark_report::{evaluation_document, evaluation_sheet};
use serde::Serialize;

use crate::input::folder;
use crate::render::{DOCUMENT_FORMATS, write_document};
use crate::{Error, Input, Notice, RenderOptions, Report, ReportFormat, Result};

/// What to score, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct EvaluateOptions {
    /// The methods to score side by side. With none, every method is.
    pub methods: Vec<Method>,
    /// How they are put to the test.
    pub protocol: Protocol,
    /// Takes only the recordings that `SPLIT.txt` in the corpus lists.
    pub split: Option<String>,
}

/// Each method's scores.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EvaluationReport {
    /// The scores, overall and by recording.
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// The files of the recordings that were scored, and the split's list.
    #[serde(skip)]
    pub inputs: Vec<Input>,
    /// What was skipped or guessed.
    #[serde(skip)]
    pub notices: Vec<Notice>,
}

/// Summarizes the file called `transcript` of each recording in a [`corpus`](earmark_corpus), and
/// scores the summaries against the annotated references.
pub fn evaluate(
    corpus: impl AsRef<Path>,
    transcript: &str,
    options: &EvaluateOptions,
) -> Result<EvaluationReport> {
    let corpus = corpus.as_ref();
    let (paper, random) = (Method::Paper(Paper::default()), Method::Random { seed: 0 });
    let methods = match &options.methods[..] {
        [] => &[Method::Earmark, paper, Method::Lead, Method::Longest, random],
        chosen => chosen,
    };
    let (mut recordings, mut notices) = (Vec::new(), Vec::new());
    for name in earmark_corpus::names(corpus, options.split.as_deref())? {
        let (recording, found) = earmark_corpus::recording_with_notices(corpus, &name, transcript)?;
        let file = corpus.join(name).join(transcript);
        notices.extend(found.into_iter().map(|notice| Notice::of_reader(notice, file.display())));
        recordings.push(recording);
    }
    let evaluation = earmark_eval::evaluate(&recordings, methods, options.protocol)?;
    if evaluation.transcript_paper_wer.is_none() {
        let message = format!("nothing to summarize: no recording's {transcript} has any speech");
        return Err(Error::unsuitable(message).in_file(corpus.display()));
    }

    let files =
        recordings.iter().flat_map(|it| folder::files(&corpus.join(&it.name), &mut notices));
    let list = options.split.as_ref().map(|split| corpus.join(format!("{split}.txt")));
    let inputs = files.chain(list).map(Input::from).collect();
    Ok(EvaluationReport { evaluation, inputs, notices })
}

impl Report for EvaluationReport {
    const FORMATS: &[ReportFormat] = DOCUMENT_FORMATS;

    fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn write(&self, out: &mut dyn Write, options: &RenderOptions) -> Result<()> {
        let document = match options.format {
            ReportFormat::Csv => evaluation_sheet,
            _ => evaluation_document,
        };
        write_document(out, options, &self.evaluation, document)
    }
}
