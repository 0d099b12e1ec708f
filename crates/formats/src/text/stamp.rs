//! The time that may open a line of plain text.

use earmark_transcript::Time;

use super::clock::clock;
use crate::lines::number;

#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) start: Time,
    pub(super) end: Option<Time>,
    /// A bare `10:30` may be speech.
    pub(super) certain: bool,
    /// Whether it has hours or a fraction, or is under a minute, as no spoken time of day is.
    pub(super) is_elapsed: bool,
}

/// Splits `0:03`, `(0:03)`, `[0:03 - 0:05]`, `00:03.000 --> 00:05.000` or faster-whisper's
/// `[3.00s -> 5.00s]` from what follows.
pub(super) fn split(line: &str) -> Option<(Stamp, &str)> {
    let inside = line.strip_prefix(['[', '(']);
    let (start, rest) = split_time(inside.unwrap_or(line), inside.is_some())?;
    let written = &line[..line.len() - rest.len()];
    let is_elapsed = start.seconds() < 60.0 || written.matches([':', '.', ',']).count() > 1;
    let link = rest.trim_start_matches([' ', '-', '–', '—', '>']);
    let between = &rest[..rest.len() - link.len()];
    let end = split_time(link, inside.is_some()).filter(|_| !between.trim().is_empty());
    let rest = end.map_or(rest, |(_, rest)| rest);
    let rest = match inside {
        Some(_) => rest.strip_prefix([']', ')'])?,
        None if rest.is_empty() || rest.starts_with([' ', '\t', ':']) => rest,
        None => return None,
    };
    let rest = rest.trim_start();
    let text = rest.strip_prefix(':').or_else(|| rest.strip_prefix("- ")).unwrap_or(rest);
    let certain = inside.is_some() || end.is_some() && between.contains('>');
    Some((Stamp { start, end: end.map(|(end, _)| end), certain, is_elapsed }, text.trim_start()))
}

/// Reads a time or a range of times that stands alone, such as `0:03` or `00:03-00:05`.
pub(crate) fn span(text: &str) -> Option<(Time, Option<Time>)> {
    split(text).filter(|(_, rest)| rest.is_empty()).map(|(stamp, _)| (stamp.start, stamp.end))
}

/// Splits at the first `[00:01:00]`, which Descript puts anywhere in a paragraph.
pub(super) fn split_inline(text: &str) -> Option<(&str, Time, &str)> {
    memchr::memchr_iter(b'[', text.as_bytes()).find_map(|at| {
        let (time, rest) = split_time(&text[at + 1..], false)?;
        let has_hours = text[at..text.len() - rest.len()].matches(':').count() == 2;
        Some((&text[..at], time, rest.strip_prefix(']').filter(|_| has_hours)?))
    })
}

/// Splits a time from text that may follow it without a space, as in `0:03Hello`.
pub(super) fn split_touching(text: &str) -> Option<(Stamp, &str)> {
    split(text).or_else(|| {
        let (_, rest) =
            split_time(text, false).filter(|(_, rest)| rest.starts_with(char::is_alphabetic))?;
        let is_time_of_day = ["am", "pm"].iter().any(|half| {
            rest.get(..2).is_some_and(|it| it.eq_ignore_ascii_case(half))
                && !rest[2..].starts_with(char::is_alphabetic)
        });
        Some((split(&text[..text.len() - rest.len()]).filter(|_| !is_time_of_day)?.0, rest))
    })
}

fn split_time(text: &str, bracketed: bool) -> Option<(Time, &str)> {
    let len = text.bytes().take_while(|byte| matches!(byte, b'0'..=b':' | b'.' | b',')).count();
    let (digits, rest) = text.split_at(text[..len].trim_end_matches(':').len());
    match rest.strip_prefix('s').filter(|_| bracketed && digits.contains('.')) {
        Some(rest) => Some((Time::new(number(digits)?).ok()?, rest)),
        None => Some((clock(digits)?, rest)),
    }
}
