//! Times as a clock shows them.

use earmark_transcript::Time;

/// Reads `1:02:03.5`, `02:03,500` or `2:03`.
pub(crate) fn clock(text: &str) -> Option<Time> {
    clock_with(text, Fraction::Decimal)
}

/// What the digits after the seconds mean.
#[derive(Clone, Copy)]
pub(super) enum Fraction {
    Decimal,
    /// Older Teams exports write 2.040 seconds as `0:0:2.40`.
    Milliseconds,
}

pub(super) fn clock_with(text: &str, kind: Fraction) -> Option<Time> {
    let mut rest = text.as_bytes();
    let (mut seconds, mut parts) = (0.0, 0);
    let fraction = loop {
        let (count, _) = digits(&mut rest)?;
        // Only the first part may run past 59, but some writers round up to 60.
        if parts > 0 && count > 60.0 {
            return None;
        }
        (seconds, parts) = (seconds * 60.0 + count, parts + 1);
        match rest.split_off_first() {
            Some(b':') => {}
            Some(b'.' | b',') => break digits(&mut rest).filter(|_| rest.is_empty())?,
            Some(_) => return None,
            None => break (0.0, 1.0),
        }
    };
    let scale = match kind {
        Fraction::Decimal => fraction.1,
        Fraction::Milliseconds => fraction.1.max(1e3),
    };
    Time::new(seconds + fraction.0 / scale).ok().filter(|_| matches!(parts, 2 | 3))
}

/// Takes a number off the start of `text`, and gives it with ten to the power of its length.
fn digits(text: &mut &[u8]) -> Option<(f64, f64)> {
    let (mut count, mut scale) = (0.0, 1.0);
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (count, scale) = (count * 10.0 + f64::from(digit - b'0'), scale * 10.0);
        *text = rest;
    }
    (scale > 1.0).then_some((count, scale))
}

/// Splits SBV's `0:00:01.500,0:00:04.000` as [`split_arrow`] would.
pub(super) fn split_comma(text: &str) -> Option<[&str; 3]> {
    let is_time = |time: &str| time.contains('.') && time.matches(':').count() == 2;
    let (start, end) = text.get(..text.len().min(32))?.split_once(',')?;
    let is_timing = is_time(start) && clock(start).is_some() && is_time(end) && !end.contains(' ');
    is_timing.then_some([start, end, ""])
}

/// Splits `start --> end rest`, with or without the spaces.
pub(super) fn split_arrow(text: &str) -> Option<[&str; 3]> {
    let clock_len = |text: &str| {
        text.bytes().take_while(|byte| matches!(byte, b'0'..=b':' | b'.' | b',')).count()
    };
    let (start, rest) = text.split_at(clock_len(text));
    let rest = rest.trim_start().strip_prefix(['-', '–', '—'])?.trim_start_matches(['-', ' ']);
    let rest = rest.strip_prefix('>')?.trim_start();
    let (end, rest) = rest.split_at(clock_len(rest));
    start.contains(':').then_some([start, end, rest])
}
