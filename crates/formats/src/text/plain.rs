//! Plain text: prose, `Name: text` with or without times, and Otter's layout.

use earmark_transcript::{Time, Transcript, Turn, split_words};

use super::clock::{clock, split_arrow};
use super::labels::{self, Label, Layout, Speakers, could_be_name, is_capitalized};
use crate::lines::{TITLE_LINES, is_short};
use crate::turns::ends_sentence;
use crate::words::unspaced_sides;

/// What stands round a recording's name, in a file of several.
pub(crate) const HEADING: [&str; 2] = ["==> ", " <=="];
const OTTER_HEADINGS: [&str; 2] = ["SUMMARY KEYWORDS", "SPEAKERS"];
const OTTER_FOOTER: &str = "Transcribed by https://otter.ai";

/// A line that is not blank, and what may stand before its speech.
struct Row<'a> {
    line: &'a str,
    after_blank: bool,
    stamp: Option<Stamp>,
    label: Option<Label<'a>>,
    /// The line without its stamp and label.
    text: &'a str,
}

impl Row<'_> {
    fn is_marked(&self) -> bool {
        self.label.is_some() || self.stamp.is_some()
    }
}

#[derive(Clone, Copy)]
struct Stamp {
    start: Time,
    end: Option<Time>,
    /// A bare `10:30` may be speech.
    bracketed: bool,
}

pub(crate) fn has_bracketed_speaker(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    first.starts_with('[') && labels::split(first).is_some() || heading(first).is_some()
}

pub(crate) fn is_prose(text: &str) -> bool {
    let lines = lines(text);
    lines.first().copied().and_then(heading).is_none()
        && !lines.contains(&OTTER_FOOTER)
        && !rows(&lines).iter().any(Row::is_marked)
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_start().lines().map(str::trim).collect()
}

fn heading(line: &str) -> Option<&str> {
    line.trim().strip_prefix(HEADING[0])?.strip_suffix(HEADING[1])
}

pub(crate) fn read(text: &str) -> Vec<Transcript> {
    let lines = lines(text);
    if lines.first().copied().and_then(heading).is_none() {
        return vec![Transcript::new(turns(&lines))];
    }
    let recordings = lines.chunk_by(|_, line| heading(line).is_none());
    recordings
        .map(|lines| Transcript {
            recording: heading(lines[0]).map(Into::into),
            ..Transcript::new(turns(&lines[1..]))
        })
        .collect()
}

fn turns(lines: &[&str]) -> Vec<Turn> {
    let rows = rows(lines);

    let wrapped = is_punctuated(&rows);

    let mut turns: Vec<Turn> = Vec::new();
    for row in below_title(&rows, Row::is_marked) {
        let continues = |last: &Turn| {
            let in_sentence =
                wrapped && !row.after_blank && !last.words.last().is_some_and(ends_sentence);
            !row.is_marked() && (last.speaker.is_some() || last.start.is_some() || in_sentence)
        };
        let mut words = split_words(row.text);
        if let Some(last) = turns.last_mut().filter(|last| continues(last)) {
            let mut first = words.next();
            if let Some((first, before)) = first.as_mut().zip(last.words.last()) {
                first.attached = unspaced_sides(&before.text, &first.text) == [true; 2];
            }
            last.words.extend(first.into_iter().chain(words));
            continue;
        }
        // A time on a line of its own belongs to the speaker above or below it.
        let above = turns.pop_if(|last| last.words.is_empty()).unwrap_or_default();
        let carried = || {
            above.speaker.or_else(|| turns.last().filter(|_| !row.text.is_empty())?.speaker.clone())
        };
        let speaker = row
            .label
            .map(|label| label.name.into())
            .or_else(carried)
            .filter(|name| !name.is_empty());
        let (start, end) =
            row.stamp.map_or((above.start, above.end), |stamp| (Some(stamp.start), stamp.end));
        turns.push(Turn { speaker, start, end, words: words.collect(), ..Turn::default() });
    }
    turns.retain(|turn| !turn.words.is_empty());
    turns
}

/// The rows, with only those stamps and labels that the whole file bears out.
fn rows<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let mut after_blank = true;
    let mut rows = Vec::new();
    for &line in lines.iter().filter(|&&line| line != OTTER_FOOTER) {
        if !line.is_empty() {
            let (stamp, label, text) = split_header(line).unwrap_or_else(|| split_line(line));
            rows.push(Row { line, after_blank, stamp, label, text });
        }
        after_blank = line.is_empty();
    }
    let body = below_title(&rows, |row| row.label.is_some());
    let has_paragraphs = body.iter().skip(1).any(|row| row.after_blank);
    let labels = body.iter().map(|row| (row.label, row.after_blank || !has_paragraphs));
    let speakers = Speakers::new(labels, Layout::Paragraphs);
    let stamps = rows.iter().filter(|row| row.stamp.is_some()).count();
    let stamped = stamps > 1 && 4 * stamps >= rows.len();
    for row in &mut rows {
        // A lone `Monday 10:30` is not a header.
        let is_lone_header =
            stamps == 1 && row.stamp.is_some_and(|stamp| !stamp.bracketed) && row.text.is_empty();
        let label =
            row.label.filter(|label| label.certain || !is_lone_header && speakers.accepts(label));
        let stamp = row.stamp.filter(|stamp| stamp.bracketed || stamped || label.is_some());
        if label.is_none() {
            row.text = leading_stamp(row.line)
                .filter(|_| stamp.is_some())
                .map_or(row.line, |(_, text)| text);
        }
        (row.stamp, row.label) = (stamp.filter(|_| row.text != row.line), label);
    }
    rows
}

type Parts<'a> = (Option<Stamp>, Option<Label<'a>>, &'a str);

/// Splits Otter's `Name  0:03`, which stands above its speech.
fn split_header(line: &str) -> Option<Parts<'_>> {
    let (name, time) = line.rsplit_once([' ', '\t'])?;
    let (stamp, _) = leading_stamp(time).filter(|(_, rest)| rest.is_empty())?;
    let certain = name.ends_with(' ') || line[name.len()..].starts_with('\t');
    let name = name.trim_matches([' ', '\t', '[', ']', '-']);
    let is_name = could_be_name(name) && !name.contains(':') && (certain || is_capitalized(name));
    is_name.then_some((Some(stamp), Some(Label { name, text: "", certain }), ""))
}

/// Splits `[0:03] Name: text` or `Name (0:03): text`; either part may be missing.
fn split_line(line: &str) -> Parts<'_> {
    if let Some(at) = line[..line.floor_char_boundary(64)].find(['(', '['])
        && let Some((stamp, text)) = leading_stamp(&line[at..])
        && let name = line[..at].trim().trim_end_matches(':')
        && could_be_name(name)
        && is_capitalized(name)
        && !name.contains(':')
    {
        return (Some(stamp), Some(Label { name, text, certain: false }), text);
    }
    let (stamp, rest) =
        leading_stamp(line).map_or((None, line), |(stamp, rest)| (Some(stamp), rest));
    let label = labels::split(rest);
    (stamp, label, label.map_or(rest, |label| label.text))
}

/// Splits `0:03`, `(0:03)` or `[00:03.000 --> 00:05.000]` from what follows.
fn leading_stamp(line: &str) -> Option<(Stamp, &str)> {
    let inside = line.strip_prefix(['[', '(']);
    let text = inside.unwrap_or(line);
    let (start, end, rest) = match split_arrow(text) {
        Some([start, end, rest]) => (start, Some(clock(end)?), rest),
        None => {
            let (start, rest) =
                text.split_at(text.find([' ', '\t', ']', ')']).unwrap_or(text.len()));
            (start, None, rest)
        }
    };
    let rest = if inside.is_some() { rest.strip_prefix([']', ')'])? } else { rest };
    let stamp = Stamp { start: clock(start)?, end, bracketed: inside.is_some() || end.is_some() };
    let rest = rest.trim_start();
    Some((
        stamp,
        rest.strip_prefix(':').or_else(|| rest.strip_prefix("- ")).unwrap_or(rest).trim_start(),
    ))
}

fn below_title<'a, 'b>(rows: &'b [Row<'a>], is_speech: fn(&Row<'a>) -> bool) -> &'b [Row<'a>] {
    let first = rows.iter().position(is_speech).filter(|&first| is_title(&rows[..first]));
    &rows[first.unwrap_or(0)..]
}

/// Whether the rows above the first speaker or time are a title, and not speech.
fn is_title(rows: &[Row]) -> bool {
    let is_heading =
        |row: &Row| is_short(row.line) && !row.line.ends_with(['.', '?', '!', '。', ',']);
    rows.len() <= TITLE_LINES && rows.iter().all(is_heading)
        || rows.len() <= 2 * TITLE_LINES
            && rows.iter().any(|row| OTTER_HEADINGS.contains(&row.line))
}

/// Whether sentences have ends, so that a line without one was only wrapped.
fn is_punctuated(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(200)];
    10 * sample.iter().filter(|row| row.text.contains(['.', '?', '!', '。'])).count()
        >= sample.len()
}
