//! The one error of every job: what went wrong, and in which file.

use std::{fmt, io};

use earmark_formats::{self as formats, WriteError};
use earmark_summarize as summarize;

use crate::Notice;

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. It displays as one line that names the file and the cause.
pub struct Error(Box<Details>);

struct Details {
    problem: Problem,
    file: Option<String>,
    /// What the message says before the problem, with a colon after each part.
    context: String,
    notices: Vec<Notice>,
}

/// What went wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// An option is out of range, or does not fit the others.
    #[error("{0}")]
    Usage(String),
    /// A file could not be opened, read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A file's content does not fit its format.
    #[error(transparent)]
    Format(formats::Error),
    /// An input was read, but does not hold what the job needs.
    #[error("{0}")]
    Unsuitable(String),
    /// Speakers could not be joined to a transcript.
    #[error(transparent)]
    Speakers(#[from] earmark_transcript::SpeakerError),
    /// A second transcript was refused.
    #[error(transparent)]
    Check(#[from] earmark_check::Error),
    /// A model could not be loaded, or a recording could not be heard.
    #[cfg(feature = "audio")]
    #[error(transparent)]
    Audio(earmark_audio::Error),
    /// A transcript does not suit the format to be written.
    #[error(transparent)]
    Write(WriteError),
    /// There is no summary.
    #[error(transparent)]
    Summarize(summarize::Error),
    /// A hypothesis cannot be compared with its reference.
    #[error(transparent)]
    Compare(#[from] earmark_wer::Error),
    /// A corpus could not be opened.
    #[error(transparent)]
    Corpus(#[from] earmark_corpus::Error),
    /// A corpus could not be scored.
    #[error(transparent)]
    Evaluate(#[from] earmark_eval::Error),
}

impl From<formats::Error> for Problem {
    fn from(error: formats::Error) -> Self {
        match error {
            formats::Error::Io(error) => Self::Io(error),
            error => Self::Format(error),
        }
    }
}

#[cfg(feature = "audio")]
impl From<earmark_audio::Error> for Problem {
    fn from(error: earmark_audio::Error) -> Self {
        match error {
            earmark_audio::Error::Io(error) => Self::Io(error),
            error => Self::Audio(error),
        }
    }
}

impl From<WriteError> for Problem {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Io(error) => Self::Io(error),
            error => Self::Write(error),
        }
    }
}

impl From<summarize::Error> for Problem {
    fn from(error: summarize::Error) -> Self {
        use summarize::Error::{EmptyQuery, Mmr, NoWords, QueryIgnored, Ratio, Threshold};
        match error {
            QueryIgnored => Self::Usage("--query applies only to --method earmark".to_owned()),
            EmptyQuery => Self::Usage("--query needs at least one word".to_owned()),
            Ratio(_) | NoWords | Threshold(_) | Mmr(_) => Self::Usage(error.to_string()),
            error => Self::Summarize(error),
        }
    }
}

impl Error {
    /// A mistake in the options.
    pub fn usage(message: impl Into<String>) -> Self {
        Problem::Usage(message.into()).into()
    }

    pub(crate) fn unsuitable(message: impl Into<String>) -> Self {
        Problem::Unsuitable(message.into()).into()
    }

    /// What went wrong.
    pub fn problem(&self) -> &Problem {
        &self.0.problem
    }

    /// The input at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        match self.problem() {
            Problem::Corpus(error) => error.path.to_str(),
            _ => self.0.file.as_deref(),
        }
    }

    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        use formats::Error::{Json, Line, TooDeep};
        let error = match self.problem() {
            Problem::Format(error) => error,
            Problem::Corpus(error) if let earmark_corpus::Problem::Format(it) = &error.problem => {
                it
            }
            _ => return None,
        };
        match error {
            Json { line, .. } | Line { line, .. } | TooDeep { line } => Some(*line),
            _ => None,
        }
    }

    /// What was noticed before the job failed, which may explain why it did.
    pub fn notices(&self) -> &[Notice] {
        &self.0.notices
    }

    /// Names the input at fault at the start of the message.
    pub(crate) fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.0.file.get_or_insert_with(|| file.to_string());
        self.context(file)
    }

    fn context(mut self, context: impl fmt::Display) -> Self {
        self.0.context = format!("{context}: {}", self.0.context);
        self
    }
}

impl<P: Into<Problem>> From<P> for Error {
    fn from(problem: P) -> Self {
        let (context, notices) = Default::default();
        Self(Box::new(Details { problem: problem.into(), file: None, context, notices }))
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        match error.problem() {
            Problem::Io(cause) => Self::new(cause.kind(), error),
            _ => Self::other(error),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.context, self.0.problem)
    }
}

/// The message, since this is what a `main` that returns an error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

impl std::error::Error for Error {}

/// Says where a library's error happened.
pub(crate) trait Context<T> {
    /// Names the input at fault.
    fn in_file(self, file: impl fmt::Display) -> Result<T>;

    /// Says what was being done.
    fn context(self, context: impl fmt::Display) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn in_file(self, file: impl fmt::Display) -> Result<T> {
        self.map_err(|error| error.into().in_file(file))
    }

    fn context(self, context: impl fmt::Display) -> Result<T> {
        self.map_err(|error| error.into().context(context))
    }
}

/// Runs `job` and gives its notices with its result, or with its error.
pub(crate) fn with_notices<T>(
    job: impl FnOnce(&mut Vec<Notice>) -> Result<T>,
) -> Result<(T, Vec<Notice>)> {
    let mut notices = Vec::new();
    match job(&mut notices) {
        Ok(result) => Ok((result, notices)),
        Err(mut error) => {
            error.0.notices.splice(..0, notices);
            Err(error)
        }
    }
}

/// Refuses the first of the `(name, given)` options that was given, since it only `applies` to
/// something else and would be ignored.
pub fn refuse<'a>(options: impl IntoIterator<Item = (&'a str, bool)>, applies: &str) -> Result<()> {
    match options.into_iter().find(|&(_, given)| given) {
        Some((name, _)) => Err(Error::usage(format!("{name} applies only to {applies}"))),
        None => Ok(()),
    }
}
