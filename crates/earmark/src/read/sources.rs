//! The files of a run, and a name for each that no other has.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::input::{folder, without_extension};
use crate::{Input, Notice, NoticeKind};

pub(super) const NO_TRANSCRIPTS: &str = "no transcripts in this folder";

/// A folder that will get a file for each recording's result.
#[derive(Clone, Copy, Debug)]
pub struct OutputFolder<'a> {
    /// Where it is, or will be.
    pub path: &'a Path,
    /// How its files' names end, such as `summary.md`.
    pub extension: &'a str,
}

/// One file of a [`Batch`](crate::Batch).
#[derive(Clone, Debug)]
pub struct Source {
    /// The file.
    pub input: Input,
    /// Its path below the folder that all sources share.
    pub(super) short: PathBuf,
    /// The same without its extension, unless only that tells it from another source.
    pub(super) stem: PathBuf,
}

impl Source {
    /// Where in `folder` its result goes, or that of one `part` of it.
    pub fn output(&self, part: Option<&str>, folder: OutputFolder) -> PathBuf {
        let mut name = self.stem.clone();
        if let Some(part) = part {
            // A recording's name comes from the file, and must not lead out of the folder.
            let tame = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
            name.add_extension(part.chars().map(tame).collect::<String>());
        }
        folder.path.join(name.with_added_extension(folder.extension))
    }
}

/// Expands the folders among `arguments`, leaving out an `output` folder inside one.
pub fn find(
    arguments: &[Input],
    output: Option<OutputFolder>,
    notices: &mut Vec<Notice>,
) -> Vec<Source> {
    let real = output.and_then(|output| fs::canonicalize(output.path).ok());
    let output = output.zip(real.as_deref()).map(|(output, path)| OutputFolder { path, ..output });
    let groups: Vec<Group> =
        arguments.iter().map(|it| Group::of(it, real.as_deref(), notices)).collect();
    let shared = groups.iter().filter_map(|group| group.real.as_deref()).reduce(|shared, next| {
        shared.ancestors().find(|above| next.starts_with(above)).unwrap_or(shared)
    });
    let mut sources: Vec<Source> = groups.iter().flat_map(|group| group.sources(shared)).collect();

    // Sources that share a stem keep their extensions, unless one of them is an earlier run's
    // result: longer names would then add more files with each run.
    let is_in_place = |source: &Source| {
        let result = output.map(|folder| source.output(None, folder));
        result.is_some_and(|result| {
            fs::canonicalize(source.input.path()).is_ok_and(|path| path == result)
        })
    };
    let mut uses = HashMap::<PathBuf, (usize, bool)>::new();
    for source in &sources {
        let (count, in_place) = uses.entry(source.stem.clone()).or_default();
        *count += 1;
        *in_place |= is_in_place(source);
    }
    for source in sources.iter_mut().filter(|source| matches!(uses[&source.stem], (2.., false))) {
        source.stem.clone_from(&source.short);
    }
    sources
}

/// The files that one argument stands for.
struct Group<'a> {
    /// The folder that they are under, as the user spells it.
    folder: &'a Path,
    /// The same without links or `..`. `None` for a pipe or a missing file.
    real: Option<PathBuf>,
    files: Vec<Input>,
}

impl<'a> Group<'a> {
    fn of(input: &'a Input, output: Option<&Path>, notices: &mut Vec<Notice>) -> Self {
        let argument = input.path();
        if !input.is_folder() {
            let folder = argument.parent().unwrap_or(argument);
            let real = fs::canonicalize(Path::new(".").join(folder)).ok();
            return Self {
                folder,
                real: real.filter(|_| input.is_file()),
                files: vec![input.clone()],
            };
        }
        let (real, mut files) =
            (fs::canonicalize(argument).ok(), folder::transcripts_or_recordings(argument, notices));
        let below =
            output.zip(real.as_ref()).and_then(|(output, real)| output.strip_prefix(real).ok());
        if let Some(output) =
            below.filter(|below| *below != Path::new("")).map(|it| argument.join(it))
            && files.extract_if(.., |file| file.starts_with(&output)).count() > 0
        {
            let message = format!("skipped {}: it is the output folder", output.display());
            notices.push(Notice::new(NoticeKind::Skipped, message));
        }
        if files.is_empty() {
            notices.push(Notice::new(NoticeKind::Failed, NO_TRANSCRIPTS).in_file(input));
        }
        Self { folder: argument, real, files: files.into_iter().map(Input::from).collect() }
    }

    fn sources(&self, shared: Option<&Path>) -> impl Iterator<Item = Source> {
        let way_down =
            self.real.as_ref().zip(shared).and_then(|(real, to)| real.strip_prefix(to).ok());
        self.files.iter().map(move |input| {
            let path = input.path();
            let below = path.strip_prefix(self.folder).unwrap_or(path);
            let short = way_down.map_or(below.to_owned(), |way_down| way_down.join(below));
            let stem = if input.is_stdin() { "stdin".into() } else { without_extension(&short) };
            Source { input: input.clone(), short, stem }
        })
    }
}
