//! Whether a file is scored as plain text or as a transcript.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;

use earmark_formats::{Format, decode, detect, prose};
use earmark_transcript::Transcript;
use earmark_wer::Content;

use crate::error::Context;
use crate::input::has_extension;
use crate::{Input, Notice, NoticeKind, Result};

/// How the files of one command are read.
#[derive(Clone, Copy)]
pub struct Reading {
    from: Option<Format>,
    by_line: bool,
    /// `--from` is not meant for files that are named for another format.
    spares_named: bool,
}

/// Plain text stays one string, which is scored several times faster than a transcript.
pub enum Body {
    Text(String),
    Lines(String),
    Transcripts(Vec<Transcript>),
}

impl Reading {
    /// Any file can be read as text, so `--from text said.txt heard.json` would score the JSON's
    /// keys as words if it applied to both.
    pub fn new<'a>(
        from: Option<Format>,
        by_line: bool,
        inputs: impl Iterator<Item = &'a Input>,
    ) -> Self {
        let fits_any_file = matches!(from, Some(Format::Text | Format::Kaldi));
        Self {
            from,
            by_line,
            spares_named: fits_any_file && !inputs.map(Input::path).all(is_named_for_format),
        }
    }

    pub fn read(self, input: &Input, notices: &mut Vec<Notice>) -> Result<Body> {
        match input.as_transcript() {
            Some(transcript) => Ok(Body::Transcripts(vec![transcript.clone()])),
            None => self.body(input, input.read_bytes()?, notices).in_file(input),
        }
    }

    fn body(self, input: &Input, bytes: Cow<[u8]>, notices: &mut Vec<Notice>) -> Result<Body> {
        let format = self.format(input, &bytes, notices)?;
        let text = match (format, self.by_line) {
            // Whatever a line holds is its text, so that nothing is taken for a speaker's label.
            (Format::Text, true) => Some(decode(&bytes)?),
            _ => prose(&bytes, Some(format))?,
        };
        let text = match text {
            None => return Ok(Body::Transcripts(input.parse(&bytes, Some(format), notices)?)),
            // The bytes are the text, so a large file need not be copied.
            Some(Cow::Borrowed(text)) if text.len() == bytes.len() => {
                String::from_utf8(bytes.into_owned()).expect("the bytes were just read as text")
            }
            Some(text) => text.into_owned(),
        };
        Ok(if self.by_line { Body::Lines(text) } else { Body::Text(text) })
    }

    fn format(self, input: &Input, bytes: &[u8], notices: &mut Vec<Notice>) -> Result<Format> {
        let path = input.path();
        if let Some(format) =
            self.from.filter(|_| !(self.spares_named && is_named_for_format(path)))
        {
            return Ok(format);
        }
        // A few lines of speech can look like records: "room a 1 2 three", "we met (2019)".
        let named_text = has_extension(path, "txt");
        if self.by_line && named_text {
            return Ok(Format::Text);
        }
        let format = match detect(bytes) {
            Err(_) if self.by_line && !is_named_for_format(path) => Format::Text,
            detected => detected?,
        };
        if named_text && format != Format::Text {
            let message = format!("read as {format}; --from text reads it as plain text");
            notices.push(Notice::new(NoticeKind::Guessed, message).in_file(input));
        }
        Ok(format)
    }
}

fn is_named_for_format(path: &Path) -> bool {
    let format = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
    !matches!(format, None | Some(Format::Text))
}

impl Body {
    pub fn contents(&self) -> Vec<Content<'_>> {
        match self {
            Self::Text(text) => vec![Content::Text(text)],
            Self::Lines(text) => vec![Content::Lines(text)],
            Self::Transcripts(all) => all.iter().map(Content::Transcript).collect(),
        }
    }

    /// Whether the first lines each begin with a different code, such as `utt1` or `1089-134686`.
    pub fn has_leading_ids(&self) -> bool {
        let (Self::Text(text) | Self::Lines(text)) = self else { return false };
        let mut firsts = text.lines().take(20).filter_map(|line| line.split_whitespace().next());
        let is_code = |word: &str| word.contains(char::is_numeric) && word.parse::<f64>().is_err();
        let mut seen = HashSet::new();
        firsts.all(|first| is_code(first) && seen.insert(first)) && seen.len() > 1
    }
}
