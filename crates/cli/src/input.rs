//! `--from` and `-`: reading files and finding them in folders. Every error names its file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use earmark_formats::Format;
use earmark_transcript::Transcript;
use walkdir::WalkDir;

use crate::message::{self, Usage};

/// In a folder, these are taken for transcripts, as are files without an extension.
const EXTENSIONS: [&str; 12] =
    ["ctm", "hyp", "json", "jsonl", "nlp", "ref", "srt", "stm", "text", "trn", "txt", "vtt"];

#[derive(clap::Args, Clone, Copy)]
pub struct InputArgs {
    /// Read this format, whatever the content looks like
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    #[arg(value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse::<Format>()))]
    pub from: Option<Format>,
}

impl InputArgs {
    /// A file's transcripts, one for each recording in it.
    pub fn read(self, path: &Path) -> Result<Vec<Transcript>> {
        earmark_formats::read(&read_bytes(path)?, self.from).with_context(|| name(path))
    }
}

/// The content of a file or of standard input, within the limit on size.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let size = fs::metadata(on_disk(path)).ok().map(|metadata| metadata.len());
        match is_stdin(path) {
            true => earmark_formats::read_limited(io::stdin().lock(), size),
            false => earmark_formats::read_limited(File::open(path)?, size),
        }
    };
    read().with_context(|| name(path))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Where to ask the system about an input.
pub fn on_disk(path: &Path) -> &Path {
    if is_stdin(path) { Path::new("/dev/stdin") } else { path }
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Refuses a command line that names standard input twice.
pub fn check_stdin(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<(), Usage> {
    match paths.into_iter().filter(|path| is_stdin(path.as_ref())).count() {
        0 | 1 => Ok(()),
        _ => Err(Usage("standard input (-) can be read only once".to_owned())),
    }
}

/// Every file under `folder` in order of name, but for hidden ones. What cannot be listed is reported.
pub fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let hidden = |path: &Path| path.file_name().is_some_and(|n| n.as_encoded_bytes()[0] == b'.');
    entries.filter_entry(move |entry| entry.depth() == 0 || !hidden(entry.path())).filter_map(
        move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
            // An editor's lock file is a hidden link to nowhere.
            Err(error) if error.path().is_some_and(hidden) => None,
            Err(error) => {
                message::error(&anyhow::anyhow!("{error}"));
                None
            }
        },
    )
}

/// The transcripts under `folder`. A note names what is passed over, such as audio and summaries.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let (transcripts, others): (Vec<_>, _) = files_under(folder).partition(|f| is_transcript(f));
    if let Some(first) = others.first() {
        let files = message::and_more(&name(first), others.len());
        message::note(format!("skipped {files}: by name, not a transcript"));
    }
    transcripts
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn is_transcript(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let is_summary = stem == "summary" || stem == "summaries" || has_extension(stem, "summary");
    !is_summary && (path.extension().is_none() || EXTENSIONS.iter().any(|e| has_extension(path, e)))
}
