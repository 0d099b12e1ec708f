//! What a summary's page needs besides the summary: the slider's steps and the link to the audio.

use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use earmark_report::{Length, SummaryPage};
use earmark_summarize::Budget;

use super::Summarized;
use crate::error::Context;
use crate::{Error, RenderOptions, Result};

/// The slider's ratios, besides the budget that was asked for.
const RATIOS: [f64; 9] = [0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5];

pub fn write(out: &mut dyn Write, summarized: &Summarized, render: &RenderOptions) -> Result<()> {
    let (recording, summarizer) = (summarized.recording(), summarized.summarizer());
    let options = &summarized.options;
    let (asked, words) = (options.summary.budget, recording.transcript.word_count());
    let mut budgets = vec![asked];
    budgets.extend(RATIOS.into_iter().flat_map(Budget::ratio));
    budgets.sort_by_key(|budget| budget.of(words));
    budgets.dedup_by_key(|budget| budget.of(words));
    let length = |&budget: &Budget| Length {
        label: budget.to_string(),
        summary: summarizer.summary_within(budget),
    };

    let saved_as = render.saved_as.as_deref().unwrap_or(Path::new("page"));
    let link = |audio| link(audio, saved_as).context(format_args!("--audio {}", audio.display()));
    let audio = options.audio.as_deref().map(link).transpose()?;
    let page = SummaryPage {
        title: without_folder(&recording.title, &recording.file),
        transcript: &recording.transcript,
        doubtful: summarizer.doubtful(),
        lengths: &budgets.iter().map(length).collect::<Vec<_>>(),
        chosen: budgets.partition_point(|budget| budget.of(words) < asked.of(words)),
        audio: audio.as_deref(),
        explain: options.explain,
    };
    Ok(page.write(out)?)
}

/// In a batch, a `title` begins with the folders that tell its `file` from others of that name.
fn without_folder<'a>(title: &'a str, file: &str) -> &'a str {
    let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
    title.rfind(&format!("{}{name}", path::MAIN_SEPARATOR)).map_or(title, |at| &title[at + 1..])
}

/// The relative path to `audio` from the folder of `page`, so that the two can be moved together.
fn link(audio: &Path, page: &Path) -> Result<PathBuf> {
    if !fs::metadata(audio)?.is_file() {
        return Err(Error::unsuitable("expected an audio or video file"));
    }
    let to = real_folder(audio)?.join(audio.file_name().unwrap_or_default());
    pathdiff::diff_paths(to, real_folder(page)?)
        .ok_or_else(|| Error::unsuitable("the page cannot link to it"))
}

/// The folder of `file` without links or `..`, even if it does not exist yet.
fn real_folder(file: &Path) -> Result<PathBuf> {
    let file = path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    let existing = folder.ancestors().find(|above| above.exists()).unwrap_or(folder);
    Ok(fs::canonicalize(existing)?.join(folder.strip_prefix(existing).unwrap_or(folder)))
}
