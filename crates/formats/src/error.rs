use earmark_transcript::AnnotationError;

use crate::{Format, MAX_BYTES, MAX_DEPTH};

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The input is longer than [`MAX_BYTES`].
    #[error("larger than the limit of {} MiB for one file", MAX_BYTES >> 20)]
    TooLarge,
    /// JSON or alternations nest deeper than [`MAX_DEPTH`].
    #[error("line {line}: nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep {
        /// Where, counted from 1.
        line: usize,
    },
    /// The input is not text.
    #[error(
        "expected a transcript, found binary data (audio must be transcribed first, \
         a document saved as text, and UTF-16 needs its byte-order mark)"
    )]
    Binary,
    /// The input is a web page or a formatted document.
    #[error("expected a transcript, found HTML, XML or RTF; save it as plain text")]
    Markup,
    /// A line does not fit its format.
    #[error("line {line}: {message}")]
    Line {
        /// Where, counted from 1.
        line: usize,
        /// What was expected there.
        message: String,
    },
    /// JSON is broken, or a value in it does not fit its format.
    #[error("line {line}, column {column}, at {path}: {message}")]
    Json {
        /// Where, counted from 1.
        line: usize,
        /// The byte in that line, counted from 1.
        column: usize,
        /// The way to the value, such as `.segments[3].start`.
        path: String,
        /// What was expected there.
        message: String,
    },
    /// Valid JSON that no reader knows.
    #[error("JSON of an unknown shape: expected a transcript, found {found}")]
    UnknownJson {
        /// What is there, such as its first keys.
        found: String,
    },
    /// The format that was asked for finds no words, and the content is of another.
    #[error("expected the format {expected}, found {found}")]
    OtherFormat {
        /// What was asked for.
        expected: Format,
        /// What the content looks like.
        found: Format,
    },
    /// A vendor's reply about a job that has not ended.
    #[error("no transcript yet: the job's status is {0:?}; fetch it again when it is done")]
    JobUnfinished(String),
    /// A vendor's reply about a job that failed, with the reason that it gives.
    #[error("no transcript: the job failed with {0:?}")]
    JobFailed(String),
    /// An annotation does not fit its reference.
    #[error("at .annotations[{index}]: {problem}")]
    Annotation {
        /// Which one, counted from 0.
        index: usize,
        /// What is wrong with it.
        problem: AnnotationError,
    },
}
