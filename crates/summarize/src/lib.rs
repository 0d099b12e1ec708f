//! Picks the passages of a transcript that matter and that were heard correctly.
//!
//! ```
//! use earmark_summarize::{Options, Transcript, Turn, summarize};
//!
//! let turn = Turn::from_text("Hello, everyone. Um, we will open the new bridge in March. Okay.");
//! let summary = summarize(&Transcript::new(vec![turn]), &Options::default())?;
//! assert_eq!(summary.passages[0].text, "we will open the new bridge in March.");
//! # Ok::<(), earmark_summarize::Error>(())
//! ```
//!
//! [`Summarizer`] analyses a recording once, and then gives summaries of any length.

mod analysis;
mod candidates;
mod compose;
mod cues;
mod evidence;
mod keywords;
mod loops;
mod model;
mod options;
mod passages;
mod query;
mod relevance;
mod reliability;
mod select;
mod series;
mod speech;
mod standing;
mod summarizer;
mod summary;
mod topics;
#[cfg(feature = "training")]
pub mod training;
mod turns;

pub use earmark_scoring::{Boost, Error as MmrError, Weighting};
pub use earmark_text::{Language, UnknownLanguage};
pub use earmark_transcript::{Confidence, ConfidenceLevel, Time, Transcript, Turn, Word};
pub use options::{Budget, Error, Method, Options, Paper};
pub use summarizer::{Summarizer, summarize};
pub use summary::{Passage, QuotedWord, Reason, SpeakerShare, Summary, Topic, Why};
