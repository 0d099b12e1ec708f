//! What a job skipped, guessed or left unmatched.

use std::fmt;

use earmark_formats as formats;
use earmark_report::number;
use serde::Serialize;

/// Something that a user should be told besides the result. It displays as one line, which quotes
/// files and their names as they are: escape it before it goes to a terminal or a page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// What happened.
    pub kind: NoticeKind,
    /// The input that it is about, if it is about one.
    pub file: Option<String>,
    /// Where in that file, counted from 1, if that is known.
    pub line: Option<usize>,
    /// What happened, in words.
    pub message: String,
}

/// What a [`Notice`] is about. It displays as its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum NoticeKind {
    /// A file, or text that is not speech, was left out.
    Skipped,
    /// The input leaves something open, such as its format or its encoding.
    Guessed,
    /// The input is damaged or contradicts itself, and was read as well as it could be.
    Repaired,
    /// Part of the input gave no result, and the job went on without it. The program reports this
    /// as an error.
    Failed,
    /// Something has no partner on the other side of a comparison, or perhaps the wrong one.
    Unmatched,
    /// An option has no effect on this input.
    Ignored,
    /// A transcript has no words.
    Empty,
    /// Nothing tells which words were misheard, so the quotes were not checked.
    Unchecked,
    /// Nothing in the transcript mentions the query.
    QueryNotFound,
}

impl Notice {
    pub(crate) fn new(kind: NoticeKind, message: impl Into<String>) -> Self {
        Self { kind, file: None, line: None, message: message.into() }
    }

    pub(crate) fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }

    /// What a reader noticed in `file`.
    pub(crate) fn of_reader(notice: formats::Notice, file: impl fmt::Display) -> Self {
        let kind = match notice.kind {
            formats::NoticeKind::Skipped => NoticeKind::Skipped,
            formats::NoticeKind::Repaired => NoticeKind::Repaired,
            formats::NoticeKind::Failed => NoticeKind::Failed,
            _ => NoticeKind::Guessed,
        };
        Self { line: notice.line, ..Self::new(kind, notice.message).in_file(file) }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Names `count` files by the `first` of them: "a.txt and 2 other files".
pub fn and_more(first: &str, count: usize) -> String {
    match count {
        0 | 1 => first.to_owned(),
        _ => format!("{first} and {}", number::counted(count - 1, "other file")),
    }
}
