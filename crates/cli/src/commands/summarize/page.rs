//! What a summary's page needs besides the summary: the slider's steps and the way to the audio.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use earmark_report::{Length, SummaryPage};
use earmark_summarize::{Budget, Summarizer};

use super::Summarize;
use crate::batch::Item;

/// The slider's ratios, besides the budget that was asked for.
const RATIOS: [f64; 9] = [0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5];

pub fn write(job: &Summarize, item: &Item, by: &Summarizer, out: &mut Vec<u8>) -> Result<()> {
    let (asked, words) = (job.options.budget, item.transcript.word_count());
    let mut budgets = vec![asked];
    budgets.extend(RATIOS.into_iter().flat_map(Budget::ratio));
    budgets.sort_by_key(|budget| budget.of(words));
    budgets.dedup_by_key(|budget| budget.of(words));
    let length =
        |budget: &Budget| Length { label: budget.to_string(), summary: by.summary_within(*budget) };

    // Standard output leads to a file if the shell sent it to one.
    let redirected = || fs::canonicalize("/dev/stdout").ok().filter(|path| path.is_file());
    let saved_as = item.saved_as.map(Path::to_owned).or_else(redirected).unwrap_or("page".into());
    let audio = job.audio.as_deref().map(|audio| {
        way_to(audio, &saved_as).with_context(|| format!("--audio {}", audio.display()))
    });
    let audio = audio.transpose()?;
    let page = SummaryPage {
        title: &item.title,
        transcript: &item.transcript,
        doubtful: by.doubtful(),
        lengths: &budgets.iter().map(length).collect::<Vec<_>>(),
        chosen: budgets.partition_point(|budget| budget.of(words) < asked.of(words)),
        audio: audio.as_deref(),
        explain: job.explain,
    };
    Ok(page.write(out)?)
}

/// The relative path to `audio` from the folder of `page`, so that the two can be moved together.
fn way_to(audio: &Path, page: &Path) -> Result<PathBuf> {
    ensure!(fs::metadata(audio)?.is_file(), "expected an audio or video file");
    let to = real_folder(audio)?.join(audio.file_name().unwrap_or_default());
    pathdiff::diff_paths(to, real_folder(page)?).context("the page cannot link to it")
}

/// The folder of `file` without links or `..`, even if the last of it is yet to be made.
fn real_folder(file: &Path) -> Result<PathBuf> {
    let file = path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    let existing = folder.ancestors().find(|above| above.exists()).unwrap_or(folder);
    Ok(fs::canonicalize(existing)?.join(folder.strip_prefix(existing)?))
}
