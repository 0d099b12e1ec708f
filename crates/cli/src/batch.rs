//! Runs one job on every recording of some files and folders: on all cores, in the input's order,
//! and a few files at a time, so that memory does not grow with their number.

mod job;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use earmark::{
    Batch, Error, Input, Language, NamedTranscript, Notice, OutputFolder, ReadOptions, Source,
    refuse,
};
use indicatif::ProgressBar;
use rayon::prelude::*;

pub use self::job::{Item, Job};
use crate::input::{self, InputArgs};
use crate::message::{self, Digest};
use crate::output::{self, FORCE, Output, Protected};
use crate::progress;

/// Enough to keep a core busy while a neighbour finishes a longer file.
const FILES_PER_THREAD: usize = 8;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// Transcripts or recordings, folders of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    files: Vec<Input>,

    /// Who spoke when: an RTTM file, or a folder of them
    #[arg(short, long, value_name = "RTTM", help_heading = "Input")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    speakers: Option<Input>,

    /// Check the words against another transcript of the same recording; may be repeated
    #[arg(long = "second", value_name = "FILE", help_heading = "Input")]
    #[arg(value_parser = input::parser(), value_hint = ValueHint::AnyPath)]
    seconds: Vec<Input>,

    /// The Whisper model that hears recordings, such as ggml-base.bin [default: $EARMARK_MODEL]
    #[arg(long, value_name = "FILE", help_heading = "Input")]
    model: Option<PathBuf>,

    /// The language of the speech, such as en or German [default: the file's, else detected]
    #[arg(short, long, help_heading = "Input")]
    pub language: Option<Language>,

    #[command(flatten)]
    input: InputArgs,
}

struct Rendered {
    saved_as: Option<PathBuf>,
    bytes: Vec<u8>,
}

/// What became of a file or of one recording in it, and what was noticed on the way.
type Outcome = (Result<Rendered>, Vec<Notice>);

struct Run<'a, J> {
    job: &'a J,
    batch: &'a Batch,
    several: bool,
    output: Option<&'a Path>,
    /// The output, if it is a folder with a file for each recording.
    folder: Option<OutputFolder<'a>>,
}

impl BatchArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input.from;
        options.speakers = self.speakers.clone();
        options.seconds = self.seconds.clone();
        options.model = self.model.clone();
        options.language = self.language;
        options.progress = progress::hearing();
        options
    }

    pub fn run<F>(&self, options: &ReadOptions, output: &Output<F>, job: &impl Job) -> Result<()> {
        let several = Batch::is_several(&self.files);
        let is_new_folder = |path: &Path| several && path.extension().is_none() && !path.exists();
        let path = output.path.as_deref();
        let folder = path.filter(|path| output::is_folder(path) || is_new_folder(path));
        let folder = folder.map(|path| OutputFolder { path, extension: job.extension() });
        check_count(job, several, folder)?;

        let mut notices = Vec::new();
        let batch = Batch::new(&self.files, options, folder, &mut notices);
        message::notices(&notices);
        let batch = &batch?;
        let inputs = batch
            .inputs()
            .filter_map(Input::on_disk)
            .chain(job.audio())
            .chain(options.model.as_deref());

        let run = Run { job, batch, several, output: path, folder };
        let (bar, mut digest) = (progress::files(batch.sources().len()), Digest::default());
        let results = run.outcomes(&bar).filter_map(|(result, notices)| {
            notices.into_iter().for_each(|notice| digest.add(notice));
            result.map_err(|error| bar.suspend(|| message::error(&error))).ok()
        });
        let separator = job.separator().unwrap_or_default();
        match folder {
            Some(folder) => {
                // Only earmark gives a file such a name as `talk.summary.md`.
                let replaces = output.force || folder.extension.starts_with("summary.");
                save_each(results, Protected::inputs(inputs), replaces, &bar);
            }
            None if job.is_sorted() => {
                let mut all: Vec<_> = results.collect();
                all.sort_by(|a, b| a.bytes.cmp(&b.bytes));
                write_all(all.into_iter(), separator, output, inputs, &bar)?;
            }
            None => write_all(results, separator, output, inputs, &bar)?,
        }
        drop(bar);
        digest.print();
        Ok(())
    }
}

/// Refuses several recordings where only one will do.
fn check_count(job: &impl Job, several: bool, folder: Option<OutputFolder>) -> Result<(), Error> {
    refuse([("--audio", several && job.audio().is_some())], "a single recording")?;
    if several && folder.is_none() && job.separator().is_none() {
        let problem = "this format holds one recording; for a file each, give a folder: -o DIR/";
        return Err(Error::usage(problem));
    }
    Ok(())
}

impl<J: Job> Run<'_, J> {
    /// The outcomes in order, computed as they are asked for.
    fn outcomes(&self, bar: &ProgressBar) -> impl Iterator<Item = Outcome> {
        let render = |source| {
            let mut notices = Vec::new();
            let outcomes = self.render_file(source, &mut notices);
            let mut outcomes = outcomes.unwrap_or_else(|error| vec![(Err(error), Vec::new())]);
            // The file's own notices come before those of its first recording.
            if let Some((_, first)) = outcomes.first_mut() {
                first.splice(..0, notices);
            }
            bar.inc(1);
            outcomes
        };
        (self.batch.sources().chunks(FILES_PER_THREAD * rayon::current_num_threads()))
            .flat_map(move |chunk| chunk.par_iter().flat_map_iter(render).collect::<Vec<_>>())
    }

    fn render_file(&self, source: &Source, notices: &mut Vec<Notice>) -> Result<Vec<Outcome>> {
        let recordings = self.batch.read(source, notices)?;
        let count = recordings.len();
        check_count(self.job, count > 1, self.folder)
            .with_context(|| format!("{}: it has {count} recordings", source.input))?;
        let render = |recording| {
            let mut notices = Vec::new();
            (self.render(source, recording, &mut notices), notices)
        };
        Ok(recordings.into_par_iter().map(render).collect())
    }

    fn render(
        &self,
        source: &Source,
        recording: earmark::Result<NamedTranscript>,
        notices: &mut Vec<Notice>,
    ) -> Result<Rendered> {
        let recording = recording?;
        let part = recording.part.as_deref();
        let saved_as = self.folder.map(|folder| source.output(part, folder));
        let among_others = (self.several || part.is_some()) && self.folder.is_none();
        let item = Item { recording, among_others, saved_as: saved_as.as_deref().or(self.output) };
        let mut bytes = Vec::new();
        self.job.render(item, &mut bytes, notices)?;
        Ok(Rendered { saved_as, bytes })
    }
}

/// Unless it `replaces` files, it leaves one that differs from the result: that may have been
/// corrected by hand, or be another program's.
fn save_each(
    results: impl Iterator<Item = Rendered>,
    mut protected: Protected,
    replaces: bool,
    bar: &ProgressBar,
) {
    for Rendered { saved_as, bytes } in results {
        let path = saved_as.unwrap_or_default();
        let folder = path.parent().unwrap_or(&path);
        let saved = fs::create_dir_all(folder)
            .with_context(|| folder.display().to_string())
            .and_then(|()| {
                let differs = || path.is_file() && !fs::read(&path).is_ok_and(|old| old == bytes);
                if !replaces && protected.role(&path).is_none() && differs() {
                    bail!(
                        "{}: not written, because a different file is there; {FORCE}",
                        path.display()
                    );
                }
                output::write_file(&path, &mut protected, |out| out.write_all(&bytes))
            });
        if let Err(error) = saved {
            bar.suspend(|| message::error(&error));
        }
    }
}

fn write_all<'a, F>(
    results: impl Iterator<Item = Rendered>,
    separator: &str,
    output: &Output<F>,
    inputs: impl Iterator<Item = &'a Path>,
    bar: &ProgressBar,
) -> Result<()> {
    // With no result at all, a file that is there stays as it is.
    let mut results = results.filter(|result| !result.bytes.is_empty());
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
