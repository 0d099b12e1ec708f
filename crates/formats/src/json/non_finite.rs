//! Python writes `NaN` and `Infinity`, though JSON has no such values. They do no harm under a key
//! that is not read.

use std::ops::Range;

use memchr::memmem;

use super::{Transcripts, keys};
use crate::Error;

/// Reads `bytes` again after an `error`, with an empty object in place of each such value. It has
/// the value's length, so that an error still names the right column.
#[cold]
pub(super) fn retry(
    bytes: &[u8],
    error: Error,
    reader: impl FnOnce(&[u8]) -> Transcripts,
) -> Transcripts {
    let values = if matches!(error, Error::Json { .. }) { find(bytes) } else { Vec::new() };
    if values.is_empty() {
        return Err(error);
    }
    let mut blanked = bytes.to_vec();
    for value in &values {
        blanked[value.clone()].fill(b' ');
        (blanked[value.start], blanked[value.end - 1]) = (b'{', b'}');
    }
    reader(&blanked).map_err(|mut error| {
        if let Error::Json { line, column, message, .. } = &mut error {
            let above = bytes.split_inclusive(|&byte| byte == b'\n').take(line.saturating_sub(1));
            let at = above.map(<[u8]>::len).sum::<usize>() + *column;
            if let Some(value) = values.iter().find(|value| (value.start..=value.end).contains(&at))
            {
                *message =
                    format!("expected a value, found {}", bytes[value.clone()].escape_ascii());
            }
        }
        error
    })
}

/// Where such values stand outside strings.
pub(crate) fn find(bytes: &[u8]) -> Vec<Range<usize>> {
    let mut values = Vec::new();
    for name in ["NaN", "Infinity"] {
        let mut strings = keys::strings(bytes).peekable();
        for at in memmem::find_iter(bytes, name) {
            while strings.next_if(|string| string.end <= at).is_some() {}
            if strings.peek().is_none_or(|string| at < string.start) {
                values.push(at - usize::from(bytes[..at].ends_with(b"-"))..at + name.len());
            }
        }
    }
    values
}
