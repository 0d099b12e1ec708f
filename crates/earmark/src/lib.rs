//! Picks the passages of a speech transcript that matter and that were heard correctly, and
//! measures both.
//!
//! ```no_run
//! for passage in &earmark::summarize("meeting.json", &Default::default())?.summary().passages {
//!     println!("{}", passage.text);
//! }
//! # Ok::<(), earmark::Error>(())
//! ```
//!
//! Each of the program's commands is a function here, and gives the same result:
//!
//! | Function | Takes | Gives |
//! |---|---|---|
//! | [`read()`] | a file or folder in any format | [`Transcripts`] |
//! | [`convert()`] | a file in any format | [`Converted`] |
//! | [`summarize()`] | one recording's transcript | [`Summarized`] |
//! | [`wer()`] | a reference and hypotheses | [`WerReport`] |
//! | [`error_rate`], [`compare_utterances`] | two lists of strings | the rate alone, or every alignment |
//! | [`confidence()`] | a reference and a hypothesis | [`ConfidenceReport`] |
//! | [`evaluate()`] | an annotated corpus | [`EvaluationReport`] |
//!
//! An [`Input`] is a path, or something in memory. Options start from their `Default`, and an
//! option's name is read with [`parse_name`]. Nothing is printed: whatever was skipped, guessed or
//! left unmatched comes back as a [`Notice`]. A [`Report`] renders as text, JSON, HTML and more.
//!
//! ```
//! use earmark::{Input, Normalizer, Report, ReportFormat, WerOptions};
//!
//! let said = Input::bytes("said.txt", "We ship on Monday.");
//! let heard = Input::bytes("heard.txt", "We shop on monday");
//! let mut options = WerOptions::default();
//! options.compare.scoring.normalizer = Some(Normalizer::None);
//! let report = earmark::wer(said, [heard], &options)?;
//! assert_eq!(report.contenders[0].comparison.counts().wer(), Some(0.5));
//! assert!(report.render(ReportFormat::Text)?.contains("50.00%"));
//! # Ok::<(), earmark::Error>(())
//! ```

// What every job shares.
mod error;
mod input;
mod names;
mod notice;
mod render;

// Transcripts.
mod convert;
mod hearing;
mod read;

// Summaries.
mod evaluate;
mod method;
mod summarize;

// A hypothesis against its reference.
mod compare;
mod confidence;
mod wer;

/// The libraries under this one, for their finer parts. Each can also be used alone.
pub mod crates {
    #[cfg(feature = "audio")]
    pub use earmark_audio as audio;
    pub use earmark_check as check;
    pub use earmark_corpus as corpus;
    pub use earmark_eval as eval;
    pub use earmark_formats as formats;
    pub use earmark_report as report;
    pub use earmark_summarize as summarize;
    pub use earmark_transcript as transcript;
    pub use earmark_wer as wer;
}

pub use earmark_eval::Protocol;
pub use earmark_formats::{Format as InputFormat, Output as TranscriptFormat};
pub use earmark_report::Terminal;
pub use earmark_report::wer::View;
pub use earmark_summarize::{Boost, Budget, Language, Method, Paper, Passage, Summary, Weighting};
pub use earmark_transcript::{Confidence, Time, Transcript, Turn, Word};
pub use earmark_wer::{
    CustomNormalizer, Normalizer, Options as ScoringOptions, Pairing, Unit, Utterances, Weights,
    compare_utterances, error_rate,
};

pub use crate::compare::CompareOptions;
pub use crate::confidence::{ConfidenceReport, confidence};
pub use crate::convert::{Converted, convert};
pub use crate::error::{Error, Problem, Result, refuse};
pub use crate::evaluate::{EvaluateOptions, EvaluationReport, evaluate};
pub use crate::hearing::{OnProgress, Progress};
pub use crate::input::Input;
pub use crate::method::MethodOptions;
pub use crate::names::{Named, parse_name};
pub use crate::notice::{Notice, NoticeKind, and_more};
pub use crate::read::{
    Batch, NamedTranscript, OutputFolder, ReadOptions, Source, Transcripts, read,
};
pub use crate::render::{RenderOptions, Report, ReportFormat};
pub use crate::summarize::{SummarizeOptions, Summarized, summarize};
pub use crate::wer::{WerOptions, WerReport, wer};
