//! Transcripts to bytes.

mod ctm;
mod cues;
mod subtitles;
mod text;
mod times;

use std::borrow::Cow;
use std::io::{self, Write};

use earmark_transcript::Transcript;
use strum::{Display, EnumMessage, EnumString, VariantNames};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, EnumMessage, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Output {
    /// earmark's own JSON, which keeps everything: a line for each transcript.
    #[strum(to_string = "json", serialize = "jsonl")]
    Json,
    /// A line for each speaker turn.
    #[strum(to_string = "text", serialize = "txt")]
    Text,
    /// NIST's timed words.
    Ctm,
    /// SubRip subtitles.
    Srt,
    /// WebVTT subtitles.
    #[strum(to_string = "vtt", serialize = "webvtt")]
    Vtt,
}

/// Why transcripts could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The format needs times, and the transcript has none.
    #[error("CTM and subtitles need times, and the transcript has none; write text or JSON")]
    NoTimes,
    /// Subtitles have one clock, so they cannot hold this many recordings.
    #[error("a subtitle file holds one recording, and there are {0}; write CTM, text or JSON")]
    SeveralRecordings(usize),
}

/// Writes `transcripts` to `out`, which should be buffered. Nothing is written if they do not suit
/// the format.
pub fn write(
    transcripts: &[Transcript],
    output: Output,
    mut out: impl Write,
) -> Result<(), WriteError> {
    let out: &mut dyn Write = &mut out;
    match (output, transcripts) {
        (Output::Json, _) => Ok(transcripts.iter().try_for_each(|one| write_json(one, out))?),
        (Output::Text, _) => Ok(text::write(transcripts, out)?),
        (Output::Ctm, _) => ctm::write(transcripts, out),
        (Output::Srt, [transcript]) => subtitles::write_srt(transcript, out),
        (Output::Vtt, [transcript]) => subtitles::write_vtt(transcript, out),
        (Output::Srt | Output::Vtt, _) => Err(WriteError::SeveralRecordings(transcripts.len())),
    }
}

fn write_json(transcript: &Transcript, out: &mut dyn Write) -> io::Result<()> {
    let mut buffered = io::BufWriter::new(out);
    serde_json::to_writer(&mut buffered, transcript)?;
    writeln!(buffered)?;
    buffered.flush()
}

/// Text that stays on its line and cannot steer a terminal.
fn one_line(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mend = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unsafe(c) { mend(c) } else { c }).collect()
}

/// Control characters, line separators, and overrides of the writing direction.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
