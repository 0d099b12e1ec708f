//! The files of a run, and a name for each that no other has.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use crate::{input, message};

pub struct Source {
    pub path: PathBuf,
    /// Its path below the folder that all sources share.
    pub short: PathBuf,
    /// The same without its extension, unless only that tells it from another source.
    pub stem: PathBuf,
}

impl Source {
    /// Where in an output folder its result goes, or that of one `part` of it.
    pub fn output(&self, part: Option<&str>, extension: &str) -> PathBuf {
        let mut name = self.stem.clone();
        if let Some(part) = part {
            // A recording's name comes from the file, and must not lead out of the folder.
            let tame = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
            name.add_extension(part.chars().map(tame).collect::<String>());
        }
        name.with_added_extension(extension)
    }
}

/// Expands the folders among `arguments`, leaving out an `output` folder inside one. The
/// results' names will end in `extension`.
pub fn find(arguments: &[PathBuf], output: Option<&Path>, extension: &str) -> Vec<Source> {
    let output = output.and_then(|output| fs::canonicalize(output).ok());
    let groups: Vec<Group> = arguments.iter().map(|it| Group::of(it, output.as_deref())).collect();
    let shared = groups.iter().filter_map(|group| group.real.as_deref()).reduce(|shared, next| {
        shared.ancestors().find(|above| next.starts_with(above)).unwrap_or(shared)
    });
    let mut sources: Vec<Source> = groups.iter().flat_map(|group| group.sources(shared)).collect();

    // Where a source holds the result's name already, as after an earlier run into the same folder,
    // the result is refused. A longer name would add files with each run.
    let is_in_place = |source: &Source| {
        let result = output.as_ref().map(|folder| folder.join(source.output(None, extension)));
        result.is_some_and(|result| fs::canonicalize(&source.path).is_ok_and(|path| path == result))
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
    files: Vec<PathBuf>,
}

impl<'a> Group<'a> {
    fn of(argument: &'a Path, output: Option<&Path>) -> Self {
        if input::is_stdin(argument) || !argument.is_dir() {
            let folder = argument.parent().unwrap_or(argument);
            let real = fs::canonicalize(Path::new(".").join(folder)).ok();
            return Self {
                folder,
                real: real.filter(|_| argument.is_file()),
                files: vec![argument.into()],
            };
        }
        let (real, mut files) = (fs::canonicalize(argument).ok(), input::walk(argument));
        let below =
            output.zip(real.as_ref()).and_then(|(output, real)| output.strip_prefix(real).ok());
        if let Some(output) =
            below.filter(|below| *below != Path::new("")).map(|it| argument.join(it))
            && files.extract_if(.., |file| file.starts_with(&output)).count() > 0
        {
            message::note(format!("skipped {}: it is the output folder", output.display()));
        }
        if files.is_empty() {
            message::error(&anyhow!("{}: no transcripts in this folder", argument.display()));
        }
        Self { folder: argument, real, files }
    }

    fn sources(&self, shared: Option<&Path>) -> impl Iterator<Item = Source> {
        let way_down =
            self.real.as_ref().zip(shared).and_then(|(real, to)| real.strip_prefix(to).ok());
        self.files.iter().map(move |path| {
            let below = path.strip_prefix(self.folder).unwrap_or(path);
            let short = way_down.map_or(below.to_owned(), |way_down| way_down.join(below));
            let stem =
                if input::is_stdin(path) { "stdin".into() } else { short.with_extension("") };
            Source { path: path.clone(), short, stem }
        })
    }
}
