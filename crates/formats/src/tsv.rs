//! Transcripts in tables: CSV and TSV with a header, and manifests in JSON. A row is a turn, and the
//! columns are known by their [names](crate::fields).

use std::borrow::Cow;

use earmark_transcript::{CompactString, Time, Transcript, Turn};

use crate::fields::{self, Field, Key};
use crate::lines::{Groups, Line, filled_lines, is_number, number};
use crate::notice::{NoticeKind, Notices};
use crate::scores::probability;
use crate::sounds::SILENCE;
use crate::table::{Columns, Layout, Row, Table};
use crate::text::clock::clock;
use crate::text::labels::UNSURE;
use crate::text::stamp;
use crate::timing::{TimeUnit, check_unit};
use crate::turns::join_single_words;
use crate::words::is_speech;
use crate::{Error, Format, title};

const FIELDS: [Field; 11] = {
    use Field::*;
    [Text, Start, End, Duration, Span, Speaker, Channel, Confidence, Id, Audio, Recording]
};
const OBJECTS: &str = "JSON objects alone, with a key such as `text`";
const HEADER: &str = "a header with a column such as `text`";

/// A sentence may have the word `text` between two commas, so a second column must be known too.
fn is_header(columns: &Columns) -> bool {
    let has = |field| !columns.holding(field).is_empty();
    has(Field::Text) && FIELDS[1..].iter().any(|&field| has(field))
}

/// Whether the columns are those of Whisper or whisper.cpp, which count in milliseconds.
fn is_whispers(columns: &Columns) -> bool {
    let others = columns.names().len() - usize::from(columns.find(&["speaker"]).is_some());
    others == 3 && ["start", "end", "text"].iter().all(|name| columns.find(&[name]).is_some())
}

fn find(text: &str) -> Option<Table<'_>> {
    Table::find(text, is_header).or_else(|| Table::find_delimited(text, b" ", is_whispers))
}

pub(crate) fn is_tsv(text: &str) -> bool {
    find(text).is_some_and(|table| {
        let title: Vec<_> = filled_lines(table.title()).collect();
        let mut lines = filled_lines(text).skip(title.len()).map(|line| line.text);
        let header = lines.next().unwrap_or_default();
        let names = table.columns().names();
        let is_known = |name: &String| fields::meaning(name).is_some();
        let is_row = |row: &str| {
            let cells: Vec<_> = row.split([',', ';']).map(str::trim).collect();
            cells.len() >= names.len()
                && cells.iter().any(|it| is_number(it) || clock(it).is_some() || it.contains('_'))
        };
        // Prose has a space after each comma, and may list `name, text, time` among other things.
        let is_spaced = [", ", "; "].iter().any(|mark| header.contains(mark));
        let is_prose = header.ends_with(['.', '?', '!'])
            || header.starts_with('{')
            || is_spaced
                && !(3 * names.iter().filter(|name| is_known(name)).count() > 2 * names.len()
                    && (names.len() > 2 || title.is_empty())
                    && lines.next().is_some_and(is_row));
        !is_prose && title.iter().all(|line| title::is_short(line.text))
    })
}

pub(crate) fn read(
    text: &str,
    format: Format,
    notices: &mut Notices,
) -> Result<Vec<Transcript>, Error> {
    let has_text = |columns: &Columns| !columns.holding(Field::Text).is_empty();
    let is_json = |table: &Table| !matches!(table.layout(), Layout::Delimited(_));
    let table = find(text).or_else(|| Table::find(text, has_text));
    let Some(table) = table.filter(|table| format != Format::Manifest || is_json(table)) else {
        let expected = if format == Format::Manifest { OBJECTS } else { HEADER };
        let first = filled_lines(text).next();
        return first.map_or(Ok(Vec::new()), |line| Err(line.expected(expected, line.text)));
    };
    title::report(filled_lines(table.title()), notices);
    let texts = table.columns().holding(Field::Text);
    if let [(read, _), (other, _), ..] = texts[..] {
        let [read, other] = [read, other].map(|at| &table.columns().names()[at]);
        notices.say(
            NoticeKind::Guessed,
            None,
            format!("read the column {read:?}, and not {other:?}"),
        );
    }
    let keys = FIELDS.map(|field| table.columns().holding(field).first().copied());
    let is_whispers = is_whispers(table.columns());
    let table = if is_whispers { table.with_free_text(texts[0].0) } else { table };

    let mut reader = Reader { keys: keys.map(|key| key.map(|(_, key)| key)), ..Reader::default() };
    let mut recordings = Groups::<_, Vec<Turn>>::default();
    for row in table.rows(keys.map(|key| key.map(|(at, _)| at))) {
        let row = row?;
        let (line, has_text) = (row.line, row.cells[0].is_some());
        // A row of marks alone, such as the fence below a table in Markdown, says nothing.
        if !has_text && !row.cells.iter().flatten().any(|cell| is_speech(cell)) && !is_json(&table)
        {
            continue;
        }
        let (recording, turn) = reader.turn(row)?;
        // A last cell that is empty may be trimmed away, but other short rows are broken.
        if !has_text && (is_json(&table) || turn.start.is_none() && turn.id.is_none()) {
            let name = &table.columns().names()[texts[0].0];
            return Err(Error::Line { line, message: format!("expected a value for {name:?}") });
        }
        recordings.entry(recording).or_default().push(turn);
    }
    let unit = reader.unit(is_whispers)?;
    let mut transcripts: Vec<_> = (recordings.into_iter())
        .map(|(recording, turns)| Transcript { recording, ..Transcript::new(turns) })
        .collect();
    for turns in transcripts.iter_mut().map(|one| &mut one.turns) {
        tidy(turns, unit);
    }
    check_unit(&mut transcripts, unit, notices)?;
    transcripts.iter_mut().for_each(|one| join_single_words(&mut one.turns));
    Ok(transcripts)
}

fn tidy(turns: &mut Vec<Turn>, unit: TimeUnit) {
    // Beside times, numbers only count the rows, and two files' rows must not be paired by them.
    let is_counted = |turn: &Turn| turn.start.is_some() && turn.id.as_deref().is_none_or(is_number);
    if turns.iter().all(is_counted) {
        turns.iter_mut().for_each(|turn| turn.id = None);
    }
    turns.retain(|turn| !matches!(&turn.words[..], [word] if word.text == SILENCE));
    if unit == TimeUnit::Milliseconds {
        for time in turns.iter_mut().flat_map(|turn| [&mut turn.start, &mut turn.end]) {
            *time = time.and_then(|count| Time::new(count.seconds() / 1e3).ok());
        }
    }
}

/// Reads rows, and remembers how their times were written.
#[derive(Default)]
struct Reader {
    keys: [Option<Key>; FIELDS.len()],
    has_clock: bool,
    has_hundreds: bool,
    has_fraction: bool,
    /// The first time such as `1.500`, which may be milliseconds as a spreadsheet groups them.
    grouped: Option<(usize, String)>,
}

impl Reader {
    fn turn(&mut self, row: Row<{ FIELDS.len() }>) -> Result<(Option<CompactString>, Turn), Error> {
        let line = Line { number: row.line, text: "" };
        let [text, start, end, duration, span, speaker, channel, score, id, audio, recording] =
            row.cells.map(|cell| cell.filter(|cell| !cell.is_empty()));
        let [_, start_key, end_key, duration_key, span_key, ..] = self.keys;
        let mut time = |cell: &Option<Cow<str>>, key| {
            cell.as_ref().map(|cell| self.time(line, cell, key)).transpose()
        };
        let (start, end) = match (time(&start, start_key)?, span.as_deref().and_then(stamp::span)) {
            (None, Some((start, end))) => {
                self.has_clock = true;
                (Some(start), end)
            }
            (start, _) => {
                // A date under `timestamp` is no place in the recording.
                let start = if start.is_some() {
                    start
                } else {
                    time(&span.filter(|it| number(it).is_some_and(|it| it < 1e9)), span_key)?
                };
                let end = match (start, time(&end, end_key)?) {
                    (Some(start), None) => time(&duration, duration_key)?
                        .and_then(|it| Time::new(start.seconds() + it.seconds()).ok()),
                    (_, end) => end,
                };
                (start, end)
            }
        };
        let score = score
            .as_deref()
            .map(|cell| number(cell).ok_or_else(|| line.expected("a confidence", cell)));
        let confidence =
            score.transpose()?.map(probability).transpose().map_err(|e| line.error(e))?;
        // Rows with times are parts of their audio file. Without times, each is all of it.
        let (id, recording) =
            if start.is_some() { (id, recording.or(audio)) } else { (id.or(audio), recording) };
        let turn = Turn {
            id: id.map(Into::into),
            speaker: speaker.filter(|name| name != UNSURE).map(Into::into),
            channel: channel.map(Into::into),
            start,
            end: end.map(|end| start.map_or(end, |start| end.max(start))),
            confidence,
            ..Turn::from_text(&text.unwrap_or_default())
        };
        Ok((recording.map(Into::into), turn))
    }

    fn time(&mut self, line: Line, cell: &str, key: Option<Key>) -> Result<Time, Error> {
        let per_second = key.and_then(|key| key.per_second).unwrap_or(1.0);
        if let Ok(count) = cell.parse::<u32>() {
            self.has_hundreds |= count >= 100;
            return Time::new(f64::from(count) / per_second).map_err(|error| line.error(error));
        }
        if cell.contains(':') {
            self.has_clock = true;
            return clock(cell).ok_or_else(|| line.expected("a time such as `0:01:30.5`", cell));
        }
        let time = line.time(cell, "a time")?;
        match cell.split_once(['.', ',']) {
            Some((_, digits)) if digits.len() == 3 => {
                self.grouped.get_or_insert_with(|| (line.number, cell.to_owned()));
            }
            _ => self.has_fraction = true,
        }
        Time::new(time.seconds() / per_second).map_err(|error| line.error(error))
    }

    fn unit(&self, is_whispers: bool) -> Result<TimeUnit, Error> {
        let is_named = self.keys.iter().flatten().any(|key| key.per_second.is_some());
        Ok(match &self.grouped {
            Some((number, cell)) if self.has_hundreds && !self.has_fraction => {
                let line = Line { number: *number, text: cell };
                return Err(
                    line.expected("seconds throughout, or milliseconds without separators", cell)
                );
            }
            _ if self.has_clock || is_named => TimeUnit::Certain,
            None if is_whispers && !self.has_fraction => TimeUnit::Milliseconds,
            _ => TimeUnit::Open,
        })
    }
}
