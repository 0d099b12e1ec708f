//! Splits one line of plain text into what may be its time, its speaker and its speech.

use super::labels::{self, Label, Shape, could_be_name, shape};
use super::stamp::{self, Stamp};
use crate::lines::Line;

/// How far into a line the time after a name may stand.
const MOST_NAME_BYTES: usize = 100;

/// A line that is not blank, and what may stand before its speech.
pub(crate) struct Row<'a> {
    pub(crate) line: Line<'a>,
    pub(super) after_blank: bool,
    pub(super) form: Form,
    pub(super) stamp: Option<Stamp>,
    pub(super) label: Option<Label<'a>>,
    /// The line without its stamp and label.
    pub(crate) text: &'a str,
}

/// How a row's time and speaker are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `[0:03] Ada: text`, where any part may be missing.
    Inline,
    /// `Ada (0:03): text`.
    TimeAfterName,
    /// `Ada (0:03) Text`, which may be a sentence with a time in it.
    TimeWithoutColon,
    /// `Ada  0:03`, with a tab or several spaces, as Otter, Teams and Rev write it.
    Header,
    /// `Ada 0:03`, which may be speech, as `Friday 10:30` is.
    NarrowHeader,
    /// Zoom's `[Ada] 14:02:10`.
    Zoom,
}

type Parts<'a> = (Form, Option<Stamp>, Option<Label<'a>>, &'a str);

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>, after_blank: bool) -> Self {
        let (form, stamp, label, text) = (split_header(line.text))
            .or_else(|| split_time_after_name(line.text))
            .unwrap_or_else(|| split_inline(line.text));
        Self { line, after_blank, form, stamp, label, text }
    }

    pub(super) fn is_marked(&self) -> bool {
        self.label.is_some() || self.stamp.is_some()
    }

    pub(super) fn is_header(&self) -> bool {
        matches!(self.form, Form::Header | Form::NarrowHeader | Form::Zoom)
    }

    /// Reads the line again, without looking for a time after a name.
    pub(super) fn split_as_inline(&mut self) {
        (self.form, self.stamp, self.label, self.text) = split_inline(self.line.text);
    }

    /// Takes the label for speech. A time before it stays a time.
    pub(super) fn drop_label(&mut self) {
        let line = self.line.text;
        let (stamp, text) = stamp::split(line).map_or((None, line), |(it, text)| (Some(it), text));
        (self.form, self.stamp, self.label, self.text) = (Form::Inline, stamp, None, text);
    }

    /// Takes the whole line for speech.
    pub(super) fn drop_marks(&mut self) {
        (self.form, self.stamp, self.label, self.text) = (Form::Inline, None, None, self.line.text);
    }
}

fn split_header(line: &str) -> Option<Parts<'_>> {
    let head = &line.as_bytes()[..line.len().min(MOST_NAME_BYTES)];
    let colon = memchr::memchr(b':', head)?;
    let name = line[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    if name.len() == colon || !name.ends_with([' ', '\t']) {
        return None;
    }
    let (stamp, text) = stamp::split_touching(&line[name.len()..])?;
    let is_wide = name.ends_with("  ") || name.ends_with('\t') || name.ends_with("\t ");
    let name = name.trim_end_matches([' ', '\t', '-']);
    let (form, name) = match (name.strip_circumfix('[', ']'), name.strip_circumfix("**", "**")) {
        (Some(name), _) if text.is_empty() && stamp.is_elapsed => (Form::Zoom, name.trim()),
        (Some(name), _) if text.is_empty() => (Form::NarrowHeader, name.trim()),
        (_, Some(name)) if text.is_empty() => (Form::Header, name.trim()),
        _ if is_wide && (text.is_empty() || !name.ends_with(['.', ',', '?', '!'])) => {
            (Form::Header, name)
        }
        _ if text.is_empty() && could_be_name(name) => (Form::NarrowHeader, name),
        _ => return None,
    };
    name.contains(char::is_alphanumeric).then_some((
        form,
        Some(stamp),
        Some(Label { name, text, certain: true }),
        text,
    ))
}

fn split_time_after_name(line: &str) -> Option<Parts<'_>> {
    let at = memchr::memchr2_iter(b'(', b'[', &line.as_bytes()[..line.len().min(64)])
        .find(|&at| line[at + 1..].starts_with(|c: char| c.is_ascii_digit()))?;
    let (stamp, text) = stamp::split(&line[at..])?;
    let (name, marks) = line[..line.len() - text.len()].split_at(at);
    let has_colon = [name, marks].iter().any(|part| part.trim_end().ends_with(':'));
    let name = name.trim().trim_end_matches(':');
    let form =
        if has_colon || text.is_empty() { Form::TimeAfterName } else { Form::TimeWithoutColon };
    // Without a colon, `We met John (10:30) and left` is a sentence.
    let is_name = could_be_name(name)
        && !name.contains(':')
        && (has_colon || shape(name) == Shape::Name && !text.starts_with(char::is_lowercase));
    let label = Label {
        name,
        text,
        certain: has_colon && text.is_empty() || labels::is_numbered_speaker(name),
    };
    is_name.then_some((form, Some(stamp), Some(label), text))
}

fn split_inline(line: &str) -> Parts<'_> {
    // In Markdown, Google Meet's times are headings.
    let heading = || {
        stamp::split(line.strip_prefix('#')?.trim_matches(['#', '*', ' ']))
            .filter(|it| it.1.is_empty())
    };
    let (stamp, rest) = stamp::split(line)
        .or_else(heading)
        .map_or((None, line), |(stamp, rest)| (Some(stamp), rest));
    let bulleted = ["- ", "* ", "• ", ">> "].iter().find_map(|bullet| rest.strip_prefix(bullet));
    let label = labels::split(bulleted.unwrap_or(rest));
    (Form::Inline, stamp, label, label.map_or(rest, |label| label.text))
}
