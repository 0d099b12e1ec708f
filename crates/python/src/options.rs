//! Keyword arguments to the library's options.

#![expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use earmark::{
    CompareOptions, CustomNormalizer, Error, Language, MethodOptions, OnProgress, Pairing,
    ReadOptions, Time, parse_name, refuse,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use strum::VariantNames;

use crate::errors::OrRaise;
use crate::input::Input;
use crate::worker::Worker;

pub fn named<T: FromStr + VariantNames>(option: &str, name: Option<&str>) -> PyResult<Option<T>> {
    name.map(|name| parse_name(option, name)).transpose().or_raise()
}

fn usage(error: impl ToString) -> Error {
    Error::usage(error.to_string())
}

fn parse_language(name: Option<&str>) -> PyResult<Option<Language>> {
    name.map(str::parse).transpose().map_err(usage).or_raise()
}

/// How to read transcripts, for one job.
#[pyclass(frozen, module = "earmark._native")]
pub struct Reading {
    pub options: ReadOptions,
    pub worker: Worker,
}

#[pyfunction]
#[pyo3(signature = (
    *, format = None, speakers = None, second = None, model = None, language = None, progress = None
))]
pub fn reading(
    format: Option<&str>,
    speakers: Option<Input>,
    second: Option<Vec<Input>>,
    model: Option<PathBuf>,
    language: Option<&str>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Reading> {
    let (mut options, worker) = (ReadOptions::default(), Worker::default());
    options.format = named("format", format)?;
    options.speakers = speakers.map(|it| it.0);
    options.seconds = second.into_iter().flatten().map(|it| it.0).collect();
    options.model = model;
    options.language = parse_language(language)?;
    let caller = worker.clone();
    // Even without a function to call, this is where Ctrl-C stops a long recording.
    options.progress = OnProgress::new(move |now| {
        let call =
            |py: Python<'_>| progress.as_ref().map(|it| it.call1(py, (now.seconds, now.total)));
        caller.call_back(|py| call(py).transpose().map(drop));
    });
    Ok(Reading { options, worker })
}

/// How to pick passages.
#[pyclass(frozen, module = "earmark._native")]
pub struct Method(pub earmark::Method);

#[pyfunction]
#[pyo3(signature = (
    *, method = None, weighting = None, normalized = false, lambda_ = None, boost = None,
    alpha = None, threshold = None, seed = None
))]
pub fn method(
    method: Option<&str>,
    weighting: Option<&str>,
    normalized: bool,
    lambda_: Option<f64>,
    boost: Option<&str>,
    alpha: Option<f64>,
    threshold: Option<f64>,
    seed: Option<u64>,
) -> PyResult<Method> {
    let mut options = MethodOptions::default();
    options.method = named("method", method)?;
    options.weighting = named("weighting", weighting)?;
    options.normalized = normalized;
    options.lambda = lambda_;
    options.boost = named("boost", boost)?;
    options.alpha = alpha;
    options.threshold = threshold;
    options.seed = seed;
    Ok(Method(options.resolve().or_raise()?.unwrap_or_default()))
}

/// How to set a hypothesis against its reference, for one job.
#[pyclass(frozen, module = "earmark._native")]
pub struct Scoring {
    pub options: CompareOptions,
    worker: Option<Worker>,
}

impl Scoring {
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce() -> earmark::Result<T> + Send,
    ) -> PyResult<T> {
        match &self.worker {
            Some(worker) => worker.run_alone(py, job),
            None => Worker::default().run(py, job),
        }
    }
}

#[pyfunction]
#[pyo3(signature = (
    normalize, *, unit = None, weights = None, language = None, compounds = false, map = None,
    lines = false, by_speaker = false, collar = None, pair_by = None, speakers = None,
    format = None, reference_column = None, hypothesis_column = None
))]
pub fn scoring(
    normalize: &Bound<'_, PyAny>,
    unit: Option<&str>,
    weights: Option<&str>,
    language: Option<&str>,
    compounds: bool,
    map: Option<Input>,
    lines: bool,
    by_speaker: bool,
    collar: Option<f64>,
    pair_by: Option<&str>,
    speakers: Option<Input>,
    format: Option<&str>,
    reference_column: Option<String>,
    hypothesis_column: Option<String>,
) -> PyResult<Scoring> {
    let (mut options, mut worker) = (CompareOptions::default(), None);
    options.format = named("format", format)?;
    options.lines = lines;
    options.reference_column = reference_column;
    options.hypothesis_columns.extend(hypothesis_column);
    options.speakers = speakers.map(|it| it.0);
    options.map = map.map(|it| it.0);

    let scoring = &mut options.scoring;
    if let Ok(name) = normalize.cast::<PyString>() {
        scoring.normalizer = named("normalizer", Some(name.to_str()?).filter(|&it| it != "auto"))?;
    } else if normalize.is_callable() {
        let caller = worker.insert(Worker::default()).clone();
        scoring.custom_normalizer = Some(custom_normalizer(normalize.clone().unbind(), caller));
    } else if normalize.is_truthy()? {
        return Err(PyTypeError::new_err("normalize must be a name, a function or None"));
    } else {
        scoring.normalizer = Some(earmark::Normalizer::None);
    }
    scoring.unit = named("unit", unit)?;
    scoring.weights = named("weights", weights)?.unwrap_or_default();
    scoring.language = parse_language(language)?;
    scoring.compounds = compounds;
    scoring.collar = collar.map(Time::new).transpose().map_err(usage).or_raise()?;
    refuse([("--pair-by", by_speaker && pair_by.is_some())], "scoring without --by-speaker")
        .or_raise()?;
    let pairing = named("pairing", pair_by)?.unwrap_or_default();
    scoring.pairing = if by_speaker { Pairing::Speaker } else { pairing };
    Ok(Scoring { options, worker })
}

fn custom_normalizer(function: Py<PyAny>, worker: Worker) -> CustomNormalizer {
    CustomNormalizer(Arc::new(move |text| {
        worker.call_back(|py| {
            let normalized = function.bind(py).call1((text,))?;
            if !normalized.is_instance_of::<PyString>() {
                let found = normalized.get_type().name()?;
                let message = format!("normalize must return a string, not {found}");
                return Err(PyTypeError::new_err(message));
            }
            normalized.extract()
        })
    }))
}
