//! Replaces a file in one step, from a draft beside it. No draft outlives a failure or Ctrl-C.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use super::buffered;

/// The draft that is being written. It is locked while one is made or renamed.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
/// What shells report for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

fn current() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // This fails where the signals are ignored, as under `nohup`, and they should stay so.
        let _ = ctrlc::try_set_handler(|| {
            let draft = current();
            let _ = draft.as_ref().map(fs::remove_file);
            process::exit(INTERRUPTED);
        });
    });
}

pub fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    remove_on_interrupt();
    // Opening the draft ourselves gives it a new file's usual permissions.
    let create = |path: &Path| {
        let mut current = current();
        File::create_new(path).inspect(|_| *current = Some(path.to_owned()))
    };
    let mut draft = tempfile::Builder::new()
        .prefix(".earmark-")
        .make_in(path.parent().unwrap_or(path), create)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    buffered(draft.as_file_mut(), render)?;
    let mut current = current();
    draft.persist(path)?;
    *current = None;
    Ok(())
}
