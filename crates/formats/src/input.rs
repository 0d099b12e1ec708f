//! From a source to bytes, and from bytes to text.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::bufread::MultiGzDecoder;
use memchr::{memchr_iter, memmem};

use crate::{Error, MAX_BYTES, Notice, NoticeKind, docx};

/// Plenty for chardetng, which is far slower than the readers.
const SAMPLE_BYTES: usize = 256 << 10;
const GZIP: &[u8] = b"\x1F\x8B";
const ZIP: &[u8] = b"PK\x03\x04";

/// Reads all of `source`, or fails once it is known to pass [`MAX_BYTES`].
/// `len` is its length where that is known, as for a file.
pub fn read_limited(source: impl Read, len: Option<u64>) -> Result<Vec<u8>, Error> {
    let expected = usize::try_from(len.unwrap_or(0)).unwrap_or(usize::MAX);
    check_size(expected)?;
    let mut bytes = Vec::with_capacity(expected);
    check_size(source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?)?;
    Ok(bytes)
}

fn check_size(len: usize) -> Result<(), Error> {
    if len > MAX_BYTES { Err(Error::TooLarge) } else { Ok(()) }
}

/// Takes a file out of gzip, and turns a Word document or UTF-16 into UTF-8. Anything else is
/// borrowed. Every reading function does this itself; call it first to do it only once.
pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    check_size(bytes.len())?;
    let mut bytes = Cow::Borrowed(bytes);
    if bytes.starts_with(GZIP) {
        let unzipped = read_limited(MultiGzDecoder::new(&*bytes), None);
        bytes = Cow::Owned(unzipped.map_err(|error| match error {
            Error::Io(error) => Error::Damaged { container: "gzip", message: error.to_string() },
            other => other,
        })?);
    }
    if bytes.starts_with(ZIP) {
        return Ok(docx::text(&bytes)?.into_bytes().into());
    }
    Ok(match Encoding::for_bom(&bytes) {
        Some((encoding, _)) if encoding != UTF_8 => {
            encoding.decode(&bytes).0.into_owned().into_bytes().into()
        }
        _ => bytes,
    })
}

/// [Unpacks](unpack) text, and decodes it as UTF-8 or else in the legacy encoding that chardetng
/// finds. Every line end becomes `\n`, and a no-break space a space. Clean UTF-8 is borrowed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(decode_with_notice(bytes)?.0)
}

/// As [`decode`], with a notice if the encoding was guessed or bytes were replaced.
pub fn decode_with_notice(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Notice>), Error> {
    match unpack(bytes)? {
        Cow::Borrowed(bytes) => Input::new(bytes)?.decode(),
        Cow::Owned(bytes) => {
            let (text, notice) = Input::new(&bytes)?.decode()?;
            Ok((text.into_owned().into(), notice))
        }
    }
}

/// A file's unpacked content, as bytes for JSON and as text for the rest.
pub(crate) struct Input<'a> {
    bytes: &'a [u8],
    has_mark: bool,
    decoded: OnceCell<(Cow<'a, str>, Option<Notice>)>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let marked = bytes.strip_prefix("\u{FEFF}".as_bytes());
        let bytes = marked.unwrap_or(bytes);
        if is_binary(bytes) {
            return Err(Error::Binary);
        }
        Ok(Self { bytes, has_mark: marked.is_some(), decoded: OnceCell::new() })
    }

    pub(crate) fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    pub(crate) fn text(&self) -> Result<&str, Error> {
        if let Some((text, _)) = self.decoded.get() {
            return Ok(text);
        }
        let decoded = self.decode()?;
        Ok(&self.decoded.get_or_init(|| decoded).0)
    }

    /// What is to be said of the encoding, if the content was read as text.
    pub(crate) fn into_notice(self) -> Option<Notice> {
        self.decoded.into_inner()?.1
    }

    fn decode(&self) -> Result<(Cow<'a, str>, Option<Notice>), Error> {
        let (mut text, notice) = match str::from_utf8(self.bytes) {
            Ok(text) => (Cow::Borrowed(text), None),
            Err(error) => {
                let (text, notice) = self.decode_other(error.valid_up_to())?;
                (text, Some(notice))
            }
        };
        // Files that were joined with `cat` have byte-order marks inside.
        let changes = [("\r\n", "\n"), ("\r", "\n"), ("\u{FEFF}", ""), ("\0", ""), ("\u{A0}", " ")];
        for (from, to) in changes {
            if memmem::find(text.as_bytes(), from.as_bytes()).is_some() {
                text = Cow::Owned(text.replace(from, to));
            }
        }
        Ok((text, notice))
    }

    /// Decodes bytes that stop being UTF-8 after the first `valid`.
    fn decode_other(&self, valid: usize) -> Result<(Cow<'a, str>, Notice), Error> {
        let bytes = self.bytes;
        let line = 1 + memchr_iter(b'\n', &bytes[..valid]).count();
        // chardetng rules UTF-8 out for one bad byte, so it is not asked where UTF-8 is declared.
        if bytes.trim_ascii_start().starts_with(b"WEBVTT") {
            let byte = bytes[valid];
            let message = format!("expected UTF-8, as WebVTT must be, found the byte {byte:#04X}");
            return Err(Error::Line { line, message });
        }
        let encoding = if self.has_mark {
            UTF_8
        } else {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            // Never fed as the last bytes, so that UTF-8 cut inside a character is still UTF-8.
            detector.feed(&bytes[..end], false);
            detector.guess(None, Utf8Detection::Allow)
        };
        let (kind, message) = if encoding == UTF_8 {
            (NoticeKind::Repaired, "replaced bytes that are not UTF-8".to_owned())
        } else {
            (NoticeKind::Guessed, format!("not UTF-8, so the file was read as {}", encoding.name()))
        };
        let notice = Notice { kind, line: Some(line), message };
        Ok((encoding.decode_without_bom_handling(bytes).0, notice))
    }
}

/// Text may have a stray NUL, but audio, archives and UTF-16 without its mark are full of them.
fn is_binary(bytes: &[u8]) -> bool {
    let nuls = memchr_iter(0, bytes).count();
    bytes.starts_with(b"%PDF-")
        || nuls > 0 && (10 * nuls > bytes.len() || str::from_utf8(bytes).is_err())
}
