//! Where a transcript comes from: a file, a folder, standard input or memory.

mod contents;
pub(crate) mod folder;

use std::borrow::Cow;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use earmark_formats::{self as formats, Format, Output};
use earmark_transcript::{Transcript, Turn};
use earmark_wer::Utterances;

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
    Text(Arc<String>),
    Utterances(List),
    Transcript(Arc<Transcript>),
}

/// Utterances that the caller keeps.
#[derive(Clone)]
pub(crate) struct List(pub Arc<dyn Utterances + Send>);

impl List {
    /// With a turn for each.
    fn transcript(&self) -> Transcript {
        let turn =
            |at| Turn { id: self.0.id(at).map(Into::into), ..Turn::from_text(self.0.text(at)) };
        Transcript::new((0..self.0.len()).map(turn).collect())
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        <dyn Utterances>::fmt(&*self.0, f)
    }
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

    /// Plain words. Unless it is scored by speaker or a format is named, a comparison takes none of
    /// it for a title, a speaker's label or a record.
    pub fn text(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { name: name.into(), origin: Origin::Text(Arc::new(text.into())) }
    }

    /// A list of utterances in plain words. Two lists are paired by their ids if both have some,
    /// and must otherwise be equally long.
    pub fn utterances(name: impl Into<PathBuf>, list: impl Utterances + Send + 'static) -> Self {
        Self { name: name.into(), origin: Origin::Utterances(List(Arc::new(list))) }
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
            _ => None,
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

    pub(crate) fn as_text(&self) -> Option<&str> {
        if let Origin::Text(text) = &self.origin { Some(text) } else { None }
    }

    pub(crate) fn as_list(&self) -> Option<&List> {
        if let Origin::Utterances(list) = &self.origin { Some(list) } else { None }
    }

    /// Its content, within the limit on size. That of a transcript or a list is its JSON.
    pub(crate) fn read_bytes(&self) -> Result<Cow<'_, [u8]>> {
        let read = || -> Result<_> {
            let size = self.on_disk().and_then(|path| Some(fs::metadata(path).ok()?.len()));
            Ok(match &self.origin {
                Origin::Disk => formats::read_limited(File::open(&self.name)?, size)?.into(),
                Origin::Stdin => formats::read_limited(io::stdin().lock(), size)?.into(),
                Origin::Bytes(bytes) => bytes.as_slice().into(),
                Origin::Text(text) => text.as_bytes().into(),
                Origin::Utterances(list) => json(&list.transcript())?.into(),
                Origin::Transcript(transcript) => json(transcript)?.into(),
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

fn json(transcript: &Transcript) -> Result<Vec<u8>> {
    let mut json = Vec::new();
    formats::write(std::slice::from_ref(transcript), Output::Json, &mut json)?;
    Ok(json)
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
