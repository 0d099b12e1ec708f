//! Scores summaries and confidences against an annotated reference.
//!
//! ```
//! use earmark_eval::{Method, Protocol, evaluate, figure_one};
//!
//! let evaluation = evaluate(&[figure_one()], &[Method::Lead], Protocol::Paper)?;
//! assert_eq!(evaluation.methods[0].overall.paper_wer.map(|wer| wer.mean), Some(0.0));
//! # Ok::<(), earmark_eval::Error>(())
//! ```
//!
//! A [`Truth`] says what each word of a transcript is worth, and scores any choice of words, so it
//! serves a summarizer of your own too. [`sweep`] scores many methods or settings on the same
//! truths, and a [`ConfidenceCheck`] of a truth's [`comparison`](Truth::comparison) tells whether
//! a recognizer's confidences mean anything.
//!
//! "The paper" is Zechner and Waibel, *Minimizing Word Error Rate in Textual Summaries of Spoken
//! Language* (NAACL 2000). Its WER divides errors by the words recognized, not by the words said,
//! and is called `paper_wer` here. What is undefined is `None`.

mod confidence;
mod consensus;
mod error;
mod evaluation;
mod figure_one;
mod pk;
mod protocol;
mod scores;
mod truth;

pub use confidence::{ConfidenceCheck, ConfidencePart};
pub use consensus::{majority_boundaries, relevance};
pub use earmark_confidence::Assessment;
pub use earmark_summarize::{Boost, Budget, Method, Options, Paper, Summarizer, Weighting};
pub use earmark_transcript::{
    Annotation, AnnotationError, Confidence, ConfidenceLevel, Recording, Time, Transcript, Turn,
    Word,
};
pub use earmark_wer::{Comparison, Interval};
pub use error::{Error, Problem};
pub use evaluation::{Evaluation, MethodScores, RecordingFacts, evaluate, sweep};
pub use figure_one::figure_one;
pub use pk::pk;
pub use protocol::{Protocol, RATIOS, topic_summaries};
pub use scores::{Estimate, Scores, mean};
pub use truth::{TrueTopic, TrueWord, Truth};
