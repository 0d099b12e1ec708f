//! Finding files in folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::has_extension;
use crate::hearing::is_named_as_recording;
use crate::{Notice, NoticeKind, and_more};

/// In a folder, these are taken for transcripts, as are files without an extension.
const EXTENSIONS: [&str; 13] =
    ["ctm", "hyp", "json", "jsonl", "nlp", "ref", "sbv", "srt", "stm", "text", "trn", "txt", "vtt"];
/// These are taken only in a folder without the others, beside which they are mostly notes and lists.
const DOCUMENTS: [&str; 3] = ["csv", "docx", "tsv"];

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
    those(files(folder, notices), &[is_transcript, is_document], notices)
}

/// The same, or the recordings of a folder that has those and no transcripts.
pub fn transcripts_or_recordings(folder: &Path, notices: &mut Vec<Notice>) -> Vec<PathBuf> {
    those(files(folder, notices), &[is_transcript, is_named_as_recording, is_document], notices)
}

/// The files of the first of `kinds` that there are any of.
fn those(
    files: Vec<PathBuf>,
    kinds: &[fn(&Path) -> bool],
    notices: &mut Vec<Notice>,
) -> Vec<PathBuf> {
    let wanted = kinds.iter().find(|is_kind| files.iter().any(|file| is_kind(file)));
    let (transcripts, others): (Vec<_>, _) =
        files.into_iter().partition(|file| wanted.is_some_and(|it| it(file)));
    if let Some(first) = others.first() {
        let files = and_more(&first.to_string_lossy(), others.len());
        let message = format!("skipped {files}: by name, not a transcript");
        notices.push(Notice::new(NoticeKind::Skipped, message));
    }
    transcripts
}

fn is_document(path: &Path) -> bool {
    // Word locks an open document with a file named `~$…`.
    let is_lock = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"));
    !is_lock && DOCUMENTS.iter().any(|extension| has_extension(&unzipped(path), extension))
}

pub(super) fn unzipped(path: &Path) -> PathBuf {
    if has_extension(path, "gz") { path.with_extension("") } else { path.to_owned() }
}

pub(super) fn is_transcript(path: &Path) -> bool {
    let path = &unzipped(path);
    let stem = Path::new(path.file_stem().unwrap_or_default());
    let is_summary = stem == "summary" || stem == "summaries" || has_extension(stem, "summary");
    !is_summary && (path.extension().is_none() || EXTENSIONS.iter().any(|e| has_extension(path, e)))
}
