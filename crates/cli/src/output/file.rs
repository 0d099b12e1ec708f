//! Writes a file whole or not at all, and never over an input.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use file_id::{FileId, get_file_id};

use super::buffered;

/// The files that a run must not overwrite, by identity, so that no link or spelling hides one.
pub struct Protected(HashMap<FileId, &'static str>);

impl Protected {
    /// Protects `paths`.
    pub fn inputs(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let ids = paths.into_iter().filter_map(|path| get_file_id(path).ok());
        Self(ids.map(|id| (id, "an input")).collect())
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
    if let Some(what) = get_file_id(path).ok().and_then(|id| protected.0.get(&id))
        && regular
    {
        bail!("{}: not written, because it is {what} of this run", name());
    }
    // A device, a pipe or the shell's own redirection is written to, not replaced.
    if !regular || ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|at| path.starts_with(at)) {
        let file = File::options().append(true).open(path);
        return file.and_then(|file| buffered(file, render)).with_context(name);
    }
    replace(&follow_links(path), existing, render).with_context(name)?;
    protected.0.extend(get_file_id(path).ok().map(|id| (id, "another output")));
    Ok(())
}

fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Opening the draft ourselves gives it a new file's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".earmark-")
        .make_in(path.parent().unwrap_or(path), |path| File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    buffered(draft.as_file_mut(), render)?;
    draft.persist(path)?;
    Ok(())
}

/// Where `path` leads, even if nothing is there yet, so that a link stays a link.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}
