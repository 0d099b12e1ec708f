//! Plain text: prose, `Name: text` with or without times, and the layouts of meeting tools.

use earmark_transcript::{Transcript, Turn, split_words};

use super::row::Row;
use super::speakers::is_punctuated;
use super::{labels, rows, stamp};
use crate::lines::filled_lines;
use crate::notice::Notices;
use crate::turns::{ends_sentence, unspaced_sides};

/// What stands round a recording's name, in a file of several.
pub(crate) const HEADING: [&str; 2] = ["==> ", " <=="];

pub(crate) fn has_bracketed_speaker(text: &str) -> bool {
    let first = text.trim_start().lines().next().unwrap_or_default();
    first.starts_with('[') && labels::split(first).is_some() || heading(first).is_some()
}

/// Whether reading `text` gives all its words, no speakers or times, and no notice.
pub(crate) fn is_prose(text: &str) -> bool {
    let mut notices = Notices::default();
    reads_as(text, filled_lines(text).map(|_| None), &mut notices) && notices.is_empty()
}

/// Whether each line is a turn of one of `speakers`, in order, and has no other mark.
pub(crate) fn has_speakers<'a>(
    text: &'a str,
    speakers: impl Iterator<Item = Option<&'a str>>,
) -> bool {
    reads_as(text, speakers, &mut Notices::default())
}

fn reads_as<'a>(
    text: &'a str,
    speakers: impl Iterator<Item = Option<&'a str>>,
    notices: &mut Notices,
) -> bool {
    let rows = rows::read(filled_lines(text).collect(), notices);
    !has_headings(text)
        && stamp::split_inline(text).is_none()
        && rows.iter().all(|row| row.stamp.is_none())
        && rows.iter().map(|row| row.label.map(|label| label.name)).eq(speakers)
}

fn heading(line: &str) -> Option<&str> {
    line.trim().strip_circumfix(HEADING[0], HEADING[1])
}

fn has_headings(text: &str) -> bool {
    filled_lines(text).next().is_some_and(|line| heading(line.text).is_some())
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Vec<Transcript> {
    let lines: Vec<_> = filled_lines(text).collect();
    if !has_headings(text) {
        return vec![Transcript::new(turns(rows::read(lines, notices)))];
    }
    let recordings = lines.chunk_by(|_, line| heading(line.text).is_none());
    recordings
        .map(|lines| Transcript {
            recording: heading(lines[0].text).map(Into::into),
            ..Transcript::new(turns(rows::read(lines[1..].to_vec(), notices)))
        })
        .collect()
}

fn turns(rows: Vec<Row>) -> Vec<Turn> {
    let wrapped = is_punctuated(rows.iter().map(|row| row.text));
    let mut turns: Vec<Turn> = Vec::new();
    for row in rows {
        let continues = |last: &Turn| {
            let in_sentence =
                wrapped && !row.after_blank && !last.words.last().is_some_and(ends_sentence);
            !row.is_marked() && (last.speaker.is_some() || last.start.is_some() || in_sentence)
        };
        if let Some(last) = turns.last_mut().filter(|last| continues(last)) {
            let len = last.words.len();
            add_words(last, row.text);
            if let Some([before, first, ..]) = len.checked_sub(1).map(|at| &mut last.words[at..]) {
                first.attached = unspaced_sides(&before.text, &first.text) == [true; 2];
            }
            continue;
        }
        // A time on a line of its own belongs to the speaker above or below it.
        let above = turns.pop_if(|last| last.words.is_empty()).unwrap_or_default();
        let carried = || {
            above.speaker.or_else(|| {
                turns
                    .last()
                    .filter(|_| {
                        !row.text.is_empty()
                            || !row.after_blank
                            || row.stamp.is_some_and(|it| it.certain)
                    })?
                    .speaker
                    .clone()
            })
        };
        let speaker = row
            .label
            .map(|label| label.name.into())
            .or_else(carried)
            .filter(|name| !name.is_empty());
        let (start, end) =
            row.stamp.map_or((above.start, above.end), |stamp| (Some(stamp.start), stamp.end));
        let mut turn = Turn { speaker, start, end, ..Turn::default() };
        add_words(&mut turn, row.text);
        turns.push(turn);
    }
    turns.retain(|turn| !turn.words.is_empty());
    turns
}

/// Adds the words of `text`. A time among them is the start of the next word.
fn add_words(turn: &mut Turn, mut text: &str) {
    let mut start = None;
    loop {
        let inline = stamp::split_inline(text);
        let first = turn.words.len();
        turn.words.extend(split_words(inline.map_or(text, |(before, ..)| before)));
        match turn.words.get_mut(first) {
            Some(_) if first == 0 => turn.start = turn.start.or(start),
            Some(word) => word.start = start,
            None => {}
        }
        let Some((_, time, rest)) = inline else { return };
        (start, text) = (Some(time), rest);
    }
}
