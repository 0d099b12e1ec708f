//! Plain text: prose, `Name: text` with or without times, and Otter's layout.

use earmark_transcript::{Transcript, Turn, split_words};

use super::labels;
use super::rows::{self, Row};
use crate::lines::{Line, filled_lines};
use crate::turns::ends_sentence;
use crate::words::unspaced_sides;

/// What stands round a recording's name, in a file of several.
pub(crate) const HEADING: [&str; 2] = ["==> ", " <=="];

pub(crate) fn has_bracketed_speaker(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    first.starts_with('[') && labels::split(first).is_some() || heading(first).is_some()
}

pub(crate) fn is_prose(text: &str) -> bool {
    has_speakers(text, filled_lines(text).map(|_| None))
}

/// Whether each line is a turn of one of `speakers`, in order, and has no other mark.
pub(crate) fn has_speakers<'a>(
    text: &'a str,
    speakers: impl Iterator<Item = Option<&'a str>>,
) -> bool {
    let rows = rows::read(filled_lines(text));
    !has_headings(text)
        && rows.iter().all(|row| row.stamp.is_none())
        && rows.iter().map(|row| row.label.map(|label| label.name)).eq(speakers)
}

fn heading(line: &str) -> Option<&str> {
    line.trim().strip_circumfix(HEADING[0], HEADING[1])
}

fn has_headings(text: &str) -> bool {
    filled_lines(text).next().is_some_and(|line| heading(line.text).is_some())
}

pub(crate) fn read(text: &str) -> Vec<Transcript> {
    if !has_headings(text) {
        return vec![Transcript::new(turns(filled_lines(text)))];
    }
    let lines: Vec<_> = filled_lines(text).collect();
    let recordings = lines.chunk_by(|_, line| heading(line.text).is_none());
    recordings
        .map(|lines| Transcript {
            recording: heading(lines[0].text).map(Into::into),
            ..Transcript::new(turns(lines[1..].iter().copied()))
        })
        .collect()
}

fn turns<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Turn> {
    let rows = rows::read(lines);
    let wrapped = is_punctuated(&rows);
    let mut turns: Vec<Turn> = Vec::new();
    for row in rows {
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

/// Whether sentences have ends, so that a line without one was only wrapped.
fn is_punctuated(rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(200)];
    10 * sample
        .iter()
        .filter(|row| row.text.contains(earmark_transcript::is_sentence_final))
        .count()
        >= sample.len()
}
