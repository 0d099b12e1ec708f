//! Word error rate of a hypothesis against its reference, with error analysis.
//!
//! ```
//! let rate = earmark_wer::wer("We ship on Monday.", "we shop on monday")?;
//! assert_eq!(rate, Some(0.25));
//! # Ok::<(), earmark_wer::Error>(())
//! ```
//!
//! The reference always comes first. [`compare`] takes two transcripts, [`compare_text`] and
//! [`compare_lines`] take plain text, [`compare_utterances`] two lists of strings, and
//! [`compare_recordings`] many of any of these, by name. Each gives a [`Comparison`], which holds
//! every aligned token; [`Analysis`] sums one up. [`error_rate`] gives only the rate, and is quicker.
//! [`Options::pairing`] names what is compared with what.

mod aligner;
mod analysis;
mod batch;
mod bootstrap;
mod comparison;
mod confusions;
mod contender;
mod error;
mod metrics;
mod options;
mod pairing;
mod same_speech;
mod statistics;
mod step;
mod tokens;
mod units;
mod vocabulary;

pub use analysis::{Analysis, Detail, Part, WorstUtterance};
pub use bootstrap::{Interval, bootstrap};
pub use comparison::{Comparison, Utterance};
pub use confusions::{Confusion, Confusions};
pub use contender::Contender;
pub use earmark_align::{Counts, Error as AlignError, Op, Weights};
pub use earmark_text::{Language, Normalizer, UnknownLanguage};
pub use earmark_transcript::{Alternation, Confidence, Piece, Time, Transcript, Turn, Word};
pub use error::Error;
pub use metrics::{
    Attribution, KeywordCounts, Keywords, SpeakerMatch, SpeakerName, Term, error_rate,
};
pub use options::{Options, Settings};
pub use pairing::{Content, Label, Level, NamedContent, Pairing, Unmatched, Utterances};
pub use statistics::{Difference, Resampled, Uncertainty};
pub use step::{Step, Token};
pub use tokens::CustomNormalizer;
pub use units::Unit;

/// The word error rate of two texts under the default [`Options`], or `None` if the reference is
/// empty.
pub fn wer(reference: &str, hypothesis: &str) -> Result<Option<f64>, Error> {
    error_rate(&[reference], &[hypothesis], &Options::default())
}

/// Compares two transcripts of one recording: utterance by utterance if both have ids, segment by
/// segment if timed words meet an STM reference, and otherwise whole.
///
/// ```
/// use earmark_wer::{Op, Options, Transcript, Turn, compare};
///
/// let said = Transcript::new(vec![Turn::from_text("Well, we ship on Monday.").by("Ada")]);
/// let heard = Transcript::new(vec![Turn::from_text("well we shop on monday")]);
/// let comparison = compare(&said, &heard, &Options::default())?;
/// let error = comparison.steps().find(|step| step.op != Op::Correct).unwrap();
/// assert_eq!((error.hypothesis.unwrap().words(), error.speaker), (2..3, Some("Ada")));
/// # Ok::<(), earmark_wer::Error>(())
/// ```
pub fn compare(
    reference: &Transcript,
    hypothesis: &Transcript,
    options: &Options,
) -> Result<Comparison, Error> {
    compare_one(Content::Transcript(reference), Content::Transcript(hypothesis), options)
}

/// Compares two plain texts whole.
pub fn compare_text(
    reference: &str,
    hypothesis: &str,
    options: &Options,
) -> Result<Comparison, Error> {
    compare_one(Content::Text(reference), Content::Text(hypothesis), options)
}

/// Compares each line of a plain text with the same line of another.
pub fn compare_lines(
    reference: &str,
    hypothesis: &str,
    options: &Options,
) -> Result<Comparison, Error> {
    compare_one(Content::Lines(reference), Content::Lines(hypothesis), options)
}

/// Compares each utterance of a list with the one at the same place in another, as long.
pub fn compare_utterances<S: AsRef<str> + Sync>(
    references: &[S],
    hypotheses: &[S],
    options: &Options,
) -> Result<Comparison, Error> {
    Error::check_lengths(references.len(), hypotheses.len())?;
    compare_one(Content::Utterances(&references), Content::Utterances(&hypotheses), options)
}

/// Compares the recordings that share a name, and pools the counts. A reference without a
/// hypothesis counts as deleted; a hypothesis without a reference is not scored. Both are listed
/// in [`Comparison::unmatched`].
pub fn compare_recordings(
    reference: &[NamedContent<'_>],
    hypothesis: &[NamedContent<'_>],
    options: &Options,
) -> Result<Comparison, Error> {
    let rules = tokens::Rules { settings: options.settle(reference, hypothesis), options };
    Comparison::new(pairing::plan(reference, hypothesis, rules)?, rules)
}

fn compare_one(
    reference: Content<'_>,
    hypothesis: Content<'_>,
    options: &Options,
) -> Result<Comparison, Error> {
    compare_recordings(&reference.unnamed(), &hypothesis.unnamed(), options)
}
