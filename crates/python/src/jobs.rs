//! One function for each of the library's.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use earmark::{Budget, Error, SummarizeOptions, View, WerOptions};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::{NoticeParts, OrRaise, parts};
use crate::input::{Input, strings};
use crate::options::{Method, Reading, Scoring};
use crate::results::{Recording, Report};
use crate::worker::run_here;

/// So little text is scored in less time than it takes to hand it to another thread.
const FEW_BYTES: usize = 4096;

#[pyfunction]
pub fn read(
    py: Python<'_>,
    source: Input,
    reading: &Reading,
) -> PyResult<(Vec<Recording>, Vec<NoticeParts>)> {
    let read = reading.worker.run(py, || earmark::read(source.0, &reading.options))?;
    let recordings = read.recordings.into_iter().map(|it| Recording(Arc::new(it)));
    Ok((recordings.collect(), parts(&read.notices)))
}

#[pyfunction]
#[pyo3(signature = (source, reading, method, *, words, ratio, query, explain, audio, listen))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub fn summarize(
    py: Python<'_>,
    source: Input,
    reading: &Reading,
    method: &Method,
    words: Option<isize>,
    ratio: Option<f64>,
    query: Option<String>,
    explain: bool,
    audio: Option<PathBuf>,
    listen: bool,
) -> PyResult<Report> {
    let mut options = SummarizeOptions::default();
    options.read = reading.options.clone();
    options.summary.method = method.0;
    options.summary.budget = match (words, ratio) {
        (Some(_), Some(_)) => Err(Error::usage("give --words or --ratio, not both")).or_raise()?,
        (Some(words), None) => Budget::words(words.try_into().unwrap_or(0)).or_raise()?,
        (None, Some(ratio)) => Budget::ratio(ratio).or_raise()?,
        (None, None) => Budget::default(),
    };
    options.summary.query = query;
    options.summary.language = reading.options.language;
    options.explain = explain;
    options.audio = audio;
    options.listen = listen;
    reading.worker.run(py, || earmark::summarize(source.0, &options)).map(Report::from)
}

/// The rate of two lists of strings, which `scoring` must not need to read a file for.
#[pyfunction]
pub fn error_rate(
    py: Python<'_>,
    references: &Bound<'_, PyList>,
    hypotheses: &Bound<'_, PyList>,
    scoring: &Scoring,
) -> PyResult<Option<f64>> {
    let (said, heard) = (strings(references)?, strings(hypotheses)?);
    let job = || Ok(earmark::error_rate(&said, &heard, &scoring.options.scoring)?);
    let mut room = Some(FEW_BYTES);
    let is_small = said.iter().chain(&heard).all(|text| {
        room = room.and_then(|room| room.checked_sub(text.len() + 1));
        room.is_some()
    });
    if is_small { run_here(job) } else { scoring.run(py, job) }
}

#[pyfunction]
#[pyo3(signature = (reference, hypotheses, scoring, *, keywords, top, full, align))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub fn compare(
    py: Python<'_>,
    reference: Input,
    hypotheses: Vec<Input>,
    scoring: &Scoring,
    keywords: Option<Input>,
    top: Option<usize>,
    full: bool,
    align: bool,
) -> PyResult<Report> {
    let mut options = WerOptions::default();
    options.compare = scoring.options.clone();
    options.keywords = keywords.map(|it| it.0);
    options.detail.top = top.unwrap_or(options.detail.top);
    options.detail.full = full;
    options.alignment = align.then_some(View::All);
    let hypotheses = hypotheses.into_iter().map(|it| it.0);
    let mut report = scoring.run(py, || earmark::wer(reference.0, hypotheses, &options))?;
    // A result need not keep the caller's strings alive.
    report.inputs.clear();
    Ok(report.into())
}

#[pyfunction]
pub fn confidence(
    py: Python<'_>,
    reference: Input,
    hypothesis: Input,
    scoring: &Scoring,
) -> PyResult<Report> {
    let job = || earmark::confidence(reference.0, hypothesis.0, &scoring.options);
    let mut report = scoring.run(py, job)?;
    report.inputs.clear();
    Ok(report.into())
}

/// Runs the program `earmark`, and gives its exit code.
#[pyfunction]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| earmark_cli::run(arguments))
}
