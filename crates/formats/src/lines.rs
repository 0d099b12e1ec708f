//! What the line formats share: numbered lines, their fields, and records grouped by recording.

use std::fmt::Display;

use earmark_transcript::Time;
use indexmap::IndexMap;

use crate::Error;

/// How many lines decide a format.
pub(crate) const SAMPLE_LINES: usize = 50;
/// The most lines that a title has.
pub(crate) const TITLE_LINES: usize = 6;
/// The most words in a line of a title.
const TITLE_WORDS: usize = 12;

/// A line without white space at its ends.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// Values by key, in the order of first appearance.
pub(crate) type Groups<K, V> = IndexMap<K, V, foldhash::fast::RandomState>;

/// Every line, blank or not.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim() })
}

/// Whether a line is a format's record.
type Fits = fn(&str) -> bool;

/// The lines of a format with one record to a line, without blanks, comments or a title.
pub(crate) fn records(text: &str, fits: Fits) -> impl Iterator<Item = Line<'_>> {
    let lines = uncommented(text, fits);
    lines.clone().skip(title_len(lines, fits))
}

/// Whether most of the first records fit, so that a broken one is reported and not read as prose.
pub(crate) fn mostly(text: &str, fits: Fits) -> bool {
    let sample: Vec<_> = uncommented(text, fits).take(SAMPLE_LINES).collect();
    let title = title_len(sample.iter().copied(), fits);
    let fitting = sample.iter().filter(|line| fits(line.text)).count();
    fitting > 0 && 2 * fitting >= sample.len() - title && (title == 0 || fitting >= title.max(2))
}

fn uncommented(text: &str, fits: Fits) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_comment =
        move |text: &str| text.starts_with(";;") || text.starts_with('#') && !fits(text);
    lines(text).filter(move |line| !line.text.is_empty() && !is_comment(line.text))
}

fn title_len<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, fits: Fits) -> usize {
    let Some(first) = lines.clone().take(TITLE_LINES + 1).find(|line| fits(line.text)) else {
        return 0;
    };
    // A line with the first record's name or channel is a broken record, which must be reported.
    let [name, channel] = fields(first.text);
    let is_title = |line: &Line| {
        let [its_name, its_channel] = fields(line.text);
        its_name != name && (its_channel != channel || channel.len() > 1) && is_short(line.text)
    };
    lines.take_while(is_title).count()
}

/// Whether a line is short enough for a title.
pub(crate) fn is_short(line: &str) -> bool {
    line.split_whitespace().nth(TITLE_WORDS).is_none()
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
    pub(crate) fn error(self, message: impl Display) -> Error {
        Error::Line { line: self.number, message: message.to_string() }
    }

    #[cold]
    pub(crate) fn expected(self, what: &str, found: &str) -> Error {
        let shown = &found[..found.floor_char_boundary(60)];
        let cut = if shown.len() < found.len() { "…" } else { "" };
        self.error(format_args!("expected {what}, found {shown:?}{cut}"))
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
