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
    let digits = |text: &str| {
        text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse::<u32>().ok())?
    };
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let (mut seconds, mut parts) = (0.0, 0);
    for part in whole.split(':') {
        // Only the first part may run past 59, but some writers round up to 60.
        seconds =
            seconds * 60.0 + f64::from(digits(part).filter(|&count| parts == 0 || count <= 60)?);
        parts += 1;
    }
    let places = match kind {
        Fraction::Decimal => fraction.len(),
        Fraction::Milliseconds => fraction.len().max(3),
    };
    let fraction = f64::from(digits(fraction)?) / 10_f64.powi(i32::try_from(places).ok()?);
    Time::new(seconds + fraction).ok().filter(|_| matches!(parts, 2 | 3))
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
    let in_clock = |c: char| c.is_ascii_digit() || matches!(c, ':' | '.' | ',');
    let (start, rest) = text.split_at(text.find(|c| !in_clock(c))?);
    let rest = rest.trim_start().strip_prefix(['-', '–', '—'])?.trim_start_matches(['-', ' ']);
    let rest = rest.strip_prefix('>')?.trim_start();
    let (end, rest) = rest.split_at(rest.find(|c| !in_clock(c)).unwrap_or(rest.len()));
    start.contains(':').then_some([start, end, rest])
}
