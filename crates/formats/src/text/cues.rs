//! Finds the cues of SRT, WebVTT and SBV, by their timing lines: blank lines are often wrong.

use earmark_transcript::{Time, ends_sentence};

use super::clock::{Fraction, clock, clock_with, split_arrow, split_comma};
use super::labels::{Shape, shape};
use crate::Error;
use crate::lines::{Groups, Line, SAMPLE_LINES, filled_lines};
use crate::notice::Notices;
use crate::title::{self, TITLE_LINES};

const TIMING: &str = "a timing such as `00:00:01,500 --> 00:00:04,000`";
/// With its timing, the average cue has fewer lines than this.
const MOST_CUE_LINES: usize = 8;

type SplitTiming = fn(&str) -> Option<[&str; 3]>;

pub(super) struct Cue<'a> {
    /// The line of its timing.
    pub(super) line: usize,
    /// Who speaks, if a line of the cue says only that.
    pub(super) speaker: Option<&'a str>,
    pub(super) start: Time,
    pub(super) end: Time,
    /// Its text, with markup, without blank lines.
    pub(super) lines: Vec<&'a str>,
    /// Whether a blank line stands above its text.
    pub(super) padded: bool,
}

pub(crate) fn is_vtt(text: &str) -> bool {
    let mut head = filled_lines(text).take(TITLE_LINES + 1).enumerate();
    // A line of prose may begin with the word too.
    head.find(|(_, line)| line.text.starts_with("WEBVTT")).is_some_and(|(at, line)| {
        at == 0 && line.text == "WEBVTT"
            || filled_lines(text).any(|it| split_arrow(it.text).is_some())
    })
}

pub(crate) fn is_srt(text: &str) -> bool {
    // Text after the times is a recognizer's log, but SRT's coordinates are not.
    has_cues(text, |line| {
        split_arrow(line).filter(|[.., rest]| rest.split_whitespace().all(|it| it.contains(':')))
    })
}

pub(crate) fn is_sbv(text: &str) -> bool {
    has_cues(text, split_comma)
}

/// Whether the file is made of cues, and is not text with a time range here and there.
fn has_cues(text: &str, split: SplitTiming) -> bool {
    let lines: Vec<_> = filled_lines(text).take(SAMPLE_LINES).collect();
    let is_timing = |line: &Line| split(line.text).is_some();
    let Some(first) = lines.iter().position(is_timing) else { return false };
    let count = lines.iter().filter(|line| is_timing(line)).count();
    let (title, is_numbered) = match &lines[..first] {
        [title @ .., id] if looks_like_id(id.text) => (title, true),
        title => (title, false),
    };
    let is_speech = |line: &Line| ends_sentence(line.text) || !title::is_short(line.text);
    let is_precise = lines[first].text.contains(['.', ',']);
    if is_numbered {
        count > 1 || !title.iter().any(is_speech)
    } else {
        MOST_CUE_LINES * count >= lines.len()
            && (title.is_empty() || is_precise && !title.iter().any(is_speech))
    }
}

/// The language that a WebVTT header names.
pub(super) fn language(text: &str) -> Option<&str> {
    let mut header = filled_lines(text).take_while(|line| split_arrow(line.text).is_none());
    header.find_map(|line| line.text.strip_prefix("Language:")).map(str::trim)
}

pub(super) fn read<'a>(text: &'a str, notices: &mut Notices) -> Result<Vec<Cue<'a>>, Error> {
    let split: SplitTiming = if is_sbv(text) { split_comma } else { split_arrow };
    let all: Vec<_> = filled_lines(text).collect();
    let timings: Vec<_> =
        (all.iter().enumerate()).filter_map(|(at, line)| Some((at, split(line.text)?))).collect();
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
        check_numbers(&all, split)?;
    }
    skip_title(&all[..=first], vtt, numbered, notices)?;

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
        let (line, end) = (timing.number, end.max(start));
        Ok(Cue { line, speaker: None, start, end, lines: lines.collect(), padded })
    });
    let mut cues = cues.collect::<Result<Vec<_>, Error>>()?;
    if !vtt && !numbered && has_name_lines(&cues, old_teams) {
        for cue in cues.iter_mut().filter(|cue| cue.lines.len() > 1) {
            cue.speaker = Some(cue.lines.remove(0));
        }
    }
    Ok(cues)
}

/// Reports what stands above the first cue, whose timing ends `lines`. WebVTT's header and comments
/// are part of the format.
fn skip_title(
    lines: &[Line],
    vtt: bool,
    numbered: bool,
    notices: &mut Notices,
) -> Result<(), Error> {
    let above = match lines {
        [above @ .., id, timing]
            if numbered
                || vtt
                    && !id.is_apart(*timing)
                    && above.last().is_some_and(|it| it.is_apart(*id)) =>
        {
            above
        }
        _ => &lines[..lines.len() - 1],
    };
    let is_setting = |line: &&Line| {
        vtt && ["Kind:", "Language:", "X-TIMESTAMP-MAP="].iter().any(|it| line.text.starts_with(it))
    };
    let blocks = above.chunk_by(|above, below| !above.is_apart(*below));
    let title =
        blocks.flat_map(|block| block.iter().take_while(|line| !(vtt && is_block(line.text))));
    let title: Vec<_> = title.filter(|line| !is_setting(line)).copied().collect();
    // A style sheet may have blank lines inside.
    if title.len() > 2 * TITLE_LINES && !vtt {
        return Err(title[0].expected(TIMING, title[0].text));
    }
    title::report(title, notices);
    Ok(())
}

/// Whether the first line of each cue is a speaker's name, as in older Teams documents.
fn has_name_lines(cues: &[Cue], old_teams: bool) -> bool {
    let firsts = cues.iter().filter(|cue| cue.lines.len() > 1).map(|cue| cue.lines[0]);
    let names: Groups<_, _> = firsts.clone().map(|name| (name, ())).collect();
    let is_name = |name: &&&str| shape(name) == Shape::Name && !ends_sentence(name);
    10 * firsts.count() >= 9 * cues.len()
        && 2 * names.keys().filter(is_name).count() >= names.len()
        && (old_teams || 2 * names.len() <= cues.len())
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

/// In a file of numbered cues, a block that has a number and no timing is a broken cue.
fn check_numbers(lines: &[Line], split: SplitTiming) -> Result<(), Error> {
    for block in lines.chunk_by(|above, below| !above.is_apart(*below)) {
        if let [id, line, ..] = block
            && looks_like_id(id.text)
            && block.iter().all(|line| split(line.text).is_none())
        {
            return Err(line.expected(TIMING, line.text));
        }
    }
    Ok(())
}

/// A line that starts with a time, to the millisecond or before an arrow or a comma, is a broken timing.
fn check_timings(lines: &[Line]) -> Result<(), Error> {
    let is_broken = |line: &&Line| {
        let first = line.text.split(' ').next().unwrap_or_default();
        let has_arrow = first.contains(':') && line.text.contains("-->");
        let has_comma = first
            .split_once(',')
            .is_some_and(|(it, _)| it.contains('.') && clock(it).is_some() && it.len() > 9);
        has_arrow || has_comma || first.len() == "00:00:00,000".len() && clock(first).is_some()
    };
    let mut numeric =
        lines.iter().filter(|line| line.text.starts_with(|c: char| c.is_ascii_digit()));
    numeric.find(is_broken).map_or(Ok(()), |line| Err(line.expected(TIMING, line.text)))
}
