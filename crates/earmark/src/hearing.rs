//! From a recording to a transcript, or the message that says how to get there.

#[cfg_attr(feature = "audio", path = "hearing/whisper.rs")]
#[cfg_attr(not(feature = "audio"), path = "hearing/absent.rs")]
mod recognizer;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub(crate) use self::recognizer::Recognizer;
use crate::input::has_extension;

const EXTENSIONS: [&str; 23] = [
    "3gp", "aac", "aif", "aiff", "amr", "avi", "caf", "flac", "m4a", "m4b", "m4v", "mka", "mkv",
    "mov", "mp3", "mp4", "oga", "ogg", "opus", "wav", "webm", "wma", "wmv",
];

/// How far a recording has been heard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The recording's name.
    pub file: &'a str,
    /// Seconds from its start.
    pub seconds: f64,
    /// Its length in seconds, if that is known.
    pub total: Option<f64>,
    /// Whether this is the last report on it, also after an error.
    pub is_done: bool,
}

/// A function to be told of [`Progress`], on any thread. The default does nothing.
#[derive(Clone)]
pub struct OnProgress(Arc<dyn Fn(Progress<'_>) + Send + Sync>);

impl OnProgress {
    /// Calls `function` at the start, about once for each minute of sound, and at the end.
    pub fn new(function: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self(Arc::new(function))
    }

    /// Calls the function.
    pub fn report(&self, progress: Progress<'_>) {
        (self.0)(progress);
    }
}

impl Default for OnProgress {
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl fmt::Debug for OnProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("OnProgress")
    }
}

/// A recording to be heard.
#[cfg_attr(not(feature = "audio"), expect(dead_code))]
pub(crate) enum Sound<'a> {
    /// It is read as it is heard.
    File(&'a Path),
    /// It came through a pipe, or was in memory already.
    Bytes(Vec<u8>),
}

pub(crate) fn is_named_as_recording(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a regular file is a recording. The name counts too, so that a damaged one is called that.
pub(crate) fn is_recording(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(12).read_to_end(&mut start));
    read.is_ok() && (is_named_as_recording(path) || starts_as_recording(&start))
}

pub(crate) fn starts_as_recording(bytes: &[u8]) -> bool {
    let has = |at: usize, tag: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(tag));
    // A bare MPEG frame. FF FE begins UTF-16 text.
    matches!(bytes, [0xFF, 0xE2..=0xFD, ..] | [b'I', b'D', b'3', 2..=4, ..])
        || [&b"fLaC"[..], b"OggS\0", b"caff\0", b"\x1A\x45\xDF\xA3"].iter().any(|tag| has(0, tag))
        || has(0, b"RIFF") && has(8, b"WAVE")
        || has(0, b"FORM") && has(8, b"AIF")
        || has(0, b"\0") && has(4, b"ftyp")
}
