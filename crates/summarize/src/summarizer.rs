//! The entry points: analyse a recording once, then summarize it.

use std::sync::OnceLock;

use earmark_transcript::Transcript;

use crate::analysis::Analysis;
use crate::model::{Model, once};
use crate::reliability::Reliability;
use crate::selection::{Composer, Order, Turns};
use crate::topics::name_topics;
use crate::words::{Evidence, Speech};
use crate::{Budget, Error, Method, Options, Summary, Topic};

/// Summarizes `transcript`.
pub fn summarize(transcript: &Transcript, options: &Options) -> Result<Summary, Error> {
    Ok(Summarizer::new(transcript, options)?.summary())
}

/// One recording, ready for summaries of any length. Each analysis is done once, when first needed.
pub struct Summarizer<'a> {
    speech: Speech<'a>,
    /// Weights to use in place of the embedded ones.
    pub(crate) model: Option<&'a Model>,
    options: Options,
    given_topics: Option<Vec<usize>>,
    analysis: OnceLock<Analysis>,
    turns: OnceLock<ByTurns>,
}

/// What the methods that pick turns share.
struct ByTurns {
    turns: Turns,
    topics: Vec<Topic>,
    doubtful: Vec<bool>,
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
            speech,
            model: None,
            options: options.clone(),
            given_topics: None,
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

    /// The summary that the options ask for.
    ///
    /// The paper's method and the baselines give each topic its share of the budget.
    pub fn summary(&self) -> Summary {
        self.summary_within(self.options.budget)
    }

    /// The summary within another budget, reusing the analysis.
    pub fn summary_within(&self, budget: Budget) -> Summary {
        self.summary_by(&self.options.method, budget)
            .expect("the method was checked on construction")
    }

    /// The summary within `budget` by another method, reusing the analysis. It is an error if the
    /// options have a query that this method cannot follow.
    pub fn summary_by(&self, method: &Method, budget: Budget) -> Result<Summary, Error> {
        method.check_query(self.options.query.as_deref())?;
        method.check()?;
        let (speech, budget) = (&self.speech, budget.of(self.speech.len()));
        let order = match *method {
            Method::Earmark => return Ok(self.analysis().summary(speech, budget)),
            Method::Paper(paper) => Order::Mmr(paper),
            Method::Lead => Order::Spoken,
            Method::Longest => Order::Longest,
            Method::Random { seed } => Order::Random(seed),
        };
        let ByTurns { turns, topics, doubtful } = self.by_turns();
        let composer = Composer { speech, topics, doubtful };
        let picked = turns.pick(speech, order, budget)?.into_iter();
        let passages = picked.filter_map(|(span, why)| composer.passage(span, why)).collect();
        Ok(composer.summary(method, budget, passages))
    }

    /// For each word of the transcript, whether it is among those most likely to be misheard.
    pub fn doubtful(&self) -> &[bool] {
        if self.options.method == Method::Earmark {
            &self.analysis().doubtful
        } else {
            &self.by_turns().doubtful
        }
    }

    fn model(&self) -> &Model {
        self.model.unwrap_or_else(|| Model::of(self.speech.language))
    }

    fn analysis(&self) -> &Analysis {
        once(&self.analysis, || {
            Analysis::new(&self.speech, self.model(), &self.options, self.given_topics.as_deref())
        })
    }

    fn by_turns(&self) -> &ByTurns {
        once(&self.turns, || {
            let evidence = Evidence::new(&self.speech, self.model().vocabulary.as_ref());
            let starts = self.given_topics.as_deref().unwrap_or(&[0]);
            let doubtful = Reliability::new(&evidence, &self.model().risk).doubtful;
            ByTurns {
                turns: Turns::new(&self.speech, starts),
                topics: name_topics(&evidence, starts, &doubtful),
                doubtful,
            }
        })
    }
}
