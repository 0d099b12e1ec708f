//! Tells JSON from text, and its formats from each other.

use serde::de::IgnoredAny;

use super::keys;
use crate::{Error, Format};

/// Whether the content begins as JSON does. `[Music]`, `[00:01]` and `{ um / uh }` do not.
pub(crate) fn is_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b'{'), None | Some(b'"' | b'}')) | (Some(b'['), None | Some(b'{' | b']')) => true,
        _ => false,
    }
}

pub(crate) fn detect(bytes: &[u8]) -> Result<Format, Error> {
    let found = keys::find(bytes, |path| match path {
        [b"turns"] => Some(Format::Json),
        [b"segments"] => Some(Format::Whisper),
        _ => None,
    })?;
    found.ok_or_else(|| {
        let unknown = Error::UnknownJson { found: "other keys".to_owned() };
        super::stream::<IgnoredAny>(bytes).err().unwrap_or(unknown)
    })
}
