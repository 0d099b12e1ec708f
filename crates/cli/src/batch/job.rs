//! What a command supplies to a batch, and what it is handed.

use std::path::Path;

use anyhow::Result;
use earmark::{NamedTranscript, Notice};

/// What a command does with each recording.
pub trait Job: Sync {
    /// How its files' names end, such as `summary.md`.
    fn extension(&self) -> &'static str;

    /// What stands between two results in one output, or `None` if the format holds only one.
    fn separator(&self) -> Option<&'static str>;

    /// Whether the results in one output are sorted, as sclite needs the recordings of a CTM.
    fn is_sorted(&self) -> bool {
        false
    }

    /// The recording's audio, which is an input too, and suits only one recording.
    fn audio(&self) -> Option<&Path> {
        None
    }

    /// Writes the result to `out`, and adds what the user should be told besides to `notices`.
    fn render(&self, item: Item, out: &mut Vec<u8>, notices: &mut Vec<Notice>) -> Result<()>;
}

/// One recording, and where its result is going.
pub struct Item<'a> {
    pub recording: NamedTranscript,
    /// Whether its result must be told from others in the same output.
    pub among_others: bool,
    /// The file that will hold the result. `None` is standard output.
    pub saved_as: Option<&'a Path>,
}
