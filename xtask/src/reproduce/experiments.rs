//! Runs every setting that a table or claim needs, once.

use anyhow::Result;
use earmark_confidence::Metrics;
use earmark_eval::{
    Boost, ConfidenceCheck, Evaluation, Method, MethodScores, Paper, Protocol, Recording, Scores,
    Truth, Weighting, sweep,
};
use earmark_transcript::ConfidenceLevel;
use rayon::prelude::*;

pub const LAMBDAS: [f64; 4] = [0.85, 0.9, 0.95, 1.0];
pub const ALPHAS: std::ops::RangeInclusive<u8> = 0..=10;

pub struct Experiments<'a> {
    pub truths: Vec<Truth<'a>>,
    pub has_confidences: bool,
    /// For each recording, each confidence metric's correlation with WER.
    pub correlations: Vec<Metrics<Option<f64>>>,
    pub on_reference: Runs,
    pub on_hypothesis: Runs,
}

/// Settings of the paper's method, scored by the paper's protocol.
pub struct Runs(pub Evaluation);

/// One setting's scores, which are undefined if it was not run.
#[derive(Clone, Copy)]
pub struct Run<'a>(Option<&'a MethodScores>);

/// The paper's best setting but for its `boost`.
pub fn boosted(boost: Boost) -> Paper {
    // An α of 0 changes nothing, so one run serves both formulas.
    Paper { boost: if boost.alpha() == 0.0 { Boost::None } else { boost }, ..Paper::default() }
}

/// Each way to measure similarity to the query, without boosting.
pub fn similarities() -> impl Iterator<Item = Paper> {
    let setting = |weighting, normalized| Paper { weighting, normalized, ..boosted(Boost::None) };
    Weighting::ALL
        .into_iter()
        .flat_map(move |weighting| [false, true].map(|it| setting(weighting, it)))
}

pub fn similarity_name(setting: &Paper) -> String {
    let normalized = if setting.normalized { ", normalized" } else { "" };
    format!("{}{normalized}", setting.weighting)
}

impl<'a> Experiments<'a> {
    pub fn run(recordings: &'a [Recording]) -> Result<Self> {
        let align = |truth: fn(&'a Recording) -> _| {
            recordings.par_iter().map(truth).collect::<Result<Vec<_>, earmark_eval::Error>>()
        };
        let (truths, references) = (align(Truth::new)?, align(Truth::of_reference)?);
        let has_confidences =
            truths.iter().any(|it| it.transcript().confidence_level() != ConfidenceLevel::None);
        let correlations = |truth: &Truth| {
            ConfidenceCheck::new(truth.comparison()).map(|check| check.total.correlations)
        };

        let by_lambda = |setting| LAMBDAS.map(|lambda| Paper { lambda, ..setting });
        let mut settings: Vec<Paper> = similarities().collect();
        if has_confidences {
            settings
                .extend(similarities().map(|setting| Paper { boost: Boost::BEST_EXP, ..setting }));
            let boosts = ALPHAS.map(f64::from).flat_map(|it| [Boost::Exp(it), Boost::Mult(it)]);
            settings.extend(boosts.map(boosted));
        }
        Ok(Self {
            on_reference: Runs::new(&references, similarities().flat_map(by_lambda))?,
            on_hypothesis: Runs::new(&truths, settings)?,
            correlations: truths
                .par_iter()
                .map(|it| correlations(it).unwrap_or_default())
                .collect(),
            has_confidences,
            truths,
        })
    }
}

impl Runs {
    fn new(truths: &[Truth], settings: impl IntoIterator<Item = Paper>) -> Result<Self> {
        let mut methods = Vec::new();
        for method in settings.into_iter().map(Method::Paper) {
            if !methods.contains(&method) {
                methods.push(method);
            }
        }
        Ok(Self(sweep(truths, &methods, Protocol::Paper)?))
    }

    pub fn of(&self, setting: Paper) -> Run<'_> {
        Run(self.0.methods.iter().find(|scores| scores.method == Method::Paper(setting)))
    }
}

impl Run<'_> {
    /// Each recording's accuracy.
    pub fn accuracies(self) -> Vec<Option<f64>> {
        self.each(|scores| scores.accuracy)
    }

    /// Each recording's summary WER.
    pub fn wers(self) -> Vec<Option<f64>> {
        self.each(|scores| scores.paper_wer)
    }

    pub fn accuracy(self) -> Option<f64> {
        Some(self.0?.overall.accuracy?.mean)
    }

    pub fn wer(self) -> Option<f64> {
        Some(self.0?.overall.paper_wer?.mean)
    }

    fn each(self, measure: fn(&Scores) -> Option<f64>) -> Vec<Option<f64>> {
        self.0.iter().flat_map(|scores| &scores.recordings).map(measure).collect()
    }
}

/// The mean of the values that are defined.
pub fn mean(values: &[Option<f64>]) -> Option<f64> {
    earmark_eval::mean(values.iter().flatten())
}
