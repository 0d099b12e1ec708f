//! From a source to bytes, and from bytes to text.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr_iter, memmem};

use crate::Error;

/// The most bytes in one file.
pub const MAX_BYTES: usize = 512 << 20;
/// The deepest nesting of JSON, and of NIST's alternations.
pub const MAX_DEPTH: usize = 32;
/// Plenty for chardetng, which is far slower than the readers.
const SAMPLE_BYTES: usize = 256 << 10;

/// Reads all of `source`, or fails once it is known to pass [`MAX_BYTES`].
/// `len` is its length where that is known, as for a file.
pub fn read_limited(source: impl Read, len: Option<u64>) -> Result<Vec<u8>, Error> {
    let expected = usize::try_from(len.unwrap_or(0)).unwrap_or(usize::MAX);
    check_size(expected)?;
    let mut bytes = Vec::with_capacity(expected);
    check_size(source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?)?;
    Ok(bytes)
}

/// Decodes text as UTF-8, by its byte-order mark, or else in the legacy encoding that chardetng
/// finds. Every line end becomes `\n`, and a no-break space a space. Clean UTF-8 is borrowed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(match Input::new(bytes)?.bytes {
        Cow::Borrowed(bytes) => to_text(bytes),
        Cow::Owned(bytes) => Cow::Owned(to_text(&bytes).into_owned()),
    })
}

fn check_size(len: usize) -> Result<(), Error> {
    if len > MAX_BYTES { Err(Error::TooLarge) } else { Ok(()) }
}

/// A file's content, as bytes for JSON and as text for the rest.
pub(crate) struct Input<'a> {
    bytes: Cow<'a, [u8]>,
    /// Only text that differs from the bytes is kept.
    text: OnceCell<String>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        check_size(bytes.len())?;
        let bytes = match Encoding::for_bom(bytes) {
            None => Cow::Borrowed(bytes),
            Some((encoding, mark)) if encoding == UTF_8 => Cow::Borrowed(&bytes[mark..]),
            Some((encoding, _)) => Cow::Owned(encoding.decode(bytes).0.into_owned().into_bytes()),
        };
        if is_binary(&bytes) {
            return Err(Error::Binary);
        }
        Ok(Self { bytes, text: OnceCell::new() })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn text(&self) -> &str {
        self.text.get().map_or_else(
            || match to_text(&self.bytes) {
                Cow::Borrowed(text) => text,
                Cow::Owned(text) => self.text.get_or_init(|| text),
            },
            String::as_str,
        )
    }
}

/// Text may have a stray NUL, but audio, archives and UTF-16 without its mark are full of them.
fn is_binary(bytes: &[u8]) -> bool {
    let nuls = memchr_iter(0, bytes).count();
    bytes.starts_with(b"%PDF-")
        || nuls > 0 && (10 * nuls > bytes.len() || str::from_utf8(bytes).is_err())
}

fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut text = match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            // Never fed as the last bytes, so that UTF-8 cut inside a character is still UTF-8.
            detector.feed(&bytes[..end], false);
            detector.guess(None, Utf8Detection::Allow).decode_without_bom_handling(bytes).0
        }
    };
    // Files that were joined with `cat` have byte-order marks inside.
    for (from, to) in [("\r\n", "\n"), ("\r", "\n"), ("\u{FEFF}", ""), ("\0", ""), ("\u{A0}", " ")]
    {
        if memmem::find(text.as_bytes(), from.as_bytes()).is_some() {
            text = Cow::Owned(text.replace(from, to));
        }
    }
    text
}
