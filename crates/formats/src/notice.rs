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
