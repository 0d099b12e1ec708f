//! Finding files in folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::has_extension;
use crate::hearing::is_named_as_recording;
use crate::{Notice, NoticeKind, and_more};

/// In a folder, these are taken for transcripts, as are files without an extension.
const EXTENSIONS: [&str; 12] =
    ["ctm", "hyp", "json", "jsonl", "nlp", "ref", "srt", "stm", "text", "trn", "txt", "vtt"];

/// Every file under `folder` in order of name, except hidden ones.
pub fn files(folder: &Path, notices: &mut Vec<Notice>) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let hidden = |path: &Path| path.file_name().is_some_and(|n| n.as_encoded_bytes()[0] == b'.');
    let shown = entries.filter_entry(|entry| entry.depth() == 0 || !hidden(entry.path()));
    let files = shown.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
        // Editors lock a file with a hidden link whose target does not exist.
        Err(error) if error.path().is_some_and(hidden) => None,
        Err(error) => {
            notices.push(Notice::new(NoticeKind::Failed, error.to_string()));
            None
        }
    });
    files.collect()
}

/// The transcripts under `folder`. A notice names the other files, such as audio and summaries.
pub fn transcripts(folder: &Path, notices: &mut Vec<Notice>) -> Vec<PathBuf> {
    those(files(folder, notices), is_transcript, notices)
}

/// The same, or the recordings of a folder that has those and no transcripts.
pub fn transcripts_or_recordings(folder: &Path, notices: &mut Vec<Notice>) -> Vec<PathBuf> {
    let files = files(folder, notices);
    let has_transcripts = files.iter().any(|file| is_transcript(file));
    those(files, if has_transcripts { is_transcript } else { is_named_as_recording }, notices)
}

fn those(
    files: Vec<PathBuf>,
    wanted: fn(&Path) -> bool,
    notices: &mut Vec<Notice>,
) -> Vec<PathBuf> {
    let (transcripts, others): (Vec<_>, _) = files.into_iter().partition(|file| wanted(file));
    if let Some(first) = others.first() {
        let files = and_more(&first.to_string_lossy(), others.len());
        let message = format!("skipped {files}: by name, not a transcript");
        notices.push(Notice::new(NoticeKind::Skipped, message));
    }
    transcripts
}

fn is_transcript(path: &Path) -> bool {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let is_summary = stem == "summary" || stem == "summaries" || has_extension(stem, "summary");
    !is_summary && (path.extension().is_none() || EXTENSIONS.iter().any(|e| has_extension(path, e)))
}
