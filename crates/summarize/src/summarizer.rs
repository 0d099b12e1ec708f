//! The entry points: analyse a recording once, then summarize it.

use std::sync::OnceLock;

use earmark_transcript::Transcript;

use crate::analysis::Analysis;
use crate::compose::{Composer, Selection};
use crate::evidence::Evidence;
use crate::keywords::name_topics;
use crate::model::Model;
use crate::reliability::Reliability;
use crate::speech::Speech;
use crate::turns::{Order, Turns};
use crate::{Budget, Error, Method, Options, Summary, Topic};

/// Summarizes `transcript`.
pub fn summarize(transcript: &Transcript, options: &Options) -> Result<Summary, Error> {
    Ok(Summarizer::new(transcript, options)?.summary(options.budget))
}

/// One recording, ready for summaries of any length. Each analysis is done once, when first needed.
pub struct Summarizer<'a> {
    pub(crate) speech: Speech<'a>,
    pub(crate) model: &'a Model,
    method: Method,
    query: Option<String>,
    given_topics: Option<Vec<usize>>,
    reliability: OnceLock<Reliability>,
    analysis: OnceLock<Analysis>,
    turns: OnceLock<(Turns, Vec<Topic>)>,
}

impl<'a> Summarizer<'a> {
    /// Checks `options`, and that there is speech.
    pub fn new(transcript: &'a Transcript, options: &Options) -> Result<Self, Error> {
        options.check()?;
        let speech = Speech::new(transcript, options.language);
        if speech.shown(0..speech.len()).all(|word| speech.form(word).text.is_empty()) {
            return Err(Error::NothingToSummarize);
        }
        Ok(Self {
            model: Model::of(speech.language),
            speech,
            query: options.query.clone(),
            method: options.method,
            given_topics: None,
            reliability: OnceLock::new(),
            analysis: OnceLock::new(),
            turns: OnceLock::new(),
        })
    }

    /// Takes the topics as given, by their first words. Position 0 is implied; those past the end are ignored.
    ///
    /// Without this, [`Method::Earmark`] finds topics and the others take the recording as one.
    #[must_use]
    pub fn with_topics(self, first_words: impl IntoIterator<Item = usize>) -> Self {
        let mut starts: Vec<usize> =
            first_words.into_iter().filter(|&word| word < self.speech.len()).chain([0]).collect();
        starts.sort_unstable();
        starts.dedup();
        Self {
            given_topics: Some(starts),
            turns: OnceLock::new(),
            analysis: OnceLock::new(),
            ..self
        }
    }

    /// The summary within `budget`, by the method of the options.
    ///
    /// The paper's method and the baselines give each topic its share of the budget.
    pub fn summary(&self, budget: Budget) -> Summary {
        self.summary_by(&self.method, budget).expect("the method was checked on construction")
    }

    /// The summary within `budget` by another method, reusing the analysis.
    pub fn summary_by(&self, method: &Method, budget: Budget) -> Result<Summary, Error> {
        method.check()?;
        let (speech, budget) = (&self.speech, budget.of(self.speech.len()));
        let compose = |topics, selection| {
            Composer { speech, topics, doubtful: self.doubtful() }
                .summary(method, budget, selection)
        };
        let order = match *method {
            Method::Earmark => {
                let analysis = self.analysis();
                return Ok(compose(&analysis.topics, analysis.select(speech, budget)));
            }
            Method::Paper(paper) => Order::Mmr(paper),
            Method::Lead => Order::Spoken,
            Method::Longest => Order::Longest,
            Method::Random { seed } => Order::Random(seed),
        };
        let (turns, topics) = self.turns.get_or_init(|| {
            let starts = self.given_topics.as_deref().unwrap_or(&[0]);
            (Turns::new(speech, starts), name_topics(speech, starts, |_| 1.0))
        });
        Ok(compose(
            topics,
            Selection { picks: turns.pick(speech, order, budget)?, ..Selection::default() },
        ))
    }

    /// For each word of the transcript, whether it is among those most likely to be misheard.
    pub fn doubtful(&self) -> &[bool] {
        &self
            .reliability
            .get_or_init(|| Reliability::new(&Evidence::new(&self.speech, self.model)))
            .doubtful
    }

    fn analysis(&self) -> &Analysis {
        self.analysis.get_or_init(|| {
            let evidence = Evidence::new(&self.speech, self.model);
            let reliability = self.reliability.get_or_init(|| Reliability::new(&evidence));
            Analysis::new(
                &evidence,
                reliability,
                self.given_topics.as_deref(),
                self.query.as_deref(),
            )
        })
    }
}
