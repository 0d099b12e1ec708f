//! The relevance and errors of each word of a transcript, from which any summary is scored.

mod words;

use std::ops::Range;

use earmark_transcript::{Recording, Transcript};
use earmark_wer::{Comparison, Options, compare};
use serde::Serialize;

use self::words::Reference;
pub use self::words::TrueWord;
use crate::{Error, majority_boundaries, relevance};

/// A transcript aligned with its annotated reference.
///
/// Words are the transcript's own, by position. Measures count their normalized tokens: a filler
/// has none, and a figure may have several.
///
/// ```
/// let recording = earmark_eval::figure_one();
/// let truth = earmark_eval::Truth::new(&recording)?;
/// assert_eq!((truth.accuracy(0..6), truth.paper_wer(0..6)), (Some(1.0), Some(0.5)));
/// # Ok::<(), earmark_eval::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Truth<'a> {
    name: &'a str,
    transcript: &'a Transcript,
    comparison: Comparison,
    words: Vec<TrueWord>,
    topics: Vec<TrueTopic>,
    ceiling: Ceiling,
    has_relevance: bool,
    has_boundaries: bool,
}

/// A topic that the annotators agree on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TrueTopic {
    /// Its words in the transcript; none if the recognizer missed it all.
    pub words: Range<usize>,
    /// Whether at least half of the annotators marked one of its reference words as relevant.
    pub is_relevant: bool,
    #[serde(skip)]
    ceiling: Ceiling,
}

/// The highest relevance that 0, 1, 2… correct tokens add up to.
#[derive(Clone, Debug, PartialEq)]
struct Ceiling(Vec<f64>);

impl Ceiling {
    fn new(gains: impl Iterator<Item = f64>) -> Self {
        let mut gains: Vec<f64> = gains.filter(|&gain| gain > 0.0).collect();
        gains.sort_unstable_by(|a, b| b.total_cmp(a));
        let mut sums = vec![0.0];
        gains.into_iter().for_each(|gain| sums.push(sums[sums.len() - 1] + gain));
        Self(sums)
    }

    fn of(&self, tokens: u32) -> f64 {
        self.0[(tokens as usize).min(self.0.len() - 1)]
    }
}

impl<'a> Truth<'a> {
    /// Aligns the recording's hypothesis with its reference, as `earmark_wer` does by default.
    pub fn new(recording: &'a Recording) -> Result<Self, Error> {
        Self::of(&recording.hypothesis, recording)
    }

    /// Takes the recording's reference as the transcript, which then has no errors.
    pub fn of_reference(recording: &'a Recording) -> Result<Self, Error> {
        Self::of(&recording.reference, recording)
    }

    fn of(transcript: &'a Transcript, recording: &'a Recording) -> Result<Self, Error> {
        let Recording { name, reference, annotations, .. } = recording;
        let said = reference.word_count();
        for annotation in annotations {
            annotation.check(said).map_err(|error| Error::new(name, error))?;
        }
        let comparison = compare(reference, transcript, &Options::default())
            .map_err(|error| Error::new(name, error))?;
        let (relevance, boundaries) = (relevance(recording), majority_boundaries(annotations));
        let (has_relevance, has_boundaries) = (relevance.is_some(), boundaries.is_some());
        let reference = Reference {
            relevance: relevance.unwrap_or_else(|| vec![0.0; said]),
            boundaries: boundaries.unwrap_or_default(),
            turn_ends: reference.turn_ranges().map(|(_, words)| words.end).collect(),
        };
        let (words, gains) = reference.judge(transcript, &comparison);
        let topic = |(topic, is_relevant)| {
            let start = words.partition_point(|word| word.topic < topic);
            let end = words.partition_point(|word| word.topic <= topic);
            let gain_at = |position| gains.partition_point(|&(word, _)| word < position);
            let gains = gains[gain_at(start)..gain_at(end)].iter().map(|&(_, gain)| gain);
            TrueTopic { words: start..end, is_relevant, ceiling: Ceiling::new(gains) }
        };
        Ok(Self {
            topics: reference.relevant_topics().into_iter().enumerate().map(topic).collect(),
            ceiling: Ceiling::new(gains.iter().map(|&(_, gain)| gain)),
            name,
            transcript,
            comparison,
            words,
            has_relevance,
            has_boundaries,
        })
    }

    /// The recording's name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The transcript whose words are judged.
    pub fn transcript(&self) -> &'a Transcript {
        self.transcript
    }

    /// Its alignment with the reference.
    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    /// What each of its words is worth.
    pub fn words(&self) -> &[TrueWord] {
        &self.words
    }

    /// The true topics in order. Without marked boundaries, the recording is one.
    pub fn topics(&self) -> &[TrueTopic] {
        &self.topics
    }

    /// The first word of each later topic in the transcript, or `None` if nobody marked boundaries.
    pub fn boundaries(&self) -> Option<Vec<usize>> {
        let heard = self.topics.iter().filter(|topic| !topic.words.is_empty());
        self.has_boundaries.then(|| heard.skip(1).map(|topic| topic.words.start).collect())
    }

    /// Whether anybody marked relevance. If not, no accuracy is defined.
    pub fn has_relevance(&self) -> bool {
        self.has_relevance
    }

    /// Summary accuracy: the relevance of the correct tokens of `summary`, over the most that as
    /// many tokens of the transcript have. `None` where that is 0.
    ///
    /// A summary lists word positions, each once. Those past the end count for nothing.
    pub fn accuracy(&self, summary: impl IntoIterator<Item = usize>) -> Option<f64> {
        self.accuracy_under(&self.ceiling, summary)
    }

    /// As [`accuracy`](Self::accuracy), for a summary of one `topic` against that topic's best.
    pub fn topic_accuracy(
        &self,
        topic: &TrueTopic,
        summary: impl IntoIterator<Item = usize>,
    ) -> Option<f64> {
        self.accuracy_under(&topic.ceiling, summary)
    }

    fn accuracy_under(
        &self,
        ceiling: &Ceiling,
        summary: impl IntoIterator<Item = usize>,
    ) -> Option<f64> {
        let (gain, tokens) = (self.at(summary))
            .fold((0.0, 0), |(gain, tokens), word| (gain + word.gain, tokens + word.tokens));
        let most = ceiling.of(tokens);
        (most > 0.0).then(|| gain / most)
    }

    /// The paper's WER of `summary`, (S + I + D) / (S + I + C). `None` if it has no tokens.
    pub fn paper_wer(&self, summary: impl IntoIterator<Item = usize>) -> Option<f64> {
        self.paper_wer_with(summary, 0)
    }

    /// As [`paper_wer`](Self::paper_wer), with `deletions` that the summarizer made itself.
    pub(crate) fn paper_wer_with(
        &self,
        summary: impl IntoIterator<Item = usize>,
        deletions: u32,
    ) -> Option<f64> {
        let (errors, tokens) = self.at(summary).fold((deletions, 0), |(errors, tokens), word| {
            (errors + word.errors, tokens + word.tokens)
        });
        (tokens > 0).then(|| f64::from(errors) / f64::from(tokens))
    }

    fn at(&self, positions: impl IntoIterator<Item = usize>) -> impl Iterator<Item = &TrueWord> {
        positions.into_iter().filter_map(|position| self.words.get(position))
    }
}
