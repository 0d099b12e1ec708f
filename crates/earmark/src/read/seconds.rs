//! Finding each recording's second transcripts, and checking it against them.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use earmark_check::{Finding, Second};
use earmark_transcript::Transcript;
use rayon::prelude::*;

use super::reader::Reader;
use super::{ReadOptions, Source};
use crate::input::folder;
use crate::{Error, Input, Language, Notice, NoticeKind, Result, refuse};

pub struct Seconds {
    given: Vec<(Input, Content)>,
    language: Option<Language>,
}

enum Content {
    /// A transcript for each recording in the file.
    File(Vec<Arc<Transcript>>),
    /// The files of a folder by their stems, to be read when their recording comes up.
    Folder(HashMap<OsString, Vec<Input>>),
}

impl Seconds {
    /// Reads the files among the seconds, and lists the folders.
    pub fn new(options: &ReadOptions, reader: &Reader, notices: &mut Vec<Notice>) -> Result<Self> {
        let mut seen = HashSet::new();
        let is_new = |input: &&Input| {
            let real = input.on_disk().and_then(|path| fs::canonicalize(path).ok());
            real.is_none_or(|real| seen.insert(real))
        };
        let (inputs, repeats): (Vec<_>, Vec<_>) = options.seconds.iter().partition(is_new);
        let repeat = || Notice::new(NoticeKind::Ignored, "it is given twice, and counts once");
        notices.extend(repeats.iter().map(|input| repeat().in_file(input)));

        let open = |input: &&Input| {
            let mut notices = Vec::new();
            (Content::open(input, reader, &mut notices), notices)
        };
        let (mut given, opened) = (Vec::new(), inputs.par_iter().map(open).collect::<Vec<_>>());
        for (input, (content, noticed)) in inputs.into_iter().zip(opened) {
            notices.extend(noticed);
            given.push((input.clone(), content?));
        }
        Ok(Self { given, language: options.language })
    }

    /// Every file that may be read.
    pub fn files(&self) -> impl Iterator<Item = &Input> {
        self.given.iter().flat_map(|(input, content)| match content {
            Content::File(_) => vec![input],
            Content::Folder(files) => files.values().flatten().collect(),
        })
    }

    /// Refuses a transcript of one recording as the second of several files.
    pub fn check_count(&self, several: bool) -> Result<()> {
        let is_of_one = |content: &Content| matches!(content, Content::File(all) if all.len() == 1);
        let given = several && self.given.iter().any(|(_, content)| is_of_one(content));
        let applies = "a single recording; for several, give a folder of files with the same names";
        refuse([("--second FILE", given)], applies)
    }

    /// Checks `transcript`, which is one of `several` in `source` or the only one.
    pub fn check(
        &self,
        transcript: &mut Transcript,
        (source, several): (&Source, bool),
        reader: &Reader,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let stem = source.input.path().file_stem().unwrap_or_default();
        let name = transcript.recording.as_deref().map_or(stem.to_string_lossy(), Into::into);
        let pick = |all: &[Arc<Transcript>]| match all {
            [only] if !several => Some(only.clone()),
            _ => all.iter().find(|it| it.recording.as_deref() == Some(&name)).cloned(),
        };
        let mut found = Vec::new();
        for (input, content) in &self.given {
            let second = match content {
                Content::File(all) => pick(all).map(|second| (input, second)),
                Content::Folder(files) => {
                    let files = files.get(stem).map_or(&[][..], Vec::as_slice);
                    let own = own_file(files, input.path(), source);
                    let read = own.map(|file| transcripts(file, reader, notices)).transpose()?;
                    own.zip(read.and_then(|all| pick(&all)))
                }
            };
            if second.is_none() {
                let message =
                    format!("found no transcript of {name:?} in {input} to check it against");
                notices.push(Notice::new(NoticeKind::Unmatched, message).in_file(&source.input));
            }
            found.extend(second);
        }
        if found.is_empty() {
            return Ok(());
        }
        let names: Vec<_> = found.iter().map(|(input, _)| short_name(input)).collect();
        let seconds = found.iter().zip(&names);
        let seconds = seconds.map(|((input, second), name)| (*input, Second::new(name, second)));
        *transcript = check(transcript, seconds, self.language, notices)?;
        Ok(())
    }
}

impl Content {
    fn open(input: &Input, reader: &Reader, notices: &mut Vec<Notice>) -> Result<Self> {
        if !input.is_folder() {
            return Ok(Self::File(transcripts(input, reader, notices)?));
        }
        let mut files = HashMap::<_, Vec<Input>>::new();
        for file in folder::transcripts(input.path(), notices) {
            files.entry(file.file_stem().unwrap_or_default().into()).or_default().push(file.into());
        }
        Ok(Self::Folder(files))
    }
}

fn transcripts(
    input: &Input,
    reader: &Reader,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Arc<Transcript>>> {
    Ok(reader.read(input, None, notices)?.0.into_iter().map(Arc::new).collect())
}

/// Among `files` of the same stem in `folder`, the only one, or else the one at the same path.
fn own_file<'a>(files: &'a [Input], folder: &Path, source: &Source) -> Option<&'a Input> {
    let wanted = folder.join(&source.short).with_extension("");
    let at_same_path = || files.iter().find(|file| file.path().with_extension("") == wanted);
    if let [only] = files { Some(only) } else { at_same_path() }
}

/// A result is handed on, so it does not tell which folders its inputs were in.
pub(crate) fn short_name(input: &Input) -> String {
    match input.path().file_name().filter(|_| !input.is_stdin()) {
        Some(name) => name.to_string_lossy().into_owned(),
        None => input.to_string(),
    }
}

/// Checks `first` against `seconds`, and names their inputs in what there is to say of them.
pub(crate) fn check<'a>(
    first: &Transcript,
    seconds: impl IntoIterator<Item = (&'a Input, Second<'a>)>,
    language: Option<Language>,
    notices: &mut Vec<Notice>,
) -> Result<Transcript> {
    let (inputs, seconds): (Vec<_>, Vec<_>) = seconds.into_iter().unzip();
    let checked = earmark_check::check(first, &seconds, language).map_err(|error| {
        let input = inputs[error.second()];
        Error::from(error).in_file(input)
    })?;
    notices.extend(checked.notices.iter().map(|notice| {
        let kind = match notice.finding {
            Finding::Partial(_) | Finding::Longer(_) => NoticeKind::Unmatched,
            _ => NoticeKind::Ignored,
        };
        Notice::new(kind, notice.to_string()).in_file(inputs[notice.second])
    }));
    Ok(checked.transcript)
}
