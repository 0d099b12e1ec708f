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
}

/// Splits `0:03`, `(0:03)`, `[0:03 - 0:05]`, `00:03.000 --> 00:05.000` or faster-whisper's
/// `[3.00s -> 5.00s]` from what follows.
pub(super) fn split(line: &str) -> Option<(Stamp, &str)> {
    let inside = line.strip_prefix(['[', '(']);
    let (start, rest) = split_time(inside.unwrap_or(line), inside.is_some())?;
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
    Some((Stamp { start, end: end.map(|(end, _)| end), certain }, text.trim_start()))
}

fn split_time(text: &str, bracketed: bool) -> Option<(Time, &str)> {
    let len = text.bytes().take_while(|byte| matches!(byte, b'0'..=b':' | b'.' | b',')).count();
    let (digits, rest) = text.split_at(text[..len].trim_end_matches(':').len());
    match rest.strip_prefix('s').filter(|_| bracketed && digits.contains('.')) {
        Some(rest) => Some((Time::new(number(digits)?).ok()?, rest)),
        None => Some((clock(digits)?, rest)),
    }
}
