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

/// Expands the folders among `arguments`, leaving out an `output` folder inside one.
pub fn find(arguments: &[PathBuf], output: Option<&Path>) -> Vec<Source> {
    let output = output.and_then(|output| fs::canonicalize(output).ok());
    // Each file as the user spells it, and from the root.
    let mut files: Vec<(PathBuf, Option<PathBuf>)> = Vec::new();
    let mut shared: Option<PathBuf> = None;
    for argument in arguments {
        let is_folder = !input::is_stdin(argument) && argument.is_dir();
        let spelled = if is_folder { argument } else { argument.parent().unwrap_or(argument) };
        let folder = fs::canonicalize(Path::new(".").join(spelled)).ok();
        let folder = folder.filter(|_| !input::is_stdin(argument));
        let rooted = |path: PathBuf| {
            let below = path.strip_prefix(spelled).ok();
            let rooted = folder.as_ref().zip(below).map(|(folder, below)| folder.join(below));
            (path, rooted)
        };
        if is_folder {
            let inner = output.as_ref().filter(|output| {
                folder.as_ref().is_some_and(|f| output.starts_with(f) && *output != f)
            });
            let is_output = |file: &PathBuf| inner.is_some_and(|inner| file.starts_with(inner));
            let found = input::walk(argument).into_iter().map(rooted);
            let before = files.len();
            files.extend(found.filter(|(_, rooted)| !rooted.as_ref().is_some_and(is_output)));
            if files.len() == before {
                message::error(&anyhow!("{}: no transcripts in this folder", argument.display()));
            }
        } else {
            files.push(rooted(argument.clone()));
        }
        if let Some(folder) = folder {
            let last = shared.as_ref().unwrap_or(&folder);
            shared = last.ancestors().find(|above| folder.starts_with(above)).map(Path::to_owned);
        }
    }
    name_apart(files, &shared.unwrap_or_default())
}

fn name_apart(files: Vec<(PathBuf, Option<PathBuf>)>, shared: &Path) -> Vec<Source> {
    let source = |(path, rooted): (PathBuf, Option<PathBuf>)| {
        let below = rooted.as_ref().and_then(|rooted| rooted.strip_prefix(shared).ok());
        let short = below.filter(|below| below.is_relative()).map(Path::as_os_str);
        let short = PathBuf::from(short.or(path.file_name()).unwrap_or_default());
        let stem = if input::is_stdin(&path) { "stdin".into() } else { short.with_extension("") };
        Source { path, short, stem }
    };
    let mut sources: Vec<Source> = files.into_iter().map(source).collect();
    let mut uses = HashMap::<PathBuf, usize>::new();
    for source in &sources {
        *uses.entry(source.stem.clone()).or_default() += 1;
    }
    for source in sources.iter_mut().filter(|source| uses[&source.stem] > 1) {
        source.stem.clone_from(&source.short);
    }
    sources
}
