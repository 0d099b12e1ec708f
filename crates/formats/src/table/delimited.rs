//! CSV and TSV.
//!
//! Spreadsheets and pandas quote cells as RFC 4180 does. Common Voice and Whisper quote nothing, so
//! a cell of theirs may begin with a quotation mark that is speech. A CSV library must be told which
//! kind it reads, and joins rows in silence if told wrong. Here a cell is quoted only if it is well
//! formed.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr_iter, memchr2, memchr2_iter};

use super::{Columns, Cursor, Layout, Row, SAMPLE_ROWS, Table};
use crate::Error;

/// The most lines above a header, blank ones included.
const TITLE_LINES: usize = 12;
/// A longer line is no header, and is not worth splitting.
const HEADER_BYTES: usize = 16 << 10;

pub(super) fn table<'a>(
    text: &'a str,
    delimiters: &[u8],
    is_header: &dyn Fn(&Columns) -> bool,
) -> Option<Table<'a>> {
    let mut body = Cursor::new(text);
    for _ in 0..=TITLE_LINES {
        let title = text[..text.len() - body.rest.len()].trim();
        let header = body.take_line().filter(|line| line.len() <= HEADER_BYTES)?;
        let tables = delimiters.iter().filter_map(|&delimiter| {
            let mut cells = Vec::new();
            split_row(header, delimiter, &mut cells);
            let names = cells.into_iter().map(|cell| unquote(&header[cell]).into_owned());
            let columns = Columns(names.collect());
            // Any short line of prose could head one column.
            let has_columns = match delimiter {
                b'\n' => title.is_empty(),
                _ => columns.0.len() > 1 && is_mostly_delimited(body.rest, delimiter),
            };
            let layout = Layout::Delimited(delimiter);
            (has_columns && is_header(&columns)).then_some(Table {
                columns,
                layout,
                title,
                header,
                body,
                free_text: None,
            })
        });
        if let Some(widest) = tables.rev().max_by_key(|table| table.columns.0.len()) {
            return Some(widest);
        }
    }
    None
}

fn is_mostly_delimited(body: &str, delimiter: u8) -> bool {
    let (mut rest, mut cells) = (body.trim_start_matches('\n'), Vec::new());
    let (mut rows, mut delimited) = (0, 0);
    while !rest.is_empty() && rows < SAMPLE_ROWS {
        rest = rest[split_row(rest, delimiter, &mut cells)..].trim_start_matches('\n');
        rows += 1;
        delimited += usize::from(cells.len() > 1);
    }
    2 * delimited >= rows
}

pub(super) fn next_row<'a, const N: usize>(
    table: &Table<'a>,
    delimiter: u8,
    body: &mut Cursor<'a>,
    cells: &mut Vec<Range<usize>>,
    wanted: [Option<usize>; N],
) -> Result<Option<Row<'a, N>>, Error> {
    let width = table.columns.0.len();
    while !body.rest.is_empty() {
        let line = body.line;
        let text = body.take(split_row(body.rest, delimiter, cells));
        body.take(body.rest.len().min(1));
        if is_blank_or_rule(text, delimiter) || width > 1 && text.trim() == table.header.trim() {
            continue;
        }
        while cells.len() > width && cells.pop_if(|it| text[it.clone()].trim().is_empty()).is_some()
        {
        }
        if let Some(surplus @ 1..) = cells.len().checked_sub(width) {
            let Some(free) = table.free_text.filter(|&free| free < width) else {
                let (found, mark) = (cells.len(), char::from(delimiter));
                let message = format!(
                    "expected {width} cells, found {found}; a cell that holds {mark:?} needs quotes"
                );
                return Err(Error::Line { line, message });
            };
            cells[free].end = cells[free + surplus].end;
            cells.drain(free + 1..=free + surplus);
        }
        let cell = |column: Option<usize>| Some(unquote(&text[cells.get(column?)?.clone()]));
        return Ok(Some(Row { line, cells: wanted.map(cell) }));
    }
    Ok(None)
}

fn is_blank_or_rule(row: &str, delimiter: u8) -> bool {
    let is_rule = |byte| matches!(byte, b'-' | b'=');
    row.bytes().all(|byte| byte == delimiter || byte.is_ascii_whitespace() || is_rule(byte))
        && (row.contains("---") || row.contains("===") || !row.bytes().any(is_rule))
}

/// Finds the cells of the row at the start of `text`, and gives its length without the line break.
fn split_row(text: &str, delimiter: u8, cells: &mut Vec<Range<usize>>) -> usize {
    let bytes = text.as_bytes();
    cells.clear();
    let mut start = 0;
    loop {
        let rest = &bytes[start..];
        let len = quoted_len(rest, delimiter).or_else(|| memchr2(delimiter, b'\n', rest));
        let end = start + len.unwrap_or(rest.len());
        cells.push(start..end);
        if matches!(bytes.get(end), None | Some(b'\n')) {
            return end;
        }
        start = end + 1;
    }
}

/// The length of the quoted cell at the start of `text`, with any spaces round it.
fn quoted_len(text: &[u8], delimiter: u8) -> Option<usize> {
    let after_spaces = |at: usize| {
        at + text[at..].iter().take_while(|&&byte| byte == b' ' && byte != delimiter).count()
    };
    let open = after_spaces(0);
    let mut at = (text.get(open) == Some(&b'"')).then_some(open + 1)?;
    loop {
        at += memchr(b'"', &text[at..])? + 1;
        if text.get(at) != Some(&b'"') {
            break;
        }
        at += 1;
    }
    let end = after_spaces(at);
    let holds = |byte| memchr(byte, &text[..end]).is_some();
    // Speech has no tabs, so these are two stray quotation marks in different rows.
    let spans_rows = delimiter == b'\t' && holds(b'\n') && holds(b'\t');
    let ends_cell = text.get(end).is_none_or(|&next| next == delimiter || next == b'\n');
    (ends_cell && !spans_rows).then_some(end)
}

fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    match cell.strip_circumfix('"', '"').map(str::trim) {
        Some(inside) if inside.contains("\"\"") => inside.replace("\"\"", "\"").into(),
        Some(inside) => inside.into(),
        None => cell.into(),
    }
}

/// Whether every line has an even number of quotation marks, so that no cell spans lines.
pub(super) fn closes_quotes_on_each_line(body: &str) -> bool {
    let bytes = body.as_bytes();
    let Some(first) = memchr_iter(b'"', bytes).next() else { return true };
    let mut is_open = false;
    memchr2_iter(b'"', b'\n', &bytes[first..]).all(|at| {
        let is_quote = bytes[first + at] == b'"';
        is_open ^= is_quote;
        is_quote || !is_open
    })
}
