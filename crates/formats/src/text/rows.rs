//! Splits the lines of plain text into times, speakers and speech, and leaves out a title.

use super::labels::{self, Label, Layout, Speakers, could_be_name, is_capitalized};
use super::stamp::{self, Stamp};
use crate::lines::{Line, SAMPLE_LINES};
use crate::title::{self, TITLE_LINES};

const OTTER_HEADINGS: [&str; 2] = ["SUMMARY KEYWORDS", "SPEAKERS"];
const OTTER_FOOTER: &str = "Transcribed by https://otter.ai";

/// A line that is not blank, and what may stand before its speech.
pub(super) struct Row<'a> {
    line: Line<'a>,
    pub(super) after_blank: bool,
    pub(super) stamp: Option<Stamp>,
    pub(super) label: Option<Label<'a>>,
    /// The line without its stamp and label.
    pub(super) text: &'a str,
}

impl Row<'_> {
    pub(super) fn is_marked(&self) -> bool {
        self.label.is_some() || self.stamp.is_some()
    }
}

/// The rows of speech among `lines`, none of which is blank.
pub(super) fn read<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for line in lines.filter(|line| line.text != OTTER_FOOTER) {
        let after_blank = rows.last().is_none_or(|above| above.line.is_apart(line));
        let (stamp, label, text) = split_header(line.text).unwrap_or_else(|| split_line(line.text));
        rows.push(Row { line, after_blank, stamp, label, text });
    }
    keep_proven_marks(&mut rows);
    rows.drain(..title_len(&rows));
    rows
}

/// Keeps only those stamps and labels that the whole file bears out.
fn keep_proven_marks(rows: &mut [Row]) {
    let first = rows.iter().take(2 * TITLE_LINES + 1).position(|row| row.label.is_some());
    let body = &rows[first.filter(|&first| is_title(rows, first)).unwrap_or(0)..];
    let has_paragraphs = body.iter().skip(1).any(|row| row.after_blank);
    let labels = body.iter().map(|row| (row.label, row.after_blank || !has_paragraphs));
    let speakers = Speakers::new(labels, Layout::Paragraphs);
    let stamps = rows.iter().filter(|row| row.stamp.is_some()).count();
    let stamped = stamps > 1 && 4 * stamps >= rows.len();
    for row in rows {
        let line = row.line.text;
        // A lone `Monday 10:30` is not a header.
        let is_lone_header =
            stamps == 1 && row.stamp.is_some_and(|stamp| !stamp.certain) && row.text.is_empty();
        let label =
            row.label.filter(|label| label.certain || !is_lone_header && speakers.accepts(label));
        let stamp = row.stamp.filter(|stamp| stamp.certain || stamped || label.is_some());
        if label.is_none() {
            row.text = stamp.and_then(|_| stamp::split(line)).map_or(line, |(_, text)| text);
        }
        (row.stamp, row.label) = (stamp.filter(|_| row.text != line), label);
    }
}

type Parts<'a> = (Option<Stamp>, Option<Label<'a>>, &'a str);

/// Splits Otter's `Name  0:03`, which stands above its speech.
fn split_header(line: &str) -> Option<Parts<'_>> {
    let (name, time) = line.rsplit_once([' ', '\t'])?;
    let (stamp, _) = stamp::split(time).filter(|(_, rest)| rest.is_empty())?;
    let certain = name.ends_with(' ') || line[name.len()..].starts_with('\t');
    let name = name.trim_matches([' ', '\t', '[', ']', '-']);
    let is_name = could_be_name(name) && !name.contains(':') && (certain || is_capitalized(name));
    is_name.then_some((Some(stamp), Some(Label { name, text: "", certain }), ""))
}

/// Splits `[0:03] Name: text` or `Name (0:03): text`; either part may be missing.
fn split_line(line: &str) -> Parts<'_> {
    if let Some(at) = line.bytes().take(64).position(|byte| matches!(byte, b'(' | b'['))
        && let Some((stamp, text)) = stamp::split(&line[at..])
        && let (name, marks) = line[..line.len() - text.len()].split_at(at)
        // Without a colon, `We met John (10:30) and left` is a sentence.
        && ([name, marks].iter().any(|part| part.trim_end().ends_with(':'))
            || !text.starts_with(char::is_lowercase))
        && let name = name.trim().trim_end_matches(':')
        && could_be_name(name)
        && is_capitalized(name)
        && !name.contains(':')
    {
        return (Some(stamp), Some(Label { name, text, certain: false }), text);
    }
    let (stamp, rest) =
        stamp::split(line).map_or((None, line), |(stamp, rest)| (Some(stamp), rest));
    let bulleted = ["- ", "* ", "• ", ">> "].iter().find_map(|bullet| rest.strip_prefix(bullet));
    let label = labels::split(bulleted.unwrap_or(rest));
    (stamp, label, label.map_or(rest, |label| label.text))
}

fn sample<'a>(rows: &[Row<'a>]) -> Vec<Line<'a>> {
    rows.iter().take(SAMPLE_LINES).map(|row| row.line).collect()
}

fn title_len(rows: &[Row]) -> usize {
    let mut marked = (0..rows.len().min(2 * TITLE_LINES + 1)).filter(|&at| rows[at].is_marked());
    match marked.find(|&at| !is_labelled_title(rows, at)) {
        Some(first) if is_title(rows, first) => first,
        Some(first) => title::declared(&sample(&rows[..=first])),
        None => title::above_prose(&sample(rows)),
    }
}

/// Whether the first `len` rows, which stand above a speaker or time, are a title.
fn is_title(rows: &[Row], len: usize) -> bool {
    let (lines, apart) = (sample(&rows[..len]), rows[len].after_blank);
    let is_heading = |line: &Line| {
        let first_word = line.text.split(' ').next().unwrap_or_default();
        title::could_be(line.text) && (apart || !line.text.starts_with(char::is_lowercase))
            || apart && title::is_short(line.text) && title::names_genre(first_word)
    };
    len <= TITLE_LINES && lines[title::declared(&sample(&rows[..=len]))..].iter().all(is_heading)
        || lines.iter().any(|line| OTTER_HEADINGS.contains(&line.text))
}

/// Whether a row such as `Project X: Weekly Sync` only looks like a speaker's turn.
fn is_labelled_title(rows: &[Row], at: usize) -> bool {
    let (row, below) = (&rows[at], &rows[at + 1..]);
    let Some(label) = row.label.filter(|label| !label.certain && row.stamp.is_none()) else {
        return false;
    };
    let names = || below.iter().filter_map(|row| Some(row.label?.name));
    let in_sentences = || below.iter().take(SAMPLE_LINES).any(|row| title::is_sentence(row.text));
    let is_apart = || below.len() > 2 && title::is_set_apart(&sample(rows), at + 1);
    !label.text.is_empty()
        && title::could_be(row.line.text)
        && (title::names_genre(label.name)
            || in_sentences() && (title::is_title_case(label.text, 2) || is_apart()))
        && names().nth(1).is_some()
        && names().all(|name| name != label.name)
}
