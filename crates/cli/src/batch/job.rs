//! What a command supplies to a batch, and what it is handed.

use std::path::Path;

use anyhow::Result;
use earmark_transcript::Transcript;
use serde::Serialize;

/// What a command does with each recording.
pub trait Job: Sync {
    /// How its files' names end, such as `summary.md`.
    fn extension(&self) -> &'static str;

    /// What stands between two results in one output, or `None` if the format holds only one.
    fn separator(&self) -> Option<&'static str>;

    /// The recording's audio, which is an input too, and suits only one recording.
    fn audio(&self) -> Option<&Path> {
        None
    }

    /// Writes the result to `out`. Returns what the user should be told besides.
    fn render(&self, item: Item, out: &mut Vec<u8>) -> Result<Vec<String>>;
}

/// One recording, and where its result is going.
pub struct Item<'a> {
    pub transcript: Transcript,
    /// What to call it in a heading.
    pub title: String,
    /// What to call it in a format that names recordings, if it has no name of its own.
    pub stem: &'a Path,
    /// Its file, if its result must be told from others in the same output.
    pub among_others: Option<String>,
    /// The file that will hold the result. `None` is standard output.
    pub saved_as: Option<&'a Path>,
}

/// A result in JSON, which names its file if it is one line among others.
#[derive(Serialize)]
pub struct JsonLine<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(flatten)]
    pub result: &'a T,
}
