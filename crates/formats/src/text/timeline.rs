//! Tells the times that mark a transcript from times that were spoken, such as `10:30 is lunch`.

use earmark_transcript::{Time, ends_sentence, split_words};
use foldhash::HashMap;

use super::labels::{Shape, shape};
use super::row::{Form, Row};
use crate::notice::{NoticeKind, Notices};

const SECONDS_PER_DAY: f64 = 86_400.0;

/// Keeps the rows such as `Ada  0:03` that are headers, and takes the others for speech.
pub(super) fn keep_headers(rows: &mut [Row], notices: &mut Notices) {
    let headers = positions(rows, Row::is_header);
    let (mut uses, mut wide) = (HashMap::<_, usize>::default(), HashMap::<_, usize>::default());
    for row in headers.iter().map(|&at| &rows[at]) {
        let counts = if row.form == Form::NarrowHeader { &mut uses } else { &mut wide };
        *counts.entry(name(row)).or_default() += 1;
    }
    let apart: Vec<_> = headers.iter().copied().filter(|&at| rows[at].after_blank).collect();
    let are_set_apart = 2 * apart.len() > headers.len();
    let series = if are_set_apart { &apart } else { &headers };
    let is_timeline = is_timeline(rows, series)
        || uses.values().any(|&count| count > 1) && is_in_order(rows, series);
    let is_header = |&(index, &at): &(usize, &usize)| {
        let (row, name) = (&rows[at], name(&rows[at]));
        let has_speech =
            !row.text.is_empty() || rows.get(at + 1).is_some_and(|next| !next.is_header());
        let stands_right = has_speech
            && (row.after_blank || !are_set_apart)
            && fits_between(rows, &headers, index);
        let is_elapsed = row.stamp.is_some_and(|stamp| stamp.is_elapsed);
        match (row.form, shape(name)) {
            (Form::Zoom, _) => true,
            (Form::Header, _) if wide[name] > 1 => true,
            (Form::Header, Shape::Name) => {
                is_elapsed
                    || wide.len() > 1
                        && (row.text.is_empty() && !name.ends_with("..") || is_timeline)
                    || at == 0 && row.text.is_empty() && has_speech
            }
            (Form::Header, _) => {
                stands_right && is_timeline
                    || row.after_blank && row.text.is_empty() && wide.len() > 1
            }
            _ if !wide.is_empty() => wide.contains_key(name),
            (_, Shape::Phrase) => {
                is_timeline && uses[name] > 1 && stands_right && name.split(' ').count() <= 2
            }
            (_, shape) => {
                is_timeline
                    && (uses[name] > 1 || stands_right && (shape == Shape::Name || are_set_apart))
            }
        }
    };
    let spoken: Vec<_> = headers.iter().enumerate().filter(|it| !is_header(it)).collect();
    for (_, &at) in spoken {
        rows[at].split_as_inline();
    }
    count_from_first(rows, notices);
}

fn name<'a>(row: &Row<'a>) -> &'a str {
    row.label.map_or("", |label| label.name)
}

/// Zoom saves captions with the time of day.
fn count_from_first(rows: &mut [Row], notices: &mut Notices) {
    let mut rows = rows.iter_mut().filter(|row| row.form == Form::Zoom).peekable();
    let first = rows.peek().and_then(|row| Some((row.line.number, row.stamp?.start)));
    let Some((line, first)) = first.filter(|(_, first)| first.seconds() >= 3600.0) else { return };
    notices.say(NoticeKind::Guessed, Some(line), format!("counted the times of day from {first}"));
    for stamp in rows.flat_map(|row| &mut row.stamp) {
        let since = stamp.start.seconds() - first.seconds();
        let after_midnight = if since < -SECONDS_PER_DAY / 2.0 { SECONDS_PER_DAY } else { 0.0 };
        stamp.start = Time::new((since + after_midnight).max(0.0)).unwrap_or(stamp.start);
    }
}

/// Takes for speech each bare time that opens a line, unless a speaker follows it or it is one of
/// a series that runs as a recording's clock does.
pub(super) fn keep_stamps(rows: &mut [Row]) {
    let has_headers = rows.iter().any(Row::is_header);
    let has_speakers = rows.iter().any(|row| row.label.is_some());
    let all = positions(rows, |row| row.stamp.is_some());
    let is_bare = |row: &Row| row.form == Form::Inline && row.stamp.is_some_and(|it| !it.certain);
    let is_alone = |row: &Row| row.label.is_none() && row.text.is_empty();
    let alone = positions(rows, |row| is_bare(row) && is_alone(row));
    let opening = positions(rows, |row| is_bare(row) && !is_alone(row));
    let has_alone = is_timeline(rows, &alone) && !has_headers;
    let continues_sentence =
        |&at: &usize| rows[at].text.starts_with(char::is_lowercase) && ends_sentence(rows[at].text);
    let has_opening = is_timeline(rows, &opening) && !opening.iter().all(continues_sentence);

    let is_time = |&(index, &at): &(usize, &usize)| {
        let row = &rows[at];
        let Some(stamp) = row.stamp.filter(|_| is_bare(row) && row.label.is_none()) else {
            return true;
        };
        let has_hours =
            stamp.is_elapsed && row.line.text.split(' ').next().is_some_and(|it| it.len() > 5);
        if is_alone(row) {
            has_hours && (has_alone || all.len() > 1 || at == 0 || has_speakers)
                || (has_alone || has_headers && row.after_blank || at == 0 && stamp.is_elapsed)
                    && fits_between(rows, &all, index)
        } else {
            has_opening && (has_hours || fits_between(rows, &all, index))
                || has_hours && rows.len() == 1 && !continues_sentence(&at)
        }
    };
    let spoken: Vec<_> = all.iter().enumerate().filter(|it| !is_time(it)).collect();
    for (_, &at) in spoken {
        rows[at].drop_marks();
    }
}

fn positions<'a>(rows: &[Row<'a>], test: impl Fn(&Row<'a>) -> bool) -> Vec<usize> {
    (0..rows.len()).filter(|&at| test(&rows[at])).collect()
}

fn start(rows: &[Row], at: usize) -> Option<Time> {
    rows[at].stamp.map(|stamp| stamp.start)
}

/// Whether the times of `series` mostly rise.
fn is_in_order(rows: &[Row], series: &[usize]) -> bool {
    let falls = series.array_windows().filter(|&&[a, b]| start(rows, a) > start(rows, b)).count();
    series.len() > 1 && (falls == 0 || 4 * falls <= series.len())
}

/// Whether the rows at `series` have a recording's times: in order, and either written as no time
/// of day is, or many that keep pace with the words.
fn is_timeline(rows: &[Row], series: &[usize]) -> bool {
    /// Times of day, read as minutes and seconds, pass far more slowly than this for each word.
    const MOST_SECONDS_PER_WORD: f64 = 2.0;
    let &[first, .., last] = series else { return false };
    let keeps_pace = || {
        let words: usize = rows[first..last].iter().map(|row| split_words(row.text).count()).sum();
        let span = start(rows, first).zip(start(rows, last));
        span.is_some_and(|(from, to)| {
            (0.1..MOST_SECONDS_PER_WORD).contains(&((to.seconds() - from.seconds()) / words as f64))
        })
    };
    is_in_order(rows, series)
        && (rows[first].stamp.is_some_and(|it| it.is_elapsed) || series.len() > 3 && keeps_pace())
}

/// Whether the time at `index` in `series` keeps the order that its neighbours have.
fn fits_between(rows: &[Row], series: &[usize], index: usize) -> bool {
    let time = |index: Option<usize>| start(rows, *series.get(index?)?);
    let (before, own, after) =
        (time(index.checked_sub(1)), time(Some(index)), time(Some(index + 1)));
    match after {
        Some(_) => before > after || (before..=after).contains(&own),
        // The one before the last may be the spoken one.
        None => before <= own || time(index.checked_sub(2)).is_some_and(|it| Some(it) <= own),
    }
}
