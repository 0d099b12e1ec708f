//! Where a transcript comes from: a file, a folder, standard input or memory.

mod contents;
pub(crate) mod folder;

use std::borrow::Cow;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use earmark_formats::{self as formats, Format, Output};
use earmark_transcript::Transcript;

use crate::error::Context;
use crate::{Error, Notice, Result};

/// Something to read. Any path converts to one, and it displays as messages name it.
///
/// What is in memory has a name too, which is treated as a file's name would be.
#[derive(Clone, Debug)]
pub struct Input {
    name: PathBuf,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Disk,
    Stdin,
    Bytes(Arc<Vec<u8>>),
    Transcript(Arc<Transcript>),
}

impl<P: Into<PathBuf>> From<P> for Input {
    fn from(path: P) -> Self {
        Self { name: path.into(), origin: Origin::Disk }
    }
}

impl Input {
    /// Standard input.
    pub fn stdin() -> Self {
        Self { name: "-".into(), origin: Origin::Stdin }
    }

    /// What a file called `name` would hold, in any format.
    pub fn bytes(name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), origin: Origin::Bytes(Arc::new(bytes.into())) }
    }

    /// A transcript that is already read or built.
    pub fn transcript(name: impl Into<PathBuf>, transcript: impl Into<Arc<Transcript>>) -> Self {
        Self { name: name.into(), origin: Origin::Transcript(transcript.into()) }
    }

    /// Where the system has it, unless it is in memory.
    pub fn on_disk(&self) -> Option<&Path> {
        match self.origin {
            Origin::Disk => Some(&self.name),
            Origin::Stdin => Some(Path::new("/dev/stdin")),
            Origin::Bytes(_) | Origin::Transcript(_) => None,
        }
    }

    /// Whether it is a folder.
    pub fn is_folder(&self) -> bool {
        matches!(self.origin, Origin::Disk) && self.name.is_dir()
    }

    /// Its path, or the name that stands for one.
    pub(crate) fn path(&self) -> &Path {
        &self.name
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.origin, Origin::Disk) && self.name.is_file()
    }

    pub(crate) fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    pub(crate) fn as_transcript(&self) -> Option<&Transcript> {
        match &self.origin {
            Origin::Transcript(transcript) => Some(transcript),
            _ => None,
        }
    }

    /// Its content, within the limit on size. That of a transcript is its JSON.
    pub(crate) fn read_bytes(&self) -> Result<Cow<'_, [u8]>> {
        let read = || -> Result<_> {
            let size = self.on_disk().and_then(|path| Some(fs::metadata(path).ok()?.len()));
            Ok(match &self.origin {
                Origin::Disk => formats::read_limited(File::open(&self.name)?, size)?.into(),
                Origin::Stdin => formats::read_limited(io::stdin().lock(), size)?.into(),
                Origin::Bytes(bytes) => bytes.as_slice().into(),
                Origin::Transcript(transcript) => {
                    let mut json = Vec::new();
                    formats::write(std::slice::from_ref(transcript), Output::Json, &mut json)?;
                    json.into()
                }
            })
        };
        read().in_file(self)
    }

    /// Its transcripts, one for each recording in it.
    pub(crate) fn read_transcripts(
        &self,
        format: Option<Format>,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Transcript>> {
        match self.as_transcript() {
            Some(transcript) => Ok(vec![transcript.clone()]),
            None => self.parse(&self.read_bytes()?, format, notices).in_file(self),
        }
    }

    /// The transcripts in `bytes`, which are its content.
    pub(crate) fn parse(
        &self,
        bytes: &[u8],
        format: Option<Format>,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Transcript>> {
        let reading = formats::read_with_notices(bytes, format)?;
        notices.extend(reading.notices.into_iter().map(|notice| Notice::of_reader(notice, self)));
        Ok(reading.transcripts)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_stdin() { f.write_str("standard input") } else { self.name.display().fmt(f) }
    }
}

/// Refuses a job that names standard input twice.
pub(crate) fn check_stdin<'a>(inputs: impl IntoIterator<Item = &'a Input>) -> Result<()> {
    match inputs.into_iter().filter(|input| input.is_stdin()).count() {
        0 | 1 => Ok(()),
        _ => Err(Error::usage("standard input (-) can be read only once")),
    }
}

/// `path` without its extension, or without both of `talk.json.gz`.
pub(crate) fn without_extension(path: &Path) -> PathBuf {
    folder::unzipped(path).with_extension("")
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
