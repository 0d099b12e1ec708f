//! Opens a folder of annotated recordings.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let corpus = folder.path();
//! # std::fs::create_dir(corpus.join("call"))?;
//! # std::fs::write(corpus.join("call/reference.json"), r#"{"turns": [{"text": "We ship."}]}"#)?;
//! # std::fs::write(corpus.join("call/kaldi.ctm"), "call 1 0 1 we\ncall 1 1 1 sheep")?;
//! let recordings = earmark_corpus::open(corpus, "kaldi.ctm", None)?;
//! assert_eq!(recordings[0].reference.turns[0].text(), "We ship.");
//! assert_eq!(recordings[0].hypothesis.turns[0].text(), "we sheep");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```text
//! CORPUS/SPLIT.txt                  the recordings of a split, one to a line
//! CORPUS/RECORDING/reference.json   the human transcript and its annotations
//! CORPUS/RECORDING/TRANSCRIPT       a recognizer's output, in any format that earmark reads
//! CORPUS/RECORDING/speakers.rttm    who spoke when, for transcripts without speakers
//! ```

mod error;

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;

use earmark_formats as formats;

pub use earmark_formats::Notice;
pub use earmark_transcript::{Recording, Transcript};
pub use error::{Error, Problem};

const REFERENCE: &str = "reference.json";
const SPEAKERS: &str = "speakers.rttm";

/// Reads every recording of the corpus in `folder`, or those of one `split`, with the file called
/// `transcript` as the hypothesis.
pub fn open(folder: &Path, transcript: &str, split: Option<&str>) -> Result<Vec<Recording>, Error> {
    names(folder, split)?.iter().map(|name| recording(folder, name, transcript)).collect()
}

/// The recordings that `SPLIT.txt` lists or, without a split, all of them in order of name.
pub fn names(folder: &Path, split: Option<&str>) -> Result<Vec<String>, Error> {
    let entries = list(folder)?;
    let Some(split) = split else {
        let is_recording = |name: &String| folder.join(name).join(REFERENCE).is_file();
        let names: Vec<_> = entries.into_iter().filter(is_recording).collect();
        return if names.is_empty() {
            Err(Error::new(folder, Problem::NoRecordings))
        } else {
            Ok(names)
        };
    };
    let path = folder.join(format!("{split}.txt"));
    let listed = read(&path, |bytes| Ok(formats::decode(bytes)?.into_owned()))?;
    let mut seen = HashSet::new();
    let lines = listed.lines().map(|line| line.trim().trim_end_matches('/'));
    let names: Vec<_> = lines
        .filter(|name| !name.is_empty() && !name.starts_with('#') && seen.insert(*name))
        .map(str::to_owned)
        .collect();
    match names.iter().find(|name| entries.binary_search(name).is_err()) {
        Some(unknown) => Err(Error::new(&path, Problem::UnknownRecording(unknown.clone()))),
        None if names.is_empty() => Err(Error::new(&path, Problem::NoRecordings)),
        None => Ok(names),
    }
}

/// Reads one of the recordings that [`names`] lists.
pub fn recording(folder: &Path, name: &str, transcript: &str) -> Result<Recording, Error> {
    Ok(recording_with_notices(folder, name, transcript)?.0)
}

/// As [`recording`], with what was skipped or guessed in reading the `transcript`.
pub fn recording_with_notices(
    folder: &Path,
    name: &str,
    transcript: &str,
) -> Result<(Recording, Vec<Notice>), Error> {
    let folder = folder.join(name);
    let (reference, annotations) = read(&folder.join(REFERENCE), formats::read_reference)?;
    let (mut hypothesis, notices) = match transcript {
        REFERENCE => (reference.clone(), Vec::new()),
        _ => read_hypothesis(&folder.join(transcript), name)?,
    };
    let rttm = folder.join(SPEAKERS);
    // Readers name a speaker after the channel where the file has no better name.
    let unnamed = hypothesis.turns.iter().all(|t| t.speaker.is_none() || t.speaker == t.channel);
    if unnamed && hypothesis.turns.iter().any(|turn| turn.start.is_some()) && rttm.exists() {
        let speakers = read(&rttm, formats::read_speakers)?;
        hypothesis.join_speakers(&speakers, name).map_err(|error| Error::new(&rttm, error))?;
    }
    Ok((Recording { name: name.to_owned(), reference, annotations, hypothesis }, notices))
}

fn read_hypothesis(path: &Path, name: &str) -> Result<(Transcript, Vec<Notice>), Error> {
    let reading = read(path, |bytes| formats::read_with_notices(bytes, None))?;
    let count = reading.transcripts.len();
    (reading.transcripts.into_iter())
        .find(|transcript| count == 1 || transcript.recording.as_deref() == Some(name))
        .map(|transcript| (transcript, reading.notices))
        .ok_or_else(|| Error::new(path, Problem::OtherRecordings(name.to_owned())))
}

fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, formats::Error>,
) -> Result<T, Error> {
    let file = File::open(path).map_err(|error| {
        let beside = path.parent().and_then(|folder| list(folder).ok());
        match beside.filter(|_| error.kind() == std::io::ErrorKind::NotFound) {
            Some(mut names) => {
                names.retain(|name| path.with_file_name(name).is_file());
                Error::new(path, Problem::Missing(names))
            }
            None => Error::new(path, error),
        }
    })?;
    let len = file.metadata().ok().map(|metadata| metadata.len());
    formats::read_limited(file, len)
        .and_then(|bytes| parse(&bytes))
        .map_err(|e| Error::new(path, e))
}

/// The names in `folder`, in order.
fn list(folder: &Path) -> Result<Vec<String>, Error> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let names = fs::read_dir(folder).and_then(|all| all.map(|entry| entry.map(name)).collect());
    let mut names: Vec<_> = names.map_err(|error| Error::new(folder, error))?;
    names.sort_unstable();
    Ok(names)
}
