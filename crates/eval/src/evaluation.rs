//! Scores methods over a corpus.

use earmark_summarize::Method;
use earmark_transcript::{ConfidenceLevel, Recording};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::pk::evenly_spaced;
use crate::{Error, Estimate, Protocol, Scores, Truth, pk};

/// How several methods did on the same recordings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// How they were put to the test.
    pub protocol: Protocol,
    /// Each method, in the order asked for.
    pub methods: Vec<MethodScores>,
    /// The paper's WER of the whole transcripts, to set beside that of their summaries.
    pub transcript_paper_wer: Option<Estimate>,
    /// Pk of taking each recording as one topic.
    pub pk_no_boundaries: Option<Estimate>,
    /// Pk of cutting each recording into equal parts, as many as it has true topics.
    pub pk_evenly_spaced: Option<Estimate>,
    /// The recordings, in the order given.
    pub recordings: Vec<RecordingFacts>,
}

/// How one method did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MethodScores {
    /// The method's name.
    pub name: String,
    /// The method with its parameters.
    pub method: Method,
    /// The means over the recordings where each measure is defined.
    #[serde(flatten)]
    pub overall: Scores<Estimate>,
    /// Its scores on each of [`Evaluation::recordings`].
    pub recordings: Vec<Scores>,
}

/// The facts about a recording that do not depend on the method.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordingFacts {
    /// Its name.
    pub name: String,
    /// How many words its transcript has.
    pub words: usize,
    /// How many true topics it has, if anybody marked them.
    pub topics: Option<usize>,
    /// Whether anybody marked relevance.
    pub has_relevance: bool,
    /// What its transcript's confidences are attached to.
    pub confidence_level: ConfidenceLevel,
    /// The usual WER of its transcript, (S + I + D) / (S + D + C).
    pub wer: Option<f64>,
    /// The paper's WER of its transcript, (S + I + D) / (S + I + C).
    pub paper_wer: Option<f64>,
}

/// Aligns each recording and scores each of the `methods` on it.
pub fn evaluate(
    recordings: &[Recording],
    methods: &[Method],
    protocol: Protocol,
) -> Result<Evaluation, Error> {
    sweep(&in_parallel(recordings, Truth::new)?, methods, protocol)
}

/// Scores each of the `methods` on recordings that are already aligned. Each is analysed once, on
/// rayon's threads, and the result does not depend on how many there are.
pub fn sweep(
    truths: &[Truth],
    methods: &[Method],
    protocol: Protocol,
) -> Result<Evaluation, Error> {
    let scores = in_parallel(truths, |truth| protocol.score(truth, methods))?;
    let method_scores = |(at, method): (usize, &Method)| {
        let recordings: Vec<Scores> = scores.iter().map(|scores| scores[at]).collect();
        let overall = Scores::reduce(&recordings, |values| Estimate::of(values.iter().copied()));
        MethodScores { name: method.name().to_owned(), method: *method, overall, recordings }
    };
    let pk_of = |baseline: fn(usize, usize) -> Vec<usize>| {
        Estimate::of(truths.iter().filter_map(|truth| {
            let (boundaries, words) = (truth.boundaries()?, truth.words().len());
            pk(&boundaries, &baseline(boundaries.len(), words), words)
        }))
    };
    let recordings: Vec<_> = truths.iter().map(RecordingFacts::of).collect();
    Ok(Evaluation {
        protocol,
        methods: methods.par_iter().enumerate().map(method_scores).collect(),
        transcript_paper_wer: Estimate::of(recordings.iter().filter_map(|facts| facts.paper_wer)),
        pk_no_boundaries: pk_of(|_, _| Vec::new()),
        pk_evenly_spaced: pk_of(evenly_spaced),
        recordings,
    })
}

/// Gives the first error in order, where rayon's own `collect` would give whichever came first.
fn in_parallel<'a, T: Sync, U: Send>(
    items: &'a [T],
    work: impl Fn(&'a T) -> Result<U, Error> + Send + Sync,
) -> Result<Vec<U>, Error> {
    items.par_iter().map(work).collect::<Vec<_>>().into_iter().collect()
}

impl RecordingFacts {
    fn of(truth: &Truth) -> Self {
        let counts = truth.comparison().counts();
        Self {
            name: truth.name().to_owned(),
            words: truth.words().len(),
            topics: truth.boundaries().map(|_| truth.topics().len()),
            has_relevance: truth.has_relevance(),
            confidence_level: truth.transcript().confidence_level(),
            wer: counts.wer(),
            paper_wer: counts.paper_wer(),
        }
    }
}
