//! How large a file may be. A file within these limits can be summarized in 4 GB of memory.

use memchr::memchr_iter;

use crate::json::keys::strings;
use crate::{Error, Format};

/// The most bytes in one file, once it is unpacked.
pub const MAX_BYTES: usize = 512 << 20;
/// The most words in one file: five weeks of speech without a pause.
pub const MAX_WORDS: usize = 8_000_000;
/// The most lines of text or subtitles, rows of a table, or segments in a list.
pub const MAX_SEGMENTS: usize = 2_000_000;
/// The deepest nesting of JSON, and of NIST's alternations.
pub const MAX_DEPTH: usize = 32;

/// Counts in the raw bytes, so that a file is refused before its transcript fills the memory.
pub(crate) fn check(bytes: &[u8], format: Format) -> Result<(), Error> {
    use Format::*;
    // A word or a line takes two bytes at least, so small files need no counting.
    let within = |limit: usize, what, count: &dyn Fn() -> usize| {
        let is_over = bytes.len() > 2 * limit && count() > limit;
        if is_over { Err(Error::TooLong { limit, what }) } else { Ok(()) }
    };
    let objects = || memchr_iter(b'{', bytes).count();
    let words_in_strings = || match words(bytes) + memchr_iter(b'\\', bytes).count() {
        at_most if at_most <= MAX_WORDS => at_most,
        _ => strings(bytes).map(|string| words_after_first(&bytes[string])).sum(),
    };
    match format {
        Ctm | Rttm | Nlp => within(MAX_WORDS, "words", &|| lines(bytes)),
        Text | Srt | Vtt | Sbv | Tsv | Stm | Trn | Kaldi => {
            within(MAX_WORDS, "words", &|| words(bytes))?;
            within(MAX_SEGMENTS, "lines", &|| lines(bytes))
        }
        Segments | SegLst | Manifest => {
            within(MAX_SEGMENTS, "segments", &objects)?;
            within(MAX_WORDS, "words", &words_in_strings)
        }
        _ => {
            within(MAX_WORDS, "words", &objects)?;
            within(MAX_WORDS, "words", &words_in_strings)
        }
    }
}

/// How many bytes pass `test`, which sees the byte before too. Short sums let it use SIMD.
fn count_pairs(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> usize {
    let chunks = bytes.chunks(128).zip(bytes.get(1..).unwrap_or_default().chunks(128));
    let count =
        |(a, b): (&[u8], &[u8])| a.iter().zip(b).map(|(&a, &b)| u8::from(test(a, b))).sum::<u8>();
    chunks.map(|chunks| usize::from(count(chunks))).sum()
}

/// Chinese and Japanese characters are a word each, and begin with these bytes.
fn words(bytes: &[u8]) -> usize {
    count_pairs(bytes, |a, b| (a <= b' ') & (b > b' ') | (0xE3..=0xE9).contains(&b))
}

/// A string's first word is counted with its object. Escapes may be line breaks or Chinese.
fn words_after_first(string: &[u8]) -> usize {
    let is_word = |escape: &[u8]| matches!(escape, [b'n' | b't', ..] | [b'u', b'3'..=b'9', ..]);
    let escapes = memchr_iter(b'\\', string).filter(|at| is_word(&string[at + 1..]));
    words(string.trim_ascii_start()) + escapes.count()
}

fn lines(bytes: &[u8]) -> usize {
    let is_break = |byte| (byte == b'\n') | (byte == b'\r');
    count_pairs(bytes, |a, b| !is_break(a) & is_break(b))
}
