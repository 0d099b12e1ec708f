//! What a reader skipped or guessed.

use std::fmt;

/// Something that was skipped or guessed while a file was read. It displays as one line, without
/// the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// What happened.
    pub kind: NoticeKind,
    /// Where it first happened, counted from 1, if that is known.
    pub line: Option<usize>,
    /// The same in words, for a person. Whatever it quotes from the file is escaped.
    pub message: String,
}

/// What a [`Notice`] is about. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum NoticeKind {
    /// Text that is not speech was left out: a title, an export's header, a sound, a repeated line.
    Skipped,
    /// The file leaves something open, such as its encoding or the unit of its times.
    Guessed,
    /// The file contradicts itself or is damaged, and was read as well as it could be.
    Repaired,
    /// A recording in a batch has no transcript, because its job failed.
    Failed,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// Collects a file's notices.
#[derive(Default)]
pub(crate) struct Notices(Vec<Entry>);

struct Entry {
    notice: Notice,
    /// What its repeats are recognized by.
    what: Option<&'static str>,
    repeats: usize,
}

impl Notices {
    /// Notes something that happens once.
    pub(crate) fn say(
        &mut self,
        kind: NoticeKind,
        line: Option<usize>,
        message: impl Into<String>,
    ) {
        let notice = Notice { kind, line, message: message.into() };
        self.0.push(Entry { notice, what: None, repeats: 0 });
    }

    /// Notes `what` was done with some `text`. Only the first is quoted, and the others are counted.
    pub(crate) fn count(
        &mut self,
        kind: NoticeKind,
        line: Option<usize>,
        what: &'static str,
        text: &str,
    ) {
        match self.0.iter_mut().find(|entry| entry.what == Some(what)) {
            Some(entry) => entry.repeats += 1,
            None => {
                let notice = Notice { kind, line, message: format!("{what}: {}", quote(text)) };
                self.0.push(Entry { notice, what: Some(what), repeats: 0 });
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn finish(self) -> Vec<Notice> {
        let finish = |Entry { mut notice, repeats, .. }| {
            if repeats > 0 {
                notice.message += &format!(" and {repeats} more");
            }
            notice
        };
        let mut notices: Vec<_> = self.0.into_iter().map(finish).collect();
        notices.sort_by_key(|notice| notice.line);
        notices
    }
}

/// The start of `text`, in quotation marks and safe to print.
pub(crate) fn quote(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(60)];
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
