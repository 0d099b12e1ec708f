//! Finds the cues of SRT and WebVTT, by their timing lines: blank lines are often wrong.

use earmark_transcript::Time;

use super::clock::{Fraction, clock, clock_with, split_arrow};
use crate::Error;
use crate::lines::{Line, SAMPLE_LINES, filled_lines};
use crate::title::TITLE_LINES;

const TIMING: &str = "a timing such as `00:00:01,500 --> 00:00:04,000`";

pub(super) struct Cue<'a> {
    pub(super) start: Time,
    pub(super) end: Time,
    /// Its text, with markup, without blank lines.
    pub(super) lines: Vec<&'a str>,
    /// Whether a blank line stands above its text.
    pub(super) padded: bool,
}

pub(crate) fn is_vtt(text: &str) -> bool {
    filled_lines(text).take(TITLE_LINES + 1).any(|line| line.text.starts_with("WEBVTT"))
}

pub(crate) fn is_srt(text: &str) -> bool {
    // Text after the times is a recognizer's log, but SRT's coordinates are not.
    let is_timing =
        |[.., rest]: [&str; 3]| rest.split_whitespace().all(|field| field.contains(':'));
    filled_lines(text).take(SAMPLE_LINES).any(|line| split_arrow(line.text).is_some_and(is_timing))
}

/// The language that a WebVTT header names.
pub(super) fn language(text: &str) -> Option<&str> {
    let mut header = filled_lines(text).take_while(|line| split_arrow(line.text).is_none());
    header.find_map(|line| line.text.strip_prefix("Language:")).map(str::trim)
}

pub(super) fn read(text: &str) -> Result<Vec<Cue<'_>>, Error> {
    let all: Vec<_> = filled_lines(text).collect();
    let timings: Vec<_> = (all.iter().enumerate())
        .filter_map(|(at, line)| Some((at, split_arrow(line.text)?)))
        .collect();
    let vtt = is_vtt(text);
    let Some(&(first, _)) = timings.first() else {
        // WebVTT may have a header and comments alone.
        let mut blocks = all.chunk_by(|above, below| !above.is_apart(*below)).map(|block| block[0]);
        let stray = blocks.find(|line| !(vtt && is_block(line.text)));
        return stray.map_or(Ok(Vec::new()), |line| Err(line.expected(TIMING, line.text)));
    };
    let old_teams = timings.iter().any(|(_, [start, ..])| is_unpadded(start));
    let fraction = if old_teams { Fraction::Milliseconds } else { Fraction::Decimal };
    let numbered = all[..first].last().is_some_and(|line| looks_like_id(line.text));
    check_timings(&all[..first])?;
    if numbered {
        check_numbers(&all)?;
    }

    let ends = timings.iter().skip(1).map(|&(at, _)| at).chain([all.len()]);
    let cues = timings.iter().zip(ends).map(|(&(at, [start, end, _]), next)| {
        let timing = all[at];
        let time =
            |text| clock_with(text, fraction).ok_or_else(|| timing.expected(TIMING, timing.text));
        let (start, end) = (time(start)?, time(end)?);
        check_timings(&all[at + 1..next])?;
        let has_id = ends_with_id(&all[at..next], all.get(next), vtt, numbered);
        let body = &all[at + 1..next - usize::from(has_id)];
        let padded = body.first().is_some_and(|&line| timing.is_apart(line));
        let is_text = |&(&above, &line): &(&Line, &Line)| {
            !(vtt && above.is_apart(line) && is_block(line.text))
        };
        let lines = all[at..].iter().zip(body).take_while(is_text).map(|(_, line)| line.text);
        Ok(Cue { start, end: end.max(start), lines: lines.collect(), padded })
    });
    cues.collect()
}

/// Whether a time is written as `0:2:2.40`.
fn is_unpadded(time: &str) -> bool {
    time.matches(':').count() == 2
        && time.split(['.', ',', ':']).skip(1).take(2).any(|part| part.len() == 1)
}

/// Whether the last of a cue's lines, which start with its timing, is the id of the `next` cue.
/// A line of speech can be just a number too.
fn ends_with_id(cue: &[Line], next: Option<&Line>, vtt: bool, numbered: bool) -> bool {
    let &[.., above, last] = cue else { return false };
    let coded = looks_like_id(last.text);
    match (above.is_apart(last), next.map(|&next| last.is_apart(next))) {
        // Where an id belongs; in WebVTT it may be any text.
        (true, Some(false)) => vtt || coded,
        // A blank line too few or too many.
        (false, Some(false)) | (true, Some(true)) => numbered && coded,
        // The file is cut short after it.
        (true, None) => numbered && coded && cue.len() > 2,
        (false, _) => false,
    }
}

/// A cue's number, or a code such as Teams' `62357a1d-d250/15-0`.
fn looks_like_id(line: &str) -> bool {
    let is_number = line.bytes().all(|byte| byte.is_ascii_digit());
    is_number
        || line.len() > 20
            && line.bytes().all(|byte| byte.is_ascii_hexdigit() || b"-/".contains(&byte))
}

fn is_block(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("WEBVTT" | "NOTE" | "STYLE" | "REGION"))
}

/// Where cues are numbered, a block that opens with a number and has no timing has lost it.
fn check_numbers(lines: &[Line]) -> Result<(), Error> {
    for block in lines.chunk_by(|above, below| !above.is_apart(*below)) {
        if let [id, line, ..] = block
            && looks_like_id(id.text)
            && block.iter().all(|line| split_arrow(line.text).is_none())
        {
            return Err(line.expected(TIMING, line.text));
        }
    }
    Ok(())
}

/// A line that starts with a time, to the millisecond or before an arrow, is a broken timing.
fn check_timings(lines: &[Line]) -> Result<(), Error> {
    let is_broken = |line: &&Line| {
        let first = line.text.split(' ').next().unwrap_or_default();
        let has_arrow = first.contains(':') && line.text.contains("-->");
        has_arrow || first.len() == "00:00:00,000".len() && clock(first).is_some()
    };
    let mut numeric =
        lines.iter().filter(|line| line.text.starts_with(|c: char| c.is_ascii_digit()));
    numeric.find(is_broken).map_or(Ok(()), |line| Err(line.expected(TIMING, line.text)))
}
