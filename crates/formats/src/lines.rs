//! What the line formats share: numbered lines and their fields.

use std::fmt::Display;

use earmark_transcript::Time;
use indexmap::IndexMap;

use crate::Error;
use crate::notice::quote;

/// How many lines decide a format.
pub(crate) const SAMPLE_LINES: usize = 50;

/// A line without white space at its ends.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// Values by key, in the order of first appearance.
pub(crate) type Groups<K, V> = IndexMap<K, V, foldhash::fast::RandomState>;

/// The lines that are not blank.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim() });
    lines.filter(|line| !line.text.is_empty())
}

/// A number, with a decimal point or comma.
pub(crate) fn number(field: &str) -> Option<f64> {
    field.parse().ok().or_else(|| field.replacen(',', ".", 1).parse().ok())
}

/// Whether `field` is written in digits, as `inf` and `nan` are not.
pub(crate) fn is_number(field: &str) -> bool {
    number(field).is_some_and(f64::is_finite)
}

impl Line<'_> {
    /// Whether a blank line stands between this line and the one `below`.
    pub(crate) fn is_apart(self, below: Line) -> bool {
        below.number > self.number + 1
    }

    pub(crate) fn error(self, message: impl Display) -> Error {
        Error::Line { line: self.number, message: message.to_string() }
    }

    #[cold]
    pub(crate) fn expected(self, what: &str, found: &str) -> Error {
        self.error(format_args!("expected {what}, found {}", quote(found)))
    }

    /// Reads `field` as seconds.
    pub(crate) fn time(self, field: &str, what: &str) -> Result<Time, Error> {
        number(field)
            .and_then(|seconds| Time::new(seconds).ok())
            .ok_or_else(|| self.expected(&format!("{what} of 0 seconds or more"), field))
    }

    /// Reads a start and a duration as a start and an end.
    pub(crate) fn span(self, start: &str, duration: &str) -> Result<(Time, Time), Error> {
        let start = self.time(start, "a start")?;
        let end = start.seconds() + self.time(duration, "a duration")?.seconds();
        Ok((start, Time::new(end).map_err(|error| self.error(error))?))
    }
}

/// The first `N` fields of a line; those that it lacks are empty.
pub(crate) fn fields<const N: usize>(text: &str) -> [&str; N] {
    let mut fields = text.split_ascii_whitespace();
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}
