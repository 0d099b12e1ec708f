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
//!
//! # The pipeline
//!
//! Each step is a module, and uses only those above it. `analysis` runs them for the default method.
//!
//! | Module | Gives |
//! |---|---|
//! | `words` | each word's form, speaker, pause and vector, and whether it is in a recognizer's loop |
//! | `sentences` | the sentences, found by a network where nothing is punctuated |
//! | `context` | what each sentence must be quoted with: its answer, antecedent, denial or correction |
//! | `relevance` | how much a reader would want each sentence |
//! | `reliability` | how likely each word is to be misheard |
//! | `topics` | where topics begin, and their key phrases |
//! | `query` | how much each sentence bears on a question |
//! | `selection` | the sentences that fill the budget, joined into [`Passage`]s; also the paper's method |
//!
//! `network` runs the networks, `model` holds their weights, and `series` has the shared arithmetic.

mod analysis;
mod context;
mod model;
mod network;
mod options;
mod query;
mod relevance;
mod reliability;
mod selection;
mod sentences;
mod series;
mod summarizer;
mod summary;
mod topics;
#[cfg(feature = "training")]
pub mod training;
mod words;

pub use earmark_scoring::{Boost, Error as MmrError, Weighting};
pub use earmark_text::{Language, UnknownLanguage};
pub use earmark_transcript::{Confidence, ConfidenceLevel, Time, Transcript, Turn, Word};
pub use options::{Budget, Error, Method, Options, Paper};
pub use summarizer::{Summarizer, summarize};
pub use summary::{Passage, QuotedWord, Reason, SpeakerShare, Summary, Topic, Why};
