//! Walks a file's keys without parsing it, so that its format is known from the first few even if
//! it is cut short or is not valid UTF-8.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memchr2};

use crate::{Error, MAX_DEPTH};

/// Calls `visit` with each key's path, without array indices, until it returns something.
pub(super) fn find<'a, T>(
    bytes: &'a [u8],
    mut visit: impl FnMut(&[&'a [u8]]) -> Option<T>,
) -> Result<Option<T>, Error> {
    let mut path: Vec<&[u8]> = Vec::new();
    let mut string: &[u8] = &[];
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        match byte {
            b'"' => {
                string = string_at(&bytes[at..]);
                at += string.len() + 1;
            }
            b':' => {
                if let Some(key) = path.last_mut() {
                    *key = string;
                    if let Some(found) = visit(&path) {
                        return Ok(Some(found));
                    }
                }
            }
            b'{' | b'[' if depth == MAX_DEPTH => {
                return Err(Error::TooDeep { line: 1 + memchr_iter(b'\n', &bytes[..at]).count() });
            }
            b'{' | b'[' => {
                depth += 1;
                path.extend((byte == b'{').then_some(&[][..]));
            }
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                path.pop_if(|_| byte == b'}');
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Where the inside of each string is, keys included.
pub(crate) fn strings(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + memchr(b'"', bytes.get(at..)?)? + 1;
        let end = start + string_at(&bytes[start..]).len();
        at = end + 1;
        Some(start..end)
    })
}

/// The bytes up to the closing quote.
pub(super) fn string_at(bytes: &[u8]) -> &[u8] {
    let mut at = 0;
    while let Some(found) = bytes.get(at..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
        if bytes[at + found] == b'"' {
            return &bytes[..at + found];
        }
        at += found + 2;
    }
    bytes
}
