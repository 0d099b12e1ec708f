//! Readers and writers for the transcript formats of speech recognizers.
//!
//! ```
//! let ctm = b"call 1 0.50 0.25 hello 0.98\ncall 1 0.75 0.40 there 0.61\n";
//! let transcripts = earmark_formats::read(ctm, None)?;
//! assert_eq!(transcripts[0].turns[0].text(), "hello there");
//! # Ok::<(), earmark_formats::Error>(())
//! ```
//!
//! Formats are told apart by content, and [`read_with_notices`] says what was skipped or guessed.
//! Nothing here opens a file, so an [`Error`] names the line or JSON path and leaves the file's name
//! to the caller.

mod docx;
mod error;
mod fields;
mod format;
mod input;
mod json;
mod kaldi;
mod limits;
mod lines;
mod nist;
mod nlp;
mod notice;
mod records;
mod respell;
mod scores;
mod sounds;
pub mod table;
mod text;
mod timing;
mod title;
mod tsv;
mod turns;
mod unsupported;
mod words;
mod write;

use std::borrow::Cow;

pub use earmark_transcript::{Annotation, Diarization, Transcript};
pub use error::Error;
pub use format::{Format, UnknownFormat};
pub use input::{decode, decode_with_notice, read_limited, unpack};
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_SEGMENTS, MAX_WORDS};
pub use notice::{Notice, NoticeKind};
pub use write::{Output, WriteError, write};

use input::Input;
use notice::Notices;

/// All that was read from a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// One for each recording in the file, and at least one.
    pub transcripts: Vec<Transcript>,
    /// The format that was asked for, or else detected.
    pub format: Format,
    /// What was skipped or guessed. What happened several times is told once.
    pub notices: Vec<Notice>,
}

/// Reads a file's transcripts, and says what it skipped or guessed.
/// Without a `format`, it is [detected](detect).
pub fn read_with_notices(bytes: &[u8], format: Option<Format>) -> Result<Reading, Error> {
    let bytes = unpack(bytes)?;
    let input = Input::new(&bytes)?;
    let format = format.map_or_else(|| Format::of(&input), Ok)?;
    let mut notices = Notices::default();
    let mut transcripts = format.read(&input, &mut notices)?;
    scores::settle(&mut transcripts, format, &mut notices);
    if transcripts.is_empty() {
        transcripts.push(Transcript::default());
    }
    let notices = input.into_notice().into_iter().chain(notices.finish()).collect();
    Ok(Reading { transcripts, format, notices })
}

/// The transcripts of [`read_with_notices`], for a caller with nobody to tell.
pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Vec<Transcript>, Error> {
    Ok(read_with_notices(bytes, format)?.transcripts)
}

/// Tells a file's format from its content. Prose, with or without speakers, is [`Format::Text`].
pub fn detect(bytes: &[u8]) -> Result<Format, Error> {
    Format::of(&Input::new(&unpack(bytes)?)?)
}

/// The decoded text, if [`read`] would give all its words and nothing else: plain text without
/// speakers, times or notices. It spares a caller that needs only the words from building a transcript.
pub fn prose(bytes: &[u8], format: Option<Format>) -> Result<Option<Cow<'_, str>>, Error> {
    if format.map_or_else(|| detect(bytes), Ok)? != Format::Text {
        return Ok(None);
    }
    let (text, notice) = decode_with_notice(bytes)?;
    limits::check(text.as_bytes(), Format::Text)?;
    Ok(Some(text).filter(|text| notice.is_none() && text::plain::is_prose(text)))
}

/// Reads who spoke when from an RTTM file, for [`Transcript::join_speakers`].
pub fn read_speakers(bytes: &[u8]) -> Result<Vec<Diarization>, Error> {
    nist::rttm::read_speakers(&decode(bytes)?)
}

/// Reads a corpus's `reference.json`, and checks that its annotations fit.
///
/// The file counts positions in white-space-separated words. They are returned as positions among
/// the transcript's words, which differ only for Chinese and Japanese.
pub fn read_reference(bytes: &[u8]) -> Result<(Transcript, Vec<Annotation>), Error> {
    json::earmark::read_reference(Input::new(&unpack(bytes)?)?.bytes())
}
