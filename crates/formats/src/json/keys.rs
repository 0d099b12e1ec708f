//! Walks a file's keys without parsing it, so that its format is known from the first few even if
//! it is cut short or is not valid UTF-8.

use memchr::{memchr_iter, memchr2};

use crate::{Error, MAX_DEPTH};

/// Offers `visit` each key's path, in which arrays leave no trace, until it returns something.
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

/// The bytes up to the closing quote.
fn string_at(bytes: &[u8]) -> &[u8] {
    let mut at = 0;
    while let Some(found) = bytes.get(at..).and_then(|rest| memchr2(b'"', b'\\', rest)) {
        if bytes[at + found] == b'"' {
            return &bytes[..at + found];
        }
        at += found + 2;
    }
    bytes
}
