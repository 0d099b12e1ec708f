//! Why a recording cannot be scored.

use earmark_transcript::AnnotationError;

/// Why a recording cannot be scored.
#[derive(Debug, thiserror::Error)]
#[error("{recording}: {problem}")]
pub struct Error {
    /// The recording's name.
    pub recording: String,
    /// What is wrong.
    pub problem: Problem,
}

/// What keeps a recording from being scored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// A mark does not fit the reference.
    #[error(transparent)]
    Annotation(#[from] AnnotationError),
    /// The hypothesis cannot be aligned with the reference.
    #[error(transparent)]
    Alignment(#[from] earmark_wer::Error),
    /// A method's parameters are out of range.
    #[error(transparent)]
    Method(#[from] earmark_summarize::Error),
    /// The summarizer and the truth have different numbers of words.
    #[error("the summarizer was given another transcript")]
    OtherTranscript,
}

impl Error {
    pub(crate) fn new(recording: &str, problem: impl Into<Problem>) -> Self {
        Self { recording: recording.to_owned(), problem: problem.into() }
    }
}
