//! A transcript in another format.

use std::io::Write;

use earmark_formats::Output;
use earmark_report::escape;

use crate::error::{Context, with_notices};
use crate::read::read_one;
use crate::render::write_json_line;
use crate::{Input, NamedTranscript, Notice, NoticeKind, ReadOptions, Result};

/// What [`convert`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Converted {
    /// The transcript in its new format.
    pub text: String,
    /// What was skipped or guessed.
    pub notices: Vec<Notice>,
}

/// Gives one recording's transcript in another format.
///
/// ```
/// use earmark::{Input, TranscriptFormat};
///
/// let input = Input::bytes("call.ctm", "call 1 0.5 0.25 hello 0.98");
/// let converted = earmark::convert(input, TranscriptFormat::Srt, &Default::default())?;
/// assert!(converted.text.starts_with("1\n00:00:00,500 --> 00:00:00,750\nhello\n"));
/// # Ok::<(), earmark::Error>(())
/// ```
pub fn convert(
    input: impl Into<Input>,
    format: Output,
    options: &ReadOptions,
) -> Result<Converted> {
    let mut bytes = Vec::new();
    let ((), notices) = with_notices(|notices| {
        read_one(&input.into(), options, notices)?.write(&mut bytes, format, false, notices)
    })?;
    Ok(Converted { text: String::from_utf8_lossy_owned(bytes), notices })
}

impl NamedTranscript {
    /// Writes it to `out`, which should be buffered. If it is `among_others` there, it is named.
    pub fn write(
        mut self,
        out: &mut dyn Write,
        format: Output,
        among_others: bool,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        let name = self.name();
        // CTM always names its recordings, and JSON Lines must if they are to stay apart.
        if among_others || format == Output::Ctm {
            self.transcript.recording.get_or_insert_with(|| self.stem.into());
        }
        if self.transcript.word_count() == 0 {
            notices.push(Notice::new(NoticeKind::Empty, "it has no words").in_file(&name));
        }
        if format == Output::Json {
            return write_json_line(out, among_others.then_some(&self.file), &self.transcript);
        }
        if format == Output::Text && among_others {
            writeln!(out, "==> {} <==", escape::terminal(&self.title))?;
        }
        earmark_formats::write(&[self.transcript], format, out).in_file(name)
    }
}
