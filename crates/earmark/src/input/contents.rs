//! What a file holds, for a program that is about to replace it.

use std::path::Path;

use earmark_formats::{self as formats, Format};

use super::{Input, folder, has_extension};
use crate::hearing::is_recording;

/// Each of our reports has one of these phrases, with a number in place of `#`. They can be read
/// as prose or as a table, so nothing else tells them from a transcript.
#[rustfmt::skip]
const REPORT_PHRASES: &[&str] = &[
    "Kept # of #", "Normalizer: ", "Summaries of # recording", "Confidences of # word", " hyp  ",
    "Nothing in the transcript matches the query.", "\"summary_words\":", "\"reference_words\":",
    ",reference_words,", ",substitutions,",
];

impl Input {
    /// Whether it is a file with a transcript, speaker spans or a recording, and not a report.
    pub fn is_source_material(&self) -> bool {
        self.inspect(|bytes, format| {
            let words = || bytes.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty());
            let is_named_so =
                folder::is_transcript(self.path()) || has_extension(self.path(), "docx");
            let has_speakers =
                || formats::prose(bytes, Some(Format::Text)).is_ok_and(|it| it.is_none());
            (format != Format::Text || words().nth(1).is_some() && (is_named_so || has_speakers()))
                && !is_report(bytes, format)
        })
    }

    /// Whether it is a recording, or a transcript in a format that [`convert`](crate::convert())
    /// does not write, and so cannot be the result of an earlier run.
    pub fn is_foreign_transcript(&self) -> bool {
        use Format::{Ctm, Json, Srt, Text, Vtt};
        let is_packed = |path: &Path| has_extension(path, "docx") || has_extension(path, "gz");
        self.inspect(|bytes, format| {
            (is_packed(self.path()) || !matches!(format, Json | Text | Ctm | Srt | Vtt))
                && !is_report(bytes, format)
        })
    }

    /// Applies `test` to a file of a known format. A recording always passes.
    fn inspect(&self, test: impl FnOnce(&[u8], Format) -> bool) -> bool {
        let passes = || {
            let bytes = self.read_bytes().ok()?;
            Some(test(&bytes, formats::detect(&bytes).ok()?))
        };
        self.is_file() && (is_recording(self.path()) || passes().unwrap_or(false))
    }
}

fn is_report(bytes: &[u8], format: Format) -> bool {
    if matches!(format, Format::Srt | Format::Vtt | Format::Sbv | Format::Json) {
        return false;
    }
    // Numbers become `#`, and a line break a space, since reports are wrapped.
    let mut text = String::new();
    for c in String::from_utf8_lossy(bytes).chars() {
        match c {
            '0'..='9' | ',' if text.ends_with('#') => {}
            '0'..='9' => text.push('#'),
            '\n' => text.push(' '),
            _ => text.push(c),
        }
    }
    REPORT_PHRASES.iter().any(|phrase| text.contains(phrase))
}
