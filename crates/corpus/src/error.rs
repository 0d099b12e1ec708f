use std::path::{Path, PathBuf};

use earmark_transcript::SpeakerError;

/// Why a corpus could not be opened.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct Error {
    /// The file or folder at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a file or folder of a corpus.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// It could not be opened.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is not there, and these files are.
    #[error("no such file; the files in its folder are {0:?}")]
    Missing(Vec<String>),
    /// It could not be read.
    #[error(transparent)]
    Format(#[from] earmark_formats::Error),
    /// Its speakers do not fit the transcript.
    #[error(transparent)]
    Speakers(#[from] SpeakerError),
    /// The corpus or split is empty.
    #[error("no recordings; a corpus has a folder for each, with a reference.json in it")]
    NoRecordings,
    /// A split lists a recording that has no folder.
    #[error("lists {0:?}, which is not a folder of the corpus")]
    UnknownRecording(String),
    /// A transcript holds several recordings, and none has its folder's name.
    #[error("holds several recordings, and none is called {0:?}")]
    OtherRecordings(String),
}

impl Error {
    pub(crate) fn new(path: &Path, problem: impl Into<Problem>) -> Self {
        Self { path: path.to_owned(), problem: problem.into() }
    }
}
