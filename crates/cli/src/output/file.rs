//! Writes a file whole or not at all, and never over an input.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use file_id::{FileId, get_file_id};

use super::buffered;
use super::draft::replace;

/// The files that a run must not overwrite, by identity, so that no link or spelling hides one.
pub struct Protected(HashMap<FileId, &'static str>);

impl Protected {
    /// Protects `paths`.
    pub fn inputs(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let ids = paths.into_iter().filter_map(|path| get_file_id(path).ok());
        Self(ids.map(|id| (id, "an input")).collect())
    }

    /// What `path` is to this run, if it is protected.
    pub fn role(&self, path: &Path) -> Option<&'static str> {
        self.0.get(&get_file_id(path).ok()?).copied()
    }
}

/// Writes what `render` gives to `path`, which is then protected too.
pub fn write_file(
    path: &Path,
    protected: &mut Protected,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let name = || path.display().to_string();
    let existing = fs::metadata(path).ok();
    let regular = existing.as_ref().is_none_or(|existing| existing.is_file());
    if let Some(what) = protected.role(path)
        && regular
    {
        bail!("{}: not written, because it is {what} of this run", name());
    }
    // A device, a pipe or the shell's own redirection is written to, not replaced.
    if !regular || is_stream(path) {
        let file = File::options().append(true).open(path);
        return file.and_then(|file| buffered(file, render)).with_context(name);
    }
    replace(&follow_links(path), existing, render).with_context(name)?;
    protected.0.extend(get_file_id(path).ok().map(|id| (id, "another output")));
    Ok(())
}

/// Whether `path` names one of the process's open files.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|at| path.starts_with(at))
}

/// Where `path` leads, even if nothing is there yet, so that a link stays a link.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}
