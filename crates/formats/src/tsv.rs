//! Whisper's `.tsv` and whisper.cpp's `.csv`: a header, then `start end text` in milliseconds.

use std::borrow::Cow;

use earmark_transcript::{Time, Turn};

use crate::Error;
use crate::lines::{Line, filled_lines, records};

const SEPARATORS: [char; 4] = ['\t', ',', ';', ' '];

/// Where a header puts the cells.
struct Columns {
    separator: char,
    count: usize,
    start: usize,
    end: usize,
    text: usize,
    speaker: Option<usize>,
}

impl Columns {
    fn of(header: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| header.contains(separator))?;
        let names = || header.split(separator).map(|name| name.trim_matches([' ', '"']));
        let at = |wanted| names().position(|name| name.eq_ignore_ascii_case(wanted));
        let (start, end, text) = (at("start")?, at("end")?, at("text")?);
        let count = names().count();
        // A sentence may hold those three words.
        (separator != ' ' || count == 3).then(|| Self {
            separator,
            count,
            start,
            end,
            text,
            speaker: at("speaker"),
        })
    }

    /// Whisper quotes nothing, so the text is whatever the other cells leave between them.
    fn segment(&self, line: Line) -> Result<Turn, Error> {
        let mut cells: Vec<_> = line.text.splitn(self.text + 1, self.separator).collect();
        let rest = cells.pop().unwrap_or_default();
        let last = cells.len();
        cells.extend(rest.rsplitn(self.count - self.text, self.separator));
        cells[last..].reverse();
        let cell = |at: usize| unquote(cells.get(at).map_or("", |cell| cell.trim()));
        // `1.500` may be seconds, or milliseconds as a spreadsheet groups them.
        let time = |at| {
            let milliseconds = cell(at).parse::<u32>().ok();
            let time = milliseconds.and_then(|count| Time::new(f64::from(count) / 1e3).ok());
            time.ok_or_else(|| line.expected("a time in whole milliseconds", &cell(at)))
        };
        let (start, end) = (Some(time(self.start)?), Some(time(self.end)?));
        let speaker = self.speaker.map(cell).filter(|name| !name.is_empty()).map(Into::into);
        Ok(Turn { speaker, start, end, ..Turn::from_text(&cell(self.text)) })
    }
}

fn unquote(cell: &str) -> Cow<'_, str> {
    let inside = cell.strip_circumfix('"', '"');
    inside.map_or(cell.into(), |inside| inside.replace("\"\"", "\"").into())
}

fn is_header(line: &str) -> bool {
    Columns::of(line).is_some()
}

pub(crate) fn is_tsv(text: &str) -> bool {
    records(text, is_header).next().is_some_and(|line| is_header(line.text))
}

pub(crate) fn read(text: &str) -> Result<Vec<Turn>, Error> {
    let Some(header) = records(text, is_header).next() else { return Ok(Vec::new()) };
    let columns = Columns::of(header.text)
        .ok_or_else(|| header.expected("the header `start end text`", header.text))?;
    let is_row = |line: &Line| {
        line.text != header.text && !line.text.chars().all(|c| c == columns.separator)
    };
    // Below the header, `#` starts a spreadsheet's error or a hashtag, and no comment.
    let lines = filled_lines(text).skip_while(|line| line.number <= header.number);
    lines.filter(is_row).map(|line| columns.segment(line)).collect()
}
