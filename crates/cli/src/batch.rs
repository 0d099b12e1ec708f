//! Runs one job on every recording of some files and folders: on all cores, in the input's order,
//! and a few files at a time, so that memory does not grow with their number.

mod job;
mod sources;
mod speakers;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use earmark_transcript::Transcript;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

pub use self::job::{Item, Job, JsonLine};
use self::sources::Source;
use self::speakers::Speakers;
use crate::input::{self, InputArgs};
use crate::message::{self, Usage};
use crate::output::{self, Output, Protected};

/// Enough to keep a core busy while a neighbour finishes a longer file.
const FILES_PER_THREAD: usize = 8;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// Transcripts, folders of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Who spoke when: an RTTM file, or a folder of them
    #[arg(short, long, value_name = "RTTM", help_heading = "Input")]
    speakers: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

struct Rendered {
    input: String,
    saved_as: Option<PathBuf>,
    bytes: Vec<u8>,
    notes: Vec<String>,
}

struct Batch<'a, J> {
    job: &'a J,
    input: InputArgs,
    speakers: Option<Speakers>,
    several: bool,
    output: Option<&'a Path>,
    /// The output, if it is a folder with a file for each recording.
    folder: Option<&'a Path>,
}

impl BatchArgs {
    pub fn run<F: ValueEnum>(self, output: &Output<F>, job: &impl Job) -> Result<()> {
        input::check_stdin(self.files.iter().chain(&self.speakers))?;
        let several = self.files.len() > 1 || self.files.iter().any(|path| path.is_dir());
        let is_new_folder = |path: &Path| several && path.extension().is_none() && !path.exists();
        let path = output.path.as_deref();
        let folder = path.filter(|path| output::is_folder(path) || is_new_folder(path));
        check_count(job, several, folder)?;

        let sources = sources::find(&self.files, folder, job.extension());
        let speakers = self.speakers.as_deref().map(Speakers::read).transpose()?;
        let batch = Batch { job, input: self.input, speakers, several, output: path, folder };
        let rttms = batch.speakers.iter().flat_map(|speakers| &speakers.files);
        let inputs = sources.iter().map(|source| &source.path).chain(rttms);
        let inputs = inputs.map(PathBuf::as_path).chain(job.audio());

        let bar = progress_bar(sources.len());
        let mut notes = BTreeMap::<String, (String, usize)>::new();
        let results = batch.results(&sources, &bar).inspect(|result| {
            for note in &result.notes {
                notes.entry(note.clone()).or_insert_with(|| (result.input.clone(), 0)).1 += 1;
            }
        });
        match folder {
            Some(_) => save_each(results, Protected::inputs(inputs), &bar),
            None => write_all(results, job.separator().unwrap_or_default(), output, inputs, &bar)?,
        }
        drop(bar);
        for (note, (first, count)) in notes {
            message::note(format!("{}: {note}", message::and_more(&first, count)));
        }
        Ok(())
    }
}

/// Refuses several recordings where only one will do.
fn check_count(job: &impl Job, several: bool, folder: Option<&Path>) -> Result<(), Usage> {
    message::refuse([("--audio", several && job.audio().is_some())], "a single recording")?;
    if several && folder.is_none() && job.separator().is_none() {
        let problem = "this format holds one recording; for a file each, give a folder: -o DIR/";
        return Err(Usage(problem.to_owned()));
    }
    Ok(())
}

impl<J: Job> Batch<'_, J> {
    /// The results in order, computed as they are asked for. Failures are reported on the way.
    fn results(&self, sources: &[Source], bar: &ProgressBar) -> impl Iterator<Item = Rendered> {
        let render = |source| {
            let results = self.render_file(source).unwrap_or_else(|error| vec![Err(error)]);
            bar.inc(1);
            results
        };
        sources
            .chunks(FILES_PER_THREAD * rayon::current_num_threads())
            .flat_map(move |chunk| chunk.par_iter().flat_map_iter(render).collect::<Vec<_>>())
            .filter_map(|result| result.map_err(|e| bar.suspend(|| message::error(&e))).ok())
    }

    fn render_file(&self, source: &Source) -> Result<Vec<Result<Rendered>>> {
        let transcripts = self.input.read(&source.path)?;
        let count = transcripts.len();
        check_count(self.job, count > 1, self.folder)
            .with_context(|| format!("{}: it has {count} recordings", input::name(&source.path)))?;
        let render = |(at, transcript): (usize, Transcript)| {
            let name = || transcript.recording.as_deref().map_or((at + 1).to_string(), Into::into);
            let part = (count > 1).then(name);
            self.render(source, part.as_deref(), transcript)
        };
        Ok(transcripts.into_par_iter().enumerate().map(render).collect())
    }

    /// Renders a file's only recording, or the `part` of that name.
    fn render(
        &self,
        source: &Source,
        part: Option<&str>,
        mut transcript: Transcript,
    ) -> Result<Rendered> {
        let file = input::name(&source.path);
        let input = part.map_or(file.clone(), |part| format!("{file} ({part})"));
        let several = self.several || part.is_some();
        if let Some(speakers) = &self.speakers {
            speakers.join(&mut transcript, &source.path, several).context(input.clone())?;
        }
        let saved_as = self.folder.map(|to| to.join(source.output(part, self.job.extension())));
        let short = input::name(&source.short);
        let title = match transcript.recording.as_deref().or(part) {
            Some(name) if part.is_some() || !short.contains(name) => format!("{short} ({name})"),
            _ => short,
        };
        let item = Item {
            transcript,
            title,
            stem: &source.stem,
            among_others: (several && self.folder.is_none()).then_some(file),
            saved_as: saved_as.as_deref().or(self.output),
        };
        let mut bytes = Vec::new();
        let notes = self.job.render(item, &mut bytes).context(input.clone())?;
        Ok(Rendered { input, saved_as, bytes, notes })
    }
}

fn save_each(results: impl Iterator<Item = Rendered>, mut protected: Protected, bar: &ProgressBar) {
    for Rendered { saved_as, bytes, .. } in results {
        let path = saved_as.unwrap_or_default();
        let folder = path.parent().unwrap_or(&path);
        let saved = fs::create_dir_all(folder)
            .with_context(|| folder.display().to_string())
            .and_then(|()| output::write_file(&path, &mut protected, |out| out.write_all(&bytes)));
        if let Err(error) = saved {
            bar.suspend(|| message::error(&error));
        }
    }
}

fn write_all<'a, F>(
    mut results: impl Iterator<Item = Rendered>,
    separator: &str,
    output: &Output<F>,
    inputs: impl Iterator<Item = &'a Path>,
    bar: &ProgressBar,
) -> Result<()> {
    // With no result at all, a file that is there stays as it is.
    let Some(first) = results.next() else { return Ok(()) };
    output.write(inputs, |out| {
        let mut results = [("", first)].into_iter().chain(results.map(|next| (separator, next)));
        results.try_for_each(|(separator, result)| {
            bar.suspend(|| {
                out.write_all(separator.as_bytes())?;
                out.write_all(&result.bytes)?;
                out.flush()
            })
        })
    })
}

/// A bar on standard error, which shows only on a terminal.
fn progress_bar(files: usize) -> ProgressBar {
    if files < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left");
    let style = style.expect("the template is valid");
    ProgressBar::new(files as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
