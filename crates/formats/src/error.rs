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
    /// The input has more than [`MAX_WORDS`](crate::MAX_WORDS) words, or more than
    /// [`MAX_SEGMENTS`](crate::MAX_SEGMENTS) lines or segments.
    #[error("more than the limit of {} million {what} for one file; split it", limit / 1_000_000)]
    TooLong {
        /// The most that a file may have.
        limit: usize,
        /// What was counted, such as `words`.
        what: &'static str,
    },
    /// A compressed file or a Word document cannot be unpacked.
    #[error("a damaged {container} file: {message}")]
    Damaged {
        /// `gzip` or `.docx`.
        container: &'static str,
        /// What is wrong with it.
        message: String,
    },
    /// The times cannot be those of speech, in seconds or in milliseconds.
    #[error("{}; expected times in seconds or milliseconds", crate::timing::describe(*.0))]
    Pace(
        /// The seconds that a typical word would take.
        f64,
    ),
    /// JSON or alternations nest deeper than [`MAX_DEPTH`].
    #[error("line {line}: nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep {
        /// Where, counted from 1.
        line: usize,
    },
    /// The input is not text.
    #[error(
        "expected a transcript, found binary data (audio must be transcribed first, \
         a document saved as text or .docx, and UTF-16 needs its byte-order mark)"
    )]
    Binary,
    /// The input is not prose, and no reader knows it.
    #[error("expected a transcript, found {found}; {advice}")]
    Unsupported {
        /// What it seems to be, such as `HTML or XML`.
        found: &'static str,
        /// How to make it readable.
        advice: &'static str,
    },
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
