//! From inputs to transcripts, each with its speakers and a name.

mod batch;
mod reader;
pub(crate) mod seconds;
mod sources;
mod speakers;

use std::path::PathBuf;

use earmark_formats::Format;
use earmark_transcript::Transcript;

pub use self::batch::Batch;
pub use self::sources::{OutputFolder, Source};
pub(crate) use self::speakers::Speakers;
use crate::error::with_notices;
use crate::{Error, Input, Language, Notice, OnProgress, Result};

/// How to read transcripts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format to read. By default it is told from the content.
    pub format: Option<Format>,
    /// Who spoke when: an RTTM file, or a folder of them.
    pub speakers: Option<Input>,
    /// Other transcripts of the same recording to check it against, or folders with one of the same
    /// name for each file.
    pub seconds: Vec<Input>,
    /// The Whisper model that hears recordings, with the feature `audio`. By default it is the file
    /// that `EARMARK_MODEL` names.
    pub model: Option<PathBuf>,
    /// The language of the speech, for hearing and checking it. By default it is detected.
    pub language: Option<Language>,
    /// Is told how far a recording has been heard.
    pub progress: OnProgress,
}

/// One recording's transcript, and where it came from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedTranscript {
    /// What was heard.
    pub transcript: Transcript,
    /// Its input's name.
    pub file: String,
    /// Which of the file's recordings it is, by name or number, if the file has several.
    pub part: Option<String>,
    /// What to call it in a heading.
    pub title: String,
    /// What to call it in a format that names recordings, if it has no name of its own.
    pub stem: String,
    /// The audio or video file that it was heard in just now, if it was.
    pub audio: Option<PathBuf>,
}

impl NamedTranscript {
    /// What messages call it.
    pub fn name(&self) -> String {
        match &self.part {
            Some(part) => format!("{} ({part})", self.file),
            None => self.file.clone(),
        }
    }
}

/// What [`read`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transcripts {
    /// One for each recording, in order.
    pub recordings: Vec<NamedTranscript>,
    /// What was skipped or guessed.
    pub notices: Vec<Notice>,
}

/// Reads every recording in a file or folder. To go on past a bad file, or to hold only a few
/// files in memory at a time, use a [`Batch`].
///
/// ```
/// let input = earmark::Input::bytes("call.ctm", "call 1 0.5 0.2 hello 0.98");
/// let read = earmark::read(input, &Default::default())?;
/// assert_eq!(read.recordings[0].transcript.turns[0].text(), "hello");
/// # Ok::<(), earmark::Error>(())
/// ```
pub fn read(input: impl Into<Input>, options: &ReadOptions) -> Result<Transcripts> {
    let (recordings, notices) = with_notices(|notices| read_all(&input.into(), options, notices))?;
    Ok(Transcripts { recordings, notices })
}

fn read_all(
    input: &Input,
    options: &ReadOptions,
    notices: &mut Vec<Notice>,
) -> Result<Vec<NamedTranscript>> {
    let batch = Batch::new(std::slice::from_ref(input), options, None, notices)?;
    if batch.sources().is_empty() {
        notices.pop_if(|notice| notice.message == sources::NO_TRANSCRIPTS);
        return Err(Error::unsuitable(sources::NO_TRANSCRIPTS).in_file(input));
    }
    let mut recordings = Vec::new();
    for source in batch.sources() {
        for recording in batch.read(source, notices)? {
            recordings.push(recording?);
        }
    }
    Ok(recordings)
}

/// Reads an input for a job that takes one recording.
pub(crate) fn read_one(
    input: &Input,
    options: &ReadOptions,
    notices: &mut Vec<Notice>,
) -> Result<NamedTranscript> {
    match <[_; 1]>::try_from(read_all(input, options, notices)?) {
        Ok([only]) => Ok(only),
        Err(all) => {
            let message = format!("it has {} recordings; read it, and take one", all.len());
            Err(Error::unsuitable(message).in_file(input))
        }
    }
}
