//! The two ways to put a method to the test on one recording.

mod paper;
mod whole;

use earmark_summarize::{self as summarize, Method, Options, Summarizer};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, VariantNames};

pub use self::paper::topic_summaries;
use crate::scores::mean;
use crate::{Error, Problem, Scores, Truth};

/// The lengths at which summaries are scored, as shares of the words.
pub const RATIOS: [f64; 5] = [0.05, 0.10, 0.15, 0.20, 0.25];

/// How a method is put to the test. A recording's score is the mean over its sample points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Protocol {
    /// The paper's: the true topics are given, and each is a sample point at each of the
    /// [`RATIOS`]. See [`topic_summaries`].
    #[default]
    #[strum(message = "The true topics are given, and each is summarized on its own")]
    Paper,
    /// As a user meets it: nothing is given, and the summary of the whole recording is a sample
    /// point at each of the [`RATIOS`].
    #[strum(message = "Nothing is given, and each recording is summarized whole")]
    Whole,
}

impl Protocol {
    /// The scores of each of the `methods`, which share one analysis of the transcript.
    pub(crate) fn score(self, truth: &Truth, methods: &[Method]) -> Result<Vec<Scores>, Error> {
        let Some(summarizer) = self.summarizer(truth)? else {
            return Ok(vec![Scores::UNDEFINED; methods.len()]);
        };
        methods.iter().map(|method| self.score_with(truth, &summarizer, method)).collect()
    }

    /// The scores of `method` on a `summarizer` of the truth's transcript that the caller has set up.
    pub fn score_with(
        self,
        truth: &Truth,
        summarizer: &Summarizer,
        method: &Method,
    ) -> Result<Scores, Error> {
        if summarizer.doubtful().len() != truth.words().len() {
            return Err(Error::new(truth.name(), Problem::OtherTranscript));
        }
        let points = match self {
            Self::Paper => paper::sample_points(truth, summarizer, method),
            Self::Whole => whole::sample_points(truth, summarizer, method),
        };
        let points = points.map_err(|error| Error::new(truth.name(), error))?;
        Ok(Scores::reduce(&points, |values| mean(values)))
    }

    /// `None` if the transcript has no speech.
    fn summarizer<'a>(self, truth: &Truth<'a>) -> Result<Option<Summarizer<'a>>, Error> {
        match (Summarizer::new(truth.transcript(), &Options::default()), self) {
            (Ok(summarizer), Self::Whole) => Ok(Some(summarizer)),
            (Ok(summarizer), Self::Paper) => {
                Ok(Some(summarizer.with_topics(truth.boundaries().unwrap_or_default())))
            }
            (Err(summarize::Error::NothingToSummarize), _) => Ok(None),
            (Err(error), _) => Err(Error::new(truth.name(), error)),
        }
    }
}
