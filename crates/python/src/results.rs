//! The library's results, kept so that they can be rendered later.

use std::path::PathBuf;
use std::sync::Arc;

use earmark::crates::report;
use earmark::crates::wer::{Contender, Part};
use earmark::{
    ConfidenceReport, Error, NamedTranscript, RenderOptions, Report as _, ReportFormat, Summarized,
    WerReport, parse_name,
};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::{NoticeParts, OrRaise, parts};
use crate::input::Input;
use crate::worker::{Worker, run_here};

/// A page with more aligned words than this would make a notebook slow to open and to save.
const NOTEBOOK_WORDS: usize = 20_000;

fn json(value: &impl Serialize) -> earmark::Result<String> {
    Ok(serde_json::to_string(value).map_err(std::io::Error::from)?)
}

/// One recording's transcript.
#[pyclass(frozen, module = "earmark._native")]
pub struct Recording(pub Arc<NamedTranscript>);

#[pymethods]
impl Recording {
    #[getter]
    fn file(&self) -> &str {
        &self.0.file
    }

    /// What messages call it.
    #[getter]
    fn name(&self) -> String {
        self.0.name()
    }

    #[getter]
    fn audio(&self) -> Option<PathBuf> {
        self.0.audio.clone()
    }

    /// How many turns and words it has.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.transcript.turns.len(), self.0.transcript.word_count())
    }

    fn input(&self) -> Input {
        Input(earmark::Input::transcript(&self.0.file, self.0.transcript.clone()))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| run_here(|| json(&self.0.transcript)))
    }

    /// The text of each turn.
    fn texts(&self) -> Vec<String> {
        self.0.transcript.turns.iter().map(earmark::Turn::text).collect()
    }

    fn render(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        Worker::default().run(py, || {
            let (format, mut bytes) = (parse_name("format", format)?, Vec::new());
            // Its one notice, that there are no words, is plain from the result.
            NamedTranscript::clone(&self.0).write(&mut bytes, format, false, &mut Vec::new())?;
            Ok(String::from_utf8_lossy_owned(bytes))
        })
    }
}

/// The result of `summarize`, `compare` or `confidence`.
#[pyclass(frozen, module = "earmark._native")]
pub struct Report(Kind);

enum Kind {
    Summary(Box<Summarized>),
    Wer(WerReport),
    Confidence(Box<ConfidenceReport>),
}

/// Evaluates `$body` with `$report` as whichever report `$kind` holds.
macro_rules! of_any {
    ($kind:expr, $report:ident => $body:expr) => {
        match $kind {
            Kind::Summary($report) => $body,
            Kind::Wer($report) => $body,
            Kind::Confidence($report) => $body,
        }
    };
}

impl From<Summarized> for Report {
    fn from(report: Summarized) -> Self {
        Self(Kind::Summary(report.into()))
    }
}

impl From<WerReport> for Report {
    fn from(report: WerReport) -> Self {
        Self(Kind::Wer(report))
    }
}

impl From<ConfidenceReport> for Report {
    fn from(report: ConfidenceReport) -> Self {
        Self(Kind::Confidence(report.into()))
    }
}

impl Report {
    fn contender(&self, hypothesis: usize) -> Option<&Contender> {
        if let Kind::Wer(report) = &self.0 { report.contenders.get(hypothesis) } else { None }
    }
}

#[pymethods]
impl Report {
    #[getter]
    fn notices(&self) -> Vec<NoticeParts> {
        parts(of_any!(&self.0, report => report.notices()))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| run_here(|| of_any!(&self.0, report => json(report))))
    }

    #[pyo3(signature = (format, saved_as = None))]
    fn render(&self, py: Python<'_>, format: &str, saved_as: Option<PathBuf>) -> PyResult<String> {
        let mut options =
            RenderOptions::from(parse_name::<ReportFormat>("format", format).or_raise()?);
        options.saved_as = saved_as;
        Worker::default().run(py, || of_any!(&self.0, report => report.render(options)))
    }

    /// Its page, but for a large comparison the tables alone.
    fn notebook_page(&self, py: Python<'_>) -> PyResult<String> {
        let words = |it: &Contender| it.analysis.total.reference_words();
        match &self.0 {
            Kind::Wer(it) if it.contenders.iter().map(words).sum::<usize>() > NOTEBOOK_WORDS => {
                Ok(report::wer::document(&it.reference, &it.contenders).html())
            }
            _ => self.render(py, "html", None),
        }
    }

    /// As JSON, the alignment of one `utterance` of one `hypothesis`.
    fn steps(&self, py: Python<'_>, hypothesis: usize, utterance: usize) -> PyResult<String> {
        let found = self.contender(hypothesis).and_then(|it| it.comparison.utterance(utterance));
        py.detach(|| run_here(|| json(&found.map(|it| it.steps().collect::<Vec<_>>()))))
    }

    /// As JSON, a `part` of one hypothesis's analysis that is too costly to make unasked.
    fn detail(&self, py: Python<'_>, hypothesis: usize, part: &str) -> PyResult<String> {
        Worker::default().run(py, || match (self.contender(hypothesis), part) {
            (Some(it), "cer") => json(&it.comparison.character_counts()?.wer()),
            (Some(it), "utterances") => {
                let utterances = it.comparison.utterances();
                let parts = utterances.map(|it| Part { name: it.name(), counts: it.counts() });
                json(&parts.collect::<Vec<_>>())
            }
            _ => Err(Error::usage(format!("this result has no {part}"))),
        })
    }
}
