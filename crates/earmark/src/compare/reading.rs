//! Whether a file is scored as plain text, as a table or as a transcript.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use earmark_formats::{Format, decode_with_notice, detect, prose};
use earmark_transcript::Transcript;
use earmark_wer::Content;

use super::columns::Side;
use super::sheet::Listing;
use super::{CompareOptions, tables};
use crate::error::Context;
use crate::input::{List, has_extension};
use crate::{Input, Notice, NoticeKind, Pairing, Result};

/// How the files of one command are read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    options: &'a CompareOptions,
    by_line: bool,
    /// `--from` is not meant for files that are named for another format.
    spares_named: bool,
}

/// Plain text and tables stay one string, which is scored several times faster than a transcript.
pub enum Body {
    Text(String),
    Lines(String),
    Table(Listing),
    List(List),
    Transcripts(Vec<Transcript>),
}

/// The text of `input`, whose content is `bytes`.
pub fn text(input: &Input, bytes: Cow<[u8]>, notices: &mut Vec<Notice>) -> Result<String> {
    let (text, notice) = decode_with_notice(&bytes)?;
    notices.extend(notice.map(|it| Notice::of_reader(it, input)));
    Ok(owned(changed(text, &bytes), bytes))
}

/// `text`, unless it is all of `bytes` as they are.
fn changed(text: Cow<str>, bytes: &[u8]) -> Option<String> {
    (!std::ptr::eq(text.as_bytes(), bytes)).then(|| text.into_owned())
}

/// Spares a large file from being copied.
fn owned(changed: Option<String>, bytes: Cow<[u8]>) -> String {
    let as_they_are = || String::from_utf8(bytes.into_owned()).expect("they were just decoded");
    changed.unwrap_or_else(as_they_are)
}

impl<'a> Reading<'a> {
    /// Any file can be read as text, so `--from text said.txt heard.json` would score the JSON's
    /// keys as words if it applied to both.
    pub fn new(options: &'a CompareOptions, mut inputs: impl Iterator<Item = &'a Input>) -> Self {
        let fits_any_file = matches!(options.format, Some(Format::Text | Format::Kaldi));
        Self {
            options,
            by_line: options.lines || options.pairing() == Pairing::Order,
            spares_named: fits_any_file && !inputs.all(is_named_for_format),
        }
    }

    pub fn read(self, input: &Input, side: Side, notices: &mut Vec<Notice>) -> Result<Body> {
        if let Some(list) = input.as_list() {
            return Ok(Body::List(list.clone()));
        }
        let is_plain = self.options.format.is_none() && self.options.pairing() != Pairing::Speaker;
        if let Some(text) = input.as_text().filter(|_| is_plain) {
            return Ok(if self.by_line {
                Body::Lines(text.into())
            } else {
                Body::Text(text.into())
            });
        }
        match input.as_transcript() {
            Some(transcript) => Ok(Body::Transcripts(vec![transcript.clone()])),
            None => self.body(input, input.read_bytes()?, side, notices).in_file(input),
        }
    }

    fn body(
        self,
        input: &Input,
        bytes: Cow<[u8]>,
        side: Side,
        notices: &mut Vec<Notice>,
    ) -> Result<Body> {
        let from =
            self.options.format.filter(|_| !(self.spares_named && is_named_for_format(input)));
        let has_column = match side {
            Side::Reference => self.options.reference_column.is_some(),
            Side::Hypothesis => !self.options.hypothesis_columns.is_empty(),
        };
        let may_be_table = match from {
            Some(format) => matches!(format, Format::Tsv | Format::Manifest),
            None => !(self.by_line && has_extension(input.path(), "txt")),
        };
        // Whatever is wrong with the bytes, the reader of their format says it best.
        if (has_column || may_be_table)
            && let Ok((text, notice)) = decode_with_notice(&bytes)
            && let Some((cells, column)) =
                tables::one_side(input, &text, side, self.options, notices)?
        {
            notices.extend(notice.map(|it| Notice::of_reader(it, input)));
            let text = Arc::new(owned(changed(text, &bytes), bytes));
            let [listing, _] = Listing::both(&text, cells, [column, String::new()]);
            return Ok(Body::Table(listing));
        }
        let format = from.map_or_else(|| self.format(input, &bytes, notices), Ok)?;
        if format == Format::Text && self.by_line {
            // Whatever a line holds is its text, so that nothing is taken for a speaker's label.
            return Ok(Body::Lines(text(input, bytes, notices)?));
        }
        Ok(match prose(&bytes, Some(format))?.map(|text| changed(text, &bytes)) {
            Some(text) => Body::Text(owned(text, bytes)),
            None => Body::Transcripts(input.parse(&bytes, Some(format), notices)?),
        })
    }

    fn format(self, input: &Input, bytes: &[u8], notices: &mut Vec<Notice>) -> Result<Format> {
        // A few lines of speech can look like records: "room a 1 2 three", "we met (2019)".
        let named_text = has_extension(input.path(), "txt");
        if self.by_line && named_text {
            return Ok(Format::Text);
        }
        let format = match detect(bytes) {
            Err(_) if self.by_line && !is_named_for_format(input) => Format::Text,
            detected => detected?,
        };
        if named_text && format != Format::Text {
            let message = format!("read as {format}; --from text reads it as plain text");
            notices.push(Notice::new(NoticeKind::Guessed, message).in_file(input));
        }
        Ok(format)
    }
}

fn is_named_for_format(input: &Input) -> bool {
    let format = input.path().extension().and_then(|extension| extension.to_str()?.parse().ok());
    !matches!(format, None | Some(Format::Text)) || tables::is_named_table(input)
}

impl Body {
    pub fn contents(&self) -> Vec<Content<'_>> {
        match self {
            Self::Text(text) => vec![Content::Text(text)],
            Self::Lines(text) => vec![Content::Lines(text)],
            Self::Table(listing) => vec![Content::Utterances(listing)],
            Self::List(list) => vec![Content::Utterances(&*list.0)],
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
