//! The lines of plain text, with only those times and speakers that the whole file bears out.

use super::row::{Form, Row};
use super::speakers::{Layout, Speakers, Speech};
use super::{exports, timeline};
use crate::lines::Line;
use crate::notice::Notices;
use crate::title;

/// The rows of speech among `lines`, none of which is blank.
pub(crate) fn read<'a>(mut lines: Vec<Line<'a>>, notices: &mut Notices) -> Vec<Row<'a>> {
    exports::remove_boilerplate(&mut lines, notices);
    let is_time = |line: &Line| Row::new(*line, false).stamp.is_some();
    let title = lines[..title::declared(&lines)].iter().take_while(|line| !is_time(line)).count();
    title::report(lines[..title].iter().copied(), notices);

    let mut above: Option<Line> = None;
    let row =
        |&line: &Line<'a>| Row::new(line, above.replace(line).is_none_or(|it| it.is_apart(line)));
    let mut rows: Vec<_> = lines[title..].iter().map(row).collect();
    drop(lines);
    if rows.iter().any(Row::is_marked) {
        timeline::keep_headers(&mut rows, notices);
        keep_labels(&mut rows, notices);
        timeline::keep_stamps(&mut rows);
    }
    rows
}

fn keep_labels(rows: &mut [Row], notices: &mut Notices) {
    // Where names stand above their speech, a colon in that speech makes no speaker.
    let is_above = |row: &Row| row.is_header() || row.form == Form::TimeAfterName;
    let count =
        |above| rows.iter().filter(|row| row.label.is_some() && is_above(row) == above).count();
    if count(true) > count(false) {
        let is_speech = |row: &&mut Row| !is_above(row) && row.label.is_some_and(|it| !it.certain);
        rows.iter_mut().filter(is_speech).for_each(Row::drop_label);
    }

    // A blank line below a heading, or round a time, does not make a file one of paragraphs.
    let is_time = |row: &Row| row.label.is_none() && row.text.is_empty();
    let first = rows.iter().position(|row| row.label.is_some()).unwrap_or(0);
    let has_paragraphs = (rows[first..].array_windows())
        .any(|[above, row]| row.after_blank && !is_time(above) && !is_time(row));
    let speech = rows.iter().filter(|row| !is_time(row)).map(|row| Speech {
        line: row.line.number,
        label: row.label,
        text: row.text,
        opens_block: row.after_blank || row.stamp.is_some() || !has_paragraphs,
    });
    let speakers = Speakers::new(speech, Layout::Paragraphs, notices);
    for row in rows {
        let is_speech = |label| {
            !speakers.accepts(&label)
                || row.form == Form::TimeWithoutColon && !speakers.recurs(&label)
        };
        if row.label.is_some_and(is_speech) {
            row.drop_label();
        }
    }
}
