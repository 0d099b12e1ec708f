//! What the line formats share: numbered lines, their fields, and records grouped by recording.

use std::fmt::Display;

use earmark_transcript::Time;
use indexmap::IndexMap;

use crate::Error;
use crate::title::{TITLE_LINES, is_short};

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
    // Below a title, it takes several records, or times, to rule out prose.
    let is_timed = || sample[title..].iter().all(|line| has_times(line.text));
    fitting > 0
        && 2 * fitting >= sample.len() - title
        && (title == 0 || fitting >= title.max(2) || is_timed())
}

pub(crate) fn uncommented(text: &str, fits: Fits) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_comment =
        move |text: &str| text.starts_with(";;") || text.starts_with('#') && !fits(text);
    filled_lines(text).filter(move |line| !is_comment(line.text))
}

fn title_len<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, fits: Fits) -> usize {
    let mut head = lines.clone().take(TITLE_LINES + 1).enumerate();
    let Some((len, first)) = head.find(|(_, line)| fits(line.text)) else { return 0 };
    // A line with times, or the first record's name or channel, is a broken record to be reported.
    let [name, channel] = fields(first.text);
    let apart = lines.clone().take(len).last().is_some_and(|last| last.is_apart(first));
    let is_title = |line: &Line| {
        let [its_name, its_channel] = fields(line.text);
        its_name != name
            && (its_channel != channel || channel.len() > 1 || apart)
            && is_short(line.text)
            && !has_times(line.text)
    };
    lines.take(len).take_while(is_title).count()
}

fn has_times(line: &str) -> bool {
    let is_time = |field: &&str| field.trim_end_matches(['.', ',']).contains(['.', ',']);
    line.split_ascii_whitespace().filter(is_time).filter(|field| is_number(field)).nth(1).is_some()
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
