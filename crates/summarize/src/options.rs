//! What a caller can ask for.

use earmark_scoring::{Boost, Mmr, Weighting};
use earmark_text::Language;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantNames};

/// How to summarize. The default needs no tuning.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How passages are picked.
    pub method: Method,
    /// How long the summary may be.
    pub budget: Budget,
    /// A question, phrase or name. [`Method::Earmark`] then quotes only what bears on it, if anything.
    pub query: Option<String>,
    /// Picks the stemmer and stop words. By default it is the transcript's, else detected.
    pub language: Option<Language>,
    /// Makes [`Method::Earmark`] quote only sentences whose words have confidences: those that a
    /// second transcript covers.
    pub only_checked: bool,
}

/// A way to pick passages. It parses from its name, with its default parameters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(EnumMessage, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Method {
    /// Whole sentences, by learned relevance and reliability, over the topics that it finds.
    #[default]
    Earmark,
    /// Zechner and Waibel's: speaker turns, by MMR with confidence boosting.
    Paper(Paper),
    /// A baseline: the first turns.
    Lead,
    /// A baseline: the longest turns.
    Longest,
    /// A baseline: turns in random order.
    Random {
        /// The same seed gives the same order.
        seed: u64,
    },
}

/// The parameters of the paper's method. The default is its best setting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    /// How the query's terms are weighted.
    pub weighting: Weighting,
    /// Whether similarity to the query is a cosine.
    pub normalized: bool,
    /// MMR's λ, from 0 to 1.
    pub lambda: f64,
    /// How confidence counts.
    pub boost: Boost,
    /// A word is confident if its score is strictly above this.
    pub threshold: f64,
}

/// How many words a summary may show. The default is 15% of the transcript's.
///
/// Only where no whole sentence fits does [`Method::Earmark`] go over it, with its one best passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget(Size);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Size {
    Ratio(f64),
    Words(usize),
}

/// Why there is no summary.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The transcript has no words, or only filled pauses.
    #[error("nothing to summarize: there is no speech")]
    NothingToSummarize,
    /// The ratio is out of range.
    #[error("the ratio must be above 0 and at most 1, not {0}")]
    Ratio(f64),
    /// The budget is no words.
    #[error("a summary needs at least one word")]
    NoWords,
    /// The threshold is out of range.
    #[error("the threshold must be from 0 to 1, not {0}")]
    Threshold(f64),
    /// λ or α is out of range.
    #[error(transparent)]
    Mmr(#[from] earmark_scoring::Error),
    /// A query was given to a method that cannot follow one.
    #[error("only the earmark method follows a query")]
    QueryIgnored,
    /// The query is blank.
    #[error("a query needs at least one word")]
    EmptyQuery,
}

impl Options {
    /// Sets [`method`](Self::method).
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets [`budget`](Self::budget).
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets [`query`](Self::query).
    #[must_use]
    pub fn with_query(self, query: impl Into<String>) -> Self {
        Self { query: Some(query.into()), ..self }
    }

    /// Sets [`language`](Self::language).
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Sets [`only_checked`](Self::only_checked).
    #[must_use]
    pub fn with_only_checked(self, only_checked: bool) -> Self {
        Self { only_checked, ..self }
    }

    /// Checks that the settings are in range and fit each other.
    pub fn check(&self) -> Result<(), Error> {
        self.method.check_query(self.query.as_deref())?;
        self.method.check()
    }
}

impl Method {
    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// Refuses a query that would have no effect.
    pub(crate) fn check_query(&self, query: Option<&str>) -> Result<(), Error> {
        match query {
            Some(_) if *self != Self::Earmark => Err(Error::QueryIgnored),
            Some(query) if query.trim().is_empty() => Err(Error::EmptyQuery),
            _ => Ok(()),
        }
    }

    /// Checks that its parameters are in range.
    pub fn check(&self) -> Result<(), Error> {
        match self {
            Self::Paper(paper) if !(0.0..=1.0).contains(&paper.threshold) => {
                Err(Error::Threshold(paper.threshold))
            }
            Self::Paper(paper) => Ok(paper.mmr().check()?),
            _ => Ok(()),
        }
    }
}

impl Default for Paper {
    fn default() -> Self {
        let Mmr { weighting, normalized, lambda, boost } = Mmr::default();
        Self { weighting, normalized, lambda, boost, threshold: earmark_confidence::THRESHOLD }
    }
}

impl Paper {
    pub(crate) fn mmr(&self) -> Mmr {
        Mmr {
            weighting: self.weighting,
            normalized: self.normalized,
            lambda: self.lambda,
            boost: self.boost,
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(Size::Ratio(0.15))
    }
}

/// As a user would give it: `15%` or `200 words`.
impl std::fmt::Display for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Size::Ratio(ratio) => write!(f, "{}%", (ratio * 100.0) as f32),
            Size::Words(1) => f.write_str("1 word"),
            Size::Words(words) => write!(f, "{words} words"),
        }
    }
}

impl Budget {
    /// A share of the transcript's words, above 0 and at most 1.
    pub fn ratio(ratio: f64) -> Result<Self, Error> {
        if ratio > 0.0 && ratio <= 1.0 {
            Ok(Self(Size::Ratio(ratio)))
        } else {
            Err(Error::Ratio(ratio))
        }
    }

    /// A number of words, at least 1.
    pub fn words(words: usize) -> Result<Self, Error> {
        if words > 0 { Ok(Self(Size::Words(words))) } else { Err(Error::NoWords) }
    }

    /// The words allowed for a transcript of `total` words, rounded down but at least 1.
    pub fn of(self, total: usize) -> usize {
        match self.0 {
            // 0.29 × 100 is a hair under 29 in floating point.
            Size::Ratio(ratio) => ((ratio * total as f64 + 1e-6) as usize).max(1),
            Size::Words(words) => words,
        }
    }
}
